"""One photo, saved as cameras, scanners and editors save it."""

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
    Image.fromarray(pixels).save(path, file_format, exif=exif)
