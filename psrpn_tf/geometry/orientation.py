"""Boxes between a photo's stored pixels and its upright picture, by EXIF orientation."""

import numpy as np

_MIRRORED_X, _MIRRORED_Y = (2, 3, 6, 7), (3, 4, 7, 8)
_TRANSPOSED = [1, 0, 3, 2]


def to_upright(boxes: np.ndarray, orientation: int, upright_size: tuple[int, int]) -> np.ndarray:
    return _mirrored(
        boxes[:, _TRANSPOSED] if orientation >= 5 else boxes, orientation, upright_size
    )


def to_stored(boxes: np.ndarray, orientation: int, upright_size: tuple[int, int]) -> np.ndarray:
    boxes = _mirrored(boxes, orientation, upright_size)
    return boxes[:, _TRANSPOSED] if orientation >= 5 else boxes


def _mirrored(boxes: np.ndarray, orientation: int, size: tuple[int, int]) -> np.ndarray:
    boxes = boxes.copy()
    for axis, cases in enumerate((_MIRRORED_X, _MIRRORED_Y)):
        if orientation in cases:
            boxes[:, [axis, axis + 2]] = size[axis] - boxes[:, [axis + 2, axis]]
    return boxes
