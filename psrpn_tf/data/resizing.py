"""The graph's own bilinear resize, for exports that take one size.

Pillow's antialiases, which the models never saw, and takes half as long as the whole network.
OpenCV's would do, but is a third of the size of the light install.
"""

import functools

import numpy as np

_BITS = 7  # of a weight, so that it times a difference of pixels fits in 16
_BAND = 32  # rows at a time, which stay in the cache and need no fresh memory from the system


def resize_bilinear(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
    down, across = _taps(len(pixels), height, 1), _taps(pixels.shape[1], width, 3)
    rows, resized = pixels.reshape(len(pixels), -1), np.empty((height, width * 3), np.uint8)
    for start in range(0, height, _BAND):
        band = slice(start, start + _BAND)
        resized[band] = _blend(_blend(rows, 0, *(taps[band] for taps in down)), 1, *across)
    return resized.reshape(height, width, 3)


def _blend(
    values: np.ndarray, axis: int, first: np.ndarray, second: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    # "clip" spares NumPy its check of every index.
    start, change = (
        values.take(places, axis, mode="clip").astype(np.int16, copy=False)
        for places in (first, second)
    )
    change -= start
    change *= weights if axis else weights[:, None]
    change += 1 << _BITS - 1
    change >>= _BITS
    change += start
    return change


@functools.lru_cache(64)
def _taps(old: int, new: int, channels: int) -> tuple[np.ndarray, ...]:
    """Each output value's two inputs along one axis, and the weight of the second."""
    places = ((np.arange(new) + 0.5) * old / new - 0.5).clip(0, old - 1)
    first, second = (
        (rounded(places).astype(int)[:, None] * channels + np.arange(channels)).ravel()
        for rounded in (np.floor, np.ceil)
    )
    return first, second, (places % 1 * 2**_BITS).round().astype(np.int16).repeat(channels)
