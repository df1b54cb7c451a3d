"""Writes proposals for other tools, in constant memory. docs/predicting.md gives the formats."""

import json
import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from psrpn_tf.data.sources import Source
from psrpn_tf.geometry.overlap import to_xywh


class Result(NamedTuple):
    source: Source
    frame: int | None
    size: tuple[int, int]  # width, height
    boxes: np.ndarray
    scores: np.ndarray
    classes: np.ndarray  # places in `class_names`, or zeros
    class_names: tuple[str, ...]  # only a detector has any

    def rows(self, chosen: slice | np.ndarray) -> "Result":
        return self._replace(
            boxes=self.boxes[chosen], scores=self.scores[chosen], classes=self.classes[chosen]
        )

    def entries(self) -> Iterator[tuple[list[float], float, int]]:
        """Each box as rounded x, y, w, h, with its score and class."""
        boxes = to_xywh(self.boxes.astype(float).round(2)).round(2).tolist()
        return zip(boxes, self.scores.tolist(), self.classes.tolist(), strict=True)

    @property
    def image_id(self) -> int | str:
        return self.source.image_id if self.frame is None else f"{self.source.name}#{self.frame}"


class Spool:
    """Results waiting on disk, since most formats go over them more than once.

    The file is this process's own and has no name, so unpickling it trusts no one else.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.count = file, 0

    def add(self, result: Result) -> None:
        pickle.dump(result, self._file)
        self.count += 1

    def __iter__(self) -> Iterator[Result]:
        self._file.seek(0)
        for _ in range(self.count):
            yield pickle.load(self._file)


def _write_results(results: Iterable[Result], file: IO[bytes]) -> None:
    def entries(result: Result) -> Iterator[str]:
        shared: dict[str, Any] = {"image_id": result.image_id, "file_name": result.source.name}
        shared |= {} if result.frame is None else {"frame": result.frame}
        start = json.dumps(shared)[:-1]
        names = [f', "category": {json.dumps(name)}' for name in result.class_names] or [""]
        kinds = [f'"category_id": {n}{name}' for n, name in enumerate(names, 1)]
        for box, score, n in result.entries():
            yield f'{start}, {kinds[n]}, "bbox": {box}, "score": {score:.6g}}}'

    _write_list((",\n".join(entries(result)) for result in results if len(result.boxes)), file)


def _write_prelabels(results: Iterable[Result], file: IO[bytes]) -> None:
    images = (
        {"id": number, "file_name": r.source.name, "width": r.size[0], "height": r.size[1]}
        for number, r in enumerate(results, 1)
    )
    file.write(b'{"info": {"description": "Model-labelled by psrpn_tf"}, "licenses": [],\n')
    names = next(iter(results)).class_names or ["object"]
    categories = [{"id": n, "name": name, "supercategory": ""} for n, name in enumerate(names, 1)]
    file.write(f'"categories": {json.dumps(categories)},\n"images": '.encode())
    _write_list(map(json.dumps, images), file)
    boxes = (
        {
            "image_id": number,
            "category_id": label + 1,
            "bbox": box,
            "area": round(box[2] * box[3], 2),
            "score": round(score, 4),
        }
        for number, result in enumerate(results, 1)
        for box, score, label in result.entries()
    )
    fixed = {"iscrowd": 0, "segmentation": []}
    file.write(b', "annotations": ')
    _write_list((json.dumps({"id": n, **box, **fixed}) for n, box in enumerate(boxes, 1)), file)
    file.write(b"}\n")


def _write_detectron2(results: Iterable[Result], file: IO[bytes]) -> None:
    def dataset_id(result: Result) -> int | str:
        # Detectron2 compares ids as text: COCO's are numbers, but VOC's keep their zeros.
        stem = result.source.path.stem
        return stem if isinstance(result.image_id, int) and len(stem) != 12 else result.image_id

    def logits(scores: np.ndarray) -> np.ndarray:
        return np.log(scores) - np.log(np.maximum(1 - scores, 1e-7))

    content = {
        "ids": _Streamed(list, map(dataset_id, results)),
        "boxes": _Streamed(list, (_Array(r.boxes) for r in results)),
        "objectness_logits": _Streamed(list, (_Array(logits(r.scores)) for r in results)),
        "bbox_mode": 0,  # BoxMode.XYXY_ABS
    }
    _write_pickle(content, file)


def _write_mmdetection(results: Iterable[Result], file: IO[bytes]) -> None:
    def entry(result: Result) -> tuple[str, dict[str, _Array]]:
        key = "/".join(Path(os.path.abspath(result.source.path)).parts[-2:])
        return key, {"bboxes": _Array(result.boxes), "scores": _Array(result.scores)}

    _write_pickle(_Streamed(dict, map(entry, results)), file)


WRITERS: dict[str, Callable[[Iterable[Result], IO[bytes]], None]] = {
    "coco": _write_results,
    "prelabels": _write_prelabels,
    "detectron2": _write_detectron2,
    "mmdetection": _write_mmdetection,
}


def _write_list(items: Iterable[str], file: IO[bytes]) -> None:
    file.write(b"[")
    for number, item in enumerate(items):
        file.write(f"{',' if number else ''}\n{item}".encode())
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
