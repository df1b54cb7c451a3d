"""Window pooling in stock ops, for export, XLA, GPUs and installs without a compiler."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from psrpn_tf.geometry.placements import anchor_count, grid_shape, locate
from psrpn_tf.geometry.shapes import Size, constant_if_known, shape_of

type Windows = tuple[tuple[int, int], ...]
type Level = tuple[tf.Tensor, Windows]  # one level's maps and its windows


def pool(maps: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    batch, height, width, channels = shape_of(maps)
    outputs = channels // (k * k)
    if outputs > 1:
        maps = tf.transpose(tf.reshape(maps, [batch, height * width, outputs, k * k]), [0, 2, 1, 3])
        maps = tf.reshape(maps, [batch * outputs, height, width, k * k])
    # Reshaped before the gather, which may leave nothing: to ONNX, a size of 0 means "unchanged".
    shape = [batch, outputs, height * width * len(windows)]
    pooled = tf.reshape(pool_centred(maps, windows, k), shape)
    return tf.transpose(tf.gather(pooled, _centres(height, width, windows), axis=2), [0, 2, 1])


def pool_at(levels: Sequence[Level], anchors: tf.Tensor, k: int) -> tf.Tensor:
    """A fixed convolution sums down, at every cell. Only the chosen anchors are then summed
    across, by one gather for all levels."""
    batch, *_, channels = shape_of(levels[0][0])
    outputs, grids, layouts, terms = channels // (k * k), [], [], []
    sums: list[tf.Tensor] = []
    for maps, windows in levels:
        (_, height, width, _), (down, across) = shape_of(maps), _kernels(windows, k)
        start, cell = sum(shape_of(earlier)[1] for earlier in sums), outputs * down.shape[-1]
        # Each output becomes a column of its own, which moves no data.
        columns = tf.reshape(maps, [batch, height, width * outputs, k * k])
        sums.append(
            tf.reshape(tf.nn.conv2d(columns, down, 1, "SAME"), [batch, height * width * cell])
        )
        grids += [grid_shape(height, width, window) for window in windows]
        layouts += [[start + (h - 1) // 2 * width * cell, width * cell, cell] for _, h in windows]
        terms += [_terms(across[0, :, :, n], outputs) for n in range(len(windows))]

    # Padding gets a last grid of its own, all zeros, which is safe even where no window fits.
    grid, row, column = locate(tf.maximum(anchors, 0), grids)
    grid = tf.where(anchors >= 0, grid, len(grids))
    start, row_step, column_step = tf.unstack(tf.gather([*layouts, [0, 0, 0]], grid), axis=2)
    offsets, weights = (tf.gather(_stacked(each), grid) for each in zip(*terms, strict=True))
    everything = tf.concat(sums, 1)
    start += tf.expand_dims(tf.range(batch), 1) * shape_of(everything)[1]
    corners = tf.reshape(start + row * row_step + column * column_step, [*shape_of(anchors), 1, 1])
    return tf.reduce_sum(tf.gather(tf.reshape(everything, [-1]), corners + offsets) * weights, 3)


def pool_centred(maps: tf.Tensor, windows: Windows, k: int) -> tf.Tensor:
    """One output's maps [B, H, W, k*k] as [B, H, W, windows], each window centred on its cell.
    Those that cross the border count zeros there."""
    down, across = _kernels(windows, k)
    return tf.nn.conv2d(tf.nn.conv2d(maps, down, 1, "SAME"), across, 1, "SAME")


def check_anchors(levels: Sequence[Level], anchors: tf.Tensor) -> None:
    batch = shape_of(levels[0][0])[0]
    count = sum(anchor_count(maps, windows) for maps, windows in levels)
    anchors.shape.assert_has_rank(2)
    valid = tf.reduce_all((anchors >= -1) & (anchors < count)) & (tf.shape(anchors)[0] == batch)
    tf.debugging.Assert(valid, ["anchors must be [B, M], each from -1 to below", count])


def _bin_weights(side: int, k: int) -> np.ndarray:
    """[side, k]: each cell's share of the result through each bin, along one side."""
    weights = np.zeros((side, k), np.float32)
    for index in range(k):
        begin, end = index * side // k, -(-(index + 1) * side // k)
        weights[begin:end, index] = 1 / (k * (end - begin))
    return weights


def _kernels(windows: Windows, k: int) -> tuple[np.ndarray, np.ndarray]:
    """One sums down, for each height and column of bins, and the other across, for each window."""
    heights = sorted({h for _, h in windows})
    down = np.zeros((heights[-1], 1, k * k, len(heights) * k), np.float32)
    across = np.zeros((1, max(w for w, _ in windows), len(heights) * k, len(windows)), np.float32)
    for n, (w, h) in enumerate(windows):
        columns = slice(heights.index(h) * k, (heights.index(h) + 1) * k)
        top, left = (len(down) - 1) // 2 - (h - 1) // 2, (across.shape[1] - 1) // 2 - (w - 1) // 2
        down[top : top + h, 0, :, columns] = np.kron(_bin_weights(h, k)[:, :, None], np.eye(k))
        across[0, left : left + w, columns, n] = _bin_weights(w, k)
    return down, across


def _centres(height: Size, width: Size, windows: Windows) -> tf.Tensor:
    """Where each anchor lies in a flattened [H, W, windows] map of centred windows."""

    def find() -> tf.Tensor:
        w, h = np.array(windows, np.int32).T[:, :, None, None]
        y, x = tf.range(height)[None, :, None], tf.range(width)[None, None, :]
        cells = (y + (h - 1) // 2) * width + x + (w - 1) // 2
        places = cells * len(windows) + tf.range(len(windows))[:, None, None]
        inside = (y + h <= height) & (x + w <= width)
        return tf.boolean_mask(tf.reshape(places, [-1]), tf.reshape(inside, [-1]))

    return constant_if_known(find, height, width)


def _terms(kernel: np.ndarray, outputs: int) -> tuple[np.ndarray, np.ndarray]:
    """For one window's kernel [columns, sums]: the offsets [outputs, T] of the terms of its sum
    across, from its left edge, and their weights [1, T]."""
    x, channel = np.nonzero(kernel)
    columns = (x - x.min()) * outputs + np.arange(outputs)[:, None]
    return (columns * kernel.shape[1] + channel).astype(np.int32), kernel[None, x, channel]


def _stacked(tables: Sequence[np.ndarray]) -> np.ndarray:
    """Padded with zeros to one length, and with one more table of zeros."""
    longest = max(table.shape[1] for table in tables)
    padded = [np.pad(table, [(0, 0), (0, longest - table.shape[1])]) for table in tables]
    return np.stack([*padded, 0 * padded[0]])
