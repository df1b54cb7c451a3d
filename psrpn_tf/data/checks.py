"""Turns what a label file states into records: mends the ordinary, names what cannot be right."""

import math
import os
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from psrpn_tf.data.images import check_whole, read_header
from psrpn_tf.data.record import (
    Categories,
    Dataset,
    Entry,
    Label,
    LabelledImage,
    Problem,
    Record,
    Splitting,
)
from psrpn_tf.errors import UserError

MAX_BOXES_PER_IMAGE = 10_000
_LEAST_SHARE_INSIDE = 0.25

type Box = tuple[float, float, float, float]


def checked(source: Path, entries: Iterable[Entry], need_images: bool) -> Dataset:
    """Without `need_images`, an entry that states its size stands even if its image is absent."""
    dataset = Dataset(str(source), [], [])
    seen: set[str] = set()
    for entry in entries:
        match entry:
            case Problem():
                dataset.problems.append(entry)
            case Categories(ids, numbered):
                dataset.categories = Categories(dataset.categories.ids | ids, numbered)
            case Splitting(has_own_val):
                dataset.has_splits, dataset.has_own_val = True, has_own_val
            case _:
                _add(dataset, entry, need_images, seen)
    return dataset


def _add(dataset: Dataset, entry: LabelledImage, need_images: bool, seen: set[str]) -> None:
    try:
        record, problems = _record(entry, need_images)
        if (path := os.path.abspath(record.path)) in seen:
            raise UserError(f"{entry.source}: {record.path} is listed more than once")
    except UserError as error:
        dataset.problems.append(Problem("image", str(error), len(entry.labels)))
        return
    seen.add(path)
    dataset.records.append(record)
    dataset.problems += problems


def describe_problems(dataset: Dataset, limit: int = 20) -> str:
    lines = [
        f"{dataset.source}: left out {dataset.left_out('image')} image(s), "
        f"{dataset.rows_left_out} box(es) and {dataset.left_out('file')} other file(s):",
        *(f"  {problem.message}" for problem in dataset.problems[:limit]),
    ]
    if len(dataset.problems) > limit:
        lines.append(
            f"  ... and {len(dataset.problems) - limit} more; `psrpn check` lists them all"
        )
    return "\n".join(lines)


def refusal(dataset: Dataset) -> str | None:
    """Why a set is too wrong to use, if it is."""
    if not dataset.records and not dataset.problems:
        return f"{dataset.source}: the split is empty"
    if dataset.left_out("image") >= len(dataset.records):
        return f"{dataset.source}: half or more of its images are unusable"
    if dataset.left_out("box") >= max(dataset.box_count, 1):
        return f"{dataset.source}: half or more of its boxes are unusable"
    return None


def _record(entry: LabelledImage, need_images: bool) -> tuple[Record, list[Problem]]:
    if len(entry.labels) > MAX_BOXES_PER_IMAGE:
        raise UserError(
            f"{entry.source}: {entry.file_name} has {len(entry.labels):,} boxes, "
            f"over the limit of {MAX_BOXES_PER_IMAGE:,}"
        )
    if entry.stated_size and not need_images and len(entry.matches) != 1:
        path, size, orientation = (
            (entry.matches or [Path(entry.file_name)])[0],
            entry.stated_size,
            1,
        )
    else:
        path, size, orientation = _image(entry)

    boxes, kept, problems = [], [], []
    for label in entry.labels:
        box = _box(label, entry.unit, *size)
        if isinstance(box, str):
            place = f"{entry.source}: {label.where} ({label.name}) of {path.name}"
            problems.append(Problem("box", f"{place}: {box}"))
        else:
            boxes.append(box)
            kept.append(label)
    areas = [k.area or (b[2] - b[0]) * (b[3] - b[1]) for k, b in zip(kept, boxes, strict=True)]
    record = Record(
        *(entry.image_id, path, *size, orientation),
        boxes=np.array(boxes).reshape(-1, 4),
        names=tuple(label.name for label in kept),
        ignored=np.array([label.ignored for label in kept], bool),
        crowd=np.array([label.crowd for label in kept], bool),
        areas=np.array(areas),
        objectness=np.array([label.objectness for label in kept], float),
    )
    return record, problems


def _image(entry: LabelledImage) -> tuple[Path, tuple[int, int], int]:
    """The file, the size that the boxes were drawn on, and what turns that picture upright."""
    if not entry.matches:
        raise UserError(
            f"{entry.source}: the image {entry.file_name} is missing "
            "(if the images lie elsewhere, name their folder with --images or data.images)"
        )
    if len(entry.matches) > 1:
        raise UserError(f"{entry.source}: could mean {' or '.join(map(str, entry.matches))}")
    path = entry.matches[0]
    header = read_header(path)
    check_whole(path)
    if entry.stated_size in (None, header.upright):
        return path, header.upright, 1
    if entry.stated_size == header.stored:
        return path, header.stored, header.orientation
    stated, real = ("×".join(map(str, size)) for size in (entry.stated_size, header.upright))
    raise UserError(f"{entry.source}: was drawn on a {stated} image, but {path} is {real}")


def _box(label: Label, unit: str, width: int, height: int) -> Box | str:
    """The box on pixel edges inside the image, or what is wrong with it."""
    if isinstance(label.corners, str):
        return label.corners
    if not 0 < label.objectness <= 1:
        return "its objectness is not above 0 and at most 1"
    if not math.isfinite(sum(label.corners)):
        return "the box is not four numbers"
    x0, y0, x1, y1 = label.corners
    x0, y0, x1, y1 = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
    if x1 - x0 < 1e-6 or y1 - y0 < 1e-6:
        return "the box has no area"
    if unit == "fractions":
        x0, y0, x1, y1 = x0 * width, y0 * height, x1 * width, y1 * height
    elif max(x1, y1) < 1.5 < min(width, height):
        return "the coordinates look normalised to 0..1, but this format is in pixels"
    elif unit == "pixels_from_one":
        x0, y0 = x0 - 1, y0 - 1
    left, top, right, bottom = max(x0, 0.0), max(y0, 0.0), min(x1, width), min(y1, height)
    if max(right - left, 0) * max(bottom - top, 0) < _LEAST_SHARE_INSIDE * (x1 - x0) * (y1 - y0):
        hint = "; YOLO coordinates are fractions of its size" if unit == "fractions" else ""
        return f"the box lies outside the {width}×{height} image{hint}"
    return left, top, right, bottom
