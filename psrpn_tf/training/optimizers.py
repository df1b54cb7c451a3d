"""Optimisers and their schedules."""

from collections.abc import Iterable
from typing import Any

import keras
import tensorflow as tf

from psrpn_tf.config import TrainConfig

# From Jordan et al., "Muon" (2024), and Liu et al., "Muon is Scalable for LLM Training" (2025).
_MUON_MOMENTUM = 0.95
_NEWTON_SCHULZ = 3.4445, -4.7750, 2.0315
_ADAM_STEP = 0.2


class _Schedule(keras.optimizers.schedules.LearningRateSchedule):
    def __init__(self, train: TrainConfig, images: int) -> None:
        self._train = train
        epoch = images / train.batch_size
        schedules = keras.optimizers.schedules
        rate = train.learning_rate
        self._decay = {
            "cosine": schedules.CosineDecay(rate, train.steps),
            # The paper's l0 * 10 ** (-0.1 * epoch).
            "exponential": schedules.ExponentialDecay(rate, epoch, 10**-0.1, staircase=True),
            "step": schedules.ExponentialDecay(rate, 0.75 * train.steps, 0.1, staircase=True),
            "constant": lambda step: rate,
        }[train.schedule]

    def __call__(self, step: tf.Tensor) -> tf.Tensor:
        step = tf.cast(step, tf.float32)
        rising = (step + 1) / (self._train.warmup_steps + 1)
        falling = (self._train.steps - step) / max(self._train.decay_steps, 1)
        return self._decay(step) * tf.minimum(tf.minimum(rising, falling), 1.0)


class FusedUpdates(keras.optimizers.Optimizer):
    """One kernel a variable where Keras runs ten, and a rate of its own for the backbone."""

    def __init__(
        self, train: TrainConfig, backbone: Iterable[keras.Variable], **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self._train = train
        self._backbone = {self._var_key(variable) for variable in backbone}

    def build(self, variables: list[keras.Variable]) -> None:
        super().build(variables)
        self._first = self.add_optimizer_variables(variables, "first_moment")
        if self._train.optimizer != "sgd":
            self._second = self.add_optimizer_variables(variables, "second_moment")

    def slots(self) -> dict[str, list[keras.Variable]]:
        """Each kind of state that it keeps for every variable, in the variables' order."""
        second = {"second_moment": self._second} if self._train.optimizer != "sgd" else {}
        average = {"average": self._model_variables_moving_average} if self.use_ema else {}
        return {"first_moment": self._first, **second, **average}

    def update_step(self, gradient: tf.Tensor, variable: tf.Variable, learning_rate: Any) -> None:
        rate, decay = tf.cast(learning_rate, tf.float32), self._train.weight_decay
        if self._var_key(variable) in self._backbone:
            rate *= self._train.backbone_rate
        index = self._get_variable_index(variable)
        first = self._first[index].value.handle
        if self._train.optimizer == "sgd":
            # Classic weight decay: part of the gradient, so it passes through the momentum.
            tf.raw_ops.ResourceApplyMomentum(
                var=variable.handle,
                accum=first,
                lr=rate,
                grad=gradient + decay * variable,
                momentum=0.9,
            )
            return
        if decay and variable.shape.rank > 1:
            variable.assign(variable * (1 - rate * decay))
        if self._train.optimizer == "muon" and _mixes_channels(variable):
            momentum = self._first[index]
            momentum.assign(_MUON_MOMENTUM * momentum + gradient)
            variable.assign_sub(rate * _muon_direction(gradient + _MUON_MOMENTUM * momentum))
            return
        step = tf.cast(self.iterations + 1, tf.float32)
        tf.raw_ops.ResourceApplyAdam(
            var=variable.handle,
            m=first,
            v=self._second[index].value.handle,
            beta1_power=0.9**step,
            beta2_power=0.99**step,
            lr=rate,
            beta1=0.9,
            beta2=0.99,
            epsilon=1e-8,
            grad=gradient,
        )


def _mixes_channels(variable: tf.Variable) -> bool:
    """A depthwise kernel's last axis is 1, and a norm's weights have one axis."""
    return variable.shape.rank == 4 and variable.shape[-1] > 1


def _muon_direction(momentum: tf.Tensor) -> tf.Tensor:
    """The momentum with all its singular values brought near one value by Newton-Schulz steps, and
    as large as a typical step of Adam's, so that the two can share a learning rate."""
    x = tf.reshape(momentum, [-1, momentum.shape[-1]])
    is_tall = x.shape[0] > x.shape[1]
    x = tf.math.l2_normalize(x, epsilon=1e-30)
    a, b, c = _NEWTON_SCHULZ
    for _ in range(5):
        gram = tf.matmul(x, x, transpose_a=is_tall, transpose_b=not is_tall)
        factor = b * gram + c * gram @ gram
        x = a * x + (x @ factor if is_tall else factor @ x)
    return tf.reshape(x, momentum.shape) * (_ADAM_STEP * max(x.shape) ** 0.5)


def make_optimizer(
    train: TrainConfig, images: int, backbone: Iterable[keras.Variable]
) -> FusedUpdates:
    return FusedUpdates(
        train,
        backbone,
        learning_rate=_Schedule(train, images),
        use_ema=train.average > 0,
        ema_momentum=train.average,
        name=train.optimizer,
    )
