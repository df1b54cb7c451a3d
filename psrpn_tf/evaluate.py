"""The `evaluate` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from psrpn_tf import cli
from psrpn_tf.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("evaluate")
    parser.epilog = "Repeat --model and --proposals to compare several in one table and plot."
    parser.add_argument("--data", required=True, metavar="DATASET", help=cli.DATASET_HELP)
    parser.add_argument("--images", metavar="DIR", help=cli.IMAGES_HELP)
    parser.add_argument("--model", action="append", default=[], help=cli.MODEL_HELP)
    parser.add_argument(
        "--proposals", action="append", default=[], metavar="FILE", help="COCO results JSON"
    )
    parser.add_argument(
        "--classify", type=Path, metavar="FILE", help="give a detector these proposals, not its own"
    )
    parser.add_argument("--output", type=Path, metavar="DIR", help="write metrics.json and plots")
    return cli.run(parser, _evaluate, argv)


def _evaluate(arguments: argparse.Namespace) -> int:
    from psrpn_tf.data.datasets import scorable_dataset
    from psrpn_tf.deploy.formats import open_quickest
    from psrpn_tf.evaluation.coco_results import read_results
    from psrpn_tf.evaluation.report import report_on_boxes, report_on_model
    from psrpn_tf.files import write_text
    from psrpn_tf.modeling.model_files import DEFAULT_MODEL, find_model

    models = arguments.model or ([] if arguments.proposals else [DEFAULT_MODEL])
    if arguments.classify and not arguments.model:
        raise UserError("--classify needs a detector as --model")
    for model in models:
        find_model(model)
    dataset = scorable_dataset(arguments.data, arguments.images, need_images=bool(models))
    records = dataset.records
    given = read_results(arguments.classify, records) if arguments.classify else None
    reports = {
        name: report_on_boxes(records, read_results(Path(name), records))
        for name in arguments.proposals
    } | {name: report_on_model(open_quickest(name), records, given) for name in models}

    counts = {
        "images": len(records),
        "objects": sum(int((~record.ignored).sum()) for record in records),
        "images_left_out": dataset.left_out("image"),
        "boxes_left_out": dataset.left_out("box"),
    }
    print(", ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in counts.items() if n))
    _print_tables(reports)
    if arguments.output:
        from psrpn_tf.evaluation.plots import plot_reports

        whole = {name: counts | report for name, report in reports.items()}
        content = whole if len(whole) > 1 else whole.popitem()[1]
        write_text(arguments.output / "metrics.json", json.dumps(content, indent=2))
        plot_reports(reports, arguments.output)
    return 0


def _print_tables(reports: dict[str, dict[str, Any]]) -> None:
    from psrpn_tf.evaluation.report import headline_rows
    from psrpn_tf.evaluation.tables import as_text

    print(as_text([row for name, r in reports.items() for row in headline_rows({"": name}, r)]))
    for name, report in reports.items():
        if "mAP_voc" in report:
            columns = ("objects", "AP_voc", "AP_coco")
            pairs = report["categories"].items()
            print("", as_text([{name: c} | {k: v[k] for k in columns} for c, v in pairs]), sep="\n")


if __name__ == "__main__":
    sys.exit(main())
