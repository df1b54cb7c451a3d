"""Examples, targets, losses and optimisers, each against a plain statement of its rule."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st
from support import iou, random_boxes, run_python

from psrpn_tf.config import ModelConfig, TrainConfig
from psrpn_tf.config_files import load_config
from psrpn_tf.data.canvas import Canvas
from psrpn_tf.geometry.anchors import Anchors
from psrpn_tf.geometry.boxes import iou_and_giou
from psrpn_tf.modeling.layout import anchor_grids
from psrpn_tf.modeling.readout import Readout
from psrpn_tf.training.losses import dense_loss, sampled_loss
from psrpn_tf.training.optimizers import make_optimizer
from psrpn_tf.training.targets import AnchorMatcher

MODEL = ModelConfig(windows={3: [(2, 2), (4, 4), (3, 6)], 4: [(4, 3)]}, k=2, size=96)
MATCHER = AnchorMatcher(_anchors := Anchors(anchor_grids(MODEL), 96, 96))
ANCHORS = _anchors.boxes
seeds = st.integers(0, 10_000)


def canvas(boxes, ignored=(), crowd=(), picture=(0, 0, 96, 96), complete=True, sure=1.0):
    boxes = np.reshape(boxes, (-1, 4)).astype(float)
    flags = (np.isin(np.arange(len(boxes)), each) for each in (ignored, crowd))
    return Canvas(
        None,
        boxes,
        *flags,
        None,
        np.full(len(boxes), sure),
        None,
        np.array([picture], float),
        np.array([complete]),
    )


def random_readout():
    maps = {
        name: [tf.random.stateless_normal([1, n, n, channels], [n, channels]) for n in (12, 6)]
        for name, channels in (("cls", 4), ("reg", 16))
    }
    return Readout(MODEL, maps)


def batch_of_one(targets):
    return {name: tf.constant(value[None]) for name, value in targets.items()}


@given(seeds)
def test_the_papers_label_rule(seed):
    rng = np.random.default_rng(seed)
    truths = np.vstack([random_boxes(rng, 3, 96), [[1, 1, 4, 4]]])  # the last is under the floor
    overlaps = np.array([[iou(anchor, truth) for truth in truths] for anchor in ANCHORS.tolist()])
    got = MATCHER.sampled(canvas(truths), 10_000, rng)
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
    targets, rng = MATCHER, np.random.default_rng(0)
    many = targets.sampled(canvas(ANCHORS[150:200:4]), 16, rng)
    assert (many["truths"][:, 2] > 0).tolist() == [True] * 8 + [False] * 8
    assert (targets.sampled(canvas([]), 16, rng)["truths"] == -1).sum() == 16 * 4


def test_difficult_and_crowd_regions_are_neither_object_nor_background():
    scene = canvas([[0, 0, 16, 16], [40, 40, 96, 96]], ignored=(0, 1), crowd=(1,))
    on_them = [ANCHORS.tolist().index(box) for box in ([0, 0, 16, 16], [64, 64, 80, 80])]
    dense = MATCHER.dense(scene, 4)
    assert dense["background"][[*on_them, 8]].tolist() == [0, 0, 1] and not dense["anchors"].size
    sampled = MATCHER.sampled(scene, 10_000, np.random.default_rng(0))
    assert not set(on_them) & set(sampled["anchors"]) and (sampled["truths"] == -1).all()


@given(seeds)
def test_each_object_shortlists_its_best_anchors_and_none_is_shared(seed):
    truths = random_boxes(np.random.default_rng(seed), 4, 96)
    lists = MATCHER.dense(canvas(truths), 8)["anchors"]
    assert len(set(lists[lists >= 0])) == (lists >= 0).sum()
    for truth, chosen in zip(truths, lists, strict=True):
        overlaps = np.array([iou(anchor, truth) for anchor in ANCHORS.tolist()])
        best = np.sort(overlaps)[::-1][:8]
        np.testing.assert_allclose(overlaps[chosen][chosen >= 0], best[chosen >= 0], atol=1e-6)


@given(seeds)
def test_what_incomplete_labels_leave_out_is_not_taught_as_background(seed):
    rng = np.random.default_rng(seed)
    (truth,) = random_boxes(rng, 1, 50)
    scene = canvas([truth], picture=(0, 0, 64, 96), complete=False)
    overlaps = np.array([iou(anchor, truth) for anchor in ANCHORS.tolist()])
    unknown = (ANCHORS[:, [0, 2]].mean(1) < 64) & (overlaps < 0.1)
    np.testing.assert_array_equal(MATCHER.dense(scene, 8)["background"], ~unknown)
    sampled = MATCHER.sampled(scene, 10_000, rng)
    negatives = sampled["anchors"][sampled["truths"][:, 2] < 0]
    assert set(negatives) == set(np.flatnonzero(~unknown & (overlaps < 0.3)))


def test_the_original_rpn_has_nine_anchors_and_ignores_those_across_the_border():
    table = Anchors(anchor_grids(ModelConfig(head="rpn")), 640, 640)
    anchors, matcher = table.boxes, AnchorMatcher(table, original=True)
    sides = np.unique((anchors[:, 2:] - anchors[:, :2]).astype(float).round(1), axis=0)
    assert len(anchors) == 9 * 40 * 40
    assert {(round(np.sqrt(w * h)), round(w / h, 1)) for w, h in sides} == {
        (size, ratio) for size in (128, 256, 512) for ratio in (0.5, 1, 2)
    }
    scene = canvas([[0, 0, 110, 110]], picture=(0, 0, 500, 375))
    chosen = matcher.sampled(scene, 10**5, np.random.default_rng(0))
    boxes = anchors[chosen["anchors"]]
    assert (boxes >= 0).all() and (boxes <= [500, 375] * 2).all() and len(boxes) > 1000
    assert (chosen["truths"][:, 2] > 0).sum() >= 1

    # No anchor overlaps this object by 0.3, and its best is positive all the same.
    scene = canvas([[200, 150, 240, 190]], picture=(0, 0, 500, 375))
    chosen = matcher.sampled(scene, 10**5, np.random.default_rng(0))
    assert (chosen["truths"][:, 2] > 0).sum() == 1
    assert len(set(chosen["anchors"])) == len(chosen["anchors"])


def test_the_sampled_loss_is_equation_1():
    rng, readout = np.random.default_rng(0), random_readout()
    targets = MATCHER.sampled(canvas(random_boxes(rng, 3, 96)), 32, rng)
    logits, deltas = readout.logits()[0].numpy(), readout.deltas_at(tf.range(len(ANCHORS))[None])[0]
    total, spreads = 0, (0.1, 0.1, 0.2, 0.2)
    for anchor, truth in zip(targets["anchors"], targets["truths"], strict=True):
        probability = 1 / (1 + np.exp(-logits[anchor]))
        total -= np.log(probability if truth[2] > 0 else 1 - probability)
        if truth[2] > 0:
            box, size = ANCHORS[anchor], ANCHORS[anchor, 2:] - ANCHORS[anchor, :2]
            shift = (truth[:2] + truth[2:] - box[:2] - box[2:]) / 2 / size
            wanted = np.r_[shift, np.log((truth[2:] - truth[:2]) / size)]
            total += 4 * keras.losses.huber(wanted / spreads, deltas[anchor] / spreads)
    losses = sampled_loss(readout, batch_of_one(targets), 32, spreads)
    assert float(sum(losses.values())) == pytest.approx(float(total) / 32, rel=1e-4)


@pytest.mark.parametrize("positives, sure", [(8, 1.0), (3, 1.0), (3, 0.6)])
@pytest.mark.parametrize("focus", [0, 0.75])
def test_the_dense_loss_is_quality_focal_plus_giou(positives, sure, focus):
    readout, truth = random_readout(), [10, 20, 50, 60]
    targets = MATCHER.dense(
        canvas([truth, [60, 60, 96, 96]], [1], complete=False, sure=sure), 8, 0.25
    )
    scores = tf.sigmoid(readout.logits())[0].numpy().astype(float)
    boxes = readout.boxes_at(tf.range(len(ANCHORS))[None])[0].numpy()
    chosen = sorted(targets["anchors"][0], key=lambda n: -scores[n] * iou(boxes[n], truth) ** 6)
    quality, weight, total = np.zeros(len(ANCHORS)), targets["background"].copy(), 0
    for n in chosen[:positives]:
        quality[n], weight[n] = sure * iou(boxes[n], truth), 1
        focused = 1 - focus + focus * (iou(boxes[n], truth) / 0.655) ** 2
        total += 2 * sure * focused * (1 - float(iou_and_giou(boxes[n], np.float32(truth))[1]))
    entropy = -quality * np.log(scores) - (1 - quality) * np.log(1 - scores)
    total += ((scores - quality) ** 2 * entropy * weight).sum()
    got = sum(dense_loss(readout, batch_of_one(targets), positives, focus).values())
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


def test_the_constant_schedule_warms_up_and_ends_in_a_straight_decay():
    train = TrainConfig(schedule="constant", steps=9, warmup_steps=1, decay_steps=4)
    optimizer, variable, rates = make_optimizer(train, 8, []), keras.Variable([1.0]), []
    for _ in range(9):
        rates.append(float(optimizer.learning_rate) / train.learning_rate)
        descend(optimizer, variable, 1)
    assert rates == pytest.approx([0.5, 1, 1, 1, 1, 1, 0.75, 0.5, 0.25])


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


@pytest.mark.parametrize("shape", [(3, 3, 8, 16), (1, 1, 8, 40)])
@pytest.mark.parametrize("gradient_size", [1e-6, 1e3])
def test_muon_steps_equally_along_each_singular_vector_of_its_momentum(shape, gradient_size):
    train = TrainConfig(optimizer="muon", schedule="constant", learning_rate=0.5, weight_decay=0)
    optimizer, kernel = make_optimizer(train, 8, []), keras.Variable(np.zeros(shape, np.float32))
    rng, momentum = np.random.default_rng(0), 0
    for _ in range(3):
        gradient = rng.normal(size=shape) * np.geomspace(0.1, 1, shape[-1]) * gradient_size
        before = kernel.numpy()
        optimizer.apply([tf.constant(gradient, tf.float32)], [kernel])
        momentum = 0.95 * momentum + gradient
        ahead = (gradient + 0.95 * momentum).reshape(-1, shape[-1])
        left, _, right = np.linalg.svd(ahead, full_matrices=False)
        step = (before - kernel.numpy()).reshape(ahead.shape)
        along = left.T @ step @ right.T / (0.5 * 0.2 * max(ahead.shape) ** 0.5)
        # Five Newton-Schulz steps leave each singular value between 0.68 and 1.21.
        np.testing.assert_allclose(np.diag(along), 0.945, atol=0.27)
        np.testing.assert_allclose(along, np.diag(np.diag(along)), atol=1e-3)


MUON_ON_TWO_DEVICES = """
import keras, numpy as np, tensorflow as tf
from psrpn_tf.config import TrainConfig
from psrpn_tf.training.optimizers import make_optimizer
(cpu,) = tf.config.list_physical_devices("CPU")
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
start = np.random.default_rng(0).normal(size=(1, 1, 4, 6)).astype("float32")

def kernels(strategy):
    with strategy.scope():
        kernel = keras.Variable(start)
        optimizer = make_optimizer(TrainConfig(optimizer="muon"), 8, [])
        optimizer.build([kernel])
    def step():
        optimizer.apply([tf.sin(kernel.value) / strategy.num_replicas_in_sync], [kernel])
    compiled = tf.function(lambda: strategy.run(step), autograph=False)
    for _ in range(3):
        compiled()
    return [each.numpy() for each in strategy.experimental_local_results(kernel.value)]

(wanted,) = kernels(tf.distribute.get_strategy())
assert np.abs(wanted - start).max() > 0.01
got = kernels(tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"]))
np.testing.assert_allclose(got, [wanted] * 2, atol=1e-5)
"""


def test_muon_on_two_devices_matches_one():
    run_python(MUON_ON_TWO_DEVICES)


@pytest.mark.parametrize("shape", [(5,), (3, 3, 4, 1)])
def test_muon_leaves_norms_and_depthwise_kernels_to_adamw(shape):
    start = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    muon, adamw = (
        descend(make_optimizer(TrainConfig(optimizer=name), 8, []), keras.Variable(start), 4)
        for name in ("muon", "adamw")
    )
    np.testing.assert_array_equal(muon, adamw)
