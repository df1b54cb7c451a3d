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


def anchor_boxes(grids: Sequence[Grid], height: int, width: int) -> np.ndarray:
    """[N, 4]: all anchors of a canvas whose sides are multiples of every stride."""
    boxes = []
    for grid in grids:
        y, x = np.meshgrid(
            np.arange(height // grid.stride - grid.window[1] + 1),
            np.arange(width // grid.stride - grid.window[0] + 1),
            indexing="ij",
        )
        boxes.append(np.stack([x, y, x, y], -1).reshape(-1, 4) * grid.stride + grid.first_box)
    return np.concatenate(boxes).astype(np.float32)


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
