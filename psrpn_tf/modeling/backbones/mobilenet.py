"""MobileNetV4-Conv-S without its classifier."""

from collections.abc import Iterator
from typing import Any

import keras
import tensorflow as tf

from psrpn_tf.modeling.backbones.backbone import Backbone
from psrpn_tf.modeling.conv import ConvNorm

# Each block: the sizes of its two depthwise kernels (0 for none) and its expansion.
_E4_BLOCKS = [(5, 5, 3), (0, 3, 2), (0, 3, 2), (0, 3, 2), (0, 3, 2), (3, 0, 4)]
_E5_BLOCKS = [(3, 3, 6), (5, 5, 4), (0, 5, 4), (0, 5, 3), (0, 3, 4), (0, 3, 4)]


class InvertedBottleneck(keras.layers.Layer):
    def __init__(self, inputs: int, outputs: int, start: int, middle: int, expansion: int) -> None:
        super().__init__()
        self.residual = inputs == outputs
        wide, stride = inputs * expansion, 1 if self.residual else 2
        parts = {}
        if start:
            parts["dw_start"] = ConvNorm(inputs, inputs, start, relu=False, depthwise=True)
        parts["pw_exp"] = ConvNorm(inputs, wide, 1)
        if middle:
            parts["dw_mid"] = ConvNorm(wide, wide, middle, stride, depthwise=True)
        parts["pw_proj"] = ConvNorm(wide, outputs, 1, relu=False)
        self.part_names, self.parts = list(parts), list(parts.values())
        self.built = True

    def call(self, x: tf.Tensor, training: bool = False) -> tf.Tensor:
        y = x
        for block in self.parts:
            y = block(y, training=training)
        return y + x if self.residual else y


def _stage(inputs: int, outputs: int, blocks: list[tuple[int, int, int]]) -> list[Any]:
    return [
        InvertedBottleneck(outputs if n else inputs, outputs, *block)
        for n, block in enumerate(blocks)
    ]


@keras.saving.register_keras_serializable("psrpn_tf")
class MobileNetV4Small(Backbone):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.hub_name = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
        self.channels = [32, 64, 96, 960]
        self.stages = [
            [ConvNorm(3, 32, 3, 2)],
            [ConvNorm(32, 32, 3, 2), ConvNorm(32, 32, 1)],
            [ConvNorm(32, 96, 3, 2), ConvNorm(96, 64, 1)],
            _stage(64, 96, _E4_BLOCKS),
            [*_stage(96, 128, _E5_BLOCKS), ConvNorm(128, 960, 1)],
        ]
        self.built = True

    def named_convolutions(self) -> Iterator[tuple[str, str, ConvNorm]]:
        yield "conv_stem", "bn1", self.stages[0][0]
        for number, stage in enumerate(
            [*self.stages[1:4], self.stages[4][:-1], self.stages[4][-1:]]
        ):
            for index, layer in enumerate(stage):
                name = f"blocks.{number}.{index}"
                if isinstance(layer, ConvNorm):
                    yield f"{name}.conv", f"{name}.bn1", layer
                    continue
                for part, block in zip(layer.part_names, layer.parts, strict=True):
                    yield f"{name}.{part}.conv", f"{name}.{part}.bn", block
