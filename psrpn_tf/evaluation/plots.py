"""Plots of reports and of a training run."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text

from psrpn_tf.data.class_names import VOC_CLASSES, common_name
from psrpn_tf.evaluation.precision import MEAN_APS
from psrpn_tf.evaluation.recall import BUDGETS, IOU_THRESHOLDS, RECALLS
from psrpn_tf.evaluation.report import GROUPS, Report
from psrpn_tf.inference.fonts import font_for
from psrpn_tf.outputs import Kind, write_bytes

_MOST_CATEGORIES = 80
_DASHES = ("-", "--", ":")


def plot_reports(reports: Mapping[str, Report], folder: Path) -> None:
    """The paper's Fig. 3 as recall.png and its Fig. 5 as categories.png."""
    recall, categories = plot_paths(folder)
    _plot_recall(reports, recall)
    _plot_categories(reports, categories)


def plot_paths(folder: Path) -> list[Path]:
    return [folder / "recall.png", folder / "categories.png"]


def _plot_recall(reports: Mapping[str, Report], path: Path) -> None:
    figure = Figure((14, 4.2), layout="constrained")
    *by_iou, by_budget = figure.subplots(1, 4, sharey=True)
    for number, report in enumerate(reports.values()):
        style = {"color": f"C{number}", "linestyle": _DASHES[number // 10 % len(_DASHES)]}
        for axes, curve in zip(by_iou, report["recall_by_iou"].values(), strict=True):
            axes.plot(IOU_THRESHOLDS, curve, marker="o", markersize=3, **style)
        curve = report["AR_by_proposals"]
        by_budget.plot(list(map(int, curve)), list(curve.values()), **style)
    for axes, budget in zip(by_iou, BUDGETS, strict=True):
        axes.set(title=f"Recall with {budget:,} proposals", xlabel="IoU threshold", ylim=(0, 1.02))
    by_budget.set(title="Average recall", xlabel="proposals per image", xscale="log")
    _name_series(figure, by_budget.lines, reports)
    save_figure(figure, path)


def _plot_categories(reports: Mapping[str, Report], path: Path) -> None:
    first = next(iter(reports.values()))
    categories = first["categories"]
    names = sorted(categories, key=lambda name: -categories[name]["objects"])[:_MOST_CATEGORIES]
    unseen = {n for n in names if GROUPS[0] in first and common_name(n) not in VOC_CLASSES}
    names.sort(key=lambda name: (name in unseen, -categories[name]["AUC"]))

    figure = Figure((max(7, 2 + 0.17 * len(names)), 5), layout="constrained")
    axes, places, width = figure.subplots(), np.arange(len(names)), 0.8 / len(reports)
    bars = [
        axes.bar(
            places + (n + 0.5) * width - 0.4, [r["categories"][c]["AUC"] for c in names], width
        )
        for n, r in enumerate(reports.values())
    ]
    labels = [f"{_literal(name[:30])} ({categories[name]['objects']:,})" for name in names]
    axes.set_xticks(places, labels, rotation=60, ha="right", rotation_mode="anchor", fontsize=8)
    axes.set(ylabel="AUC", ylim=(0, 1), xlim=(-0.6, len(names) - 0.4), xlabel="category (objects)")
    if unseen:
        axes.axvspan(len(names) - len(unseen) - 0.5, len(names), color="#e3f2e1", zorder=0)
        axes.set_title("VOC's classes on white, the others on green")
    _name_series(figure, bars, reports)
    save_figure(figure, path)


def plot_history(history: Sequence[dict[str, float | None]], path: Path) -> None:
    def column(name: str) -> np.ndarray:
        return np.array([row.get(name) for row in history], float)

    figure = Figure((10, 4), layout="constrained")
    loss, quality = figure.subplots(1, 2)
    loss.plot(column("step"), column("loss"), "o-")
    loss.set(xlabel="step", ylabel="training loss")
    for name in MEAN_APS if MEAN_APS[0] in history[-1] else reversed(RECALLS):
        quality.plot(column("step"), column(name), "o-", label=name)
    quality.set(xlabel="step", ylabel="validation", ylim=(0, 1.02))
    quality.legend()
    save_figure(figure, path)


def save_figure(figure: Figure, path: Path) -> None:
    for axes in figure.axes:
        axes.grid(axis="y", alpha=0.3)
    for text in figure.findobj(Text):
        if not text.get_text().isascii():
            font, _ = font_for(text.get_text())
            text.set_fontproperties(FontProperties(fname=font, size=text.get_fontsize()))
    figure.savefig(file := io.BytesIO(), dpi=110, metadata={"Comment": Kind.PLOT.mark})
    write_bytes(path, file.getvalue())


def _name_series(figure: Figure, series: Sequence, names: Mapping[str, Report]) -> None:
    labels = [_literal(name) for name in names]
    columns = max(int(figure.get_figwidth() * 11) // (max(map(len, labels)) + 6), 1)
    figure.legend(series, labels, loc="outside lower center", ncols=columns, frameon=False)


def _literal(text: str) -> str:
    """Matplotlib would read a name with dollar signs as a formula."""
    return (text if text.isascii() else font_for(text)[1]).replace("$", r"\$")
