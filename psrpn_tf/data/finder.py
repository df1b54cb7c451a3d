"""Finds the image that a label means, whatever machine and file system wrote its name."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath

from psrpn_tf.data.images import IMAGE_SUFFIXES


def path_parts(written: str) -> tuple[str, ...]:
    """The names in a path from any system, without its root or any steps upward."""
    path = PureWindowsPath(written.strip())
    return tuple(part for part in path.parts[bool(path.anchor) :] if part != "..")


def visible_files(folder: Path) -> Iterator[Path]:
    """Every file below a folder, in order, except hidden ones. Links to folders are followed."""
    seen = set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        seen.add(os.path.realpath(parent))
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and os.path.realpath(Path(parent, name)) not in seen
        )
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class ImageFinder:
    """Lists each folder once, so a data set of any size costs one pass."""

    def __init__(self, given: Path | None) -> None:
        self._given = given
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._near: dict[tuple[Path, str], list[Path]] = {}

    def folders_near(self, labels: Path, split: str = "") -> list[Path]:
        """Where labelling tools put the images of the label files in the folder `labels`."""
        if self._given:
            return [self._given]
        if (labels, split) not in self._near:
            parts = Path(os.path.abspath(labels)).parts
            parent = Path(*parts[:-1])
            tries = [(labels, ""), (labels, "images"), (labels, "data")]
            tries += [
                (Path(*parts[:n]), "/".join(("images", *parts[n + 1 :])))
                for n in reversed(range(len(parts)))
                if _key(parts[n]) in ("labels", "annotations")
            ]
            if split:
                tries += [(labels, split), (parent, split), (parent, f"images/{split}")]
            tries += [(parent, "JPEGImages"), (parent, "images"), (parent, "")]
            found = (self.folder(root, Path(below).parts) for root, below in tries)
            self._near[labels, split] = list(dict.fromkeys(filter(None, found)))
        return self._near[labels, split]

    def folder(self, root: Path, names: Iterable[str]) -> Path | None:
        for name in names:
            if not (entries := self._named(root, name)):
                return None
            root /= entries[0]
        return root

    def by_stem(self, folders: list[Path], stem: str) -> list[Path]:
        for folder in folders:
            names = [name for end in IMAGE_SUFFIXES for name in self._named(folder, stem + end)]
            if names:
                exact = [name for name in names if name.startswith(stem)]
                return [folder / name for name in sorted(exact or names)]
        return []

    def by_path(self, folders: list[Path], written: str) -> list[Path]:
        """Tries the whole path under each folder, then ever shorter tails of it."""
        parts = path_parts(written)
        for start in range(len(parts)):
            for root in folders:
                folder = self.folder(root, parts[start:-1])
                if folder and (names := self._named(folder, parts[-1])):
                    return [folder / name for name in names]
        return [Path(written)] if os.path.isabs(written) and os.path.isfile(written) else []

    def _named(self, folder: Path, name: str) -> list[str]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            for entry in sorted(os.listdir(folder)) if os.path.isdir(folder) else ():
                listing.setdefault(_key(entry), []).append(entry)
        names = self._listings[folder].get(_key(name), [])
        return [name] if name in names else names
