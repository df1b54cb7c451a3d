"""What the rest of the model needs from an encoder."""

from collections.abc import Iterator, Sequence

import keras
import tensorflow as tf

from psrpn_tf.errors import UserError
from psrpn_tf.modeling.conv import ConvNorm

# A repository's main branch may change; these commits do not.
_REVISIONS = {
    "timm/mobilenetv4_conv_small.e2400_r224_in1k": "331fb803779522b685cf942e15f914fb6741c1eb",
    "timm/resnet18.a1_in1k": "491b427b45c94c7fb0e78b5474cc919aff584bbf",
    "timm/resnet34.a1_in1k": "0e8757122c4c09b15fb9300c0fd09b3fe89e28bf",
    "timm/resnet50.a1_in1k": "767268603ca0cb0bfe326fa87277f19c419566ef",
    "timm/vgg16.tv_in1k": "b8d8aa2dd860af9233c8c67385a8097fd6c35d3f",
}


class Backbone(keras.layers.Layer):
    """Maps a normalised image to [E2, E3, E4, E5], at strides 4 to 32."""

    channels: list[int]  # of E2..E5
    hub_name: str  # the default ImageNet weights, in timm's layout
    stages: list[list[keras.layers.Layer]]  # five: the stem, then the layers that make each En
    hidden_names: tuple[str, ...] = ()  # its classifier's hidden layers in the hub's file

    def named_convolutions(self) -> Iterator[tuple[str, str | None, ConvNorm]]:
        """Each block with the names of its convolution and any batch norm in the hub's file."""
        raise NotImplementedError

    def call(self, x: tf.Tensor, training: bool = False) -> list[tf.Tensor]:
        features = []
        for stage in self.stages:
            for layer in stage:
                x = layer(x, training=training)
            features.append(x)
        return features[1:]

    def freeze(self, stages: int, statistics: bool) -> None:
        """Stops the first `stages` from learning and, if asked, every moving mean and variance."""
        for stage in self.stages[:stages]:
            for layer in stage:
                layer.trainable = False
        for _, _, block in self.named_convolutions():
            block.frozen_statistics = statistics

    def load_pretrained(self, source: str | None = None, hidden: Sequence[ConvNorm] = ()) -> bool:
        """`source` is a Hugging Face repository or a local .safetensors file. A detector's `hidden`
        layers start as the classifier's, where they have the same size. Says if any did."""
        from huggingface_hub import hf_hub_download
        from safetensors.numpy import load_file

        source = source or self.hub_name

        def download() -> str:
            return hf_hub_download(source, "model.safetensors", revision=_REVISIONS.get(source))

        try:
            is_file = source.endswith(".safetensors")
            weights = load_file(source if is_file else download())
            for conv, norm, block in self.named_convolutions():
                axes = (2, 3, 0, 1) if block.depthwise else (2, 3, 1, 0)
                block.kernels[0].assign(weights[f"{conv}.weight"].transpose(axes))
                if norm is None:
                    block.norm.beta.assign(weights[f"{conv}.bias"])
                    continue
                parts = ("weight", "bias", "running_mean", "running_var")
                block.norm.set_weights([weights[f"{norm}.{part}"] for part in parts])
            took_hidden = False
            for name, block in zip(self.hidden_names, hidden, strict=False):
                kernel = weights[f"{name}.weight"].transpose(2, 3, 1, 0)
                kernel = kernel.reshape(1, 1, -1, kernel.shape[-1])
                if kernel.shape != block.kernels[0].shape:
                    break
                block.kernels[0].assign(kernel)
                block.norm.beta.assign(weights[f"{name}.bias"])
                took_hidden = True
        except Exception as error:  # the hub's client, its transport and the file have their own
            raise UserError(
                f"{source}: could not load these weights into the backbone ({str(error)[:300]}). "
                "Set model.pretrained to a local .safetensors file, or to false."
            ) from error
        return took_hidden
