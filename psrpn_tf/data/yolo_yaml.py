"""The splits of a YOLO data.yaml. As in Ultralytics, an image without a label file is empty."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from psrpn_tf.data.finder import ImageFinder, name_key, path_parts
from psrpn_tf.data.folders import is_own_picture, visible_files
from psrpn_tf.data.images import is_image
from psrpn_tf.data.record import Entry, LabelledImage, Splitting
from psrpn_tf.data.yolo import (
    NAME_FILES,
    describe,
    has_label_rows,
    is_yolo_label,
    nearest_description,
    read_yolo_files,
)
from psrpn_tf.errors import UserError
from psrpn_tf.files import read_text, read_yaml

_SPLITS = {"train": ("train",), "val": ("val", "valid", "validation"), "test": ("test",)}
_SPLIT_FOLDER = re.compile(r"(train|val|valid|validation|test)\d*")


def written_places(content: dict[str, Any], split: str) -> list[str]:
    places: Any = next(filter(None, map(content.get, _SPLITS[split])), [])
    places = places if isinstance(places, list) else [places]
    return [place for place in places if isinstance(place, str) and place not in ("null", "~")]


def names_splits(content: dict[str, Any]) -> bool:
    return any(written_places(content, split) for split in _SPLITS)


class YoloYaml:
    def __init__(self, path: Path, finder: ImageFinder) -> None:
        self._path, self._finder = path, finder
        self._content = read_yaml(path, as_text=True)
        self._roots = [path.parent]
        if isinstance(root := self._content.get("path"), str) and (found := self._locate(root)):
            self._roots.insert(0, found)

    @property
    def _has_own_val(self) -> bool:
        train, val = (written_places(self._content, split) for split in ("train", "val"))
        return bool(val) and val != train

    def entries(self, split: str | None) -> Iterator[Entry]:
        """One split, or all those that exist."""
        pairs, unlabelled = self._paired([split] if split else list(_SPLITS), bool(split))
        if not pairs and not unlabelled:
            raise UserError(f"{self._path}: `{split or 'train'}` names no images")
        description = describe(self._content, self._path)
        if not description.names and pairs:
            listed = nearest_description(next(iter(pairs)).parent, self._path.parent)
            description = description._replace(names=listed.names)
        yield Splitting(self._has_own_val)
        yield from read_yolo_files(pairs.items(), description)
        for name, matches in unlabelled.items():
            yield LabelledImage(Path(name).stem, self._path, name, matches, None, "fractions")

    def label_files(self) -> set[Path]:
        """Those of every split, resolved."""
        return {path.resolve() for path in self._paired(list(_SPLITS), False)[0]}

    def _paired(
        self, splits: Sequence[str], required: bool
    ) -> tuple[dict[Path, list[Path]], dict[str, list[Path]]]:
        """Each label file with its images, and the images that have none."""
        finder, unlabelled = self._finder, {}
        pairs: dict[Path, list[Path]] = defaultdict(list)
        places = (place for split in splits for place in self._places(split, required))
        for place in dict.fromkeys(places):
            homes: dict[Path, list[Path]] = {}
            for name, matches in self._images_in(place):
                image = matches[0] if len(matches) == 1 else None
                if image and image.parent not in homes:
                    homes[image.parent] = [*finder.label_folders(image.parent), image.parent]
                label = image and self._label_of(image, homes[image.parent])
                if image and label:
                    pairs[label] += [] if image in pairs[label] else [image]
                elif not (image and place.is_dir() and is_own_picture(image)):
                    unlabelled[name] = matches
            # Labels whose image is gone. A list takes only a part of its folders, so it has none.
            for folder in [*finder.label_folders(place)[:1], place] if place.is_dir() else ():
                for path in visible_files(folder):
                    if path not in pairs and is_yolo_label(path, finder):
                        pairs[path] = []
        return pairs, unlabelled

    def _label_of(self, image: Path, folders: list[Path]) -> Path | None:
        for folder in folders:
            for name in self._finder.named(folder, f"{image.stem}.txt"):
                if name.lower() not in NAME_FILES or has_label_rows(folder / name):
                    return folder / name
        return None

    def _places(self, split: str, required: bool) -> Iterator[Path]:
        train = {self._locate(each): each for each in written_places(self._content, "train")}
        for written in written_places(self._content, split):
            found = self._locate(written)
            # Another machine's path, shortened, must not come to mean the training images.
            if found and path_parts(train.get(found, written)) == path_parts(written):
                yield found
            elif required or split == "train":
                raise UserError(
                    f"{self._path}: the images of `{split}` were not found: no {written} beside it"
                )

    def _locate(self, written: str) -> Path | None:
        """What lies beside the file comes first: its paths are often another machine's."""
        parts, roots = path_parts(written), self._roots
        # The first folders may go, but valid/images is never just images.
        ends_in_split = len(parts) > 1 and _SPLIT_FOLDER.fullmatch(name_key(parts[-2]))
        starts = range(len(parts) - bool(ends_in_split))
        tries = [self._finder.folder(root, parts[start:]) for start in starts for root in roots]
        literal = Path(os.path.abspath(roots[0] / written))
        # A whole match beside the file wins; a mere tail of the path loses to the path as written.
        tries.insert(len(roots), literal if literal.exists() else None)
        return next((Path(os.path.abspath(each)) for each in tries if each), None)

    def _images_in(self, place: Path) -> Iterator[tuple[str, list[Path]]]:
        if place.is_dir():
            return ((str(path), [path]) for path in visible_files(place) if is_image(path))
        lines = list(filter(None, map(str.strip, read_text(place).splitlines())))
        return zip(lines, self._finder.by_paths([place.parent, *self._roots], lines), strict=True)
