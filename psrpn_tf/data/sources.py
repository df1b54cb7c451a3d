"""The files that `predict` was pointed at, as a stream of named frames."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from psrpn_tf.data.finder import visible_files
from psrpn_tf.data.images import check_pixels, is_image, read_image
from psrpn_tf.errors import UserError

VIDEO_SUFFIXES = {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg"}
# Not decodable, but photos all the same: a folder's are named as failures, not passed over.
_OTHER_PHOTOS = {".heic", ".heif", ".avif", ".gif"}


class Source(NamedTuple):
    path: Path
    name: str  # the path from the folder that all sources share, so no two are the same
    image_id: int | str

    @property
    def is_video(self) -> bool:
        return self.path.suffix.lower() in VIDEO_SUFFIXES


def find_sources(inputs: Sequence[Path], skipping: Path | None) -> list[Source]:
    """Folders are searched to any depth, but not inside `skipping`, where drawings go."""
    files: dict[Path, Path] = {}
    roots = []
    skipped = Path(os.path.abspath(skipping)) if skipping else None
    for given in inputs:
        root = Path(os.path.abspath(given))
        if not given.is_dir():
            files[root] = given
            roots += [root.parent] if given.exists() else []
            continue
        found = {
            root / path.relative_to(given): path for path in visible_files(given) if _is_media(path)
        }
        if skipped and root in skipped.parents:
            found = {full: path for full, path in found.items() if skipped not in full.parents}
        if not found:
            raise UserError(f"{given}: holds no images or videos")
        files |= found
        roots.append(root)
    if not roots:
        raise UserError(f"{', '.join(map(str, inputs))}: no such file or folder")
    shared = os.path.commonpath(roots)
    names = [Path(os.path.relpath(full, shared)).as_posix() for full in files]
    return list(map(Source, files.values(), names, _image_ids(names)))


def frames(source: Source) -> Iterator[np.ndarray]:
    if not source.is_video:
        yield read_image(source.path)
        return
    video = open_video(source.path)
    stated, count = int(video.get(cv2.CAP_PROP_FRAME_COUNT)), 0
    try:
        while (frame := video.read()[1]) is not None:
            count += 1
            yield cv2.cvtColor(frame, cv2.COLOR_BGR2RGB)
    finally:
        video.release()
    # Some containers only estimate their length, so a small shortfall means nothing.
    if count == 0 or count < 0.9 * stated - 2:
        raise UserError(f"{source.path}: the video is damaged after {count} of {stated} frames")


def open_video(path: Path) -> cv2.VideoCapture:
    # An absolute path cannot be taken for a network address.
    video = cv2.VideoCapture(os.fsencode(path.absolute()).decode(errors="replace"), cv2.CAP_FFMPEG)
    if not video.isOpened():
        raise UserError(f"{path}: {'not a readable video' if path.exists() else 'no such file'}")
    check_pixels(
        int(video.get(cv2.CAP_PROP_FRAME_WIDTH)), int(video.get(cv2.CAP_PROP_FRAME_HEIGHT)), path
    )
    return video


def frame_count(source: Source) -> int:
    """For the progress bar; reading reports any fault."""
    try:
        return (
            max(int(open_video(source.path).get(cv2.CAP_PROP_FRAME_COUNT)), 1)
            if source.is_video
            else 1
        )
    except UserError:
        return 1


def _is_media(path: Path) -> bool:
    return is_image(path) or path.suffix.lower() in VIDEO_SUFFIXES | _OTHER_PHOTOS


def _image_ids(names: list[str]) -> Sequence[int | str]:
    """Numbers where the files are named by number, as in COCO and VOC 2007; otherwise names."""
    stems = [os.path.splitext(name)[0] for name in names]
    if all(stem.isdecimal() for stem in stems) and len(set(map(int, stems))) == len(stems):
        return list(map(int, stems))
    return stems if len(set(stems)) == len(stems) else names
