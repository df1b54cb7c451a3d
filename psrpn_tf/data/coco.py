"""COCO JSON, as the COCO site, CVAT and Roboflow write it."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from psrpn_tf.data.finder import ImageFinder
from psrpn_tf.data.record import Label, LabelledImage, Problem
from psrpn_tf.data.values import as_flag, as_number, as_size, id_key
from psrpn_tf.errors import UserError
from psrpn_tf.files import read_json

MAX_JSON_FILE = 2**30


def read_coco(path: Path, finder: ImageFinder) -> Iterator[LabelledImage | Problem]:
    content = read_json(path, MAX_JSON_FILE, _without_outlines)
    if not isinstance(content, dict) or "images" not in content:
        raise UserError(f'{path}: not COCO labels, which have "images" and "annotations"')
    images, annotations, categories = (
        _objects(content, key, path) for key in ("images", "annotations", "categories")
    )
    names = {id_key(category.get("id")): str(category.get("name")) for category in categories}
    folders = finder.folders_near(path.parent, split=path.stem.rpartition("_")[2])

    entries: dict[str, LabelledImage] = {}
    for number, image in enumerate(images, 1):
        image_id, name = image.get("id"), image.get("file_name")
        if not isinstance(image_id, int | float | str) or not isinstance(name, str):
            yield Problem("image", f'{path}: image {number} lacks an "id" or a "file_name"')
            continue
        if id_key(image_id) in entries:
            raise UserError(f"{path}: two images have the id {image_id}")
        size = as_size(image.get("width"), image.get("height"))
        entries[id_key(image_id)] = LabelledImage(
            image_id if isinstance(image_id, int) else id_key(image_id),
            *(path, name, finder.by_path(folders, name), size, "pixel_edges"),
        )

    for number, item in enumerate(annotations, 1):
        where = f"annotation {item.get('id', number)}"
        if (entry := entries.get(id_key(item.get("image_id")))) is None:
            yield Problem("box", f"{path}: {where}: no image has the id {item.get('image_id')}")
            continue
        box, category = item.get("bbox"), id_key(item.get("category_id"))
        x, y, w, h = map(as_number, box if isinstance(box, list) and len(box) == 4 else [None] * 4)
        crowd, area = as_flag(item.get("iscrowd")), as_number(item.get("area"))
        name, known_area = names.get(category, category), area if 0 < area < math.inf else None
        entry.labels.append(Label((x, y, x + w, y + h), name, where, crowd, crowd, known_area))
    yield from entries.values()


def _without_outlines(item: dict[str, Any]) -> dict[str, Any]:
    # Polygons are most of an official file.
    item.pop("segmentation", None)
    return item


def _objects(content: dict[str, Any], key: str, path: Path) -> list[dict[str, Any]]:
    items = content.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise UserError(f'{path}: "{key}" must be a list of objects')
    return items
