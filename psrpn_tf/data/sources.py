"""The photos and videos that paths, folders and globs mean, each with a name and an id."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from psrpn_tf.data.folders import is_own_picture, visible_files
from psrpn_tf.data.images import is_image
from psrpn_tf.data.video import is_video
from psrpn_tf.errors import UserError

# Not decodable, but photos all the same: a folder's are named as failures, not passed over.
_RAW_PHOTOS = {".dng", ".cr2", ".cr3", ".nef", ".arw", ".orf", ".raf", ".rw2", ".jxl"}


class Source(NamedTuple):
    path: Path
    name: str  # the path from the folder that all sources share, so no two are the same
    image_id: int | str


def media_files(given: Path) -> list[Path]:
    """A file as it is, or the photos and videos of a folder, to any depth, or of a glob.

    This package's drawings and crops count only where there is nothing else.
    """
    if given.is_dir():
        found = list(visible_files(given))
    elif _is_glob(given):
        found = [Path(name) for name in sorted(glob.glob(str(given), recursive=True))]
    else:
        return [given]
    found = [p for p in found if is_image(p) or is_video(p) or p.suffix.lower() in _RAW_PHOTOS]
    if not found:
        raise UserError(f"{given}: {'holds' if given.is_dir() else 'matches'} no images or videos")
    return [path for path in found if not is_own_picture(path)] or found


def find_sources(inputs: Sequence[Path]) -> list[Source]:
    files = {os.path.abspath(path): path for given in inputs for path in media_files(given)}
    folders = [os.path.abspath(given) for given in inputs if given.is_dir()]
    folders += [os.path.dirname(full) for full, path in files.items() if path.exists()]
    if not folders:
        raise UserError(f"{', '.join(map(str, inputs))}: no such file or folder")
    names = relative_names(list(files), folders)
    return list(map(Source, files.values(), names, _image_ids(names), strict=True))


def relative_names(paths: Sequence[str], folders: Sequence[str] = ()) -> list[str]:
    """Absolute paths, from the folder that `folders` share, or else that they do."""
    shared = os.path.commonpath(folders or [os.path.dirname(path) for path in paths])
    return [Path(os.path.relpath(path, shared)).as_posix() for path in paths]


def _is_glob(given: Path) -> bool:
    return not given.exists() and glob.escape(str(given)) != str(given)


def _image_ids(names: list[str]) -> Sequence[int | str]:
    """Numbers where the files are named by number, as in COCO and VOC 2007; otherwise names."""
    stems = [os.path.splitext(name)[0] for name in names]
    if all(stem.isdecimal() for stem in stems) and len(set(map(int, stems))) == len(stems):
        return list(map(int, stems))
    return stems if len(set(stems)) == len(stems) else names
