"""Converts a psrpn_tf SavedModel with TF-TRT. It has never been run on a GPU.

TF-TRT needs TensorFlow 2.17 or older, TensorRT and a GPU, so this file imports nothing from
psrpn_tf. Copy it into such an environment, NVIDIA's TensorFlow container for one, and run

    python tftrt.py SAVED_MODEL OUTPUT [--precision fp32|fp16|int8] [--calibration IMAGE_FOLDER]
"""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

if __name__ == "__main__":
    # Run in place, this file's neighbours would hide the packages that they are named after.
    del sys.path[0]

WAYS_FORWARD = (
    "Either export --format onnx and build an engine with trtexec, or export --format savedmodel "
    f"and run {Path(__file__).name} (in psrpn_tf/deploy) on it in NVIDIA's TensorFlow container."
)
_CALIBRATION_IMAGES = 100


class ConversionError(Exception):
    pass


def version_obstacle(tensorflow_version: str) -> str | None:
    if tuple(map(int, tensorflow_version.split(".")[:2])) < (2, 18):
        return None
    return (
        f"TF-TRT was removed in TensorFlow 2.18, and this is {tensorflow_version}. {WAYS_FORWARD}"
    )


def convert(source: Path, output: Path, precision: str, images: Sequence[Any]) -> int:
    """Builds engines for the sizes of `images`, calibrates int8 on them, and counts the engines."""
    import tensorflow as tf

    if obstacle := version_obstacle(tf.__version__):
        raise ConversionError(obstacle)
    if not tf.config.list_physical_devices("GPU"):
        raise ConversionError(f"TF-TRT needs a GPU, and TensorFlow sees none. {WAYS_FORWARD}")

    def inputs() -> Iterator[tuple[Any]]:
        return ((tf.constant(image)[None],) for image in images)

    converter = tf.experimental.tensorrt.Converter(
        input_saved_model_dir=str(source),
        precision_mode=precision.upper(),
        use_calibration=precision == "int8",
    )
    function = converter.convert(calibration_input_fn=inputs if precision == "int8" else None)
    graph = function.graph.as_graph_def()
    nodes = [*graph.node, *(node for body in graph.library.function for node in body.node_def)]
    engines = sum(node.op == "TRTEngineOp" for node in nodes)
    if not engines:
        raise ConversionError(f"{source}: TF-TRT made no engine, so nothing would be faster")
    converter.build(input_fn=inputs)
    with tempfile.TemporaryDirectory() as converted:
        converter.save(converted)
        save_with_the_rest(Path(converted), source, output)
    return engines


def save_with_the_rest(converted: Path, source: Path, output: Path) -> None:
    """TF-TRT saves only the signature that it converted. This puts back the source's others, such
    as serve_bytes, unconverted, and its class names and warm-up requests."""
    import tensorflow as tf

    both = tf.Module()
    both.source, both.converted = (tf.saved_model.load(str(path)) for path in (source, converted))
    tf.saved_model.save(both, str(output), {**both.source.signatures, **both.converted.signatures})
    if (source / "assets.extra").is_dir():
        shutil.copytree(source / "assets.extra", output / "assets.extra", dirs_exist_ok=True)


def write(model: Any, path: Path, options: Any) -> str:
    """For `psrpn export`, where the model is at hand and the SavedModel is not."""
    from psrpn_tf.deploy import savedmodel

    with tempfile.TemporaryDirectory() as folder:
        savedmodel.write(model, Path(folder), options)
        photos = options.calibration or _blank_photo(*(options.input_size or ()))
        engines = convert(Path(folder), path, options.precision, photos)
    return f"{engines} TensorRT engine(s)"


def _blank_photo(width: int = 640, height: int = 480) -> list[Any]:
    import numpy as np

    return [np.zeros((height, width, 3), np.uint8)]


def _read_images(folder: Path) -> list[Any]:
    import tensorflow as tf

    files = sorted(p for p in folder.rglob("*") if p.suffix.lower() in (".jpg", ".jpeg", ".png"))
    if not files:
        raise ConversionError(f"{folder}: holds no JPEG or PNG images")
    return [tf.io.decode_image(file.read_bytes(), 3) for file in files[:_CALIBRATION_IMAGES]]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", type=Path, help="a version folder, such as serving/psrpn/1")
    parser.add_argument("output", type=Path, help="a folder that does not exist yet")
    parser.add_argument("--precision", choices=["fp32", "fp16", "int8"], default="fp32")
    parser.add_argument("--calibration", type=Path, help="a folder of typical images")
    arguments = parser.parse_args(argv)
    if not (arguments.source / "saved_model.pb").exists():
        parser.error(f"{arguments.source} holds no saved_model.pb")
    if arguments.output.exists():
        parser.error(f"{arguments.output} exists already")
    if arguments.precision == "int8" and not arguments.calibration:
        parser.error("int8 needs --calibration")
    try:
        images = _read_images(arguments.calibration) if arguments.calibration else _blank_photo()
        arguments.output.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=arguments.output.parent) as staging:
            staged = Path(staging, "model")
            engines = convert(arguments.source, staged, arguments.precision, images)
            staged.rename(arguments.output)
    except ConversionError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"{arguments.output}: {engines} TensorRT engine(s)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
