"""YOLO text labels: which files they are, their class names, and their rows."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from psrpn_tf.data.finder import ImageFinder
from psrpn_tf.data.record import Categories, Entry, Label, LabelledImage, Problem
from psrpn_tf.data.values import as_name, as_number, id_key
from psrpn_tf.data.yolo_rows import Reading, corners, usual_reading
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.files import read_text, read_yaml

NAME_FILES = ("classes.txt", "obj.names", "_darknet.labels", "labels.txt", "classes.names")
_TASKS: dict[str, Reading] = {
    "detect": "box",
    "pose": "box",
    "segment": "outline",
    "obb": "outline",
}
# From labels/train up to the folder that holds labels.
_LEVELS_UP = 2


class Description(NamedTuple):
    """What a data.yaml or a class list says about label files."""

    names: dict[str, str]
    reading: Reading | None = None


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def has_label_rows(path: Path) -> bool:
    """Whether any of the first lines is a class number and four or more others."""
    with blaming(path), open(path, "rb") as file:
        lines = file.read(2048).replace(b"\0", b"").decode("ascii", "ignore").splitlines()
    rows = (line.replace(",", " ").replace(";", " ").split()[1:5] for line in lines)
    return any(len(row) == 4 and all(as_number(word) >= -1 for word in row) for row in rows)


def is_yolo_label(path: Path, finder: ImageFinder) -> bool:
    """By its content or its image, never by its name alone: a photo may be called test.jpg."""
    if path.suffix.lower() != ".txt":
        return False
    has_image = finder.by_stem(finder.folders_near(path.parent), path.stem)
    return (bool(has_image) and path.name.lower() not in NAME_FILES) or has_label_rows(path)


def describe(content: dict[str, Any], path: Path) -> Description:
    names = content.get("names") or []
    if isinstance(names, str):
        names = read_text(path.parent / names).splitlines()
    pairs = names.items() if isinstance(names, dict) else enumerate(names)
    reading = "box" if "kpt_shape" in content else _TASKS.get(str(content.get("task")))
    return Description({str(n): as_name(name) for n, name in pairs if name}, reading)


def read_yolo_folder(files: Sequence[Path], root: Path, finder: ImageFinder) -> Iterator[Entry]:
    folders: dict[Path, list[Path]] = {}
    for path in files:
        folders.setdefault(path.parent, []).append(path)
    for folder, paths in folders.items():
        images = finder.folders_near(folder)
        pairs = [(path, finder.by_stem(images, path.stem)) for path in paths]
        yield from read_yolo_files(pairs, nearest_description(folder, root))


def read_yolo_files(
    pairs: Iterable[tuple[Path, list[Path]]], description: Description
) -> Iterator[Entry]:
    """Each pair is a label file and the images that it may belong to."""
    names, files = description.names, []
    yield Categories({name: int(n) for n, name in names.items() if n.isdecimal()}, numbered=True)
    for path, matches in pairs:
        try:
            lines = enumerate(read_text(path).splitlines(), 1)
        except UserError as error:
            yield Problem("image", str(error))
            continue
        words = ((number, line.partition("#")[0].split()) for number, line in lines)
        files.append((path, matches, {n: list(map(as_number, row)) for n, row in words if row}))

    usual = description.reading or usual_reading(r[1:] for *_, rows in files for r in rows.values())
    for path, matches, rows in files:
        entry = LabelledImage(path.stem, path, path.stem, matches, None, "fractions")
        for number, (category, *values) in rows.items():
            is_row = category.is_integer() or len(values) < 4
            box = corners(values, usual) if is_row else "its class is not a whole number"
            name = names.get(id_key(category), id_key(category))
            entry.labels.append(Label(box, name, f"line {number}"))
        yield entry


def nearest_description(folder: Path, root: Path) -> Description:
    """The first class list or YAML on the way up from the labels, to a little above `root`."""
    folder, root = Path(os.path.abspath(folder)), Path(os.path.abspath(root))
    depth = len(folder.parts) - len(root.parts) if folder.is_relative_to(root) else 0
    for place in (folder, *folder.parents[: depth + _LEVELS_UP]):
        with blaming(place):
            yamls = sorted(filter(is_yaml, place.iterdir()), key=lambda p: (p.stem != "data", p))
        for path in yamls:
            if "names" in (content := read_any_yaml(path)):
                return describe(content, path)
        for path in (place / name for name in NAME_FILES):
            if path.is_file() and not has_label_rows(path):
                return describe({"names": path.name}, path)
    return Description({})


def read_any_yaml(path: Path) -> dict[str, Any]:
    """A YAML file that was merely found may be any program's, so only a data.yaml must parse."""
    try:
        return read_yaml(path, as_text=True)
    except UserError:
        if path.stem.lower() in ("data", "dataset"):
            raise
        return {}
