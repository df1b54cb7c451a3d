"""Which anchors learn which objects. NumPy, in the input pipeline, and written so that memory
does not grow with anchors times objects."""

import itertools

import numpy as np

from psrpn_tf.data.canvas import Canvas
from psrpn_tf.geometry.anchors import Anchors
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh

POSITIVE_IOU = 0.7
NEGATIVE_IOU = 0.3
_INSIDE_CROWD = 0.5
# Even where labels are incomplete, an anchor this far onto an object is known to fit it badly.
_KNOWN_MISFIT_IOU = 0.1
_OBJECTS_AT_ONCE = 64


class AnchorMatcher:
    """By the `original` RPN's rules, an anchor that crosses its picture's border learns nothing,
    and an object's best anchor is positive however little it overlaps."""

    def __init__(self, anchors: Anchors, original: bool = False) -> None:
        self._anchors, self._xywh, self._original = anchors, to_xywh(anchors.boxes), original
        self._centres = np.ascontiguousarray((anchors.boxes[:, :2] + anchors.boxes[:, 2:]).T / 2)

    def sampled(
        self, canvas: Canvas, count: int, rng: np.random.Generator
    ) -> dict[str, np.ndarray]:
        """The paper's rule: "anchors" [M], and their "truths" [M, 4], which are -1 for negatives.

        Half are positive; where there are too few, negatives make up the count.
        """
        truths, barred = canvas.boxes[~canvas.ignored], self._barred(canvas)
        best_iou, owner = np.zeros(len(barred)), np.zeros(len(barred), int)
        own_best = {}
        for number, truth in enumerate(truths):
            iou = pairwise_iou(self._xywh, truth[None])[0] * ~barred
            owner[iou > best_iou] = number
            np.maximum(best_iou, iou, out=best_iou)
            if iou.max() > (0 if self._original else NEGATIVE_IOU):
                tied = np.flatnonzero(iou >= iou.max() - 1e-9)
                own_best[tied[self._off_centre(tied[None], truth[None]).argmin()]] = number
        positive = best_iou > POSITIVE_IOU
        positive[list(own_best)], owner[list(own_best)] = True, list(own_best.values())
        unknown = self._unlabelled(canvas) & (best_iou < _KNOWN_MISFIT_IOU)
        negative = (best_iou < NEGATIVE_IOU) & ~(
            barred | self._ignored(canvas) | unknown | positive
        )

        def some(mask: np.ndarray, most: int) -> np.ndarray:
            return rng.choice(np.flatnonzero(mask), min(most, mask.sum()), replace=False)

        positives = some(positive, count // 2)
        negatives = some(negative, count - len(positives))
        truths = np.concatenate([truths[owner[positives]], np.full((len(negatives), 4), -1)])
        anchors = np.concatenate([positives, negatives])
        return {"anchors": anchors.astype(np.int32), "truths": truths.astype(np.float32)}

    def dense(
        self, canvas: Canvas, shortlist: int, unlabelled_weight: float = 0
    ) -> dict[str, np.ndarray]:
        """Each of the "truths" [G, 4] with its "objectness" [G] and its best "anchors" [G, K], and
        the weight of each anchor as "background" [N].

        An anchor on several shortlists stays on the one where it ranks highest, so that an
        object inside or beside a similar one keeps anchors of its own; elsewhere it is -1.
        """
        truths, barred = canvas.boxes[~canvas.ignored], self._barred(canvas)
        background = np.where(self._unlabelled(canvas), np.float32(unlabelled_weight), 1)
        lists = np.full((len(truths), shortlist), -1)
        for rows in map(
            list, itertools.batched(range(len(truths)), _OBJECTS_AT_ONCE, strict=False)
        ):
            near, iou = self._anchors.near(truths[rows])
            iou *= ~barred[near]
            background[near[iou >= _KNOWN_MISFIT_IOU]] = 1
            best = self._best(near, iou, truths[rows], shortlist)
            lists[rows, : best.shape[1]] = best
        background[barred | self._ignored(canvas)] = 0

        anchors = np.full(lists.size, -1, np.int32)
        unique, first = np.unique(lists.T, return_index=True)
        anchors[first] = unique
        return {
            "anchors": anchors.reshape(lists.T.shape).T,
            "truths": truths.astype(np.float32),
            "objectness": canvas.objectness[~canvas.ignored].astype(np.float32),
            "background": background,
        }

    def _best(self, near: np.ndarray, iou: np.ndarray, truths: np.ndarray, most: int) -> np.ndarray:
        """Many anchors that contain an object tie in IoU; the most central come first."""
        demerit = 1e-12 * self._off_centre(near, truths) - iou.round(7)
        best = demerit.argpartition(min(most, iou.shape[1] - 1), 1)[:, :most]
        rows = np.arange(len(best))[:, None]
        best = best[rows, demerit[rows, best].argsort(1)]
        return np.where(iou[rows, best] > 0, near[rows, best], -1)

    def _off_centre(self, anchors: np.ndarray, truths: np.ndarray) -> np.ndarray:
        (x, y), (true_x, true_y) = self._centres, (truths[:, :2] + truths[:, 2:]).T[:, :, None] / 2
        return np.square(x[anchors] - true_x) + np.square(y[anchors] - true_y)

    def _barred(self, canvas: Canvas) -> np.ndarray:
        if not self._original:
            return np.zeros(len(self._xywh), bool)
        return pairwise_iou(self._xywh, canvas.pictures, crowd=True).max(0) < 1 - 1e-9

    def _ignored(self, canvas: Canvas) -> np.ndarray:
        """On a difficult object or in a crowd."""
        ignored = np.zeros(len(self._xywh), bool)
        pairs = zip(canvas.boxes[canvas.ignored], canvas.crowd[canvas.ignored], strict=True)
        for box, crowd in pairs:
            if crowd:
                ignored |= pairwise_iou(self._xywh, box[None], crowd)[0] >= _INSIDE_CROWD
            else:
                near, iou = self._anchors.near(box[None], reach=8)
                ignored[near[iou >= NEGATIVE_IOU]] = True
        return ignored

    def _unlabelled(self, canvas: Canvas) -> np.ndarray:
        """Centred on a photo whose labels leave objects out."""
        (x, y), unlabelled = self._centres, np.zeros(len(self._xywh), bool)
        for x0, y0, x1, y1 in canvas.pictures[~canvas.complete].tolist():
            unlabelled |= (x >= x0) & (x < x1) & (y >= y0) & (y < y1)
        return unlabelled
