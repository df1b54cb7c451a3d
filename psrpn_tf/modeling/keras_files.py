"""Makes models from configs, and saves and opens .keras files."""

import logging
import zipfile
from pathlib import Path

import keras
import numpy as np

from psrpn_tf.config import ModelConfig
from psrpn_tf.data.synthetic import shapes_image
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
    settings, backbone, has_trained_box_head = model.settings, model.get_layer("backbone"), False
    if settings.init:
        source = open_model(find_model(settings.init))
        _inherit_first_stage(source, model)
        has_trained_box_head = _inherit_box_head(source, model)
    elif settings.pretrained:
        source_name = None if settings.pretrained is True else settings.pretrained
        hidden = model.get_layer("box_head").hidden if model.classes else ()
        has_trained_box_head = backbone.load_pretrained(source_name, hidden)
    if model.classes and settings.roi_level and not has_trained_box_head:
        # No norm follows an encoder's residual sums, and MobileNetV4's reach a spread of 50.
        picture, *_ = shapes_image(np.random.default_rng(0), 192, 192)
        model.get_layer("box_head").expect_scale_of(model(picture[None].astype("f"))["roi"][0])


def _inherit_first_stage(source: ProposalModel, model: ProposalModel) -> None:
    given, wanted = (_weights_of(each, box_head=False) for each in (source, model))
    try:
        assign_by_name(wanted, given)
        if extra := given.keys() - wanted:
            raise ValueError(f"it also has {min(extra)}")
    except ValueError as error:
        raise UserError(
            f"{model.settings.init}: its network differs from this config's ({error}); "
            "leave out the model keys that change the network"
        ) from None


def _inherit_box_head(source: ProposalModel, model: ProposalModel) -> bool:
    """Says whether it could. The last layers are new for other classes."""
    if not (model.classes and source.classes):
        return False
    renewed = () if source.classes == model.classes else _PER_CLASS
    kept = {k: w for k, w in _weights_of(model, box_head=True).items() if not k.startswith(renewed)}
    try:
        assign_by_name(kept, named_weights(source))
    except ValueError as error:
        name = model.settings.init
        _log.warning("%s: the box head starts anew, as the roi keys differ: %s", name, error)
        return False
    return True


def _weights_of(model: ProposalModel, box_head: bool) -> dict[str, keras.Variable]:
    return {k: w for k, w in named_weights(model).items() if k.startswith("box_head.") == box_head}


def save_model(model: ProposalModel, path: Path) -> None:
    with written_atomically(path) as staged:
        model.save(staged)


def open_model(path: Path) -> ProposalModel:
    """Reads only settings and numbers: nothing that the file names is imported or called."""
    model = new_model(read_saved_config(path))
    with blaming(path, ValueError, KeyError, zipfile.BadZipFile):
        model.load_weights(path)
    return model
