"""What the commands write: other tools read it, and it never costs the user a file."""

import json
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
import supervision
from PIL import Image
from pycocotools.coco import COCO
from saved_images import save_turned
from skimage import data
from support import command
from test_video import write_video

import psrpn_tf
from psrpn_tf import cli
from psrpn_tf.data.datasets import read_dataset


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch, photo):
    monkeypatch.chdir(tmp_path)
    Path("in/sub").mkdir(parents=True)
    Image.fromarray(data.astronaut()).save("in/x.jpg")
    Image.fromarray(data.chelsea()).save("in/x.webp")
    save_turned(np.rot90(photo), "in/sub/classes.jpg", "JPEG", 6)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("model", ["objects", "voc-detector"])
@pytest.mark.parametrize("kind", ["yolo", "voc"])
def test_label_folders_read_back_in_supervision(kind, model, psrpn):
    assert psrpn("predict", "in", "--model", model, "--format", kind, "--output", "out")[0] == 0
    read = supervision.DetectionDataset
    if kind == "yolo":
        dataset = read.from_yolo("out/images", "out/labels", "out/data.yaml")
    else:
        dataset = read.from_pascal_voc("out/JPEGImages", "out/Annotations")
    theirs = {Path(path).stem: labels for path, _, labels in dataset}
    ours = {record.path.stem: record for record in read_dataset("out").records}
    predictor = psrpn_tf.Predictor(model)
    for stem, path in {"x": "x.jpg", "x-2": "x.webp", "sub_classes": "sub/classes.jpg"}.items():
        wanted = predictor(Path("in", path))
        np.testing.assert_allclose(theirs[stem].xyxy, wanted.boxes, atol=1.51)
        np.testing.assert_allclose(ours[stem].boxes, wanted.boxes, atol=0.51)
        names = ["object"] * len(wanted) if wanted.names is None else list(wanted.names)
        assert (
            [dataset.classes[n] for n in theirs[stem].class_id] == list(ours[stem].names) == names
        )
    assert ours["x"].path.read_bytes() == Path("in/x.jpg").read_bytes() and len(ours["x"].boxes)


def test_prelabels_read_back_in_supervision(psrpn, predictor):
    psrpn("predict", "in", "--format", "prelabels", "--output", "labels.json")
    dataset = supervision.DetectionDataset.from_coco("in", "labels.json")
    labels = next(labels for path, _, labels in dataset if path.endswith("x.jpg"))
    np.testing.assert_allclose(labels.xyxy, predictor("in/x.jpg").boxes, atol=0.02)


def test_crops_are_the_objects_and_a_new_run_leaves_no_stale_ones(psrpn):
    for least in (0.1, 0.4):
        assert psrpn("predict", "in/x.jpg", "--crops", "crops", "--min-score", least)[0] == 0
        wanted = psrpn_tf.Predictor(min_score=least)("in/x.jpg").crops()
        assert len(list(Path("crops").iterdir())) == len(wanted) > 0
        assert np.abs(np.asarray(Image.open("crops/x.0.jpg"), int) - wanted[0]).mean() < 4
    assert psrpn("predict", "crops", "--min-score", 0, "--top", 1)[1].count("\n") == len(wanted)


PREDICT = "predict in/x.jpg"
WRITES = {
    f"{PREDICT} --output out/a.json": "out/a.json",
    f"{PREDICT} --format detectron2 --output out/a.pkl": "out/a.pkl",
    f"{PREDICT} --format mmdetection --output out/a.pkl": "out/a.pkl",
    f"{PREDICT} --draw out": "out/x.jpg",
    f"{PREDICT} --crops out": "out/x.0.jpg",
    "check SHAPES --draw out": "out/sample-0-1.jpg",
    "evaluate --data SHAPES --output out": "out/metrics.json",
    "evaluate --data SHAPES --model objects --model voc-proposals --output out": "out/recall.png",
    "explain in/x.jpg --output out": "out/x-heat.jpg",
}


@pytest.mark.parametrize("line", WRITES)
def test_an_output_replaces_only_an_earlier_one_of_its_kind(line, psrpn, shapes):
    words = [shapes if word == "SHAPES" else word for word in line.split()]
    assert psrpn(*words)[0] == psrpn(*words)[0] == 0
    for mine in (shapes, "in/x.jpg"):
        shutil.copy(mine, WRITES[line])
        before = files()
        status, _, errors = psrpn(*words)
        assert status == 1 and f"{WRITES[line]}: exists" in errors and files() == before


@pytest.mark.parametrize("kind", ["prelabels", "yolo", "voc"])
def test_prelabels_are_never_replaced(kind, psrpn):
    assert psrpn("predict", "in", "--format", kind, "--output", "out")[0] == 0
    before = files()
    for again in (kind, "coco"):
        assert psrpn("predict", "in", "--format", again, "--output", "out")[0] == 1
    assert files() == before


def test_a_users_config_is_not_taken_for_a_run_folder(psrpn, shapes):
    Path("config.yaml").write_text(
        f"extends: small # mine\ndata: {{train: {shapes}}}\nrun: {{dir: .}}"
    )
    before = files()
    assert "not a run folder" in psrpn("train", "--config", "config.yaml")[2] and files() == before


@pytest.mark.parametrize("name", ["x.jpg", "clip.mp4"])
def test_a_full_disk_keeps_the_earlier_drawing(name, psrpn, photo):
    def small():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    write_video(Path("in/clip.mp4"), photo, range(10))
    words = f"in/{name}", "--draw", "out"
    assert psrpn("predict", *words)[0] == 0
    before = files()
    done = subprocess.run(
        command("predict", *words), preexec_fn=small, capture_output=True, text=True
    )
    assert done.returncode == 1 and f"out/{name}: File too large" in done.stderr
    assert files() == before and "Traceback" not in done.stderr


@pytest.mark.parametrize("kind", ["coco", "yolo"])
def test_outputs_inside_a_data_set_do_not_join_it(kind, psrpn, shapes):
    if kind == "coco":
        shutil.copytree(shapes.parent, "set")
    else:
        psrpn("predict", shapes.parent / "images", "--format", "yolo", "--output", "set")
    before = json.loads(psrpn("check", "set", "--json")[1])
    pictures = "--draw", "set/images/drawn", "--crops", "set/images/crops"
    for words in (
        ("predict", "set", "--output", "set/results.json", *pictures),
        ("predict", "set", "--format", "prelabels", "--output", "set/pre.json"),
        ("predict", "set", "--format", "voc", "--output", "set/images/pre"),
        ("evaluate", "--data", "set", "--output", "set/images/report"),
        ("check", "set", "--draw", "set/images"),
    ):
        assert psrpn(*words)[0] == 0
    after = json.loads(psrpn("check", "set", "--json")[1])
    assert after | {"problems": []} == before and after["images"] == 20
    assert ["pre-labels inside" in problem for problem in after["problems"]] == [True, True]
    assert psrpn("predict", "set", "--min-score", 0, "--top", 1)[1].count("\n") == 20


def test_results_take_their_ids_from_the_labels(psrpn):
    labels = {
        "images": [{"id": 77, "file_name": "x.jpg"}, {"id": 5, "file_name": "x.webp"}],
        "categories": [{"id": 17, "name": "cat"}, {"id": 1, "name": "person"}],
        "annotations": [{"id": 1, "image_id": 5, "category_id": 17, "bbox": [0, 0, 400, 300]}],
    }
    Path("in/labels.json").write_text(json.dumps(labels))
    assert psrpn("predict", "--data", "in", "--model", "voc-detector", "--output", "r.json")[0] == 0
    results = COCO("in/labels.json").loadRes("r.json")
    assert {n: each[0]["category_id"] for n, each in results.imgToAnns.items()} == {77: 1, 5: 17}
    assert {each["category_id"] for each in results.anns.values()} <= {1, 17}


@pytest.mark.parametrize("source", [["in/sub"], ["--data", "in/sub"]])
def test_results_on_a_turned_photo_score_as_the_model_does(source, psrpn, predictor):
    x0, y0, x1, y1 = predictor("in/sub/classes.jpg").boxes[0].tolist()
    labels = {
        "images": [{"id": 1, "file_name": "classes.jpg", "width": 400, "height": 600}],
        "annotations": [{"image_id": 1, "bbox": [y0, 600 - x1, y1 - y0, x1 - x0]}],
    }
    Path("in/sub/labels.json").write_text(json.dumps(labels))
    psrpn("predict", *source, "--output", "r.json")
    psrpn(
        "evaluate",
        "--data",
        "in/sub",
        "--proposals",
        "r.json",
        "--model",
        "objects",
        "--output",
        ".",
    )
    assert [each["AR@10"] for each in json.loads(Path("metrics.json").read_text()).values()] == [
        1,
        1,
    ]


def test_a_closed_pipe_ends_quietly(shapes):
    words = command("predict", shapes.parent / "images", "--min-score", 0)
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b"" and process.wait() == 141


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"psrpn_tf {psrpn_tf.__version__}\n"


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_option_has_a_help_text(name, monkeypatch):
    monkeypatch.setattr(
        cli, "run", lambda parser, *_: [a.dest for a in parser._actions if not a.help]
    )
    assert cli.main([name]) == []
