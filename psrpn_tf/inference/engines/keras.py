"""A .keras file. The model is its own engine."""

from pathlib import Path

from psrpn_tf.modeling.engine import Engine
from psrpn_tf.modeling.keras_files import open_model


def open_engine(path: Path, threads: int) -> Engine:
    return open_model(path)
