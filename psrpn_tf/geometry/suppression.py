"""Two ways to rank overlapping boxes. Both take boxes [B, M, 4] and scores [B, M], best first,
and return new scores: zero for a box that is left out."""

import tensorflow as tf

from psrpn_tf.geometry.shapes import shape_of


def suppress(boxes: tf.Tensor, scores: tf.Tensor, iou: float, top: int) -> tf.Tensor:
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


def rescore(boxes: tf.Tensor, scores: tf.Tensor, power: float) -> tf.Tensor:
    """Multiplies each score by 1 - m**power, where m is the largest IoU with a better box."""
    x0, y0, x1, y1 = tf.unstack(boxes, axis=-1)
    area = (x1 - x0) * (y1 - y0) + 1e-6
    width = tf.minimum(x1[:, :, None], x1[:, None]) - tf.maximum(x0[:, :, None], x0[:, None])
    height = tf.minimum(y1[:, :, None], y1[:, None]) - tf.maximum(y0[:, :, None], y0[:, None])
    share = tf.nn.relu(width) * height / (area[:, :, None] + area[:, None])
    rank = tf.range(shape_of(scores)[1])
    share = tf.reduce_max(share * tf.cast(rank[:, None] > rank[None], tf.float32), 2)
    return scores * tf.nn.relu(1 - (share / (1 - share)) ** power)
