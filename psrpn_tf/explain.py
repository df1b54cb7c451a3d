"""The `explain` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from psrpn_tf import cli
from psrpn_tf.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("explain")
    parser.add_argument("image", type=Path, metavar="IMAGE", help="the photo to explain")
    parser.add_argument("--model", help=cli.MODEL_HELP)
    parser.add_argument("--data", metavar="DATASET", help="its labels, to draw hits and misses")
    parser.add_argument("--images", metavar="DIR", help=cli.IMAGES_HELP)
    parser.add_argument("--output", required=True, type=Path, metavar="DIR", help="where to draw")
    return cli.run(parser, _explain, argv)


def _explain(arguments: argparse.Namespace) -> int:
    from psrpn_tf.data.datasets import usable_dataset
    from psrpn_tf.data.images import read_image
    from psrpn_tf.evaluation import explanations
    from psrpn_tf.extras import is_installed
    from psrpn_tf.modeling.catalogue import find_model
    from psrpn_tf.outputs import Kind, check_replaceable, write_picture

    image, record = arguments.image, None
    pixels = read_image(image)
    if arguments.data:
        records = usable_dataset(arguments.data, arguments.images, "val").records
        if not (record := next((r for r in records if r.path.samefile(image)), None)):
            raise UserError(f"{image}: is not one of the images of {arguments.data}")
    # Only the Keras model has score maps, so a shipped one is opened by its file where it can be.
    name = str(find_model(arguments.model)) if is_installed("tensorflow") else arguments.model
    predictor = cli.open_predictor(name)
    boxes = predictor.proposals(pixels).boxes

    pictures = {"heat.jpg": explanations.heat_map(pixels, boxes)}
    if record:
        pictures["hits.jpg"] = explanations.hits_and_misses(pixels, boxes, record.turned_upright())
    for level, maps in predictor.model.score_maps(pixels).items():
        pictures[f"scores-D{level}.png"] = explanations.score_grid(pixels, maps)
    paths = [arguments.output / f"{image.stem}-{name}" for name in pictures]
    check_replaceable(paths, Kind.DRAWING)
    for path, picture in zip(paths, pictures.values(), strict=True):
        write_picture(path, picture)
        print(f"Wrote {path}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
