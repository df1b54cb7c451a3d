"""TFLite with builtin ops only, run by LiteRT."""

import json
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter

from psrpn_tf.modeling.proposer import NETWORK_NAME, Proposals, Proposer
from psrpn_tf.runtime import output_held_back, usable_cores

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel

_CLASSES = "classes.json"


def write(
    model: "ProposalModel", path: Path, precision: str, calibration: Sequence[np.ndarray]
) -> None:
    import tensorflow as tf

    from psrpn_tf.deploy.graph import single_image_saved_model

    # By way of a SavedModel: only that gives the file a signature with named outputs.
    with single_image_saved_model(model) as folder:
        converter = tf.lite.TFLiteConverter.from_saved_model(folder)
        if precision != "fp32":
            converter.optimizations = [tf.lite.Optimize.DEFAULT]
        if precision == "fp16":
            converter.target_spec.supported_types = [tf.float16]
        content = _quantised(converter, calibration) if precision == "int8" else converter.convert()
    path.write_bytes(content)
    # TFLite's own way to attach a file: a zip archive after the model.
    with zipfile.ZipFile(path, "a") as attached:
        attached.writestr(_CLASSES, json.dumps(model.classes))


def _quantised(converter: Any, calibration: Sequence[np.ndarray]) -> bytes:
    """Quantises the network alone: resizing, pooling, top-k and box arithmetic stay in float."""
    import tensorflow as tf
    from tensorflow.lite.tools import flatbuffer_utils

    def samples() -> Iterator[list[np.ndarray]]:
        return ([image[None]] for image in calibration)

    converter.representative_dataset = samples
    options = tf.lite.experimental.QuantizationDebugOptions(denylisted_nodes=[])
    debugger = tf.lite.experimental.QuantizationDebugger(
        converter=converter, debug_dataset=samples, debug_options=options
    )
    calibrated = flatbuffer_utils.convert_bytearray_to_object(debugger.calibrated_model)
    for tensor in (tensor for graph in calibrated.subgraphs for tensor in graph.tensors):
        name = tensor.name.decode()
        inside = name.startswith(f"{NETWORK_NAME}/")
        if not inside or "/normalise/" in name:
            options.denylisted_nodes.append(name)
        if not inside:
            # A listed node's output is still rounded if it has a range and several readers.
            tensor.quantization = None
    debugger.calibrated_model = bytes(flatbuffer_utils.convert_object_to_bytearray(calibrated))
    return debugger.get_nondebug_quantized_model()


class Runner(Proposer):
    def __init__(self, path: Path) -> None:
        with output_held_back():
            self._interpreter = Interpreter(model_path=str(path), num_threads=usable_cores())
            self._interpreter.allocate_tensors()
        self._serve = self._interpreter.get_signature_runner()
        with zipfile.ZipFile(path) as attached:
            self.adopt(self._serve.get_output_details(), attached.read(_CLASSES))

    def runner(self) -> Callable[[np.ndarray], Proposals]:
        def run(image: np.ndarray) -> Proposals:
            out = self._serve(images=image[None])
            return {name: out[name] for name in self.result_names}

        return run
