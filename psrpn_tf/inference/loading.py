"""Opens a model of any kind."""

import importlib
from pathlib import Path
from typing import NamedTuple

from psrpn_tf.errors import UserError, blaming
from psrpn_tf.extras import is_installed, require
from psrpn_tf.machine import is_x86, usable_cores
from psrpn_tf.modeling.catalogue import SHIPPED, find_model
from psrpn_tf.modeling.engine import Engine, check_not_forked

type Model = str | Path | None
# The package that runs each kind of file.
RUNTIMES = {
    "keras": "tensorflow",
    "savedmodel": "tensorflow",
    "tflite": "ai_edge_litert",
    "onnx": "onnxruntime",
    "openvino": "openvino",
}


class ModelFile(NamedTuple):
    kind: str
    path: Path

    def open(self, threads: int | None = None) -> Engine:
        require(runtime := RUNTIMES[self.kind], self.path)
        if threads and runtime == "tensorflow":
            raise UserError(
                f"{self.path}: runs in TensorFlow, whose threads are set for the whole process "
                "by tf.config.threading; leave out threads, or export the model"
            )
        check_not_forked(runtime)
        module = importlib.import_module(f"psrpn_tf.inference.engines.{self.kind}")
        # Each runtime has its own exception types for a damaged file.
        with blaming(f"{self.path}: not a whole {self.kind} export of psrpn_tf", Exception):
            engine = module.open_engine(self.path, threads or usable_cores())
        engine.source = self.path
        return engine


def model_file(model: Model) -> ModelFile:
    """By its content: an export may have any name."""
    path = find_model(model)
    if _is_shipped(path):  # the light install may lack the file, and then says what it needs
        return ModelFile("keras", path)
    if path.is_dir():
        for folder in (path, *reversed(versions(path))):
            if (folder / "saved_model.pb").exists():
                return ModelFile("savedmodel", folder)
        if (path / "model.xml").exists():
            return ModelFile("openvino", path / "model.xml")
    else:
        with blaming(path), open(path, "rb") as file:
            start = file.read(64)
        marks = {
            "keras": start.startswith(b"PK"),
            "tflite": start[4:8] == b"TFL3",
            "openvino": b"<net " in start,
            "onnx": b"tf2onnx" in start or path.suffix == ".onnx",
        }
        if kind := next((kind for kind, found in marks.items() if found), None):
            return ModelFile(kind, path)
    raise UserError(f"{path}: not a run folder, a .keras file or an export")


def fastest_model_file(model: Model) -> ModelFile:
    """A shipped model's name means its export for this processor. OpenVINO's int8 kernels are for
    x86; elsewhere LiteRT's float ones are the better choice, where it is installed."""
    path = find_model(model)
    if not _is_shipped(path) or path == Path(model or ""):
        return model_file(model)
    if not is_x86() and is_installed("ai_edge_litert") and path.with_suffix(".tflite").exists():
        return ModelFile("tflite", path.with_suffix(".tflite"))
    return ModelFile("openvino", path.with_suffix(".xml"))


def _is_shipped(path: Path) -> bool:
    return path.parent == SHIPPED and path.suffix == ".keras"


def versions(folder: Path) -> list[Path]:
    """A SavedModel's numbered version folders, oldest first."""
    numbered = (path for path in folder.glob("*") if path.name.isdecimal())
    return sorted(numbered, key=lambda path: int(path.name))
