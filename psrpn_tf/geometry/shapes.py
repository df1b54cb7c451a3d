"""Tensor shapes that stay constants wherever they can, so converters see a static graph.

Shape letters throughout: B images, H and W cells or pixels, C channels, N anchors, M chosen
anchors or boxes, G ground-truth boxes. Add axes with `tf.expand_dims`: TFLite cannot index with
None where two sizes are unknown.
"""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

type Size = Any  # a Python int, or a scalar int32 tensor where the size is known only at run time


def shape_of(tensor: tf.Tensor) -> list[Size]:
    return [tf.shape(tensor)[n] if size is None else size for n, size in enumerate(tensor.shape)]


def at_most(size: Size, limit: int) -> Size:
    return min(size, limit) if isinstance(size, int) else tf.minimum(size, limit)


def at_least(size: Size, floor: int) -> Size:
    return max(size, floor) if isinstance(size, int) else tf.maximum(size, floor)


def constant_if_known(compute: Callable[[], tf.Tensor], *sizes: Size) -> tf.Tensor:
    """Runs `compute` now if the sizes that it depends on are known, and in the graph if not."""
    if not all(isinstance(size, int) for size in sizes):
        return compute()
    with tf.init_scope():
        value = compute().numpy()
    return tf.constant(value)


def take_rows(values: tf.Tensor, rows: tf.Tensor) -> tf.Tensor:
    """values [B, N, ...] at rows [B, M]. Converters do not all know gather's `batch_dims`."""
    batch, count, *rest = shape_of(values)
    flat = tf.reshape(values, [batch * count, *rest])
    return tf.gather(flat, rows + tf.range(batch)[:, None] * count)
