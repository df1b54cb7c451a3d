"""Window pooling in stock ops, for export, XLA, GPUs and installs without a compiler."""

import numpy as np
import tensorflow as tf

from psrpn_tf.geometry.placements import grid_shape, locate
from psrpn_tf.geometry.shapes import Size, shape_of

Windows = tuple[tuple[int, int], ...]


def pool(maps: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    """Two fixed convolutions, down and then across, with one output channel for each window."""
    batch, height, width, channels = shape_of(maps)
    outputs = channels // (k * k)
    if outputs > 1:
        maps = tf.reshape(maps, [batch, height, width, outputs, k * k])
        maps = tf.reshape(tf.transpose(maps, [0, 3, 1, 2, 4]), [-1, height, width, k * k])
    down, across = _kernels(windows, k)
    maps = tf.pad(maps, [[0, 0], [0, down.shape[0] - 1], [0, across.shape[1] - 1], [0, 0]])
    pooled = tf.nn.conv2d(tf.nn.conv2d(maps, down, 1, "VALID"), across, 1, "VALID")
    pooled = tf.reshape(pooled, [batch * outputs, height * width * len(windows)])
    pooled = tf.gather(pooled, _inside(height, width, windows), axis=1)
    return tf.transpose(tf.reshape(pooled, [batch, outputs, shape_of(pooled)[1]]), [0, 2, 1])


def pool_at(maps: tf.Tensor, anchors: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    """Gathers each anchor's cells and takes their weighted sum."""
    batch, height, width, channels = shape_of(maps)
    outputs = channels // (k * k)
    grids = [grid_shape(height, width, window) for window in windows]
    window, row, column = locate(tf.maximum(anchors, 0), grids)
    down, across, bins, weights = _terms(windows, k)
    corner = (tf.range(batch)[:, None] * height + row) * width + column
    terms = corner[:, :, None] * (k * k) + tf.gather((down * width + across) * k * k + bins, window)
    chosen = tf.cast(anchors >= 0, tf.int32)[:, :, None]
    by_bin = tf.transpose(tf.reshape(maps, [-1, outputs, k * k]), [0, 2, 1])
    values = tf.gather(tf.reshape(by_bin, [-1, outputs]), terms * chosen)
    weights = tf.gather(weights, window) * tf.cast(chosen, tf.float32)
    return tf.reduce_sum(values * weights[:, :, :, None], 2)


def _bin_weights(side: int, k: int) -> np.ndarray:
    """[side, k]: each cell's share of the result through each bin, along one side."""
    weights = np.zeros((side, k), np.float32)
    for index in range(k):
        begin, end = index * side // k, -(-(index + 1) * side // k)
        weights[begin:end, index] = 1 / (k * (end - begin))
    return weights


def _kernels(windows: Windows, k: int) -> tuple[np.ndarray, np.ndarray]:
    heights = sorted({h for _, h in windows})
    down = np.zeros((heights[-1], 1, k * k, len(heights) * k), np.float32)
    across = np.zeros((1, max(w for w, _ in windows), len(heights) * k, len(windows)), np.float32)
    for n, (w, h) in enumerate(windows):
        columns = slice(heights.index(h) * k, (heights.index(h) + 1) * k)
        down[:h, 0, :, columns] = np.kron(_bin_weights(h, k)[:, :, None], np.eye(k))
        across[0, :w, columns, n] = _bin_weights(w, k)
    return down, across


def _inside(height: Size, width: Size, windows: Windows) -> tf.Tensor:
    """Where each anchor lies in a flattened [H, W, windows] map."""
    # Known sizes give a constant, so that XLA and the converters get static shapes.
    xp = np if isinstance(height, int) and isinstance(width, int) else tf.experimental.numpy
    w, h = np.array(windows, np.int32).T[:, :, None, None]
    y = xp.arange(height, dtype=np.int32)[None, :, None]
    x = xp.arange(width, dtype=np.int32)[None, None, :]
    places = (y * width + x) * len(windows) + np.arange(len(windows), dtype=np.int32)[:, None, None]
    return places[(y + h <= height) & (x + w <= width)]


def _terms(windows: Windows, k: int) -> tuple[tf.Tensor, ...]:
    """Row, column, bin and weight of every term of each window's sum, padded to one length."""
    tables = [np.einsum("yi,xj->yxij", _bin_weights(h, k), _bin_weights(w, k)) for w, h in windows]
    weights = np.zeros((len(windows), max(map(np.count_nonzero, tables))), np.float32)
    places = np.zeros((3, *weights.shape), np.int32)
    for n, table in enumerate(tables):
        y, x, i, j = np.nonzero(table)
        places[:, n, : len(y)] = y, x, i * k + j
        weights[n, : len(y)] = table[y, x, i, j]
    return tuple(map(tf.constant, (*places, weights)))
