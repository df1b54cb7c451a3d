"""What several test files share."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from psrpn_tf.data.mix import Mix
from psrpn_tf.data.record import Dataset, Record
from psrpn_tf.geometry.anchors import Anchors

FIXTURES = Path(__file__).with_name("fixtures")
TINY = [
    "model.pretrained=false",
    "model.width=8",
    "model.context_width=4",
    "model.size=128",
    "model.windows={3: [[4, 4], [3, 6], [6, 3]], 4: [[3, 3], [5, 4]]}",
    "model.top=50",
    "model.candidates=200",
]


def command(name, *arguments):
    return [sys.executable, "-m", f"psrpn_tf.{name}", *map(str, arguments)]


def run_python(code, *arguments, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return done


def record(boxes, ignored=None, path="image.jpg", size=(640, 480), image_id=1):
    boxes = np.array(boxes, float).reshape(-1, 4)
    ignored = np.array(ignored or [False] * len(boxes), bool)
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(1)
    names = ("thing",) * len(boxes)
    return Record(
        image_id, Path(path), *size, 1, boxes, names, ignored, ignored, areas, areas * 0 + 1
    )


def mix_of(*records, **settings):
    return Mix([Dataset("set", list(records), [], **settings)])


def anchor_boxes(grids, height, width):
    return Anchors(grids, height, width).boxes


def iou(a, b):
    width = max(min(a[2], b[2]) - max(a[0], b[0]), 0)
    height = max(min(a[3], b[3]) - max(a[1], b[1]), 0)
    union = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - width * height
    return width * height / union


def random_boxes(rng, count, side=100):
    low = rng.uniform(0, side * 0.6, (count, 2))
    return np.hstack([low, low + rng.uniform(side * 0.05, side * 0.4, (count, 2))])


def assert_same_best(got, wanted, best=10, pixels=0.05):
    """The best boxes of one image are there, in whatever order near ties came."""
    assert got["count"].tolist() == wanted["count"].tolist()
    np.testing.assert_allclose(got["scores"][0, :best], wanted["scores"][0, :best], atol=1e-3)
    gaps = np.abs(wanted["boxes"][0, :best, None] - got["boxes"][0, None]).max(-1).min(-1)
    assert gaps.max() < pixels
