"""One photo, saved as cameras, scanners and editors save it."""

import cv2
import numpy as np
from PIL import ExifTags, Image

KINDS = [
    *("JPEG RGB", "JPEG L", "JPEG CMYK", "BMP RGB", "WEBP RGB", "WEBP RGBA"),
    *("PNG RGB", "PNG L", "PNG LA", "PNG P", "PNG RGBA", "PNG I;16"),
]


def save_as(kind, pixels, path):
    """Returns the RGB pixels that the file should give."""
    file_format, mode = kind.split()
    image = Image.fromarray(pixels).convert("L" if mode == "I;16" else mode)
    saved = Image.fromarray(np.asarray(image, np.uint16) * 257) if mode == "I;16" else image
    saved.save(path, file_format, quality=99, subsampling=0, lossless=True)
    return np.asarray(image.convert("RGB"))


def save_turned(pixels, path, file_format, orientation, endian="<"):
    exif = Image.Exif()
    exif.endian = endian
    exif[ExifTags.Base.Make], exif[ExifTags.Base.Orientation] = "A phone", orientation
    Image.fromarray(pixels).save(path, file_format, exif=exif.tobytes())


def _grey(pixels):
    return np.asarray(Image.fromarray(pixels).convert("L"))


def _deep_grey(file_format, scale, dtype):
    def save(pixels, path):
        Image.fromarray((_grey(pixels).astype(float) * scale).astype(dtype)).save(path, file_format)
        return np.dstack([_grey(pixels)] * 3)

    return save


def _deep_colour(suffix, scale):
    def save(pixels, path):
        path.write_bytes(cv2.imencode(suffix, pixels[:, :, ::-1].astype(np.uint16) * scale)[1])
        return pixels

    return save


def _ink(level):
    def save(pixels, path):
        alpha = _grey(pixels) if level else 255 - _grey(pixels)
        Image.fromarray(np.dstack([np.full_like(pixels, level), alpha])).save(path, "PNG")
        return np.dstack([_grey(pixels)] * 3)

    return save


# Each saves a photo and returns the pixels that a person would expect from the file.
HARD_KINDS = {
    "10-bit grey PNG": _deep_grey("PNG", 4, np.uint16),
    "12-bit grey TIFF": _deep_grey("TIFF", 16, np.uint16),
    "32-bit integer TIFF": _deep_grey("TIFF", 256, np.int32),
    "float TIFF": _deep_grey("TIFF", 1 / 255, np.float32),
    "12-bit colour PNG": _deep_colour(".png", 16),
    "16-bit colour PNG": _deep_colour(".png", 257),
    "10-bit colour TIFF": _deep_colour(".tif", 4),
    "black ink PNG": _ink(0),
    "white ink PNG": _ink(255),
}
