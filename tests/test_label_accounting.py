"""Every label file and row is used or named as a problem, and no photo is on both sides."""

import json
import shutil
from urllib.parse import quote

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import record
from test_labels import BOX, YOLO, coco, voc, write

from psrpn_tf import UserError
from psrpn_tf.config_files import load_config
from psrpn_tf.data.datasets import read_dataset
from psrpn_tf.evaluation.result_reader import read_results
from psrpn_tf.training.splits import read_splits, with_classes


@pytest.fixture
def given_files(tmp_path, monkeypatch):
    def make(files):
        for name, content in files.items():
            write(tmp_path / name, content)

    monkeypatch.chdir(tmp_path)
    return make


STEMS = ["a", "test", "train", "readme", "classes", "café 1", "a.b", "100%", "license"]
ROWS = [YOLO, YOLO, "0 .3 .5 0 0\n", "0 9 9 .1 .1\n", "0 .3 .5 .4\n", "cat .3 .5 .4 .5\n"]
photos = st.tuples(
    st.lists(st.sampled_from(ROWS), max_size=3),
    st.sampled_from([[".jpg"], [".jpg"], [".AVIF"], [], [".jpg", ".png"]]),
    st.booleans(),
)


@given(
    st.dictionaries(st.sampled_from(STEMS), photos, min_size=1),
    st.sampled_from([("images", "labels"), ("Images/x", "Labels/x"), ("all", "all")]),
    st.sampled_from(["", "data.yaml", "mine.yml"]),
    st.sampled_from(["yolo", "voc", "coco"]),
)
def test_every_row_is_used_or_named(tmp_path_factory, entries, folders, yaml_name, kind):
    root, (images, labels), rows = tmp_path_factory.mktemp("set"), folders, 0
    write(root / images / "background.jpg", None)
    content = {"images": [], "annotations": []}
    for stem, (lines, suffixes, encoded) in entries.items():
        lines = [YOLO, *lines]
        rows += len(lines)
        for suffix in suffixes:
            write(root / images / f"{stem}{suffix}", None)
        name = quote(stem) if encoded else stem
        boxes = [(11, 21, 50, 60) if line == YOLO else (5, 5, 5, "x") for line in lines]
        if kind == "coco":
            content["images"].append({"id": stem, "file_name": f"{name}.jpg"})
            content["annotations"] += [{"image_id": stem, "bbox": box} for box in boxes]
        elif kind == "voc":
            write(root / labels / f"{name}.xml", voc(*boxes, name=""))
        else:
            write(root / labels / f"{name}.txt", "".join(lines))
    if kind == "coco":
        write(root / labels / "labels.json", json.dumps(content))
    if yaml_name and kind == "yolo":
        write(root / yaml_name, f"train: {images}")
    dataset = read_dataset(root)
    assert dataset.box_count + dataset.rows_left_out == rows
    found = [s for s, (_, suffixes, _) in entries.items() if suffixes == [".jpg"]]
    assert set(found) <= {each.path.stem for each in dataset.records if len(each.boxes)}


def test_labels_that_no_split_takes_are_named(given_files):
    given_files({"data.yaml": "train: images", "images/a.jpg": None, "labels/a.txt": YOLO})
    given_files({"more/b.txt": YOLO, "more/c.xml": voc(), "d.json": '{"shapes": []}'})
    named = sorted(problem.message.split(":")[0] for problem in read_dataset(".").problems)
    assert named == ["d.json", "more/b.txt", "more/c.xml"]


@pytest.mark.parametrize("prefix", ["", "/old/set/", "C:\\set\\"])
def test_a_missing_image_is_not_taken_for_its_namesake(prefix, given_files):
    images = [
        {"id": n, "file_name": prefix + name} for n, name in enumerate(["night/1.jpg", "day/1.jpg"])
    ]
    given_files(
        {"a.json": json.dumps({"images": images}), "images/1.jpg": None, "images/day/1.jpg": None}
    )
    dataset = read_dataset("a.json")
    assert [each.image_id for each in dataset.records] == [1]
    assert "night/1.jpg is missing" in dataset.problems[0].message


def annotated(**fields):
    return json.dumps(json.loads(coco()) | {"annotations": [{"image_id": 1, **fields}]})


ORDINARY = {
    "visible keypoints": {"a.txt": "0 .3 .5 .4 .5 .3 .4 2 0 0 0"},
    "declared keypoints": {
        "a.txt": "0 .3 .5 .4 .5 .9 .9",
        "d.yaml": "names: [a]\nkpt_shape: [1, 2]",
    },
    "a track id": {"a.txt": "0 .3 .5 .4 .5 .91 7"},
    "a declared track id": {"a.txt": "0 .3 .5 .4 .5 .91 1", "d.yaml": "names: [a]\ntask: detect"},
    "corners": {"a.json": annotated(bbox=[10, 20, 50, 60], bbox_mode=0)},
    "a centre and an angle": {"a.json": annotated(bbox=[30, 40, 40, 40, 180], bbox_mode=4)},
    "gb2312": {
        "a.xml": ('<?xml version="1.0" encoding="gb2312"?>' + voc().replace("cat", "猫")).encode(
            "gbk"
        )
    },
    "capitals and a namespace": {
        "a.xml": voc()
        .replace("object", "Object")
        .replace("<annotation>", '<annotation xmlns="x:y">')
    },
}


@pytest.mark.parametrize("case", ORDINARY)
def test_each_dialect_gives_the_box(case, given_files):
    given_files({"a.jpg": None, **ORDINARY[case]})
    dataset = read_dataset(".")
    assert dataset.problems == []
    np.testing.assert_allclose(dataset.records[0].boxes, BOX, atol=1e-6)


@pytest.mark.parametrize("name", ["a.json", "a.xml"])
def test_a_rotated_box_becomes_the_upright_one_round_it(name, given_files):
    turn = "<attributes><attribute><name>rotation</name><value>90</value></attribute></attributes>"
    labels = {
        "a.json": annotated(bbox=[20, 35, 60, 10], attributes={"rotation": 90}),
        "a.xml": voc((21, 36, 80, 45)).replace("</object>", f"{turn}</object>"),
    }
    given_files({"a.jpg": None, name: labels[name]})
    np.testing.assert_allclose(read_dataset(".").records[0].boxes, [[45, 10, 55, 70]], atol=0.51)


@pytest.mark.parametrize(
    "files, message",
    [
        ({"a.txt": "0 .3 .5 .4 .5 .3 .4 .35 .6"}, "could be an outline"),
        ({"a.txt": "0 .3 .5 .4 .5 .91 1"}, "could be an outline"),
        ({"a.txt": "0 .9 .9 .9 .9 .1 .2 .3"}, "neither a box nor an outline"),
        ({"a.json": annotated(bbox=[0.1, 0.2, 0.5, 0.6], bbox_mode=2)}, "bbox_mode 2"),
        ({"a.json": annotated(bbox=[1, 2, 30, 40], objectness=7)}, "objectness"),
    ],
)
def test_what_is_unclear_is_named(files, message, given_files):
    given_files({"a.jpg": None, **files})
    dataset = read_dataset(".")
    assert dataset.box_count == 0 and message in dataset.problems[0].message


@given(st.integers(0, 10_000), st.integers(4, 12))
def test_an_outline_is_never_taken_for_keypoints(tmp_path_factory, seed, corners):
    rng, folder = np.random.default_rng(seed), tmp_path_factory.mktemp("outline")
    angles = (np.arange(corners) + rng.uniform(0, 0.5, corners)) * 2 * np.pi / corners
    points = (
        rng.uniform(0.2, 0.8, 2) + rng.uniform(0.02, 0.2) * np.c_[np.cos(angles), np.sin(angles)]
    )
    write(folder / "a.jpg", None)
    write(folder / "a.txt", " ".join(["0", *map(str, points.ravel())]))
    wanted = np.r_[points.min(0), points.max(0)] * [100, 80, 100, 80]
    np.testing.assert_allclose(read_dataset(folder).records[0].boxes, [wanted])


SPLIT = {
    f"coco8/{kind}/{split}/{split}.{suffix}": content
    for split in ("train", "val")
    for kind, suffix, content in (("images", "jpg", None), ("labels", "txt", "1" + YOLO[1:]))
}


@pytest.mark.parametrize(
    "entry", ["coco8", "coco8/x.yaml", "coco8/images/val", "coco8/labels/val", "."]
)
@pytest.mark.parametrize(
    "text",
    [
        "path: coco8\ntrain: images/train\nval: images/val\nnames: [007, no]",
        "path: ../a/coco8\ntrain: images/train\nvalidation: images/val\nnames: {0: 1.10, 1: no}",
        "train: /content/coco8/images/train\nvalid: /content/coco8/images/val\nnames: [~, no]",
    ],
)
def test_the_validation_split_is_found_with_its_names(entry, text, given_files):
    given_files(SPLIT | {"coco8/x.yaml": text})
    (only,) = read_dataset(entry, split="val").records
    assert (only.path.name, only.names) == ("val.jpg", ("no",))


def test_stray_spaces_make_no_new_class_and_a_nameless_one_has_its_id(given_files):
    labels = json.loads(coco(boxes=[[1, 1, 9, 9]] * 2))
    labels["annotations"][1]["category_id"] = 7
    labels["categories"] = [{"id": 0, "name": " traffic\xa0light "}, {"id": 7, "name": None}]
    given_files({"a.json": json.dumps(labels), "a.jpg": None})
    assert read_dataset(".").records[0].names == ("traffic light", "7")


def test_a_class_list_is_found_beside_the_labels(given_files):
    given_files(SPLIT | {"coco8/labels/classes.txt": "dog\ncat\n"})
    assert [each.names for each in read_dataset(".").records] == [("cat",), ("cat",)]


@pytest.mark.parametrize("val", ["../valid/images", "/old/other/images", "gone"])
def test_a_missing_validation_folder_is_refused_by_every_command(val, given_files, psrpn):
    given_files(
        {"images/a.jpg": None, "labels/a.txt": YOLO, "data.yaml": f"train: images\nval: {val}"}
    )
    for words in (
        ["check", "."],
        ["evaluate", "--data", "."],
        ["train", "--config", "small", "data.train=."],
    ):
        status, _, errors = psrpn(*words)
        assert status == 1 and "`val` were not found" in errors


@pytest.mark.parametrize(
    "keys, sizes",
    [
        (["data.train=all", "data.val=some"], (15, 5)),
        (["data.train=all", "data.val=all"], (18, 2)),
        (["data.train=[all, all]"], None),
        (["data.train=[all, some]"], None),
    ],
)
def test_no_photo_is_on_both_sides(keys, sizes, given_files, tmp_path):
    for number in range(20):
        write(tmp_path / f"all/{number}.xml", voc())
        Image.new("RGB", (100, 80), number).save(f"all/{number}.png")
    (tmp_path / "some").mkdir()
    for number, suffix in np.ndindex(5, 2):
        ending = (".xml", ".png")[suffix]
        shutil.copy(f"all/{number}{ending}", f"some/copy{number}{ending}")
    train, val = read_splits(load_config("small", keys))
    assert len(train) > len(val) > 0 and sizes in (None, (len(train), len(val)))
    assert not {r.path.read_bytes() for r in train} & {r.path.read_bytes() for r in val}


def test_a_detector_keeps_its_labels_order_and_ids_and_joins_synonyms(given_files):
    def classes(*sets):
        config = load_config("detector", [f"data.train=[{', '.join(sets)}]"])
        model = with_classes(config, read_splits(config)).model
        return model.classes, model.category_ids

    labels = json.loads(coco())
    labels["categories"] = [
        {"id": n, "name": name} for n, name in ((9, "zebra"), (0, "-"), (4, "couch"))
    ]
    labels["annotations"] = [{**labels["annotations"][0], "category_id": n} for n in (4, 9)]
    given_files({"coco/a.json": json.dumps(labels), "coco/a.jpg": None})
    given_files({"voc/a.xml": voc().replace("cat", "sofa"), "voc/a.jpg": None})
    given_files({"yolo/a.txt": "1" + YOLO[1:], "yolo/a.jpg": None, "yolo/classes.txt": "z\na"})
    assert classes("coco") == classes("coco", "voc") == (["zebra", "couch"], [9, 4])
    assert classes("yolo") == (["z", "a"], [])


def test_results_with_an_id_that_two_sets_share_are_refused(tmp_path):
    records = [record([], path=f"{folder}/1.jpg") for folder in "ab"]
    entry = {"image_id": 1, "bbox": [1, 2, 3, 4], "score": 1}
    (path := tmp_path / "r.json").write_text(json.dumps([entry]))
    with pytest.raises(UserError, match="could be any of 2"):
        read_results(path, records)
    path.write_text(json.dumps([entry | {"file_name": "b/1.jpg"}]))
    assert list(map(len, read_results(path, records))) == [0, 1]
