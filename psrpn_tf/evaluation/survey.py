"""What `check` reports about a data set."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from psrpn_tf.config import ModelConfig
from psrpn_tf.data.images import read_image
from psrpn_tf.data.record import Dataset, Record
from psrpn_tf.evaluation.recall import IOU_THRESHOLDS, SIZES
from psrpn_tf.geometry.anchors import best_anchor_iou
from psrpn_tf.inference.drawing import draw_boxes, viewing_side
from psrpn_tf.modeling.layout import anchor_grids, resize_factors
from psrpn_tf.outputs import Kind, check_replaceable, write_picture

SAMPLES = 12


def survey(dataset: Dataset, model: ModelConfig) -> dict[str, Any]:
    records = dataset.records
    areas = np.concatenate([[], *(record.areas[~record.ignored] for record in records)])
    limits = [most for _, most in SIZES.values()]
    by_size = np.bincount(np.searchsorted(limits[:-1], areas), minlength=len(SIZES))
    return {
        "images": len(records),
        "boxes": len(areas),
        "ignored_boxes": dataset.box_count - len(areas),
        "images_without_boxes": sum(not len(record.boxes) for record in records),
        "sizes": dict(zip(SIZES, by_size.tolist(), strict=True)),
        "classes": dict(Counter(name for r in records for name in r.names).most_common()),
        "anchor_recall": _anchor_recall(records, model) if len(areas) else None,
        "images_left_out": dataset.left_out("image"),
        "boxes_left_out": dataset.rows_left_out,
        "problems": [problem.message for problem in dataset.problems],
    }


def describe(report: dict[str, Any]) -> str:
    def listed(counts: dict[str, int], most: int = 12) -> str:
        shown = ", ".join(
            f"{name!r} {count:,}".replace("'", "") for name, count in list(counts.items())[:most]
        )
        return shown + (f" and {len(counts) - most} more" if len(counts) > most else "")

    lines = [
        f"images    {report['images']:,} ({report['images_without_boxes']:,} without boxes)",
        f"boxes     {report['boxes']:,} (and {report['ignored_boxes']:,} difficult or crowd)",
        f"sizes     {listed(report['sizes'])}",
        f"classes   {listed(report['classes'])}",
    ]
    if recall := report["anchor_recall"]:
        lines.append(
            f"anchors   cover {recall['iou_0.5']:.1%} of the boxes at IoU 0.5 and "
            f"{recall['iou_0.7']:.1%} at 0.7; AR {recall['AR']:.3f} before any regression"
        )
    lines.append(f"problems  {len(report['problems']):,}")
    return "\n".join([*lines, *(f"  {message}" for message in report["problems"])])


def draw_samples(records: Sequence[Record], folder: Path) -> None:
    numbers = np.linspace(0, len(records) - 1, min(SAMPLES, len(records))).astype(int)
    samples = {folder / f"sample-{n}-{records[n].path.stem}.jpg": records[n] for n in numbers}
    check_replaceable(samples, Kind.DRAWING)
    for path, record in samples.items():
        pairs = zip(record.names, record.ignored, strict=True)
        captions = [f"{name[:40]} (ignored)" if ignored else name[:40] for name, ignored in pairs]
        boxes, longest = record.to_upright(record.boxes), viewing_side(record.upright_size)
        write_picture(path, draw_boxes(read_image(record.path), boxes, captions, longest=longest))


def _anchor_recall(records: Sequence[Record], model: ModelConfig) -> dict[str, float]:
    counts = [(~record.ignored).sum() for record in records]
    factors = np.array([resize_factors(model, r.height, r.width)[::-1] for r in records])
    content = np.array([(r.width, r.height) for r in records]) * factors
    canvases = np.ceil(content.round() / model.max_stride) * model.max_stride
    boxes = np.concatenate([record.boxes[~record.ignored] for record in records])
    boxes *= np.repeat(np.tile(factors, 2), counts, 0)
    best = best_anchor_iou(anchor_grids(model), boxes, np.repeat(canvases, counts, 0))
    recall = (best[:, None] >= IOU_THRESHOLDS).mean(0).tolist()
    return {"iou_0.5": recall[0], "iou_0.7": recall[4], "AR": float(np.mean(recall))}
