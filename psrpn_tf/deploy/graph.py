"""The graph that every export starts from: stock ops only, and weights as folded constants."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import tensorflow as tf

from psrpn_tf.modeling.conv import weights_as_constants
from psrpn_tf.modeling.model import ProposalModel
from psrpn_tf.ops import stock_ops_only


def portable_function(
    model: ProposalModel, batch: int | None, input_size: tuple[int, int] | None = None
) -> Any:
    """A tf.function of "images". Sizes that are None are left open."""
    width, height = input_size or (None, None)
    spec = tf.TensorSpec([batch, height, width, 3], tf.uint8, "images")

    def serve(images: tf.Tensor) -> dict[str, tf.Tensor]:
        # TensorFlow resizes uint8 straight to float. The converters' engines would round it.
        images = tf.cast(images, tf.float32) if batch else images
        with stock_ops_only(), weights_as_constants():
            return model.propose(images)

    return tf.function(serve, input_signature=[spec], autograph=False)


@contextmanager
def single_image_saved_model(
    model: ProposalModel, input_size: tuple[int, int] | None
) -> Iterator[str]:
    """A temporary SavedModel for a converter to read."""
    with tempfile.TemporaryDirectory() as folder:
        tf.saved_model.save(
            tf.Module(), folder, portable_function(model, 1, input_size).get_concrete_function()
        )
        yield folder
