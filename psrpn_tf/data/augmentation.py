"""Puts training photos on the square canvas, with their boxes: zoom, flips, mosaics and more."""

import functools
from collections.abc import Callable

import cv2
import numpy as np

from psrpn_tf.config import DataConfig
from psrpn_tf.data.canvas import Canvas
from psrpn_tf.data.colour import degrade, jitter_colour
from psrpn_tf.data.copy_paste import copy_paste
from psrpn_tf.data.images import read_image
from psrpn_tf.data.mix import Mix
from psrpn_tf.geometry.overlap import box_areas

# An object cropped to less than this is ignored, not taught.
_LEAST_VISIBLE = 0.3
_MOSAIC_ZOOM = 0.65

type ResizeFactors = Callable[[int, int], tuple[float, float]]


class Augmentation:
    """With every setting off, this is the paper's VOC padding or its COCO cropping."""

    def __init__(self, mix: Mix, size: int, factors: ResizeFactors, data: DataConfig) -> None:
        self._mix, self._size, self._factors, self._data = mix, size, factors, data
        keep = functools.lru_cache(None if data.cache else 0)
        self._photo = keep(lambda index: read_image(mix[index].path))

    def __call__(self, index: int, rng: np.random.Generator) -> Canvas:
        """`index` is a place in the mix."""
        size, data = self._size, self._data
        pixels: np.ndarray = np.zeros((size, size, 3), np.uint8)
        if rng.random() < data.mosaic:
            x, y = rng.integers(size // 3, 2 * size // 3, 2)
            tiles = [(0, 0, x, y), (x, 0, size, y), (0, y, x, size), (x, y, size, size)]
            pairs = zip([index, *self._mix.some(3, rng)], tiles, strict=True)
            parts = [self._place(n, pixels, tile, _MOSAIC_ZOOM, rng) for n, tile in pairs]
        else:
            parts = [self._place(index, pixels, (0, 0, size, size), 1, rng)]
        canvas = Canvas(pixels, *map(np.concatenate, zip(*parts, strict=True)))

        # A setting that is off draws no random number, so it leaves the others' draws alone.
        if data.transpose and rng.random() < data.transpose:
            canvas = _transposed(canvas)
        if data.paste and rng.random() < data.paste:
            canvas = copy_paste(canvas, self._mix.cutouts, rng)
        if data.degrade and rng.random() < data.degrade:
            canvas = canvas._replace(pixels=degrade(canvas.pixels, rng))
        if data.color:
            canvas = canvas._replace(pixels=jitter_colour(canvas.pixels, data.color, rng))
        return canvas

    def _place(
        self,
        index: int,
        canvas: np.ndarray,
        tile: tuple[int, ...],
        zoom: float,
        rng: np.random.Generator,
    ) -> tuple[np.ndarray, ...]:
        """Paints one photo, and returns its part of each of a Canvas's other fields."""
        record, data, (x0, y0, x1, y1) = self._mix[index].turned_upright(), self._data, tile
        zoom *= np.exp(rng.uniform(*np.log(sorted(data.zoom))))
        stretch = data.stretch ** rng.uniform(-0.5, 0.5)
        down, across = self._factors(record.height, record.width)
        sides = np.array([record.width, record.height])
        scaled = (
            np.maximum(sides * zoom * [across * stretch, down / stretch], 1).round().astype(int)
        )

        spare = np.array([x1 - x0, y1 - y0]) - scaled
        # Unzoomed pictures stay at the top left, as they are at inference.
        furthest = np.maximum(spare, 0) * (data.zoom != (1, 1))
        offset = rng.integers(np.minimum(spare, 0), furthest, endpoint=True)

        image = cv2.resize(self._photo(index), tuple(scaled.tolist()))
        given = np.zeros((0, 4)) if record.proposals is None else record.proposals
        boxes = np.concatenate([record.boxes, given, [[0, 0, *sides]]]) * np.tile(scaled / sides, 2)
        if data.flip and rng.random() < 0.5:
            image = cv2.flip(image, 1)
            boxes[:, [0, 2]] = scaled[0] - boxes[:, [2, 0]]
        (left, top), (skip_x, skip_y) = np.maximum(offset, 0), np.maximum(-offset, 0)
        seen = image[skip_y : skip_y + y1 - y0 - top, skip_x : skip_x + x1 - x0 - left]
        canvas[y0 + top :, x0 + left :][: seen.shape[0], : seen.shape[1]] = seen

        boxes += np.tile(offset + np.array([x0, y0]), 2)
        count = len(record.boxes)
        cropped, given, picture = np.split(np.clip(boxes, [x0, y0] * 2, [x1, y1] * 2), [count, -1])
        visible = box_areas(cropped) / box_areas(boxes[:count])
        ignored, keep = record.ignored | (visible < _LEAST_VISIBLE), visible > 0
        names = np.array(record.names, object)
        by_box = cropped, ignored, record.crowd, names, record.objectness
        return *(field[keep] for field in by_box), given, picture, self._mix.complete[[index]]


def _transposed(canvas: Canvas) -> Canvas:
    swapped = [1, 0, 3, 2]
    return canvas._replace(
        pixels=cv2.transpose(canvas.pixels),
        boxes=canvas.boxes[:, swapped],
        proposals=canvas.proposals[:, swapped],
        pictures=canvas.pictures[:, swapped],
    )
