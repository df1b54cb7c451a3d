"""Plots of recall and of a training run."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from psrpn_tf.evaluation.recall import AUC_BUDGETS, BUDGETS, IOU_THRESHOLDS, Recall, average_recall
from psrpn_tf.files import written_atomically


def plot_recall(recall: Recall, path: Path) -> None:
    figure = Figure((10, 4), layout="constrained")
    by_iou, by_budget = figure.subplots(1, 2)
    for budget in reversed(BUDGETS):
        curve = (recall.ranks < budget).mean(0)
        by_iou.plot(IOU_THRESHOLDS, curve, "o-", markersize=3, label=f"{budget:,} proposals")
    by_iou.set(xlabel="IoU threshold", ylabel="recall")
    for name, ranks in {"all": recall.ranks, **recall.ranks_by_size}.items():
        if len(ranks):
            curve = [average_recall(ranks, budget) for budget in AUC_BUDGETS]
            style = {"color": "black", "linewidth": 2} if name == "all" else {"linestyle": "--"}
            by_budget.plot(AUC_BUDGETS, curve, label=f"{name} ({len(ranks):,} objects)", **style)
    by_budget.set(xlabel="proposals per image", ylabel="average recall", xscale="log")
    for axes in (by_iou, by_budget):
        axes.set_ylim(0, 1.02)
    save_figure(figure, path)


def plot_history(history: Sequence[dict[str, float | None]], path: Path) -> None:
    def column(name: str) -> np.ndarray:
        return np.array([row.get(name) for row in history], float)

    figure = Figure((10, 4), layout="constrained")
    loss, recall = figure.subplots(1, 2)
    loss.plot(column("step"), column("loss"), "o-", label="training loss")
    loss.set(xlabel="step", ylabel="loss")
    for budget in reversed(BUDGETS):
        recall.plot(column("step"), column(f"AR@{budget}"), "o-", label=f"AR@{budget}")
    recall.set(xlabel="step", ylabel="validation recall", ylim=(0, 1.02))
    save_figure(figure, path)


def save_figure(figure: Figure, path: Path) -> None:
    for axes in figure.axes:
        axes.grid(alpha=0.3)
        axes.legend()
    with written_atomically(path) as staged:
        figure.savefig(staged, dpi=110)
