"""Fast R-CNN's stage: class scores and a box for each class, from the features under a proposal."""

from typing import Any

import keras
import tensorflow as tf

from psrpn_tf.geometry.boxes import DELTA_SPREADS, area_of, decode_rcnn, encode_rcnn
from psrpn_tf.geometry.shapes import Size, shape_of
from psrpn_tf.modeling.conv import BiasedConv
from psrpn_tf.ops.roi_align import roi_align

# FPN's rule: a box of 224² to 448² pixels reads level 4, and each doubling the next.
_CELLS_AT_OWN_LEVEL = 14
_LAST_STRIDE = 32


@keras.saving.register_keras_serializable("psrpn_tf")
class BoxHead(keras.layers.Layer):
    """Calling it makes the maps of `levels`, `width` channels each, that `classify` then reads.

    With `context`, the channels of the encoder's last map, that map votes on the class too: its
    mean under the box and its mean over the picture, as ImageNet's classifier read it.
    """

    def __init__(
        self,
        channels: int,
        levels: list[int],
        width: int,
        bins: int,
        hidden: int,
        classes: int,
        context: int = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.levels, self.bins = levels, bins
        self.narrow = None if width == channels else BiasedConv(channels, width, 1)
        self.hidden = [BiasedConv(inputs, hidden, 1) for inputs in (bins * bins * width, hidden)]
        self.votes = (
            BiasedConv(context, 2 * (classes + 1), 1, relu=False, gain=0.01) if context else None
        )
        self.cls = BiasedConv(hidden, classes + 1, 1, relu=False, gain=0.1)
        self.reg = BiasedConv(hidden, 4 * classes, 1, relu=False, gain=0.01)
        self.built = True

    def call(self, features: list[tf.Tensor], last: tf.Tensor | None = None) -> list[tf.Tensor]:
        maps = [self.narrow(x) if self.narrow else x for x in features]
        return [*maps, self.votes(last)] if self.votes else maps

    def expect_scale_of(self, maps: tf.Tensor) -> None:
        """Makes the first hidden layer divide by the size of these maps' values, for good. On much
        larger inputs, each step of training would throw the scores and boxes about."""
        (variance,) = self.hidden[0].norm.variances
        mean_square = tf.reduce_mean(tf.square(tf.cast(maps, tf.float32)))
        variance.assign(tf.fill(variance.shape, tf.maximum(mean_square, 1.0)))

    def classify(
        self, maps: list[tf.Tensor], rois: tf.Tensor, picture: tf.Tensor | None = None
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """For rois [B, M, 4] in the pixels of the network's input: logits [B, M, 1 + classes],
        background first, and deltas [B, M, classes, 4]. Both are float32.

        `picture` [B, 4] is the part of the input that is not padding, if any is.
        """
        batch, count, _ = shape_of(rois)
        features = self._features(maps, rois)
        x = tf.reshape(features, [batch, count, 1, self.bins**2 * maps[0].shape[-1]])
        for layer in self.hidden:
            x = layer(x)
        logits = tf.reshape(tf.cast(self.cls(x), tf.float32), [batch, count, self.cls.outputs])
        if self.votes:
            local, overall = tf.split(tf.cast(maps[-1], tf.float32), 2, -1)
            logits += tf.reduce_mean(roi_align(local, rois / _LAST_STRIDE, self.bins), 2)
            logits += tf.expand_dims(_mean_inside(overall, picture), 1)
        deltas = tf.cast(self.reg(x), tf.float32)
        return logits, tf.reshape(deltas, [batch, count, self.reg.outputs // 4, 4])

    def _features(self, maps: list[tf.Tensor], rois: tf.Tensor) -> tf.Tensor:
        # By side, not by area, whose limits would overflow in an fp16 export.
        side, parts = tf.reshape(tf.sqrt(area_of(rois)), [*shape_of(rois)[:2], 1, 1]), []
        for level, x in zip(self.levels, maps, strict=False):
            part = roi_align(tf.cast(x, tf.float32), rois / 2**level, self.bins)
            if level > self.levels[0]:
                part *= tf.cast(side >= _CELLS_AT_OWN_LEVEL * 2**level, tf.float32)
            if above := [other for other in self.levels if other > level]:
                part *= tf.cast(side < _CELLS_AT_OWN_LEVEL * 2 ** above[0], tf.float32)
            parts.append(part)
        return tf.add_n(parts)


def _mean_inside(maps: tf.Tensor, picture: tf.Tensor | None) -> tf.Tensor:
    """Each cell of the last map counts by the share of it that the picture covers."""
    if picture is None:
        return tf.reduce_mean(maps, [1, 2])
    batch, height, width, _ = shape_of(maps)
    x0, y0, x1, y1 = tf.split(picture / _LAST_STRIDE, 4, 1)

    def shares(low: tf.Tensor, high: tf.Tensor, count: Size) -> tf.Tensor:
        starts = tf.cast(tf.range(count), tf.float32)
        return tf.nn.relu(tf.minimum(high, starts + 1) - tf.maximum(low, starts)) / (high - low)

    down = tf.reshape(shares(y0, y1, height), [batch, height, 1, 1])
    return tf.reduce_sum(
        maps * down * tf.reshape(shares(x0, x1, width), [batch, 1, width, 1]), [1, 2]
    )


def decode(deltas: tf.Tensor, rois: tf.Tensor) -> tf.Tensor:
    return decode_rcnn(deltas * DELTA_SPREADS["rcnn"], rois)


def encode(boxes: tf.Tensor, rois: tf.Tensor) -> tf.Tensor:
    return encode_rcnn(boxes, rois) / DELTA_SPREADS["rcnn"]
