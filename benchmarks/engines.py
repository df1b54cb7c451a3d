"""Times every engine, from decoded pixels to boxes, beside torchvision's RPN or Faster R-CNN."""

import functools
import importlib
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import tensorflow as tf
from measuring import in_process, parser, print_table, timed
from skimage import data

import psrpn_tf
from psrpn_tf.deploy.formats import Options
from psrpn_tf.modeling.engine import ModelInfo
from psrpn_tf.modeling.heads import HEADS
from psrpn_tf.modeling.proposal_graph import fit_to_canvas, propose
from psrpn_tf.process import output_held_back

SIZES = {"160×120": (160, 120), "640×480": (640, 480), "4000×3000": (4000, 3000)}
ENGINES = [
    ("keras", "fp32"),
    ("savedmodel", "fp32"),
    ("tflite", "fp32"),
    ("tflite", "int8"),
    ("onnx", "fp32"),
    ("openvino", "fp32"),
    ("openvino", "int8"),
]
# The peer's input is a fixed 640×640, and so is this one's.
PAPER = ["model.pretrained=false", "model.resize=stretch"]


class AfterTheNetwork:
    """A model whose network is a recording of its maps: pooling, decoding and ranking remain."""

    def __init__(self, model: Any, image: np.ndarray) -> None:
        self._settings, self.info = model.settings, ModelInfo()
        maps = model(fit_to_canvas(model.settings, tf.constant(image[None]))[0])
        self._maps = tf.nest.map_structure(np.asarray, maps)

    def propose(self, images: tf.Tensor) -> dict[str, tf.Tensor]:
        # Depending on the input keeps converters from working the answer out in advance.
        nudge = tf.cast(tf.shape(images)[1], tf.float32) * 1e-12
        maps = tf.nest.map_structure(lambda recorded: tf.constant(recorded) + nudge, self._maps)
        return propose(lambda _: maps, self._settings, images)


def written(model: Any, engine: str, precision: str, photo: np.ndarray, folder: Path) -> Path:
    path = Path(tempfile.mkdtemp(dir=folder), "model.keras" if engine == "keras" else "model.xml")
    with output_held_back():
        if engine == "keras":
            model.save(path)
        else:
            options = Options(precision, [photo, photo[::-1].copy()])
            importlib.import_module(f"psrpn_tf.deploy.{engine}").write(model, path, options)
    return path


def time_after_network(model: Any, engine: str, photo: np.ndarray, folder: Path) -> float:
    rest = AfterTheNetwork(model, photo)
    if engine == "keras":
        images = tf.constant(photo[None])
        spec = tf.TensorSpec([1, None, None, 3], tf.uint8)
        traced = tf.function(rest.propose, autograph=False).get_concrete_function(spec)
        return timed(lambda: traced(images), 1)["median"]
    run = psrpn_tf.load(written(rest, engine, "fp32", photo, folder)).run
    return timed(lambda: run(photo), 1)["median"]


def seconds_to_exit(model: Path, image: Path) -> float:
    def once() -> float:
        start = time.perf_counter()
        command = [sys.executable, "-m", "psrpn_tf.predict", image, "--model", model]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(3))


def engine_rows(model: Any, every_size: bool, peer: float, folder: Path) -> Iterator[list[str]]:
    photo = np.load(folder / "640×480.npy")
    after_network = functools.cache(lambda engine: time_after_network(model, engine, photo, folder))
    sizes = list(SIZES) if every_size else ["640×480"]
    for engine, precision in ENGINES:
        path = written(model, engine, precision, photo, folder)
        results = in_process(
            sys.executable, "one_engine.py", path, *(folder / f"{s}.npy" for s in sizes)
        )
        usual = results[sizes.index("640×480")]
        yield [
            f"{engine} {precision}",
            f"{peer / usual['median']:.1f}×",
            *(f"{r['median']:.1f} / {r['p95']:.1f} / {r['peak']:.0f}" for r in results),
            f"{usual['per_second']:.1f}",
            *([] if model.classes else [f"{after_network(engine) / usual['median']:.1%}"]),
            *([f"{seconds_to_exit(path, folder / 'photo.jpg'):.2f}"] if every_size else []),
        ]


def table_1_rows(photo: np.ndarray) -> Iterator[list[str]]:
    for head in HEADS:
        models = (
            psrpn_tf.build(
                "paper_voc", [*PAPER, f"model.head={head}", f"model.position_sensitive={on}"]
            )
            for on in (False, True)
        )
        yield [
            head,
            *(f"{timed(functools.partial(m.predict, photo), 0, 3)['median']:.0f}" for m in models),
        ]


def peer_time(python: str, name: str) -> float:
    median = in_process(python, "peers.py", name)["median"]
    print(f"\ntorchvision's {name}: {median:.0f} ms")
    return median


def main() -> None:
    options = parser(__doc__)
    tables = ["shipped", "detector", "paper", "table1"]
    options.add_argument("--only", choices=tables)
    arguments = options.parse_args()
    tables = [arguments.only] if arguments.only else tables
    peer = functools.partial(peer_time, arguments.peer_python)
    print("Sizes give median ms / 95th percentile / peak MB.")
    tail = ["Images/s", "After the network", "Start to exit, s"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for label, size in SIZES.items():
            np.save(folder / f"{label}.npy", cv2.resize(data.stereo_motorcycle()[0], size))
        photo = np.load(folder / "640×480.npy")
        cv2.imwrite(str(folder / "photo.jpg"), photo[:, :, ::-1])
        if "shipped" in tables:
            rows = engine_rows(psrpn_tf.load("objects"), True, peer("rpn"), folder)
            print_table(["objects", "Speed-up", *SIZES, *tail], rows)
        if "detector" in tables:
            rows = engine_rows(psrpn_tf.load("voc-detector"), True, peer("faster_rcnn"), folder)
            print_table(["voc-detector", "Speed-up", *SIZES, tail[0], tail[2]], rows)
        if "paper" in tables:
            rows = engine_rows(psrpn_tf.build("paper_voc", PAPER), False, peer("rpn"), folder)
            print_table(["Paper's GCN-NS", "Speed-up", "640×480", *tail[:2]], rows)
        if "table1" in tables:
            print_table(["Head", "Without PS, ms", "With PS, ms"], table_1_rows(photo))


if __name__ == "__main__":
    main()
