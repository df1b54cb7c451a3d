"""Makes models from configs, and saves and opens .keras files."""

import itertools
import zipfile
from pathlib import Path

import keras

from psrpn_tf.config import ModelConfig
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.files import written_atomically
from psrpn_tf.modeling.model import ProposalModel
from psrpn_tf.modeling.model_files import find_model, read_saved_config


def new_model(settings: ModelConfig, precision: str = "float32") -> ProposalModel:
    """With random weights."""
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
        source = open_model(find_model(settings.init))
        for wanted, given in itertools.zip_longest(*(_first_stage(m) for m in (model, source))):
            if not (wanted and given and _copied(given, wanted)):
                raise UserError(
                    f"{settings.init}: its network differs from this config's; "
                    "leave out the model keys that change the network"
                )
        if model.classes and source.classes:
            _inherit_second_stage(source, model)
    elif settings.pretrained:
        source_name = None if settings.pretrained is True else settings.pretrained
        hidden = model.get_layer("second_stage").hidden if model.classes else ()
        model.get_layer("backbone").load_pretrained(source_name, hidden)


def _first_stage(model: ProposalModel) -> list[keras.Layer]:
    return [layer for layer in model.layers if layer.name in ("backbone", "decoder", "head")]


def _inherit_second_stage(source: ProposalModel, model: ProposalModel) -> None:
    """Its last layers are new for other classes, and all of it for another shape."""
    given, wanted = (each.get_layer("second_stage") for each in (source, model))
    if source.classes == model.classes:
        _copied(given, wanted)
    else:
        _copied(given, wanted, -len(wanted.per_class_weights))


def _copied(source: keras.Layer, layer: keras.Layer, stop: int | None = None) -> bool:
    """Copies the weights up to `stop` if all their shapes agree."""
    given, wanted = source.weights[:stop], layer.weights[:stop]
    if [w.shape for w in given] != [w.shape for w in wanted]:
        return False
    for value, weight in zip(given, wanted, strict=True):
        weight.assign(value)
    return True


def save_model(model: ProposalModel, path: Path) -> None:
    with written_atomically(path) as staged:
        model.save(staged)


def open_model(path: Path) -> ProposalModel:
    """Reads only settings and numbers: nothing that the file names is imported or called."""
    model = new_model(read_saved_config(path))
    with blaming(path, ValueError, KeyError, zipfile.BadZipFile):
        model.load_weights(path)
    return model
