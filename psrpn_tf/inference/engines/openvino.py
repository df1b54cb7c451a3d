"""OpenVINO: an .xml file with its weights in a .bin file beside it."""

import copy
import functools
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from psrpn_tf.modeling.engine import Engine, ModelInfo, Outputs

_TELEMETRY = ("openvino_telemetry", "openvino_telemetry.backend")
_first_use = threading.Lock()


@contextmanager
def without_telemetry() -> Iterator[None]:
    """OpenVINO and NNCF report even an import to Intel, unless their telemetry package seems
    absent while they load. They have no other switch but a file in the user's home."""
    hidden = [name for name in _TELEMETRY if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


def import_openvino() -> Any:
    with without_telemetry():
        import openvino
    return openvino


class OpenVinoEngine(Engine):
    runtime, title = "openvino", "OpenVINO"

    def __init__(self, path: Path, threads: int) -> None:
        self.source, self._threads = path, threads
        self._core = import_openvino().Core()
        self._model = model = self._core.read_model(path)
        self.info = ModelInfo.from_stored(
            lambda key: model.get_rt_info(key).astype(str) if model.has_rt_info(key) else None
        )
        self.check_outputs(name for output in model.outputs for name in output.names)
        self._streams, self._own = 1, threading.local()

    def for_many_threads(self) -> Engine:
        """One image on each core at once gives more a second than all cores on each in turn."""
        return self._with_streams if self._threads > 1 else self

    @functools.cached_property
    def _with_streams(self) -> Engine:
        twin = copy.copy(self)
        vars(twin).pop("_compiled", None)
        twin._streams, twin._own = self._threads, threading.local()
        return twin

    @functools.cached_property
    def _compiled(self) -> Any:
        """Late, as it takes most of the start, and a command needs only one of the two twins."""
        settings = {
            # Left alone, some CPUs get bfloat16, which rounds a coordinate to three digits.
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": self._threads,
            "NUM_STREAMS": self._streams,
            "ENABLE_CPU_PINNING": False,
        }
        return self._core.compile_model(self._model, "CPU", settings)

    def infer(self, image: np.ndarray) -> Outputs:
        if hasattr(self._own, "request"):
            return self._infer(image)
        # OpenVINO's bindings set up static tables on first use, and deadlock with the interpreter's
        # lock if two threads do so at once. So each thread's first call takes its turn.
        with _first_use:
            self._own.request = self._compiled.create_infer_request()
            return self._infer(image)

    def _infer(self, image: np.ndarray) -> Outputs:
        out = self._own.request.infer(np.require(image[None], None, ["C", "W"]), share_inputs=True)
        return {name: out[name] for name in self.result_names}


open_engine = OpenVinoEngine
