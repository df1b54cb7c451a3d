"""Writes results as one file for other tools, in constant memory. docs/predicting.md gives the
formats."""

import json
import os
import pickle
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import numpy as np

from psrpn_tf.data.sources import Source
from psrpn_tf.geometry.overlap import to_xywh
from psrpn_tf.inference.detections import Detections
from psrpn_tf.inference.job import Job, Write
from psrpn_tf.outputs import written_atomically


@contextmanager
def coco_results(job: Job, path: Path) -> Iterator[Write]:
    kinds = {
        place: f'"category_id": {json.dumps(category_id)}'
        + (f', "category": {json.dumps(name)}' if job.classes else "")
        for place, (name, category_id) in job.categories.items()
    }

    def write(source: Source, found: Detections) -> None:
        shared: dict[str, Any] = {"image_id": source.image_id, "file_name": source.name}
        if found.frame is not None:
            shared |= {"image_id": f"{source.name}#{found.frame}", "frame": found.frame}
        if found.photo and found.photo.header.orientation > 1:
            shared["upright"] = job.is_upright(source)
        start, found = json.dumps(shared)[:-1], job.as_labelled(source, found)
        lines = [
            f'{start}, {kinds[label]}, "bbox": [{x:.2f}, {y:.2f}, {w:.2f}, {h:.2f}], '
            f'"score": {score:.6g}}}'
            for (x, y, w, h), score, label in _rows(found)
        ]
        if lines:
            file.write(f"{',' if file.tell() > 1 else ''}\n{',\n'.join(lines)}".encode())

    with written_atomically(path) as staged, open(staged, "wb") as file:
        file.write(b"[")
        yield write
        file.write(b"\n]\n")


@contextmanager
def coco_prelabels(job: Job, path: Path) -> Iterator[Write]:
    categories = [
        {"id": number, "name": name, "supercategory": ""}
        for name, number in job.categories.values()
    ]
    with _spooled(job, path) as (spool, file):
        yield spool.add
        images = (
            {"id": job.image_id(source, n), "file_name": source.name, "width": w, "height": h}
            for n, (source, (w, h), _) in enumerate(spool, 1)
        )
        boxes = (
            {
                "image_id": job.image_id(source, n),
                "category_id": job.categories[label][1],
                "bbox": [round(value, 2) for value in box],
                "area": round(box[2] * box[3], 2),
                "score": round(score, 4),
            }
            for n, (source, _, found) in enumerate(spool, 1)
            for box, score, label in _rows(found)
        )
        fixed = {"iscrowd": 0, "segmentation": []}
        file.write(b'{"info": {"description": "Model-labelled by psrpn_tf"}, "licenses": [],\n')
        file.write(f'"categories": {json.dumps(categories)},\n"images": '.encode())
        _write_list(images, file)
        file.write(b', "annotations": ')
        _write_list(({"id": n, **box, **fixed} for n, box in enumerate(boxes, 1)), file)
        file.write(b"}\n")


@contextmanager
def detectron2_proposals(job: Job, path: Path) -> Iterator[Write]:
    def dataset_id(source: Source) -> int | str:
        # Detectron2 compares ids as text: COCO's are numbers, but VOC's keep their zeros.
        stem = source.path.stem
        is_made_up = isinstance(source.image_id, int) and not job.records
        return stem if is_made_up and len(stem) != 12 else source.image_id

    def logits(scores: np.ndarray) -> np.ndarray:
        return np.log(scores) - np.log(np.maximum(1 - scores, 1e-7))

    with _spooled(job, path) as (spool, file):
        yield spool.add
        content = {
            "ids": _Streamed(list, (dataset_id(source) for source, _, _ in spool)),
            "boxes": _Streamed(list, (_Array(found.boxes) for *_, found in spool)),
            "objectness_logits": _Streamed(list, (_Array(logits(f.scores)) for *_, f in spool)),
            "bbox_mode": 0,  # BoxMode.XYXY_ABS
        }
        _write_pickle(content, file)


@contextmanager
def mmdetection_proposals(job: Job, path: Path) -> Iterator[Write]:
    def entry(source: Source, found: Detections) -> tuple[str, dict[str, _Array]]:
        key = "/".join(Path(os.path.abspath(source.path)).parts[-2:])
        return key, {"bboxes": _Array(found.boxes), "scores": _Array(found.scores)}

    with _spooled(job, path) as (spool, file):
        yield spool.add
        _write_pickle(_Streamed(dict, (entry(source, found) for source, _, found in spool)), file)


def _rows(found: Detections) -> Iterator[tuple[list[float], float, int]]:
    """Each box as x, y, w, h, with its score and class."""
    classes = [0] * len(found) if found.classes is None else found.classes.tolist()
    boxes = to_xywh(found.boxes.astype(float).round(2)).tolist()
    return zip(boxes, found.scores.tolist(), classes, strict=True)


@dataclass
class _Spool:
    """Results waiting on disk, for the formats that go over them more than once.

    The file is this process's own and has no name, so unpickling it trusts no one else.
    """

    job: Job
    file: IO[bytes]
    count: int = 0

    def add(self, source: Source, found: Detections) -> None:
        size = self.job.labelled_size(source, found)
        found = replace(self.job.as_labelled(source, found), photo=None)
        pickle.dump((source, size, found), self.file)
        self.count += 1

    def __iter__(self) -> Iterator[tuple[Source, tuple[int, int], Detections]]:
        self.file.seek(0)
        for _ in range(self.count):
            yield pickle.load(self.file)


@contextmanager
def _spooled(job: Job, path: Path) -> Iterator[tuple[_Spool, IO[bytes]]]:
    with (
        written_atomically(path) as staged,
        TemporaryFile(dir=staged.parent) as waiting,
        open(staged, "wb") as file,
    ):
        yield _Spool(job, waiting), file


def _write_list(items: Iterable[Mapping[str, Any]], file: IO[bytes]) -> None:
    file.write(b"[")
    for number, item in enumerate(items):
        file.write(f"{',' if number else ''}\n{json.dumps(item)}".encode())
    file.write(b"\n]\n")


def _write_pickle(content: Any, file: IO[bytes]) -> None:
    pickler = pickle.Pickler(file, protocol=4)
    pickler.fast = True  # or it would remember everything that it has written
    pickler.dump(content)


class _Streamed:
    """Unpickles as a plain list or dict, but is written an item at a time."""

    def __init__(self, kind: type, items: Iterator[Any]) -> None:
        self._kind, self._items = kind, items

    def __reduce__(self) -> tuple[Any, ...]:
        items = (self._items, None) if self._kind is list else (None, self._items)
        return self._kind, (), None, *items


class _Array:
    """Unpickles as a float32 array in any NumPy; NumPy 2's own pickles fail in older ones."""

    def __init__(self, values: np.ndarray) -> None:
        self._values = values.astype("<f4")

    def __reduce__(self) -> tuple[Any, ...]:
        return np.ndarray, (self._values.shape, "<f4", bytearray(self._values.tobytes()))
