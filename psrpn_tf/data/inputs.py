"""What `model.predict` accepts, as a stream of single checked images."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from psrpn_tf.data.images import check_pixels, read_image
from psrpn_tf.errors import UserError

Images = np.ndarray | str | os.PathLike | Iterable[Any]


def each_image(images: Images) -> Iterator[np.ndarray]:
    empty = True
    for image in _flatten(images):
        empty = False
        yield image
    if empty:
        raise UserError("no images were given")


def _flatten(item: Any) -> Iterator[np.ndarray]:
    if isinstance(item, str | bytes | os.PathLike):
        yield read_image(Path(os.fsdecode(item)))
    elif isinstance(item, Image.Image):
        yield from _from_array(np.asarray(ImageOps.exif_transpose(item).convert("RGB")))
    elif hasattr(item, "as_numpy_iterator"):
        for element in item.as_numpy_iterator():
            # As in Keras, a Dataset may hold (images, labels).
            yield from _flatten(element[0] if isinstance(element, tuple) else element)
    elif hasattr(item, "__array__") and not isinstance(item, np.generic):
        yield from _from_array(np.asarray(item))
    elif isinstance(item, Iterable) and not isinstance(item, Mapping):
        for element in item:
            yield from _flatten(element)
    else:
        raise UserError(f"expected uint8 RGB arrays or paths, not {type(item).__name__}")


def _from_array(array: np.ndarray) -> Iterator[np.ndarray]:
    if array.dtype.kind in "OSU":
        yield from _flatten(array.tolist())
        return
    if array.dtype != np.uint8:
        raise UserError(
            f"images must be uint8 in 0..255, not {array.dtype}; "
            "for floats in 0..1, pass (images * 255).round().astype('uint8')"
        )
    if array.ndim not in (3, 4) or array.shape[-1] != 3 or 0 in array.shape[-3:]:
        hint = "; move the channels last" if array.shape[-3:-2] == (3,) else ""
        raise UserError(f"images must be RGB [H, W, 3] or [B, H, W, 3], not {array.shape}{hint}")
    check_pixels(array.shape[-2], array.shape[-3], "the image")
    yield from (np.ascontiguousarray(image) for image in array.reshape(-1, *array.shape[-3:]))
