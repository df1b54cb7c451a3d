"""A detector's average precision, by the rules of VOC 2007 and of COCO."""

import contextlib
import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from psrpn_tf.data.class_names import ClassNumbers
from psrpn_tf.data.record import Record, counted_names
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh
from psrpn_tf.inference.detections import Detections

MEAN_APS = ("mAP_voc", "mAP_coco")
_VOC_IOU = 0.5


def measure_precision(records: Sequence[Record], found: Sequence[Detections]) -> dict[str, Any]:
    """Every class with a counted object is scored; one that the detector lacks gets 0."""
    names = sorted(counted_names(records))
    if not names:
        return {"mAP_voc": None, "mAP_coco": None, "classes": {}}
    numbers = ClassNumbers(names)
    truths = [np.array([numbers.get(name, -1) for name in r.names], int) for r in records]
    labels = [np.array([numbers[name] for name in f.class_names], int)[f.classes] for f in found]
    images = list(zip(records, truths, found, labels, strict=True))
    voc, coco = _voc_aps(images, len(names)), _coco_aps(images, len(names))
    return {
        "mAP_voc": float(np.mean(voc)),
        "mAP_coco": float(np.mean(coco)),
        "classes": {name: {"AP_voc": voc[n], "AP_coco": coco[n]} for n, name in enumerate(names)},
    }


type Image = tuple[Record, np.ndarray, Detections, np.ndarray]  # each with its class numbers


def _voc_aps(images: list[Image], classes: int) -> list[float]:
    """Eleven-point AP. A box on a difficult object is not counted; a repeat on another is wrong."""
    rows, objects = [], np.zeros(classes)
    for record, truths, found, labels in images:
        objects += np.bincount(truths[~record.ignored], minlength=classes)
        iou = pairwise_iou(to_xywh(found.boxes), record.boxes) * (truths[:, None] == labels)
        near = np.flatnonzero(iou.max(0, initial=0) >= _VOC_IOU)
        hit, counted = np.zeros(len(labels), bool), np.ones(len(labels), bool)
        if len(near):
            owners = iou[:, near].argmax(0)
            hit[near[np.unique(owners, return_index=True)[1]]] = True
            counted[near] = ~record.ignored[owners]
        rows.append(np.stack([labels, found.scores, hit], 1)[counted])
    table = np.concatenate(rows)
    table = table[np.argsort(-table[:, 1], kind="stable")]
    aps = []
    for number in range(classes):
        hits = table[table[:, 0] == number, 2].cumsum()
        precision = hits / np.arange(1, len(hits) + 1)
        reached = (10 * hits >= tenth * objects[number] for tenth in range(11))
        aps.append(float(np.mean([precision[each].max(initial=0) for each in reached])))
    return aps


def _coco_aps(images: list[Image], classes: int) -> list[float]:
    objects, detections = [], []
    for image, (record, truths, found, labels) in enumerate(images):
        # pycocotools ignores an object whose area is out of range, which suits a difficult one.
        areas = np.where(record.ignored, -1, record.areas)
        for label, box, area, crowd in zip(
            truths.tolist(), to_xywh(record.boxes).tolist(), areas, record.crowd, strict=True
        ):
            objects.append((image, label, box, {"area": area, "iscrowd": int(crowd)}))
        for label, box, score in zip(
            labels.tolist(), to_xywh(found.boxes).tolist(), found.scores.tolist(), strict=True
        ):
            detections.append((image, label, box, {"area": box[2] * box[3], "score": score}))

    def indexed(rows: list[tuple[int, int, list[float], dict[str, Any]]]) -> COCO:
        coco = COCO()
        coco.dataset = {
            "images": [{"id": n} for n in range(len(images))],
            "categories": [{"id": n} for n in range(classes)],
            "annotations": [
                {"id": n, "image_id": image, "category_id": label, "bbox": box, **rest}
                for n, (image, label, box, rest) in enumerate(rows, 1)
            ],
        }
        coco.createIndex()
        return coco

    with contextlib.redirect_stdout(io.StringIO()):
        scorer = COCOeval(indexed(objects), indexed(detections), "bbox")
        scorer.params.areaRng, scorer.params.maxDets = scorer.params.areaRng[:1], [100]
        scorer.evaluate()
        scorer.accumulate()
    return scorer.eval["precision"].mean((0, 1, 3, 4)).tolist()
