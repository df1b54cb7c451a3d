"""Batch normalisation that serves several pyramid levels and folds into a convolution."""

from typing import Any

import keras
import tensorflow as tf

from psrpn_tf.modeling.named_weights import WeightHolder

EPSILON = 1e-5
MOMENTUM = 0.95


@keras.saving.register_keras_serializable("psrpn_tf")
class LevelNorm(WeightHolder):
    """Gamma and beta are shared; each level keeps its own moving statistics.

    Levels differ too much for one set of statistics, which trains well and evaluates badly.
    """

    def __init__(self, channels: int, levels: int = 1, bias: float = 0, **kwargs: Any) -> None:
        super().__init__(**kwargs)

        def vector(name: str, value: float, **options: Any) -> keras.Variable:
            initializer = keras.initializers.Constant(value)
            return self.add_weight((channels,), initializer, name=name, autocast=False, **options)

        statistic = {"trainable": False, "aggregation": "only_first_replica"}
        self.gamma = vector("gamma", 1)
        self.beta = vector("beta", bias)
        self.means = [vector(f"moving_mean_{n}", 0, **statistic) for n in range(levels)]
        self.variances = [vector(f"moving_variance_{n}", 1, **statistic) for n in range(levels)]
        self.built = True

    def folded(self, level: int) -> tuple[tf.Tensor, tf.Tensor]:
        """The scale and shift that this layer is at inference."""
        scale = self.gamma * tf.math.rsqrt(self.variances[level] + EPSILON)
        return scale, self.beta - self.means[level] * scale

    def call(self, x: tf.Tensor, level: int = 0) -> tf.Tensor:
        """Normalises by the batch's statistics, over all replicas, and tracks them."""
        if tf.distribute.get_strategy().num_replicas_in_sync > 1:
            y = tf.cast(x, tf.float32)
            mean, variance = keras.ops.moments(y, [0, 1, 2], synchronized=True)
            y = tf.nn.batch_normalization(y, mean, variance, self.beta, self.gamma, EPSILON)
            y = tf.cast(y, x.dtype)
        else:
            y, mean, variance = tf.compat.v1.nn.fused_batch_norm(
                x, self.gamma, self.beta, epsilon=EPSILON
            )
            # The fused op reports the unbiased variance, which is not the one that it divided by.
            count = tf.cast(tf.size(x) // x.shape[-1], tf.float32)
            variance *= (count - 1) / count
        for moving, value in ((self.means[level], mean), (self.variances[level], variance)):
            moving.assign(moving * MOMENTUM + value * (1 - MOMENTUM))
        return y
