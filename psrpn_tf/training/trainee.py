"""The Keras model that `fit` trains: the proposal model with its loss and its examples."""

import functools
from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from psrpn_tf.config import Config
from psrpn_tf.data.canvas import Painter
from psrpn_tf.data.pipeline import Example, ExampleStream
from psrpn_tf.data.record import Record
from psrpn_tf.errors import UserError
from psrpn_tf.geometry.anchors import anchor_boxes
from psrpn_tf.modeling.detections import own_rois
from psrpn_tf.modeling.layout import anchor_grids, resize_factors
from psrpn_tf.modeling.model import ProposalModel
from psrpn_tf.modeling.proposals import corner
from psrpn_tf.modeling.readout import Readout
from psrpn_tf.modeling.storage import new_model
from psrpn_tf.runtime import cpu_has_bfloat16
from psrpn_tf.training import rois
from psrpn_tf.training.losses import Batch, dense_loss, sampled_loss
from psrpn_tf.training.optimizers import make_optimizer
from psrpn_tf.training.targets import RAGGED, Targets


class Trainee(keras.Model):
    def __init__(self, model: ProposalModel, config: Config) -> None:
        super().__init__(name="trainee", autocast=False)
        self.proposal_model, self._config = model, config
        self.built = True

    def call(self, batch: Batch, training: bool = False) -> dict[str, list[tf.Tensor]]:
        return self.proposal_model(tf.cast(batch["pixels"], tf.float32), training=training)

    def compute_loss(self, x: Batch, y: None, y_pred: Any, sample_weight: None = None) -> tf.Tensor:
        model, train = self._config.model, self._config.train
        readout, loss = Readout(model, y_pred), 0.0
        if model.learns("proposals") and train.loss == "dense":
            loss += dense_loss(readout, x, train.positives)
        elif model.learns("proposals"):
            loss += sampled_loss(readout, x, train.sampled_anchors)
        if model.learns("second_stage"):
            proposals = x.get("proposals")
            if proposals is None:
                size = tf.shape(x["pixels"])[1:3]
                proposals = own_rois(model, readout, size, train.proposals) * corner(size)
            stage = self.proposal_model.get_layer("second_stage")
            second = rois.roi_loss(stage, y_pred["roi"], proposals, x, train.sampled_rois)
            loss += train.roi_weight * second
        return loss / train.batch_size

    def compute_metrics(self, *args: Any, **kwargs: Any) -> dict[str, tf.Tensor]:
        # Keras cannot gather scalar logs from several workers.
        logs = super().compute_metrics(*args, **kwargs)
        return {name: tf.reshape(value, [1]) for name, value in logs.items()}

    def averages(self) -> list[keras.Variable]:
        """The moving average of each trained variable, or none if `train.average` is off."""
        # Under float16, Keras has wrapped the optimiser in one that scales the loss.
        optimizer: Any = getattr(self.optimizer, "inner_optimizer", self.optimizer)
        return optimizer._model_variables_moving_average if optimizer.use_ema else []

    def _maybe_symbolic_build(self, *args: Any, **kwargs: Any) -> None:
        """Everything is built already, and Keras's own attempt fails on several workers."""


def compiled_trainee(config: Config, images: int) -> Trainee:
    """With random weights, and an optimiser whose variables exist and can be restored."""
    model = new_model(config.model, _precision(config.train.precision))
    trainee = Trainee(model, config)
    optimizer = make_optimizer(config.train, images, model.get_layer("backbone").trainable_weights)
    trainee.compile(optimizer, jit_compile=config.train.xla)
    trainee.optimizer.build(trainee.trainable_variables)
    return trainee


def example_stream(config: Config, records: Sequence[Record]) -> ExampleStream:
    model, train = config.model, config.train
    size = config.data.canvas or model.size
    painter = Painter(records, size, functools.partial(resize_factors, model), config.data)
    anchors = anchor_boxes(anchor_grids(model), size, size)
    if not len(anchors):
        raise UserError(f"model.windows: none fits in an image of model.size {size}")
    targets = Targets(anchors, original=not model.has_pyramid)
    classes = {name: number for number, name in enumerate(model.classes)}

    def make(index: int, rng: np.random.Generator) -> Example:
        canvas = painter.paint(records[index], rng)
        example = {"pixels": canvas.pixels}
        if model.learns("proposals") and train.loss == "dense":
            example |= targets.dense(canvas, max(train.shortlist, train.positives))
        elif model.learns("proposals"):
            example |= targets.sampled(canvas, train.sampled_anchors, rng)
        if model.learns("second_stage"):
            example |= rois.roi_targets(canvas, classes, rng)
            if records[index].proposals is not None:
                example["proposals"] = canvas.proposals.astype(np.float32)
        return example

    ragged = RAGGED | rois.RAGGED
    return ExampleStream(make, ragged, len(records), config.run.seed, train.batch_size)


def _precision(choice: str) -> str:
    if choice != "auto":
        return choice
    on_cpu = not tf.config.get_visible_devices("GPU")
    return "mixed_bfloat16" if on_cpu and cpu_has_bfloat16() else "float32"
