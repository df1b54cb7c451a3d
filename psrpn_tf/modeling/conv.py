"""The paper's CB and CBR blocks: a convolution without bias, batch norm, and perhaps ReLU."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from psrpn_tf.geometry.shapes import shape_of
from psrpn_tf.modeling.named_weights import WeightHolder
from psrpn_tf.modeling.norm import LevelNorm

_IMAGENET_MEAN = np.array([0.485, 0.456, 0.406])
_IMAGENET_STD = np.array([0.229, 0.224, 0.225])
_baking = ContextVar("baking", default=False)


@contextmanager
def weights_as_constants() -> Iterator[None]:
    """Graphs traced inside hold today's weights, batch norms folded in, and no variables."""
    token = _baking.set(True)
    try:
        yield
    finally:
        _baking.reset(token)


@keras.saving.register_keras_serializable("psrpn_tf")
class ConvNorm(WeightHolder):
    """Unless it is learning batch statistics, this runs as one convolution with a bias."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        size: int,
        stride: int = 1,
        relu: bool = True,
        depthwise: bool = False,
        levels: int = 1,
        bias: float = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.outputs, self.size, self.stride = outputs, size, stride
        self.relu, self.depthwise = relu, depthwise
        self.frozen_statistics = False
        self.kernels = [
            self.add_weight(shape, "he_normal", name=f"kernel_{n}", autocast=False)
            for n, shape in enumerate(self.kernel_shapes(inputs))
        ]
        self.norm = LevelNorm(outputs, levels, bias)
        self.built = True

    def kernel_shapes(self, inputs: int) -> list[tuple[int, ...]]:
        return [(self.size, self.size, inputs, 1 if self.depthwise else self.outputs)]

    def scaled_kernels(self, scale: tf.Tensor) -> list[tf.Tensor]:
        """The kernels whose output is `scale` times this layer's convolution."""
        return [self.kernels[0] * (scale[:, None] if self.depthwise else scale)]

    def convolve(self, x: tf.Tensor, kernels: list[tf.Tensor]) -> list[tf.Tensor]:
        """The branches, whose sum is the output."""
        if self.stride == 1 and not self.depthwise:
            return [_same_size_conv(x, kernels[0])]
        if self.depthwise and not _baking.get():
            return [_trainable_depthwise_conv(x, kernels[0], self.stride)]
        padding = "SAME"
        if self.stride > 1:
            # "SAME" pads a strided window unevenly; the pretrained weights expect it centred.
            x, padding = pad_evenly(x, self.size // 2), "VALID"
        convolution = tf.nn.depthwise_conv2d if self.depthwise else tf.nn.conv2d
        return [convolution(x, kernels[0], [1, self.stride, self.stride, 1], padding)]

    def call(self, x: tf.Tensor, level: int = 0, training: bool = False) -> tf.Tensor:
        if training and self.trainable and not self.frozen_statistics:
            first, *others = self.convolve(x, [tf.cast(each, x.dtype) for each in self.kernels])
            x = self.norm(sum(others, first), level=level)
        else:
            *kernels, shift = (tf.cast(weight, x.dtype) for weight in self._folded(level))
            first, *others = self.convolve(x, kernels)
            # Straight after a convolution, the shift becomes its bias, which int8 does not round.
            x = sum(others, tf.nn.bias_add(first, shift))
        return tf.nn.relu(x) if self.relu else x

    def _folded(self, level: int) -> list[tf.Tensor]:
        def fold() -> list[tf.Tensor]:
            scale, shift = self.norm.folded(level)
            return [*self.scaled_kernels(scale), shift]

        if not _baking.get():
            return fold()
        with tf.init_scope():
            values = [tf.convert_to_tensor(weight).numpy() for weight in fold()]
        return [tf.constant(value) for value in values]


@keras.saving.register_keras_serializable("psrpn_tf")
class GlobalConvNorm(ConvNorm):
    """The GCN kernel: (n×1 then 1×n) plus (1×n then n×1), under one batch norm."""

    def kernel_shapes(self, inputs: int) -> list[tuple[int, ...]]:
        tall, wide = (self.size, 1), (1, self.size)
        first, second = (inputs, self.outputs), (self.outputs, self.outputs)
        return [tall + first, wide + second, wide + first, tall + second]

    def scaled_kernels(self, scale: tf.Tensor) -> list[tf.Tensor]:
        return [kernel * scale if n % 2 else kernel for n, kernel in enumerate(self.kernels)]

    def convolve(self, x: tf.Tensor, kernels: list[tf.Tensor]) -> list[tf.Tensor]:
        return [
            _same_size_conv(_same_size_conv(x, first), second)
            for first, second in (kernels[:2], kernels[2:])
        ]


@keras.saving.register_keras_serializable("psrpn_tf")
class BiasedConv(ConvNorm):
    """A plain convolution with a bias, for networks without batch norm. `gain` scales its first
    weights."""

    def __init__(
        self, inputs: int, outputs: int, size: int, gain: float = 1, **kwargs: Any
    ) -> None:
        super().__init__(inputs, outputs, size, **kwargs)
        self.kernels[0].assign(self.kernels[0] * gain)

    def call(self, x: tf.Tensor, level: int = 0, training: bool = False) -> tf.Tensor:
        # Statistics that stay at 0 and 1 leave the norm a gain and a bias.
        return super().call(x, level, training=False)


@keras.saving.register_keras_serializable("psrpn_tf")
class Normalise(keras.layers.Layer):
    """From pixels in 0..255 to ImageNet's mean and spread."""

    def call(self, pixels: tf.Tensor) -> tf.Tensor:
        scale = tf.constant(1 / (255 * _IMAGENET_STD), pixels.dtype)
        shift = tf.constant(-_IMAGENET_MEAN / _IMAGENET_STD, pixels.dtype)
        if _baking.get():
            return pixels * scale + shift
        # TensorFlow broadcasts over whole rows ten times as fast as over three channels.
        batch, height, width, _ = shape_of(pixels)
        rows = tf.reshape(pixels, [batch * height, width * 3])
        rows = rows * tf.tile(scale, [width]) + tf.tile(shift, [width])
        return tf.reshape(rows, [batch, height, width, 3])


def pad_evenly(x: tf.Tensor, cells: int) -> tf.Tensor:
    return tf.pad(x, [[0, 0], [cells, cells], [cells, cells], [0, 0]]) if cells else x


def _same_size_conv(x: tf.Tensor, kernel: tf.Tensor) -> tf.Tensor:
    rows, columns = kernel.shape[:2]
    if columns < 15 or _baking.get():
        return tf.nn.conv2d(x, kernel, 1, "SAME")
    # oneDNN's gradient for a kernel 15 wide is a hundred times slower than for its two halves.
    half = columns // 2
    x = tf.pad(x, [[0, 0], [rows // 2, rows // 2], [half, half], [0, 0]])
    # tf.slice has a cheaper gradient than indexing has.
    left = tf.slice(x, [0, 0, 0, 0], [-1, -1, shape_of(x)[2] + half - columns, -1])
    right = tf.slice(x, [0, 0, half, 0], [-1, -1, -1, -1])
    left = tf.nn.conv2d(left, kernel[:, :half], 1, "VALID")
    return left + tf.nn.conv2d(right, kernel[:, half:], 1, "VALID")


def _trainable_depthwise_conv(x: tf.Tensor, kernel: tf.Tensor, stride: int) -> tf.Tensor:
    """oneDNN has no fast gradient for a 5×5 kernel, nor for a strided input in bfloat16. Those two
    took half of a step, so they go to float32 kernels, which explicit padding selects."""
    strides, reach = [1, stride, stride, 1], kernel.shape[0] // 2

    @tf.custom_gradient
    def convolve(x: tf.Tensor, kernel: tf.Tensor) -> tuple[tf.Tensor, Callable]:
        def gradients(grad: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            def cast(slow: bool, *tensors: tf.Tensor) -> list[tf.Tensor]:
                return [tf.cast(each, tf.float32) if slow else each for each in tensors]

            to_x = tf.nn.depthwise_conv2d_backprop_input(
                tf.shape(x), *cast(stride > 1, kernel, grad), strides, "VALID"
            )
            seen, grad = cast(reach > 1, x, grad)
            padding = [[0, 0]] * 4 if reach > 1 else "VALID"
            to_kernel = tf.nn.depthwise_conv2d_backprop_filter(
                seen, kernel.shape, grad, strides, padding
            )
            return tf.cast(to_x, x.dtype), tf.cast(to_kernel, x.dtype)

        return tf.nn.depthwise_conv2d(x, kernel, strides, "VALID"), gradients

    return convolve(pad_evenly(x, reach), kernel)
