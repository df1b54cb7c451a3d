"""Deep, floating-point and transparent pixels as the 8-bit RGB that a person would see."""

import io
import re
from typing import Any

import numpy as np
from PIL import Image

# Sensors write this many bits into 16-bit files, without saying so.
BIT_DEPTHS = (8, 10, 12, 14, 16)
# What shows through transparency is white, unless the picture itself is brighter than this.
LIGHT_INK = 200


def as_rgb(image: Image.Image) -> Image.Image:
    image.load()
    if image.mode.startswith(("I", "F")):
        image = Image.fromarray(_eight_bits(np.asarray(image)))
    if image.has_transparency_data:
        return _flattened(image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def has_deep_colour(image: Image.Image) -> bool:
    """Whether this is a file, not yet loaded, with 16 bits in each of several channels."""
    tiles = getattr(image, "tile", ())
    return any(re.search(r"(RGB[AXa]?|LA);16[BLN]", str(tile.args)) for tile in tiles[:1])


def read_deep_colour(image: Any) -> Image.Image:
    """Pillow would keep each value's top byte, which is nearly zero in 10- and 12-bit data."""
    import av

    image.fp.seek(0)
    with av.open(io.BytesIO(image.fp.read()), "r", f"{image.format.lower()}_pipe") as file:
        values: Any = next(file.decode(video=0)).to_ndarray(format="rgba64le")
    alpha = (values[:, :, 3] >> 8).astype(np.uint8)
    return _flattened(Image.fromarray(np.dstack([_eight_bits(values[:, :, :3]), alpha])))


def _eight_bits(values: np.ndarray) -> np.ndarray:
    """Floats in 0..1 and whole numbers of a usual depth keep their brightness. Any others, such as
    temperatures or heights, are stretched from their least to their greatest."""
    known = np.isfinite(values)
    low, high = (float(f(values[known])) if known.any() else 0 for f in (np.min, np.max))
    if values.dtype.kind != "f" and low >= 0 and high < 2**16:
        bits = next(bits for bits in BIT_DEPTHS if high < 2**bits)
        return (values >> (bits - 8)).astype(np.uint8)
    if low >= 0 and high <= 1:
        low, high = 0, 1
    scaled = (np.where(known, values, low) - np.float32(low)) * (255 / max(high - low, 1e-30))
    return scaled.round().astype(np.uint8)


def _flattened(rgba: Image.Image) -> Image.Image:
    alpha = rgba.getchannel("A")
    if alpha.getextrema()[0] == 255:
        return rgba.convert("RGB")
    counts = np.reshape(rgba.histogram(alpha), (4, 256))[:3].sum(0)
    is_light = counts @ np.arange(256) > LIGHT_INK * counts.sum()
    ground = Image.new("RGB", rgba.size, "black" if is_light else "white")
    ground.paste(rgba, mask=alpha)
    return ground
