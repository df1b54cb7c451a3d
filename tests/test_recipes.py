"""The scripts that prepare the shipped models' data."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np

RECIPES = Path(__file__).parents[1] / "recipes"


def test_the_detector_takes_only_the_coco_photos_that_voc_would_label_alike(tmp_path):
    names = ["person", "couch", "dining table", "pizza"]
    photos = {  # each object's name, width and height, in a photo of 200×100
        "kept": [("couch", 50, 50), ("person", 20, 40), ("pizza", 2, 2)],
        "kept, with a table": [("dining table", 100, 60)],
        "people alone": [("person", 50, 50)],
        "none of VOC's": [("pizza", 50, 50)],
        "a tiny object": [("couch", 50, 50), ("person", 5, 5)],
        "a close-up of a table": [("dining table", 200, 90)],
    }
    coco = {
        "categories": [{"id": n, "name": name} for n, name in enumerate(names)],
        "images": [
            {"id": n, "file_name": name, "width": 200, "height": 100}
            for n, name in enumerate(photos)
        ],
        "annotations": [
            {"image_id": n, "category_id": names.index(name), "bbox": [0, 0, *size]}
            for n, objects in enumerate(photos.values())
            for name, *size in objects
        ],
    }
    (folder := tmp_path / "coco/annotations").mkdir(parents=True)
    (folder / "instances_train2017.json").write_text(json.dumps(coco))
    subprocess.run([sys.executable, RECIPES / "voc_detector/prepare.py", tmp_path], check=True)
    part = json.loads((tmp_path / "voc_detector/coco.json").read_text())
    assert [image["file_name"] for image in part["images"]] == ["kept", "kept, with a table"]
    assert [category["name"] for category in part["categories"]] == names[:3]
    assert [names[label["category_id"]] for label in part["annotations"]] == [
        "couch",
        "person",
        "dining table",
    ]


def test_objects_hardly_learns_the_backdrop_of_a_close_up():
    recipe = runpy.run_path(str(RECIPES / "objects/prepare.py"))
    coco = {
        "categories": [{"id": 17, "name": "cat"}, {"id": 67, "name": "dining table"}],
        "images": [{"id": 5, "width": 200, "height": 100}],
        "annotations": [
            {"image_id": 5, "category_id": category, "bbox": box}
            for category, box in (
                (67, [0, 10, 200, 90]),
                (67, [100, 20, 100, 80]),
                (17, [0, 0, 200, 100]),
            )
        ],
    }
    labels = recipe["with_objectness"](coco)["annotations"]
    assert [label["objectness"] for label in labels] == [0.2, 1, 1]

    detr = [[0, 1, 200, 100, 0.99], [0, 0, 90, 100, 0.99]]
    taught = recipe["taught_boxes"](np.zeros((0, 4)), detr, [], (200, 100))
    assert [objectness for _, objectness in taught] == [0.2, 1]
