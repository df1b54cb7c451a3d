"""Which anchors a model has. Plain NumPy, so that data checks need no TensorFlow."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Grid:
    """One anchor shape, repeated at every cell of a level where its window fits."""

    level: int
    window: tuple[int, int]  # w, h in cells
    first_box: tuple[float, float, float, float]

    @property
    def stride(self) -> int:
        return 2**self.level


def window_grids(windows: Mapping[int, Sequence[tuple[int, int]]]) -> list[Grid]:
    """The paper's anchors: each is exactly its window."""
    return [
        Grid(level, (w, h), (0, 0, w * 2**level, h * 2**level))
        for level in sorted(windows)
        for w, h in windows[level]
    ]


def cell_grids(
    levels: Sequence[int], ratios: Sequence[float], sides: Sequence[float] = (8,)
) -> list[Grid]:
    """Anchors centred on a cell, in each w/h ratio and with the area of each side, in cells."""
    grids = []
    for level, side in itertools.product(levels, sides):
        centre, half = 2**level / 2, side * 2**level / 2
        for ratio in ratios:
            dx, dy = half * math.sqrt(ratio), half / math.sqrt(ratio)
            grids.append(Grid(level, (1, 1), (centre - dx, centre - dy, centre + dx, centre + dy)))
    return grids


class Anchors:
    """All anchors of a canvas whose sides are multiples of every stride, in `placements`' order."""

    def __init__(self, grids: Sequence[Grid], height: int, width: int) -> None:
        self._firsts = np.array([grid.first_box for grid in grids]).reshape(-1, 2, 2)
        self._strides = np.array([[grid.stride] for grid in grids])
        # Columns and rows of each grid.
        self._counts = ((width, height) // self._strides - [g.window for g in grids] + 1).clip(0)
        sizes = self._counts.prod(1)
        self._starts = sizes.cumsum() - sizes
        grid = np.repeat(np.arange(len(grids)), sizes)
        row, column = np.divmod(np.arange(len(grid)) - self._starts[grid], self._counts[grid, 0])
        shifts = np.column_stack([column, row]) * self._strides[grid]
        self.boxes = (self._firsts[grid] + shifts[:, None]).reshape(-1, 4).astype(np.float32)

    def near(self, boxes: np.ndarray, reach: int = 3) -> tuple[np.ndarray, np.ndarray]:
        """For boxes [G, 4]: each grid's anchors within `reach` cells of the best one, and their
        IoU, both [G, K]. Where a grid is too small to have that many, the IoU is 0."""
        (low, high), (first_low, first_high) = (
            (corners[..., 0, :, None], corners[..., 1, :, None])
            for corners in (boxes.reshape(-1, 1, 2, 2), self._firsts)
        )
        strides, counts = self._strides[:, :, None], self._counts[:, :, None]
        nearest = ((low + high - first_low - first_high) / 2 / strides).round().astype(int)
        span = 2 * reach + 1
        cells = np.maximum(np.minimum(nearest - reach, counts - span), 0) + np.arange(span)
        ends = np.minimum(high, first_high + cells * strides)
        sides = (ends - np.maximum(low, first_low + cells * strides)).clip(0) * (cells < counts)
        shared = sides[:, :, 1, :, None] * sides[:, :, 0, None]
        areas = (high - low).prod(-2) + (first_high - first_low).prod(-2)
        rows = self._starts[:, None] + cells[:, :, 1] * counts[:, 0]
        anchors = np.minimum(rows[..., None] + cells[:, :, 0, None], len(self.boxes) - 1)
        iou = shared / (areas[..., None] - shared)
        return anchors.reshape(len(boxes), -1), iou.reshape(len(boxes), -1)


def best_anchor_iou(grids: Sequence[Grid], boxes: np.ndarray, canvases: np.ndarray) -> np.ndarray:
    """[G]: each box's largest IoU with an anchor of its own canvas, given as [G, 2] width, height.

    Of one shape, the anchor nearest the box's centre overlaps it most, so no other is tried.
    """
    low, high = boxes[:, :2], boxes[:, 2:]
    best = np.zeros(len(boxes))
    for grid in grids:
        first_low, first_high = np.reshape(grid.first_box, (2, 2))
        last = canvases // grid.stride - grid.window
        nearest = ((low + high - first_low - first_high) / 2 / grid.stride).round()
        shift = np.clip(nearest, 0, last) * grid.stride
        sides = np.minimum(high, first_high + shift) - np.maximum(low, first_low + shift)
        shared = sides.clip(0).prod(1) * (last >= 0).all(1)
        union = (high - low).prod(1) + (first_high - first_low).prod() - shared
        best = np.maximum(best, shared / union)
    return best
