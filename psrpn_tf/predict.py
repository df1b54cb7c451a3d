"""The `predict` command."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from psrpn_tf import cli
from psrpn_tf.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("predict")
    parser.epilog = (
        "Without --output or --draw, prints the best boxes: file, score, x0, y0, x1, y1 "
        "and a detector's class."
    )
    parser.add_argument("inputs", nargs="+", type=Path, metavar="IMAGE_FOLDER_OR_VIDEO")
    parser.add_argument("--model", help=cli.MODEL_HELP)
    parser.add_argument("--top", type=cli.positive_int, metavar="N", help="keep N boxes an image")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the proposals here")
    parser.add_argument(
        "--format",
        choices=["coco", "prelabels", "detectron2", "mmdetection"],
        default="coco",
        help="of --output: COCO results (default), COCO labels for a labelling tool, or a pickle",
    )
    parser.add_argument("--draw", type=Path, metavar="DIR", help="draw the best boxes into DIR")
    parser.add_argument(
        "--min-score",
        type=float,
        default=0.4,
        metavar="S",
        help="the least score of a box that is drawn, printed or pre-labelled (%(default)s)",
    )
    return cli.run(parser, _predict, argv)


def _predict(arguments: argparse.Namespace) -> int:
    from psrpn_tf.data.sources import find_sources
    from psrpn_tf.deploy.formats import open_quickest
    from psrpn_tf.evaluation.predicting import Prediction
    from psrpn_tf.evaluation.proposal_files import WRITERS, Spool
    from psrpn_tf.files import written_atomically

    output, kind = arguments.output, arguments.format
    sources = find_sources(arguments.inputs, skipping=arguments.draw)
    if kind != "coco" and (not output or any(source.is_video for source in sources)):
        raise UserError(f"--format {kind} needs --output, and takes images but no video")
    if output and output.suffix == ".pkl" and kind in ("coco", "prelabels"):
        raise UserError(f"{output}: add --format detectron2 or mmdetection to write a pickle")
    prediction = Prediction(sources, arguments.top, arguments.min_score, arguments.draw)
    prediction.check_destinations(output)

    if not output:
        keep = (lambda result: None) if arguments.draw else prediction.print
        failures = prediction.run(open_quickest(arguments.model), keep)
    else:
        with (
            written_atomically(output) as staged,
            tempfile.TemporaryFile(dir=staged.parent) as file,
        ):
            spool = Spool(file)
            failures = prediction.run(
                open_quickest(arguments.model),
                lambda result: spool.add(
                    prediction.confident(result) if kind == "prelabels" else result
                ),
            )
            if not spool.count:
                raise UserError(f"no input could be read, so {output} was not written")
            with open(staged, "wb") as written:
                WRITERS[kind](spool, written)
    if failures < len(sources):
        for destination in filter(None, (output, arguments.draw)):
            print(f"Wrote {destination}", file=sys.stderr)
    if failures and len(sources) > 1:
        raise UserError(f"{failures} of {len(sources)} files failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
