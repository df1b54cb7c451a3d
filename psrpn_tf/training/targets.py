"""Which anchors learn which objects. NumPy, in the input pipeline, one object at a time, so that
memory does not grow with anchors times objects."""

from typing import NamedTuple

import numpy as np

from psrpn_tf.data.canvas import Canvas
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh

POSITIVE_IOU = 0.7
NEGATIVE_IOU = 0.3
_INSIDE_CROWD = 0.5
RAGGED = {"anchors", "truths"}


class _Overlaps(NamedTuple):
    best_iou: np.ndarray  # [N] with any object
    best_object: np.ndarray  # [N]
    shortlists: np.ndarray  # [G, K] each object's best anchors, best first
    shortlist_ious: np.ndarray  # [G, K]
    ignored: np.ndarray  # [N] on a difficult object, in a crowd or across the border
    truths: np.ndarray  # [G, 4]


class Targets:
    """By the `original` RPN's rules, an anchor that crosses its picture's border learns nothing,
    and an object's best anchor is positive however little it overlaps."""

    def __init__(self, anchor_boxes: np.ndarray, original: bool = False) -> None:
        self._anchors, self._original = to_xywh(anchor_boxes), original

    def sampled(
        self, canvas: Canvas, count: int, rng: np.random.Generator
    ) -> dict[str, np.ndarray]:
        """The paper's rule: "anchors" [M], and their "truths" [M, 4], which are -1 for negatives.

        Half are positive; where there are too few, negatives make up the count.
        """
        found = self._overlaps(canvas, 1)
        positive, owner = found.best_iou > POSITIVE_IOU, found.best_object
        floor = 0 if self._original else NEGATIVE_IOU
        reachable = np.flatnonzero(found.shortlist_ious[:, 0] > floor)
        best = found.shortlists[reachable, 0]
        positive[best], owner[best] = True, reachable
        negative = (found.best_iou < NEGATIVE_IOU) & ~found.ignored & ~positive

        def some(mask: np.ndarray, most: int) -> np.ndarray:
            return rng.choice(np.flatnonzero(mask), min(most, mask.sum()), replace=False)

        positives = some(positive, count // 2)
        negatives = some(negative, count - len(positives))
        truths = np.concatenate([found.truths[owner[positives]], np.full((len(negatives), 4), -1)])
        anchors = np.concatenate([positives, negatives])
        return {"anchors": anchors.astype(np.int32), "truths": truths.astype(np.float32)}

    def dense(self, canvas: Canvas, shortlist: int) -> dict[str, np.ndarray]:
        """Each of the "truths" [G, 4] with its best "anchors" [G, K], and "ignored" [N].

        An anchor on several shortlists stays on the one where it ranks highest, so that an
        object inside or beside a similar one keeps anchors of its own; elsewhere it is -1.
        """
        found = self._overlaps(canvas, shortlist)
        by_rank = np.where(found.shortlist_ious > 0, found.shortlists, -1).T
        anchors = np.full(by_rank.size, -1, np.int32)
        unique, first = np.unique(by_rank, return_index=True)
        anchors[first] = unique
        return {
            "anchors": anchors.reshape(by_rank.shape).T,
            "truths": found.truths.astype(np.float32),
            "ignored": found.ignored,
        }

    def _overlaps(self, canvas: Canvas, shortlist: int) -> _Overlaps:
        count = len(self._anchors)
        truths, shortlist = canvas.boxes[~canvas.ignored], min(shortlist, count)
        found = _Overlaps(
            *(np.zeros(count), np.zeros(count, int)),
            *(np.zeros((len(truths), shortlist), int), np.zeros((len(truths), shortlist))),
            *(np.zeros(count, bool), truths),
        )
        if self._original:
            inside = pairwise_iou(self._anchors, canvas.pictures, crowd=True).max(0)
            found.ignored[inside < 1 - 1e-9] = True
        for number, truth in enumerate(truths):
            iou = pairwise_iou(self._anchors, truth[None])[0]
            iou[found.ignored] = 0
            found.best_object[iou > found.best_iou] = number
            np.maximum(found.best_iou, iou, out=found.best_iou)
            found.shortlists[number] = best = self._best(iou, truth, shortlist)
            found.shortlist_ious[number] = iou[best]
        for box, crowd in zip(
            canvas.boxes[canvas.ignored], canvas.crowd[canvas.ignored], strict=True
        ):
            overlap = pairwise_iou(self._anchors, box[None], crowd)[0]
            found.ignored[overlap >= (_INSIDE_CROWD if crowd else NEGATIVE_IOU)] = True
        return found

    def _best(self, iou: np.ndarray, truth: np.ndarray, count: int) -> np.ndarray:
        """Many anchors that contain an object tie in IoU; the most central come first."""
        near = np.flatnonzero(iou >= np.partition(iou, -count)[-count] - 1e-9)
        centres = self._anchors[near, :2] + self._anchors[near, 2:] / 2
        distance = np.square(centres - (truth[:2] + truth[2:]) / 2).sum(1)
        return near[np.lexsort([distance, -iou[near].round(9)])[:count]]
