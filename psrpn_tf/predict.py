"""The `predict` command."""

import argparse
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from psrpn_tf import cli
from psrpn_tf.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    parser = cli.parser_for("predict")
    parser.epilog = (
        "Without --output, --draw or --crops, prints each object: file, score, x0, y0, x1, y1 "
        "and a detector's class."
    )
    add = parser.add_argument
    add(
        "inputs",
        nargs="*",
        type=Path,
        metavar="INPUT",
        help="an image, a video, a folder or a glob",
    )
    add("--data", metavar="DATASET", help="take images, ids and categories from these labels")
    add("--images", metavar="DIR", help=cli.IMAGES_HELP)
    add("--model", help=cli.MODEL_HELP)
    cli.add_tiles(parser)
    add(
        "--min-score",
        type=float,
        metavar="S",
        help="the least score of a box that is printed, drawn, cropped or pre-labelled "
        "(default: the model's own threshold)",
    )
    add("--top", type=cli.positive_int, metavar="N", help="keep at most N boxes an image")
    add(
        "--format",
        choices=["coco", "prelabels", "yolo", "voc", "detectron2", "mmdetection"],
        default="coco",
        help="of --output: the ranked list as COCO results (default); pre-labels as a COCO file, "
        "a YOLO folder or a VOC folder; or the ranked list as a framework's pickle",
    )
    add("--output", type=Path, metavar="PATH", help="write the boxes to this file or folder")
    add("--draw", type=Path, metavar="DIR", help="draw the objects' boxes into DIR")
    add("--crops", type=Path, metavar="DIR", help="save each object as a JPEG in DIR")
    return cli.run(parser, _predict, argv)


def _predict(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from psrpn_tf.data.datasets import usable_dataset
    from psrpn_tf.data.sources import find_sources
    from psrpn_tf.data.video import is_video
    from psrpn_tf.inference.destinations import Destinations
    from psrpn_tf.inference.job import Job, dataset_sources
    from psrpn_tf.modeling.engine import ModelInfo

    # Its own lock works across processes, and starts a second Python to do so.
    tqdm.set_lock(threading.RLock())
    if bool(arguments.inputs) == bool(arguments.data):
        raise UserError("give either images, videos and folders, or --data DATASET")
    dataset = usable_dataset(arguments.data, arguments.images, "val") if arguments.data else None
    sources = dataset_sources(dataset) if dataset else find_sources(arguments.inputs)
    destinations = Destinations(
        arguments.format, arguments.output, arguments.draw, arguments.crops, arguments.top
    )
    destinations.check(Job(sources, ModelInfo()))
    predictor = cli.open_predictor(arguments.model, arguments.tiles, arguments.min_score)
    job, by_path = Job(sources, predictor.model.info, dataset), {s.path: s for s in sources}

    failures: list[UserError] = []

    def report(error: UserError) -> None:
        failures.append(error)
        tqdm.write(f"error: {error}", sys.stderr)

    results = predictor.stream(list(by_path), destinations.needs_ranked_list, report)
    total = None if any(map(is_video, by_path)) else len(sources)
    hidden = True if total == 1 else None  # and wherever stderr is no terminal
    with destinations.opened(job, predictor.min_score) as write:
        found = None
        for found in tqdm(results, predictor.engine, total, unit="image", disable=hidden):
            write(by_path[Path(str(found.source))], found)
        if found is None:
            raise UserError("no input could be read, so nothing was written")
    for path in destinations.paths:
        print(f"Wrote {path}", file=sys.stderr)
    if failures and len(sources) > 1:
        raise UserError(f"{len(failures)} of {len(sources)} files failed")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
