import keras
import numpy as np
import pytest
import tensorflow as tf
from support import TINY, anchor_boxes

import psrpn_tf
from psrpn_tf.config import PAPER_WINDOWS, ModelConfig
from psrpn_tf.config_files import load_config
from psrpn_tf.geometry.anchors import cell_grids, window_grids
from psrpn_tf.modeling.backbones import BACKBONES
from psrpn_tf.modeling.box_head import BoxHead
from psrpn_tf.modeling.conv import ConvNorm, GlobalConvNorm, weights_as_constants
from psrpn_tf.modeling.fpn import FPN
from psrpn_tf.modeling.heads import OriginalHead, ProposalHead
from psrpn_tf.modeling.layout import anchor_grids
from psrpn_tf.modeling.norm import LevelNorm
from psrpn_tf.modeling.readout import Readout

TABLE_1 = {
    "baseline": (26_858_334, 26_875_104),
    "naive": (28_039_006, 28_055_776),
    "gcn_s": (27_137_630, 27_154_400),
    "lk_s": (27_813_470, 27_830_240),
    "gcn_ns": (27_727_966, 27_744_736),
    "lk_ns": (28_403_806, 28_420_576),
}


def noise(*shape):
    return tf.random.stateless_normal(shape, [len(shape), shape[-1]])


@pytest.mark.parametrize("sensitive", [False, True])
@pytest.mark.parametrize("head", TABLE_1)
def test_parameter_counts_of_table_1(head, sensitive):
    overrides = [f"model.head={head}", f"model.position_sensitive={sensitive}"]
    model = psrpn_tf.build("paper_voc", [*overrides, "model.pretrained=false"])
    assert sum(np.prod(w.shape) for w in model.trainable_weights) == TABLE_1[head][sensitive]


@pytest.mark.parametrize(
    "grids, counts",
    [
        (window_grids(PAPER_WINDOWS), [194_058, 27_803, 5_963, 1_043, 83]),
        (cell_grids(range(2, 7), [1, 0.5, 2]), [76_800, 19_200, 4_800, 1_200, 300]),
        (cell_grids(range(2, 7), [1, 0.5, 2, 1 / 3, 3]), [128_000, 32_000, 8_000, 2_000, 500]),
    ],
)
def test_anchor_counts_of_table_s1(grids, counts):
    by_level = ([grid for grid in grids if grid.level == level] for level in range(2, 7))
    assert [len(anchor_boxes(each, 640, 640)) for each in by_level] == counts


@pytest.mark.parametrize("coding", ["rcnn", "edges"])
@pytest.mark.parametrize("sensitive", [False, True])
def test_the_graph_and_the_targets_number_anchors_alike(sensitive, coding):
    config = ModelConfig(position_sensitive=sensitive, box_coding=coding, k=3)
    channels = 9 if sensitive else 3
    sizes = [(128 >> level, 192 >> level) for level in config.levels]
    maps = {
        "cls": [noise(1, *size, channels) for size in sizes],
        "reg": [tf.zeros([1, *size, 4 * channels]) for size in sizes],
    }
    readout, anchors = Readout(config, maps), anchor_boxes(anchor_grids(config), 128, 192)
    everyone = tf.range(len(anchors))[None]
    np.testing.assert_allclose(readout.boxes_at(everyone)[0], anchors, atol=1e-3)
    np.testing.assert_allclose(readout.logits_at(everyone), readout.logits(), atol=1e-5)

    maps["reg"] = [noise(*each.shape) / 4 for each in maps["reg"]]
    readout = Readout(config, maps)
    deltas = readout.encode(readout.boxes_at(everyone), everyone)
    np.testing.assert_allclose(deltas, readout.deltas_at(everyone), atol=1e-4)


@pytest.mark.parametrize(
    "make",
    [
        lambda: ConvNorm(6, 5, 3, stride=2, levels=2),
        lambda: ConvNorm(6, 6, 5, depthwise=True, levels=2),
        lambda: ConvNorm(6, 5, 15, levels=2),
        lambda: GlobalConvNorm(6, 5, 15, levels=2),
    ],
)
def test_each_level_evaluates_as_it_trained(make):
    block, levels = make(), [noise(4, 9, 20, 6), noise(4, 5, 7, 6) * 5 + 3]
    block.norm.gamma.assign(noise(block.outputs))
    step = tf.function(lambda: [block(x, level=n, training=True) for n, x in enumerate(levels)])
    for _ in range(300):
        trained = step()
    for n, x in enumerate(levels):
        np.testing.assert_allclose(block(x, level=n), trained[n], atol=2e-3)
        with weights_as_constants():
            np.testing.assert_allclose(block(x, level=n), trained[n], atol=2e-3)


@pytest.mark.parametrize(
    "make, inputs",
    [
        (lambda: LevelNorm(3, 2), noise(2, 4, 4, 3)),
        (lambda: ConvNorm(3, 4, 3, stride=2, relu=False), noise(1, 8, 8, 3)),
        (lambda: GlobalConvNorm(3, 4, 15), noise(1, 8, 8, 3)),
        (BACKBONES["resnet18"], noise(1, 32, 32, 3)),
        (BACKBONES["mobilenetv4_small"], noise(1, 32, 32, 3)),
        (BACKBONES["vgg16"], noise(1, 32, 32, 3)),
        (lambda: OriginalHead(4, 5, 9), [noise(1, 6, 6, 4)]),
        (lambda: BoxHead(4, [4], 3, 2, 5, 2), [noise(1, 6, 6, 4)]),
        (lambda: FPN([2] * 4, 4, [3, 6]), [noise(1, n, n, 2) for n in (16, 8, 4, 2)]),
        (lambda: ProposalHead("gcn_s", 4, 2, 9, 2), [noise(1, 6, 6, 4), noise(1, 3, 3, 4)]),
    ],
)
def test_layers_survive_serialisation(make, inputs):
    layer = make()
    twin = keras.saving.deserialize_keras_object(keras.saving.serialize_keras_object(layer))
    twin.set_weights(layer.get_weights())
    keras.tree.map_structure(np.testing.assert_array_equal, twin(inputs), layer(inputs))


def test_frozen_stages_keep_weights_and_statistics():
    model = psrpn_tf.build("small", [*TINY, "model.frozen_stages=3", "model.frozen_norm=false"])
    stages = model.get_layer("backbone").stages
    before = [stage[0].get_weights() for stage in stages]
    model(noise(2, 64, 64, 3) * 50, training=True)
    unchanged = [
        all(map(np.array_equal, old, stage[0].get_weights(), strict=True))
        for old, stage in zip(before, stages, strict=True)
    ]
    assert unchanged == [True, True, True, False, False]
    assert [bool(stage[0].trainable_weights) for stage in stages] == [False] * 3 + [True] * 2


def test_mixed_precision_leaves_pooling_and_boxes_in_float32():
    from psrpn_tf.modeling.keras_files import new_model

    settings = load_config("small", TINY).model
    maps = new_model(settings, "mixed_bfloat16")(noise(1, 128, 128, 3))
    readout = Readout(settings, maps)
    assert maps["cls"][0].dtype == tf.bfloat16
    assert readout.logits().dtype == readout.boxes_at(tf.constant([[0]])).dtype == tf.float32
    assert keras.config.dtype_policy().name == "float32"


@pytest.mark.parametrize("size, stride", [(3, 1), (5, 1), (3, 2), (5, 2)])
def test_the_quick_depthwise_gradients_are_tensorflows_own(size, stride):
    block, x = ConvNorm(4, 4, size, stride, depthwise=True), noise(2, 10, 8, 4)
    kernel, edge = noise(size, size, 4, 1), [size // 2] * 2
    with tf.GradientTape(persistent=True) as tape:
        tape.watch([x, kernel])
        padded, strides = tf.pad(x, [[0, 0], edge, edge, [0, 0]]), [1, stride, stride, 1]
        both = (
            *block.convolve(x, [kernel]),
            tf.nn.depthwise_conv2d(padded, kernel, strides, "VALID"),
        )
        ours, theirs = (tf.reduce_sum(tf.sin(each)) for each in both)
    for source in (x, kernel):
        np.testing.assert_allclose(*(tape.gradient(y, source) for y in (ours, theirs)), atol=1e-4)
