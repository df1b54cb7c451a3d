"""The export formats, and opening a model of any kind.

A format's module has `write(model, path, precision, calibration)` and, unless it is a SavedModel
in the end, a `Runner(path)` that is a Proposer. Runners of single files never import TensorFlow.
"""

import importlib
import importlib.util
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from psrpn_tf.errors import UserError, blaming
from psrpn_tf.modeling.model_files import SHIPPED, find_model
from psrpn_tf.modeling.proposer import Proposer
from psrpn_tf.runtime import start_tensorflow


class Format(NamedTuple):
    precisions: tuple[str, ...]
    to_run: tuple[str, ...] = ()  # packages of the extra that has the format's name
    to_write: tuple[str, ...] = ()


_ALL = ("fp32", "fp16", "int8")
FORMATS = {
    "savedmodel": Format(("fp32",)),
    "tflite": Format(_ALL),
    "onnx": Format(("fp32",), ("onnxruntime",), ("tf2onnx",)),
    "openvino": Format(_ALL, ("openvino",), ("nncf",)),
    "tftrt": Format(_ALL),
}


def check_installed(name: str, writing: bool) -> None:
    needed = FORMATS[name].to_run + (FORMATS[name].to_write if writing else ())
    if missing := [package for package in needed if not importlib.util.find_spec(package)]:
        raise UserError(f'{name} needs {missing[0]}: in the checkout, run pip install ".[{name}]"')


def format_module(name: str, writing: bool = False) -> ModuleType:
    check_installed(name, writing)
    if name == "savedmodel":
        start_tensorflow()
    return importlib.import_module(f"psrpn_tf.deploy.{name}")


def versions(folder: Path) -> list[Path]:
    """A SavedModel's numbered version folders, oldest first."""
    numbered = (path for path in folder.glob("*") if path.name.isdecimal())
    return sorted(numbered, key=lambda path: int(path.name))


def identify(path: Path) -> tuple[str | None, Path]:
    """The format, or "keras", and the file or folder to open. An export may have any name."""
    if path.is_dir():
        for folder in (path, *reversed(versions(path))):
            if (folder / "saved_model.pb").exists():
                return "savedmodel", folder
        return ("openvino" if (path / "model.xml").exists() else None), path / "model.xml"
    with blaming(path), open(path, "rb") as file:
        start = file.read(64)
    marks = {
        "keras": start.startswith(b"PK"),
        "tflite": start[4:8] == b"TFL3",
        "openvino": b"<net " in start,
        "onnx": b"tf2onnx" in start or path.suffix == ".onnx",
    }
    return next((name for name, found in marks.items() if found), None), path


def open_any(model: str | Path | None) -> Proposer:
    given = find_model(model)
    name, path = identify(given)
    if name is None:
        raise UserError(f"{given}: not a run folder, a .keras file or an export")
    if name == "keras":
        start_tensorflow()
        from psrpn_tf.modeling.storage import open_model

        return open_model(path)
    runner = format_module(name).Runner
    # Each engine has its own exception types for a damaged file.
    with blaming(f"{path}: not a whole {name} export of psrpn_tf", Exception):
        return runner(path)


def open_quickest(model: str | None) -> Proposer:
    """For commands: a shipped model's TFLite copy, if it has one, spares importing TensorFlow."""
    path = find_model(model)
    copy = path.with_suffix(".tflite")
    return open_any(copy if path.parent == SHIPPED and copy.exists() else model)
