"""Makes models from configs, and saves and opens .keras files."""

import logging
import zipfile
from pathlib import Path

import keras

from psrpn_tf.config import ModelConfig
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.modeling.catalogue import find_model
from psrpn_tf.modeling.engine import check_not_forked
from psrpn_tf.modeling.model import ProposalModel
from psrpn_tf.modeling.named_weights import assign_by_name, named_weights
from psrpn_tf.modeling.stored_settings import read_saved_config
from psrpn_tf.outputs import written_atomically

_PER_CLASS = ("box_head.votes.", "box_head.cls.", "box_head.reg.")
_log = logging.getLogger(__name__)


def new_model(settings: ModelConfig, precision: str = "float32") -> ProposalModel:
    """With random weights."""
    check_not_forked(ProposalModel.runtime)
    before = keras.config.dtype_policy()
    keras.config.set_dtype_policy(precision)
    try:
        return ProposalModel(settings)
    finally:
        keras.config.set_dtype_policy(before)


def initialise(model: ProposalModel) -> None:
    """Loads the weights that `model.init` or `model.pretrained` names."""
    settings = model.settings
    if settings.init:
        _inherit(open_model(find_model(settings.init)), model)
    elif settings.pretrained:
        source_name = None if settings.pretrained is True else settings.pretrained
        hidden = model.get_layer("box_head").hidden if model.classes else ()
        model.get_layer("backbone").load_pretrained(source_name, hidden)


def _inherit(source: ProposalModel, model: ProposalModel) -> None:
    """A box head's last layers are new for other classes, and all of it for another shape."""
    name, given, wanted = model.settings.init, named_weights(source), named_weights(model)
    first_stage = {key: w for key, w in wanted.items() if not key.startswith("box_head.")}
    try:
        assign_by_name(first_stage, given)
        if extra := [key for key in given.keys() - wanted if not key.startswith("box_head.")]:
            raise ValueError(f"it also has {min(extra)}")
    except ValueError as error:
        raise UserError(
            f"{name}: its network differs from this config's ({error}); "
            "leave out the model keys that change the network"
        ) from None
    if model.classes and source.classes:
        renewed = () if source.classes == model.classes else _PER_CLASS
        kept = {k: w for k, w in wanted.items() if not (k in first_stage or k.startswith(renewed))}
        try:
            assign_by_name(kept, given)
        except ValueError as error:
            _log.warning("%s: the box head starts anew, as the roi keys differ: %s", name, error)


def save_model(model: ProposalModel, path: Path) -> None:
    with written_atomically(path) as staged:
        model.save(staged)


def open_model(path: Path) -> ProposalModel:
    """Reads only settings and numbers: nothing that the file names is imported or called."""
    model = new_model(read_saved_config(path))
    with blaming(path, ValueError, KeyError, zipfile.BadZipFile):
        model.load_weights(path)
    return model
