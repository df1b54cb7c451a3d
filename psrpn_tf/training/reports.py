"""What a run tells its user: metrics.csv, TensorBoard logs and a plot."""

from pathlib import Path

import tensorflow as tf

from psrpn_tf.evaluation.plots import plot_history
from psrpn_tf.evaluation.tables import as_csv
from psrpn_tf.outputs import write_text

type History = list[dict[str, float | None]]


def write_reports(folder: Path, history: History) -> None:
    """The table and the plot are written whole, so they always agree with the checkpoint."""
    write_text(folder / "metrics.csv", as_csv(history))
    plot_history(history, folder / "metrics.png")

    board = tf.summary.create_file_writer(str(folder / "logs"))
    with board.as_default(step=history[-1]["step"]):
        for name, value in history[-1].items():
            if value is not None and name != "step":
                tf.summary.scalar(name, value)
    board.close()
