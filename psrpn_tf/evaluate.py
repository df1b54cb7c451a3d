"""The `evaluate` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import psrpn_tf
from psrpn_tf import cli
from psrpn_tf.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("evaluate")
    parser.add_argument("--data", required=True, metavar="DATASET", help=cli.DATASET_HELP)
    parser.add_argument("--images", metavar="DIR", help=cli.IMAGES_HELP)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--model", help=cli.MODEL_HELP)
    source.add_argument("--proposals", type=Path, metavar="FILE", help="COCO results JSON")
    parser.add_argument("--output", type=Path, metavar="DIR", help="write metrics.json and a plot")
    return cli.run(parser, _evaluate, argv)


def _evaluate(arguments: argparse.Namespace) -> int:
    from psrpn_tf.data.datasets import usable_dataset
    from psrpn_tf.evaluation.coco_results import read_results
    from psrpn_tf.evaluation.recall import measure_recall
    from psrpn_tf.evaluation.running import proposals_of
    from psrpn_tf.files import write_text

    dataset = usable_dataset(arguments.data, arguments.images, "val", not arguments.proposals)
    records = dataset.records
    if all(record.ignored.all() for record in records):
        raise UserError(f"{arguments.data}: holds no objects to recall")
    if arguments.proposals:
        recall = measure_recall(records, read_results(arguments.proposals, records))
    else:
        recall = measure_recall(records, proposals_of(psrpn_tf.load(arguments.model), records))

    counts = {
        "images": len(records),
        "objects": len(recall.ranks),
        "images_left_out": dataset.left_out("image"),
        "boxes_left_out": dataset.left_out("box"),
    }
    print(
        ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in counts.items() if count)
    )
    for name, value in recall.metrics().items():
        print(f"{name:10} {'-' if value is None else f'{value:.3f}'}")
    if arguments.output:
        from psrpn_tf.evaluation.plots import plot_recall

        write_text(
            arguments.output / "metrics.json", json.dumps(recall.metrics() | counts, indent=2)
        )
        plot_recall(recall, arguments.output / "recall.png")
    return 0


if __name__ == "__main__":
    sys.exit(main())
