"""What a run tells its user: metrics.csv, TensorBoard logs and a plot."""

import csv
import io
from pathlib import Path

import tensorflow as tf

from psrpn_tf.evaluation.plots import plot_history
from psrpn_tf.files import write_text

History = list[dict[str, float | None]]


def write_reports(folder: Path, history: History) -> None:
    """The table and the plot are written whole, so they always agree with the checkpoint."""
    table = io.StringIO()
    writer = csv.DictWriter(table, list(history[-1]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(history)
    write_text(folder / "metrics.csv", table.getvalue())
    plot_history(history, folder / "metrics.png")

    board = tf.summary.create_file_writer(str(folder / "logs"))
    with board.as_default(step=history[-1]["step"]):
        for name, value in history[-1].items():
            if value is not None and name != "step":
                tf.summary.scalar(name, value)
    board.close()
