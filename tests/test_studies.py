"""`study`, comparisons in `evaluate`, and the pictures of `explain`."""

import csv
import json
import shutil

import numpy as np
import pytest
from PIL import Image
from support import TINY, record

from psrpn_tf.data.synthetic import write_shapes_dataset
from psrpn_tf.evaluation.explanations import coverage, hits_and_misses, score_grid
from psrpn_tf.evaluation.tables import as_csv, as_markdown
from psrpn_tf.training.studies import plan_study


def test_a_study_scores_each_cell_and_resumes(psrpn, tmp_path):
    shapes = write_shapes_dataset(tmp_path / "shapes", 20)
    command = ["study", "--config", "small", *TINY, "train.steps=2", "model.frozen_stages=5"]
    command += ["model.head=baseline", f"data.train={shapes}", f"run.dir={tmp_path}"]
    command += ["--vary", "model.position_sensitive=true,false", "--data", shapes]
    assert psrpn(*command)[0] == 0
    table = (tmp_path / "results.csv").read_text()
    rows = list(csv.DictReader(table.splitlines()))
    assert [row["model.position_sensitive"] for row in rows] == ["true", "false"]
    assert (tmp_path / "results.md").read_text().count("\n") == 4
    assert (tmp_path / "recall.png").exists()

    second = tmp_path / "position_sensitive-false"
    psrpn("evaluate", "--data", shapes, "--model", second, "--output", tmp_path / "alone")
    alone = json.loads((tmp_path / "alone" / "metrics.json").read_text())
    assert alone["AUC"] == float(rows[1]["AUC"]) != float(rows[0]["AUC"])

    shutil.rmtree(second)
    status, _, errors = psrpn(*command)
    assert status == 0 and errors.count("step 2  loss") == 1
    assert (tmp_path / "results.csv").read_text() == table
    assert "train.steps was 2, not 3" in psrpn(*command, "train.steps=3")[2]

    labels = json.loads(shapes.read_text())
    shapes.write_text(json.dumps(labels | {"annotations": labels["annotations"][::2]}))
    status, _, errors = psrpn(*command)
    assert status == 1 and "the training data has changed" in errors


def test_varied_values_may_be_lists_and_paths(tmp_path):
    varied = ["model.anchor_ratios=[1, 2],[1,2,3]", "data.train=../a b.json,2007"]
    _, cells = plan_study("small", [f"run.dir={tmp_path}"], varied)
    assert [(c.config.model.anchor_ratios, c.config.data.train[0].path) for c in cells[1:3]] == [
        ([1, 2], "2007"),
        ([1, 2, 3], "../a b.json"),
    ]
    folders = {(tmp_path / cell.config.run.dir).resolve() for cell in cells}
    assert len(folders) == 4 and {folder.parent for folder in folders} == {tmp_path}


@pytest.mark.parametrize(
    "varied, message",
    [
        ("model.head", "expected KEY=A,B"),
        ("model.haed=naive", "did you mean model.head"),
        ("model.head=naive,gcn", "'gcn_ns'"),
        ("model.head=[naive", "--vary model.head=[naive"),
        ("run.dir=a,b", "not run.dir"),
    ],
)
def test_a_bad_cell_is_refused_before_any_is_trained(varied, message, shapes, psrpn, tmp_path):
    places = f"data.train={shapes}", f"run.dir={tmp_path}/study"
    status, _, errors = psrpn("study", "--config", "small", "--vary", varied, *places)
    assert status == 1 and message in errors and not (tmp_path / "study").exists()


def test_users_text_in_tables_stays_text():
    rows = [{"name": "=1+1|<b>`", "AUC": 0.5}]
    assert as_csv(rows).splitlines()[1] == "'=1+1|<b>`,0.5"
    assert as_markdown(rows).splitlines()[2] == "| `=1+1\\|<b>'` | 0.500 |"


def test_evaluate_compares_files_by_category_and_by_vocs_classes(psrpn, tmp_path):
    names, boxes = ["sofa", "airplane", "$\\zebra$"], [[n, 0, 20, 20] for n in (0, 30, 60)]
    labels = {
        "images": [{"id": 1, "file_name": "1.jpg", "width": 99, "height": 99}],
        "categories": [{"id": n, "name": name} for n, name in enumerate(names)],
        "annotations": [{"image_id": 1, "category_id": n, "bbox": boxes[n]} for n in range(3)],
    }
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    files = [tmp_path / "first.json", tmp_path / "last.json"]
    for file, box in zip(files, boxes[::2], strict=True):
        file.write_text(json.dumps([{"image_id": 1, "bbox": box, "score": 1}]))
    sources = (part for file in files for part in ("--proposals", file))
    assert (
        psrpn("evaluate", "--data", tmp_path / "labels.json", *sources, "--output", tmp_path)[0]
        == 0
    )
    first, last = json.loads((tmp_path / "metrics.json").read_text()).values()
    assert [first["categories"][name]["AUC"] for name in names] == [1, 0, 0]
    assert [r["voc_classes"]["AR_small"] for r in (first, last)] == [0.5, 0]
    assert [r["other_classes"]["AR@10"] for r in (first, last)] == [0, 1]
    assert (tmp_path / "categories.png").exists()


def test_the_heat_map_counts_boxes():
    heat = coverage(np.array([[0, 0, 3, 1], [2, 0, 4, 2]], float), 3, 4)
    assert heat.tolist() == [[1, 1, 2, 1], [0, 0, 1, 1], [0, 0, 0, 0]]


def test_an_object_is_hit_from_iou_0_7():
    objects = record([[100, 100, 200, 200], [300, 100, 400, 200]])
    boxes = np.array([[100, 100, 200, 171], [300, 100, 400, 169]], float)
    picture = hits_and_misses(np.zeros((480, 640, 3), np.uint8), boxes, objects)
    orange, red, cyan = [255, 145, 0], [255, 59, 48], [0, 229, 255]
    assert picture[[199, 199, 170], [150, 350, 150]].tolist() == [orange, red, cyan]


def test_each_score_map_lies_in_its_bins_place():
    maps = np.zeros((6, 6, 4), np.float32)
    maps[2:4, 2:4, 1] = 5  # the top right bin's
    grid = score_grid(np.zeros((60, 60, 3), np.uint8), maps)
    assert (grid[33::66, 33::66].sum(2) > 100).tolist() == [[False, True], [False, False]]


def test_explain_draws_every_picture(shapes, psrpn, tmp_path):
    image = shapes.parent / "images" / "1.jpg"
    assert psrpn("explain", image, "--data", shapes, "--output", tmp_path)[0] == 0
    kinds = ["heat", "hits", "scores-D3", "scores-D4", "scores-D5"]
    assert sorted(path.stem for path in tmp_path.iterdir()) == [f"1-{kind}" for kind in kinds]
    assert Image.open(tmp_path / "1-heat.jpg").size == Image.open(image).size
    status, _, errors = psrpn(
        "explain", tmp_path / "1-heat.jpg", "--data", shapes, "--output", tmp_path
    )
    assert status == 1 and "is not one of the images" in errors
