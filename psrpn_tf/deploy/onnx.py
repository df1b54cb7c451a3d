"""ONNX."""

from pathlib import Path

import tf2onnx

from psrpn_tf.deploy.formats import Options
from psrpn_tf.deploy.graph import portable_function
from psrpn_tf.modeling.model import ProposalModel

OPSET = 17


def write(model: ProposalModel, path: Path, options: Options) -> None:
    function = portable_function(model, 1, options.input_size)
    converted, _ = tf2onnx.convert.from_function(function, function.input_signature, opset=OPSET)
    for key, value in options.stored_info(model).items():
        converted.metadata_props.add(key=key, value=value)
    path.write_bytes(converted.SerializeToString())
