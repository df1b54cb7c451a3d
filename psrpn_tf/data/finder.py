"""Finds the image that a label means, whatever machine and file system wrote its name."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from psrpn_tf.data.images import IMAGE_SUFFIXES

_IMAGE_FOLDERS = ("images", "jpegimages")
_LABEL_FOLDERS = ("labels", "annotations")


def path_parts(written: str) -> tuple[str, ...]:
    """The names in a path from any system, without its root or any steps upward."""
    path = PureWindowsPath(written.strip())
    return tuple(part for part in path.parts[bool(path.anchor) :] if part != "..")


def name_key(name: str) -> str:
    """The same for a name in any case and Unicode form, and percent-encoded."""
    return unicodedata.normalize("NFC", unquote(name)).casefold()


def _is_foreign(written: str) -> bool:
    return bool(PureWindowsPath(written.strip()).anchor) or "://" in written


class ImageFinder:
    """Lists each folder once, so a data set of any size costs one pass."""

    def __init__(self, given: Path | None) -> None:
        self.given = given
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._near: dict[tuple[Path, str], list[Path]] = {}

    def folders_near(self, labels: Path, split: str = "") -> list[Path]:
        """Where labelling tools put the images of the label files in the folder `labels`."""
        if self.given:
            return [self.given]
        if (labels, split) not in self._near:
            parent = Path(os.path.abspath(labels)).parent
            own = (self.folder(labels, below) for below in ((), ["images"], ["data"]))
            tries = [(labels, split), (parent, split), (parent, f"images/{split}")] if split else []
            tries += [(parent, "JPEGImages"), (parent, "images"), (parent, "")]
            further = (self.folder(root, Path(below).parts) for root, below in tries)
            found = (*own, *self._twins(labels, _LABEL_FOLDERS, _IMAGE_FOLDERS), *further)
            self._near[labels, split] = list(dict.fromkeys(filter(None, found)))
        return self._near[labels, split]

    def label_folders(self, images: Path) -> list[Path]:
        """Such as labels/val for images/val."""
        return self._twins(images, _IMAGE_FOLDERS, _LABEL_FOLDERS)

    def folder(self, root: Path, names: Iterable[str]) -> Path | None:
        for name in names:
            if not (entries := self.named(root, name)):
                return None
            root /= entries[0]
        return root

    def by_stem(self, folders: list[Path], stem: str) -> list[Path]:
        for folder in folders:
            names = [name for end in IMAGE_SUFFIXES for name in self.named(folder, stem + end)]
            if names:
                exact = [name for name in names if name.startswith(stem)]
                return [folder / name for name in sorted(exact or names)]
        return []

    def by_paths(self, folders: list[Path], written: Sequence[str]) -> list[list[Path]]:
        """The files that each of one list's paths may mean.

        A path may have lost its first folders on the way here. But night/1.jpg is not images/1.jpg:
        a bare file name counts only if all the paths share a folder that is known to be elsewhere.
        """
        one_folder = len({path_parts(each)[:-1] for each in written}) == 1
        found = [
            self._by_path(folders, each, one_folder and (bool(self.given) or _is_foreign(each)))
            for each in written
        ]
        # Two different paths never mean one file, unless one of them names it in full.
        distinct = dict(zip(map(path_parts, written), found, strict=True))
        claims = Counter(match for matches, _ in distinct.values() for match in matches)
        return [[m for m in matches if in_full or claims[m] == 1] for matches, in_full in found]

    def named(self, folder: Path, name: str) -> list[str]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            for entry in sorted(os.listdir(folder)) if os.path.isdir(folder) else ():
                listing.setdefault(name_key(entry), []).append(entry)
        names = self._listings[folder].get(name_key(name), [])
        return [name] if name in names else names

    def _by_path(self, folders: list[Path], written: str, moved: bool) -> tuple[list[Path], bool]:
        """The matches, and whether they match the path in full."""
        parts = path_parts(written)

        def tail(start: int, roots: Iterable[Path]) -> list[Path]:
            places = filter(None, (self.folder(root, parts[start:-1]) for root in roots))
            matches = ([place / n for n in self.named(place, parts[-1])] for place in places)
            return next(filter(None, matches), [])

        last = len(parts) - 1
        for start in range(len(parts)):
            roots: Iterable[Path] = folders
            if 0 < start == last:
                roots = (f for f in folders if name_key(f.absolute().name) == name_key(parts[-2]))
            if matches := tail(start, roots):
                return matches, start == 0
        if os.path.isabs(written) and os.path.isfile(written) and not self.given:
            return [Path(written)], True
        return tail(last, folders) if moved and parts else [], False

    def _twins(self, folder: Path, own: Sequence[str], others: Sequence[str]) -> list[Path]:
        """The folders whose paths have one of `others` in place of one of `own`, deepest first."""
        parts = Path(os.path.abspath(folder)).parts
        twins = (
            self.folder(Path(*parts[:n]), (other, *parts[n + 1 :]))
            for n in reversed(range(len(parts)))
            if name_key(parts[n]) in own
            for other in others
        )
        return list(filter(None, twins))
