"""Reads proposals from a COCO results file and pairs them with a data set's images."""

import logging
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from psrpn_tf.data.finder import path_parts
from psrpn_tf.data.images import is_image
from psrpn_tf.data.record import Record
from psrpn_tf.data.values import id_key
from psrpn_tf.errors import UserError
from psrpn_tf.files import read_json
from psrpn_tf.geometry.overlap import from_xywh
from psrpn_tf.inference.detections import Detections
from psrpn_tf.outputs import Kind, is_output

MAX_RESULTS_FILE = 4 * 2**30
_log = logging.getLogger(__name__)

type Key = tuple[Any, str]  # an entry's image id, and its file name if it has one


def read_results(path: Path, records: Sequence[Record]) -> list[Detections]:
    """Each record's boxes, best first, in the frame that its labels were drawn in."""
    groups, upright = _grouped(path)
    # Others' files are in the labels' frame. Ours are upright, unless an entry says otherwise.
    is_own = is_output(path, Kind.RESULTS)
    paired = _paired(list(groups), records, path)
    if groups and not paired:
        image_id, file_name = next(iter(groups))
        raise UserError(f"{path}: none of its images, such as {file_name or image_id}, is labelled")
    if strangers := len(groups) - len(paired):
        _log.warning("%s: %d of its images are not in the data set", path, strangers)
    if empty := len(records) - len(paired):
        _log.warning("%s: %d images have no proposals; their objects count as misses", path, empty)

    proposals = [Detections(np.zeros((0, 4)), np.zeros(0))] * len(records)
    for number, key in paired.items():
        table = np.frombuffer(groups.pop(key)).reshape(-1, 5)
        if not np.isfinite(table).all():
            raise UserError(f"{path}: image {key[0]} has a box or a score that is not finite")
        table = table[np.argsort(-table[:, 4], kind="stable")]
        boxes = from_xywh(table[:, :4])
        boxes = records[number].from_upright(boxes) if upright.get(key, is_own) else boxes
        proposals[number] = Detections(boxes, table[:, 4].copy())
    return proposals


def _paired(keys: list[Key], records: Sequence[Record], path: Path) -> dict[int, Key]:
    """By the longest shared end of the path where an entry names its file, and else by id."""
    by_tail, by_id = defaultdict(list), defaultdict(list)
    for number, record in enumerate(records):
        by_id[_plain_id(record.image_id)].append(number)
        for tail in _tails(record.path.absolute().parts):
            by_tail[tail].append(number)

    claims = defaultdict(list)
    for image_id, file_name in keys:
        tail = next((tail for tail in _tails(path_parts(file_name)) if tail in by_tail), ())
        named, same_id = by_tail.get(tail, []), by_id.get(_plain_id(image_id), [])
        # `predict` makes ids up from file names, so an id never overrules a name.
        unnamed = [n for n in same_id if not file_name or not is_image(records[n].path)]
        found = [number for number in same_id if number in named] or unnamed or named
        # Sets may overlap, and one photo that is listed twice is no ambiguity.
        if len(paths := {records[number].path.absolute() for number in found}) > 1:
            raise UserError(
                f"{path}: {file_name or f'image {image_id}'} could be any of {len(paths)} labelled "
                "images; give each entry a file_name with its folders"
            )
        for number in found:
            claims[number].append((len(tail), (image_id, file_name)))

    paired = {}
    for number, rivals in claims.items():
        longest = max(length for length, _ in rivals)
        paired[number], *others = (key for length, key in rivals if length == longest)
        if others:
            raise UserError(f"{path}: several of its images could be {records[number].path}")
    return paired


def _tails(parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (parts[start:] for start in range(len(parts)))


def _plain_id(value: Any) -> str:
    """VOC's "000012" is 12 in a results file."""
    key = id_key(value)
    return key.lstrip("0") or "0" if key.isdecimal() else key


def _grouped(path: Path) -> tuple[dict[Key, array], dict[Key, bool]]:
    """Each entry becomes five numbers as it is parsed: millions of dicts would not fit."""
    groups: dict[Key, array] = defaultdict(lambda: array("d"))
    upright = {}

    def take(entry: dict[str, Any]) -> dict[str, Any] | None:
        try:
            x, y, w, h = entry["bbox"]
            key = entry["image_id"], str(entry.get("file_name", ""))
            groups[key].extend((x, y, w, h, entry["score"]))
            if "upright" in entry:
                upright[key] = bool(entry["upright"])
        except KeyError, TypeError, ValueError, OverflowError:
            return entry
        return None

    left = read_json(path, MAX_RESULTS_FILE, take)
    expected = 'expected COCO results: a list of {"image_id", "bbox": [x, y, w, h], "score"}'
    if not isinstance(left, list):
        raise UserError(f"{path}: {expected}")
    if faulty := next((n for n, entry in enumerate(left, 1) if entry is not None), None):
        raise UserError(f"{path}: entry {faulty}: {expected}")
    return groups, upright
