"""Pictures of boxes that a person can read."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from psrpn_tf.data.images import shrunk
from psrpn_tf.files import written_atomically
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh

_DISTINCT_IOU = 0.5
# Small pictures are enlarged so that captions fit, and huge ones shrunk so that they open fast.
_LONG_SIDES = (480, 2560)
_COLOURS = [
    *("#ffd400", "#00e5ff", "#ff6ec7", "#76ff03", "#ff9100"),
    *("#b388ff", "#ffffff", "#1de9b6", "#ff8a80", "#82b1ff"),
]


def distinct_best(boxes: np.ndarray, scores: np.ndarray, min_score: float) -> np.ndarray:
    """Indices of the confident boxes, one for each object. A ranked list holds many of each."""
    waiting, chosen = np.flatnonzero(scores >= min_score), []
    while len(waiting):
        best, waiting = waiting[0], waiting[1:]
        chosen.append(best)
        waiting = waiting[
            pairwise_iou(to_xywh(boxes[waiting]), boxes[best, None])[0] < _DISTINCT_IOU
        ]
    return np.array(chosen, int)


def draw_boxes(
    pixels: np.ndarray,
    boxes: np.ndarray,
    captions: Sequence[str],
    kinds: np.ndarray | None = None,
    colours: Sequence[str] = _COLOURS,
) -> np.ndarray:
    """The first box ends on top. Boxes of one kind share a colour; by default none do."""
    canvas, longest = shrunk(pixels, _LONG_SIDES[1]), max(pixels.shape[:2])
    if longest < _LONG_SIDES[0]:
        canvas = cv2.resize(pixels, None, fx=_LONG_SIDES[0] / longest, fy=_LONG_SIDES[0] / longest)
    picture = Image.fromarray(canvas)
    pen, unit = ImageDraw.Draw(picture), max(picture.size) / 640
    font, line = ImageFont.load_default(max(14 * unit, 11)), max(round(2.5 * unit), 2)
    inks = [colours[n % len(colours)] for n in (range(len(boxes)) if kinds is None else kinds)]
    items = list(zip((boxes * max(picture.size) / longest).tolist(), captions, inks, strict=True))
    for box, _, ink in reversed(items):
        pen.rectangle(box, outline="black", width=line + 1)
        pen.rectangle(box, outline=ink, width=line)
    tags: list[tuple[float, ...]] = []
    for (x0, y0, _, _), caption, ink in (item for item in items if item[1]):
        _, _, width, height = pen.textbbox((0, 0), caption, font)
        width, height = width + 2 * line, height + line
        x, y = max(min(x0, picture.width - width), 0), y0 - height if y0 >= height else y0
        # A caption moves down past those of better boxes.
        for left, top, right, bottom in sorted(tags, key=lambda tag: tag[1]):
            if left < x + width and x < right and top < y + height and y < bottom:
                y = bottom
        tags.append((x, y, x + width, y + height))
        pen.rectangle(tags[-1], ink)
        pen.text((x + line, y), caption, "black", font)
    return np.asarray(picture)


def save_picture(pixels: np.ndarray, path: Path) -> None:
    with written_atomically(path) as staged:
        Image.fromarray(pixels).save(staged, quality=90)
