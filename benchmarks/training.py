"""Images a second in training, and from the input pipeline alone. Takes `train`'s arguments."""

import argparse

from measuring import megabytes, print_table, timed

from psrpn_tf.config_files import load_config
from psrpn_tf.process import keep_freed_memory, start_tensorflow
from psrpn_tf.training.splits import read_splits, with_classes


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--config", default="small")
    options.add_argument("overrides", nargs="*")
    arguments = options.parse_args()
    config = load_config(arguments.config, arguments.overrides)
    keep_freed_memory()
    start_tensorflow()
    import tensorflow as tf

    from psrpn_tf.modeling.keras_files import initialise
    from psrpn_tf.training.trainer import Trainer

    splits = read_splits(config)
    trainer = Trainer(with_classes(config, splits), splits)
    batches = iter(trainer.stream.batches(0, tf.distribute.InputContext()))
    initialise(trainer.proposal_model)
    trainer.make_train_function()
    work = {
        "pipeline alone": lambda: next(batches),
        "training": lambda: trainer.train_function(batches),
    }
    # The median, since one early step traces the graph again for a new number of objects.
    steps = {name: timed(each, least=20)["median"] for name, each in work.items()}
    rates = {name: 1000 * config.train.batch_size / ms for name, ms in steps.items()}
    print_table(
        [*rates, "peak MB"],
        [[*(f"{rate:.1f}" for rate in rates.values()), f"{megabytes():.0f}"]],
    )


if __name__ == "__main__":
    main()
