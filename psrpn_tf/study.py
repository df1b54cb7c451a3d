"""The `study` command."""

import argparse
import sys
from collections.abc import Sequence

from psrpn_tf import cli
from psrpn_tf.extras import require


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("study")
    parser.epilog = "Run the same command again to resume. Results go into run.dir."
    cli.add_config(parser)
    parser.add_argument(
        "--vary",
        action="append",
        required=True,
        metavar="KEY=A,B",
        help="a key and its values; repeat it to vary several",
    )
    parser.add_argument("--data", metavar="DATASET", help="score on this, not the validation set")
    parser.add_argument("--images", metavar="DIR", help=cli.IMAGES_HELP)
    return cli.run(parser, _study, argv)


def _study(arguments: argparse.Namespace) -> int:
    require("tensorflow", "a study")
    from psrpn_tf.data.datasets import scorable_dataset
    from psrpn_tf.training.studies import plan_study, run_study

    folder, cells = plan_study(arguments.config, arguments.overrides, arguments.vary)
    records = scorable_dataset(arguments.data, arguments.images).records if arguments.data else None
    return run_study(folder, cells, records)


if __name__ == "__main__":
    sys.exit(main())
