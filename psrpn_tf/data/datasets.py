"""Opens a data set by its path, whatever its format."""

import logging
from collections.abc import Iterator
from pathlib import Path

from psrpn_tf.data.checks import checked, describe_problems, refusal
from psrpn_tf.data.coco import read_coco
from psrpn_tf.data.finder import ImageFinder
from psrpn_tf.data.label_files import LabelFiles, label_files
from psrpn_tf.data.record import Dataset, Entry
from psrpn_tf.data.voc import read_voc, read_voc_split
from psrpn_tf.data.yolo import is_yaml, read_yolo_folder
from psrpn_tf.data.yolo_yaml import YoloYaml
from psrpn_tf.errors import UserError

_log = logging.getLogger(__name__)


class NoLabels(UserError):
    pass


def read_dataset(
    path: str | Path,
    images: str | Path | None = None,
    split: str | None = None,
    need_images: bool = True,
) -> Dataset:
    """Every usable record and every problem. `split` matters only to a YOLO data.yaml."""
    if images and not Path(images).is_dir():
        raise UserError(f"{images}: no such folder of images")
    finder = ImageFinder(Path(images) if images else None)
    return checked(Path(path), _entries(Path(path), finder, split), need_images)


def usable_dataset(
    path: str | Path, images: str | Path | None, split: str, need_images: bool = True
) -> Dataset:
    """As `read_dataset`, but logs what was left out and refuses a set that is mostly wrong."""
    dataset = read_dataset(path, images, split, need_images)
    if reason := refusal(dataset):
        raise UserError(f"{reason}\n{describe_problems(dataset)}" if dataset.problems else reason)
    if dataset.problems:
        _log.warning(describe_problems(dataset))
    return dataset


def scorable_dataset(
    path: str | Path, images: str | Path | None, need_images: bool = True
) -> Dataset:
    dataset = usable_dataset(path, images, "val", need_images)
    if all(record.ignored.all() for record in dataset.records):
        raise UserError(f"{path}: holds no objects to recall")
    return dataset


def _entries(path: Path, finder: ImageFinder, split: str | None) -> Iterator[Entry]:
    if not path.exists():
        raise UserError(f"{path}: no such file or folder")
    if path.is_dir():
        return _folder_entries(path, finder, split)
    if is_yaml(path):
        return YoloYaml(path, finder).entries(split)
    match path.suffix.lower():
        case ".json":
            return read_coco(path, finder)
        case ".txt":
            return read_voc_split(path, finder)
        case ".xml":
            return read_voc([path], finder)
    raise UserError(f"{path}: expected a VOC split list, COCO JSON, a YOLO data.yaml or a folder")


def _folder_entries(folder: Path, finder: ImageFinder, split: str | None) -> Iterator[Entry]:
    files = label_files(folder, finder)
    if not (files.labels or files.yaml) and (twins := finder.label_folders(folder)):
        folder, files = twins[0], label_files(twins[0], finder)  # it was a folder of images
    if files.yaml and (files.yolo or not files.labels):
        described = YoloYaml(_only_yaml(folder, files.yaml), finder)
        yield from described.entries(split)
        used = described.label_files()
        for path in (path for path in files.labels if path.resolve() not in used):
            files.leave_out(path, "belongs to none of the splits in the data set's YAML")
    else:
        yield from _unsplit_entries(folder, files, finder)
    yield from files.problems


def _only_yaml(folder: Path, paths: list[Path]) -> Path:
    usual = [path for path in paths if path == folder / "data.yaml"]
    if len(usual or paths) > 1:
        raise _several(folder, paths)
    return (usual or paths)[0]


def _unsplit_entries(folder: Path, files: LabelFiles, finder: ImageFinder) -> Iterator[Entry]:
    if len(files.yolo) == 1 and (files.voc or files.coco):
        files.leave_out(files.yolo.pop(), "text beside labels of another format")
    coco = files.coco if files.labels else files.other_json[:1]  # its reader says what is wrong
    kinds = (kind[0].parent / f"*{kind[0].suffix}" for kind in (files.voc, files.yolo) if kind)
    choices = [*coco, *kinds]
    if not choices:
        raise NoLabels(f"{folder}: holds no VOC .xml, COCO .json or YOLO .txt labels")
    if len(choices) > 1:
        raise _several(folder, choices)
    if coco:
        return read_coco(coco[0], finder)
    return (
        read_voc(files.voc, finder) if files.voc else read_yolo_folder(files.yolo, folder, finder)
    )


def _several(folder: Path, choices: list[Path]) -> UserError:
    listed = ", ".join(map(str, choices[:6]))
    return UserError(f"{folder}: holds more than one set of labels ({listed}); name one of them")
