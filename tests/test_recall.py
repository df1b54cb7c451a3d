import dataclasses
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from support import random_boxes, record

from psrpn_tf.data.datasets import read_dataset
from psrpn_tf.evaluation.recall import AUC_BUDGETS, measure_recall
from psrpn_tf.geometry.overlap import to_xywh


def pycocotools_metrics(labels, results):
    truth = COCO()
    truth.dataset = {"info": {}, **labels}
    truth.createIndex()
    scorer = COCOeval(truth, truth.loadRes([dict(entry) for entry in results]), "bbox")
    scorer.params.useCats, scorer.params.maxDets = 0, sorted(set(AUC_BUDGETS.tolist()))
    scorer.evaluate()
    scorer.accumulate()
    table = scorer.eval["recall"][:, 0].mean(0)  # [size, budget]
    at = dict(zip(scorer.params.maxDets, table[0], strict=True))
    sizes = zip(("small", "medium", "large"), table[1:, -1], strict=True)
    return {
        **{f"AR@{n}": at[n] for n in (10, 100, 1000)},
        **{f"AR_{size}": None if value < 0 else value for size, value in sizes},
        "AUC": np.mean([at[n] for n in AUC_BUDGETS]),
    }


def as_coco(records):
    objects = [
        {
            "image_id": r.image_id,
            "category_id": 1,
            "bbox": box,
            "area": area,
            "iscrowd": int(ignored),
        }
        for r in records
        for box, area, ignored in zip(to_xywh(r.boxes).tolist(), r.areas, r.ignored, strict=True)
    ]
    return {
        "images": [{"id": r.image_id} for r in records],
        "annotations": [{"id": n, **each} for n, each in enumerate(objects, 1)],
        "categories": [{"id": 1}],
    }


def near_misses(rng, each, count):
    centres = np.vstack([each.boxes, random_boxes(rng, 3, each.width)])
    boxes = centres[rng.integers(len(centres), size=count)]
    boxes += rng.normal(0, 0.12, boxes.shape) * np.tile(boxes[:, 2:] - boxes[:, :2], 2)
    return np.sort(boxes.reshape(-1, 2, 2), 1).reshape(-1, 4)


def as_results(image_id, boxes, scores):
    pairs = zip(to_xywh(boxes).tolist(), scores, strict=True)
    return [{"image_id": image_id, "category_id": 1, "bbox": box, "score": s} for box, s in pairs]


@given(st.integers(0, 10_000))
def test_equals_pycocotools_on_crowded_scenes_with_ties(seed):
    rng = np.random.default_rng(seed)

    def on_a_grid(count):
        return (random_boxes(rng, count, 10).round() + np.array([0, 0, 2, 2])) * 16

    records = [record(on_a_grid(8), [False, *(rng.random(7) < 0.2)], image_id=n) for n in range(3)]
    proposals = [on_a_grid(count) for count in (0, 5, 150)]
    results = [e for n, p in enumerate(proposals) for e in as_results(n, p, -np.arange(len(p)))]
    wanted = pycocotools_metrics(as_coco(records), results)
    assert measure_recall(records, proposals).metrics() == pytest.approx(wanted, abs=1e-9)


@pytest.mark.parametrize(
    "name", ["coco/annotations/instances_val2017.json", "voc2007/ImageSets/Main/val.txt"]
)
def test_the_command_equals_pycocotools_on_real_labels(real_data, name, psrpn, tmp_path):
    records, rng = read_dataset(real_data / name).records, np.random.default_rng(0)
    results = [
        entry
        for each in records[3:]  # the first three have no proposals
        for entry in as_results(
            int(each.image_id), near_misses(rng, each, 150), rng.random(150).round(2)
        )
    ]
    (tmp_path / "results.json").write_text(json.dumps(results))
    status, _, errors = psrpn(
        "evaluate",
        "--data",
        real_data / name,
        "--proposals",
        tmp_path / "results.json",
        "--output",
        tmp_path,
    )
    assert status == 0 and "3 images have no proposals" in errors
    if name.endswith(".json"):
        labels = json.loads((real_data / name).read_text())
    else:
        labels = as_coco([dataclasses.replace(r, image_id=int(r.image_id)) for r in records])
    wanted, got = (
        pycocotools_metrics(labels, results),
        json.loads((tmp_path / "metrics.json").read_text()),
    )
    assert {key: got[key] for key in wanted} == pytest.approx(wanted, abs=1e-6)
    assert (tmp_path / "recall.png").stat().st_size > 0
