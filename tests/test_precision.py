"""Average precision against plain references written from the two protocols."""

import dataclasses

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import iou, random_boxes, record

from psrpn_tf.evaluation.precision import measure_precision
from psrpn_tf.evaluation.thresholds import measure_thresholds
from psrpn_tf.inference.detections import Detections

NAMES = np.array(["cat", "dog", "sofa"], object)


def found_as(boxes, scores, names):
    known = sorted(set(names))
    return Detections(boxes, scores, np.array([known.index(n) for n in names], int), tuple(known))


def scene(rng):
    truths = random_boxes(rng, rng.integers(0, 5))
    names = NAMES[rng.integers(0, 3, len(truths))]
    difficult = rng.random(len(truths)) < 0.2
    near = np.repeat(truths, 3, 0) + rng.normal(0, 1.5, (3 * len(truths), 4))
    boxes = np.concatenate([near, random_boxes(rng, 2)])
    guesses = np.concatenate([np.repeat(names, 3), NAMES[:2]])
    guesses = np.where(rng.random(len(boxes)) < 0.8, guesses, "dog")
    order = rng.permutation(len(boxes))[: rng.integers(0, len(boxes) + 1)]
    labelled = dataclasses.replace(
        record(truths), names=tuple(names), ignored=difficult, crowd=np.zeros(len(truths), bool)
    )
    return labelled, found_as(boxes[order], np.sort(rng.random(len(order)))[::-1], guesses[order])


def reference_ap(scenes, name, threshold, points, pick):
    """`pick` chooses a detection's object among (IoU, difficult, taken, key) tuples."""
    objects = sum(
        n == name and not i for r, _ in scenes for n, i in zip(r.names, r.ignored, strict=True)
    )
    detections = [
        (score, image, box)
        for image, (_, found) in enumerate(scenes)
        for box, score, guess in zip(found.boxes, found.scores, found.names, strict=True)
        if guess == name
    ]
    taken, right, wrong, curve = set(), 0, 0, []
    for _, image, box in sorted(detections, key=lambda each: -each[0]):
        r = scenes[image][0]
        options = [
            (iou(box, r.boxes[n]), r.ignored[n], (image, n) in taken, (image, n))
            for n in range(len(r.boxes))
            if r.names[n] == name and iou(box, r.boxes[n]) >= threshold
        ]
        _, difficult, was_taken, key = pick(options) or (0, False, True, None)
        taken.add(key)
        if not difficult:
            right, wrong = right + (not was_taken), wrong + was_taken
            curve.append((right / objects, right / (right + wrong)))
    return np.mean([max((p for r, p in curve if r >= point), default=0) for point in points])


def by_voc(options):
    return max(options, default=None)


def by_coco(options):
    return max((o for o in options if not o[2]), key=lambda o: (not o[1], o[0]), default=None)


@given(st.integers(0, 10_000))
def test_both_rules_equal_their_references(seed):
    rng = np.random.default_rng(seed)
    scenes = [scene(rng) for _ in range(6)]
    got = measure_precision(*zip(*scenes, strict=True))
    for name, figures in got["classes"].items():
        voc = reference_ap(scenes, name, 0.5, [n / 10 for n in range(11)], by_voc)
        coco = [
            reference_ap(scenes, name, threshold, np.linspace(0, 1, 101), by_coco)
            for threshold in np.linspace(0.5, 0.95, 10)
        ]
        assert figures == pytest.approx({"AP_voc": voc, "AP_coco": np.mean(coco)})
    assert got["mAP_voc"] == pytest.approx(np.mean([f["AP_voc"] for f in got["classes"].values()]))


def test_vocs_names_find_cocos_and_a_class_that_the_detector_lacks_scores_zero():
    boxes = np.array([[0, 0, 9, 9], [20, 20, 40, 40]], float)
    labelled = dataclasses.replace(record(boxes), names=("couch", "zebra"))
    found = found_as(boxes, np.array([0.9, 0.8]), np.array(["sofa", "horse"], object))
    got = measure_precision([labelled], [found])
    assert [each["AP_voc"] for each in got["classes"].values()] == [1, 0]
    assert got["mAP_coco"] == pytest.approx(0.5)


def test_precision_and_recall_by_threshold():
    truths = record([[0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10]], [False, False, True])
    rows = [
        ([0, 0, 10, 10], 0.9),
        ([0, 0, 10, 11], 0.85),  # a repeat, which NMS drops
        ([40, 0, 50, 10], 0.8),  # on the difficult object
        ([60, 0, 70, 10], 0.6),
        ([20, 0, 30, 9], 0.5),
        ([80, 0, 90, 10], 0.3),
    ]
    report = measure_thresholds([truths], [Detections(*map(np.float32, zip(*rows, strict=True)))])
    table = {row["min_score"]: (row["precision"], row["recall"]) for row in report["by_threshold"]}
    assert [table[s] for s in (0.7, 0.55, 0.5, 0.2)] == [(1, 0.5), (0.5, 0.5), (2 / 3, 1), (0.5, 1)]
    assert report["best_threshold"] == {
        "min_score": 0.41,
        "precision": 2 / 3,
        "recall": 1,
        "F1": 0.8,
    }
