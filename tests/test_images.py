import struct
import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps
from saved_images import HARD_KINDS, KINDS, save_as, save_turned

from psrpn_tf import UserError
from psrpn_tf.data.images import Photo, check_whole, read_header, read_image
from psrpn_tf.data.resizing import resize_bilinear


@pytest.mark.parametrize("kind", KINDS)
def test_ordinary_files_give_the_clean_pixels(kind, photo, tmp_path):
    wanted = save_as(kind, photo, path := tmp_path / "фото 1.JPG")
    check_whole(path)
    assert np.abs(read_image(path).astype(int) - wanted).mean() < 2


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_photos_come_out_upright(kind, orientation, photo, tmp_path):
    save_turned(photo[:40, :60], path := tmp_path / "turned.jpg", kind, orientation)
    wanted = ImageOps.exif_transpose(Image.open(path))
    assert read_header(path).upright == wanted.size
    assert np.abs(read_image(path).astype(int) - np.asarray(wanted)).mean() < 1
    assert wanted.size == ((40, 60) if orientation > 4 else (60, 40))
    for other in (path.read_bytes(), Image.open(path)):
        np.testing.assert_array_equal(Photo(other).pixels(), read_image(path))


@pytest.mark.parametrize("kind", HARD_KINDS)
def test_deep_and_transparent_pixels_show_by_every_route(kind, photo, tmp_path):
    wanted = HARD_KINDS[kind](photo, path := tmp_path / "image")
    for route in (path, path.read_bytes(), Image.open(path)):
        np.testing.assert_allclose(Photo(route).pixels(), wanted, atol=1)


def test_measurements_are_stretched_to_be_seen():
    heights = Image.fromarray(np.float32([[-50, 0], [np.nan, 205]]))
    assert Photo(heights).pixels()[:, :, 0].tolist() == [[0, 50], [0, 255]]


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_lack_its_end_mark_but_no_pixels(progressive, photo, tmp_path):
    Image.fromarray(photo).save(path := tmp_path / "a.jpg", progressive=progressive)
    content = path.read_bytes()
    np.testing.assert_array_equal(Photo(content[:-2]).pixels(), read_image(path))
    for cut in (30, 3000):
        with pytest.raises(UserError, match="truncated"):
            Photo(content[:-cut]).pixels()


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("reduction", [2, 8, 16])
def test_a_reduced_photo_is_the_mean_of_its_squares(kind, reduction, photo, tmp_path):
    save_turned(photo[:384, :576], path := tmp_path / "a", kind, 6)
    whole = read_image(path)
    wanted = whole.reshape(-1, reduction, 384 // reduction, reduction, 3).mean((1, 3))
    for route in (path, whole):
        assert np.abs(Photo(route).pixels(reduction) - wanted).mean() < 2


@given(st.lists(st.integers(1, 40), min_size=4, max_size=4))
def test_resizing_is_plain_bilinear(sides):
    pixels = np.random.default_rng(sides).integers(0, 256, (*sides[:2], 3), np.uint8)
    wanted = cv2.resize(pixels.astype(np.float32), sides[2:])
    np.testing.assert_allclose(resize_bilinear(pixels, *sides[2:]), wanted, atol=3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "BMP"])
@pytest.mark.parametrize("share", [0, 0.001, 0.5, 0.98])
def test_truncated_files_are_named(kind, share, photo, tmp_path):
    Image.fromarray(photo).save(path := tmp_path / "cut.jpg", kind)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    for read in (read_image, check_whole):
        with pytest.raises(UserError, match=r"cut\.jpg"):
            read(path)


def test_data_after_the_end_of_a_jpeg_is_no_fault(photo, tmp_path):
    Image.fromarray(photo).save(path := tmp_path / "motion.jpg")
    wanted = read_image(path)
    path.write_bytes(path.read_bytes() + b"a short video")
    check_whole(path)
    np.testing.assert_array_equal(read_image(path), wanted)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side, tmp_path):
    Image.new("L", (1, 1)).save(path := tmp_path / "huge.png")
    data = bytearray(path.read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)
    with pytest.raises(UserError, match=r"huge\.png.*over the limit"):
        read_image(path)
