"""One training run, from its start or from its last checkpoint."""

import contextlib
import functools
import logging

import keras
import numpy as np
import tensorflow as tf

from psrpn_tf.config import Config
from psrpn_tf.errors import UserError
from psrpn_tf.evaluation.precision import MEAN_APS
from psrpn_tf.evaluation.recall import RECALLS
from psrpn_tf.evaluation.report import headline, report_on_model
from psrpn_tf.modeling.storage import initialise, new_model, save_model
from psrpn_tf.training.distribution import Cluster
from psrpn_tf.training.reports import write_reports
from psrpn_tf.training.run_folder import Progress, RunFolder
from psrpn_tf.training.splits import Splits, training_digest
from psrpn_tf.training.supervisor import Supervisor, diverged
from psrpn_tf.training.trainee import compiled_trainee, example_stream

_log = logging.getLogger(__name__)


def train_once(config: Config, splits: Splits, cluster: Cluster) -> int:
    """Returns 0 when the run is complete, or the number of the signal that stopped it."""
    folder = RunFolder(config)
    replicas = cluster.strategy.num_replicas_in_sync
    if config.train.batch_size % replicas:
        raise UserError(f"train.batch_size must be a multiple of the {replicas} devices in use")
    with folder.claimed() if cluster.is_chief else contextlib.nullcontext():
        progress = folder.progress(training_digest(config, splits))
        if cluster.workers > 1 and cluster.total(progress.step) != progress.step * replicas:
            raise UserError(f"{folder.path}: must be one folder that every worker can read")
        if progress.step >= config.train.steps:
            return 0
        return _Run(config, splits, cluster, progress).finish()


class _Run:
    def __init__(
        self, config: Config, splits: Splits, cluster: Cluster, progress: Progress
    ) -> None:
        self._config, self._splits, self._cluster = config, splits, cluster
        self._folder, self._progress = RunFolder(config), progress
        self._stream = example_stream(config, splits.train)
        keras.utils.set_random_seed(config.run.seed)
        with cluster.strategy.scope():
            self._trainee = compiled_trainee(config, len(splits.train))
        self._model = self._trainee.proposal_model
        self._state = [*self._model.weights, *self._trainee.optimizer.variables]
        # What is validated and saved: float32, on one device, with the averaged weights.
        self._plain = new_model(config.model) if cluster.is_chief else None
        self._restore_or_start()

    def finish(self) -> int:
        supervisor = Supervisor(
            self._config.train, self._progress.step, self._cluster, self._checkpoint
        )
        self._fit(supervisor)
        if supervisor.stopped_by:
            _log.warning("Saved at step %d; the same command resumes.", supervisor.step)
        return supervisor.stopped_by

    def _restore_or_start(self) -> None:
        values = self._folder.saved_values()
        if values is None:
            initialise(self._model)
        elif [tuple(v.shape) for v in self._state] != [value.shape for value in values]:
            raise UserError(f"{self._folder.checkpoint}: belongs to another model or optimiser")
        else:
            for variable, value in zip(self._state, values, strict=True):
                variable.assign(value)
            _log.info("Resuming at step %d of %d", self._progress.step, self._config.train.steps)
        if self._cluster.is_chief:
            self._folder.write_config()

    def _fit(self, supervisor: Supervisor) -> None:
        batches = self._cluster.strategy.distribute_datasets_from_function(
            functools.partial(self._stream.batches, supervisor.step),
            tf.distribute.InputOptions(experimental_fetch_to_device=False),
        )
        steps = self._config.train.steps - supervisor.step
        try:
            with supervisor.watching():
                self._trainee.fit(
                    batches, steps_per_epoch=steps, callbacks=[supervisor], verbose=0, shuffle=False
                )
        except tf.errors.OpError as error:
            if self._stream.failure:
                raise self._stream.failure from None
            if isinstance(error, tf.errors.ResourceExhaustedError):
                raise UserError("out of memory; lower train.batch_size or model.size") from error
            if self._cluster.workers > 1:
                raise UserError(
                    f"lost another worker ({type(error).__name__}); start them all again to resume"
                ) from error
            raise

    def _checkpoint(self, step: int, loss: float | None) -> None:
        values = [variable.numpy() for variable in self._state]
        if not all(np.isfinite(value).all() for value in values):
            raise diverged(step)
        if self._plain is None:
            return
        self._plain.set_weights(values[: len(self._plain.weights)])
        for weight, average in zip(
            self._plain.trainable_weights, self._trainee.averages(), strict=False
        ):
            weight.assign(average.numpy())
        save_model(self._plain, self._folder.model)
        if loss is not None:
            self._progress.history.append(
                {"step": step, "loss": loss, **self._validate(step, loss)}
            )
            write_reports(self._folder.path, self._progress.history)
        # Last, so that a checkpoint at the final step vouches for everything else in the folder.
        self._progress.step = step
        self._folder.save(self._progress, values)

    def _validate(self, step: int, loss: float) -> dict[str, float | None]:
        if not self._splits.val or self._plain is None:
            return {}
        metrics = headline(report_on_model(self._plain, self._splits.val))
        shown = MEAN_APS if self._plain.classes else RECALLS
        figures = "  ".join(f"{name} {metrics[name] or 0:.3f}" for name in shown)
        _log.info("step %d  loss %.3f  validation %s", step, loss, figures)
        return metrics
