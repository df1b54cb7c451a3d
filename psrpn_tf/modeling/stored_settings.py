"""A model's settings inside its .keras file. It needs no TensorFlow."""

import json
import zipfile
import zlib
from pathlib import Path
from typing import Any

from psrpn_tf.config import ModelConfig
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.files import MAX_SMALL_FILE

FORMAT_VERSION = 2
# Keras prints a model's config when it cannot find the model's class.
_HINT = "To open this with keras.saving.load_model, first run: import psrpn_tf.keras_classes"


def stored_form(settings: ModelConfig) -> dict[str, Any]:
    # These belong to one training run, and the first two may be private paths.
    kept = settings.model_dump(mode="json", exclude={"init", "pretrained", "frozen"})
    return {"hint": _HINT, "format_version": FORMAT_VERSION, "settings": kept}


def parse_stored_form(stored: dict[str, Any]) -> ModelConfig:
    if stored["format_version"] > FORMAT_VERSION:
        raise ValueError("saved by a newer psrpn_tf; upgrade to open it")
    return ModelConfig.model_validate(stored["settings"])


def read_saved_config(path: Path) -> ModelConfig:
    with blaming(path, ValueError):
        try:
            with zipfile.ZipFile(path) as archive, archive.open("config.json") as config:
                return parse_stored_form(json.loads(config.read(MAX_SMALL_FILE))["config"])
        except zipfile.BadZipFile, zlib.error, KeyError, TypeError, IsADirectoryError:
            raise UserError(f"{path}: not a whole .keras file of a psrpn_tf model") from None
