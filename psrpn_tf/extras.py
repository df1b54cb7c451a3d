"""The packages that an install may lack, and how to get each."""

import importlib.util

from psrpn_tf.errors import UserError

_FULL = "the full install: with Python 3.14, run `pip install .` in the checkout"
_HOW = {
    "tensorflow": _FULL,
    "nncf": 'the openvino extra: in the checkout, run pip install ".[openvino]"',
    "tf2onnx": 'the onnx extra: in the checkout, run pip install ".[onnx]"',
    "ai_edge_litert": "LiteRT: with Python 3.14, run pip install ai-edge-litert",
}


def is_installed(package: str) -> bool:
    return importlib.util.find_spec(package) is not None


def require(package: str, purpose: object) -> None:
    if not is_installed(package):
        how = _HOW.get(package, f"pip install {package}")
        raise UserError(f"{purpose} needs {package}, which comes with {how}")
