"""Two ways to rank overlapping boxes. Both take boxes [B, M, 4] and scores [B, M], and return
new scores: zero for a box that is left out."""

import tensorflow as tf

from psrpn_tf.geometry.shapes import at_most, shape_of

_REPEAT_IOU = 0.95
_LEAST_AREA = 1e-7  # keeps 0/0 away, and is not zero in an fp16 export


def nms(boxes: tf.Tensor, scores: tf.Tensor, iou: float, top: int) -> tf.Tensor:
    """Greedy suppression: drops a box that overlaps a better kept one by more than `iou`."""

    def one_image(boxes: tf.Tensor, scores: tf.Tensor) -> tf.Tensor:
        kept, count = tf.raw_ops.NonMaxSuppressionV4(
            boxes=boxes,
            scores=scores,
            max_output_size=top,
            iou_threshold=iou,
            score_threshold=0.0,
            pad_to_max_output_size=True,
        )
        kept = kept[:count]
        return tf.scatter_nd(kept[:, None], tf.gather(scores, kept), tf.shape(scores))

    if boxes.shape[0] == 1:  # a loop of one turn would only hinder the converters
        return one_image(boxes[0], scores[0])[None]
    return tf.map_fn(lambda pair: one_image(*pair), (boxes, scores), fn_output_signature=tf.float32)


def rescore(
    boxes: tf.Tensor, scores: tf.Tensor, power: float, strength: float, compared: int
) -> tf.Tensor:
    """Multiplies each score by (1 - m**power)**strength; m is the largest IoU with a better box.

    Only the first `compared` boxes are compared, as the cost is their number squared. Where
    the most promising come first, the rest are nearly all repeats, and are scored as such.
    """
    count = shape_of(scores)[1]
    compared = at_most(count, compared)
    columns = tf.split(boxes[:, :compared], 4, -1)
    columns.append(tf.maximum((columns[2] - columns[0]) * (columns[3] - columns[1]), _LEAST_AREA))
    (x0, y0, x1, y1, area), others = columns, [tf.reshape(c, [-1, 1, compared]) for c in columns]
    width = tf.minimum(x1, others[2]) - tf.maximum(x0, others[0])
    height = tf.minimum(y1, others[3]) - tf.maximum(y0, others[1])
    first = scores[:, :compared]
    is_better = tf.cast(tf.expand_dims(first, 2) < tf.expand_dims(first, 1), tf.float32)
    # The shared part of the two areas' sum rises with IoU, and takes fewer passes to find.
    share = tf.reduce_max(tf.nn.relu(width) * height * is_better / (area + others[4]), 2)
    iou = tf.pad(share / (1 - share), [[0, 0], [0, count - compared]], constant_values=_REPEAT_IOU)
    return scores * tf.nn.relu(1 - iou**power) ** strength
