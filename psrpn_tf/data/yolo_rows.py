"""What the numbers in a row of YOLO text mean. The format has a box, a box with a confidence, a
track id or keypoints after it, and an outline, and does not say which."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

type Reading = Literal["box", "outline"]

_SLACK = 0.02
_UNCLEAR = (
    "these numbers could be an outline, or a box followed by keypoints or a track id; "
    "say which with `task: segment` or `task: detect` in a data.yaml"
)


def usual_reading(rows: Iterable[Sequence[float]]) -> Reading | None:
    """How one set's long rows are read, if those that are clear all agree."""
    clear: set[Reading] = set()
    plain_polygons = True
    for row in (row for row in rows if len(row) > 5):
        if len(readings := _readings(row)) == 1:
            clear.update(readings)
        elif readings and not clear:
            plain_polygons &= len(row) > 6 and _is_plain_polygon(row)
    if not clear and plain_polygons:
        return "outline"
    return clear.pop() if len(clear) == 1 else None


def corners(row: Sequence[float], usual: Reading | None) -> tuple[float, ...] | str:
    """x0, y0, x1, y1 from the numbers after the class, or what is wrong with them."""
    if len(row) < 4:
        return "the box is not four numbers"
    readings: list[Reading] = ["box"] if len(row) <= 5 or usual == "box" else _readings(row)
    if usual in readings:
        readings = [usual]
    if readings == ["box"]:
        x, y, w, h = row[:4]
        return x - w / 2, y - h / 2, x + w / 2, y + h / 2
    if readings == ["outline"]:
        return min(row[::2]), min(row[1::2]), max(row[::2]), max(row[1::2])
    return _UNCLEAR if readings else f"{len(row)} numbers are neither a box nor an outline"


def _readings(row: Sequence[float]) -> list[Reading]:
    if not math.isfinite(sum(row)):
        return []
    is_outline = len(row) % 2 == 0 and min(row) > -0.5 and max(row) < 1.5
    fits: dict[Reading, bool] = {"box": _is_box_and_more(row), "outline": is_outline}
    return [reading for reading, fit in fits.items() if fit]


def _is_box_and_more(row: Sequence[float]) -> bool:
    x, y, w, h, *more = row
    if not all(0 < side <= 2 * min(at, 1 - at) + _SLACK for at, side in ((x, w), (y, h))):
        return False
    if more[-1].is_integer() and len(more) == 2:  # a confidence and a track id
        return True

    def are_keypoints(step: int) -> bool:
        if len(more) % step or len(more) < 2 * step:
            return False
        points = zip(more[::step], more[1::step], strict=True)
        near = (max(abs(a - x) / w, abs(b - y) / h) <= 0.6 or a == b == 0 for a, b in points)
        return all(near)

    visible = len(more) % 3 == 0 and set(more[2::3]) <= {0, 1, 2}
    return visible or are_keypoints(2) or are_keypoints(3)


def _is_plain_polygon(row: Sequence[float]) -> bool:
    """It turns once round, and never straight back, as keypoints would only by chance."""
    points = np.array(row[::2]) + 1j * np.array(row[1::2])
    edges = np.roll(points, -1) - points
    edges = edges[edges != 0]
    turns = np.angle(np.roll(edges, -1) / edges)
    return round(abs(turns.sum()) / math.tau) == 1 and np.abs(turns).max() < 3
