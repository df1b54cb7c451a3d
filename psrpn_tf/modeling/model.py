"""The proposal model."""

import gc
from collections.abc import Callable
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from psrpn_tf.config import ModelConfig
from psrpn_tf.data.inputs import Images, each_image
from psrpn_tf.errors import UserError
from psrpn_tf.modeling.backbones import BACKBONES
from psrpn_tf.modeling.conv import weights_as_constants
from psrpn_tf.modeling.decoder import Decoder
from psrpn_tf.modeling.detections import detect
from psrpn_tf.modeling.heads import OriginalHead, ProposalHead
from psrpn_tf.modeling.layout import score_channels
from psrpn_tf.modeling.model_files import parse_stored_form, stored_form
from psrpn_tf.modeling.proposals import fit_to_canvas, propose
from psrpn_tf.modeling.proposer import NETWORK_NAME, Proposals, Proposer
from psrpn_tf.modeling.second_stage import SecondStage

_IMAGENET_MEAN = np.array([0.485, 0.456, 0.406])
_IMAGENET_STD = np.array([0.229, 0.224, 0.225])
_PROPOSALS = tf.TensorSpec([1, None, 4])
# Each layer's name in `model.frozen`.
_PARTS = {
    "backbone": "shared",
    "decoder": "shared",
    "head": "proposals",
    "second_stage": "second_stage",
}


@keras.saving.register_keras_serializable("psrpn_tf")
class ProposalModel(keras.Model, Proposer):
    """A functional model from pixels in 0..255 to each level's "cls" and "reg" maps, and for a
    detector the "roi" maps of its second stage.

    `predict` and `propose` add resizing before it and all that reads those maps after it.
    """

    def __init__(self, settings: ModelConfig) -> None:
        pixels = keras.Input((None, None, 3), name="pixels")
        super().__init__(pixels, _maps(settings, pixels), name=NETWORK_NAME)
        self.settings = settings
        self._snapshot, self._classifying = _Snapshot(), _Snapshot(_PROPOSALS)
        for layer in self.layers:
            if _PARTS.get(layer.name) in settings.frozen:
                layer.trainable = False

    @property
    def classes(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(self.settings.classes) if self.settings.detector else ()

    def propose(
        self, images: tf.Tensor, proposals: tf.Tensor | None = None
    ) -> dict[str, tf.Tensor]:
        """`predict` as a graph function, for a uint8 batch [B, H, W, 3]."""
        if self.settings.detector:
            return detect(self, self.get_layer("second_stage"), self.settings, images, proposals)
        return propose(self, self.settings, images)

    def classify(self, image: Images, proposals: np.ndarray) -> Proposals:
        if not self.classes:
            return super().classify(image, proposals)
        pixels, *others = each_image(image)
        boxes = np.asarray(proposals, np.float32)[: self.settings.rois]
        if others or boxes.shape[1:] != (4,) or not np.isfinite(boxes).all():
            raise UserError("classify takes one image and its boxes [M, 4] as x0, y0, x1, y1")
        # A box without area finds nothing, and spares the graph an empty list.
        out = self._classifying.of(self)(pixels[None], np.pad(boxes, [(0, 1), (0, 0)])[None])
        return {name: values.numpy() for name, values in out.items()}

    def score_maps(self, image: np.ndarray) -> dict[int, np.ndarray]:
        if not self.settings.pools_windows:
            return {}
        canvas, content = fit_to_canvas(self.settings, tf.constant(image[None]))
        height, width = content.numpy()
        return {
            level: maps[0, : -(-height >> level), : -(-width >> level)].numpy()
            for level, maps in zip(self.settings.levels, self(canvas)["cls"], strict=True)
        }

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


def _maps(settings: ModelConfig, pixels: keras.KerasTensor) -> dict[str, list[keras.KerasTensor]]:
    backbone = BACKBONES[settings.backbone](name="backbone")
    backbone.freeze(settings.frozen_stages, settings.frozen_norm)
    normalise = keras.layers.Rescaling(
        list(1 / (255 * _IMAGENET_STD)), list(-_IMAGENET_MEAN / _IMAGENET_STD), name="normalise"
    )
    encoded = backbone(normalise(pixels))
    levels, width, scores = settings.levels, settings.width, score_channels(settings)
    if settings.has_pyramid:
        features = Decoder(backbone.channels, width, levels, name="decoder")(encoded)
        head = ProposalHead(
            settings.head, width, settings.context_width, scores, len(levels), name="head"
        )
    else:
        features = [encoded[level - 2] for level in levels]
        head = OriginalHead(features[0].shape[-1], width, scores, name="head")
    maps = head(features)
    if settings.detector:
        if settings.roi_level:
            levels, features = [settings.roi_level], [encoded[settings.roi_level - 2]]
        sizes = settings.roi_width, settings.roi_bins, settings.roi_hidden, len(settings.classes)
        last = encoded[-1] if settings.roi_context else None
        context = backbone.channels[-1] if settings.roi_context else 0
        stage = SecondStage(features[0].shape[-1], levels, *sizes, context, name="second_stage")
        maps["roi"] = stage(features, last)
    if not (settings.has_pyramid or 5 in levels or (settings.detector and settings.roi_context)):
        for layer in backbone.stages[-1]:  # nothing reads it, so it would get no gradient
            layer.trainable = False
    return maps


class _Snapshot:
    """One graph for every image size, with the weights as constants.

    The runtime lays constants out for the CPU once, not on each call. A checksum of the weights
    tells when the graph is stale.
    """

    def __init__(self, *more_inputs: tf.TensorSpec) -> None:
        self._inputs = tf.TensorSpec([1, None, None, 3], tf.uint8), *more_inputs
        self._checksum: Callable[[], tf.Tensor] | None = None
        self._function: Any = None
        self._key: tuple[bytes, ModelConfig] | None = None

    def of(self, model: ProposalModel) -> Callable[..., dict[str, tf.Tensor]]:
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
                function = tf.function(lambda *inputs: model.propose(*inputs), autograph=False)
                self._function = function.get_concrete_function(*self._inputs)
            self._key = key
        return self._function
