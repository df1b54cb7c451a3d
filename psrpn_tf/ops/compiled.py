"""Loads the library built from custom_ops/ and gives its ops their gradients."""

import functools
import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tensorflow as tf

from psrpn_tf.geometry.placements import anchor_count
from psrpn_tf.ops.stock import Level

_TENSORFLOW = "_".join(tf.__version__.split(".")[:2])
LIBRARY = Path(__file__).with_name(f"_window_pool_tf{_TENSORFLOW}.so")

_log = logging.getLogger(__name__)


@functools.cache
def is_usable() -> bool:
    if not LIBRARY.exists():
        _log.warning(
            "Window pooling uses slower stock ops: no op was compiled for TensorFlow %s. "
            "Reinstall psrpn_tf with g++ on the PATH to build it.",
            tf.__version__,
        )
        return False
    # The CUDA kernels have not run on a GPU yet, so nothing uses them unless asked.
    return os.environ.get("PSRPN_CUDA") == "1" or not tf.config.get_visible_devices("GPU")


@functools.cache
def library() -> Any:
    return tf.load_op_library(str(LIBRARY))


def pool(maps: tf.Tensor, windows: Sequence[tuple[int, int]], k: int) -> tf.Tensor:
    widths, heights = zip(*windows, strict=True)
    return library().ps_window_pool(maps, widths, heights, k)


def pool_at(levels: Sequence[Level], anchors: tf.Tensor, k: int) -> tf.Tensor:
    """The kernel takes one level, and checks its anchors."""
    parts, start = [], 0
    for number, (maps, windows) in enumerate(levels, 1):
        widths, heights = zip(*windows, strict=True)
        own, end = anchors - start, start + anchor_count(maps, windows)
        if number > 1:
            own = tf.maximum(own, -1)
        if number < len(levels):
            own = tf.where(anchors < end, own, -1)
        parts.append(library().ps_window_pool_at(maps, own, widths, heights, k))
        start = end
    return tf.add_n(parts)


def _attributes(op: tf.Operation) -> list[Any]:
    return [op.get_attr(name) for name in ("widths", "heights", "k")]


@tf.RegisterGradient("PsWindowPool")
def _pool_grad(op: tf.Operation, grad: tf.Tensor) -> tf.Tensor:
    return library().ps_window_pool_grad(tf.shape(op.inputs[0]), grad, *_attributes(op))


@tf.RegisterGradient("PsWindowPoolAt")
def _pool_at_grad(op: tf.Operation, grad: tf.Tensor) -> tuple[tf.Tensor, None]:
    maps, anchors = op.inputs
    return library().ps_window_pool_at_grad(tf.shape(maps), anchors, grad, *_attributes(op)), None
