"""The whole job around the network: uint8 pixels in, ranked boxes out.

`predict`, evaluation and every export trace this one function.
"""

from collections.abc import Callable

import tensorflow as tf

from psrpn_tf.config import ModelConfig
from psrpn_tf.geometry.nms import nms, rescore
from psrpn_tf.geometry.shapes import at_most, shape_of, take_rows
from psrpn_tf.modeling.layout import resize_factors
from psrpn_tf.modeling.readout import Readout

type Network = Callable[[tf.Tensor], dict[str, list[tf.Tensor]]]


def propose(network: Network, config: ModelConfig, images: tf.Tensor) -> dict[str, tf.Tensor]:
    canvas, content = fit_to_canvas(config, images)
    readout = Readout(config, network(canvas))
    return as_outputs(images, config.top, *best_boxes(config, readout, content, config.top))


def corner(size: tf.Tensor) -> tf.Tensor:
    """What turns a box from fractions into the pixels of a (height, width)."""
    height, width = tf.unstack(tf.cast(size, tf.float32))
    return tf.stack([width, height, width, height])


def fit_to_canvas(config: ModelConfig, images: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The network's input, and the (height, width) that the picture takes at its top left."""
    if config.resize == "stretch":
        content = tf.constant([config.size, config.size])
        if images.shape[1:3] == [config.size] * 2:
            return tf.cast(images, tf.float32), content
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
    config: ModelConfig, readout: Readout, content: tf.Tensor, top: int
) -> tuple[tf.Tensor, tf.Tensor]:
    """Up to `top` boxes as fractions of the picture, and their scores: zero for no box."""
    logits, anchors = readout.best(config.candidates)
    raw = readout.boxes_at(anchors) / corner(content)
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
        scores = nms(boxes, scores, config.suppress_iou, top)
    scores, order = tf.math.top_k(scores, at_most(shape_of(boxes)[1], top))
    return take_rows(boxes, order), scores


def as_outputs(
    images: tf.Tensor,
    top: int,
    boxes: tf.Tensor,
    scores: tf.Tensor,
    classes: tf.Tensor | None = None,
) -> dict[str, tf.Tensor]:
    """From fractions to the images' pixels, with zeros after the valid rows up to `top`."""
    valid = scores > 0
    batch, found = shape_of(scores)

    def padded(rows: tf.Tensor, *rest: int) -> tf.Tensor:
        rows = tf.pad(rows, [[0, 0], [0, top - found], *([0, 0] for _ in rest)])
        return tf.reshape(rows, [batch, top, *rest])

    boxes *= corner(tf.shape(images)[1:3]) * tf.expand_dims(tf.cast(valid, tf.float32), 2)
    valid = tf.cast(valid, tf.int32)
    out = {"boxes": padded(boxes, 4), "scores": padded(scores), "count": tf.reduce_sum(valid, 1)}
    return out if classes is None else out | {"classes": padded(classes * valid)}
