"""Paints training images onto the square canvas, with their boxes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from psrpn_tf.config import DataConfig
from psrpn_tf.data.record import Record
from psrpn_tf.geometry.overlap import box_areas

# An object cropped to less than this is ignored, not taught.
_LEAST_VISIBLE = 0.3
_MOSAIC_ZOOM = 0.65

ResizeFactors = Callable[[int, int], tuple[float, float]]


class Canvas(NamedTuple):
    pixels: np.ndarray
    boxes: np.ndarray
    ignored: np.ndarray
    crowd: np.ndarray
    names: np.ndarray
    proposals: np.ndarray
    pictures: np.ndarray  # the box that each picture covers


class Painter:
    """Without augmentation, this is the paper's VOC padding or its COCO cropping."""

    def __init__(
        self, records: Sequence[Record], size: int, factors: ResizeFactors, data: DataConfig
    ) -> None:
        self._records, self._size, self._factors, self._data = records, size, factors, data

    def paint(self, record: Record, rng: np.random.Generator) -> Canvas:
        size = self._size
        pixels: np.ndarray = np.zeros((size, size, 3), np.uint8)
        if rng.random() < self._data.mosaic:
            x, y = rng.integers(size // 3, 2 * size // 3, 2)
            tiles = [(0, 0, x, y), (x, 0, size, y), (0, y, x, size), (x, y, size, size)]
            records = [record, *(self._records[n] for n in rng.choice(len(self._records), 3))]
            pairs = zip(records, tiles, strict=True)
            parts = [self._place(r, pixels, tile, _MOSAIC_ZOOM, rng) for r, tile in pairs]
        else:
            parts = [self._place(record, pixels, (0, 0, size, size), 1, rng)]
        if self._data.color:
            pixels = cv2.transform(pixels, _colour_matrix(self._data.color, rng))
        return Canvas(pixels, *map(np.concatenate, zip(*parts, strict=True)))

    def _place(
        self,
        record: Record,
        canvas: np.ndarray,
        tile: tuple[int, ...],
        zoom: float,
        rng: np.random.Generator,
    ) -> tuple[np.ndarray, ...]:
        """Paints one picture, and returns its part of each of a Canvas's other fields."""
        data, (x0, y0, x1, y1) = self._data, tile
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

        image = cv2.resize(record.pixels(), tuple(scaled.tolist()))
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
        return cropped[keep], ignored[keep], record.crowd[keep], names[keep], given, picture


def _colour_matrix(strength: float, rng: np.random.Generator) -> np.ndarray:
    """Saturation, contrast, tint and brightness as one affine map of RGB."""
    saturation, contrast, brightness = 1 + rng.uniform(-strength, strength, 3)
    tint = 1 + rng.uniform(-strength, strength, (3, 1)) / 4
    mix = saturation * np.eye(3) + (1 - saturation) * np.array([0.299, 0.587, 0.114])
    return brightness * tint * np.hstack([contrast * mix, np.full((3, 1), 116 * (1 - contrast))])
