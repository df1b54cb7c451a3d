"""All the figures of one method on one data set, as plain data for JSON, tables and plots."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from psrpn_tf.data.class_names import VOC_CLASSES, common_name
from psrpn_tf.data.record import Record
from psrpn_tf.evaluation.precision import measure_precision
from psrpn_tf.evaluation.predictions import predictions
from psrpn_tf.evaluation.recall import AUC_BUDGETS, BUDGETS, Recall, average_recall, measure_recall
from psrpn_tf.evaluation.thresholds import measure_thresholds
from psrpn_tf.inference.detections import Detections
from psrpn_tf.inference.predictor import Predictor

type Report = dict[str, Any]
GROUPS = ("voc_classes", "other_classes")


def report_on_model(
    predictor: Predictor, records: Sequence[Record], given: Sequence[Detections] | None = None
) -> Report:
    found = list(predictions(predictor, records, given))
    report = report_on_boxes(records, (each.boxes for each in found))
    report |= measure_thresholds(records, found)
    if not predictor.classes:
        return report
    precision = measure_precision(records, found)
    for name, figures in precision.pop("classes").items():
        report["categories"][name] |= figures
    return precision | report


def report_on_boxes(records: Sequence[Record], proposals: Iterable[np.ndarray]) -> Report:
    recall = measure_recall(records, proposals)
    names = np.unique(recall.names).tolist()
    report: Report = recall.metrics() | {
        "categories": {name: _of_classes(recall, [name]) for name in names}
    }
    in_voc = {name for name in names if common_name(name) in VOC_CLASSES}
    if 0 < len(in_voc) < len(names):
        for group, members in zip(GROUPS, (in_voc, set(names) - in_voc), strict=True):
            report[group] = _of_classes(recall, members)
    if names:
        report["recall_by_iou"] = {str(n): (recall.ranks < n).mean(0).tolist() for n in BUDGETS}
        report["AR_by_proposals"] = {str(n): average_recall(recall.ranks, n) for n in AUC_BUDGETS}
    return report


def headline(report: Report) -> dict[str, float | None]:
    """The single figures, without counts, curves and categories."""
    return {name: value for name, value in report.items() if isinstance(value, float | None)}


def headline_rows(labels: dict[str, str], report: Report) -> list[dict[str, Any]]:
    """One row of a table, or three where the data has VOC's classes and others."""
    if GROUPS[0] not in report:
        return [labels | headline(report)]
    parts = {"all": report, **{group.removesuffix("_classes"): report[group] for group in GROUPS}}
    return [labels | {"classes": name} | headline(part) for name, part in parts.items()]


def _of_classes(recall: Recall, names: Iterable[str]) -> Report:
    part = recall.only(names)
    return {"objects": len(part.ranks), **part.metrics()}
