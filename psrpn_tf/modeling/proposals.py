"""The whole job around the network: uint8 pixels in, ranked boxes out.

`predict`, evaluation and every export trace this one function.
"""

from collections.abc import Callable

import tensorflow as tf

from psrpn_tf.config import ModelConfig
from psrpn_tf.geometry.shapes import at_most, shape_of, take_rows
from psrpn_tf.geometry.suppression import rescore, suppress
from psrpn_tf.modeling.layout import resize_factors
from psrpn_tf.modeling.readout import Readout

Network = Callable[[tf.Tensor], dict[str, list[tf.Tensor]]]


def propose(network: Network, config: ModelConfig, images: tf.Tensor) -> dict[str, tf.Tensor]:
    canvas, content = fit_to_canvas(config, images)
    boxes, scores = best_boxes(config, Readout(config, network(canvas)), content)
    height, width = tf.unstack(tf.cast(tf.shape(images)[1:3], tf.float32))
    return _padded(boxes * tf.stack([width, height, width, height]), scores, config.top)


def fit_to_canvas(config: ModelConfig, images: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The network's input, and the (height, width) that the picture takes at its top left."""
    images = tf.cast(images, tf.float32)
    if config.resize == "stretch":
        content = tf.constant([config.size, config.size])
        return tf.image.resize(images, content), content
    sides = tf.cast(tf.shape(images)[1:3], tf.float32)
    factor, _ = resize_factors(config, sides[0], sides[1], tf.minimum, tf.maximum)
    content = tf.maximum(tf.cast(sides * factor + 0.5, tf.int32), 1)
    stride = config.max_stride
    extra = tf.truncatediv(content + stride - 1, stride) * stride - content
    canvas = tf.pad(
        tf.image.resize(images, content), [[0, 0], [0, extra[0]], [0, extra[1]], [0, 0]]
    )
    return tf.reshape(canvas, [shape_of(images)[0], *tf.unstack(content + extra), 3]), content


def best_boxes(
    config: ModelConfig, readout: Readout, content: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Up to `top` boxes as fractions of the picture, and their scores: zero for no box."""
    logits = readout.logits()
    logits, anchors = tf.math.top_k(logits, at_most(shape_of(logits)[1], config.candidates))
    height, width = tf.unstack(tf.cast(content, tf.float32))
    raw = readout.boxes_at(anchors) / tf.stack([width, height, width, height])
    boxes = tf.clip_by_value(raw, 0.0, 1.0)

    low, high = tf.split(boxes, 2, -1)
    keep = tf.reduce_min(high - low, -1) > 1e-4
    if config.border == "discard":
        keep &= tf.reduce_max(tf.abs(raw - boxes), -1) <= 0
    keep = tf.cast(keep, tf.float32)
    # A dropped box shrinks to a point, where it cannot hold others down.
    boxes, scores = boxes * tf.expand_dims(keep, 2), tf.sigmoid(logits) * keep

    if config.ranking == "rescore":
        scores = rescore(
            boxes, scores, config.rescore_power, config.rescore_strength, config.rescored
        )
    else:
        scores = suppress(boxes, scores, config.suppress_iou, config.top)
    scores, order = tf.math.top_k(scores, at_most(shape_of(boxes)[1], config.top))
    return take_rows(boxes, order), scores


def _padded(boxes: tf.Tensor, scores: tf.Tensor, top: int) -> dict[str, tf.Tensor]:
    valid = scores > 0
    batch, found = shape_of(scores)
    missing = top - found
    boxes = tf.pad(boxes * tf.cast(valid, tf.float32)[:, :, None], [[0, 0], [0, missing], [0, 0]])
    return {
        "boxes": tf.reshape(boxes, [batch, top, 4]),
        "scores": tf.reshape(tf.pad(scores, [[0, 0], [0, missing]]), [batch, top]),
        "count": tf.reduce_sum(tf.cast(valid, tf.int32), 1),
    }
