"""Whether an export gives its source's boxes."""

from collections.abc import Sequence

import numpy as np

from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh
from psrpn_tf.modeling.engine import Engine

_COMPARED = 20
# The least mean IoU and the largest mean gap in score. Order is not compared: near ties may swap.
_TOLERANCES = {"fp32": (0.99, 1e-3), "fp16": (0.95, 1e-2), "int8": (0.8, 0.06)}


def disagreement(
    source: Engine, export: Engine, images: Sequence[np.ndarray], precision: str
) -> str | None:
    """Looks for each side's best boxes among all of the other's, and compares the scores."""
    wanted, got = source.predict(images), export.predict(images)
    if any(
        wanted[name].shape != got[name].shape or not np.isfinite(got[name]).all() for name in wanted
    ):
        return "its outputs have other shapes, or are not finite"
    overlaps = []
    for ours, theirs in ((wanted, got), (got, wanted)):
        for n, count in enumerate(ours["count"]):
            best = ours["boxes"][n, : min(count, _COMPARED)]
            others = to_xywh(theirs["boxes"][n, : theirs["count"][n]])
            iou = pairwise_iou(others, best)
            if source.classes:
                iou *= ours["classes"][n, : len(best), None] == theirs["classes"][n, : len(others)]
            overlaps += iou.max(1, initial=0).tolist()
    mean_iou = np.mean(overlaps or [1])
    gap = np.abs(wanted["scores"] - got["scores"])[:, :_COMPARED].mean()
    least_iou, largest_gap = _TOLERANCES[precision]
    if mean_iou < least_iou or gap > largest_gap:
        return f"its best boxes match at IoU {mean_iou:.3f} and its scores differ by {gap:.4f}"
    return None
