"""Checks the arguments of window pooling and picks the compiled op or its stock-op form."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import tensorflow as tf

from psrpn_tf.ops import compiled, stock

MAX_WINDOWS = 64
MAX_SIDE = 4096

_stock_only = ContextVar("stock_only", default=False)


def ps_window_pool(maps: tf.Tensor, windows: Sequence[tuple[int, int]], k: int = 4) -> tf.Tensor:
    """Pools maps [B, H, W, C*k*k] under every placement of each (w, h) window: [B, N, C] float32.

    Bin (i, j) covers rows floor(i*h/k) to ceil((i+1)*h/k) of the window, and columns likewise.
    Output c is the mean over bins of each bin's mean in channel c*k*k + i*k + j. Anchors are
    ordered by window, then row, then column; a window larger than the map has none.
    """
    maps, windows = _checked(maps, windows, k)
    return _form().pool(maps, windows, k)


def ps_window_pool_at(
    maps: tf.Tensor, anchors: tf.Tensor, windows: Sequence[tuple[int, int]], k: int = 4
) -> tf.Tensor:
    """Rows `anchors` [B, M] of `ps_window_pool`, without the others. Anchor -1 gives zeros."""
    return pool_levels_at([(maps, windows)], anchors, k)


def pool_levels_at(
    levels: Iterable[tuple[tf.Tensor, Sequence[tuple[int, int]]]], anchors: tf.Tensor, k: int
) -> tf.Tensor:
    """`ps_window_pool_at` for each level's maps and windows, with anchors numbered through all."""
    checked = [_checked(maps, windows, k) for maps, windows in levels]
    anchors, form = tf.convert_to_tensor(anchors, tf.int32), _form()
    # The kernel checks for itself, and converters know no assertions.
    if form is stock and not _stock_only.get():
        stock.check_anchors(checked, anchors)
    return form.pool_at(checked, anchors, k)


@contextmanager
def stock_ops_only() -> Iterator[None]:
    """Graphs traced inside hold no custom op, so any TensorFlow runtime or converter takes them."""
    token = _stock_only.set(True)
    try:
        yield
    finally:
        _stock_only.reset(token)


def _form() -> Any:
    under_xla = tf.__internal__.get_enclosing_xla_context() is not None
    return stock if _stock_only.get() or under_xla or not compiled.is_usable() else compiled


def _checked(maps: tf.Tensor, windows: Sequence[tuple[int, int]], k: int) -> stock.Level:
    maps = tf.cast(maps, tf.float32)
    sizes = tuple((operator.index(w), operator.index(h)) for w, h in windows)
    if not 1 <= len(sizes) <= MAX_WINDOWS:
        raise ValueError(f"need 1 to {MAX_WINDOWS} windows, not {len(sizes)}")
    if not all(1 <= side <= MAX_SIDE for window in sizes for side in (*window, k)):
        raise ValueError(f"k and window sides must be in 1..{MAX_SIDE}: k={k}, windows={sizes}")
    if maps.shape.rank != 4 or not maps.shape[3] or maps.shape[3] % (k * k):
        raise ValueError(f"maps must be [B, H, W, C*{k}*{k}], not {maps.shape}")
    return maps, sizes
