"""Box arithmetic in the graph. A box is float x0, y0, x1, y1 on pixel edges, on the last axis."""

import math

import tensorflow as tf

# Keeps exp() finite in an untrained network; Fast R-CNN's bound.
_MAX_LOG_GROWTH = math.log(1000 / 16)
# Only the bins along an edge can see it, and pooling divides their vote by about four.
_CELLS_PER_DELTA = 4.0
# About the standard deviation of each delta, in each coding. Those of "rcnn" are Fast R-CNN's.
DELTA_SPREADS = {"rcnn": (0.1, 0.1, 0.2, 0.2), "edges": (0.2, 0.2, 0.2, 0.2)}


def decode_rcnn(deltas: tf.Tensor, anchors: tf.Tensor) -> tf.Tensor:
    """Fast R-CNN's coding: the shift of the centre and the log growth, in anchor sizes."""
    centre, size = _centre_and_size(anchors)
    shift, growth = tf.split(deltas, 2, -1)
    centre += shift * size
    half = size * tf.exp(tf.minimum(growth, _MAX_LOG_GROWTH)) / 2
    return tf.concat([centre - half, centre + half], -1)


def encode_rcnn(boxes: tf.Tensor, anchors: tf.Tensor) -> tf.Tensor:
    centre, size = _centre_and_size(anchors)
    box_centre, box_size = _centre_and_size(boxes)
    return tf.concat([(box_centre - centre) / size, tf.math.log(box_size / size)], -1)


def decode_edges(deltas: tf.Tensor, anchors: tf.Tensor, strides: tf.Tensor) -> tf.Tensor:
    """The shift of each edge in cells.

    All windows read the same maps, so a cell cannot know the size of the window that asks. A
    distance in cells is right for all of them; a fraction of the anchor's size is not.
    """
    return anchors + deltas * strides * _CELLS_PER_DELTA


def encode_edges(boxes: tf.Tensor, anchors: tf.Tensor, strides: tf.Tensor) -> tf.Tensor:
    return (boxes - anchors) / (strides * _CELLS_PER_DELTA)


def iou_and_giou(boxes: tf.Tensor, truths: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Of each box with its own truth, which must have an area."""
    (low, high), (true_low, true_high) = tf.split(boxes, 2, -1), tf.split(truths, 2, -1)
    shared = shared_area(boxes, truths)
    union = _area(low, high) + _area(true_low, true_high) - shared
    hull = _area(tf.minimum(low, true_low), tf.maximum(high, true_high))
    return shared / union, shared / union - (hull - union) / hull


def area_of(boxes: tf.Tensor) -> tf.Tensor:
    return _area(*tf.split(boxes, 2, -1))


def shared_area(boxes: tf.Tensor, others: tf.Tensor) -> tf.Tensor:
    (low, high), (other_low, other_high) = tf.split(boxes, 2, -1), tf.split(others, 2, -1)
    return _area(tf.maximum(low, other_low), tf.minimum(high, other_high))


def _area(low: tf.Tensor, high: tf.Tensor) -> tf.Tensor:
    sides = tf.nn.relu(high - low)
    return sides[..., 0] * sides[..., 1]


def _centre_and_size(boxes: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    low, high = tf.split(boxes, 2, -1)
    return (low + high) / 2, high - low
