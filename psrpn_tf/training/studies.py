"""Trains and scores every combination of some keys' values, each as a run of its own."""

import gc
import hashlib
import itertools
import json
import logging
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from psrpn_tf.config import Config
from psrpn_tf.config_files import load_config
from psrpn_tf.data.record import Record
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.evaluation.plots import plot_paths, plot_reports
from psrpn_tf.evaluation.report import Report, headline_rows, report_on_model
from psrpn_tf.evaluation.tables import as_csv, as_markdown, as_text
from psrpn_tf.files import MAX_SMALL_FILE, read_json
from psrpn_tf.inference.predictor import Predictor
from psrpn_tf.outputs import Kind, check_replaceable, write_text
from psrpn_tf.training.run_folder import RunFolder
from psrpn_tf.training.splits import digest_of, read_splits
from psrpn_tf.training.start import train

MAX_CELLS = 1000
_log = logging.getLogger(__name__)


class Cell(NamedTuple):
    values: dict[str, str]  # as they were typed
    config: Config

    @property
    def name(self) -> str:
        return ", ".join(f"{key.partition('.')[2]}={value}" for key, value in self.values.items())


def plan_study(
    source: str, overrides: Sequence[str], varied: Sequence[str]
) -> tuple[Path, list[Cell]]:
    """Every cell's config is checked now, not after hours of training the ones before it."""
    choices = dict(map(_parse_choices, varied))
    if len(choices) < len(varied) or "run.dir" in choices:
        raise UserError("--vary takes each key once, and not run.dir")
    combinations = list(itertools.islice(itertools.product(*choices.values()), MAX_CELLS + 1))
    if len(combinations) > MAX_CELLS:
        raise UserError(f"--vary gives more than the limit of {MAX_CELLS:,} combinations")
    cells = []
    for combination in combinations:
        values = dict(zip(choices, combination, strict=True))
        config = load_config(source, [*overrides, *map("=".join, values.items())])
        folder = Path(config.run.dir)
        cells.append(Cell(values, config.changed(run={"dir": str(folder / _folder_name(values))})))
        RunFolder(cells[-1].config).check_config()
    if (folder / "config.yaml").exists():
        raise UserError(f"{folder}: holds a single run; choose another run.dir for the study")
    check_replaceable([folder / "results.csv", folder / "results.md"], Kind.TABLE)
    check_replaceable(plot_paths(folder), Kind.PLOT)
    return folder, cells


def run_study(folder: Path, cells: Sequence[Cell], records: Sequence[Record] | None) -> int:
    """The results are rewritten after each cell. Returns the exit status."""
    reports, rows = {}, []
    for number, cell in enumerate(cells, 1):
        _log.info("Cell %d of %d: %s", number, len(cells), cell.name)
        if status := train(cell.config):
            return status
        reports[cell.name] = _report(cell.config, records or read_splits(cell.config).val)
        rows += headline_rows(cell.values, reports[cell.name])
        write_text(folder / "results.csv", as_csv(rows))
        write_text(folder / "results.md", as_markdown(rows))
        gc.collect()  # a graph is a reference cycle that holds every weight
    plot_reports(reports, folder)
    print(as_text(rows))
    _log.info("The tables and plots are in %s", folder)
    return 0


def _report(config: Config, records: Sequence[Record]) -> Report:
    if all(record.ignored.all() for record in records):
        raise UserError("the validation set holds no objects to score; give --data or data.val")
    kept = Path(config.run.dir, f"report-{digest_of(records, with_names=True)[:12]}.json")
    if not kept.exists():
        write_text(kept, json.dumps(report_on_model(Predictor(kept.parent), records)))
    return read_json(kept, MAX_SMALL_FILE, dict)


def _parse_choices(varied: str) -> tuple[str, list[str]]:
    """Splits at commas as YAML would, so that a value may be a list."""
    key, _, text = varied.partition("=")
    listed = f"[{text}]"
    with blaming(f"--vary {varied}", yaml.YAMLError):
        nodes = getattr(yaml.compose(listed, yaml.SafeLoader), "value", [])
    if not nodes or not isinstance(nodes[0], yaml.Node):
        raise UserError(f"--vary {varied}: expected KEY=A,B, such as model.head=baseline,gcn_ns")
    return key, list(dict.fromkeys(listed[n.start_mark.index : n.end_mark.index] for n in nodes))


def _folder_name(values: dict[str, str]) -> str:
    exact = "_".join(f"{key.partition('.')[2]}-{value}" for key, value in sorted(values.items()))
    plain = re.sub(r"[^\w.-]+", "_", exact, flags=re.ASCII)[:100]
    return (
        plain
        if plain == exact
        else f"{plain}{hashlib.sha256(ascii(exact).encode()).hexdigest()[:8]}"
    )
