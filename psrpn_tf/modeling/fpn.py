"""The feature pyramid."""

from typing import Any

import keras
import tensorflow as tf

from psrpn_tf.geometry.shapes import shape_of
from psrpn_tf.modeling.conv import ConvNorm


@keras.saving.register_keras_serializable("psrpn_tf")
class FPN(keras.layers.Layer):
    """Maps [E2..E5] to the decoded maps of `levels`, finest first. Finer ones are never made."""

    def __init__(self, channels: list[int], width: int, levels: list[int], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.levels = levels
        downward = range(4, min(levels) - 1, -1)
        self.top = ConvNorm(channels[-1], width, 1)
        self.laterals = [ConvNorm(channels[level - 2], width, 1) for level in downward]
        self.smoothers = [ConvNorm(width, width, 3) for _ in downward]
        self.built = True

    def call(self, encoded: list[tf.Tensor], training: bool = False) -> list[tf.Tensor]:
        x = self.top(encoded[-1], training=training)
        decoded = {5: x}
        if 6 in self.levels:
            decoded[6] = tf.nn.max_pool2d(x, 1, 2, "VALID")
        for level, lateral, smooth in zip((4, 3, 2), self.laterals, self.smoothers, strict=False):
            skip = lateral(encoded[level - 2], training=training)
            upsampled = tf.cast(tf.image.resize(x, shape_of(skip)[1:3]), x.dtype)
            decoded[level] = x = smooth(upsampled + skip, training=training)
        return [decoded[level] for level in self.levels]
