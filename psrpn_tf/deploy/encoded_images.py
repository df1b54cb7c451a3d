"""Decodes image files inside a graph as `read_image` does outside, EXIF orientation included.

TensorFlow's decoders ignore EXIF, and TF Serving runs nothing but stock ops.
"""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

from psrpn_tf.data.pixel_formats import BIT_DEPTHS, LIGHT_INK

_ORIENTATION_TAG = 0x0112
# Ends the search in a file made of countless empty chunks.
_MAX_CHUNKS = 20_000


def decode_upright(data: tf.Tensor) -> tf.Tensor:
    """uint8 RGB [H, W, 3] from the bytes of a JPEG, PNG, WebP or BMP file."""
    image = tf.cond(
        tf.io.is_jpeg(data),
        # TensorFlow's default is a faster, rougher transform than every other decoder's.
        lambda: tf.io.decode_jpeg(data, 3, dct_method="INTEGER_ACCURATE"),
        lambda: _as_rgb(_eight_bits(data)),
    )
    orientation = _orientation(_exif(data))

    def when(cases: tuple[int, ...], change: Callable[[tf.Tensor], tf.Tensor]) -> tf.Tensor:
        applies = tf.reduce_any(tf.equal(orientation, cases))
        return tf.cond(applies, lambda: change(image), lambda: image)

    image = when((5, 6, 7, 8), lambda x: tf.transpose(x, [1, 0, 2]))
    image = when((2, 3, 6, 7), lambda x: tf.reverse(x, [1]))
    image = when((3, 4, 7, 8), lambda x: tf.reverse(x, [0]))
    return tf.ensure_shape(image, [None, None, 3])


def _eight_bits(data: tf.Tensor) -> tf.Tensor:
    """Any alpha channel included."""

    def deep_png() -> tf.Tensor:
        values = tf.cast(tf.io.decode_png(data, dtype=tf.uint16), tf.int32)
        channels = tf.shape(values)[2]
        colours = channels - 1 + channels % 2
        too_few = tf.reduce_max(values[:, :, :colours]) >= [2**bits for bits in BIT_DEPTHS]
        bits = tf.gather(BIT_DEPTHS, tf.reduce_sum(tf.cast(too_few, tf.int32)))
        shifts = tf.where(tf.range(channels) < colours, bits - 8, 8)
        return tf.cast(tf.bitwise.right_shift(values, shifts), tf.uint8)

    is_deep = (_bytes(data, 1, 3) == b"PNG") & (_number(data, 24, 1) == 16)
    return tf.cond(is_deep, deep_png, lambda: tf.io.decode_image(data, expand_animations=False))


def _as_rgb(image: tf.Tensor) -> tf.Tensor:
    rgb = tf.gather(image, tf.where(tf.shape(image)[2] < 3, 0, [0, 1, 2]), axis=2)

    def flattened() -> tf.Tensor:
        colours, alpha = tf.cast(rgb, tf.float32), tf.cast(image[:, :, -1:], tf.float32) / 255
        is_light = tf.reduce_sum((colours - LIGHT_INK) * tf.sign(alpha)) > 0
        return tf.cast(
            tf.round(colours * alpha + tf.where(is_light, 0.0, 255.0) * (1 - alpha)), tf.uint8
        )

    return tf.cond(tf.shape(image)[2] % 2 == 0, flattened, lambda: rgb)


def _bytes(data: tf.Tensor, at: Any, count: int) -> tf.Tensor:
    """Empty past the end."""
    at = tf.minimum(tf.cast(at, tf.int64), tf.cast(tf.strings.length(data), tf.int64))
    return tf.strings.substr(data, at, tf.zeros_like(at) + count)


def _number(data: tf.Tensor, at: Any, size: int, little_endian: Any = False) -> tf.Tensor:
    raw = tf.io.decode_raw(_bytes(data, at, size), tf.uint8, fixed_length=size)
    places = tf.constant([256**n for n in range(size)], tf.int64)
    return tf.reduce_sum(tf.cast(raw, tf.int64) * tf.where(little_endian, places, places[::-1]), -1)


def _exif(data: tf.Tensor) -> tf.Tensor:
    """The EXIF block from its TIFF header on; something without that header if there is none."""

    def find(first: int, is_wanted: Callable, length: Callable, header: int) -> tf.Tensor:
        (at,) = tf.while_loop(
            lambda at: (at < tf.cast(tf.strings.length(data), tf.int64)) & ~is_wanted(at),
            lambda at: (at + length(at),),
            (tf.constant(first, tf.int64),),
            maximum_iterations=_MAX_CHUNKS,
        )
        return _bytes(data, at + header, 2**16)

    def in_jpeg() -> tf.Tensor:
        def exif_or_pixels(at: tf.Tensor) -> tf.Tensor:
            return (_bytes(data, at + 4, 6) == b"Exif\0\0") | (_number(data, at, 2) == 0xFFDA)

        return find(2, exif_or_pixels, lambda at: 2 + _number(data, at + 2, 2), 4)

    def in_png() -> tf.Tensor:
        return find(
            8,
            lambda at: _bytes(data, at + 4, 4) == b"eXIf",
            lambda at: 12 + _number(data, at, 4),
            8,
        )

    def in_webp() -> tf.Tensor:
        def length(at: tf.Tensor) -> tf.Tensor:
            return 8 + (_number(data, at + 4, 4, True) + 1) // 2 * 2

        return find(12, lambda at: _bytes(data, at, 4) == b"EXIF", length, 8)

    kinds = [
        (tf.io.is_jpeg(data), in_jpeg),
        (_bytes(data, 1, 3) == b"PNG", in_png),
        (_bytes(data, 8, 4) == b"WEBP", in_webp),
    ]
    block = tf.case(kinds, default=lambda: tf.constant(b""))
    return _bytes(block, tf.where(_bytes(block, 0, 4) == b"Exif", 6, 0), 2**16)


def _orientation(exif: tf.Tensor) -> tf.Tensor:
    """1 to 8, or 0 where none is stated."""
    little = _bytes(exif, 0, 2) == b"II"
    is_tiff = _number(exif, 2, 2, little) == 42
    directory = _number(exif, 4, 4, little)
    count = tf.where(is_tiff, tf.minimum(_number(exif, directory, 2, little), 512), 0)
    entries = directory + 2 + 12 * tf.range(tf.maximum(count, 1))
    copies = tf.fill(tf.shape(entries), exif)
    wanted = is_tiff & (_number(copies, entries, 2, little) == _ORIENTATION_TAG)
    return tf.reduce_max(tf.where(wanted, _number(copies, entries + 8, 2, little), 0))
