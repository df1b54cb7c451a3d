"""A run's folder: who may write in it, and its checkpoint."""

import json
import shutil
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import filelock
import numpy as np

from psrpn_tf.config import Config
from psrpn_tf.config_files import dump_config, flatten, load_config
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.outputs import STAGING_PREFIX, Kind, is_output, write_text, written_atomically

CHECKPOINT_VERSION = 2
_LOCK = ".lock"
# These change nothing that is learned, or come from the data, which has a check of its own.
_FREE_KEYS = {"run.dir", "train.checkpoint_steps", "model.classes", "model.category_ids"}
_LENGTH_KEYS = {"train.steps", "train.decay_steps"}


@dataclass
class Progress:
    """With the variables, all that a run needs to go on. The place in the data is the step."""

    step: int = 0
    data_digest: str = ""
    history: list[dict[str, float | None]] = field(default_factory=list)


class RunFolder:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.path = Path(config.run.dir)
        self.model = self.path / "model.keras"
        self.checkpoint = self.path / "checkpoints" / "latest.npz"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Holds the folder for this process. The system lets go of the lock however it ends."""
        self.check_config()
        lock = filelock.FileLock(self.path / _LOCK, timeout=0)
        with blaming(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire()
            except filelock.Timeout:
                raise UserError(f"{self.path}: another process is training here") from None
        try:
            self.check_config()
            for leftover in list(self.path.rglob(f"{STAGING_PREFIX}*")):
                shutil.rmtree(leftover)
            yield
        finally:
            lock.release()

    def saved_config(self) -> Config | None:
        path = self.path / "config.yaml"
        return load_config(path) if is_output(path, Kind.RUN_CONFIG) else None

    def check_config(self) -> None:
        saved = self.saved_config()
        if saved is None:
            if any(not entry.name.startswith(".") for entry in self.path.glob("*")):
                raise UserError(
                    f"{self.path}: not empty and not a run folder; choose another run.dir"
                )
            return
        old, new = (flatten(config.model_dump()) for config in (saved, self._config))
        free = _FREE_KEYS | (_LENGTH_KEYS if self._is_before_decay(saved) else set())
        changes = [
            f"{k} was {old[k]}, not {new[k]}" for k in new if old[k] != new[k] and k not in free
        ]
        if changes:
            raise UserError(
                f"{self.path}: holds a run with another config ({'; '.join(changes)}). "
                "Choose another run.dir, or delete this one."
            )

    def progress(self, data_digest: str) -> Progress:
        """How far the run is, if it is a run on this data."""
        if not self.checkpoint.exists():
            return Progress(data_digest=data_digest)
        header = self._header()
        if header["data_digest"] != data_digest:
            raise UserError(
                f"{self.path}: the training data has changed since this run began; "
                "choose another run.dir"
            )
        return Progress(**header)

    def write_config(self) -> None:
        write_text(self.path / "config.yaml", dump_config(self._config))

    def save(self, progress: Progress, values: Mapping[str, Any]) -> None:
        header = json.dumps({"format_version": CHECKPOINT_VERSION, **asdict(progress)})
        with written_atomically(self.checkpoint) as staged:
            np.savez(staged, header=header, **values)

    def saved_values(self, format_1_names: Sequence[str]) -> dict[str, np.ndarray] | None:
        if not self.checkpoint.exists():
            return None
        with self._opened_checkpoint() as saved:
            if "arr_0" in saved:
                return {name: saved[f"arr_{n}"] for n, name in enumerate(format_1_names)}
            return dict(saved)

    def _header(self) -> dict[str, Any]:
        with self._opened_checkpoint() as saved:
            header = json.loads(saved["header"].item())
            if header.pop("format_version") > CHECKPOINT_VERSION:
                raise ValueError("saved by a newer psrpn_tf; upgrade to resume it")
        return header

    def _is_before_decay(self, saved: Config) -> bool:
        """At a constant rate, the steps so far are the same whatever the run's length."""
        step = self._header()["step"] if self.checkpoint.exists() else 0
        both = saved.train, self._config.train
        return all(t.schedule == "constant" and step <= t.steps - t.decay_steps for t in both)

    @contextmanager
    def _opened_checkpoint(self) -> Iterator[Mapping[str, np.ndarray]]:
        with (
            blaming(self.checkpoint, ValueError, KeyError, EOFError, zipfile.BadZipFile),
            np.load(self.checkpoint, allow_pickle=False) as saved,
        ):
            yield saved
