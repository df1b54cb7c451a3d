"""The export formats. Each one's module has `write(model, path, options)`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from psrpn_tf.outputs import Kind

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel


class Format(NamedTuple):
    precisions: tuple[str, ...]
    packages: tuple[str, ...] = ()
    kind: Kind | None = None  # none for a folder of numbered versions, which replaces nothing


_ALL = ("fp32", "fp16", "int8")
FORMATS = {
    "savedmodel": Format(("fp32",)),
    "tflite": Format(_ALL, kind=Kind.TFLITE),
    "onnx": Format(("fp32",), ("tf2onnx", "onnxruntime"), Kind.ONNX),
    "openvino": Format(_ALL, ("openvino", "nncf"), Kind.OPENVINO),
    "tftrt": Format(_ALL),
}


class Options(NamedTuple):
    precision: str = "fp32"
    calibration: Sequence[np.ndarray] = ()
    input_size: tuple[int, int] | None = None  # width and height, for a graph of static shapes

    def stored_info(self, model: ProposalModel) -> dict[str, str]:
        return model.info._replace(input_size=self.input_size, precision=self.precision).stored()
