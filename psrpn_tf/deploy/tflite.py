"""TFLite with builtin ops only, run by LiteRT."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter

from psrpn_tf.modeling.proposer import NETWORK_NAME, OUTPUTS, Proposals, Proposer
from psrpn_tf.runtime import output_held_back, usable_cores

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel


def write(
    model: "ProposalModel", path: Path, precision: str, calibration: Sequence[np.ndarray]
) -> None:
    import tensorflow as tf

    from psrpn_tf.deploy.graph import single_image_saved_model

    # By way of a SavedModel: only that gives the file a signature with named outputs.
    with single_image_saved_model(model) as folder:
        converter = tf.lite.TFLiteConverter.from_saved_model(folder)
        content = converter.convert() if precision != "fp16" else None
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
        if precision == "fp16":
            converter.target_spec.supported_types = [tf.float16]
            content = converter.convert()
        elif precision == "int8":
            content = _quantised(converter, content, calibration)
    path.write_bytes(content)


def _quantised(converter: Any, in_float: bytes, calibration: Sequence[np.ndarray]) -> bytes:
    """Quantises the network alone: resizing, pooling, top-k and box arithmetic stay in float."""
    import tensorflow as tf

    def samples() -> Iterator[list[np.ndarray]]:
        return ([image[None]] for image in calibration)

    names = (tensor["name"] for tensor in Interpreter(model_content=in_float).get_tensor_details())
    outside = [
        name for name in names if not name.startswith(f"{NETWORK_NAME}/") or "/normalise/" in name
    ]
    converter.representative_dataset = samples
    options = tf.lite.experimental.QuantizationDebugOptions(denylisted_nodes=outside)
    debugger = tf.lite.experimental.QuantizationDebugger(
        converter=converter, debug_dataset=samples, debug_options=options
    )
    return debugger.get_nondebug_quantized_model()


class Runner(Proposer):
    def __init__(self, path: Path) -> None:
        with output_held_back():
            self._interpreter = Interpreter(model_path=str(path), num_threads=usable_cores())
            self._serve = self._interpreter.get_signature_runner()
            self._interpreter.allocate_tensors()
        self.check_outputs(self._serve.get_output_details())

    def runner(self) -> Callable[[np.ndarray], Proposals]:
        def run(image: np.ndarray) -> Proposals:
            out = self._serve(images=image[None])
            return {name: out[name] for name in OUTPUTS}

        return run
