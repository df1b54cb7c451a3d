"""The Predictor, its results, its tiles and its streams."""

import itertools
import pickle
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import supervision
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from skimage import data
from support import iou, run_python

from psrpn_tf import Detections, Predictor, UserError
from psrpn_tf.data.datasets import read_dataset
from psrpn_tf.evaluation.report import report_on_model
from psrpn_tf.inference import loading
from psrpn_tf.inference.drawing import draw_boxes
from psrpn_tf.inference.tiles import tile_boxes
from psrpn_tf.modeling.catalogue import SHIPPED
from psrpn_tf.modeling.engine import Engine, ModelInfo


def assert_one_box_each(found):
    assert all(iou(*pair) < 0.5 for pair in itertools.combinations(found.boxes, 2))


def test_a_call_gives_one_box_for_each_object(predictor, photo):
    found, ranked = predictor(photo), predictor.proposals(photo)
    assert len(ranked) == 1000 > len(found) > 0 and (np.diff(ranked.scores) <= 0).all()
    assert found.boxes.dtype == found.scores.dtype == np.float32
    assert found.scores.min() >= predictor.min_score
    assert found.classes is found.names is found.source is found.frame is None
    assert_one_box_each(found)
    assert len(Predictor(min_score=0.05)(np.tile(photo, (2, 2, 1)))) > 20


def test_nothing_is_below_the_least_score(photo):
    found = Predictor(min_score=1)(photo)
    assert found.boxes.shape == (0, 4) and found.crops() == [] and len(found.to_supervision()) == 0
    np.testing.assert_array_equal(found.plot(), photo)


def test_every_route_gives_the_same_boxes(predictor, photo, tmp_path):
    Image.fromarray(photo).save(path := tmp_path / "a.jpg")
    wanted = predictor(path)
    assert wanted.source == path
    for image in (str(path), path.read_bytes(), Image.open(path), np.asarray(Image.open(path))):
        np.testing.assert_array_equal(predictor(image).boxes, wanted.boxes)


def test_a_large_jpeg_is_decoded_small_and_cropped_whole(predictor, photo, tmp_path):
    Image.fromarray(photo).resize((4801, 3203)).save(path := tmp_path / "large.jpg", quality=95)
    found, from_pixels = predictor(path), predictor.proposals(np.asarray(Image.open(path)))
    assert max(iou(box, found.boxes[0]) for box in from_pixels.boxes[:5]) > 0.9
    assert max(iou(box * 8, found.boxes[0]) for box in predictor.proposals(photo).boxes[:5]) > 0.85
    x0, y0, x1, y1 = found.boxes[0]
    np.testing.assert_allclose(found.crops()[0].shape, (y1 - y0, x1 - x0, 3), atol=2)


def test_detections_index_crop_and_convert():
    photo = data.astronaut()
    found = Predictor("voc-detector", min_score=0.01)(photo)
    assert found.names[0] == "person" == found.class_names[found.classes[0]]
    assert_one_box_each(found)
    assert [
        len(part) for part in (found[0], found[:2], found[[1, 0]], found[found.scores > 2])
    ] == [1, 2, 2, 0]
    assert found[::-1].names.tolist() == found.names.tolist()[::-1]
    x0, y0, x1, y1 = found.boxes[0]
    np.testing.assert_array_equal(
        found.crops()[0], photo[int(y0) : int(np.ceil(y1)), int(x0) : int(np.ceil(x1))]
    )
    assert found.plot().shape == photo.shape and found._repr_jpeg_().startswith(b"\xff\xd8")
    converted = found.to_supervision()
    assert converted.data["class_name"].tolist() == found.names.tolist()
    assert (supervision.BoxAnnotator().annotate(photo.copy(), converted) != photo).any()


@pytest.mark.parametrize(
    "settings", [{"tiles": 0}, {"tiles": 1.5}, {"tiles": 99}, {"min_score": 50}, {"threads": 0}]
)
def test_impossible_settings_are_named(settings):
    with pytest.raises(UserError, match=next(iter(settings))):
        Predictor(**settings)


@pytest.mark.parametrize("image", [b"no picture", ["a.jpg"], np.zeros((2, 9, 9, 3), np.uint8)])
def test_what_is_not_one_image_gets_a_short_error(predictor, image):
    with pytest.raises(UserError) as caught:
        predictor(image)
    assert len(str(caught.value)) < 150


@pytest.mark.parametrize("name", ["objects", "voc-proposals", "voc-detector"])
@pytest.mark.parametrize("x86", [True, False])
def test_each_shipped_export_is_its_keras_model(name, x86, monkeypatch):
    monkeypatch.setattr(loading, "is_x86", lambda: x86)
    fast, keras, photo = Predictor(name), Predictor(SHIPPED / f"{name}.keras"), data.astronaut()
    int8 = x86 and not fast.classes
    assert fast.engine == f"{'OpenVINO' if x86 else 'LiteRT'} {'int8' if int8 else 'fp16'}"
    assert fast.model.info._replace(input_size=None, precision="") == keras.model.info
    got, wanted = fast.proposals(photo), keras.proposals(photo)
    assert max(iou(box, wanted.boxes[0]) for box in got.boxes[:5]) > (0.85 if int8 else 0.98)
    assert got.scores[0] == pytest.approx(wanted.scores[0], abs=0.06 if int8 else 0.005)


def test_the_default_model_keeps_its_recall(predictor, real_data):
    # It trained on neither set. The floors are a little under what it reaches.
    for path, floor in (("coco", 0.33), ("bccd/ImageSets/Main/val.txt", 0.41)):
        assert report_on_model(predictor, read_dataset(real_data / path).records)["AR@100"] > floor


def test_a_users_run_comes_before_a_shipped_model_of_its_name(tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("voc-detector", "objects"):
        (tmp_path / name).mkdir()
    tiny.save("voc-detector/model.keras")
    assert Predictor("voc-detector").model.settings.width == 8
    assert Predictor("objects").model.source.parent == SHIPPED


def test_the_library_leaves_the_process_alone_and_never_hangs_after_a_fork():
    done = run_python(
        "import multiprocessing, sys, numpy as np, psrpn_tf\n"
        "predictor, photo = psrpn_tf.Predictor(), np.zeros((50, 50, 3), np.uint8)\n"
        "predictor(photo)\n"
        "assert not {'tensorflow', 'openvino_telemetry', 'cv2', 'pydantic'} & set(sys.modules)\n"
        "def one(fresh):\n"
        "    try: (psrpn_tf.Predictor() if fresh else predictor)(photo)\n"
        "    except psrpn_tf.UserError as error: return str(error)\n"
        "with multiprocessing.get_context('fork').Pool(1) as pool:\n"
        "    print(pool.map_async(one, [False, True]).get(60))"
    )
    assert done.stdout.count("forked after it started") == 2


def test_the_first_calls_into_openvino_never_overlap(photo, monkeypatch):
    predictor, inside, most = Predictor(), [], []
    infer = predictor.model._infer

    def watched(image):
        inside.append(image)
        time.sleep(0.05)
        most.append(len(inside))
        inside.pop()
        return infer(image)

    monkeypatch.setattr(predictor.model, "_infer", watched)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(predictor, [photo] * 4))
    assert most == [1] * 4


def test_a_predictor_can_be_sent_to_another_process():
    twin = pickle.loads(pickle.dumps(Predictor("voc-proposals", 2, 0.3)))
    assert (twin.model.source.stem, twin.tiles, twin.min_score) == ("voc-proposals", 2, 0.3)


def test_streams_take_folders_globs_and_iterables_in_order(predictor, shapes):
    folder = shapes.parent / "images"
    paths = sorted(folder.iterdir())
    results = list(predictor.stream(folder))
    assert [found.source for found in results] == paths
    assert [found.source for found in predictor.stream(f"{folder}/1*.jpg")] == paths[:11]

    def one_buffer():
        buffer = np.zeros((240, 320, 3), np.uint8)
        for path in paths:
            buffer[:] = Image.open(path)
            yield buffer

    for found, again, path in zip(
        results, list(predictor.stream(one_buffer())), paths, strict=True
    ):
        np.testing.assert_array_equal(again.boxes, found.boxes)
        np.testing.assert_allclose(found.boxes, predictor(path).boxes, atol=0.01)
        np.testing.assert_array_equal(again.plot(), found.plot())


def test_a_stream_reads_only_a_little_ahead(predictor, photo):
    taken = itertools.count()
    endless = (photo for _ in taken)
    assert len(list(itertools.islice(predictor.stream(endless), 3))) == 3
    assert next(taken) < 40


def test_a_bad_file_in_a_stream_loses_no_result_before_it(predictor, shapes, tmp_path):
    for name in "ac":
        shutil.copy(shapes.parent / "images/1.jpg", tmp_path / f"{name}.jpg")
    (tmp_path / "b.jpg").write_text("no picture")
    stream, errors = predictor.stream(tmp_path), []
    assert next(stream).source.name == "a.jpg"
    with pytest.raises(UserError, match=r"b\.jpg"):
        next(stream)
    assert len(list(predictor.stream(tmp_path, on_error=errors.append))) == 2 and len(errors) == 1


def test_an_absent_camera_is_named(predictor):
    with pytest.raises(UserError, match="camera 97"):
        next(predictor.stream(97))


class BrightBlobs(Engine):
    """A perfect model of blobs, each in a grey of its own: it boxes whatever part of one it sees,
    unless that is under a twelfth of its view."""

    runtime, title = "numpy", "NumPy"

    def __init__(self, classes=()):
        self.info = ModelInfo(classes)

    def infer(self, image):
        grey = Image.fromarray(image[:, :, 0])
        boxes = [grey.point(lambda v, n=n: v == n).getbbox() for n in np.unique(grey).tolist() if n]
        boxes = [box for box in boxes if box[2] - box[0] > grey.width / 12]
        padded = np.zeros((1, 100, 4), np.float32)
        padded[0, : len(boxes)] = np.reshape(boxes, (-1, 4))
        scores = np.float32([np.arange(100) < len(boxes)]) * 0.9
        return {
            "boxes": padded,
            "scores": scores,
            "count": [len(boxes)],
            "classes": np.zeros((1, 100), int),
        }


@given(st.integers(0, 10_000), st.integers(2, 3), st.sampled_from([(), ("blob",)]))
def test_tiles_find_each_object_once_and_whole(seed, tiles, classes):
    rng, pixels, wanted = np.random.default_rng(seed), np.zeros((600, 600, 3), np.uint8), []
    for number, (column, row) in enumerate(np.ndindex(3, 3), 1):
        side = rng.choice([36, 90, 170])
        x, y = np.array([column, row]) * 200 + rng.integers(0, 200 - side, 2)
        pixels[y : y + side, x : x + side] = number
        wanted.append([x, y, x + side, y + side])
    found = Predictor(BrightBlobs(classes), tiles)(pixels)
    assert sorted(found.boxes.tolist()) == sorted(wanted)


@given(st.integers(1, 5000), st.integers(1, 5000), st.integers(1, 4))
def test_tiles_cover_the_picture_and_overlap(width, height, tiles):
    whole, *parts = tile_boxes((width, height), tiles)
    assert whole.tolist() == [0, 0, 1, 1]
    assert bool(parts) == (tiles > 1 or max(width / height, height / width) > 2.5)
    for axis in range(2) if parts else ():
        spans = np.unique(np.array(parts)[:, axis::2], axis=0)
        assert (spans[0, 0], spans[-1, 1]) == pytest.approx((0, 1))
        assert (spans[1:, 0] < spans[:-1, 1]).all()


def test_a_panorama_is_tiled_by_default(predictor, photo):
    best = predictor(photo).boxes[0]
    found = predictor.proposals(np.hstack([np.pad(photo, [(0, 0), (0, 200), (0, 0)])] * 8))
    assert len(found) == 1000
    for shift in np.arange(8) * 800:
        assert max(iou(box, best + np.array([shift, 0] * 2)) for box in found.boxes[:200]) > 0.7


def test_captions_do_not_bury_a_crowded_photo():
    corners = np.array(list(np.ndindex(10, 10))) * [64, 48]
    boxes, black = (
        np.hstack([corners, corners + 40]).astype(float),
        np.zeros((480, 640, 3), np.uint8),
    )
    lines, captioned = (draw_boxes(black, boxes, [text] * 100) for text in ("", "pottedplant 0.55"))
    assert 0 < (lines != captioned).any(2).mean() < 0.06


@pytest.mark.parametrize("names", [("кот", "пёс"), ("猫", "犬"), ("Öl", "Äl")])
def test_different_names_look_different(names):
    box, black = np.array([[50.0, 50, 200, 200]]), np.zeros((480, 640, 3), np.uint8)
    assert not np.array_equal(*(draw_boxes(black, box, [name]) for name in names))


def test_boxes_without_their_picture_say_so():
    with pytest.raises(UserError, match="without their picture"):
        Detections(np.zeros((0, 4)), np.zeros(0)).plot()
