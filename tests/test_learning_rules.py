"""Examples, targets, losses and optimisers, each against a plain statement of its rule."""

import functools

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import iou, random_boxes, record

from psrpn_tf.config import DataConfig, ModelConfig, TrainConfig
from psrpn_tf.config_files import load_config
from psrpn_tf.data.canvas import Canvas, Painter
from psrpn_tf.geometry.anchors import anchor_boxes
from psrpn_tf.geometry.boxes import iou_and_giou
from psrpn_tf.modeling.layout import anchor_grids, resize_factors
from psrpn_tf.modeling.readout import Readout
from psrpn_tf.training.losses import dense_loss, sampled_loss
from psrpn_tf.training.optimizers import make_optimizer
from psrpn_tf.training.targets import Targets

MODEL = ModelConfig(windows={3: [(2, 2), (4, 4), (3, 6)], 4: [(4, 3)]}, k=2, size=96)
ANCHORS = anchor_boxes(anchor_grids(MODEL), 96, 96)
seeds = st.integers(0, 10_000)


def canvas(boxes, ignored=(), crowd=(), picture=(0, 0, 96, 96)):
    boxes = np.reshape(boxes, (-1, 4)).astype(float)
    flags = (np.isin(np.arange(len(boxes)), each) for each in (ignored, crowd))
    return Canvas(None, boxes, *flags, None, None, np.array([picture], float))


def random_readout():
    maps = {
        name: [tf.random.stateless_normal([1, n, n, channels], [n, channels]) for n in (12, 6)]
        for name, channels in (("cls", 4), ("reg", 16))
    }
    return Readout(MODEL, maps)


def batch_of_one(targets):
    return {name: tf.constant(value[None]) for name, value in targets.items()}


@pytest.fixture(scope="module")
def white_box(tmp_path_factory):
    pixels = np.full((100, 200, 3), 60, np.uint8)
    pixels[20:70, 30:110] = 255
    Image.fromarray(pixels).save(path := tmp_path_factory.mktemp("box") / "box.png")
    return record([[30, 20, 110, 70]], path=path, size=(200, 100))


def paint(white_box, model, data, seed):
    painter = Painter([white_box], model.size, functools.partial(resize_factors, model), data)
    return painter.paint(white_box, np.random.default_rng(seed))


@given(seeds)
def test_boxes_follow_their_pixels_through_augmentation(white_box, seed):
    data = DataConfig(flip=True, zoom=(0.5, 2), stretch=1.5, mosaic=0.5)
    painted = paint(white_box, ModelConfig(size=128, resize="stretch"), data, seed)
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


@given(seeds)
def test_the_papers_label_rule(seed):
    rng = np.random.default_rng(seed)
    truths = np.vstack([random_boxes(rng, 3, 96), [[1, 1, 4, 4]]])  # the last is under the floor
    overlaps = np.array([[iou(anchor, truth) for truth in truths] for anchor in ANCHORS.tolist()])
    got = Targets(ANCHORS).sampled(canvas(truths), 10_000, rng)
    positive = got["truths"][:, 2] > 0
    chosen = got["anchors"][positive]
    assert set(got["anchors"][~positive]) == set(np.flatnonzero(overlaps.max(1) < 0.3))
    assert set(np.flatnonzero(overlaps.max(1) > 0.7)) <= set(chosen)
    for column in overlaps.T:
        assert column.max() <= 0.3 or column[chosen].max() == pytest.approx(column.max())
    for anchor, truth in zip(chosen, got["truths"][positive], strict=True):
        own = iou(ANCHORS[anchor], truth)
        assert own > 0.7 or (own > 0.3 and np.isclose(overlaps.max(0), own, atol=1e-5).any())


def test_sampling_is_half_and_half_or_all_negative():
    targets, rng = Targets(ANCHORS), np.random.default_rng(0)
    many = targets.sampled(canvas(ANCHORS[150:200:4]), 16, rng)
    assert (many["truths"][:, 2] > 0).tolist() == [True] * 8 + [False] * 8
    assert (targets.sampled(canvas([]), 16, rng)["truths"] == -1).sum() == 16 * 4


def test_difficult_and_crowd_regions_are_neither_object_nor_background():
    scene = canvas([[0, 0, 16, 16], [40, 40, 96, 96]], ignored=(0, 1), crowd=(1,))
    on_them = [ANCHORS.tolist().index(box) for box in ([0, 0, 16, 16], [64, 64, 80, 80])]
    dense = Targets(ANCHORS).dense(scene, 4)
    assert dense["ignored"][on_them].all() and not dense["ignored"][8] and not dense["anchors"].size
    sampled = Targets(ANCHORS).sampled(scene, 10_000, np.random.default_rng(0))
    assert not set(on_them) & set(sampled["anchors"]) and (sampled["truths"] == -1).all()


@given(seeds)
def test_each_object_shortlists_its_best_anchors_and_none_is_shared(seed):
    truths = random_boxes(np.random.default_rng(seed), 4, 96)
    lists = Targets(ANCHORS).dense(canvas(truths), 8)["anchors"]
    assert len(set(lists[lists >= 0])) == (lists >= 0).sum()
    for truth, chosen in zip(truths, lists, strict=True):
        overlaps = np.array([iou(anchor, truth) for anchor in ANCHORS.tolist()])
        best = np.sort(overlaps)[::-1][:8]
        np.testing.assert_allclose(overlaps[chosen][chosen >= 0], best[chosen >= 0], atol=1e-6)


def test_the_original_rpn_has_nine_anchors_and_ignores_those_across_the_border():
    anchors = anchor_boxes(anchor_grids(ModelConfig(head="rpn")), 640, 640)
    sides = np.unique((anchors[:, 2:] - anchors[:, :2]).astype(float).round(1), axis=0)
    assert len(anchors) == 9 * 40 * 40
    assert {(round(np.sqrt(w * h)), round(w / h, 1)) for w, h in sides} == {
        (size, ratio) for size in (128, 256, 512) for ratio in (0.5, 1, 2)
    }
    scene = canvas([[0, 0, 110, 110]], picture=(0, 0, 500, 375))
    chosen = Targets(anchors, original=True).sampled(scene, 10**5, np.random.default_rng(0))
    boxes = anchors[chosen["anchors"]]
    assert (boxes >= 0).all() and (boxes <= [500, 375] * 2).all() and len(boxes) > 1000
    assert (chosen["truths"][:, 2] > 0).sum() >= 1

    # No anchor overlaps this object by 0.3, and its best is positive all the same.
    scene = canvas([[200, 150, 240, 190]], picture=(0, 0, 500, 375))
    chosen = Targets(anchors, original=True).sampled(scene, 10**5, np.random.default_rng(0))
    assert (chosen["truths"][:, 2] > 0).sum() == 1
    assert len(set(chosen["anchors"])) == len(chosen["anchors"])


def test_the_sampled_loss_is_equation_1():
    rng, readout = np.random.default_rng(0), random_readout()
    targets = Targets(ANCHORS).sampled(canvas(random_boxes(rng, 3, 96)), 32, rng)
    logits, deltas = readout.logits()[0].numpy(), readout.deltas_at(tf.range(len(ANCHORS))[None])[0]
    total = 0
    for anchor, truth in zip(targets["anchors"], targets["truths"], strict=True):
        probability = 1 / (1 + np.exp(-logits[anchor]))
        total -= np.log(probability if truth[2] > 0 else 1 - probability)
        if truth[2] > 0:
            box, size = ANCHORS[anchor], ANCHORS[anchor, 2:] - ANCHORS[anchor, :2]
            shift = (truth[:2] + truth[2:] - box[:2] - box[2:]) / 2 / size
            wanted = np.r_[shift, np.log((truth[2:] - truth[:2]) / size)]
            total += 4 * keras.losses.huber(wanted, deltas[anchor])
    assert float(sampled_loss(readout, batch_of_one(targets), 32)) == pytest.approx(
        float(total) / 32, rel=1e-4
    )


@pytest.mark.parametrize("positives", [8, 3])
def test_the_dense_loss_is_quality_focal_plus_giou(positives):
    readout, truth = random_readout(), [10, 20, 50, 60]
    targets = Targets(ANCHORS).dense(canvas([truth, [60, 60, 96, 96]], ignored=[1]), 8)
    scores = tf.sigmoid(readout.logits())[0].numpy().astype(float)
    boxes = readout.boxes_at(tf.range(len(ANCHORS))[None])[0].numpy()
    chosen = sorted(targets["anchors"][0], key=lambda n: -scores[n] * iou(boxes[n], truth) ** 6)
    quality, counted, total = np.zeros(len(ANCHORS)), ~targets["ignored"], 0
    for n in chosen[:positives]:
        quality[n], counted[n] = iou(boxes[n], truth), True
        total += 2 * (1 - float(iou_and_giou(boxes[n], np.float32(truth))[1]))
    entropy = -quality * np.log(scores) - (1 - quality) * np.log(1 - scores)
    total += ((scores - quality) ** 2 * entropy)[counted].sum()
    got = dense_loss(readout, batch_of_one(targets), positives)
    assert float(got) == pytest.approx(total / (3 * positives), rel=1e-4)


def descend(optimizer, variable, steps):
    for _ in range(steps):
        optimizer.apply([tf.sin(variable.value)], [variable])
    return variable.numpy()


def test_the_papers_sgd_and_schedule():
    train = load_config("paper_voc").train  # 24 images are two steps an epoch
    weight, velocity = 1.0, 0.0
    for step in range(7):
        velocity = 0.9 * velocity + np.sin(weight) + 1e-4 * weight
        weight -= 0.1 * 10 ** (-0.1 * (step // 2)) * velocity
    got = descend(make_optimizer(train, 24, []), keras.Variable([1.0]), 7)
    assert got[0] == pytest.approx(weight, abs=1e-6)


def test_adamw_equals_keras_and_the_backbone_has_its_own_rate():
    train = TrainConfig(
        optimizer="adamw", schedule="cosine", steps=9, weight_decay=0.1, backbone_rate=0.5
    )
    ours, theirs = keras.Variable([[1.0, -2.0]]), keras.Variable([[1.0, -2.0]])
    rate = keras.optimizers.schedules.CosineDecay(0.05, 9)
    wanted = descend(keras.optimizers.AdamW(rate, 0.1, beta_2=0.99, epsilon=1e-8), theirs, 6)
    np.testing.assert_allclose(
        descend(make_optimizer(train, 8, [ours]), ours, 6), wanted, atol=1e-5
    )
