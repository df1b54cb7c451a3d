"""Fast R-CNN's loss on a sample of proposals. They come from the graph, so it samples there."""

from collections.abc import Callable

import numpy as np
import tensorflow as tf

from psrpn_tf.data.canvas import Canvas
from psrpn_tf.geometry.boxes import area_of, shared_area
from psrpn_tf.geometry.shapes import at_most, shape_of, take_rows
from psrpn_tf.modeling.box_head import BoxHead, encode
from psrpn_tf.training.losses import Batch, Losses, or_unit_box, smooth_l1

FOREGROUND_IOU = 0.5
_FOREGROUND_SHARE = 0.25
_INSIDE_IGNORED = 0.5
_DICE = 4096
_MOST_JITTER = 0.25  # of a side, for each edge
_MOST_JITTERED = 256  # an image; each is compared with every object


def roi_targets(
    canvas: Canvas, number_of: Callable[[str], int], rng: np.random.Generator
) -> dict[str, np.ndarray]:
    """The graph's random numbers come from here too, so that a resumed run draws the same."""
    counted = ~canvas.ignored
    return {
        "objects": canvas.boxes[counted].astype(np.float32),
        "labels": np.array([number_of(name) for name in canvas.names[counted]], np.int32),
        "ignored_boxes": canvas.boxes[canvas.ignored].astype(np.float32),
        "picture": np.r_[canvas.pictures.min(0)[:2], canvas.pictures.max(0)[2:]].astype(np.float32),
        "dice": rng.random(_DICE, np.float32),
    }


def jittered_boxes(canvas: Canvas, copies: int, rng: np.random.Generator) -> np.ndarray:
    """Boxes near each object, as often too small as too large. On one network's proposals alone,
    a box head learns to undo that network's bias, and so spoils boxes that were right."""
    boxes = canvas.boxes[~canvas.ignored].repeat(copies, 0)
    reach = np.tile(boxes[:, 2:] - boxes[:, :2], 2) * rng.uniform(0, _MOST_JITTER, (len(boxes), 1))
    moved = boxes + reach * rng.uniform(-1, 1, boxes.shape)
    return rng.permutation(moved.clip(0, len(canvas.pixels)))[:_MOST_JITTERED].astype(np.float32)


def sample_rois(
    proposals: tf.Tensor, targets: Batch, count: int
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """Up to `count` RoIs, their objects, and labels: 0 for background and -1 for padding.

    The objects themselves are proposals too. Up to a quarter of the sample is foreground.
    """
    objects = targets["objects"]
    rois = tf.concat([objects, proposals], 1)
    area, shared = area_of(rois), shared_area(rois[:, :, None], objects[:, None])
    iou = tf.math.divide_no_nan(shared, area[:, :, None] + area_of(objects)[:, None] - shared)
    foreground = tf.reduce_max(iou, 2) >= FOREGROUND_IOU
    inside = tf.reduce_max(shared_area(rois[:, :, None], targets["ignored_boxes"][:, None]), 2)
    background = ~foreground & (inside < _INSIDE_IGNORED * area)

    total = shape_of(rois)[1]
    dice = tf.gather(targets["dice"], tf.range(total) % _DICE, axis=1)
    quota = at_most(total, max(int(count * _FOREGROUND_SHARE), 1))
    least = tf.math.top_k(tf.where(foreground, dice, -1), quota).values[:, -1:]
    priority = tf.where(foreground & (dice >= least), 2.0, tf.where(background, dice, -1))
    priority, chosen = tf.math.top_k(priority, at_most(total, count))

    owners = take_rows(tf.argmax(iou, 2, tf.int32), chosen)
    labels = take_rows(targets["labels"], owners) + 1
    labels = tf.where(priority > 1, labels, tf.where(priority >= 0, 0, -1))
    return or_unit_box(take_rows(rois, chosen), labels >= 0), take_rows(objects, owners), labels


def roi_loss(
    stage: BoxHead, maps: list[tf.Tensor], proposals: tf.Tensor, targets: Batch, count: int
) -> Losses:
    """Cross-entropy, and smooth L1 on the foreground's own class. A sum over images."""
    rois, objects, labels = sample_rois(tf.stop_gradient(proposals), targets, count)
    logits, deltas = stage.classify(maps, rois, targets["picture"])
    wanted = tf.one_hot(labels, logits.shape[-1])  # all zero for padding
    entropy = -tf.reduce_sum(wanted * tf.nn.log_softmax(logits))
    errors = deltas - encode(or_unit_box(objects, labels > 0), rois)[:, :, None]
    box = tf.reduce_sum(smooth_l1(errors) * wanted[:, :, 1:])
    return {"roi_cls": entropy / count, "roi_box": box / count}
