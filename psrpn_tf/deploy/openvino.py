"""OpenVINO: an .xml file with its weights in a .bin file beside it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from psrpn_tf.deploy.formats import Options
from psrpn_tf.deploy.graph import single_image_saved_model
from psrpn_tf.inference.engines.openvino import without_telemetry
from psrpn_tf.modeling.model import ProposalModel

_SAME_KERNEL = 0.002  # the mean difference, in steps of int8


@without_telemetry()
def write(model: ProposalModel, path: Path, options: Options) -> None:
    import openvino

    with single_image_saved_model(model, options.input_size) as folder:
        converted = openvino.convert_model(folder, share_weights=False)
    for node in converted.get_ops():
        if node.get_type_name() == "TopK":
            # Keeping ties in order makes it a bubble sort, ten times slower than the whole network.
            node.set_attribute("stable", False)
    if options.precision == "int8":
        converted = _quantised(converted, options.calibration)
        _share_kernels(converted)
    if options.precision == "fp16":
        _halve_kernels(converted)
    for key, value in options.stored_info(model).items():
        converted.set_rt_info(value, key)
    # Long names and indentation would be a fifteenth of an int8 model.
    for number, node in enumerate(converted.get_ordered_ops()):
        if node.get_type_name() == "Constant":
            node.friendly_name = f"c{number}"
    openvino.save_model(converted, path, compress_to_fp16=False)
    path.write_bytes(re.sub(rb"\n\t*<", b"<", path.read_bytes()))


def _halve_kernels(converted: Any) -> None:
    """Stores the kernels in float16. OpenVINO's own option spares whatever a shape depends on,
    which in a graph with NMS is every weight."""
    from openvino import opset13

    for node in converted.get_ops():
        is_float = node.get_type_name() == "Constant" and node.data.dtype == np.float32
        if is_float and node.data.ndim >= 4:
            halved = opset13.constant(node.data.astype(np.float16))
            node.output(0).replace(opset13.convert(halved, np.float32).output(0))


def _quantised(converted: Any, calibration: Sequence[np.ndarray]) -> Any:
    """Quantises the network alone: resizing, pooling, top-k and box arithmetic stay in float."""
    import nncf

    network = _network_nodes(converted)
    others = [node.friendly_name for node in converted.get_ops() if node.name not in network]
    outside = nncf.Scope(names=others, validate=False)
    samples = nncf.Dataset(calibration, lambda image: image[None])
    # Without VNNI, two products of 8-bit numbers can overflow their 16-bit sum, which costs recall.
    seven_bit_weights = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
    return nncf.quantize(
        converted,
        samples,
        subset_size=len(calibration),
        ignored_scope=outside,
        advanced_parameters=seven_bit_weights,
    )


def _share_kernels(quantised: Any) -> None:
    """Each level has its own copy of the head's kernels, and in int8 they are equal but for a few
    values that rounded the other way. Keeping one copy saves up to a tenth of the file."""
    constants = (node for node in quantised.get_ordered_ops() if node.get_type_name() == "Constant")
    kept: list[Any] = []
    for node in (node for node in constants if node.data.dtype == np.int8):
        kernel = node.data.astype(int)
        alike = (other for other in kept if other.data.shape == kernel.shape)
        twin = next((k for k in alike if np.abs(k.data - kernel).mean() < _SAME_KERNEL), None)
        if twin is None:
            kept.append(node)
        else:
            node.output(0).replace(twin.output(0))


def _network_nodes(converted: Any) -> set[str]:
    """Conversion loses node names, so the network is known by its shape: it runs from the first
    convolution to the last ones that have a bias and come before any top-k. Pooling's
    convolutions have none."""
    nodes = converted.get_ordered_ops()
    sources = {node.name: [value.node for value in node.input_values()] for node in nodes}

    def onwards_from(kind: str) -> set[str]:
        found: set[str] = set()
        for node in nodes:
            if node.get_type_name() == kind or any(s.name in found for s in sources[node.name]):
                found.add(node.name)
        return found

    ranked = onwards_from("TopK")
    before_last: set[str] = set()
    for node in (node for node in reversed(nodes) if node.name not in ranked):
        kinds = [each.get_type_name() for each in (node, *sources[node.name])]
        if kinds == ["Add", "Convolution", "Constant"] or node.name in before_last:
            before_last.update(each.name for each in (node, *sources[node.name]))
    return onwards_from("Convolution") & before_last
