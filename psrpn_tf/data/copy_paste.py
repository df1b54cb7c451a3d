"""Copy-paste augmentation: cut-out objects and random shapes, on photos and on plain grounds.

It teaches that whatever stands apart from its ground is an object, whatever its kind.
"""

import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from psrpn_tf.data.canvas import Canvas
from psrpn_tf.data.colour import jitter_colour
from psrpn_tf.data.images import read_rgba
from psrpn_tf.geometry.overlap import box_areas

_PLAIN_GROUND_SHARE = 0.4
_CUTOUT_SHARE = 0.75
_SIDES = (0.055, 0.85)  # of the canvas
_MOST_COPIES = 14
_MOST_COVERED = 0.5  # an object that is covered more is ignored, not taught
_SHAPE_SIDE = 128
_THINNEST = 5  # times thinner than a cut-out was


def copy_paste(canvas: Canvas, cutouts: Sequence[Path], rng: np.random.Generator) -> Canvas:
    """Adds a few kinds of object, the small ones in flocks."""
    photo, size = canvas.pixels, len(canvas.pixels)
    kinds, crowding = rng.integers(1, 4), 0.6
    if rng.random() < _PLAIN_GROUND_SHARE:
        canvas = _plain_canvas(_texture(photo, size, rng), canvas)
        kinds, crowding = kinds + rng.integers(2), 3
    pixels = canvas.pixels.copy()
    boxes: list[list[int]] = []
    areas: list[int] = []
    on_top = np.zeros((size, size), np.uint8)  # the number of the pasted object that shows

    for side in np.sort(size * np.exp(rng.uniform(*map(math.log, _SIDES), size=kinds)))[::-1]:
        is_cutout = cutouts and rng.random() < _CUTOUT_SHARE
        sprite = (
            read_rgba(cutouts[int(rng.integers(len(cutouts)))]) if is_cutout else _shape(photo, rng)
        )
        sprite = _restyled(sprite, side, rng)
        home, spread = size / 2, side * rng.uniform(0.8, 4)
        home += rng.uniform(-0.5, 0.5, 2) * (size - side)
        for copy in range(rng.integers(np.clip(crowding * size / side, 1, _MOST_COPIES)) + 1):
            centre = (home + rng.normal(0, spread, 2) * (copy > 0)) % size
            if placed := _paste(pixels, on_top, len(boxes) + 1, sprite, centre, rng):
                boxes.append(placed[0])
                areas.append(placed[1])

    shown = np.bincount(on_top.ravel(), minlength=len(boxes) + 1)[1:]
    covered = np.r_[_covered_share(canvas.boxes, on_top), 1 - shown / areas]
    added = (0, len(boxes))
    return canvas._replace(
        pixels=pixels,
        boxes=np.concatenate([canvas.boxes, np.reshape(boxes, (-1, 4))]),
        ignored=np.pad(canvas.ignored, added) | (covered > _MOST_COVERED),
        crowd=np.pad(canvas.crowd, added),
        names=np.pad(canvas.names, added, constant_values=""),
        objectness=np.pad(canvas.objectness, added, constant_values=1),
    )


def _plain_canvas(ground: np.ndarray, like: Canvas) -> Canvas:
    whole = np.array([[0, 0, *ground.shape[1::-1]]], float)
    empty = Canvas(*(field[:0] for field in like))
    return empty._replace(pixels=ground, pictures=whole, complete=np.ones(1, bool))


def _texture(photo: np.ndarray, side: int, rng: np.random.Generator) -> np.ndarray:
    """A patch of the photo too small to hold an object, enlarged, with a random grain."""
    patch = int(rng.integers(2, 14))
    y, x = rng.integers(0, len(photo) - patch, 2)
    smooth = cv2.resize(photo[y : y + patch, x : x + patch], (side, side))
    cells = max(round(side / np.exp(rng.uniform(0.5, 3))), 1)
    grain = cv2.resize(rng.integers(0, 256, (cells, cells), np.uint8), (side, side))
    strength = 0.35 * rng.random() ** 2
    return cv2.addWeighted(smooth, 1, cv2.merge([grain] * 3), strength, -128 * strength)


def _shape(photo: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """RGBA: a blob, a polygon or a star, round or long, filled from the photo."""
    corners = rng.choice([3, 4, 4, 5, 6, 8, 12, 40, 40, 40])
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False) + np.pi / 4
    waves = np.arange(2, 7)[:, None]
    heights = rng.normal(0, 0.7 * rng.random() ** 2, (5, 1)) / waves
    radii = np.exp((heights * np.cos(waves * angles + rng.uniform(0, 7, (5, 1)))).sum(0))
    outline = radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    outline *= [1, np.exp(-2 * rng.random() ** 2)]
    outline = (outline / np.abs(outline).max() * 0.49 + 0.5) * _SHAPE_SIDE
    alpha = np.zeros((_SHAPE_SIDE, _SHAPE_SIDE), np.uint8)
    cv2.fillPoly(alpha, [outline.astype(np.int32)], [255], cv2.LINE_AA)
    fill = _texture(photo, _SHAPE_SIDE, rng)
    # Shaded towards its rim, and in a colour of its own, so that it never vanishes in its ground.
    depth = cv2.GaussianBlur(alpha, (0, 0), rng.uniform(1, 5))
    fill = cv2.addWeighted(fill, 1, cv2.merge([255 - depth] * 3), rng.uniform(-0.7, 0.3), 0)
    towards = 1 if rng.uniform(40, 215) > fill.mean() else -1
    fill = cv2.add(fill, np.array([*towards * rng.uniform(15, 90, 3), 0]))
    return np.dstack([fill, alpha])


def _restyled(sprite: np.ndarray, side: float, rng: np.random.Generator) -> np.ndarray:
    """At its size on the canvas, in other colours, and perhaps thinner than photos show things."""
    size = np.array(sprite.shape[1::-1]) * side / max(sprite.shape[:2])
    size[size.argmin()] /= _THINNEST ** max(rng.uniform(-1.3, 1), 0)
    size = np.maximum(size, 3 + side / 30)
    method = cv2.INTER_AREA if side < max(sprite.shape[:2]) else cv2.INTER_LINEAR
    sprite = cv2.resize(sprite, size.astype(int).tolist(), interpolation=method)
    channels = rng.permutation(3) if rng.random() < 0.3 else np.arange(3)
    colours = jitter_colour(np.ascontiguousarray(sprite[:, :, channels]), 0.3, rng)
    return np.dstack([colours, sprite[:, :, 3]])


def _paste(
    pixels: np.ndarray,
    on_top: np.ndarray,
    number: int,
    sprite: np.ndarray,
    centre: np.ndarray,
    rng: np.random.Generator,
) -> tuple[list[int], int] | None:
    """Blends one turned copy in. Returns its box and area, unless too little is on the canvas."""
    height, width = sprite.shape[:2]
    degrees = rng.uniform(-180, 180) if rng.random() < 0.7 else rng.normal(0, 10)
    scale = np.exp(rng.uniform(-0.25, 0.25))
    reach = np.hypot(height, width) * scale / 2 + 1
    x0, y0, x1, y1 = np.r_[centre - reach, centre + reach + 1].clip(0, len(pixels)).astype(int)
    warp = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, scale)
    warp[:, 2] += centre - (x0 + width / 2, y0 + height / 2)
    turned = cv2.warpAffine(sprite, warp, (x1 - x0, y1 - y0))
    solid = (turned[:, :, 3] > 127).view(np.uint8)
    x, y, w, h = cv2.boundingRect(solid)
    area = cv2.countNonZero(solid)
    if min(w, h) < 2 or area < 0.4 * scale**2 * np.count_nonzero(sprite[:, :, 3] > 127):
        return None
    region, alpha = pixels[y0:y1, x0:x1], turned[:, :, 3] * np.float32(rng.uniform(0.85, 1) / 255)
    region[:] = cv2.blendLinear(cv2.cvtColor(turned, cv2.COLOR_RGBA2RGB), region, alpha, 1 - alpha)
    on_top[y0:y1, x0:x1][solid > 0] = number
    return [x0 + x, y0 + y, x0 + x + w, y0 + y + h], area


def _covered_share(boxes: np.ndarray, on_top: np.ndarray) -> np.ndarray:
    sums = cv2.integral((on_top > 0).view(np.uint8))
    cells = boxes.round().astype(int)
    x0, y0, x1, y1 = cells.T
    covered = sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0]
    return covered / np.maximum(box_areas(cells), 1)
