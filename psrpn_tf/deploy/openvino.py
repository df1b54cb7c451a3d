"""OpenVINO: an .xml file with its weights in a .bin file beside it."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from psrpn_tf.modeling.proposer import Proposals, Proposer

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel


def import_openvino() -> Any:
    """OpenVINO and NNCF report even an import, unless their telemetry package is absent."""
    for name in ("openvino_telemetry", "openvino_telemetry.backend"):
        sys.modules[name] = None  # type: ignore[assignment]
    import openvino

    return openvino


def write(
    model: "ProposalModel", path: Path, precision: str, calibration: Sequence[np.ndarray]
) -> None:
    from psrpn_tf.deploy.graph import single_image_saved_model

    openvino = import_openvino()
    with single_image_saved_model(model) as folder:
        converted = openvino.convert_model(folder, share_weights=False)
    for node in converted.get_ops():
        if node.get_type_name() == "TopK":
            # Keeping ties in order makes it a bubble sort, ten times slower than the whole network.
            node.set_attribute("stable", False)
    if precision == "int8":
        converted = _quantised(converted, calibration)
    converted.set_rt_info(json.dumps(model.classes), "classes")
    openvino.save_model(converted, path, compress_to_fp16=precision == "fp16")


def _quantised(converted: Any, calibration: Sequence[np.ndarray]) -> Any:
    """Quantises the network alone: resizing, pooling, top-k and box arithmetic stay in float."""
    import nncf

    network = _network_nodes(converted)
    others = [node.friendly_name for node in converted.get_ops() if node.name not in network]
    outside = nncf.IgnoredScope(names=others, validate=False)
    samples = nncf.Dataset(calibration, lambda image: image[None])
    return nncf.quantize(converted, samples, subset_size=len(calibration), ignored_scope=outside)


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


class Runner(Proposer):
    def __init__(self, path: Path) -> None:
        # Left alone, some CPUs get bfloat16, which rounds a coordinate to three digits.
        settings = {"INFERENCE_PRECISION_HINT": "f32", "PERFORMANCE_HINT": "LATENCY"}
        core = import_openvino().Core()
        model = core.read_model(path)
        self._compiled = core.compile_model(model, "CPU", settings)
        classes = model.get_rt_info("classes").astype(str) if model.has_rt_info("classes") else None
        self.adopt((name for output in model.outputs for name in output.names), classes)

    def runner(self) -> Callable[[np.ndarray], Proposals]:
        request = self._compiled.create_infer_request()

        def run(image: np.ndarray) -> Proposals:
            out = request.infer(image[None], share_inputs=image.flags.writeable)
            return {name: out[name] for name in self.result_names}

        return run
