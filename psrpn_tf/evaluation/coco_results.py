"""Reads proposals from a COCO results file and pairs them with a data set's images."""

import json
import logging
from array import array
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from psrpn_tf.data.finder import path_parts
from psrpn_tf.data.record import Record
from psrpn_tf.data.values import id_key
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.files import read_text
from psrpn_tf.geometry.overlap import from_xywh

MAX_RESULTS_FILE = 4 * 2**30
_log = logging.getLogger(__name__)


def read_results(path: Path, records: Sequence[Record]) -> list[np.ndarray]:
    """Each record's boxes, best first. A file name decides where one is given, else the id."""
    by_name: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for number, record in enumerate(records):
        by_name[(record.path.name,)].append(number)
    by_id = {_plain_id(record.image_id): number for number, record in enumerate(records)}

    rows: list[list[np.ndarray]] = [[np.zeros((0, 5))] for _ in records]
    strangers, groups = [], _grouped(path)
    for (image_id, file_name), values in groups.items():
        parts = path_parts(file_name)
        found = by_name.get(parts[-1:], [])
        if len(found) > 1:
            found = [n for n in found if records[n].path.parts[-len(parts) :] == parts]
        if len(found) != 1 and not (parts and not found) and _plain_id(image_id) in by_id:
            found = [by_id[_plain_id(image_id)]]
        if len(found) == 1:
            rows[found[0]].append(np.frombuffer(values).reshape(-1, 5))
        else:
            strangers.append(file_name or image_id)
    if strangers and len(strangers) == len(groups):
        raise UserError(f"{path}: none of its images, such as {strangers[0]}, is in the data set")
    if strangers:
        _log.warning("%s: %d of its images are not in the data set", path, len(strangers))
    if empty := sum(len(parts) == 1 for parts in rows):
        _log.warning("%s: %d images have no proposals; their objects count as misses", path, empty)

    tables = list(map(np.concatenate, rows))
    if not all(np.isfinite(table).all() for table in tables):
        raise UserError(f"{path}: holds a box or a score that is not finite")
    return [from_xywh(table[np.argsort(-table[:, 4], kind="stable"), :4]) for table in tables]


def _plain_id(value: Any) -> str:
    """VOC's "000012" is 12 in a results file."""
    key = id_key(value)
    return key.lstrip("0") or "0" if key.isdecimal() else key


def _grouped(path: Path) -> dict[tuple[Any, str], array]:
    """Each entry becomes five numbers as it is parsed: millions of dicts would not fit."""
    groups: dict[tuple[Any, str], array] = defaultdict(lambda: array("d"))

    def take(entry: dict[str, Any]) -> dict[str, Any] | None:
        try:
            x, y, w, h = entry["bbox"]
            key = entry["image_id"], str(entry.get("file_name", ""))
            groups[key].extend((x, y, w, h, entry["score"]))
        except (KeyError, TypeError, ValueError, OverflowError):
            return entry
        return None

    with blaming(path, ValueError, RecursionError):
        left = json.loads(read_text(path, MAX_RESULTS_FILE), object_hook=take)
    expected = 'expected COCO results: a list of {"image_id", "bbox": [x, y, w, h], "score"}'
    if not isinstance(left, list):
        raise UserError(f"{path}: {expected}")
    if faulty := next((n for n, entry in enumerate(left, 1) if entry is not None), None):
        raise UserError(f"{path}: entry {faulty}: {expected}")
    return groups
