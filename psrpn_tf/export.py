"""The `export` command."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from psrpn_tf import cli
from psrpn_tf.extras import require


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("export")
    parser.add_argument("--model", help="a shipped model's name, a run folder or a .keras file")
    add, formats = parser.add_argument, ["savedmodel", "tflite", "onnx", "openvino", "tftrt"]
    add("--format", required=True, choices=formats, help="savedmodel is for TF Serving")
    add("--output", required=True, type=Path, metavar="PATH", help="the file or folder to write")
    add("--precision", choices=["fp32", "fp16", "int8"], default="fp32", help="default: fp32")
    add(
        "--calibration",
        metavar="DATASET_OR_PHOTOS",
        help="typical photos or a data set, to check the export on and to calibrate int8",
    )
    add("--images", metavar="DIR", help=cli.IMAGES_HELP)
    add(
        "--input-size",
        type=_size,
        metavar="WxH",
        help="take images of this one size, so that every shape is static, as accelerators need",
    )
    return cli.run(parser, _export, argv)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9]\d{0,3})[xX×]([1-9]\d{0,3})", text)
    if not match:
        raise argparse.ArgumentTypeError(
            f"expected sides up to 9999, such as 640x480, not {text!r}"
        )
    return int(match[1]), int(match[2])


def _export(arguments: argparse.Namespace) -> int:
    require("tensorflow", "export")
    from psrpn_tf.deploy.exporting import calibration_images, check_request, export
    from psrpn_tf.deploy.formats import Options
    from psrpn_tf.modeling.catalogue import find_model
    from psrpn_tf.modeling.stored_settings import read_saved_config
    from psrpn_tf.process import output_held_back, start_tensorflow

    name, precision, photos = arguments.format, arguments.precision, arguments.calibration
    check_request(name, precision, photos, arguments.output)
    source = find_model(arguments.model)
    read_saved_config(source)
    calibration = calibration_images(photos, arguments.images) if photos else []
    start_tensorflow()
    from psrpn_tf.modeling.keras_files import open_model

    options = Options(precision, calibration, arguments.input_size)
    with output_held_back():
        summary = export(open_model(source), name, arguments.output, options)
    print(summary)
    return 0


if __name__ == "__main__":
    sys.exit(main())
