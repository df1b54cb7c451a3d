"""ResNet-18, -34 and -50 without biases or classifier."""

from collections.abc import Iterator
from typing import Any

import keras
import tensorflow as tf

from psrpn_tf.modeling.backbones.backbone import Backbone
from psrpn_tf.modeling.conv import ConvNorm, pad_evenly

_BLOCKS = {18: (2, 2, 2, 2), 34: (3, 4, 6, 3), 50: (3, 4, 6, 3)}


class Stem(ConvNorm):
    def call(self, x: tf.Tensor, level: int = 0, training: bool = False) -> tf.Tensor:
        # After a ReLU, zero padding cannot win the maximum.
        return tf.nn.max_pool2d(pad_evenly(super().call(x, level, training), 1), 3, 2, "VALID")


class Residual(keras.layers.Layer):
    def __init__(self, inputs: int, outputs: int, stride: int, bottleneck: bool) -> None:
        super().__init__()
        inner = outputs // 4
        self.branch = (
            [
                ConvNorm(inputs, inner, 1),
                ConvNorm(inner, inner, 3, stride),
                ConvNorm(inner, outputs, 1, relu=False),
            ]
            if bottleneck
            else [ConvNorm(inputs, outputs, 3, stride), ConvNorm(outputs, outputs, 3, relu=False)]
        )
        self.shortcut = (
            None if inputs == outputs else ConvNorm(inputs, outputs, 1, stride, relu=False)
        )
        self.built = True

    def call(self, x: tf.Tensor, training: bool = False) -> tf.Tensor:
        y = x
        for block in self.branch:
            y = block(y, training=training)
        return tf.nn.relu(y + (self.shortcut(x, training=training) if self.shortcut else x))


@keras.saving.register_keras_serializable("psrpn_tf")
class ResNet(Backbone):
    def __init__(self, depth: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        bottleneck = depth >= 50
        self.hub_name = f"timm/resnet{depth}.a1_in1k"
        self.channels = [width * (4 if bottleneck else 1) for width in (64, 128, 256, 512)]
        stages: list[list[keras.layers.Layer]] = [[Stem(3, 64, 7, 2)]]
        inputs = 64
        for n, (count, outputs) in enumerate(zip(_BLOCKS[depth], self.channels, strict=True)):
            first = Residual(inputs, outputs, 2 if n else 1, bottleneck)
            rest = [Residual(outputs, outputs, 1, bottleneck) for _ in range(count - 1)]
            stages.append([first, *rest])
            inputs = outputs
        self.stages = stages
        self.built = True

    def named_convolutions(self) -> Iterator[tuple[str, str, ConvNorm]]:
        yield "conv1", "bn1", self.stages[0][0]
        for number, stage in enumerate(self.stages[1:], 1):
            for index, residual in enumerate(stage):
                name = f"layer{number}.{index}"
                for n, block in enumerate(residual.branch, 1):
                    yield f"{name}.conv{n}", f"{name}.bn{n}", block
                if residual.shortcut:
                    yield f"{name}.downsample.0", f"{name}.downsample.1", residual.shortcut
