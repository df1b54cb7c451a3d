"""Writes the training sets of `objects` into DATA/objects, from public labels and the teachers'.

DATA holds VOC2007, VOC2012, imagenet, and coco with its annotations, train.json and images. The
result is COCO labels for all of train2017 and for the photos that the teachers saw, and a folder of
cut-outs for copy-paste.
"""

import argparse
import json
import math
from collections.abc import Iterator
from compression import zstd
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from psrpn_tf.data.datasets import usable_dataset
from psrpn_tf.data.images import is_image, read_header, read_image
from psrpn_tf.data.record import Record
from psrpn_tf.geometry.overlap import box_areas, pairwise_iou, to_xywh
from psrpn_tf.training.splits import hold_out

FOLDERS = {"coco": "coco/images", "voc": "VOC2007/JPEGImages", "imagenet": "imagenet"}
CUTOUT_SIDE = 192
SURE_DETR, LEAST_DETR, LEAST_SAM = 0.95, 0.8, 0.88
# The objectness of a box that only a teacher vouches for.
UNSURE, SEGMENT = 0.6, 0.6
# COCO labels the table under a close-up of food, and DETR has learned to. Taught in full, such a
# backdrop puts a box around the whole of any scattered things, such as cells.
BACKDROP = 0.2
LARGEST_TABLE, LARGEST_TAUGHT = 0.7, 0.9  # shares of the photo's area
NO_BOXES = np.zeros((0, 4))


def read_teacher(path: Path) -> dict[str, list[list[float]]]:
    with zstd.open(path, "rt") as lines:
        return {photo["photo"]: photo["objects"] for photo in map(json.loads, lines)}


def largest_overlap(box: list[float], others: np.ndarray, inside: bool = False) -> float:
    return pairwise_iou(to_xywh(np.array([box[:4]])), others, inside).max(initial=0)


def given_objectness(name: str, share: float, difficult: bool = False) -> float:
    """For a box that people labelled, which covers that `share` of its photo."""
    if name == "dining table" and share > LARGEST_TABLE:
        return BACKDROP
    # VOC's difficult objects are objects all the same.
    return UNSURE if difficult else 1


def given_boxes(record: Record) -> tuple[Path, np.ndarray, list[float]]:
    shares = box_areas(record.boxes) / (record.width * record.height)
    objectness = map(given_objectness, record.names, shares, record.ignored, strict=True)
    return record.path, record.boxes, list(objectness)


def taught_boxes(
    known: np.ndarray, detr: list[list[float]], sam: list[list[float]], size: tuple[int, int]
) -> Iterator[tuple[list[float], float]]:
    """The teachers' boxes that `known` lacks, each with its objectness."""
    for box in detr:
        if box[4] >= LEAST_DETR and largest_overlap(box, known) < 0.5:
            known = np.vstack([known, box[:4]])
            if box_areas(np.array(box[:4])) > LARGEST_TAUGHT * math.prod(size):
                yield box, BACKDROP
            else:
                yield box, 1 if box[4] >= SURE_DETR else UNSURE
    for box in sorted(sam, key=lambda box: -box_areas(np.array(box[:4]))):
        borders = (np.r_[box[:2], np.subtract(size, box[2:4])] < 4).sum()
        # Sky, ground and walls run out of the photo, and what lies inside an object is its part.
        is_new = (
            largest_overlap(box, known) < 0.5 and largest_overlap(box, known, inside=True) < 0.8
        )
        if box[4] >= LEAST_SAM and not borders and is_new:
            known = np.vstack([known, box[:4]])
            yield box, SEGMENT


def save_cutout(photo: np.ndarray, mask: np.ndarray, path: Path) -> None:
    x, y, w, h = cv2.boundingRect(mask)
    if max(w, h) >= 48 and 2 < x < mask.shape[1] - w - 2 and 2 < y < mask.shape[0] - h - 2:
        sprite = np.dstack([photo[:, :, ::-1], cv2.GaussianBlur(mask, (3, 3), 0)])
        sprite, scale = (
            sprite[y - 1 : y + h + 1, x - 1 : x + w + 1],
            min(CUTOUT_SIDE / max(w, h), 1),
        )
        cv2.imwrite(str(path), cv2.resize(sprite, None, None, scale, scale, cv2.INTER_AREA))


def cut_out_segments(path: Path, detr: list, sam: list, folder: Path) -> None:
    """SAM's masks that DETR takes for objects too, and those that lie inside no other."""
    things = np.array([box[:4] for box in detr if box[4] >= LEAST_DETR]).reshape(-1, 4)
    sam, photo = [box for box in sam if box[5:]], None
    for number, box in enumerate(sam):
        others = np.vstack([things, *(other[:4] for other in sam if other is not box)])
        alone = box[4] >= 0.95 and largest_overlap(box, others, inside=True) < 0.8
        if alone or largest_overlap(box, things) > 0.75:
            photo = read_image(path) if photo is None else photo
            outline = np.array(box[5:], np.int32).reshape(-1, 2)
            mask = cv2.fillPoly(np.zeros(photo.shape[:2], np.uint8), [outline], [255])
            save_cutout(photo, mask, folder / f"{path.stem}_{number}.png")


def cut_out_voc_masks(path: Path, masks: Path, folder: Path) -> None:
    if masks.exists():
        photo, numbers = read_image(path), np.asarray(Image.open(masks))
        for number in set(np.unique(numbers)) - {0, 255}:
            mask = cv2.dilate((numbers == number) * np.uint8(255), np.ones((3, 3)))
            save_cutout(photo, mask, folder / f"{path.stem}_{number}.png")


def write_labels(path: Path, folder: Path, photos: list, detr: dict, sam: dict) -> None:
    """`photos` holds each one's path, and the boxes that people labelled with their objectness."""
    images, annotations = [], []
    for number, (photo, known, objectness) in enumerate(photos):
        size = read_header(photo).upright
        name = photo.relative_to(folder).as_posix()
        images.append({"id": number, "file_name": name, "width": size[0], "height": size[1]})
        given = zip(known.tolist(), objectness, strict=True)
        taught = taught_boxes(known, detr.get(photo.name, []), sam.get(photo.name, []), size)
        annotations += [
            {"image_id": number, "bbox": to_xywh(np.array(box[:4])).tolist(), "objectness": sure}
            for box, sure in (*given, *taught)
            if box_areas(np.array(box[:4])) >= 4
        ]
    path.write_text(json.dumps({"images": images, "annotations": annotations}))
    print(f"{path}: {len(images):,} photos, {len(annotations):,} boxes")


def with_objectness(coco: dict[str, Any]) -> dict[str, Any]:
    """COCO's own labels with their objectness, and without their outlines."""
    names = {category["id"]: category["name"] for category in coco["categories"]}
    areas = {image["id"]: image["width"] * image["height"] for image in coco["images"]}
    for label in coco["annotations"]:
        share = math.prod(label["bbox"][2:]) / areas[label["image_id"]]
        label["objectness"] = given_objectness(names[label["category_id"]], share)
        label.pop("segmentation", None)
    return coco


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--teachers", type=Path, default=Path(__file__).parent, metavar="DIR")
    arguments = parser.parse_args()
    data, out = arguments.data.resolve(), arguments.data / "objects"
    detr, sam = (read_teacher(arguments.teachers / f"{name}.jsonl.zst") for name in ("detr", "sam"))
    (cutouts := out / "cutouts").mkdir(parents=True, exist_ok=True)

    train2017 = json.loads((data / "coco/annotations/instances_train2017.json").read_bytes())
    (out / "train2017.json").write_text(json.dumps(with_objectness(train2017)))

    coco = usable_dataset(data / "coco/train.json", None, "train").records
    voc = usable_dataset(data / "VOC2007/ImageSets/Main/trainval.txt", None, "train").records
    # Those that voc-proposals, the starting point, never saw.
    held = sorted(record.path.stem for record in hold_out(voc, 500, seed=0))
    (data / "VOC2007/ImageSets/Main/held_out.txt").write_text("\n".join(held))
    voc = [record for record in voc if record.path.stem not in held]
    imagenet = [
        p for p in sorted((data / "imagenet").rglob("*", recurse_symlinks=True)) if is_image(p)
    ]

    sets = {
        "coco": list(map(given_boxes, coco)),
        "voc": list(map(given_boxes, voc)),
        "imagenet": [(path, NO_BOXES, []) for path in imagenet],
    }
    for name, photos in sets.items():
        write_labels(out / f"{name}.json", data / FOLDERS[name], photos, detr, sam)
        for path, known, _ in photos:
            things = [*([*box, 1] for box in known.tolist()), *detr.get(path.name, [])]
            cut_out_segments(path, things, sam.get(path.name, []), cutouts)
    # VOC 2012's list for segmentation would bring in test photos of 2007.
    later = usable_dataset(data / "VOC2012/ImageSets/Main/trainval.txt", None, "train").records
    for record in (*voc, *later):
        masks = record.path.parents[1] / f"SegmentationObject/{record.path.stem}.png"
        cut_out_voc_masks(record.path, masks, cutouts)
    print(f"{cutouts}: {len(list(cutouts.iterdir())):,} cut-outs")


if __name__ == "__main__":
    main()
