"""Writes DATA/voc_detector/coco.json: the photos of COCO train2017 that suit a VOC detector, with
the boxes of VOC's classes alone. DATA holds coco/annotations and coco/train2017."""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from psrpn_tf.data.class_names import VOC_CLASSES

LEAST_SIDE = 0.04  # of the photo's; VOC calls most smaller objects difficult
LARGEST_TABLE = 0.35  # of the photo's area; COCO also labels the table under a close-up of food


def suits_voc(objects: list[tuple[str, float, float]]) -> bool:
    """Each object is its name, and its width and height as shares of the photo's."""
    # VOC has people enough.
    return any(name != "person" for name, _, _ in objects) and all(
        (width * height) ** 0.5 >= LEAST_SIDE
        and (name != "dining table" or width * height <= LARGEST_TABLE)
        for name, width, height in objects
    )


def voc_part(coco: dict[str, Any]) -> dict[str, Any]:
    categories = [each for each in coco["categories"] if each["name"] in VOC_CLASSES]
    names, labels = {each["id"]: each["name"] for each in categories}, defaultdict(list)
    for label in coco["annotations"]:
        if label["category_id"] in names:
            labels[label["image_id"]].append(label)

    def objects(image: dict[str, Any]) -> list[tuple[str, float, float]]:
        boxes = ((names[each["category_id"]], *each["bbox"][2:]) for each in labels[image["id"]])
        return [(name, w / image["width"], h / image["height"]) for name, w, h in boxes]

    images = [image for image in coco["images"] if suits_voc(objects(image))]
    annotations = [label for image in images for label in labels[image["id"]]]
    return {"images": images, "annotations": annotations, "categories": categories}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    part = voc_part(json.loads((data / "coco/annotations/instances_train2017.json").read_bytes()))
    (path := data / "voc_detector/coco.json").parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(part))
    print(f"{path}: {len(part['images']):,} photos, {len(part['annotations']):,} boxes")
