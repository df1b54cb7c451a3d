"""COCO JSON, as the COCO site, CVAT and Roboflow write it."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from psrpn_tf.data.finder import ImageFinder
from psrpn_tf.data.record import Categories, Entry, Label, LabelledImage, Problem
from psrpn_tf.data.values import as_flag, as_name, as_number, as_size, id_key, rotated_corners
from psrpn_tf.errors import UserError
from psrpn_tf.files import read_json

MAX_JSON_FILE = 2**30


def read_coco(path: Path, finder: ImageFinder) -> Iterator[Entry]:
    content = read_json(path, MAX_JSON_FILE, _without_outlines)
    if not isinstance(content, dict) or "images" not in content:
        raise UserError(f'{path}: not COCO labels, which have "images" and "annotations"')
    images, annotations, categories = (
        _objects(content, key, path) for key in ("images", "annotations", "categories")
    )
    names = {id_key(c.get("id")): as_name(c.get("name")) or id_key(c.get("id")) for c in categories}
    yield Categories({name: _as_id(key) for key, name in names.items()})

    entries: dict[str, LabelledImage] = {}
    for number, image in enumerate(images, 1):
        image_id, name = image.get("id"), image.get("file_name")
        if not isinstance(image_id, int | float | str) or not isinstance(name, str):
            yield Problem("image", f'{path}: image {number} lacks an "id" or a "file_name"')
            continue
        if id_key(image_id) in entries:
            raise UserError(f"{path}: two images have the id {image_id}")
        size = as_size(image.get("width"), image.get("height"))
        own_id = image_id if isinstance(image_id, int | str) else _as_id(id_key(image_id))
        entries[id_key(image_id)] = LabelledImage(own_id, path, name, [], size, "pixel_edges")
    folders = finder.folders_near(path.parent, split=path.stem.rpartition("_")[2])
    found = finder.by_paths(folders, [entry.file_name for entry in entries.values()])
    for each, matches in zip(entries.values(), found, strict=True):
        each.matches = matches

    for number, item in enumerate(annotations, 1):
        where = f"annotation {item.get('id', number)}"
        if (entry := entries.get(id_key(item.get("image_id")))) is None:
            yield Problem("box", f"{path}: {where}: no image has the id {item.get('image_id')}")
            continue
        category, area = id_key(item.get("category_id")), as_number(item.get("area"))
        crowd = as_flag(item.get("iscrowd"))
        label = Label(
            *(_corners(item), names.get(category, category), where),
            ignored=crowd,
            crowd=crowd,
            area=area if 0 < area < math.inf else None,
            objectness=as_number(item.get("objectness", 1)),
        )
        entry.labels.append(label)
    yield from entries.values()


def _corners(item: dict[str, Any]) -> tuple[float, ...] | str:
    """By Detectron2's `bbox_mode` and CVAT's `rotation`, where there are any."""
    box, attributes = item.get("bbox"), item.get("attributes")
    degrees = (attributes if isinstance(attributes, dict) else {}).get("rotation")
    degrees = degrees or item.get("rotation")
    mode = id_key(item.get("bbox_mode", 1)).upper().removeprefix("BOXMODE.")
    match mode, list(map(as_number, box)) if isinstance(box, list) else []:
        case "1" | "XYWH_ABS" | "XYWH", [x, y, w, h]:
            return rotated_corners((x, y, x + w, y + h), degrees)
        case "0" | "XYXY_ABS" | "XYXY", [x0, y0, x1, y1]:
            return rotated_corners((x0, y0, x1, y1), degrees)
        case "4" | "XYWHA_ABS", [x, y, w, h, angle]:
            return rotated_corners((x - w / 2, y - h / 2, x + w / 2, y + h / 2), angle)
        case _, [_, _, _, _]:
            return f"its bbox_mode {mode[:20]} is not one in pixels: 0, 1 or 4"
    return "the box is not four numbers"


def _as_id(key: str) -> int | str:
    return int(key) if key.isascii() and key.isdecimal() and len(key) < 100 else key


def _without_outlines(item: dict[str, Any]) -> dict[str, Any]:
    # Polygons are most of an official file.
    item.pop("segmentation", None)
    return item


def _objects(content: dict[str, Any], key: str, path: Path) -> list[dict[str, Any]]:
    items = content.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise UserError(f'{path}: "{key}" must be a list of objects')
    return items
