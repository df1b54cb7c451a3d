import numpy as np
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st
from support import anchor_boxes, iou, random_boxes

from psrpn_tf.config import ModelConfig
from psrpn_tf.geometry.anchors import best_anchor_iou
from psrpn_tf.geometry.boxes import iou_and_giou
from psrpn_tf.geometry.nms import nms, rescore
from psrpn_tf.geometry.overlap import greedy_nms, pairwise_iou, to_xywh
from psrpn_tf.modeling.layout import anchor_grids
from psrpn_tf.modeling.proposal_graph import best_boxes
from psrpn_tf.modeling.readout import Readout

seeds = st.integers(0, 10_000)


def ranked(seed, count=30):
    rng = np.random.default_rng(seed)
    boxes = np.stack([random_boxes(rng, count, 1) for _ in range(2)])
    return np.float32(boxes), np.float32(-np.sort(-rng.uniform(0.01, 1, (2, count))))


@given(seeds, st.sampled_from([(3, 1, 1000), (2, 0.5, 20)]))
def test_rescoring_follows_its_formula(seed, settings):
    (boxes, scores), (power, strength, compared) = ranked(seed), settings
    overlaps = np.array(
        [[max([0, *(iou(b, a) for a in each[:n])]) for n, b in enumerate(each)] for each in boxes]
    )
    overlaps[:, compared:] = 0.95
    wanted = scores * (1 - overlaps**power) ** strength
    np.testing.assert_allclose(
        rescore(tf.constant(boxes), tf.constant(scores), *settings), wanted, atol=1e-5
    )


@given(seeds, st.integers(1, 2), st.sampled_from([4, 100]))
def test_suppression_is_greedy(seed, batch, top):
    boxes, scores = (values[:batch] for values in ranked(seed))
    wanted = np.zeros_like(scores)
    for image, each in enumerate(boxes):
        kept = []
        for n, box in enumerate(each):
            if len(kept) < top and all(iou(box, each[better]) <= 0.3 for better in kept):
                kept.append(n)
        wanted[image, kept] = scores[image, kept]
    np.testing.assert_array_equal(nms(tf.constant(boxes), tf.constant(scores), 0.3, top), wanted)


def test_boxes_past_the_border_are_clipped_or_discarded():
    # Two anchors side by side, 64 px square, each moved 8 px to the right.
    shift = np.tile(np.float32([1 / 16, 0, 1 / 16, 0]), (1, 2, 3, 1))
    maps = {"cls": [tf.zeros([1, 2, 3, 1])], "reg": [tf.constant(shift)]}
    kept = {}
    for border in ("clip", "discard"):
        config = ModelConfig(windows={5: [(2, 2)]}, k=1, box_coding="edges", border=border)
        boxes, scores = best_boxes(config, Readout(config, maps), tf.constant([64, 96]), config.top)
        kept[border] = (boxes[scores > 0].numpy() * [96, 64, 96, 64]).round().tolist()
    assert kept == {"clip": [[8, 0, 72, 64], [40, 0, 96, 64]], "discard": [[8, 0, 72, 64]]}


def test_giou_of_known_pairs():
    boxes = tf.constant([[0.0, 0, 2, 2], [0, 0, 1, 1], [3, 3, 1, 1]])
    overlap, general = iou_and_giou(
        boxes, tf.constant([[1.0, 1, 3, 3], [2, 0, 3, 1], [0, 0, 4, 4]])
    )
    np.testing.assert_allclose(overlap, [1 / 7, 0, 0], atol=1e-6)
    np.testing.assert_allclose(general, [1 / 7 - 2 / 9, -1 / 3, 0], atol=1e-6)


@given(seeds, st.booleans())
def test_the_best_anchor_is_found_without_trying_them_all(seed, sensitive):
    grids = anchor_grids(ModelConfig(position_sensitive=sensitive))
    boxes = random_boxes(np.random.default_rng(seed), 5, 128)
    wanted = pairwise_iou(to_xywh(anchor_boxes(grids, 128, 192)), boxes).max(1)
    np.testing.assert_allclose(
        best_anchor_iou(grids, boxes, np.tile([192, 128], (5, 1))), wanted, atol=1e-5
    )


@given(seeds, st.booleans())
def test_thinning_follows_its_rule(seed, sensitive):
    windows = {3: [(1, 1), (2, 3), (4, 2)], 4: [(2, 2), (9, 9)]}
    config = ModelConfig(windows=windows, k=2, thinning=0.7, position_sensitive=sensitive)
    rng, channels = np.random.default_rng(seed), 4 if sensitive else 3
    maps = [tf.constant(rng.normal(size=(2, 8 >> n, 10 >> n, channels)), "float32") for n in (0, 1)]
    readout, grids = Readout(config, {"cls": maps, "reg": maps}), anchor_grids(config)
    shapes = np.concatenate([[n] * len(anchor_boxes([g], 64, 80)) for n, g in enumerate(grids)])
    strides, boxes = (
        np.array([g.stride for g in grids])[shapes.astype(int)],
        anchor_boxes(grids, 64, 80),
    )
    cells = ((boxes[:, :2] + boxes[:, 2:] - 0.1) / 2 // strides[:, None]).astype(int)
    apart = np.abs(cells[:, None] - cells).max(2)
    neighbours = (shapes[:, None] == shapes) & (apart <= 1)
    on_its_cell = (strides[:, None] == strides) & (apart == 0)
    results = zip(readout.logits().numpy(), *readout.best(30), strict=True)
    for logits, got_logits, got in results:
        better = logits > logits[:, None]
        priority = logits - 0.7 * sum(
            (better & rivals).any(1) for rivals in (neighbours, on_its_cell)
        )
        wanted = np.argsort(-priority)[:30]
        assert got.numpy().tolist() == wanted.tolist()
        np.testing.assert_allclose(got_logits, logits[wanted], atol=1e-5)


@given(seeds)
def test_one_box_is_kept_for_each_object(seed):
    boxes, kept = random_boxes(np.random.default_rng(seed), 30), []
    for number, box in enumerate(boxes):
        kept += [number] * all(iou(box, boxes[better]) < 0.3 for better in kept)
    for layout in (boxes, np.asfortranarray(boxes)):
        assert greedy_nms(layout, 0.3).tolist() == kept


def test_many_candidates_are_nearly_the_best_of_all():
    config = ModelConfig(windows={3: [(1, 1), (2, 3), (4, 2)], 4: [(2, 2)]}, k=2, thinning=1e-6)
    rng = np.random.default_rng(0)
    maps = [tf.constant(rng.normal(size=(2, 48 >> n, 50 >> n, 4)), "float32") for n in (0, 1)]
    readout = Readout(config, {"cls": maps, "reg": maps})
    for logits, got_logits, got in zip(readout.logits().numpy(), *readout.best(1000), strict=True):
        wanted, got = np.argsort(-logits), got.numpy()
        assert set(got) >= set(wanted[:600])
        assert len(set(got[:400]) & set(wanted[:400])) > 340
        assert len(set(got) & set(wanted[:1000])) > 900 and len(set(got)) == 1000
        np.testing.assert_allclose(got_logits, logits[got], atol=1e-5)


@given(seeds)
def test_neither_ranking_needs_its_boxes_sorted(seed):
    (boxes, scores), order = ranked(seed), np.random.default_rng(seed).permutation(30)
    for rank in (lambda *both: nms(*both, 0.3, 10), lambda *both: rescore(*both, 3, 1, 30)):
        wanted = rank(tf.constant(boxes), tf.constant(scores)).numpy()[:, order]
        got = rank(tf.constant(boxes[:, order]), tf.constant(scores[:, order]))
        np.testing.assert_allclose(got, wanted, atol=1e-6)
