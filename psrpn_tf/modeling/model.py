"""The proposal model."""

import gc
from collections.abc import Callable
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from psrpn_tf.config import ModelConfig
from psrpn_tf.data.inputs import Images
from psrpn_tf.modeling.backbones import BACKBONES
from psrpn_tf.modeling.conv import weights_as_constants
from psrpn_tf.modeling.decoder import Decoder
from psrpn_tf.modeling.heads import ProposalHead
from psrpn_tf.modeling.model_files import parse_stored_form, stored_form
from psrpn_tf.modeling.proposals import propose
from psrpn_tf.modeling.proposer import NETWORK_NAME, Proposals, Proposer

_IMAGENET_MEAN = np.array([0.485, 0.456, 0.406])
_IMAGENET_STD = np.array([0.229, 0.224, 0.225])


@keras.saving.register_keras_serializable("psrpn_tf")
class ProposalModel(keras.Model, Proposer):
    """A functional model from pixels in 0..255 to each level's "cls" and "reg" maps.

    `predict` and `propose` add resizing before it and pooling, decoding and ranking after it.
    """

    def __init__(self, settings: ModelConfig) -> None:
        backbone = BACKBONES[settings.backbone](name="backbone")
        backbone.freeze(settings.frozen_stages, settings.frozen_norm)
        decoder = Decoder(backbone.channels, settings.width, settings.levels, name="decoder")
        head = ProposalHead(
            settings.head,
            settings.width,
            settings.context_width,
            maps=settings.k**2 if settings.position_sensitive else len(settings.anchor_ratios),
            levels=len(settings.levels),
            name="head",
        )
        normalise = keras.layers.Rescaling(
            list(1 / (255 * _IMAGENET_STD)), list(-_IMAGENET_MEAN / _IMAGENET_STD), name="normalise"
        )
        pixels = keras.Input((None, None, 3), name="pixels")
        super().__init__(pixels, head(decoder(backbone(normalise(pixels)))), name=NETWORK_NAME)
        self.settings = settings
        self._snapshot = _Snapshot()

    def propose(self, images: tf.Tensor) -> dict[str, tf.Tensor]:
        """`predict` as a graph function, for a uint8 batch [B, H, W, 3]."""
        return propose(self, self.settings, images)

    def predict(self, images: Images, **_: Any) -> Proposals:
        """See `Proposer.predict`. Keras's `batch_size` and `verbose` are accepted and unused."""
        return Proposer.predict(self, images)

    def runner(self) -> Callable[[np.ndarray], Proposals]:
        function = self._snapshot.of(self)
        return lambda image: {name: out.numpy() for name, out in function(image[None]).items()}

    def get_config(self) -> dict[str, Any]:
        return stored_form(self.settings)

    @classmethod
    def from_config(cls, config: dict[str, Any], custom_objects: Any = None) -> Self:
        return cls(parse_stored_form(config))


class _Snapshot:
    """One graph for every image size, with the weights as constants.

    The runtime lays constants out for the CPU once, not on each call. A checksum of the weights
    tells when the graph is stale.
    """

    def __init__(self) -> None:
        self._checksum: Callable[[], tf.Tensor] | None = None
        self._function: Any = None
        self._key: tuple[bytes, ModelConfig] | None = None

    def of(self, model: ProposalModel) -> Callable[[np.ndarray], dict[str, tf.Tensor]]:
        if self._checksum is None:
            weights = model.weights
            self._checksum = tf.function(
                lambda: tf.stack([tf.reduce_sum(tf.bitcast(w.value, tf.int32)) for w in weights]),
                autograph=False,
            ).get_concrete_function()
        key = self._checksum().numpy().tobytes(), model.settings
        if key != self._key:
            if self._key:
                # A graph is a reference cycle that holds every weight; Python is slow to free it.
                self._function = self._key = None
                gc.collect()
            with weights_as_constants():
                self._function = tf.function(model.propose, autograph=False).get_concrete_function(
                    tf.TensorSpec([1, None, None, 3], tf.uint8)
                )
            self._key = key
        return self._function
