"""Frames from video files and cameras, by PyAV."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from psrpn_tf.data.images import check_pixels
from psrpn_tf.errors import UserError, blaming

VIDEO_SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".3gp", ".3g2", ".avi", ".mkv", ".webm", ".wmv", ".asf", ".flv"),
    *(".mpg", ".mpeg", ".vob", ".ts", ".mts", ".m2ts", ".ogv", ".mxf", ".dv", ".y4m"),
    *(".h264", ".264", ".h265", ".hevc", ".mjpeg", ".mjpg"),
}
# These state their length. FFmpeg only estimates the others'.
_STATE_LENGTH = ("mov", "avi", "matroska", "asf", "flv")
# No playlists: they would make FFmpeg open whatever files and addresses they name.
_CONTAINERS = ",".join(
    (*_STATE_LENGTH, "mpeg,mpegts,mpegvideo,ogg,mxf,dv,yuv4mpegpipe,h264,hevc,m4v,mjpeg,jpeg_pipe")
)
_CAMERAS = {"linux": ("v4l2", "/dev/video{}"), "darwin": ("avfoundation", "{}")}


class Frame(NamedTuple):
    pixels: np.ndarray
    seconds: float | None


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def video_frames(path: Path) -> Iterator[Frame]:
    """Upright, as a player shows them. Damage is reported after the frames that precede it."""
    import av

    options, count = {"format_whitelist": _CONTAINERS}, 0
    try:
        with blaming(path):
            path.stat()
        with av.open(f"file:{path}", options=options) as video:
            if not video.streams.video:
                raise UserError(f"{path}: holds no video")
            stream: Any = video.streams.best("video")
            reached = longest = 0.0
            check_pixels(stream.cctx.width, stream.cctx.height, path)
            for packet in video.demux():
                # A recording may start or stop in mid-packet, in a format that states no length.
                if packet.is_corrupt and video.format.name.startswith(_STATE_LENGTH):
                    raise EOFError("a frame is cut short")
                if (start := packet.dts if packet.pts is None else packet.pts) is not None:
                    lasts = float((packet.duration or 0) * packet.time_base)
                    reached = max(reached, float(start * packet.time_base) + lasts)
                    longest = max(longest, lasts)
                for frame in packet.decode() if packet.stream is stream else ():
                    count += 1
                    yield _as_shown(frame)
            stated = _stated_seconds(video, stream)
            if not count or stated - reached > max(1.5 * longest, 0.15):
                raise EOFError(f"it ends at {reached:.1f} s of {stated:.1f} s")
    except (av.FFmpegError, EOFError) as error:
        cause = getattr(error, "strerror", error)
        fault = f"the video is damaged after {count} frames" if count else "not a readable video"
        raise UserError(f"{path}: {fault} ({cause})") from None


def camera_frames(number: int) -> Iterator[Frame]:
    import av

    driver, device = _CAMERAS.get(sys.platform, ("vfwcap", "{}"))
    options = {"framerate": "30"} if driver == "avfoundation" else {}
    with (
        blaming(f"camera {number}", av.FFmpegError, ValueError),
        av.open(device.format(number), "r", driver, options) as camera,
    ):
        yield from map(_as_shown, camera.decode(video=0))


def _as_shown(frame: Any) -> Frame:
    return Frame(np.rot90(frame.to_ndarray(format="rgb24"), frame.rotation // 90), frame.time)


def _stated_seconds(video: Any, stream: Any) -> float:
    if not video.format.name.startswith(_STATE_LENGTH):
        return 0
    if video.format.name == "avi":  # FFmpeg shortens a cut file's duration to match
        return float(stream.frames * stream.time_base)
    if video.format.name.startswith("mov") and stream.duration:  # after its edit list
        return float(stream.duration * stream.time_base)
    return (video.duration or 0) / 1e6


def frame_rate(path: Path) -> Any:
    """The average frames a second of a video that is known to open, if it states any."""
    import av

    with av.open(f"file:{path}", options={"format_whitelist": _CONTAINERS}) as video:
        return video.streams.video[0].average_rate
