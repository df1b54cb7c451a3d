import io
import json
import weakref
import zipfile

import h5py
import keras
import numpy as np
import pytest
import tensorflow as tf
from PIL import Image
from support import TINY, assert_same_best, iou, run_python

import psrpn_tf
from psrpn_tf import UserError
from psrpn_tf.modeling.catalogue import SHIPPED
from psrpn_tf.modeling.keras_files import save_model

# In scikit-image's coffee photo, model-labelled.
CUP, CUP_AND_SAUCER = [172, 17, 411, 305], [77, 17, 480, 390]


def assert_well_formed(out, height, width):
    count, boxes, scores = out["count"][0], out["boxes"][0], out["scores"][0]
    assert boxes.dtype == scores.dtype == np.float32
    assert (np.diff(scores) <= 0).all() and scores[0] <= 1 and (scores[:count] > 0).all()
    assert (boxes >= 0).all() and (boxes <= [width, height] * 2).all()
    assert (boxes[:count, 2:] > boxes[:count, :2]).all()
    assert not boxes[count:].any() and not scores[count:].any()


def test_the_default_model_finds_the_cup_among_its_first_ten(shipped, photo):
    assert max(iou(box, CUP) for box in shipped.predict(photo)["boxes"][0, :10]) > 0.7


def test_voc_proposals_finds_a_class_that_it_never_saw(photo):
    out = psrpn_tf.load("voc-proposals").predict(photo)
    assert_well_formed(out, *photo.shape[:2])
    assert out["boxes"].shape == (1, 1000, 4)
    assert max(iou(box, CUP_AND_SAUCER) for box in out["boxes"][0, :10]) > 0.7
    assert max(iou(box, CUP) for box in out["boxes"][0]) > 0.7


def test_boxes_are_in_the_images_own_pixels(shipped, photo):
    larger = shipped.predict(np.array(Image.fromarray(photo).resize((1800, 800))))["boxes"][0, :20]
    assert (
        max(iou(box / [3, 2, 3, 2], shipped.predict(photo)["boxes"][0, 0]) for box in larger) > 0.9
    )


def test_every_kind_of_input_gives_the_same_boxes(shipped, photo, tmp_path):
    path, other = tmp_path / "photo.png", photo[:99, :250]
    Image.fromarray(photo).save(path)
    wanted = shipped.predict(photo)
    batch = np.stack([photo[::-1], photo])
    for images in (
        path,
        str(path),
        path.read_bytes(),
        tf.data.Dataset.from_tensor_slices([path.read_bytes()]),
        batch,
        tf.constant(batch),
        [other, photo],
        [other, path],
        Image.open(path),
        tf.data.Dataset.from_tensor_slices(batch),
        tf.data.Dataset.from_tensor_slices((batch, [0, 1])).batch(2),
        tf.data.Dataset.from_tensor_slices([str(path)]).batch(1),
    ):
        for name, values in shipped.predict(images).items():
            np.testing.assert_array_equal(values[-1], wanted[name][0])


@pytest.mark.parametrize(
    "images, message",
    [
        (np.zeros((8, 8, 3), np.float32), "floats in 0..1"),
        (np.zeros((3, 20, 30), np.uint8), "channels last"),
        (np.zeros((2, 3, 20, 30), np.uint8), "channels last"),
        (np.zeros((20, 30), np.uint8), "must be RGB"),
        (np.zeros((0, 30, 3), np.uint8), "must be RGB"),
        (np.broadcast_to(np.uint8(0), (20_000, 20_000, 3)), "over the limit"),
        ([], "no images"),
        (None, "not NoneType"),
        ("absent.jpg", "absent.jpg: No such file"),
    ],
)
def test_wrong_input_is_explained(shipped, images, message):
    with pytest.raises(UserError, match=message):
        shipped.predict(images)


@pytest.mark.parametrize(
    "overrides",
    [
        [],
        ["model.resize=long_side", "model.ranking=suppress", "model.k=3"],
        ["model.resize=short_side", "model.position_sensitive=false", "model.box_coding=rcnn"],
    ],
)
def test_any_image_size_runs_through_one_graph(overrides):
    model, rng = psrpn_tf.build("small", TINY + overrides), np.random.default_rng(0)
    graphs = set()
    for size in [(1, 1), (50, 10_000), (10_000, 50), (333, 500), (64, 63)]:
        assert_well_formed(out := model.predict(rng.integers(0, 256, (*size, 3), np.uint8)), *size)
        assert out["count"][0] > 0 or max(size) == 10_000
        graphs.add(model._snapshot.of(model))
    assert len(graphs) == 1


def test_predict_follows_a_change_to_a_single_weight(photo):
    model = psrpn_tf.build("small", TINY)
    before = model.predict(photo)["scores"]
    stale_graph = weakref.ref(model._snapshot.of(model).graph)
    beta = model.get_layer("head").cls[-1].norm.beta
    beta.value[5].assign(9.0)
    assert model.predict(photo)["scores"][0, 0] > before[0, 0]
    assert stale_graph() is None


def test_predict_follows_two_values_that_swap(photo):
    model = psrpn_tf.build("small", TINY)
    beta = model.get_layer("head").cls[-1].norm.beta
    beta.assign(np.linspace(-3, 3, 16))
    model.predict(photo)
    stale = model._snapshot.of(model)
    beta.assign(beta.numpy()[::-1])
    assert model._snapshot.of(model) is not stale


def test_unknown_keywords_are_refused(tiny, photo):
    assert tiny.predict(photo, batch_size=1, verbose=0)["count"].shape == (1,)
    with pytest.raises(TypeError, match="conf"):
        tiny.predict(photo, conf=0.5)


@pytest.mark.parametrize("resize", ["stretch", "long_side"])
def test_an_images_result_does_not_depend_on_its_batch(resize, photo):
    model = psrpn_tf.build("small", [*TINY, f"model.resize={resize}"])
    images = [photo, photo[::-1], photo[::2, ::2], photo[:, :200], photo[:333]]
    batched = model.predict(images, batch_size=2)
    for number, image in enumerate(images):
        assert_same_best({k: v[[number]] for k, v in batched.items()}, model.predict(image))


def test_the_ranking_changes_without_a_new_model(photo):
    model = psrpn_tf.build("small", TINY)
    assert model.configure(top=7).predict(photo)["boxes"].shape == (1, 7, 4)
    for wrong, message in (({"width": 9}, "does not take width"), ({"size": 100}, "multiple of")):
        with pytest.raises(UserError, match=message):
            model.configure(**wrong)


def test_plain_keras_opens_a_model_or_says_how():
    load = "keras.saving.load_model(sys.argv[1])"
    run_python(
        f"import sys, keras, psrpn_tf; assert {load}.classes", SHIPPED / "voc-detector.keras"
    )
    run_python(
        f"import sys, psrpn_tf, keras\ntry: {load}\n"
        "except TypeError as error: assert 'import psrpn_tf.keras_classes' in str(error)\n"
        f"import psrpn_tf.keras_classes; {load}",
        SHIPPED / "objects.keras",
    )


def test_weights_are_stored_by_name(tiny, tmp_path):
    save_model(tiny, tmp_path / "model.keras")
    with zipfile.ZipFile(tmp_path / "model.keras") as archive:
        stored = h5py.File(io.BytesIO(archive.read("model.weights.h5")))["vars"]
    assert len(stored) == len(tiny.weights)
    np.testing.assert_array_equal(stored["fpn.top.kernel_0"], tiny.get_layer("fpn").top.kernels[0])


def test_propose_in_a_batch_and_under_xla_equals_predict(shipped, photo):
    batch = tf.constant(np.stack([photo, photo[::-1]]))
    out = tf.function(shipped.propose, jit_compile=True)(batch)
    assert_same_best({k: v.numpy()[1:] for k, v in out.items()}, shipped.predict(photo[::-1]))


def test_a_saved_model_gives_the_same_boxes_in_a_new_process(tiny, photo, tmp_path):
    save_model(tiny, tmp_path / "model.keras")
    np.save(tmp_path / "photo.npy", photo)
    run_python(
        "import sys, numpy as np, psrpn_tf; d = sys.argv[1]\n"
        "model = psrpn_tf.load(d + '/model.keras')\n"
        "np.savez(d + '/out', **model.predict(np.load(d + '/photo.npy')))",
        tmp_path,
    )
    stock_loader = keras.saving.load_model(tmp_path / "model.keras").predict(photo)
    for name, wanted in tiny.predict(photo).items():
        np.testing.assert_array_equal(np.load(tmp_path / "out.npz")[name], wanted)
        np.testing.assert_array_equal(stock_loader[name], wanted)


def test_damaged_foreign_and_newer_models_are_named(tiny, tmp_path):
    save_model(tiny, whole := tmp_path / "whole.keras")
    (tmp_path / "cut.keras").write_bytes(whole.read_bytes()[:5000])
    (tmp_path / "text.keras").write_text("hello")
    marker = tmp_path / "ran"
    configs = {
        "newer": {"config": {"format_version": 99}},
        "foreign": {"module": "os", "class_name": "mkdir", "config": {"path": str(marker)}},
    }
    for name, config in configs.items():
        with zipfile.ZipFile(tmp_path / f"{name}.keras", "w") as archive:
            archive.writestr("config.json", json.dumps(config))
    for name in ("cut", "text", "newer", "foreign", "absent"):
        with pytest.raises(UserError, match=f"{name}.keras"):
            psrpn_tf.load(tmp_path / f"{name}.keras")
    assert not marker.exists()
