"""RoIAlign as two matrix products, which every converter takes and every device differentiates."""

import tensorflow as tf

from psrpn_tf.geometry.shapes import Size, shape_of

_SAMPLES_PER_BIN = 2


def roi_align(maps: tf.Tensor, boxes: tf.Tensor, bins: int) -> tf.Tensor:
    """maps [B, H, W, C] under boxes [B, M, 4], which are in cells and inside: [B, M, bins², C].

    Each bin is the mean of 2×2 bilinear samples, as in torchvision's with `aligned=True`.
    """
    batch, height, width, channels = shape_of(maps)
    count = shape_of(boxes)[1]
    x0, y0, x1, y1 = tf.split(tf.reshape(boxes, [-1, 4]), 4, 1)
    down = tf.reshape(_weights(y0, y1, bins, height), [batch, count * bins, height])
    rows = down @ tf.reshape(maps, [batch, height, width * channels])
    rows = tf.transpose(tf.reshape(rows, [batch * count, bins, width, channels]), [0, 2, 1, 3])
    pooled = _weights(x0, x1, bins, width) @ tf.reshape(rows, [-1, width, bins * channels])
    pooled = tf.transpose(tf.reshape(pooled, [-1, bins, bins, channels]), [0, 2, 1, 3])
    return tf.reshape(pooled, [batch, count, bins * bins, channels])


def _weights(low: tf.Tensor, high: tf.Tensor, bins: int, cells: Size) -> tf.Tensor:
    """[boxes, bins, cells]: each cell's share of each bin, along one side."""
    samples = bins * _SAMPLES_PER_BIN
    places = low + (high - low) * [(n + 0.5) / samples for n in range(samples)] - 0.5
    places = tf.minimum(tf.maximum(places, 0.0), tf.cast(cells - 1, tf.float32))
    shares = tf.nn.relu(
        1 - tf.abs(tf.expand_dims(places, 2) - tf.cast(tf.range(cells), tf.float32))
    )
    return tf.reduce_mean(tf.reshape(shares, [-1, bins, _SAMPLES_PER_BIN, cells]), 2)
