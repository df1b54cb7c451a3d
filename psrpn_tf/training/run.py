"""One training run, from its start or from its last checkpoint."""

import contextlib
import functools
import logging

import keras
import numpy as np
import tensorflow as tf

from psrpn_tf.config import Config
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.evaluation.precision import MEAN_APS
from psrpn_tf.evaluation.recall import RECALLS
from psrpn_tf.evaluation.report import headline, report_on_model
from psrpn_tf.inference.predictor import Predictor
from psrpn_tf.modeling.keras_files import initialise, new_model, save_model
from psrpn_tf.modeling.model import ProposalModel
from psrpn_tf.modeling.named_weights import assign_by_name, named_weights
from psrpn_tf.training.distribution import Cluster
from psrpn_tf.training.reports import write_reports
from psrpn_tf.training.run_folder import Progress, RunFolder
from psrpn_tf.training.splits import Splits, training_digest
from psrpn_tf.training.supervisor import Supervisor, diverged
from psrpn_tf.training.trainer import Trainer

# With fewer validation objects than this, the best threshold would be mostly chance.
_OBJECTS_TO_TUNE = 30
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
        keras.utils.set_random_seed(config.run.seed)
        with cluster.strategy.scope():
            self._trainer = Trainer(config, splits)
        self._model = self._trainer.proposal_model
        self._state = self._trainer.named_state()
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
        values = self._folder.saved_values(self._trainer.format_1_names())
        if values is None:
            initialise(self._model)
        else:
            # Format 1 had no loss scale.
            fresh = {k: v for k, v in self._state.items() if k.startswith("loss_scale/")}
            with blaming(f"{self._folder.checkpoint}: belongs to another model", ValueError):
                assign_by_name(self._state, fresh | values)
            _log.info("Resuming at step %d of %d", self._progress.step, self._config.train.steps)
        if self._cluster.is_chief:
            self._folder.write_config()

    def _fit(self, supervisor: Supervisor) -> None:
        batches = self._cluster.strategy.distribute_datasets_from_function(
            functools.partial(self._trainer.stream.batches, supervisor.step),
            tf.distribute.InputOptions(experimental_fetch_to_device=False),
        )
        steps = self._config.train.steps - supervisor.step
        try:
            with supervisor.watching():
                self._trainer.fit(
                    batches, steps_per_epoch=steps, callbacks=[supervisor], verbose=0, shuffle=False
                )
        except tf.errors.OpError as error:
            if self._trainer.stream.failure:
                raise self._trainer.stream.failure from None
            if isinstance(error, tf.errors.ResourceExhaustedError):
                raise UserError("out of memory; lower train.batch_size or model.size") from error
            if self._cluster.workers > 1:
                raise UserError(
                    f"lost another worker ({type(error).__name__}); start them all again to resume"
                ) from error
            raise

    def _checkpoint(self, step: int, losses: dict[str, float] | None) -> None:
        values = {name: variable.numpy() for name, variable in self._state.items()}
        if not all(np.isfinite(value).all() for value in values.values()):
            raise diverged(step)
        if self._plain is None:
            return
        weights = named_weights(self._plain)
        assign_by_name(
            weights, {n: values.get(f"average/{n}", values[f"model/{n}"]) for n in weights}
        )
        if losses is not None:
            metrics = self._validate(self._plain, step, losses["loss"]) if self._splits.val else {}
            self._progress.history.append({"step": step, **losses, **metrics})
            write_reports(self._folder.path, self._progress.history)
        save_model(self._plain, self._folder.model)
        # Last, so that a checkpoint at the final step vouches for everything else in the folder.
        self._progress.step = step
        self._folder.save(self._progress, values)

    def _validate(self, model: ProposalModel, step: int, loss: float) -> dict[str, float | None]:
        report = report_on_model(Predictor(model), self._splits.val)
        metrics, best = headline(report), report["best_threshold"]
        objects = sum(each["objects"] for each in report["categories"].values())
        if self._config.train.tune_min_score and objects >= _OBJECTS_TO_TUNE and best["F1"]:
            model.configure(min_score=best["min_score"])
        shown = MEAN_APS if model.classes else RECALLS
        figures = "  ".join(f"{name} {metrics[name] or 0:.3f}" for name in shown)
        _log.info("step %d  loss %.3f  validation %s", step, loss, figures)
        return metrics
