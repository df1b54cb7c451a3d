"""Writes pre-labels as a YOLO or a VOC folder. Labelling tools want the photos in it too."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import yaml
from lxml import builder, etree

from psrpn_tf.data.images import Photo
from psrpn_tf.data.sources import Source
from psrpn_tf.errors import printable
from psrpn_tf.inference.detections import Detections
from psrpn_tf.inference.job import Job, Write
from psrpn_tf.outputs import PRELABELS_MARK, encoded_picture, written_atomically

_NOTE = "Model-labelled by psrpn_tf"


@contextmanager
def yolo_folder(job: Job, path: Path) -> Iterator[Write]:
    names = _names(job)

    def write(source: Source, found: Detections) -> None:
        image = folder.add_image(source, found)
        low, high = np.split(found.boxes / np.tile(_photo(found).size, 2), 2, 1)
        rows = zip(_classes(found), np.hstack([(low + high) / 2, high - low]), strict=True)
        lines = (f"{label} {' '.join(f'{value:.6f}' for value in box)}" for label, box in rows)
        folder.add_lines(f"labels/{image.stem}.txt", lines)

    with _staged(job, path, "images") as folder:
        yield write
        folder.add_lines("labels/classes.txt", names)
        # No `path`: Ultralytics then looks beside this file, wherever the folder has moved.
        description = {"train": "images", "val": "images", "names": dict(enumerate(names))}
        text = yaml.safe_dump(description, allow_unicode=True, sort_keys=False)
        folder.add_lines("data.yaml", [f"# {_NOTE}", text.rstrip()])


@contextmanager
def voc_folder(job: Job, path: Path) -> Iterator[Write]:
    names, tag = _names(job), builder.E
    stems: list[str] = []

    def as_object(label: int, box: np.ndarray) -> etree._Element:
        # VOC counts pixels from 1, and both ends belong to the box.
        low = box[:2].round().astype(int) + 1
        corners = [*low, *np.maximum(box[2:].round().astype(int), low + 1)]
        sides = map(tag, ("xmin", "ymin", "xmax", "ymax"), map(str, corners), strict=True)
        flags = tag.pose("Unspecified"), tag.truncated("0"), tag.difficult("0")
        return tag.object(tag("name", names[label]), *flags, tag.bndbox(*sides))

    def write(source: Source, found: Detections) -> None:
        image, (width, height) = folder.add_image(source, found), _photo(found).size
        annotation = tag.annotation(
            tag.folder("JPEGImages"),
            tag.filename(printable(image.name)),
            tag.source(tag.annotation(_NOTE)),
            tag.size(tag.width(str(width)), tag.height(str(height)), tag.depth("3")),
            *map(as_object, _classes(found), found.boxes, strict=True),
        )
        text = etree.tostring(annotation, encoding="unicode", pretty_print=True)
        folder.add_lines(f"Annotations/{image.stem}.xml", [text.rstrip()])
        stems.append(image.stem)

    with _staged(job, path, "JPEGImages") as folder:
        yield write
        folder.add_lines("ImageSets/Main/default.txt", stems)
        folder.add_lines("labelmap.txt", [f"{name}:::" for name in names])  # for CVAT


class _Folder:
    def __init__(self, job: Job, path: Path, images: str) -> None:
        self._path, self._images, self._stems = path, path / images, job.unique_stems("_")
        self._images.mkdir(parents=True)
        self.add_lines(PRELABELS_MARK, [_NOTE])

    def add_image(self, source: Source, found: Detections) -> Path:
        """A copy of the file or, where tools would show that differently, an upright JPEG."""
        photo = _photo(found)
        content, suffix = photo.plain_file() or (encoded_picture(photo.pixels(), ".jpg"), ".jpg")
        frame = "" if found.frame is None else f".{found.frame:06}"
        (path := self._images / f"{self._stems[source.path]}{frame}{suffix}").write_bytes(content)
        return path

    def add_lines(self, name: str, lines: Iterable[str]) -> None:
        (path := self._path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8", "surrogateescape")


@contextmanager
def _staged(job: Job, path: Path, images: str) -> Iterator[_Folder]:
    with written_atomically(path) as staged:
        yield _Folder(job, staged, images)


def _names(job: Job) -> list[str]:
    return [printable(name) for name in job.classes or ["object"]]


def _classes(found: Detections) -> list[int]:
    return [0] * len(found) if found.classes is None else found.classes.tolist()


def _photo(found: Detections) -> Photo:
    assert found.photo
    return found.photo
