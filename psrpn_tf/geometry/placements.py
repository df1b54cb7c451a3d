"""The order of anchors: by grid, then row, then column."""

import itertools
import math
from collections.abc import Sequence

import tensorflow as tf

from psrpn_tf.geometry.shapes import Size, at_least, shape_of


def grid_shape(height: Size, width: Size, window: tuple[int, int]) -> tuple[Size, Size]:
    """Rows and columns of the places where a (w, h) window lies wholly inside a map."""
    return at_least(height - window[1] + 1, 0), at_least(width - window[0] + 1, 0)


def anchor_count(maps: tf.Tensor, windows: Sequence[tuple[int, int]]) -> Size:
    _, height, width, _ = shape_of(maps)
    return sum(math.prod(grid_shape(height, width, window)) for window in windows)


def locate(
    anchors: tf.Tensor, grids: Sequence[tuple[Size, Size]]
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """The grid, row and column of each anchor index, given each grid's rows and columns."""
    counts = [rows * columns for rows, columns in grids]
    starts = tf.convert_to_tensor([0, *itertools.accumulate(counts[:-1])], tf.int32)
    grid = tf.reduce_sum(tf.cast(tf.expand_dims(anchors, -1) >= starts, tf.int32), -1) - 1
    place = anchors - tf.gather(starts, grid)
    columns = tf.gather([at_least(columns, 1) for _, columns in grids], grid)
    row = tf.truncatediv(place, columns)
    return grid, row, place - row * columns


def centred_anchors(height: Size, width: Size, windows: Sequence[tuple[int, int]]) -> tf.Tensor:
    """[H, W, windows]: the index of the anchor centred on each cell, or -1 where it does not fit.
    An even side has its centre on the cell before its middle."""
    w, h = tf.unstack(tf.constant(windows), axis=1)
    rows, columns = (
        tf.stack(each)
        for each in zip(*(grid_shape(height, width, n) for n in windows), strict=True)
    )
    row = tf.reshape(tf.range(height), [-1, 1, 1]) - tf.truncatediv(h - 1, 2)
    column = tf.reshape(tf.range(width), [1, -1, 1]) - tf.truncatediv(w - 1, 2)
    fits = (row >= 0) & (row < rows) & (column >= 0) & (column < columns)
    return tf.where(fits, tf.cumsum(rows * columns, exclusive=True) + row * columns + column, -1)
