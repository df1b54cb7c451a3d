"""Saves drawings, drawn videos and crops."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

from psrpn_tf.data.sources import Source
from psrpn_tf.data.video import frame_rate, is_video
from psrpn_tf.errors import blaming
from psrpn_tf.inference.detections import Detections
from psrpn_tf.inference.drawing import viewing_side
from psrpn_tf.inference.job import Job, Write
from psrpn_tf.outputs import Kind, check_replaceable, write_picture, written_atomically

_CROP_NAME = re.compile(r"(.*)\.\d+(-[\w-]*)?\.jpg", re.DOTALL)
_TICK = Fraction(1, 90_000)
_USUAL_RATE = 25


def drawing_path(folder: Path, source: Source) -> Path:
    """The source's own name, plus an ending if its format is not one that is drawn."""
    usual = (".mp4",) if is_video(source.path) else (".jpg", ".jpeg", ".png")
    return folder / (source.name + ("" if source.path.suffix.lower() in usual else usual[0]))


@contextmanager
def drawings(job: Job, folder: Path) -> Iterator[Write]:
    add_frame: Write

    def write(source: Source, found: Detections) -> None:
        nonlocal add_frame
        if not found.frame:
            video.close()
        if found.frame is None:
            write_picture(drawing_path(folder, source), _viewable(found))
            return
        if found.frame == 0:
            add_frame = video.enter_context(_drawn_video(drawing_path(folder, source)))
        add_frame(source, found)

    with ExitStack() as video:
        yield write


@contextmanager
def _drawn_video(path: Path) -> Iterator[Write]:
    """Each frame keeps its time, so a clip with a variable rate keeps its pace."""
    import av

    stream: Any = None
    last = -1

    def write(source: Source, found: Detections) -> None:
        nonlocal stream, last
        picture = _viewable(found)
        if stream is None:
            stream = video.add_stream(
                "libx264", frame_rate(source.path) or _USUAL_RATE, {"preset": "veryfast"}
            )
            stream.cctx.height, stream.cctx.width = (side + side % 2 for side in picture.shape[:2])
            stream.time_base = stream.cctx.time_base = _TICK
        frame = av.VideoFrame.from_ndarray(picture, "rgb24")
        seconds = (found.frame or 0) / _USUAL_RATE if found.seconds is None else found.seconds
        frame.time_base, frame.pts = _TICK, (last := max(round(seconds / _TICK), last + 1))
        video.mux(stream.encode(frame))

    with (
        written_atomically(path) as staged,
        blaming(path, av.FFmpegError),
        av.open(f"file:{staged}", "w", "mp4") as video,
    ):
        video.metadata["comment"] = Kind.DRAWING.mark
        yield write
        video.mux(stream.encode())


def earlier_crops(job: Job, folder: Path) -> dict[Path, list[Path]]:
    """The files in `folder` that have the names of each source's crops."""
    stems, by_stem = job.unique_stems("/"), defaultdict(list)
    for place in {(folder / stem).parent for stem in stems.values()}:
        for path in place.glob("*.jpg"):
            if match := _CROP_NAME.fullmatch(path.name):
                by_stem[place / match[1]].append(path)
    return {source: by_stem[folder / stem] for source, stem in stems.items()}


@contextmanager
def crops(job: Job, folder: Path) -> Iterator[Write]:
    """photo.jpg gives photo.0.jpg, photo.1.jpg and so on; a detector's end in the class."""
    stems, stale = job.unique_stems("/"), earlier_crops(job, folder)

    def write(source: Source, found: Detections) -> None:
        frame, written = "" if found.frame is None else f"-frame{found.frame}", set()
        names = [""] * len(found) if found.names is None else [f"-{n[:40]}" for n in found.names]
        for number, (crop, name) in enumerate(zip(found.crops(), names, strict=True)):
            path = (
                folder / f"{stems[source.path]}.{number}{frame}{re.sub(r'[^\w-]', '_', name)}.jpg"
            )
            write_picture(path, crop, Kind.CROP)
            written.add(path)
        # An earlier run's crops of this photo would pass for this run's.
        for path in set(stale.pop(source.path, ())) - written:
            check_replaceable([path], Kind.CROP)
            path.unlink()

    yield write


def _viewable(found: Detections) -> Any:
    return found.plot(viewing_side(found.photo.size) if found.photo else None)
