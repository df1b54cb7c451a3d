"""A detector's whole job: uint8 pixels in, boxes with classes out."""

import tensorflow as tf

from psrpn_tf.config import ModelConfig
from psrpn_tf.geometry.nms import nms
from psrpn_tf.geometry.shapes import at_most, shape_of, take_rows
from psrpn_tf.modeling.box_head import BoxHead, decode
from psrpn_tf.modeling.proposal_graph import Network, as_outputs, best_boxes, corner, fit_to_canvas
from psrpn_tf.modeling.readout import Readout

# Below this a box adds nothing to average precision, and only takes time to suppress.
_LEAST_SCORE = 0.001


def detect(
    network: Network,
    stage: BoxHead,
    config: ModelConfig,
    images: tf.Tensor,
    proposals: tf.Tensor | None = None,
) -> dict[str, tf.Tensor]:
    """`proposals` [B, M, 4], in the images' pixels, take the place of the network's own."""
    canvas, content = fit_to_canvas(config, images)
    maps = network(canvas)
    if proposals is None:
        rois = own_rois(config, Readout(config, maps), content, config.rois)
    else:
        rois = tf.clip_by_value(proposals / corner(tf.shape(images)[1:3]), 0.0, 1.0)
    picture = None
    if config.resize != "stretch":
        picture = tf.tile([corner(content) * [0.0, 0, 1, 1]], [shape_of(images)[0], 1])
    logits, deltas = stage.classify(maps["roi"], rois * corner(content), picture)

    batch, count, classes, _ = shape_of(deltas)
    scores = tf.reshape(tf.nn.softmax(logits)[:, :, 1:], [batch, count * classes])
    scores, pairs = tf.math.top_k(scores, at_most(count * classes, config.candidates))
    owners = tf.truncatediv(pairs, classes)
    labels = pairs - owners * classes
    deltas = take_rows(tf.reshape(deltas, [batch, count * classes, 4]), pairs)
    boxes = tf.clip_by_value(decode(deltas, take_rows(rois, owners)), 0.0, 1.0)
    low, high = tf.split(boxes, 2, -1)
    scores *= tf.cast((scores > _LEAST_SCORE) & (tf.reduce_min(high - low, -1) > 1e-4), tf.float32)

    # Each class's boxes move to a square of their own, so one pass suppresses them all.
    apart = boxes + tf.expand_dims(tf.cast(labels, tf.float32), 2)
    scores = nms(apart, scores, config.class_suppress_iou, config.top)
    scores, order = tf.math.top_k(scores, at_most(shape_of(scores)[1], config.top))
    return as_outputs(images, config.top, take_rows(boxes, order), scores, take_rows(labels, order))


def own_rois(config: ModelConfig, readout: Readout, content: tf.Tensor, count: int) -> tf.Tensor:
    """The best proposals as fractions of the picture. Padding has no area, and finds nothing."""
    boxes, scores = best_boxes(config, readout, content, count)
    return boxes * tf.expand_dims(tf.cast(scores > 0, tf.float32), 2)
