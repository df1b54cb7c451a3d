"""ONNX, run by ONNX Runtime."""

import os
from pathlib import Path

import numpy as np

from psrpn_tf.modeling.engine import Engine, ModelInfo, Outputs


class OnnxEngine(Engine):
    runtime, title = "onnxruntime", "ONNX Runtime"

    def __init__(self, path: Path, threads: int) -> None:
        # ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self.info = ModelInfo.from_stored(self._session.get_modelmeta().custom_metadata_map.get)
        self.check_outputs(output.name for output in self._session.get_outputs())

    def infer(self, image: np.ndarray) -> Outputs:
        out = self._session.run(self.result_names, {"images": image[None]})
        return dict(zip(self.result_names, out, strict=True))


open_engine = OnnxEngine
