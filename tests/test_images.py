import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageOps
from saved_images import KINDS, save_as, save_turned

from psrpn_tf import UserError
from psrpn_tf.data.images import check_whole, read_header, read_image


@pytest.mark.parametrize("kind", KINDS)
def test_ordinary_files_give_the_clean_pixels(kind, photo, tmp_path):
    wanted = save_as(kind, photo, path := tmp_path / "фото 1.JPG")
    check_whole(path)
    assert np.abs(read_image(path).astype(int) - wanted).mean() < 2


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_photos_come_out_upright(kind, orientation, photo, tmp_path):
    save_turned(photo[:40, :60], path := tmp_path / "turned.jpg", kind, orientation)
    wanted = ImageOps.exif_transpose(Image.open(path))
    assert read_header(path).upright == wanted.size
    assert np.abs(read_image(path).astype(int) - np.asarray(wanted)).mean() < 1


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


@pytest.mark.parametrize("side", [12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side, tmp_path):
    Image.new("L", (1, 1)).save(path := tmp_path / "huge.png")
    data = bytearray(path.read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)
    with pytest.raises(UserError, match=r"huge\.png.*over the limit"):
        read_image(path)
