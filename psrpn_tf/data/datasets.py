"""Opens a data set by its path, whatever its format."""

import logging
from collections.abc import Iterable
from pathlib import Path

from psrpn_tf.data.checks import checked, describe_problems, refusal
from psrpn_tf.data.coco import read_coco
from psrpn_tf.data.finder import ImageFinder, visible_files
from psrpn_tf.data.record import Dataset, LabelledImage, Problem
from psrpn_tf.data.voc import read_voc, read_voc_split
from psrpn_tf.data.yolo import is_yolo_label, read_yolo_folder, read_yolo_yaml
from psrpn_tf.errors import UserError

_log = logging.getLogger(__name__)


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


def _entries(
    path: Path, finder: ImageFinder, split: str | None
) -> Iterable[LabelledImage | Problem]:
    if not path.exists():
        raise UserError(f"{path}: no such file or folder")
    if path.is_dir():
        return _folder_entries(path, finder, split)
    match path.suffix.lower():
        case ".json":
            return read_coco(path, finder)
        case ".yaml" | ".yml":
            return read_yolo_yaml(path, finder, split)
        case ".txt":
            return read_voc_split(path, finder)
        case ".xml":
            return read_voc([path], finder)
    raise UserError(f"{path}: expected a VOC split list, COCO JSON, a YOLO data.yaml or a folder")


def _folder_entries(
    folder: Path, finder: ImageFinder, split: str | None
) -> Iterable[LabelledImage | Problem]:
    if (folder / "data.yaml").is_file():
        return read_yolo_yaml(folder / "data.yaml", finder, split)
    files = list(visible_files(folder))
    xml = [file for file in files if file.suffix.lower() == ".xml"]
    text = [file for file in files if is_yolo_label(file) and "ImageSets" not in file.parts]
    # Label Studio writes a notes.json beside its YOLO labels.
    coco = [file for file in files if file.suffix.lower() == ".json" and file.stem != "notes"]
    # One stray text file beside XML or JSON labels is a note, not a second format.
    text = [] if len(text) == 1 and (xml or coco) else text
    choices = [*coco, *(kind[0].parent / f"*{kind[0].suffix}" for kind in (xml, text) if kind)]
    if not choices:
        raise UserError(f"{folder}: holds no VOC .xml, COCO .json or YOLO .txt labels")
    if len(choices) > 1:
        listed = ", ".join(map(str, choices[:6]))
        raise UserError(f"{folder}: holds more than one set of labels ({listed}); name one of them")
    if coco:
        return read_coco(coco[0], finder)
    return read_voc(xml, finder) if xml else read_yolo_folder(folder, text, finder)
