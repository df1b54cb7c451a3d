"""Times the Predictor and `psrpn predict` beside YOLO11n and beside what bounds them."""

import argparse
import itertools
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
import numpy as np
from measuring import print_table
from PIL import Image

import psrpn_tf
from psrpn_tf.data.images import read_image
from psrpn_tf.inference.engines.openvino import import_openvino

FOLDER, LARGE, LARGE_SIZE = 500, 120, (4000, 3000)
YOLO_SIDE, YOLO_SCORE, YOLO_IOU = 640, 0.25, 0.7


def yolo11n(path: Path) -> Callable[[np.ndarray], np.ndarray]:
    """Ultralytics' OpenVINO export at its default thresholds, without the cost of its package."""
    model = import_openvino().compile_model(path, "CPU", {"PERFORMANCE_HINT": "LATENCY"})

    def detect(photo: np.ndarray) -> np.ndarray:
        scale = YOLO_SIDE / max(photo.shape[:2])
        photo = cv2.resize(photo, None, fx=scale, fy=scale)
        below, right = (YOLO_SIDE - side for side in photo.shape[:2])
        square = cv2.copyMakeBorder(photo, 0, below, 0, right, cv2.BORDER_CONSTANT, value=[114] * 3)
        rows = model(cv2.dnn.blobFromImage(square, 1 / 255))[0][0]
        scores = rows[4:].max(0)
        boxes, scores = rows[:4, scores > YOLO_SCORE].T / scale, scores[scores > YOLO_SCORE]
        boxes[:, :2] -= boxes[:, 2:] / 2
        return boxes[list(cv2.dnn.NMSBoxes(boxes, scores, YOLO_SCORE, YOLO_IOU))]

    return detect


def best_seconds(jobs: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The jobs take turns, so that noise falls on all alike."""
    best = dict.fromkeys(jobs, np.inf)
    for _, (name, job) in itertools.product(range(rounds), jobs.items()):
        time.sleep(0.3)  # for the last job's threads to stop spinning
        start = time.perf_counter()
        job()
        best[name] = min(best[name], time.perf_counter() - start)
    return best


def python(*words: object) -> Callable[[], object]:
    command = [sys.executable, *map(str, words)]
    return lambda: subprocess.run(command, check=True, capture_output=True)


def each(work: Callable, items: Sequence) -> Callable[[], object]:
    return lambda: all(work(item) is not None for item in items)


def lay_out(paths: Sequence[Path], scratch: Path) -> list[Path]:
    """A folder of the photos, and one of 12-megapixel mosaics of them, which keep their detail."""
    for name in ("folder", "large"):
        (scratch / name).mkdir()
    for path in paths:
        shutil.copy(path, scratch / "folder")
    large = [scratch / "large" / f"{number}.jpg" for number in range(LARGE)]
    for number, path in enumerate(large[:6]):
        parts = [cv2.resize(read_image(p), (800, 600)) for p in paths[25 * number :][:25]]
        mosaic = np.vstack([np.hstack(row) for row in itertools.batched(parts, 5, strict=True)])
        Image.fromarray(mosaic).save(path, quality=92)
        for copy in large[number + 6 :: 6]:
            shutil.copy(path, copy)
    return large


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("photos", type=Path, help=f"a folder of {FOLDER} or more JPEGs")
    options.add_argument("yolo", type=Path, help="yolo11n.xml, exported to OpenVINO in int8")
    options.add_argument("--rounds", type=int, default=3)
    arguments = options.parse_args()
    paths = sorted(arguments.photos.glob("*.jpg"))[-FOLDER:]
    photos, predictor = list(map(read_image, paths)), psrpn_tf.Predictor()
    with tempfile.TemporaryDirectory() as name:
        scratch, predict = Path(name), ("-m", "psrpn_tf.predict")
        large = lay_out(paths, scratch)
        first = f"import psrpn_tf; psrpn_tf.Predictor()({str(paths[0])!r})"
        jobs = {
            "YOLO11n": (100, each(yolo11n(arguments.yolo), photos[:100])),
            "Predictor": (FOLDER, each(predictor, photos)),
            "Predictor, tiles=2": (40, each(psrpn_tf.Predictor(tiles=2), photos[:40])),
            "predict, a folder": (FOLDER, python(*predict, scratch / "folder")),
            "predict, a folder, with --output": (
                FOLDER,
                python(*predict, scratch / "folder", "--output", scratch / "results.json"),
            ),
            "Pillow decoding 12 MP": (12, each(lambda p: np.asarray(Image.open(p)), large[:12])),
            "predict, 12 MP": (LARGE, python(*predict, scratch / "large")),
            "predict, one photo": (1, python(*predict, paths[0])),
            "import tensorflow": (1, python("-c", "import tensorflow")),
            "a script's first result": (1, python("-c", first)),
        }
        seconds = best_seconds({name: job for name, (_, job) in jobs.items()}, arguments.rounds)
    ms = {name: 1000 * seconds[name] / count for name, (count, _) in jobs.items()}
    for name in ("predict, a folder", "predict, 12 MP"):
        after_start = seconds[name] - seconds["predict, one photo"]
        ms[f"{name}, once started"] = 1000 * after_start / (jobs[name][0] - 1)
    pairs = {
        "Predictor": "YOLO11n",
        "Predictor, tiles=2": "Predictor",
        "predict, a folder": "Predictor",
        "predict, a folder, once started": "Predictor",
        "predict, a folder, with --output": "Predictor",
        "predict, 12 MP": "Pillow decoding 12 MP",
        "predict, 12 MP, once started": "Pillow decoding 12 MP",
        "a script's first result": "import tensorflow",
    }
    print_table(
        ["What", "ms", "Against", "ms", "Speed ratio"],
        ([a, f"{ms[a]:.1f}", b, f"{ms[b]:.1f}", f"{ms[b] / ms[a]:.2f}×"] for a, b in pairs.items()),
    )


if __name__ == "__main__":
    main()
