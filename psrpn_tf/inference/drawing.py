"""Pictures of boxes that a person can read."""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from psrpn_tf.inference.fonts import font_for

# Small pictures are enlarged so that captions fit, and huge ones shrunk so that they open fast.
_VIEWING_SIDES = (480, 2560)
_COLOURS = [
    *("#ffd400", "#00e5ff", "#ff6ec7", "#76ff03", "#ff9100"),
    *("#b388ff", "#ffffff", "#1de9b6", "#ff8a80", "#82b1ff"),
]
_MOST_CAPTIONED_SHARE = 0.04  # of the picture
_CROWDED = 20  # boxes; beyond it lines and letters get finer

type Box = tuple[float, float, float, float]


def viewing_side(size: Sequence[int]) -> int:
    """The longest side of a drawing that is saved for a person to look at."""
    return int(np.clip(max(size), *_VIEWING_SIDES))


def draw_boxes(
    pixels: np.ndarray,
    boxes: np.ndarray,
    captions: Sequence[str],
    kinds: np.ndarray | None = None,
    colours: Sequence[str] = _COLOURS,
    longest: int | None = None,
) -> np.ndarray:
    """The first box ends on top. Boxes of one kind share a colour; by default none do."""
    picture = Image.fromarray(pixels)
    factor = (longest or max(picture.size)) / max(picture.size)
    size = max(round(picture.width * factor), 1), max(round(picture.height * factor), 1)
    picture = picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    # A panorama's captions go by its height, or they would fill it.
    unit = min(max(size), 2 * min(size)) / 640 * (0.7 if len(boxes) > _CROWDED else 1)
    pen, line = ImageDraw.Draw(picture), max(round(2.2 * unit), 1 if len(boxes) > _CROWDED else 2)
    inks = [colours[n % len(colours)] for n in (range(len(boxes)) if kinds is None else kinds)]
    items = list(zip((boxes * factor).tolist(), captions, inks, strict=True))
    for box, _, ink in reversed(items):
        pen.rectangle(box, outline="black", width=line + 1)
        pen.rectangle(box, outline=ink, width=line)

    tags: list[Box] = []
    room = _MOST_CAPTIONED_SHARE * size[0] * size[1]
    for box, caption, ink in (item for item in items if item[1]):
        path, caption = (None, caption) if _is_plain(caption) else font_for(caption)
        font = _font(path, max(round(14 * unit), 10))
        _, _, width, height = pen.textbbox((0, 0), caption, font)
        if tag := _free_place(box, width + 2 * line, height + line, size[0], tags):
            tags.append(tag)
            pen.rectangle(tag, ink)
            pen.text((tag[0] + line, tag[1]), caption, "black", font)
            if (room := room - width * height) < 0:
                break
    return np.array(picture)


def _is_plain(caption: str) -> bool:
    return caption.isascii() and caption.isprintable()


@functools.lru_cache(16)
def _font(path: Path | None, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)


def _free_place(box: Box, width: float, height: float, limit: int, taken: list[Box]) -> Box | None:
    """Above the box, or just inside it. A caption further off would seem to be another box's."""
    x = max(min(box[0], limit - width), 0)
    for y in (box[1] - height, box[1], box[1] + height):
        is_clear = (
            x >= r or left >= x + width or y >= b or t >= y + height for left, t, r, b in taken
        )
        if y >= 0 and y < box[3] - height / 2 * (y > box[1]) and all(is_clear):
            return x, y, x + width, y + height
    return None
