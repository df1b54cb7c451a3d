"""Training examples: the mix of data sets, and boxes that stay on their pixels."""

import dataclasses
import functools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps
from saved_images import save_turned
from support import mix_of, record

from psrpn_tf.config import DataConfig, ModelConfig
from psrpn_tf.config_files import load_config
from psrpn_tf.data import copy_paste
from psrpn_tf.data.augmentation import Augmentation
from psrpn_tf.data.mix import Mix
from psrpn_tf.data.record import Dataset
from psrpn_tf.modeling.layout import resize_factors

seeds = st.integers(0, 10_000)
STRETCHED = ModelConfig(size=128, resize="stretch")


@pytest.fixture(scope="module")
def white_box(tmp_path_factory):
    pixels = np.full((100, 200, 3), 60, np.uint8)
    pixels[20:70, 30:110] = 255
    Image.fromarray(pixels).save(path := tmp_path_factory.mktemp("box") / "box.png")
    return record([[30, 20, 110, 70]], path=path, size=(200, 100))


def paint(white_box, model, data, seed):
    factors = functools.partial(resize_factors, model)
    return Augmentation(mix_of(white_box), model.size, factors, data)(
        0, np.random.default_rng(seed)
    )


@given(seeds)
def test_boxes_follow_their_pixels_through_augmentation(white_box, seed):
    data = DataConfig(flip=True, zoom=(0.5, 2), stretch=1.5, mosaic=0.5, transpose=0.5)
    painted = paint(white_box, STRETCHED, data, seed)
    white, near = painted.pixels[:, :, 0] > 160, np.zeros((128, 128), bool)
    for x0, y0, x1, y1 in painted.boxes.round().astype(int):
        assert white[y0 + 1 : y1 - 1, x0 + 1 : x1 - 1].all() or min(x1, y1) == 0
        near[max(y0 - 1, 0) : y1 + 1, max(x0 - 1, 0) : x1 + 1] = True
    assert not (white & ~near).any()


def test_the_papers_padding_and_cropping(white_box):
    voc, coco = load_config("paper_voc"), load_config("paper_coco")
    padded = paint(white_box, voc.model, voc.data, 0)
    np.testing.assert_allclose(padded.boxes, [[96, 64, 352, 224]])
    assert padded.pixels[:320].all() and not padded.pixels[320:].any()
    crops = [paint(white_box, coco.model, coco.data, seed) for seed in range(4)]
    assert all(crop.pixels.shape == (768, 768, 3) and crop.pixels.all() for crop in crops)
    np.testing.assert_allclose([crop.boxes[0, 1::2] for crop in crops], [[153.6, 537.6]] * 4)
    assert len({crop.boxes[0, 2] for crop in crops}) > 1


@pytest.mark.parametrize("orientation", range(2, 9))
def test_a_photo_labelled_as_stored_trains_upright(orientation, white_box, tmp_path):
    save_turned(white_box.pixels(), path := tmp_path / "turned.png", "PNG", orientation)
    turned = dataclasses.replace(white_box, path=path, orientation=orientation)
    upright = ImageOps.exif_transpose(Image.open(path))
    wanted = upright.point(lambda value: value > 160).getbbox()
    assert turned.turned_upright().boxes.tolist() == [list(wanted)]
    assert turned.from_upright(np.array([wanted])).tolist() == turned.boxes.tolist()
    painted = paint(turned, STRETCHED, DataConfig(), 0)
    white = Image.fromarray(painted.pixels[:, :, 0] > 160).getbbox()
    np.testing.assert_allclose(painted.boxes[0], white, atol=1)


@given(seeds)
def test_pasted_boxes_are_tight_and_cover_every_change(white_box, tmp_path_factory, seed):
    sprite = np.zeros((40, 40, 4), np.uint8)
    sprite[5:35, 10:30] = 255
    Image.fromarray(sprite).save(cutout := tmp_path_factory.mktemp("cutouts") / "a.png")
    plain = paint(white_box, STRETCHED, DataConfig(), 0)
    black = plain._replace(pixels=np.zeros_like(plain.pixels))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(copy_paste, "_PLAIN_GROUND_SHARE", 0)
        patch.setattr(copy_paste, "_CUTOUT_SHARE", 1)
        pasted = copy_paste.copy_paste(black, [cutout], np.random.default_rng(seed))
    assert len({len(field) for field in pasted[1:6]}) == 1 and len(pasted.boxes) > 1
    changed, near = pasted.pixels.max(2), np.zeros((128, 128), bool)
    for x0, y0, x1, y1 in pasted.boxes[1:].astype(int):
        inside = changed[y0:y1, x0:x1] > 0
        assert all(edge.any() for edge in (inside[0], inside[-1], inside[:, 0], inside[:, -1]))
        near[max(y0 - 2, 0) : y1 + 2, max(x0 - 2, 0) : x1 + 2] = True
    assert changed[~near].max(initial=0) < 128
    x0, y0, x1, y1 = pasted.boxes[0].round().astype(int)
    hidden = (changed[y0:y1, x0:x1] > 30).mean()
    assert pasted.ignored[0] == (hidden > 0.5) or abs(hidden - 0.5) < 0.15


def test_plain_grounds_drop_the_photos_labels_and_shapes_need_no_cutouts(white_box):
    data = DataConfig(paste=1, degrade=1)
    canvases = [paint(white_box, STRETCHED, data, seed) for seed in range(30)]
    assert {"thing" in canvas.names for canvas in canvases} == {True, False}
    assert all((canvas.names == "").any() for canvas in canvases)


@given(seeds, st.lists(st.floats(0.1, 4), min_size=1, max_size=3))
def test_an_epoch_shows_each_set_by_its_weight(seed, weights):
    mix = Mix([Dataset("", [record([])] * 20, [], weight=weight) for weight in weights])
    counts = np.bincount(mix.epoch(np.random.default_rng(seed)), minlength=len(mix))
    for shown, weight in zip(counts.reshape(-1, 20), weights, strict=True):
        assert abs(shown.sum() - 20 * weight) <= 1.5 and np.ptp(shown) <= 1
