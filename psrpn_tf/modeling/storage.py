"""Makes models from configs, and saves and opens .keras files."""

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
        if [w.shape for w in source.weights] != [w.shape for w in model.weights]:
            raise UserError(
                f"{settings.init}: its network differs from this config's; "
                "leave out the model keys that change the network"
            )
        model.set_weights(source.get_weights())
    elif settings.pretrained:
        source_name = None if settings.pretrained is True else settings.pretrained
        model.get_layer("backbone").load_pretrained(source_name)


def save_model(model: ProposalModel, path: Path) -> None:
    with written_atomically(path) as staged:
        model.save(staged)


def open_model(path: Path) -> ProposalModel:
    """Reads only settings and numbers: nothing that the file names is imported or called."""
    model = new_model(read_saved_config(path))
    with blaming(path, ValueError, KeyError, zipfile.BadZipFile):
        model.load_weights(path)
    return model
