"""ONNX, run by ONNX Runtime."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from psrpn_tf.modeling.proposer import OUTPUTS, Proposals, Proposer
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

    tf2onnx.convert.from_function(
        portable_function(model, 1), [images_spec(1)], opset=OPSET, output_path=str(path)
    )


class Runner(Proposer):
    def __init__(self, path: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = usable_cores()
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self.check_outputs(output.name for output in self._session.get_outputs())

    def runner(self) -> Callable[[np.ndarray], Proposals]:
        def run(image: np.ndarray) -> Proposals:
            return dict(
                zip(OUTPUTS, self._session.run(OUTPUTS, {"images": image[None]}), strict=True)
            )

        return run
