"""Says what a run trains on, and why not on a GPU that is there."""

import logging
import os

import tensorflow as tf

from psrpn_tf.extras import is_installed
from psrpn_tf.machine import has_nvidia_card, usable_cores

_log = logging.getLogger(__name__)


def log_devices() -> None:
    if gpus := tf.config.get_visible_devices("GPU"):
        details = (tf.config.experimental.get_device_details(gpu) for gpu in gpus)
        _log.info("Training on %s", ", ".join(each.get("device_name", "a GPU") for each in details))
        return
    _log.info("Training on %d CPU core(s)", usable_cores())
    if has_nvidia_card():
        _log.warning("This machine's NVIDIA card is not used: %s.", _why_unused())


def _why_unused() -> str:
    if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        return "CUDA_VISIBLE_DEVICES hides it"
    if not tf.test.is_built_with_cuda():
        return "this build of TensorFlow has no CUDA support"
    if not (is_installed("nvidia") and is_installed("nvidia.cudnn")):
        return 'the CUDA libraries are missing; in the checkout, run pip install ".[gpu]"'
    return "TensorFlow could not start CUDA; set TF_CPP_MIN_LOG_LEVEL=0 to see its reason"
