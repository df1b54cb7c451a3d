"""The `evaluate` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from psrpn_tf import cli
from psrpn_tf.errors import UserError, printable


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
    cli.add_tiles(parser)
    parser.add_argument("--output", type=Path, metavar="DIR", help="write metrics.json and plots")
    return cli.run(parser, _evaluate, argv)


def _evaluate(arguments: argparse.Namespace) -> int:
    from psrpn_tf.data.datasets import scorable_dataset
    from psrpn_tf.evaluation.report import report_on_boxes, report_on_model
    from psrpn_tf.evaluation.result_reader import read_results
    from psrpn_tf.modeling.catalogue import DEFAULT_MODEL, find_model
    from psrpn_tf.outputs import Kind, check_replaceable, write_text

    models = arguments.model or ([] if arguments.proposals else [DEFAULT_MODEL])
    if arguments.classify and not arguments.model:
        raise UserError("--classify needs a detector as --model")
    if arguments.tiles > 1 and (arguments.classify or not models):
        raise UserError("--tiles applies to a model's own proposals, not to a file's")
    for model in models:
        find_model(model)
    if arguments.output:
        from psrpn_tf.evaluation.plots import plot_paths, plot_reports

        check_replaceable([arguments.output / "metrics.json"], Kind.METRICS)
        check_replaceable(plot_paths(arguments.output), Kind.PLOT)
    dataset = scorable_dataset(arguments.data, arguments.images, need_images=bool(models))
    records = dataset.records
    given = read_results(arguments.classify, records) if arguments.classify else None
    reports = {
        name: report_on_boxes(records, (f.boxes for f in read_results(Path(name), records)))
        for name in arguments.proposals
    }
    for name in models:
        # Only a .keras file classifies given proposals, so a shipped model is opened by its own.
        predictor = cli.open_predictor(str(find_model(name)) if given else name, arguments.tiles)
        reports[name] = report_on_model(predictor, records, given)

    counts = {
        "images": len(records),
        "objects": sum(int((~record.ignored).sum()) for record in records),
        "images_left_out": dataset.left_out("image"),
        "boxes_left_out": dataset.rows_left_out,
    }
    print(", ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in counts.items() if n))
    _print_tables(reports)
    if arguments.output:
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
        if best := report.get("best_threshold"):
            print(
                f"\n{printable(name)}: the best F1 is at --min-score {best['min_score']:g}, "
                f"with precision {best['precision']:.3f} and recall {best['recall']:.3f} at IoU 0.5"
            )
        if "mAP_voc" in report:
            columns = ("objects", "AP_voc", "AP_coco")
            pairs = report["categories"].items()
            print("", as_text([{name: c} | {k: v[k] for k in columns} for c, v in pairs]), sep="\n")


if __name__ == "__main__":
    sys.exit(main())
