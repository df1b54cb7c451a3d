"""ONNX, run by ONNX Runtime."""

import json
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from psrpn_tf.modeling.proposer import Proposals, Proposer
from psrpn_tf.runtime import usable_cores

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel

OPSET = 17

# ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def write(
    model: "ProposalModel", path: Path, precision: str, calibration: Sequence[np.ndarray]
) -> None:
    import tf2onnx

    from psrpn_tf.deploy.graph import images_spec, portable_function

    function = portable_function(model, 1)
    converted, _ = tf2onnx.convert.from_function(function, [images_spec(1)], opset=OPSET)
    converted.metadata_props.add(key="classes", value=json.dumps(model.classes))
    path.write_bytes(converted.SerializeToString())


class Runner(Proposer):
    def __init__(self, path: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = usable_cores()
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        classes = self._session.get_modelmeta().custom_metadata_map.get("classes")
        self.adopt((output.name for output in self._session.get_outputs()), classes)

    def runner(self) -> Callable[[np.ndarray], Proposals]:
        def run(image: np.ndarray) -> Proposals:
            out = self._session.run(self.result_names, {"images": image[None]})
            return dict(zip(self.result_names, out, strict=True))

        return run
