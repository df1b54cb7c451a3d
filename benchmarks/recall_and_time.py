"""Recall and time of voc-proposals, Selective Search and DETR on the same images."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from measuring import in_process, parser, print_table
from selective_search import selective_search

import psrpn_tf
from psrpn_tf.data.datasets import usable_dataset
from psrpn_tf.data.record import Record
from psrpn_tf.evaluation.plots import save_figure
from psrpn_tf.evaluation.recall import BUDGETS, measure_recall


def run(method: Callable[[np.ndarray], np.ndarray], records: Sequence[Record]) -> dict[str, list]:
    result: dict[str, list] = {"boxes": [], "times": []}
    for pixels in (record.pixels() for record in records):
        start = time.perf_counter()
        result["boxes"].append(method(pixels))
        result["times"].append(1000 * (time.perf_counter() - start))
    return result


def main() -> None:
    options = parser(__doc__)
    options.add_argument("data", help="the data set to score on")
    options.add_argument("--every", type=int, default=40, help="use every n-th image")
    options.add_argument("--plot", type=Path, default=Path("out/recall_and_time.png"))
    arguments = options.parse_args()
    records = usable_dataset(arguments.data, None, "val").records[:: arguments.every]
    fast, keras = map(psrpn_tf.Predictor, ("voc-proposals", psrpn_tf.load("voc-proposals")))
    results = {
        f"psrpn_tf, {fast.engine}": run(lambda pixels: fast.proposals(pixels).boxes, records),
        "psrpn_tf, Keras": run(lambda pixels: keras.proposals(pixels).boxes, records),
        "Selective Search, fast": run(selective_search, records),
        "DETR ResNet-50 (COCO)": in_process(
            arguments.peer_python, "peers.py", "detr", *(r.path for r in records)
        ),
    }

    figure, rows = Figure((7.5, 4.2), layout="constrained"), []
    axes = figure.subplots()
    axes.set(
        xscale="log", ylim=(0, 1), xlabel="ms an image on the CPU (median)", ylabel="average recall"
    )
    for name, result in results.items():
        metrics = measure_recall(records, map(np.array, result["boxes"])).metrics()
        recalls, ms = [metrics[f"AR@{budget}"] for budget in BUDGETS], np.median(result["times"])
        rows.append([name, *(f"{recall:.3f}" for recall in recalls), f"{ms:.0f}"])
        axes.plot([ms] * 3, recalls, "o-", label=name)
        for budget, recall in zip(BUDGETS, recalls, strict=True):
            if budget <= max(map(len, result["boxes"])):
                axes.annotate(
                    f"@{budget}", (ms, recall), (6, -3), textcoords="offset points", fontsize=8
                )
    axes.margins(x=0.12)
    axes.legend()
    save_figure(figure, arguments.plot)
    print(f"{len(records)} images")
    print_table(["Method", *(f"AR@{budget}" for budget in BUDGETS), "ms"], rows)


if __name__ == "__main__":
    main()
