"""Window pooling in stock ops, for export, XLA, GPUs and installs without a compiler."""

import math

import numpy as np
import tensorflow as tf

from psrpn_tf.geometry.placements import grid_shape, locate
from psrpn_tf.geometry.shapes import Size, constant_if_known, shape_of

type Windows = tuple[tuple[int, int], ...]

# Gathering one anchor's cells takes about as long as convolving this many.
_CELLS_PER_ANCHOR = 4


def pool(maps: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    batch, height, width, channels = shape_of(maps)
    # Reshaped before the gather, which may leave nothing: to ONNX, a size of 0 means "unchanged".
    shape = [batch, channels // (k * k), height * width * len(windows)]
    pooled = tf.reshape(_convolved(maps, windows, k), shape)
    return tf.transpose(tf.gather(pooled, _inside(height, width, windows), axis=2), [0, 2, 1])


def pool_at(maps: tf.Tensor, anchors: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    _, height, width, _ = maps.shape
    fits = height and width and any(w <= width and h <= height for w, h in windows)
    small = fits and height * width <= _CELLS_PER_ANCHOR * (anchors.shape[1] or 0)
    pooled = (_picked if small else _gathered)(maps, anchors, windows, k)
    return pooled * tf.expand_dims(tf.cast(anchors >= 0, tf.float32), 2)


def pool_centred(maps: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    """One output's maps [B, H, W, k*k] as [B, H, W, windows], each window centred on its cell.
    Those that cross the border count zeros there."""
    down, across = _kernels(windows, k, centred=True)
    return tf.nn.conv2d(tf.nn.conv2d(maps, down, 1, "SAME"), across, 1, "SAME")


def check_anchors(maps: tf.Tensor, anchors: tf.Tensor, windows: Windows) -> None:
    batch, height, width, _ = shape_of(maps)
    count = sum(math.prod(grid_shape(height, width, window)) for window in windows)
    anchors.shape.assert_has_rank(2)
    valid = tf.reduce_all((anchors >= -1) & (anchors < count)) & (tf.shape(anchors)[0] == batch)
    tf.debugging.Assert(valid, ["anchors must be [B, M], each from -1 to below", count])


def _convolved(maps: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    """[B*C, H*W*windows], by two fixed convolutions: down, then across. Padded past the edges."""
    batch, height, width, channels = shape_of(maps)
    outputs = channels // (k * k)
    if outputs > 1:
        maps = tf.transpose(tf.reshape(maps, [batch, height * width, outputs, k * k]), [0, 2, 1, 3])
        maps = tf.reshape(maps, [batch * outputs, height, width, k * k])
    down, across = _kernels(windows, k)
    maps = tf.pad(maps, [[0, 0], [0, down.shape[0] - 1], [0, across.shape[1] - 1], [0, 0]])
    pooled = tf.nn.conv2d(tf.nn.conv2d(maps, down, 1, "VALID"), across, 1, "VALID")
    return tf.reshape(pooled, [batch * outputs, height * width * len(windows)])


def _picked(maps: tf.Tensor, anchors: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    """Pools everywhere and picks the anchors out."""
    batch, height, width, _ = shape_of(maps)
    pooled = _convolved(maps, windows, k)
    rows, length = shape_of(pooled)
    places = tf.gather(_inside(height, width, windows), tf.maximum(anchors, 0))
    starts = tf.reshape(tf.range(rows) * length, [batch, 1, maps.shape[3] // (k * k)])
    return tf.gather(tf.reshape(pooled, [-1]), tf.expand_dims(places, 2) + starts)


def _gathered(maps: tf.Tensor, anchors: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    """Gathers each anchor's cells and takes their weighted sum."""
    batch, height, width, channels = shape_of(maps)
    outputs = channels // (k * k)
    grids = [grid_shape(height, width, window) for window in windows]
    window, row, column = locate(tf.maximum(anchors, 0), grids)
    down, across, bins, weights = _terms(windows, k)
    # Padding gets a last row of offsets, all zero, which is safe even where no window fits.
    offsets = tf.pad((down * width + across) * k * k + bins, [[0, 1], [0, 0]])
    offsets = tf.gather(offsets, tf.where(anchors >= 0, window, len(windows)))
    corners = ((tf.range(batch)[:, None] * height + row) * width + column) * (k * k)
    by_bin = tf.transpose(tf.reshape(maps, [-1, outputs, k * k]), [0, 2, 1])
    values = tf.gather(tf.reshape(by_bin, [-1, outputs]), tf.expand_dims(corners, 2) + offsets)
    return tf.squeeze(tf.expand_dims(tf.gather(weights, window), 2) @ values, 2)


def _bin_weights(side: int, k: int) -> np.ndarray:
    """[side, k]: each cell's share of the result through each bin, along one side."""
    weights = np.zeros((side, k), np.float32)
    for index in range(k):
        begin, end = index * side // k, -(-(index + 1) * side // k)
        weights[begin:end, index] = 1 / (k * (end - begin))
    return weights


def _kernels(windows: Windows, k: int, centred: bool = False) -> tuple[np.ndarray, np.ndarray]:
    heights = sorted({h for _, h in windows})
    down = np.zeros((heights[-1], 1, k * k, len(heights) * k), np.float32)
    across = np.zeros((1, max(w for w, _ in windows), len(heights) * k, len(windows)), np.float32)
    for n, (w, h) in enumerate(windows):
        columns = slice(heights.index(h) * k, (heights.index(h) + 1) * k)
        top, left = (
            (
                (kernel - 1) // 2 - (side - 1) // 2
                for kernel, side in ((len(down), h), (across.shape[1], w))
            )
            if centred
            else (0, 0)
        )
        down[top : top + h, 0, :, columns] = np.kron(_bin_weights(h, k)[:, :, None], np.eye(k))
        across[0, left : left + w, columns, n] = _bin_weights(w, k)
    return down, across


def _inside(height: Size, width: Size, windows: Windows) -> tf.Tensor:
    """Where each anchor lies in a flattened [H, W, windows] map."""

    def find() -> tf.Tensor:
        w, h = np.array(windows, np.int32).T[:, :, None, None]
        y, x = tf.range(height)[None, :, None], tf.range(width)[None, None, :]
        places = (y * width + x) * len(windows) + tf.range(len(windows))[:, None, None]
        inside = (y + h <= height) & (x + w <= width)
        return tf.boolean_mask(tf.reshape(places, [-1]), tf.reshape(inside, [-1]))

    return constant_if_known(find, height, width)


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
