"""Times scoring 1,000 proposals an image beside pycocotools, from data already in memory."""

import contextlib
import io
import sys
import time

import numpy as np
from measuring import print_table
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from psrpn_tf.data.datasets import usable_dataset
from psrpn_tf.data.record import Record
from psrpn_tf.evaluation.recall import measure_recall
from psrpn_tf.geometry.overlap import to_xywh


def near_the_objects(record: Record, rng: np.random.Generator) -> np.ndarray:
    boxes = record.boxes[rng.integers(len(record.boxes), size=1000)]
    boxes += rng.normal(0, 0.25, boxes.shape) * np.tile(boxes[:, 2:] - boxes[:, :2], 2)
    return np.sort(boxes.reshape(-1, 2, 2), 1).reshape(-1, 4)


def coco_scorer(records: list[Record], proposals: list[np.ndarray]) -> COCOeval:
    objects = (
        {"image_id": n, "category_id": 1, "bbox": box, "area": area, "iscrowd": int(ignored)}
        for n, r in enumerate(records)
        for box, area, ignored in zip(to_xywh(r.boxes).tolist(), r.areas, r.ignored, strict=True)
    )
    truth = COCO()
    truth.dataset = {
        "images": [{"id": n} for n in range(len(records))],
        "annotations": [{"id": n, **each} for n, each in enumerate(objects, 1)],
        "categories": [{"id": 1}],
    }
    truth.createIndex()
    results = [
        {"image_id": n, "category_id": 1, "bbox": box, "score": -rank}
        for n, boxes in enumerate(proposals)
        for rank, box in enumerate(to_xywh(boxes).tolist())
    ]
    scorer = COCOeval(truth, truth.loadRes(results), "bbox")
    scorer.params.useCats, scorer.params.maxDets = 0, [10, 100, 1000]
    return scorer


if __name__ == "__main__":
    records = [r for r in usable_dataset(sys.argv[1], None, "val").records if len(r.boxes)]
    rng = np.random.default_rng(0)
    proposals = [near_the_objects(record, rng) for record in records]
    start = time.perf_counter()
    ours = measure_recall(records, proposals).metrics()["AR@1000"]
    our_time = time.perf_counter() - start
    with contextlib.redirect_stdout(io.StringIO()):
        scorer = coco_scorer(records, proposals)
        start = time.perf_counter()
        scorer.evaluate()
        scorer.accumulate()
    their_time, theirs = time.perf_counter() - start, scorer.eval["recall"][:, 0, 0, 2].mean()
    rows = [("psrpn_tf", our_time, ours), ("pycocotools", their_time, theirs)]
    print_table(
        [f"{len(records):,} images", "s", "Ratio", "AR@1000"],
        ((name, f"{s:.1f}", f"{s / our_time:.0f}×", f"{recall:.8f}") for name, s, recall in rows),
    )
