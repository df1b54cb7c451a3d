"""Class-agnostic object proposals. Importing this package does not import TensorFlow."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from psrpn_tf.errors import UserError
from psrpn_tf.extras import require

if TYPE_CHECKING:
    from psrpn_tf.inference.detections import Detections
    from psrpn_tf.inference.predictor import Predictor
    from psrpn_tf.modeling.engine import Engine
    from psrpn_tf.modeling.model import ProposalModel

__all__ = ["Detections", "Predictor", "UserError", "build", "load"]
__version__ = "0.2.0"


def load(model: str | Path | None = None) -> Engine:
    """Opens a shipped model by name (by default, the default one), a run folder, a .keras file
    or any export."""
    from psrpn_tf.inference.loading import model_file

    return model_file(model).open()


def build(config: str | Path, overrides: Sequence[str] = ()) -> ProposalModel:
    """An untrained model from a config's name or file, with KEY=VALUE overrides."""
    from psrpn_tf.config_files import load_config

    settings = load_config(config, overrides).model
    require("tensorflow", "build")
    from psrpn_tf.modeling.keras_files import initialise, new_model

    model = new_model(settings)
    initialise(model)
    return model


def __getattr__(name: str) -> Any:
    if name == "ops":
        require("tensorflow", "psrpn_tf.ops")
        return importlib.import_module("psrpn_tf.ops")
    if name in ("Detections", "Predictor"):
        return getattr(importlib.import_module(f"psrpn_tf.inference.{name.lower()}"), name)
    raise AttributeError(f"module 'psrpn_tf' has no attribute {name!r}")


# Where Keras is in use already, this costs little and lets keras.saving.load_model open our files.
if {"keras", "tensorflow"} <= sys.modules.keys():
    importlib.import_module("psrpn_tf.keras_classes")
