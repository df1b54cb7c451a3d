"""The two losses of a proposal network.

Each is a sum over images, so shares of a batch add up to the whole.
"""

from collections.abc import Sequence

import tensorflow as tf

from psrpn_tf.geometry.boxes import iou_and_giou
from psrpn_tf.geometry.shapes import shape_of
from psrpn_tf.modeling.readout import Readout

# The dense loss is divided by a constant, not by each batch's own count of positives: every
# object then weighs the same, as it does in recall, and replicas need not agree on a count.
_TYPICAL_OBJECTS = 3
_BOX_WEIGHT = 2.0
_TYPICAL_IOU = 0.655  # of a positive's box, which keeps its weight under any focus
# How much the box matters beside the score when an object picks among its shortlist.
_IOU_POWER = 6.0

type Batch = dict[str, tf.Tensor]
type Losses = dict[str, tf.Tensor]


def sampled_loss(
    readout: Readout, targets: Batch, sampled_anchors: int, spreads: Sequence[float]
) -> Losses:
    """The paper's Eq. 1: cross-entropy on the sampled anchors, and smooth L1 on the positives,
    with each delta's error in units of its spread."""
    anchors, positive = targets["anchors"], targets["truths"][:, :, 2] > 0
    labels = tf.cast(positive, tf.float32)
    entropy = tf.nn.sigmoid_cross_entropy_with_logits(labels, readout.logits_at(anchors))

    wanted = readout.encode(or_unit_box(targets["truths"], positive), anchors)
    errors = (readout.deltas_at(tf.where(positive, anchors, -1)) - wanted) / spreads
    return {
        "rpn_cls": tf.reduce_sum(entropy * tf.cast(anchors >= 0, tf.float32)) / sampled_anchors,
        "rpn_box": tf.reduce_sum(smooth_l1(errors) * labels) / sampled_anchors,
    }


def dense_loss(readout: Readout, targets: Batch, positives: int, box_focus: float) -> Losses:
    """Quality focal loss on every anchor, towards the IoU of its box, and GIoU on the positives.

    An unsure label lowers both the score that is taught and the weight of its box. `box_focus`
    moves weight to the boxes that already fit, from those of objects too small or hidden to place.
    """
    batch, objects, shortlist = shape_of(targets["anchors"])
    anchors = tf.reshape(targets["anchors"], [batch, -1])
    listed = anchors >= 0
    truths = or_unit_box(tf.repeat(targets["truths"], shortlist, axis=1), listed)
    iou, giou = iou_and_giou(readout.boxes_at(anchors), truths)
    iou = tf.stop_gradient(iou)

    logits = readout.logits()
    places = tf.maximum(anchors, 0) + tf.range(batch)[:, None] * tf.shape(logits)[1]
    logits = tf.reshape(logits, [-1])
    positive = tf.cast(listed, tf.float32)
    if shortlist > positives:
        merit = tf.math.log_sigmoid(tf.gather(logits, places)) + _IOU_POWER * tf.math.log(
            iou + 1e-3
        )
        merit = tf.reshape(tf.where(listed, merit, -1e9), [batch, objects, shortlist])
        least = tf.math.top_k(merit, positives).values[:, :, -1:]
        positive *= tf.reshape(tf.cast(merit >= least, tf.float32), [batch, -1])

    def everywhere(values: tf.Tensor) -> tf.Tensor:
        return tf.math.unsorted_segment_sum(values, places, tf.size(logits))

    positive *= tf.repeat(targets["objectness"], shortlist, axis=1)
    quality = everywhere(iou * positive)
    weight = tf.where(everywhere(positive) > 0, 1.0, tf.reshape(targets["background"], [-1]))
    focal = tf.square(tf.sigmoid(logits) - quality) * (tf.nn.softplus(logits) - logits * quality)
    box_weight = positive * (1 - box_focus + box_focus * tf.square(iou / _TYPICAL_IOU))
    scale = 1 / (positives * _TYPICAL_OBJECTS)
    return {
        "rpn_cls": scale * tf.reduce_sum(focal * weight),
        "rpn_box": scale * _BOX_WEIGHT * tf.reduce_sum((1 - giou) * box_weight),
    }


def smooth_l1(errors: tf.Tensor) -> tf.Tensor:
    """Summed over a box's four deltas."""
    errors = tf.abs(errors)
    return tf.reduce_sum(tf.where(errors < 1, 0.5 * errors * errors, errors - 0.5), -1)


def or_unit_box(truths: tf.Tensor, real: tf.Tensor) -> tf.Tensor:
    """Padding gets a harmless box: a NaN would survive being multiplied by zero."""
    return tf.where(real[:, :, None], truths, [0.0, 0.0, 1.0, 1.0])
