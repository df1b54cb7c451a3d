import os
import struct
from fractions import Fraction

import av
import numpy as np
import pytest

from psrpn_tf import UserError
from psrpn_tf.data.sources import media_files
from psrpn_tf.data.video import video_frames

CODECS = {
    "mp4": "mpeg4",
    "mkv": "mpeg4",
    "avi": "mjpeg",
    "flv": "flv",
    "wmv": "wmv2",
    "ts": "mpeg2video",
}


def write_video(path, photo, ticks=range(40), rotation=0, sound=0, **options):
    with av.open(path, "w", options=options) as video:
        stream = video.add_stream(CODECS[path.suffix[1:]], 25)
        stream.cctx.width, stream.cctx.height = 160, 128
        stream.cctx.pix_fmt = "yuvj420p" if path.suffix == ".avi" else "yuv420p"
        if rotation:
            stream.set_display_rotation(rotation)
        audio = sound and video.add_stream("pcm_s16le", 8000, layout="mono")
        for tick in ticks:
            pixels = np.ascontiguousarray(photo[100:228, 3 * tick : 3 * tick + 160])
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
            frame.pts, frame.time_base = tick, Fraction(1, 25)
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
        for second in range(sound):
            silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000), np.int16), "s16", "mono")
            silence.sample_rate, silence.pts = 8000, 8000 * second
            video.mux(audio.encode(silence))
    return path


@pytest.mark.parametrize("suffix", CODECS)
def test_a_folders_videos_are_read_whole(suffix, photo, tmp_path):
    path = write_video(tmp_path / f"a: b.{suffix}", photo)
    frames = list(video_frames(path))
    assert media_files(tmp_path) == [path] and len(frames) == 40
    assert np.abs(frames[0].pixels.astype(int) - photo[100:228, :160]).mean() < 6


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "avi", "flv"])
@pytest.mark.parametrize("share", [0.7, 0.9])
def test_a_cut_video_is_named(suffix, share, photo, tmp_path):
    options = {"movflags": "faststart"} if suffix == "mp4" else {}
    path = write_video(tmp_path / f"cut.{suffix}", photo, **options)
    os.truncate(path, int(path.stat().st_size * share))
    with pytest.raises(UserError, match=r"cut\..*damaged after"):
        list(video_frames(path))


def test_trimmed_clips_and_longer_sound_are_no_damage(photo, tmp_path):
    content = bytearray(write_video(path := tmp_path / "a.mp4", photo).read_bytes())
    at = content.rindex(b"elst") + 12
    struct.pack_into(">I", content, at, struct.unpack_from(">I", content, at)[0] // 2)
    path.write_bytes(content)
    assert len(list(video_frames(path))) == 20
    assert len(list(video_frames(write_video(tmp_path / "a.mkv", photo, sound=5)))) == 40


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "avi"])
def test_a_variable_rate_clip_is_drawn_at_its_own_pace(suffix, psrpn, photo, tmp_path):
    ticks = [0, 1, 2, 30, 31, 90]
    path = write_video(tmp_path / f"a.{suffix}", photo, ticks)
    assert psrpn("predict", path, "--draw", tmp_path / "out")[0] == 0
    (drawn,) = (tmp_path / "out").iterdir()
    assert [frame.seconds * 25 for frame in video_frames(drawn)] == pytest.approx(ticks)
    assert media_files(tmp_path) == [path]


def test_a_phones_clip_comes_out_upright(predictor, photo, tmp_path):
    path = write_video(tmp_path / "a.mp4", photo, range(2), rotation=90)
    wanted = np.rot90(photo[100:228, :160])
    assert np.abs(next(video_frames(path)).pixels.astype(int) - wanted).mean() < 6
    assert [(f.source, f.frame) for f in predictor.stream(path)] == [(path, 0), (path, 1)]


def test_a_playlist_is_not_followed(photo, tmp_path):
    write_video(tmp_path / "private.avi", photo)
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile private.avi\n")
    with pytest.raises(UserError, match="not a readable video"):
        list(video_frames(tmp_path / "list.mp4"))
