"""Generated pictures with known boxes, for checking an export or trying training without data."""

import json
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

SHAPES = ("ellipse", "rectangle")


def shapes_image(
    rng: np.random.Generator, height: int, width: int
) -> tuple[np.ndarray, np.ndarray, list[int]]:
    """A few bright shapes on a dark mottled ground, their boxes [G, 4], and places in `SHAPES`."""
    pixels = cv2.resize(rng.integers(0, 90, (9, 12, 3), np.uint8), (width, height))
    boxes, kinds = [], []
    for _ in range(rng.integers(1, 4)):
        w, h = (rng.uniform(0.15, 0.45, 2) * (width, height)).astype(int).tolist()
        x, y = rng.integers(0, (width - w, height - h)).tolist()
        colour = rng.integers(110, 246, 3).tolist()
        kinds.append(int(rng.random() < 0.5))
        if SHAPES[kinds[-1]] == "rectangle":
            pixels[y : y + h, x : x + w] = colour
        else:
            cv2.ellipse(pixels, ((x + w / 2, y + h / 2), (w, h), 0), colour, -1)
        boxes.append((x, y, x + w, y + h))
    return pixels + rng.integers(0, 10, pixels.shape, np.uint8), np.array(boxes, float), kinds


def write_shapes_dataset(folder: Path, count: int, size: tuple[int, int] = (240, 320)) -> Path:
    """Writes images and COCO labels, and returns the path of the labels."""
    rng = np.random.default_rng(0)
    (folder / "images").mkdir(parents=True, exist_ok=True)
    images, annotations = [], []
    for number in range(1, count + 1):
        pixels, boxes, kinds = shapes_image(rng, *size)
        Image.fromarray(pixels).save(folder / "images" / f"{number}.jpg", quality=92)
        images.append(
            {"id": number, "file_name": f"{number}.jpg", "height": size[0], "width": size[1]}
        )
        annotations += [
            {"image_id": number, "category_id": kind + 1, "bbox": [x0, y0, x1 - x0, y1 - y0]}
            for (x0, y0, x1, y1), kind in zip(boxes.tolist(), kinds, strict=True)
        ]
    content = {
        "images": images,
        "annotations": annotations,
        "categories": [{"id": n, "name": name} for n, name in enumerate(SHAPES, 1)],
    }
    (folder / "labels.json").write_text(json.dumps(content))
    return folder / "labels.json"
