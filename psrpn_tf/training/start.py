"""From a config to a trained model. All that can be refused is, before TensorFlow starts."""

import logging

from psrpn_tf.config import Config
from psrpn_tf.process import keep_freed_memory, start_tensorflow
from psrpn_tf.training.run_folder import RunFolder
from psrpn_tf.training.splits import read_splits, with_classes

_log = logging.getLogger(__name__)


def train(config: Config) -> int:
    """Returns the exit status: 0 for a complete run, or 128 plus the signal that stopped it."""
    keep_freed_memory()
    folder = RunFolder(config)
    folder.check_config()
    splits = read_splits(config)
    if (saved := folder.saved_config()) and any(folder.path.rglob(folder.checkpoint.name)):
        # The weights so far go by this order of classes.
        config = config.changed(model=saved.model.model_dump(include={"classes", "category_ids"}))
    else:
        config = with_classes(config, splits)
    start_tensorflow()
    from psrpn_tf.training.alternating import train_alternating
    from psrpn_tf.training.devices import log_devices
    from psrpn_tf.training.distribution import Cluster
    from psrpn_tf.training.run import train_once

    cluster = Cluster()
    log_devices()
    schedule = train_alternating if config.train.alternating else train_once
    if stopped_by := schedule(config, splits, cluster):
        return 128 + stopped_by
    _log.info("The trained model is %s", folder.model)
    return 0
