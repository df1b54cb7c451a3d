"""The second stage, from its parts to whole runs and exports."""

import json
import shutil

import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import map_coordinates
from skimage import data
from support import TINY, assert_same_best, iou, random_boxes

import psrpn_tf
from psrpn_tf import UserError, cli
from psrpn_tf.config_files import load_config
from psrpn_tf.data.datasets import read_dataset
from psrpn_tf.data.resizing import resize_bilinear
from psrpn_tf.data.synthetic import SHAPES
from psrpn_tf.deploy.exporting import export
from psrpn_tf.deploy.formats import Options
from psrpn_tf.evaluation.report import report_on_model
from psrpn_tf.modeling.box_head import BoxHead
from psrpn_tf.modeling.catalogue import SHIPPED, find_model
from psrpn_tf.modeling.stored_settings import read_saved_config
from psrpn_tf.ops.roi_align import roi_align
from psrpn_tf.training.rois import sample_rois

SMALL_STAGE = ["model.detector=true", "model.roi_width=8", "model.roi_hidden=32", "model.rois=20"]


@given(st.integers(0, 10_000), st.integers(1, 4))
def test_roi_align_averages_bilinear_samples(seed, bins):
    rng = np.random.default_rng(seed)
    maps = rng.normal(size=(2, *rng.integers(1, 9, 2), 1)).astype(np.float32)
    boxes = np.sort(rng.random((2, 3, 2, 2)), 2) * maps.shape[2:0:-1]
    got = roi_align(maps, boxes.reshape(2, 3, 4).astype(np.float32), bins)
    for image, n in np.ndindex(2, 3):
        low, high = boxes[image, n]
        x, y = (low + (high - low) * (np.arange(2 * bins)[:, None] + 0.5) / (2 * bins) - 0.5).T
        places = np.meshgrid(y, x, indexing="ij")
        samples = map_coordinates(maps[image, :, :, 0], places, order=1, mode="nearest")
        wanted = samples.reshape(bins, 2, bins, 2).mean((1, 3))
        np.testing.assert_allclose(got[image, n, :, 0], wanted.ravel(), atol=1e-5)


def test_each_roi_reads_the_level_of_fpns_rule():
    stage = BoxHead(1, [3, 4, 5], 1, 1, 1, 1)
    maps = [tf.fill([1, 1024 >> n, 1024 >> n, 1], float(n)) for n in stage.levels]
    rois = tf.constant([[[0, 0, side, side] for side in (9.0, 223, 224, 447, 448, 1000)]])
    np.testing.assert_allclose(np.ravel(stage._features(maps, rois)), [3, 3, 4, 4, 5, 5], 1e-5)


def test_levels_that_are_not_adjacent_leave_no_roi_out():
    stage = BoxHead(1, [3, 5], 1, 1, 1, 1)
    maps = [tf.fill([1, 1024 >> n, 1024 >> n, 1], float(n)) for n in stage.levels]
    rois = tf.constant([[[0, 0, side, side] for side in (9.0, 300, 447, 448)]])
    np.testing.assert_allclose(np.ravel(stage._features(maps, rois)), [3, 3, 3, 5], 1e-5)


def test_the_last_map_votes_from_under_the_box_and_from_the_whole_picture():
    stage = BoxHead(1, [4], 1, 2, 1, 1, context=1)
    votes = np.zeros((1, 4, 4, 4), np.float32)  # background and the class: under the box, overall
    votes[0, :, :2, 1], votes[0, 0, 0, 2] = 3, 16
    rois = tf.constant([[[0.0, 0, 32, 128], [96, 0, 128, 128]]])
    logits, _ = stage.classify([tf.zeros([1, 8, 8, 1]), votes], rois)
    np.testing.assert_allclose(logits[0], [[1, 3], [1, 0]], atol=1e-5)
    # The picture covers two and a half of the four rows, and the rest is padding.
    logits, _ = stage.classify(
        [tf.zeros([1, 8, 8, 1]), votes], rois, tf.constant([[0.0, 0, 128, 80]])
    )
    np.testing.assert_allclose(logits[0, :, 0], [1.6, 1.6], atol=1e-5)


@given(st.integers(0, 10_000))
def test_sampled_rois_follow_fast_r_cnns_rule(seed):
    rng = np.random.default_rng(seed)
    objects, ignored, padding = random_boxes(rng, 2), [0, 0, 30, 30], [[-1] * 4]
    near = objects.repeat(20, 0) + rng.uniform(-2, 2, (40, 4))
    proposals = np.float32([[*near, *random_boxes(rng, 60), *padding]])
    targets = {
        "objects": np.float32([[*objects, *padding]]),
        "labels": np.int32([[4, 0, -1]]),
        "ignored_boxes": np.float32([[ignored]]),
        "dice": rng.random((1, 4096), np.float32),
    }
    tensors = tf.nest.map_structure(tf.constant, (proposals, targets))
    rois, owners, labels = (each[0].numpy() for each in sample_rois(*tensors, 16))
    assert (labels > 0).sum() == 4 and (labels == 0).sum() == 12
    for roi, owner, label in zip(rois, owners, labels, strict=True):
        overlaps = [iou(roi, each) for each in objects]
        assert label == ([5, 1][np.argmax(overlaps)] if max(overlaps) >= 0.5 else 0)
        if label:
            np.testing.assert_allclose(owner, objects[np.argmax(overlaps)], 1e-6)
        else:
            assert (
                np.diff(roi.clip(0, 30)[[0, 2, 1, 3]])[::2].prod() < np.prod(roi[2:] - roi[:2]) / 2
            )


@pytest.fixture(scope="module")
def trained(shapes, tmp_path_factory):
    """A box head on the frozen voc-proposals."""
    folder = tmp_path_factory.mktemp("detector")
    quick = ["model.frozen=[shared, proposals]", "model.size=160", "model.rescored=200"]
    quick += [
        "model.init=voc-proposals",
        "train.steps=150",
        "train.batch_size=4",
        "model.roi_context=true",
    ]
    quick += ["model.roi_width=32", "model.roi_hidden=64", "train.precision=float32"]
    places = [f"data.train={shapes}", f"run.dir={folder}"]
    assert cli.main(["train", "--config", "detector", *quick, *places]) == 0
    return folder


@pytest.fixture(scope="module")
def detector(trained):
    return psrpn_tf.load(trained)


@pytest.fixture(scope="module")
def labelled(shapes):
    return read_dataset(shapes).records[0]


@pytest.fixture
def true_boxes(shapes, tmp_path):
    """A proposal file that holds the objects themselves."""
    truths = json.loads(shapes.read_text())["annotations"]
    (tmp_path / "given.json").write_text(json.dumps([{**each, "score": 1} for each in truths]))
    return tmp_path / "given.json"


def test_a_detector_learns_its_classes_on_a_frozen_model(
    trained, detector, shapes, psrpn, tmp_path
):
    shipped = psrpn_tf.load("voc-proposals")
    assert detector.classes == SHAPES
    for name in ("backbone", "fpn", "head"):
        pairs = zip(*(m.get_layer(name).get_weights() for m in (detector, shipped)), strict=True)
        assert all(np.array_equal(*pair) for pair in pairs)
    status, printed, _ = psrpn(
        "evaluate", "--data", shapes, "--model", trained, "--output", tmp_path
    )
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert status == 0 and "rectangle" in printed
    assert metrics["mAP_voc"] > 0.7 and metrics["categories"]["ellipse"]["AP_coco"] > 0.3


@pytest.fixture(scope="module")
def shipped_detector():
    return psrpn_tf.load("voc-detector")


def test_the_shipped_detector_names_what_is_in_a_photo(shipped_detector):
    out = shipped_detector.predict([data.astronaut(), data.chelsea(), data.stereo_motorcycle()[0]])
    names = [shipped_detector.classes[n] for n in out["classes"][:, 0]]
    assert names == ["person", "cat", "motorbike"] and out["scores"][:, 0].min() > 0.5


def test_the_shipped_detector_keeps_its_precision(shipped_detector, real_data):
    # It trained on most of these, so this guards the graph and measures nothing.
    records = read_dataset(real_data / "voc2007/ImageSets/Main/val.txt").records
    assert report_on_model(psrpn_tf.Predictor(shipped_detector), records)["mAP_voc"] > 0.7


@pytest.mark.parametrize("name", ["objects", "voc-proposals", "voc-detector"])
def test_each_shipped_model_has_its_recipes_settings(name):
    stored = read_saved_config(find_model(name))
    recipe = load_config(name.replace("-", "_"), [f"model.classes={stored.classes}"]).model
    assert recipe.model_copy(update={"init": None}) == stored


def test_boxes_of_one_class_do_not_repeat(detector, labelled):
    out = detector.predict(labelled.path)
    count, boxes, classes = out["count"][0], out["boxes"][0], out["classes"][0]
    pairs = [
        (iou(boxes[a], boxes[b]), classes[a] == classes[b]) for a in range(count) for b in range(a)
    ]
    assert max((overlap for overlap, same in pairs if same), default=0) <= 0.5
    assert max(overlap for overlap, same in pairs if not same) > 0.5
    assert not classes[count:].any() and not boxes[count:].any()


def test_given_proposals_take_the_place_of_its_own(detector, shipped, shapes, labelled):
    out = detector.classify(labelled.path, labelled.boxes[:1])
    assert iou(out["boxes"][0, 0], labelled.boxes[0]) > 0.7
    assert SHAPES[out["classes"][0, 0]] == labelled.names[0]
    for record in read_dataset(shapes).records:
        out = detector.classify(record.path, record.boxes[-1:])  # the shape that nothing hides
        assert 1 <= out["count"][0] <= 2 and iou(out["boxes"][0, 0], record.boxes[-1]) > 0.7
        assert SHAPES[out["classes"][0, 0]] == record.names[-1]
    assert detector.classify(labelled.path, np.zeros((0, 4)))["count"][0] == 0
    with pytest.raises(UserError, match="only a detector"):
        shipped.classify(labelled.path, labelled.boxes)


def test_evaluate_classifies_a_proposal_file(trained, shapes, true_boxes, psrpn, tmp_path):
    def mean_ap(entries):
        true_boxes.write_text(json.dumps(entries))
        sources = "--model", trained, "--classify", true_boxes
        assert psrpn("evaluate", "--data", shapes, *sources, "--output", tmp_path)[0] == 0
        return json.loads((tmp_path / "metrics.json").read_text())["mAP_voc"]

    entries = json.loads(true_boxes.read_text())
    assert mean_ap(entries) > 0.7
    assert mean_ap([{**each, "bbox": [0, 0, 4, 4]} for each in entries]) == 0


def test_predict_writes_class_names(trained, labelled, psrpn, tmp_path):
    arguments = "predict", labelled.path, "--model", trained
    psrpn(*arguments, "--output", tmp_path / "out.json", "--draw", tmp_path)
    best = json.loads((tmp_path / "out.json").read_text())[0]
    assert best["category"] == SHAPES[best["category_id"] - 1] in labelled.names
    psrpn(*arguments, "--output", tmp_path / "labels.json", "--format", "prelabels")
    (prelabelled,) = read_dataset(tmp_path / "labels.json", labelled.path.parent).records
    assert prelabelled.names[0] == best["category"]


@pytest.mark.parametrize("name", ["savedmodel", "tflite", "onnx", "openvino"])
def test_exports_give_the_same_detections_and_names(name, detector, labelled, tmp_path):
    export(detector, name, tmp_path / "out", Options())
    runner, wanted = psrpn_tf.load(tmp_path / "out"), detector.predict(labelled.path)
    assert_same_best(got := runner.predict(labelled.path), wanted, best=3)
    assert runner.classes == SHAPES
    assert got["classes"][0, :3].tolist() == wanted["classes"][0, :3].tolist()


def test_a_graph_with_nms_halves_in_openvino_fp16(detector, tmp_path):
    for precision in ("fp32", "fp16"):
        options = Options(precision, input_size=(96, 96))
        export(detector, "openvino", tmp_path / f"{precision}.xml", options)
    assert (tmp_path / "fp16.bin").stat().st_size < 0.55 * (tmp_path / "fp32.bin").stat().st_size


def test_other_classes_get_new_last_layers_only(trained, detector):
    overrides = [f"model.init={trained}", "model.roi_width=32", "model.roi_hidden=64"]
    other = psrpn_tf.build("detector", [*overrides, "model.classes=[cat, dog]"])
    new, old = (model.get_layer("box_head") for model in (other, detector))
    assert np.array_equal(new.hidden[1].kernels[0], old.hidden[1].kernels[0])
    for name in ("votes", "cls", "reg"):
        assert not np.array_equal(*(getattr(stage, name).kernels[0] for stage in (new, old)))


def test_the_detector_config_keeps_a_trained_box_head(shipped_detector):
    classes = f"model.classes={list(shipped_detector.classes)}"
    model = psrpn_tf.build("detector", ["model.init=voc-detector", classes])
    new, old = (each.get_layer("box_head").get_weights() for each in (model, shipped_detector))
    assert len(new) == len(old) and all(map(np.array_equal, new, old, strict=True))


def test_every_given_proposal_is_classified(shipped_detector):
    photo = data.chelsea()
    best = shipped_detector.predict(photo)["boxes"][0, :1]
    out = shipped_detector.classify(photo, np.vstack([[[0, 0, 9, 9]] * 150, best]))
    assert shipped_detector.classes[out["classes"][0, 0]] == "cat" and out["scores"][0, 0] > 0.5


def test_an_fp16_detector_reads_large_objects_from_their_level(shipped_detector):
    photo = resize_bilinear(data.chelsea(), 576, 576)
    got, wanted = (
        m.predict(photo) for m in (psrpn_tf.load(SHIPPED / "voc-detector.tflite"), shipped_detector)
    )
    np.testing.assert_allclose(got["boxes"][0, 0], wanted["boxes"][0, 0], atol=1)
    np.testing.assert_allclose(got["scores"][0, :3], wanted["scores"][0, :3], atol=0.01)


def test_alternating_training_shares_the_layers_of_step_2_and_resumes(shapes, psrpn, tmp_path):
    rpn = ["model.head=rpn", "model.anchor_sizes=[32, 64]", "model.box_coding=rcnn"]
    rpn += ["model.ranking=suppress", "train.loss=sampled", "model.frozen_stages=3"]
    command = ["train", "--config", "small", *TINY, *SMALL_STAGE, *rpn, "train.alternating=true"]
    command += [
        "train.steps=2",
        "train.batch_size=2",
        f"data.train={shapes}",
        f"run.dir={tmp_path}",
    ]
    assert psrpn(*command)[0] == 0
    steps = [psrpn_tf.load(tmp_path / name) for name in ("step2", "step3", ".")]

    def moved(name):
        weights = [np.concatenate([*map(np.ravel, m.get_layer(name).get_weights())]) for m in steps]
        return [not np.array_equal(*weights[n : n + 2]) for n in (0, 1)]

    assert moved("backbone") == [False, False]
    assert (moved("head"), moved("box_head")) == ([True, False], [False, True])

    shutil.rmtree(tmp_path / "step4")
    assert psrpn(*command)[0] == 0
    again = psrpn_tf.load(tmp_path).get_weights()
    assert all(map(np.array_equal, again, steps[-1].get_weights(), strict=True))


def test_a_proposal_file_moves_with_its_image(shapes, true_boxes):
    from psrpn_tf.training.splits import read_splits, with_classes
    from psrpn_tf.training.trainer import Trainer

    places = [f"data.train={shapes}", f"data.proposals={true_boxes}"]
    config = load_config("small", [*TINY, *SMALL_STAGE, *places, "data.mosaic=0.5"])
    splits = read_splits(config)
    stream = Trainer(with_classes(config, splits), splits).stream
    examples = [stream.example(place) for place in range(20)]
    boxes = [(box, each["proposals"]) for each in examples for box in each["objects"]]
    assert len(boxes) > 20
    assert all(np.abs(given - box).max(1).min() < 1e-3 for box, given in boxes)


def test_a_run_on_a_proposal_file_never_goes_on_with_another(shapes, true_boxes, psrpn, tmp_path):
    command = ["train", "--config", "small", *TINY, *SMALL_STAGE, "train.steps=2"]
    command += ["model.frozen=[shared, proposals]", f"run.dir={tmp_path}/run"]
    command += [f"data.train={shapes}", f"data.proposals={true_boxes}"]
    assert psrpn(*command)[0] == psrpn(*command)[0] == 0
    true_boxes.write_text(json.dumps(json.loads(true_boxes.read_text())[::2]))
    status, _, errors = psrpn(*command)
    assert status == 1 and "the training data has changed" in errors


def test_a_new_box_head_starts_at_the_scale_of_the_encoders_map(photo):
    model = psrpn_tf.build("detector", ["model.init=voc-proposals"])
    maps, head = model(photo[None, :384, :384].astype("f"))["roi"], model.get_layer("box_head")
    logits, deltas = head.classify(maps, tf.constant([[[20.0, 30, 200, 300]]]))
    assert np.std(maps[0]) > 20 and np.abs(logits).max() < 1 and np.abs(deltas).max() < 0.1
