"""TFLite with builtin ops only."""

import warnings
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter
from tensorflow.lite.tools import flatbuffer_utils

from psrpn_tf.deploy.formats import Options
from psrpn_tf.deploy.graph import single_image_saved_model
from psrpn_tf.inference.engines.tflite import CHECKSUM
from psrpn_tf.modeling.engine import NETWORK_NAME
from psrpn_tf.modeling.model import ProposalModel


def write(model: ProposalModel, path: Path, options: Options) -> None:
    precision, calibration, input_size = options
    # By way of a SavedModel: only that gives the file a signature with named outputs.
    with single_image_saved_model(model, input_size) as folder:
        converter = tf.lite.TFLiteConverter.from_saved_model(folder)
        if precision != "fp32":
            converter.optimizations = [tf.lite.Optimize.DEFAULT]
        if precision == "fp16":
            converter.target_spec.supported_types = [tf.float16]
        content = _quantised(converter, calibration) if precision == "int8" else converter.convert()
    path.write_bytes(content)
    # TFLite's own way to attach a file: a zip archive after the model.
    with zipfile.ZipFile(path, "a") as attached:
        attached.writestr(CHECKSUM, str(zlib.crc32(content)))
        for key, value in options.stored_info(model).items():
            attached.writestr(f"{key}.json", value)


def _quantised(converter: Any, calibration: Sequence[np.ndarray]) -> bytes:
    """Quantises the network alone: resizing, pooling, top-k and box arithmetic stay in float."""

    def samples() -> Iterator[list[np.ndarray]]:
        return ([image[None]] for image in calibration)

    converter.representative_dataset = samples
    options = tf.lite.experimental.QuantizationDebugOptions(denylisted_nodes=[])
    debugger = tf.lite.experimental.QuantizationDebugger(
        converter=converter, debug_dataset=samples, debug_options=options
    )
    calibrated = flatbuffer_utils.convert_bytearray_to_object(debugger.calibrated_model)
    _narrow_ranges(calibrated.subgraphs[0], debugger.calibrated_model, calibration)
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


def _narrow_ranges(graph: Any, content: bytes, calibration: Sequence[np.ndarray]) -> None:
    """Gives each of the backbone's maps the mean of the photos' extremes as its range. They have
    rare peaks, so the converter's extremes of all photos make int8 up to three times as coarse."""
    maps = {
        index: tensor.quantization
        for index in (operator.outputs[0] for operator in graph.operators)
        if (tensor := graph.tensors[index]).name.decode().startswith(f"{NETWORK_NAME}/backbone/")
        and tensor.quantization.min is not None
    }
    with warnings.catch_warnings(action="ignore"):  # that keeping every tensor takes memory
        interpreter = Interpreter(model_content=content, experimental_preserve_all_tensors=True)
    serve, extremes = interpreter.get_signature_runner(), []
    for image in calibration:
        serve(images=image[None])
        extremes.append([(x.min(), x.max()) for x in map(interpreter.get_tensor, maps)])
    for quantization, (low, high) in zip(maps.values(), np.mean(extremes, 0), strict=True):
        quantization.min, quantization.max = [low], [high]
