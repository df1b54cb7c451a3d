"""The callback that watches each step: progress, checkpoints, signals and a diverging loss."""

import logging
import math
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import keras
import numpy as np
from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from psrpn_tf.config import TrainConfig
from psrpn_tf.errors import UserError
from psrpn_tf.training.distribution import Cluster

_SECONDS_BETWEEN_LOG_LINES = 30


class Supervisor(keras.callbacks.Callback):
    """Calls `checkpoint(step, losses)` at every interval and at the end; they are None when a
    signal cuts an interval short."""

    def __init__(
        self,
        train: TrainConfig,
        step: int,
        cluster: Cluster,
        checkpoint: Callable[[int, dict[str, float] | None], None],
    ) -> None:
        super().__init__()
        self._train, self._cluster, self._checkpoint = train, cluster, checkpoint
        self.step, self.stopped_by, self._signal = step, 0, 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Within this, Ctrl-C and SIGTERM finish the step and save; a second one does not wait."""
        before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

        def note(number: int, _: Any) -> None:
            self._signal = number
            signal.signal(number, signal.SIG_DFL)

        for number in before:
            signal.signal(number, note)
        self._bar = tqdm(
            desc="training",
            total=self._train.steps,
            initial=self.step,
            unit="step",
            smoothing=0.02,
            mininterval=0.5 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOG_LINES,
            maxinterval=2 * _SECONDS_BETWEEN_LOG_LINES,
            disable=not self._cluster.is_chief,
        )
        try:
            with self._bar, logging_redirect_tqdm([logging.getLogger("psrpn_tf")]):
                yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self.step += 1
        # Each is the mean since the last checkpoint.
        losses = {name: float(np.mean(value)) for name, value in logs.items()}
        loss = losses["loss"]
        if not math.isfinite(loss):
            raise diverged(self.step)
        self._bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
        self._bar.update()

        # All workers stop at the same step, whichever of them got the signal.
        stopping = self._cluster.total(self._signal)
        if self.step % self._train.checkpoint_steps == 0 or self.step == self._train.steps:
            self._checkpoint(self.step, losses)
            self.model.reset_metrics()
        elif stopping:
            self._checkpoint(self.step, None)
        if stopping and self.step < self._train.steps:
            self.model.stop_training, self.stopped_by = True, self._signal or signal.SIGTERM


def diverged(step: int) -> UserError:
    return UserError(
        f"the loss or a weight is not finite at step {step}; the last good checkpoint is kept. "
        "Try a lower train.learning_rate or more train.warmup_steps, in a new run.dir."
    )
