import ast
import json
import pickle
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO
from support import iou, record, run_python

import psrpn_tf
from psrpn_tf import cli
from psrpn_tf.data.datasets import read_dataset
from psrpn_tf.evaluation.report import headline
from psrpn_tf.evaluation.result_reader import read_results
from psrpn_tf.inference.drawing import draw_boxes
from psrpn_tf.modeling.catalogue import SHIPPED

ENTRY = {"image_id": 1, "bbox": [1, 2, 3, 4], "score": 1}


@pytest.fixture
def photos(tmp_path, photo):
    for name, pixels in (
        ("a/x.jpg", photo),
        ("b/x.jpg", photo[:, ::-1]),
        ("b/x.webp", photo[::2, ::2]),
    ):
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(tmp_path / "in" / name)
    return tmp_path / "in"


def test_help_and_typos_import_nothing_heavy():
    run_python(
        "import sys\nfrom psrpn_tf import cli\n"
        "for name in cli.COMMANDS:\n"
        "    for option, status in (('--help', 0), ('--tpyo', 2)):\n"
        "        try: cli.main([name, option])\n"
        "        except SystemExit as stop: assert stop.code == status\n"
        "assert not {'tensorflow', 'numpy', 'pydantic'} & set(sys.modules)"
    )


def test_imports_run_one_way():
    order = [
        ["geometry"],
        ["ops"],
        ["data"],
        ["modeling"],
        ["inference"],
        ["evaluation", "deploy"],
        ["training"],
        cli.COMMANDS,
    ]
    rank = {name: n for n, names in enumerate(order) for name in names}
    root = Path(psrpn_tf.__file__).parent
    upward = [
        (path.name, node.module)
        for path in root.glob("*/**/*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("psrpn_tf.")
        if rank.get(node.module.split(".")[1], -1) > rank[path.relative_to(root).parts[0]]
    ]
    assert upward == []


def test_the_default_model_runs_without_tensorflow(photos, shapes):
    run_python(
        "import sys\nfrom psrpn_tf import cli\n"
        "assert cli.main(['predict', sys.argv[1]]) == 0\n"
        "assert cli.main(['evaluate', '--data', sys.argv[2]]) == 0\n"
        "assert 'tensorflow' not in sys.modules",
        *(photos, shapes),
    )


def test_a_users_model_is_not_swapped_for_an_export_beside_it(tiny, tmp_path):
    tiny.save(tmp_path / "mine.keras")
    shutil.copy(SHIPPED / "voc-proposals.tflite", tmp_path / "mine.tflite")
    assert psrpn_tf.Predictor(tmp_path / "mine.keras").model.settings.width == 8


def test_predict_goes_on_past_a_bad_file_and_keeps_namesakes_apart(
    psrpn, photos, predictor, tmp_path
):
    (photos / "a" / "broken.jpg").write_text("not a picture")
    output, drawn = tmp_path / "out.json", photos / "drawn"
    for _ in range(2):  # the second run must not take the first one's drawings for input
        status, _, errors = psrpn(
            "predict", photos, "--top", 7, "--output", output, "--draw", drawn
        )
        assert (
            status == 1 and "broken.jpg: not a JPEG" in errors and "1 of 4 files failed" in errors
        )
    results = json.loads(output.read_text())
    assert [r["file_name"] for r in results[::7]] == ["a/x.jpg", "b/x.jpg", "b/x.webp"]
    assert len({r["image_id"] for r in results}) == len(list(drawn.rglob("*.jpg"))) == 3
    x0, y0, x1, y1 = predictor.proposals(photos / "a/x.jpg").boxes[0]
    assert results[0]["bbox"] == pytest.approx([x0, y0, x1 - x0, y1 - y0], abs=0.011)


def test_predict_never_writes_over_its_input_or_over_results_with_nothing(psrpn, photos, tmp_path):
    before = (photos / "a/x.jpg").read_bytes()
    assert "would be overwritten" in psrpn("predict", photos, "--draw", photos)[2]
    assert (photos / "a/x.jpg").read_bytes() == before
    (tmp_path / "bad.jpg").touch()
    psrpn("predict", photos, "--output", tmp_path / "out.json")
    earlier = (tmp_path / "out.json").read_text()
    assert psrpn("predict", tmp_path / "bad.jpg", "--output", tmp_path / "out.json")[0] == 1
    assert (tmp_path / "out.json").read_text() == earlier


def test_predict_prints_a_few_boxes(psrpn, photos):
    status, lines, _ = psrpn("predict", photos / "a/x.jpg")
    assert status == 0 and 1 <= len(lines.splitlines()) <= 20
    assert lines.split("\t")[0] == "x.jpg"


def test_captions_do_not_hide_each_other():
    boxes = np.array([[0, 0, 300, 300], [0, 0, 200, 400]], float)
    picture = draw_boxes(np.zeros((480, 640, 3), np.uint8), boxes, ["    "] * 2)
    assert picture[[10, 28], 10].tolist() == [[255, 212, 0], [0, 229, 255]]


def test_predict_reads_and_draws_video(psrpn, photo, tmp_path):
    video = cv2.VideoWriter(
        str(tmp_path / "é 1.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 12, (600, 400)
    )
    for _ in range(20):
        video.write(np.ascontiguousarray(photo[:, :, ::-1]))
    video.release()
    arguments = "predict", tmp_path / "é 1.avi", "--top", 2, "--output", tmp_path / "o.json"
    arguments += "--model", "voc-proposals"
    wanted = psrpn_tf.load("voc-proposals").predict(photo)["boxes"][0, :5]
    assert psrpn(*arguments, "--draw", tmp_path / "drawn")[0] == 0
    results = json.loads((tmp_path / "o.json").read_text())
    assert [r["frame"] for r in results[::2]] == list(range(20))
    x, y, w, h = results[0]["bbox"]
    assert max(iou([x, y, x + w, y + h], box) for box in wanted) > 0.9
    drawn = cv2.VideoCapture(str(tmp_path / "drawn" / "é 1.avi.mp4"))
    assert (drawn.get(cv2.CAP_PROP_FRAME_COUNT), drawn.get(cv2.CAP_PROP_FPS)) == (20, 12)

    data = (tmp_path / "é 1.avi").read_bytes()
    (tmp_path / "é 1.avi").write_bytes(data[: len(data) // 2])
    status, _, errors = psrpn(*arguments)
    assert status == 1 and "the video is damaged" in errors


def test_prelabels_are_a_data_set(psrpn, photos, tmp_path):
    assert (
        psrpn("predict", photos, "--format", "prelabels", "--output", tmp_path / "p.json")[0] == 0
    )
    dataset = read_dataset(tmp_path / "p.json", photos)
    assert len(dataset.records) == 3 and dataset.problems == []
    assert 3 <= dataset.box_count == len(COCO(tmp_path / "p.json").anns) < 30


def test_proposal_pickles_have_each_frameworks_layout(psrpn, photos, predictor, tmp_path):
    (tmp_path / "val").mkdir()
    for name in ("000000000139.jpg", "000012.jpg"):
        shutil.copy(photos / "a/x.jpg", tmp_path / "val" / name)
    loaded, wanted = {}, predictor.proposals(photos / "a/x.jpg")
    for kind in ("detectron2", "mmdetection"):
        psrpn(
            "predict",
            tmp_path / "val",
            "--top",
            5,
            "--format",
            kind,
            "--output",
            tmp_path / f"{kind}.pkl",
        )
        loaded[kind] = pickle.loads((tmp_path / f"{kind}.pkl").read_bytes())
    detectron, mm = loaded["detectron2"], loaded["mmdetection"]["val/000012.jpg"]
    assert detectron["ids"] == [139, "000012"] and detectron["bbox_mode"] == 0
    for boxes in (detectron["boxes"][1], mm["bboxes"]):
        np.testing.assert_allclose(boxes, wanted.boxes[:5], atol=0.01)
    for scores in (1 / (1 + np.exp(-detectron["objectness_logits"][1])), mm["scores"]):
        np.testing.assert_allclose(scores, wanted.scores[:5], atol=1e-4)


def test_scoring_a_model_equals_scoring_its_results(psrpn, shapes, tmp_path):
    psrpn("predict", shapes.parent / "images", "--output", tmp_path / "results.json")
    metrics = []
    for source in (["--proposals", tmp_path / "results.json"], []):
        assert psrpn("evaluate", "--data", shapes, *source, "--output", tmp_path)[0] == 0
        metrics.append(headline(json.loads((tmp_path / "metrics.json").read_text())))
    assert metrics[0] == pytest.approx(metrics[1], abs=0.01)
    assert metrics[0]["AR@1000"] > 0.5 and metrics[0]["AR_small"] is None


def test_results_find_their_images_by_path_or_id(tmp_path):
    labelled = [("a/x.jpg", 7), ("b/x.jpg", 8), ("c/y.jpg", 1), ("000012", "000012")]
    records = [record([], path=path, image_id=image_id) for path, image_id in labelled]
    written = [
        ("b/x.jpg", 1),
        ("/old/a/x.jpg", 2),
        ("d/y.jpg", 3),
        ("c/y.jpg", 4),
        ("000012.jpg", 12),
    ]
    entries = [
        {"file_name": name, "image_id": n, "bbox": [n] * 4, "score": 1} for name, n in written
    ]
    (tmp_path / "r.json").write_text(json.dumps(entries))
    found = read_results(tmp_path / "r.json", records)
    assert [each.boxes[:, 0].tolist() for each in found] == [[2], [1], [4], [12]]


def test_evaluate_counts_what_it_leaves_out(psrpn, shapes, tmp_path):
    shutil.copytree(shapes.parent, tmp_path / "set")
    (tmp_path / "set/images/3.jpg").unlink()
    _, printed, errors = psrpn("evaluate", "--data", tmp_path / "set", "--output", tmp_path)
    assert "1 images left out" in printed and "3.jpg is missing" in errors
    assert json.loads((tmp_path / "metrics.json").read_text())["images_left_out"] == 1


@pytest.mark.parametrize(
    "content, message",
    [
        ('[{"image_id": 1, "bbox": [1, 2, 3], "score": 1}]', "entry 1: expected COCO results"),
        ('[{"image_id": 1, "bbox": [1, 2, 3, NaN], "score": 1}]', "not finite"),
        ('[{"image_id": 99, "bbox": [1, 2, 3, 4], "score": 1}]', "none of its images"),
        (json.dumps([{**ENTRY, "file_name": f"{x}/1.jpg"} for x in "ab"]), "several of its images"),
        (json.dumps([{**ENTRY, "file_name": "other.jpg"}]), "none of its images"),
        ('{"images": []}', "expected COCO results"),
        ("[{", "Expecting"),
    ],
)
def test_bad_results_files_are_named(psrpn, shapes, content, message, tmp_path):
    (tmp_path / "r.json").write_text(content)
    status, _, errors = psrpn("evaluate", "--data", shapes, "--proposals", tmp_path / "r.json")
    assert status == 1 and "r.json: " in errors and message in errors


def test_check_reports_and_draws(psrpn, shapes, tmp_path):
    status, printed, _ = psrpn("check", shapes, "--json", "--draw", tmp_path)
    report, labels = json.loads(printed), json.loads(shapes.read_text())["annotations"]
    assert (status, report["images"], report["boxes"], report["problems"]) == (
        0,
        20,
        len(labels),
        [],
    )
    assert report["sizes"]["large"] == sum(a["bbox"][2] * a["bbox"][3] > 96**2 for a in labels)
    assert report["anchor_recall"]["iou_0.5"] == 1 and len(list(tmp_path.glob("*.jpg"))) == 12
    unfit = json.loads(psrpn("check", shapes, "--json", "model.windows={2: [[1, 1]]}")[1])
    assert unfit["anchor_recall"]["AR"] == 0
    status, printed, errors = psrpn("check", shapes, "--images", tmp_path)
    assert status == 1 and printed.count("is missing") == 20 and "unusable" in errors
