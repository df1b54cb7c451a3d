"""YOLO text labels, with or without a data.yaml."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

from psrpn_tf.data.finder import ImageFinder, path_parts, visible_files
from psrpn_tf.data.images import is_image
from psrpn_tf.data.record import Label, LabelledImage, Problem
from psrpn_tf.data.values import as_number, id_key
from psrpn_tf.errors import UserError
from psrpn_tf.files import read_text, read_yaml

NAME_FILES = ("classes.txt", "obj.names", "_darknet.labels", "labels.txt")
SPLITS = ("train", "val", "test")
# Text files that tools leave among the labels.
_NOT_LABELS = {*NAME_FILES, *(f"{split}.txt" for split in (*SPLITS, "valid", "trainval"))}


def is_yolo_label(path: Path) -> bool:
    name = path.name.lower()
    return (
        name.endswith(".txt")
        and name not in _NOT_LABELS
        and not name.startswith(("readme", "license"))
    )


def read_yolo_folder(
    folder: Path, files: Iterable[Path], finder: ImageFinder
) -> Iterator[LabelledImage | Problem]:
    listed = (place / name for place in (folder, folder.absolute().parent) for name in NAME_FILES)
    lines = next((read_text(path).splitlines() for path in listed if path.is_file()), [])
    names = {str(number): name.strip() for number, name in enumerate(lines)}
    for path in files:
        yield _entry(path, finder.by_stem(finder.folders_near(path.parent), path.stem), names)


def read_yolo_yaml(
    path: Path, finder: ImageFinder, split: str | None
) -> Iterator[LabelledImage | Problem]:
    """One split, or all. As in Ultralytics, an image without a label file has no objects."""
    content = read_yaml(path)
    written = content.get("names") or []
    pairs = written.items() if isinstance(written, dict) else enumerate(written)
    names = {str(number): name if isinstance(name, str) else "" for number, name in pairs}
    roots = [path.parent]
    if isinstance(content.get("path"), str):
        roots = [*filter(None, [_locate(content["path"], roots, finder)]), path.parent]

    images: dict[Path, None] = {}
    for key in [split] if split else SPLITS:
        places = content.get(key) or []
        for place in places if isinstance(places, list) else [places]:
            if isinstance(place, str | int) and (found := _locate(str(place), roots, finder)):
                images |= dict.fromkeys(_images_in(found, roots, finder))
            elif split or key == "train":
                raise UserError(f"{path}: the images of `{key}` were not found beside it")
    if not images:
        raise UserError(f"{path}: `{split or 'train'}` names no images")

    for image in images:
        beside = [image.parent]
        if "images" in image.parent.parts:
            before, _, after = f"/{image.parent}/".rpartition("/images/")
            beside.insert(0, Path(f"{before}/labels/{after}"[1:]))
        if label_files := finder.by_path(beside, f"{image.stem}.txt"):
            yield _entry(label_files[0], [image], names)
        else:
            yield LabelledImage(image.stem, path, image.name, [image], None, "fractions")


def _locate(written: str, roots: list[Path], finder: ImageFinder) -> Path | None:
    """What lies beside the file comes first: its paths are often another machine's."""
    parts = path_parts(written)
    tries = [finder.folder(root, parts[start:]) for start in range(len(parts)) for root in roots]
    literal = (roots[0] / written).absolute()
    # A whole match beside the file wins; a mere tail of the path loses to the path as written.
    tries.insert(len(roots), literal if literal.exists() else None)
    return next(filter(None, tries), None)


def _images_in(place: Path, roots: list[Path], finder: ImageFinder) -> Iterable[Path]:
    if place.is_dir():
        return filter(is_image, visible_files(place))
    lines = filter(None, map(str.strip, read_text(place).splitlines()))
    return [(finder.by_path([place.parent, *roots], line) or [Path(line)])[0] for line in lines]


def _entry(path: Path, matches: list[Path], names: dict[str, str]) -> LabelledImage | Problem:
    entry = LabelledImage(path.stem, path, path.stem, matches, None, "fractions")
    try:
        lines = read_text(path).splitlines()
    except UserError as error:
        return Problem("image", str(error))
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            category, *values = map(as_number, line.split())
            name = names.get(id_key(category)) or id_key(category)
            corners = _corners(values if category.is_integer() else [])
            entry.labels.append(Label(corners, name, f"line {number}"))
    return entry


def _corners(values: list[float]) -> tuple[float, float, float, float]:
    if len(values) in (4, 5):  # a fifth is a confidence
        x, y, w, h = values[:4]
        return x - w / 2, y - h / 2, x + w / 2, y + h / 2
    if len(values) >= 6 and len(values) % 2 == 0 and math.isfinite(sum(values)):  # an outline
        return min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])
    return math.nan, math.nan, math.nan, math.nan
