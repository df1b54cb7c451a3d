"""The proposal model."""

import itertools
from collections.abc import Iterator
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf
from pydantic import ValidationError

from psrpn_tf.config import InferenceConfig, ModelConfig
from psrpn_tf.data.inputs import Images, each_image
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.modeling.backbones import BACKBONES
from psrpn_tf.modeling.box_head import BoxHead
from psrpn_tf.modeling.conv import Normalise
from psrpn_tf.modeling.detection_graph import detect
from psrpn_tf.modeling.engine import NETWORK_NAME, Engine, ModelInfo, Outputs, check_not_forked
from psrpn_tf.modeling.fpn import FPN
from psrpn_tf.modeling.heads import OriginalHead, ProposalHead
from psrpn_tf.modeling.layout import score_channels
from psrpn_tf.modeling.named_weights import (
    assign_by_name,
    format_1_paths,
    named_weights,
    weight_holders,
)
from psrpn_tf.modeling.proposal_graph import fit_to_canvas, propose
from psrpn_tf.modeling.snapshot import Snapshot
from psrpn_tf.modeling.stored_settings import parse_stored_form, stored_form

MAX_GIVEN_PROPOSALS = 10_000
_GPU_BATCH_SIZE = 16
_IMAGE = tf.TensorSpec([1, None, None, 3], tf.uint8)
_BATCH = tf.TensorSpec([None, None, None, 3])
_PROPOSALS = tf.TensorSpec([1, None, 4])
# Each layer's name in `model.frozen`.
_PARTS = {"backbone": "shared", "fpn": "shared", "head": "proposals", "box_head": "second_stage"}


@keras.saving.register_keras_serializable("psrpn_tf")
class ProposalModel(keras.Model, Engine):
    """A functional model from pixels in 0..255 to each level's "cls" and "reg" maps, and for a
    detector the "roi" maps of its second stage.

    `predict` and `propose` add resizing before it and all that reads those maps after it.
    """

    runtime, title = "tensorflow", "Keras"

    def __init__(self, settings: ModelConfig) -> None:
        pixels = keras.Input((None, None, 3), name="pixels")
        super().__init__(pixels, _maps(settings, pixels), name=NETWORK_NAME)
        self.settings = settings
        self._snapshot, self._batched = Snapshot(_IMAGE), Snapshot(_BATCH)
        self._classifying = Snapshot(_IMAGE, _PROPOSALS)
        for layer in self.layers:
            for holder in weight_holders(layer):
                holder.stored_by_model = True
            if _PARTS.get(layer.name) in settings.frozen:
                layer.trainable = False

    @property
    def info(self) -> ModelInfo:  # type: ignore[override]
        s = self.settings
        classes, ids = (tuple(s.classes), tuple(s.category_ids)) if s.detector else ((), ())
        return ModelInfo(classes, ids, s.min_score, s.resize, s.size)

    def configure(self, **settings: Any) -> Self:
        """Changes settings that need no other weights, such as `size`, `top` or `ranking`."""
        if others := settings.keys() - InferenceConfig.model_fields:
            known = ", ".join(InferenceConfig.model_fields)
            raise UserError(f"configure does not take {min(others)}; it takes {known}")
        with blaming("configure", ValidationError):
            self.settings = ModelConfig.model_validate(self.settings.model_dump() | settings)
        return self

    def propose(
        self, images: tf.Tensor, proposals: tf.Tensor | None = None
    ) -> dict[str, tf.Tensor]:
        """`predict` as a graph function, for a uint8 batch [B, H, W, 3]."""
        if self.settings.detector:
            return detect(self, self.get_layer("box_head"), self.settings, images, proposals)
        return propose(self, self.settings, images)

    def classify(self, image: Images, proposals: np.ndarray) -> Outputs:
        if not self.classes:
            return super().classify(image, proposals)
        check_not_forked(self.runtime)
        pixels, *others = each_image(image)
        boxes = np.asarray(proposals, np.float32)
        if others or boxes.shape[1:] != (4,) or not np.isfinite(boxes).all():
            raise UserError("classify takes one image and its boxes [M, 4] as x0, y0, x1, y1")
        if len(boxes) > MAX_GIVEN_PROPOSALS:
            raise UserError(
                f"{len(boxes):,} proposals are over the limit of {MAX_GIVEN_PROPOSALS:,}"
            )
        # A box without area finds nothing, and spares the graph an empty list.
        boxes = np.pad(boxes, [(0, 1), (0, 0)])
        return _as_arrays(self._classifying.of(self)(pixels[None], boxes[None]))

    def score_maps(self, image: np.ndarray) -> dict[int, np.ndarray]:
        if not self.settings.pools_windows:
            return {}
        canvas, content = fit_to_canvas(self.settings, tf.constant(image[None]))
        height, width = content.numpy()
        return {
            level: maps[0, : -(-height >> level), : -(-width >> level)].numpy()
            for level, maps in zip(self.settings.levels, self(canvas)["cls"], strict=True)
        }

    def predict(
        self, images: Images, batch_size: int | None = None, verbose: Any = None
    ) -> Outputs:
        """See `Engine.predict`. `batch_size` is 1 on a CPU and 16 on a GPU unless it is given.
        Keras's `verbose` is accepted, but there is no progress bar to show or hide."""
        check_not_forked(self.runtime)
        batch_size = batch_size or (_GPU_BATCH_SIZE if tf.config.get_visible_devices("GPU") else 1)
        if batch_size > 1:
            return self.joined(self._in_batches(each_image(images), batch_size))
        function = self._snapshot.of(self)
        return self.joined(_as_arrays(function(image[None])) for image in each_image(images))

    def infer(self, image: np.ndarray) -> Outputs:
        return _as_arrays(self._snapshot.of(self)(image[None]))

    def _in_batches(self, images: Iterator[np.ndarray], batch_size: int) -> Iterator[Outputs]:
        """Only images that resize to one shape share a batch: padding would change their maps."""
        function = self._batched.of(self)

        def resized(image: np.ndarray) -> tuple[tf.Tensor, np.ndarray]:
            canvas, (height, width) = fit_to_canvas(self.settings, tf.constant(image[None]))
            scale = np.divide(image.shape[1::-1], (width, height)).astype(np.float32)
            return canvas[0, :height, :width], np.tile(scale, (1, 2))

        for _, alike in itertools.groupby(map(resized, images), lambda pair: pair[0].shape):
            for batch in itertools.batched(alike, batch_size, strict=False):
                pixels, scales = zip(*batch, strict=True)
                out = _as_arrays(function(tf.stack(pixels)))
                yield out | {"boxes": out["boxes"] * np.stack(scales)}

    def save_own_variables(self, store: Any) -> None:
        for name, weight in named_weights(self).items():
            store[name] = weight.numpy()

    def load_own_variables(self, store: Any) -> None:
        values = {name: store[name] for name in store.keys()}  # noqa: SIM118
        if not values:
            paths = format_1_paths(self).items()
            values = {name: store.h5_file[path] for name, path in paths if path in store.h5_file}
        assign_by_name(named_weights(self), values)

    def get_config(self) -> dict[str, Any]:
        return stored_form(self.settings)

    @classmethod
    def from_config(cls, config: dict[str, Any], custom_objects: Any = None) -> Self:
        return cls(parse_stored_form(config))


def _maps(settings: ModelConfig, pixels: keras.KerasTensor) -> dict[str, list[keras.KerasTensor]]:
    backbone = BACKBONES[settings.backbone](name="backbone")
    backbone.freeze(settings.frozen_stages, settings.frozen_norm)
    encoded = backbone(Normalise(name="normalise")(pixels))
    levels, width, scores = settings.levels, settings.width, score_channels(settings)
    if settings.has_pyramid:
        features = FPN(backbone.channels, width, levels, name="fpn")(encoded)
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
        stage = BoxHead(features[0].shape[-1], levels, *sizes, context, name="box_head")
        maps["roi"] = stage(features, last)
    if not (settings.has_pyramid or 5 in levels or (settings.detector and settings.roi_context)):
        for layer in backbone.stages[-1]:  # nothing reads it, so it would get no gradient
            layer.trainable = False
    return maps


def _as_arrays(outputs: dict[str, tf.Tensor]) -> Outputs:
    return {name: values.numpy() for name, values in outputs.items()}
