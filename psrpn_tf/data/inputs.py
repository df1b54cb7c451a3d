"""What `model.predict` accepts, as a stream of single checked images."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from PIL import Image

from psrpn_tf.data.images import ImageLike, Photo
from psrpn_tf.errors import UserError

type Images = ImageLike | Iterable[Any]


def each_image(images: Images) -> Iterator[np.ndarray]:
    empty = True
    for image in flattened(images):
        empty = False
        yield Photo(image).pixels()
    if empty:
        raise UserError("no images were given")


def flattened(item: Any) -> Iterator[Any]:
    """The single images in any nesting of batches, lists and Datasets."""
    if isinstance(item, str | bytes | bytearray | memoryview | Image.Image | Mapping):
        yield item
    elif hasattr(item, "as_numpy_iterator"):
        for element in item.as_numpy_iterator():
            # As in Keras, a Dataset may hold (images, labels).
            yield from _from_tensor(element[0] if isinstance(element, tuple) else element)
    elif hasattr(item, "__array__"):
        yield from _from_tensor(item)
    elif isinstance(item, Iterable):
        for element in item:
            yield from flattened(element)
    else:
        yield item


def _from_tensor(tensor: Any) -> Iterator[Any]:
    array = np.asarray(tensor, object if isinstance(tensor, bytes) else None)
    if array.dtype.kind not in "OSU":
        yield from array if array.ndim == 4 else [array]
        return
    for each in flattened(array.tolist()):
        # TensorFlow holds paths as bytes. No path has a zero byte, and every image file has.
        is_path = isinstance(each, bytes) and b"\0" not in each
        yield each.decode(errors="surrogateescape") if is_path else each
