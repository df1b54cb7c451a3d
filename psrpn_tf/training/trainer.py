"""The Keras model that `fit` trains: the proposal model with its losses and its examples."""

import functools
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from psrpn_tf.config import Config
from psrpn_tf.data.augmentation import Augmentation
from psrpn_tf.data.pipeline import Example, ExampleStream
from psrpn_tf.machine import cpu_has_bfloat16
from psrpn_tf.modeling.keras_files import new_model
from psrpn_tf.modeling.layout import resize_factors
from psrpn_tf.modeling.named_weights import named_weights
from psrpn_tf.modeling.readout import Readout
from psrpn_tf.training.losses import Batch
from psrpn_tf.training.objectives import objectives_of
from psrpn_tf.training.optimizers import make_optimizer
from psrpn_tf.training.splits import Splits


class Trainer(keras.Model):
    """Starts with random weights, and an optimiser whose variables exist and can be restored."""

    def __init__(self, config: Config, splits: Splits) -> None:
        super().__init__(name="trainer", autocast=False)
        self._config, train = config, config.train
        self.proposal_model = new_model(config.model, _precision(train.precision))
        self._objectives = objectives_of(config, splits.train[0].proposals is not None)
        self.stream = self._example_stream(splits)
        self._terms = {
            name: keras.metrics.Mean(name) for each in self._objectives for name in each.terms
        }
        self.built = True
        backbone = self.proposal_model.get_layer("backbone").trainable_weights
        self._updates = make_optimizer(train, splits.train.epoch_length, backbone)
        optimizer: keras.optimizers.Optimizer = self._updates
        if train.precision == "mixed_float16":  # or small gradients would round to zero
            optimizer = keras.optimizers.LossScaleOptimizer(optimizer)
        self.compile(optimizer, jit_compile=train.xla)
        self.optimizer.build(self.trainable_variables)

    def call(self, batch: Batch, training: bool = False) -> dict[str, list[tf.Tensor]]:
        return self.proposal_model(batch["pixels"], training=training)

    def compute_loss(self, x: Batch, y: None, y_pred: Any, sample_weight: None = None) -> tf.Tensor:
        readout, total = Readout(self._config.model, y_pred), 0.0
        for objective in self._objectives:
            for name, loss in objective.losses(self.proposal_model, y_pred, readout, x).items():
                self._terms[name].update_state(loss / x["pixels"].shape[0])
                total += loss
        return total / self._config.train.batch_size

    def compute_metrics(self, *args: Any, **kwargs: Any) -> dict[str, tf.Tensor]:
        # Keras cannot gather scalar logs from several workers.
        logs = super().compute_metrics(*args, **kwargs)
        return {name: tf.reshape(value, [1]) for name, value in logs.items()}

    def make_train_function(self, force: bool = False) -> None:
        """Draws each batch inside the graph, where its number of objects is unknown. Keras would
        trace and optimise the whole step for the first batch's number, and then again for any."""
        super().make_train_function(force=True)
        step = self.train_function  # type: ignore[has-type]
        self.train_function = tf.function(lambda batches: step([next(batches)]), autograph=False)

    def named_state(self) -> dict[str, keras.Variable]:
        """All that a run needs to go on: "model/" and a weight's name, "average/" and the same, and
        so on for the optimiser."""
        weights = named_weights(self.proposal_model)
        state = {f"model/{name}": weight for name, weight in weights.items()}
        name_of = {id(weight): name for name, weight in weights.items()}
        for slot, variables in self._updates.slots().items():
            pairs = zip(self.trainable_variables, variables, strict=True)
            state |= {f"{slot}/{name_of[id(weight)]}": variable for weight, variable in pairs}
        state["optimizer/iteration"] = self._updates.iterations
        named = set(map(id, state.values()))
        rest = (variable for variable in self.optimizer.variables if id(variable) not in named)
        return state | {f"loss_scale/{variable.name}": variable for variable in rest}

    def format_1_names(self) -> list[str]:
        """A format 1 checkpoint holds these by position."""
        name_of = {id(variable): name for name, variable in self.named_state().items()}
        return [name_of[id(v)] for v in (*self.proposal_model.weights, *self._updates.variables)]

    def _maybe_symbolic_build(self, *args: Any, **kwargs: Any) -> None:
        """Everything is built already, and Keras's own attempt fails on several workers."""

    def _example_stream(self, splits: Splits) -> ExampleStream:
        config, objectives = self._config, list(self._objectives)
        augment = Augmentation(
            splits.train,
            config.data.canvas or config.model.size,
            functools.partial(resize_factors, config.model),
            config.data,
        )

        def make(index: int, rng: np.random.Generator) -> Example:
            canvas = augment(index, rng)
            example = {"pixels": canvas.pixels}
            for objective in objectives:
                example |= objective.targets(canvas, rng)
            return example

        ragged = {name for objective in objectives for name in objective.ragged}
        return ExampleStream(make, ragged, splits.train, config.run.seed, config.train.batch_size)


def _precision(choice: str) -> str:
    if choice != "auto":
        return choice
    on_cpu = not tf.config.get_visible_devices("GPU")
    return "mixed_bfloat16" if on_cpu and cpu_has_bfloat16() else "float32"
