"""Image files to uint8 RGB pixels. Training, prediction and evaluation all decode here."""

import os
import warnings
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image

from psrpn_tf.errors import UserError, blaming

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff"}
MAX_PIXELS = 120_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF")
_ENDINGS = (b"\xff\xd9", b"IEND\xaeB`\x82")


class Header(NamedTuple):
    stored: tuple[int, int]  # width, height
    upright: tuple[int, int]


def is_image(path: Path) -> bool:
    # Hidden files include the "._photo.jpg" companions that macOS leaves in archives.
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".")


def check_pixels(width: int, height: int, source: object) -> None:
    if width * height > MAX_PIXELS:
        raise UserError(f"{source}: {width}×{height} is over the limit of {MAX_PIXELS:,} pixels")


def read_header(path: Path) -> Header:
    with blaming(path, ValueError, SyntaxError), warnings.catch_warnings(action="ignore"):
        try:
            with Image.open(path, formats=_FORMATS) as image:
                width, height = image.size
                check_pixels(width, height, path)
                # PNG's own getexif() would decode every pixel.
                turned = Image.Image.getexif(image).get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
                turned &= image.format != "TIFF"  # both libraries always turn a TIFF upright
        except Image.DecompressionBombError:
            raise UserError(f"{path}: over the limit of {MAX_PIXELS:,} pixels") from None
        except Image.UnidentifiedImageError:
            raise UserError(f"{path}: not a JPEG, PNG, WebP, BMP or TIFF image") from None
    return Header((width, height), (height, width) if turned else (width, height))


def read_image(path: Path, upright: bool = True) -> np.ndarray:
    """[H, W, 3], turned as its EXIF orientation says unless `upright` is false."""
    read_header(path)
    flags = cv2.IMREAD_COLOR_RGB | (0 if upright else cv2.IMREAD_IGNORE_ORIENTATION)
    with blaming(path, cv2.error):
        pixels = cv2.imdecode(np.fromfile(path, np.uint8), flags)
    if pixels is None:
        raise UserError(f"{path}: the image is truncated or damaged")
    return pixels


def check_whole(path: Path) -> None:
    """A file that ends in its format's end mark was not cut short, and needs no decoding."""
    with blaming(path), open(path, "rb") as file:
        file.seek(-8, os.SEEK_END)
        ending = file.read()
    if not ending.endswith(_ENDINGS):
        read_image(path)


def shrunk(pixels: np.ndarray, longest: int) -> np.ndarray:
    factor = longest / max(pixels.shape[:2])
    size = [max(round(side * factor), 1) for side in pixels.shape[1::-1]]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA) if factor < 1 else pixels
