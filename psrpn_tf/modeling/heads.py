"""The six heads of the paper's Fig. 2, each for every level of the pyramid, and the RPN's."""

from typing import Any, NamedTuple

import keras
import tensorflow as tf

from psrpn_tf.modeling.conv import BiasedConv, ConvNorm, GlobalConvNorm

LARGE_KERNEL = 15
# Scores start near 1%, or the many easy negatives swamp the first steps.
_PRIOR_LOGIT = -4.6


class HeadPlan(NamedTuple):
    large_kernel: type[ConvNorm] | None
    shared_smoothers: int
    own_smoothers: int  # for each of cls and reg


HEADS = {
    "baseline": HeadPlan(None, 1, 0),
    "naive": HeadPlan(None, 3, 0),
    "gcn_s": HeadPlan(GlobalConvNorm, 1, 0),
    "lk_s": HeadPlan(ConvNorm, 1, 0),
    "gcn_ns": HeadPlan(GlobalConvNorm, 0, 1),
    "lk_ns": HeadPlan(ConvNorm, 0, 1),
}


class ContextBlock(keras.layers.Layer):
    """A residual bottleneck around the large kernel."""

    def __init__(self, width: int, inner: int, large_kernel: type[ConvNorm], levels: int) -> None:
        super().__init__()
        self.branch = [
            ConvNorm(width, inner, 1, levels=levels),
            large_kernel(inner, inner, LARGE_KERNEL, levels=levels),
            ConvNorm(inner, width, 1, relu=False, levels=levels),
        ]
        self.built = True

    def call(self, x: tf.Tensor, level: int, training: bool = False) -> tf.Tensor:
        return tf.nn.relu(x + _through(self.branch, x, level, training))


@keras.saving.register_keras_serializable("psrpn_tf")
class ProposalHead(keras.layers.Layer):
    """Maps each level to `maps` score channels ("cls") and four times as many for boxes ("reg")."""

    def __init__(
        self, kind: str, width: int, context_width: int, maps: int, levels: int, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        plan = HEADS[kind]

        def smoothers(count: int) -> list[ConvNorm]:
            return [ConvNorm(width, width, 3, levels=levels) for _ in range(count)]

        def branch(outputs: int, bias: float) -> list[ConvNorm]:
            last = ConvNorm(width, outputs, 1, relu=False, levels=levels, bias=bias)
            return [*smoothers(plan.own_smoothers), last]

        kernel = plan.large_kernel
        context = [ContextBlock(width, context_width, kernel, levels)] if kernel else []
        self.shared = [*context, *smoothers(plan.shared_smoothers)]
        self.cls = branch(maps, _PRIOR_LOGIT)
        self.reg = branch(4 * maps, 0)
        # Boxes start close to their anchors.
        self.reg[-1].norm.gamma.assign(tf.fill([4 * maps], 0.1))
        self.built = True

    def call(self, pyramid: list[tf.Tensor], training: bool = False) -> dict[str, list[tf.Tensor]]:
        shared = [_through(self.shared, x, level, training) for level, x in enumerate(pyramid)]
        return {
            name: [_through(branch, x, level, training) for level, x in enumerate(shared)]
            for name, branch in (("cls", self.cls), ("reg", self.reg))
        }


@keras.saving.register_keras_serializable("psrpn_tf")
class OriginalHead(keras.layers.Layer):
    """Faster R-CNN's: a 3×3 convolution, then a score and a box for each of a cell's anchors."""

    def __init__(self, channels: int, width: int, maps: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.shared = BiasedConv(channels, width, 3, gain=0.5)
        self.cls = BiasedConv(width, maps, 1, gain=0.1, relu=False, bias=_PRIOR_LOGIT)
        self.reg = BiasedConv(width, 4 * maps, 1, gain=0.01, relu=False)
        self.built = True

    def call(self, features: list[tf.Tensor]) -> dict[str, list[tf.Tensor]]:
        shared = [self.shared(x) for x in features]
        return {"cls": [self.cls(x) for x in shared], "reg": [self.reg(x) for x in shared]}


def _through(layers: list[Any], x: tf.Tensor, level: int, training: bool) -> tf.Tensor:
    for layer in layers:
        x = layer(x, level=level, training=training)
    return x
