"""The `export` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from psrpn_tf import cli


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("export")
    parser.add_argument("--model", help="a shipped model's name, a run folder or a .keras file")
    formats = ["savedmodel", "tflite", "onnx", "openvino", "tftrt"]
    parser.add_argument("--format", required=True, choices=formats)
    parser.add_argument("--output", required=True, type=Path, metavar="PATH")
    parser.add_argument("--precision", choices=["fp32", "fp16", "int8"], default="fp32")
    parser.add_argument("--calibration", metavar="DATASET", help=f"for int8: {cli.DATASET_HELP}")
    parser.add_argument("--images", metavar="DIR", help=cli.IMAGES_HELP)
    return cli.run(parser, _export, argv)


def _export(arguments: argparse.Namespace) -> int:
    from psrpn_tf.deploy.exporting import calibration_images, check_request, export
    from psrpn_tf.modeling.model_files import find_model, read_saved_config
    from psrpn_tf.runtime import start_tensorflow

    name, precision, dataset = arguments.format, arguments.precision, arguments.calibration
    check_request(name, precision, dataset, arguments.output)
    source = find_model(arguments.model)
    read_saved_config(source)
    calibration = calibration_images(dataset, arguments.images) if dataset else []
    start_tensorflow()
    from psrpn_tf.modeling.storage import open_model

    print(export(open_model(source), name, arguments.output, precision, calibration))
    return 0


if __name__ == "__main__":
    sys.exit(main())
