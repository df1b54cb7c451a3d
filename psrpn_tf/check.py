"""The `check` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from psrpn_tf import cli
from psrpn_tf.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("check")
    parser.epilog = "Exits with 1 if training would refuse the set."
    parser.add_argument("dataset", metavar="DATASET", help=cli.DATASET_HELP)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="changes to --config")
    parser.add_argument("--images", metavar="DIR", help=cli.IMAGES_HELP)
    parser.add_argument("--config", default="finetune", help="whose anchors to try (%(default)s)")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--draw", type=Path, metavar="DIR", help="draw labelled samples into DIR")
    return cli.run(parser, _check, argv)


def _check(arguments: argparse.Namespace) -> int:
    from psrpn_tf.config_files import load_config
    from psrpn_tf.data.checks import refusal
    from psrpn_tf.data.datasets import read_dataset
    from psrpn_tf.data.record import Dataset
    from psrpn_tf.evaluation.survey import describe, draw_samples, survey
    from psrpn_tf.training.splits import read_splits, with_classes

    config = load_config(arguments.config, arguments.overrides)
    whole = read_dataset(arguments.dataset, arguments.images)
    report = survey(whole, config.model)
    print(json.dumps(report, indent=2) if arguments.json else describe(report))
    if arguments.draw:
        draw_samples(whole.records, arguments.draw)

    def read(path: str, images: str | None, split: str) -> Dataset:
        is_read = path == arguments.dataset and not whole.has_splits
        dataset = whole if is_read else read_dataset(path, images, split)
        if reason := refusal(dataset):
            raise UserError(reason)
        return dataset

    # Training's own steps, so that the two cannot disagree.
    config = config.changed(data={"train": arguments.dataset, "images": arguments.images})
    with_classes(config, read_splits(config, read))
    return 0


if __name__ == "__main__":
    sys.exit(main())
