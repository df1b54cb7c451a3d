"""Time and memory from the command to its first step, on generated labels up to COCO's size."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from measuring import print_table
from PIL import Image

from psrpn_tf.data.synthetic import shapes_image


def write_labels(folder: Path, images: int, boxes: int) -> Path:
    """Outlines make the file about as large as the official one. Images are hard links."""
    rng = np.random.default_rng(0)
    (folder / "images").mkdir()
    for number in range(images):
        path = folder / "images" / f"{number:012}.jpg"
        if number < 100:
            Image.fromarray(shapes_image(rng, 480, 640)[0]).save(path)
        else:
            os.link(path.with_stem(f"{number % 100:012}"), path)
    outline = [rng.uniform(0, 480, 48).round(2).tolist()]
    content = {
        "images": [
            {"id": n, "file_name": f"{n:012}.jpg", "width": 640, "height": 480}
            for n in range(images)
        ],
        "annotations": [
            {
                "id": n,
                "image_id": n % images,
                "category_id": 1,
                "bbox": box,
                "segmentation": outline,
            }
            for n, box in enumerate(rng.uniform(5, 230, (boxes, 4)).round(2).tolist())
        ],
    }
    (folder / "labels.json").write_text(json.dumps(content))
    return folder / "labels.json"


def measure(images: int, boxes: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        labels = write_labels(Path(folder), images, boxes)
        # One step, with one validation image after it.
        overrides = [
            f"data.train={labels}",
            f"run.dir={folder}/run",
            "train.steps=1",
            "data.holdout=1",
        ]
        code = (
            "import sys, measuring, psrpn_tf.train as train\n"
            "assert train.main(sys.argv[1:]) == 0\n"
            "print(measuring.megabytes())"
        )
        start = time.perf_counter()
        peak = subprocess.check_output(
            [sys.executable, "-c", code, "--config", "small", *overrides], cwd=Path(__file__).parent
        )
        seconds, size = time.perf_counter() - start, labels.stat().st_size / 2**20
        return [f"{images:,}", f"{boxes:,}", f"{size:.0f}", f"{seconds:.0f}", f"{float(peak):.0f}"]


if __name__ == "__main__":
    rows = [measure(118_000 // part, 860_000 // part) for part in (10, 1)]
    print_table(["Images", "Boxes", "File, MB", "One-step run, s", "Peak MB"], rows)
