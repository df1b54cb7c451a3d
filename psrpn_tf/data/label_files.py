"""Sorts a folder's files by what they hold, so that no label file goes unnoticed."""

import mmap
import re
from dataclasses import dataclass, field
from pathlib import Path

from psrpn_tf.data.finder import ImageFinder
from psrpn_tf.data.folders import visible_files
from psrpn_tf.data.record import Problem
from psrpn_tf.data.yolo import is_yaml, is_yolo_label, read_any_yaml
from psrpn_tf.data.yolo_yaml import names_splits
from psrpn_tf.errors import blaming
from psrpn_tf.outputs import Kind, is_output

_COCO = re.compile(rb'"\0?i\0?m\0?a\0?g\0?e\0?s\0?"[\s\0]*:[\s\0]*\[')
_OTHER_LABELS = re.compile(rb'"(bbox|shapes|points|annotations|regions|box2d)"\s*:')
_OWN_REPORTS = (Kind.RESULTS, Kind.METRICS)


@dataclass
class LabelFiles:
    yaml: list[Path] = field(default_factory=list)  # that name splits
    coco: list[Path] = field(default_factory=list)
    voc: list[Path] = field(default_factory=list)
    yolo: list[Path] = field(default_factory=list)
    other_json: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def labels(self) -> list[Path]:
        return [*self.coco, *self.voc, *self.yolo]

    def leave_out(self, path: Path, why: str) -> None:
        self.problems.append(Problem("file", f"{path}: {why}"))


def label_files(folder: Path, finder: ImageFinder) -> LabelFiles:
    found = LabelFiles()
    prelabels: list[Path] = []
    for path in visible_files(folder, prelabels.append):
        suffix = path.suffix.lower()
        if is_yaml(path) and names_splits(read_any_yaml(path)):
            found.yaml.append(path)
        elif suffix == ".xml":
            found.voc.append(path)
        elif suffix == ".json" and is_output(path, Kind.PRELABELS):
            prelabels.append(path)
        elif suffix == ".json" and not is_output(path, *_OWN_REPORTS):
            (found.coco if _holds(path, _COCO) else found.other_json).append(path)
        elif suffix == ".txt" and is_yolo_label(path, finder):
            found.yolo.append(path)

    if not found.labels:  # then they are what was meant
        found.coco = [path for path in prelabels if path.is_file()]
    for path in (path for path in prelabels if path not in found.coco):
        found.leave_out(path, "pre-labels inside the data set; give their own path to use them")
    if found.labels:
        for path in (path for path in found.other_json if _holds(path, _OTHER_LABELS)):
            found.leave_out(path, "labels in a format that is not COCO, VOC or YOLO")
    return found


def _holds(path: Path, pattern: re.Pattern[bytes]) -> bool:
    with blaming(path), open(path, "rb") as file:
        if not path.stat().st_size:
            return False
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            return bool(pattern.search(content))
