import numpy as np
import pytest
import tensorflow as tf
from support import TINY

import psrpn_tf
from psrpn_tf.deploy.equalising import equalised

DETECTOR = [*TINY, "model.detector=true", "model.classes=[a, b]", "model.roi_level=4"]


def assert_same_maps(model, other, photo):
    pixels = tf.image.resize(photo[None], [128, 128])
    for wanted, got in zip(
        *(tf.nest.flatten(each(pixels)) for each in (model, other)), strict=True
    ):
        np.testing.assert_allclose(got, wanted, atol=1e-3 * np.std(wanted))


def e4_peaks(model, photo):
    pixels = model.get_layer("normalise")(tf.image.resize(photo[None], [384, 384]))
    return np.abs(model.get_layer("backbone")(pixels)[2]).max((0, 1, 2))


def test_channels_are_evened_out_in_a_copy_that_gives_the_same_maps(shipped, photo):
    before = e4_peaks(shipped, photo)
    copy = equalised(shipped, [photo])
    after = e4_peaks(copy, photo)
    assert np.median(after) / after.max() > 3 * np.median(before) / before.max()
    np.testing.assert_array_equal(e4_peaks(shipped, photo), before)
    assert_same_maps(shipped, copy, photo)


@pytest.mark.parametrize("width", [96, 32])  # the encoder's own width needs no narrowing layer
def test_a_box_head_on_the_encoders_map_gives_the_same_scores(width, photo):
    model = psrpn_tf.build("small", [*DETECTOR, f"model.roi_width={width}"])
    copy = equalised(model, [photo])
    assert not np.allclose(e4_peaks(copy, photo), e4_peaks(model, photo))
    pixels, rois = tf.image.resize(photo[None], [128, 128]), tf.constant([[[8.0, 20, 100, 90]]])
    wanted, got = (
        each.get_layer("box_head").classify(each(pixels)["roi"], rois)[0] for each in (model, copy)
    )
    np.testing.assert_allclose(got, wanted, atol=1e-3 * np.std(wanted))
