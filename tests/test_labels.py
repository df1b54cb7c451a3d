import json
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from saved_images import save_turned

from psrpn_tf import UserError
from psrpn_tf.data.datasets import read_dataset, usable_dataset

BOX = [[10, 20, 50, 60]]  # in a 100×80 image


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if content is None:
        Image.new("RGB", (100, 80)).save(path, "JPEG")
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def voc(*boxes, size=(100, 80), name="a.jpg"):
    objects = "".join(
        "<object><name>cat</name><part><bndbox><xmin>1</xmin></bndbox></part><bndbox>"
        + "".join(
            f"<{k}>{v}</{k}>" for k, v in zip(("xmin", "ymin", "xmax", "ymax"), box, strict=True)
        )
        + "</bndbox></object>\r\n"
        for box in boxes or [(11, 21, 50, 60)]
    )
    sides = f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
    return f"<annotation><filename>{name}</filename>{sides}{objects}</annotation>"


def coco(image_id=1, name="a.jpg", boxes=([10, 20, 40, 40],), **image):
    return json.dumps(
        {
            "images": [{"id": image_id, "file_name": name, **image}],
            "annotations": [{"image_id": image_id, "category_id": 0, "bbox": box} for box in boxes],
        }
    )


YOLO = "0 0.3 0.5 0.4 0.5\n"
DECOMPOSED = unicodedata.normalize("NFD", "é 1")
LAYOUTS = {
    "devkit": (
        "ImageSets/Main/t.txt",
        {
            "ImageSets/Main/t.txt": "\ufeffa b \r\n\r\n",
            "Annotations/a b.xml": voc(),
            "JPEGImages/a b.jpg": None,
        },
    ),
    "xml beside, upper case": (
        ".",
        {"a.XML": voc(), "a.JPG": None, "._a.xml": b"\0", "notes.txt": "hi"},
    ),
    "xml in annotations": (".", {"annotations/a.xml": voc(), "images/a.png": None}),
    "stale filename": (".", {"a.xml": voc(name="b.jpg"), "a.jpg": None, "b.jpg": b"not this"}),
    "only the filename": (".", {"1.xml": voc(name="C:\\Users\\me\\b.jpg"), "b.jpg": None}),
    "size of 0, floats": (
        ".",
        {"a.xml": voc(("11.0", " 21 ", "5e1", 60), size=(0, 0)), "a.jpg": None},
    ),
    "swapped corners": (".", {"a.xml": voc((50, 60, 11, 21)), "a.jpg": None}),
    "xml with a BOM": (".", {f"{DECOMPOSED}.xml": "\ufeff" + voc(), "é 1.jpeg": None}),
    "utf-16 xml": (".", {"a.xml": voc().encode("utf-16"), "a.jpg": None}),
    "official coco": (
        "annotations/instances_val.json",
        {"annotations/instances_val.json": coco(2**70), "val/a.jpg": None},
    ),
    "cvat": (".", {"annotations/instances_default.json": coco("x"), "images/default/a.jpg": None}),
    "roboflow": (
        "_a.coco.json",
        {"_a.coco.json": "\ufeff" + coco(0, width="100", height=80.0), "a.jpg": None},
    ),
    "foreign path": (
        "a.json",
        {"a.json": coco(name="/home/me/set/sub/a.jpg"), "images/sub/a.jpg": None, "a.jpg": b""},
    ),
    "numbers as text": (
        "a.json",
        {"a.json": coco(boxes=[["50", "60", "-40", "-40"]]), "a.jpg": None},
    ),
    "yolo beside": (
        ".",
        {"a.txt": "\ufeff0\t0.3  0.5 0.4 0.5 0.9\r\n\r\n", "a.jpg": None, "classes.txt": "cat"},
    ),
    "yolo outline": ("labels", {"labels/a.txt": "0 .1 .25 .5 .25 .3 .75", "images/a.jpg": None}),
    "yolo yaml": (
        "data.yaml",
        {
            "data.yaml": "path: D:\\sets\\x\ntrain: images/train\nnames: [cat]",
            "labels/train/a.txt": YOLO,
            "images/train/a.jpg": None,
        },
    ),
    "roboflow yaml": (
        ".",
        {
            "data.yaml": "train: ../train/images\nval: ../valid/images",
            "train/labels/a.txt": YOLO,
            "train/images/a.jpg": None,
        },
    ),
    "yolo list": (
        "d.yml",
        {
            "d.yml": "train: /content/t.txt",
            "t.txt": "/content/images/a.jpg\n",
            "labels/a.txt": YOLO,
            "images/a.jpg": None,
        },
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_ordinary_files_give_the_clean_result(layout, tmp_path, monkeypatch):
    entry, files = LAYOUTS[layout]
    for name, content in files.items():
        write(tmp_path / name, content)
    monkeypatch.chdir(tmp_path)
    for path in (tmp_path / entry, entry):
        dataset = read_dataset(path)
        assert dataset.problems == []
        (only,) = dataset.records
        np.testing.assert_allclose(only.boxes, BOX)
        assert only.pixels().shape == (only.height, only.width, 3) == (80, 100, 3)


def test_boxes_a_little_past_the_edge_are_clipped(tmp_path):
    write(tmp_path / "a.xml", voc((0, -2, 103, 80.5)))
    write(tmp_path / "a.jpg", None)
    assert read_dataset(tmp_path).records[0].boxes.tolist() == [[0, 0, 100, 80]]


@pytest.mark.parametrize("label", ["a.xml", "a.txt"])
def test_an_empty_label_file_is_an_image_without_objects(label, tmp_path):
    write(tmp_path / label, "\r\n")
    write(tmp_path / "a.jpg", None)
    assert [r.boxes.shape for r in usable_dataset(tmp_path, None, "train").records] == [(0, 4)]


@pytest.mark.parametrize(
    "stated, shape", [((80, 100), (100, 80)), ((0, 0), (100, 80)), ((100, 80), (80, 100))]
)
def test_a_turned_photo_is_upright_unless_its_label_shows_otherwise(stated, shape, tmp_path):
    save_turned(np.zeros((80, 100, 3), np.uint8), tmp_path / "a.jpg", "JPEG", 6)
    write(tmp_path / "a.xml", voc(size=stated))
    (only,) = read_dataset(tmp_path).records
    assert only.pixels().shape[:2] == (only.height, only.width) == shape


def test_every_fault_is_named_at_once_and_the_rest_is_kept(tmp_path):
    good = (11, 21, 50, 60)
    faulty = [good, (5, 5, 5, 9), (200, 9, 300, 20), (0.1, 0.2, 0.5, 0.6), ("", 1, 2, "nan")]
    labels = {f"good{n}": voc(good, good) for n in range(6)}
    labels |= {
        "boxes": voc(*faulty),
        "gone": voc(name=""),
        "cut": voc(),
        "broken": "<annotation><obj",
    }
    labels |= {"resized": voc(size=(200, 160)), "twins": voc(name="")}
    for name, content in labels.items():
        write(tmp_path / f"{name}.xml", content)
        write(tmp_path / f"{name}.jpg", None)
    (tmp_path / "gone.jpg").unlink()
    write(tmp_path / "twins.png", None)
    write(tmp_path / "cut.jpg", (tmp_path / "cut.jpg").read_bytes()[:-30])

    dataset = usable_dataset(tmp_path, None, "train")
    assert (len(dataset.records), dataset.box_count) == (7, 13)
    wanted = [
        "boxes.xml: object 2 (cat) of boxes.jpg: the box has no area",
        "object 3 (cat) of boxes.jpg: the box lies outside",
        "object 4 (cat) of boxes.jpg: the coordinates look normalised",
        "object 5 (cat) of boxes.jpg: the box is not four numbers",
        "broken.xml: Couldn't find end of Start Tag",
        "cut.jpg: the image is truncated",
        "gone.xml: the image gone is missing",
        "resized.xml: was drawn on a 200×160 image",
        "twins.xml: could mean",
    ]
    assert [part in p.message for part, p in zip(wanted, dataset.problems, strict=True)] == [
        True
    ] * 9


@pytest.mark.parametrize(
    "files, message",
    [
        ({"a.txt": "0 30 40 40 40"}, "fractions of its size"),
        ({"a.json": coco(boxes=[[0.1, 0.2, 0.4, 0.4]])}, "normalised"),
        ({"a.json": coco(name="b.jpg")}, "b.jpg is missing"),
        ({"a.json": coco(boxes=[[1, 1, 5, 5]] * 10_001)}, "over the limit of 10,000"),
        ({"a.json": '{"images": []}'}, "the split is empty"),
        ({"a.json": coco()[:-9]}, "a.json: "),
        ({"a.json": "[" * 100_000}, "a.json: "),
        ({"a.json": "[]"}, "not COCO labels"),
        ({"a.json": coco().encode("utf-16")}, "save it as UTF-8"),
        ({"a.json": coco(), "a.xml": voc()}, "more than one set of labels"),
        ({"a.xml": "<annotations/>"}, "not VOC XML"),
        ({"data.yaml": "train: elsewhere"}, "`train` were not found"),
        (
            {"data.yaml": "train: !!python/object/apply:os.getcwd []"},
            "could not determine a constructor",
        ),
        ({}, "holds no VOC"),
    ],
)
def test_a_set_that_is_mostly_wrong_is_refused(files, message, tmp_path):
    for name, content in {"a.jpg": None, **files}.items():
        write(tmp_path / name, content)
    with pytest.raises(UserError, match=message):
        usable_dataset(tmp_path, None, "train")


def test_an_oversized_label_file_is_refused_unread(tmp_path):
    with open(tmp_path / "a.json", "wb") as file:
        file.truncate(2**30 + 1)
    with pytest.raises(UserError, match="over the limit of 1024 MiB"):
        read_dataset(tmp_path / "a.json")


json_values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize("part, key", [
    *(("images", key) for key in ("id", "file_name", "width")),
    *(("annotations", key) for key in ("image_id", "category_id", "bbox", "area", "iscrowd")),
])  # fmt: skip
@given(value=json_values)
def test_any_value_in_a_coco_field_is_read_or_reported(tmp_path_factory, part, key, value):
    folder, content = tmp_path_factory.mktemp("coco"), json.loads(coco())
    content[part][0][key] = value
    write(folder / "a.jpg", None)
    dataset = read_dataset(write(folder / "a.json", json.dumps(content)))
    assert dataset.box_count == 1 or dataset.problems
    assert all(np.isfinite(r.boxes).all() and (r.areas > 0).all() for r in dataset.records)


@pytest.mark.parametrize(
    "path, images, boxes, ignored, problems",
    [
        ("voc2007", 144, 353, 65, 0),
        ("coco", 100, 863, 13, 0),
        ("bccd", 364, 4886, 0, 2),
        ("fruit", 12, 24, 0, 0),
        ("chess", 6, 81, 0, 0),
    ],
)
def test_real_sets_load_as_they_are(real_data, path, images, boxes, ignored, problems):
    dataset = read_dataset(real_data / path)
    flags = np.concatenate([r.ignored for r in dataset.records])
    got = len(dataset.records), (~flags).sum(), flags.sum(), len(dataset.problems)
    assert got == (images, boxes, ignored, problems)


@pytest.mark.parametrize("spelling", ["yolo", "coco_cvat.json", "coco_long_ids.json"])
def test_four_spellings_of_one_set_agree(real_data, spelling):
    def by_image(name):
        return {r.path: r.boxes for r in read_dataset(real_data / "three_formats" / name).records}

    wanted, got = by_image("voc"), by_image(spelling)
    assert got.keys() == wanted.keys() and sum(map(len, got.values())) == 43
    for path, boxes in got.items():
        assert np.abs(boxes[:, None] - wanted[path]).max(-1).min(-1).max() <= 1 + 1e-3
