"""Precision and recall of one box for each object, by the least score."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from psrpn_tf.data.class_names import ClassNumbers
from psrpn_tf.data.record import Record
from psrpn_tf.evaluation.recall import IOU_THRESHOLDS, NEVER, match_ranks
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh
from psrpn_tf.inference.detections import Detections

THRESHOLDS = np.arange(20, 96) / 100
_HIT_IOU = IOU_THRESHOLDS[0]


def measure_thresholds(records: Sequence[Record], ranked: Iterable[Detections]) -> dict[str, Any]:
    """At IoU 0.5. A detector's box must have the object's class. A box on a difficult object or
    inside a crowd counts for nothing."""
    scores, hits, objects = [], [], sum(int((~record.ignored).sum()) for record in records)
    for record, found in zip(records, ranked, strict=True):
        # NMS keeps the same best boxes at any threshold, so one pass serves them all.
        found = found.distinct(THRESHOLDS[0])
        xywh = to_xywh(found.boxes)
        iou = pairwise_iou(xywh, record.boxes)
        iou[record.crowd] = pairwise_iou(xywh, record.boxes[record.crowd], crowd=True)
        if found.classes is not None:
            numbers = ClassNumbers(found.class_names)
            iou *= np.array([numbers[name] for name in record.names])[:, None] == found.classes
        ranks = match_ranks(iou[~record.ignored])[:, 0]
        hit = np.isin(np.arange(len(found)), ranks[ranks != NEVER])
        counted = hit | (iou[record.ignored].max(0, initial=0) < _HIT_IOU)
        scores.append(found.scores[counted])
        hits.append(hit[counted])
    kept = np.concatenate(scores) >= THRESHOLDS[:, None].astype(np.float32)
    shown, right = kept.sum(1), (kept & np.concatenate(hits)).sum(1)
    figures = {
        "min_score": THRESHOLDS,
        "precision": right / np.maximum(shown, 1),
        "recall": right / max(objects, 1),
        "F1": 2 * right / np.maximum(shown + objects, 1),
    }
    rows = [{name: float(v[n]) for name, v in figures.items()} for n in range(len(THRESHOLDS))]
    tied = np.flatnonzero(figures["F1"] == figures["F1"].max())
    return {"best_threshold": rows[tied[len(tied) // 2]], "by_threshold": rows}
