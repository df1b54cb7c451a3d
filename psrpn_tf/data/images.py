"""The one decoder: files, bytes, PIL images and arrays all become upright uint8 RGB here."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageFile

from psrpn_tf.data.pixel_formats import as_rgb, has_deep_colour, read_deep_colour
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.files import check_size

pillow_heif.register_heif_opener()

IMAGE_SUFFIXES = {
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".bmp", ".tif", ".tiff"),
    *(".avif", ".heic", ".heif", ".hif", ".gif", ".jp2", ".ppm", ".pgm", ".pnm"),
}
MAX_PIXELS = 120_000_000
MAX_IMAGE_FILE = 2**30
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "AVIF", "HEIF", "GIF", "JPEG2000", "PPM")
_JPEG_END = b"\xff\xd9"
_ENDINGS = (_JPEG_END, b"IEND\xaeB`\x82")
_TURNS = dict(
    enumerate(
        (
            *(Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.ROTATE_180),
            *(Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.TRANSPOSE),
            *(Image.Transpose.ROTATE_270, Image.Transpose.TRANSVERSE, Image.Transpose.ROTATE_90),
        ),
        2,
    )
)

type Size = tuple[int, int]  # width, height
type ImageLike = str | os.PathLike | bytes | bytearray | memoryview | Image.Image | np.ndarray


class Header(NamedTuple):
    stored: Size
    orientation: int  # EXIF's, where 1 is upright

    @property
    def upright(self) -> Size:
        return self.stored[::-1] if self.orientation >= 5 else self.stored


class Photo:
    """One picture, held in its most compact form and decoded on demand."""

    def __init__(self, image: ImageLike) -> None:
        self.path = Path(image) if isinstance(image, str | os.PathLike) else None
        self._content: bytes | np.ndarray
        if self.path:
            check_size(self.path, MAX_IMAGE_FILE)
            with blaming(self.path):
                self._content = self.path.read_bytes()
        elif isinstance(image, bytes | bytearray | memoryview):
            self._content = bytes(image)
        elif isinstance(image, Image.Image):
            with _decoding("the PIL image"):
                check_pixels(*image.size, "the PIL image")
                self._content = np.asarray(_upright_rgb(image))
        else:
            # A copy, as the caller may fill the same buffer with the next frame.
            self._content = checked_array(image).copy()

        if isinstance(self._content, np.ndarray):
            self.header = Header((self._content.shape[1], self._content.shape[0]), 1)
        else:
            self.header = read_header(io.BytesIO(self._content), self._name)

    @property
    def size(self) -> Size:
        return self.header.upright

    @property
    def _name(self) -> Path | str:
        return self.path or "the encoded image"

    def pixels(self, reduction: int = 1, upright: bool = True) -> np.ndarray:
        """[H, W, 3]. `reduction`, a power of two, averages squares of that side into one pixel,
        which a JPEG does for a fraction of the cost of decoding it."""
        content = self._content
        if isinstance(content, np.ndarray):
            if reduction == 1:
                return content
            return np.asarray(Image.fromarray(content).reduce(reduction))
        with _decoding(self._name), _opened(io.BytesIO(_with_end_mark(content))) as image:
            # In one piece, or the decoder would wait for the interpreter's lock after every 64 kB.
            width, image.decodermaxblock = image.width, len(content) + len(_JPEG_END)
            image.draft(None, (max(width // reduction, 1), max(image.height // reduction, 1)))
            reduction = max(reduction // round(width / image.width), 1)
            rgb = _upright_rgb(image, upright)
            return np.asarray(rgb.reduce(reduction) if reduction > 1 else rgb)

    def plain_file(self) -> tuple[bytes, str] | None:
        """Its bytes and their suffix, if every program shows them as `pixels` does."""
        if isinstance(self._content, np.ndarray) or not self._content.endswith(_ENDINGS):
            return None
        with _opened(io.BytesIO(self._content)) as image:
            plain = image.mode in ("RGB", "L") and not image.has_transparency_data
            if plain and self.header.orientation == 1 and not has_deep_colour(image):
                return self._content, ".png" if image.format == "PNG" else ".jpg"
        return None


def is_image(path: Path) -> bool:
    # Hidden files include the "._photo.jpg" companions that macOS leaves in archives.
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".")


def check_pixels(width: int, height: int, source: object) -> None:
    if width * height > MAX_PIXELS:
        raise UserError(f"{source}: {width}×{height} is over the limit of {MAX_PIXELS:,} pixels")


def checked_array(image: object) -> np.ndarray:
    if not hasattr(image, "__array__"):
        raise UserError(
            f"expected a path, an RGB array, a PIL image or bytes, not {type(image).__name__}"
        )
    array = np.asarray(image)
    if array.dtype != np.uint8:
        raise UserError(
            f"images must be uint8 in 0..255, not {array.dtype}; "
            "for floats in 0..1, pass (images * 255).round().astype('uint8')"
        )
    if array.ndim != 3 or array.shape[2] != 3 or not array.size:
        hint = "; move the channels last" if array.shape[:1] == (3,) else ""
        raise UserError(f"an image must be RGB [H, W, 3], not {array.shape}{hint}")
    check_pixels(array.shape[1], array.shape[0], "the image")
    return array


def read_header(file: Path | io.BytesIO, name: Path | str | None = None) -> Header:
    with _decoding(name or str(file)), _opened(file) as image:
        check_pixels(*image.size, name or file)
        # Pillow turns a TIFF upright by itself.
        return Header(image.size, 1 if image.format == "TIFF" else _orientation(image))


def read_image(path: Path, upright: bool = True) -> np.ndarray:
    """[H, W, 3], turned as its EXIF orientation says unless `upright` is false."""
    return Photo(path).pixels(upright=upright)


def read_rgba(path: Path) -> np.ndarray:
    with _decoding(path), _opened(path) as image:
        check_pixels(*image.size, path)
        return np.asarray(image.convert("RGBA"))


def check_whole(path: Path) -> None:
    """A file that ends in its format's end mark was not cut short, and needs no decoding."""
    with blaming(path), open(path, "rb") as file:
        file.seek(-8, os.SEEK_END)
        ending = file.read()
    if not ending.endswith(_ENDINGS):
        Photo(path).pixels(reduction=8)


def shrunk(pixels: np.ndarray, longest: int) -> np.ndarray:
    image = Image.fromarray(pixels)
    image.thumbnail((longest, longest), Image.Resampling.BILINEAR)
    return np.asarray(image)


def _opened(file: Path | io.BytesIO) -> ImageFile.ImageFile:
    return Image.open(file, formats=_FORMATS)


@contextmanager
def _decoding(name: Path | str) -> Iterator[None]:
    with blaming(name):
        try:
            yield
        except Image.DecompressionBombError:
            raise UserError(f"{name}: over the limit of {MAX_PIXELS:,} pixels") from None
        except Image.UnidentifiedImageError:
            raise UserError(
                f"{name}: not a JPEG, PNG, WebP, AVIF, HEIC, TIFF or other readable image"
            ) from None
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
            if isinstance(error, UserError) or getattr(error, "errno", None):
                raise
            raise UserError(f"{name}: the image is truncated or damaged ({error})") from None


def _with_end_mark(content: bytes) -> bytes:
    """Some cameras leave a JPEG's end mark out. The decoder paints grey whatever is missing before
    one, so the mark is added only if other bytes before it would change no pixel."""
    is_open_jpeg = content.startswith(b"\xff\xd8") and not content.endswith(_JPEG_END)
    if not is_open_jpeg or content.rfind(_JPEG_END) > content.rfind(b"\xff\xda"):
        return content
    one, other = (_opened(io.BytesIO(content + more + _JPEG_END)) for more in (b"", b"\xaa" * 64))
    return content + _JPEG_END if one.tobytes() == other.tobytes() else content


def _orientation(image: Image.Image) -> int:
    # PNG's own getexif() would decode every pixel.
    orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
    return orientation if orientation in _TURNS else 1


def _upright_rgb(image: Image.Image, upright: bool = True) -> Image.Image:
    if has_deep_colour(image):
        orientation, rgb = _orientation(image), read_deep_colour(image)
    else:
        # Loading a TIFF turns it, and drops its orientation.
        before = None if image.format == "TIFF" else _orientation(image)
        rgb = as_rgb(image)
        orientation = before or _orientation(image)
    return rgb.transpose(_TURNS[orientation]) if upright and orientation > 1 else rgb
