"""Any source as a stream of pictures."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from psrpn_tf.data.inputs import flattened
from psrpn_tf.data.sources import media_files
from psrpn_tf.data.video import Frame, camera_frames, is_video, video_frames
from psrpn_tf.errors import UserError


class Picture(NamedTuple):
    image: Any  # whatever a Photo is made from
    source: Path | int | None = None
    frame: int | None = None
    seconds: float | None = None


def pictures(source: Any) -> Iterator[Picture | UserError]:
    """A fault takes its turn in the stream, so that it loses none of the results before it."""
    for item in flattened(source):
        try:
            if isinstance(item, str | os.PathLike):
                for path in media_files(Path(item)):
                    yield from (
                        _frames(video_frames(path), path) if is_video(path) else [Picture(path)]
                    )
            elif isinstance(item, int) and item is source:
                yield from _frames(camera_frames(item), item)
            else:
                yield Picture(item)
        except UserError as error:
            yield error


def _frames(frames: Iterable[Frame], source: Path | int) -> Iterator[Picture | UserError]:
    try:
        for number, (pixels, seconds) in enumerate(frames):
            yield Picture(pixels, source, number, seconds)
    except UserError as error:
        yield error
