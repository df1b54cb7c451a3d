"""All writing: nothing is replaced but an earlier output of the same kind, and never in part.

An output is known by its content, not its name, so that it stays known when it is moved.
"""

import io
import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from psrpn_tf.errors import UserError, blaming

if TYPE_CHECKING:
    import numpy as np

STAGING_PREFIX = ".partial-"
# In a folder of pre-labels. It keeps them out of a data set or a folder of photos that holds them.
PRELABELS_MARK = ".model-labelled"
_PEEK = 1024


class Kind(Enum):
    """What an output is called, and a pattern for its first or its last bytes."""

    DRAWING = "a drawing", rb"psrpn_tf drawing"
    CROP = "a crop", rb"psrpn_tf crop"
    PLOT = "a plot", rb"psrpn_tf plot"
    RESULTS = "a results file", rb'\A\[\n(\{"image_id": .*?, "file_name": |\]\n\Z)'
    PRELABELS = "pre-labels", rb'\A\{"info": \{"description": "Model-labelled by psrpn_tf'
    DETECTRON2 = "Detectron2 proposals", rb"\A\x80\x04\x95.{8}\}\(\x8c\x03ids\x8c\x08builtins"
    MMDETECTION = "MMDetection proposals", rb"\A\x80\x04\x95.{8}\x8c\x08builtins\x8c\x04dict\x93\)R"
    METRICS = "a report", rb'\A\{\s+("[^\n]*": \{\s+)?"images": \d+,\s+"objects": \d+,'
    TABLE = "a study's table", rb"\A[^\n]*AR@10[ ,|]+AR@100[ ,|]+AR@1000[ ,|]+AR_small"
    RUN_CONFIG = (
        "a run's config",
        rb"\Amodel:\r?\n  backbone: \w+\r?\n.*\n  context_width: \d+\r?\n  position_sensitive: ",
    )
    TFLITE = "a tflite export", rb"classes\.json.*PK\x05\x06"
    ONNX = "an onnx export", rb"\A.{0,8}tf2onnx.*\x0a\x07classes\x12"
    OPENVINO = "an openvino export", rb'<net .*<classes value="'

    def __init__(self, title: str, pattern: bytes) -> None:
        self.title, self.pattern = title, re.compile(pattern, re.DOTALL)

    @property
    def mark(self) -> str:
        """For formats that have a comment: the text to put there."""
        return self.pattern.pattern.decode()


def is_output(path: Path, *kinds: Kind) -> bool:
    if not path.is_file():
        return False
    with blaming(path), open(path, "rb") as file:
        ends = file.read(_PEEK)
        # An export ends in its class names, of which there may be thousands.
        exports = {Kind.ONNX, Kind.OPENVINO} & set(kinds)
        file.seek(max(path.stat().st_size - (2**18 if exports else _PEEK), len(ends)))
        ends += file.read()
    return any(kind.pattern.search(ends) for kind in kinds)


def check_replaceable(paths: Iterable[Path], kind: Kind | None) -> None:
    """Call it before the work starts. With no `kind`, nothing may be replaced."""
    for path in paths:
        with blaming(path):
            _nearest_folder(path)
            is_free = not path.exists() or (path.is_file() and not path.stat().st_size)
        if not (is_free or (kind and is_output(path, kind))):
            what = f"is not {kind.title} by psrpn_tf" if kind else "may hold someone's labels"
            raise UserError(
                f"{path}: exists and {what}, so it would be overwritten; "
                "choose another place, or delete it first"
            )


def check_empty_folder(path: Path) -> None:
    with blaming(path):
        _nearest_folder(path)
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise UserError(
                f"{path}: is not empty, and may hold someone's labels; name a new folder"
            )


@contextmanager
def written_atomically(path: Path) -> Iterator[Path]:
    """Yields a place to write a file or a new folder, which becomes `path` if nothing fails.

    Anything written beside it, such as a file of weights, moves in just before it.
    """
    with blaming(path):
        target = path.resolve()
        if target.exists() and not (target.is_file() or target.is_dir()):
            raise UserError(f"{path}: is a device, not a file to replace")
        # Staged in the nearest folder that exists, so that a failure leaves no new folders.
        with tempfile.TemporaryDirectory(
            prefix=STAGING_PREFIX, dir=_nearest_folder(target)
        ) as name:
            staging = Path(name)
            yield staging / target.name
            for written in filter(Path.is_file, staging.rglob("*")):
                with open(written, "r+b") as file:
                    os.fsync(file)
            target.parent.mkdir(parents=True, exist_ok=True)
            for written in sorted(staging.iterdir(), key=lambda new: new.name == target.name):
                written.replace(target.with_name(written.name))


def write_bytes(path: Path, content: bytes) -> None:
    with written_atomically(path) as staged:
        staged.write_bytes(content)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="surrogateescape"))


def encoded_picture(pixels: np.ndarray, suffix: str, comment: str = "") -> bytes:
    """In memory, as Pillow does not notice when a disk takes only part of a file."""
    from PIL import Image, PngImagePlugin

    image, file = Image.fromarray(pixels), io.BytesIO()
    if suffix.lower() == ".png":
        (info := PngImagePlugin.PngInfo()).add_text("Comment", comment)
        image.save(file, "PNG", pnginfo=info, compress_level=3)
    else:
        image.save(file, "JPEG", quality=93, comment=comment)
    return file.getvalue()


def write_picture(path: Path, pixels: np.ndarray, kind: Kind = Kind.DRAWING) -> None:
    check_replaceable([path], kind)
    write_bytes(path, encoded_picture(pixels, path.suffix, kind.mark))


def _nearest_folder(path: Path) -> Path:
    near = next(folder for folder in path.absolute().parents if folder.exists())
    if not near.is_dir():
        raise UserError(f"{path}: cannot be written, as {near} is not a folder")
    if not os.access(near, os.W_OK):
        raise UserError(f"{path}: cannot be written, as {near} is read-only")
    return near
