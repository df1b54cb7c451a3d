"""VGG-16 without its fully connected layers."""

from collections.abc import Iterator
from typing import Any

import keras
import tensorflow as tf

from psrpn_tf.modeling.backbones.backbone import Backbone
from psrpn_tf.modeling.conv import BiasedConv, ConvNorm


class Halving(keras.layers.Layer):
    def call(self, x: tf.Tensor, training: bool = False) -> tf.Tensor:
        return tf.nn.max_pool2d(x, 2, 2, "VALID")


@keras.saving.register_keras_serializable("psrpn_tf")
class VGG16(Backbone):
    """E2, E3 and E4 are conv3_3, conv4_3 and conv5_3; E5 is the last pooling."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.hub_name = "timm/vgg16.tv_in1k"
        self.hidden_names = ("pre_logits.fc1", "pre_logits.fc2")
        self.channels = [256, 512, 512, 512]

        def group(inputs: int, outputs: int, count: int) -> list[BiasedConv]:
            return [BiasedConv(outputs if n else inputs, outputs, 3) for n in range(count)]

        self.stages = [
            [*group(3, 64, 2), Halving(), *group(64, 128, 2)],
            [Halving(), *group(128, 256, 3)],
            [Halving(), *group(256, 512, 3)],
            [Halving(), *group(512, 512, 3)],
            [Halving()],
        ]
        self.built = True

    def named_convolutions(self) -> Iterator[tuple[str, str | None, ConvNorm]]:
        index = 0
        for layer in (layer for stage in self.stages for layer in stage):
            if isinstance(layer, BiasedConv):
                yield f"features.{index}", None, layer
                index += 1  # its ReLU is numbered too
            index += 1
