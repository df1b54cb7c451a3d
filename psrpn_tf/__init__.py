"""Class-agnostic object proposals. Importing this package does not import TensorFlow."""

import importlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from psrpn_tf.errors import UserError

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel
    from psrpn_tf.modeling.proposer import Proposer

__all__ = ["UserError", "build", "load"]


def load(model: str | Path | None = None) -> "Proposer":
    """Opens a shipped model by name (by default, the default one), a run folder, a .keras file
    or any export."""
    from psrpn_tf.deploy.formats import open_any

    return open_any(model)


def build(config: str | Path, overrides: Sequence[str] = ()) -> "ProposalModel":
    """An untrained model from a config's name or file, with KEY=VALUE overrides."""
    from psrpn_tf.config_files import load_config
    from psrpn_tf.runtime import start_tensorflow

    settings = load_config(config, overrides).model
    start_tensorflow()
    from psrpn_tf.modeling.storage import initialise, new_model

    model = new_model(settings)
    initialise(model)
    return model


def __getattr__(name: str) -> Any:
    if name == "ops":
        return importlib.import_module("psrpn_tf.ops")
    raise AttributeError(f"module 'psrpn_tf' has no attribute {name!r}")
