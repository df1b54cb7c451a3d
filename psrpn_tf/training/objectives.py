"""The ways to train. Each makes its targets in the input pipeline and its losses in the graph."""

from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

import numpy as np
import tensorflow as tf

from psrpn_tf.config import Config
from psrpn_tf.data.canvas import Canvas
from psrpn_tf.data.class_names import ClassNumbers
from psrpn_tf.data.pipeline import Example
from psrpn_tf.errors import UserError
from psrpn_tf.geometry.anchors import Anchors
from psrpn_tf.geometry.boxes import DELTA_SPREADS
from psrpn_tf.modeling.detection_graph import own_rois
from psrpn_tf.modeling.layout import anchor_grids
from psrpn_tf.modeling.model import ProposalModel
from psrpn_tf.modeling.proposal_graph import corner
from psrpn_tf.modeling.readout import Readout
from psrpn_tf.training import rois
from psrpn_tf.training.losses import Batch, Losses, dense_loss, sampled_loss
from psrpn_tf.training.targets import AnchorMatcher


class Objective(Protocol):
    terms: ClassVar[tuple[str, ...]]  # the names of its losses
    ragged: ClassVar[set[str]]  # its targets whose length differs from image to image

    def targets(self, canvas: Canvas, rng: np.random.Generator) -> Example: ...

    def losses(self, model: ProposalModel, maps: Any, readout: Readout, batch: Batch) -> Losses: ...


class _AnchorObjective:
    terms: ClassVar[tuple[str, ...]] = ("rpn_cls", "rpn_box")
    ragged: ClassVar = {"anchors", "truths", "objectness"}

    def __init__(self, config: Config) -> None:
        size = config.data.canvas or config.model.size
        anchors = Anchors(anchor_grids(config.model), size, size)
        if not len(anchors.boxes):
            raise UserError(f"model.windows: none fits in an image of model.size {size}")
        self.train = config.train
        self.matcher = AnchorMatcher(anchors, original=not config.model.has_pyramid)


class SampledAnchors(_AnchorObjective):
    def targets(self, canvas: Canvas, rng: np.random.Generator) -> Example:
        return self.matcher.sampled(canvas, self.train.sampled_anchors, rng)

    def losses(self, model: ProposalModel, maps: Any, readout: Readout, batch: Batch) -> Losses:
        # The paper normalises its deltas as Fast R-CNN does. The original RPN does not.
        spreads = DELTA_SPREADS[model.settings.box_coding] if model.settings.has_pyramid else [1.0]
        return sampled_loss(readout, batch, self.train.sampled_anchors, spreads)


class DenseAnchors(_AnchorObjective):
    def targets(self, canvas: Canvas, rng: np.random.Generator) -> Example:
        shortlist = max(self.train.shortlist, self.train.positives)
        return self.matcher.dense(canvas, shortlist, self.train.unlabelled_weight)

    def losses(self, model: ProposalModel, maps: Any, readout: Readout, batch: Batch) -> Losses:
        return dense_loss(readout, batch, self.train.positives, self.train.box_focus)


@dataclass
class SampledRois:
    """The box head, on given proposals or on the network's own."""

    terms: ClassVar[tuple[str, ...]] = ("roi_cls", "roi_box")
    ragged: ClassVar = {"objects", "labels", "ignored_boxes", "proposals", "jittered"}
    config: Config
    given_proposals: bool

    def __post_init__(self) -> None:
        self._number_of = ClassNumbers(self.config.model.classes).__getitem__

    def targets(self, canvas: Canvas, rng: np.random.Generator) -> Example:
        given = {"proposals": canvas.proposals.astype(np.float32)} if self.given_proposals else {}
        if copies := self.config.train.jittered_rois:
            given["jittered"] = rois.jittered_boxes(canvas, copies, rng)
        return rois.roi_targets(canvas, self._number_of, rng) | given

    def losses(self, model: ProposalModel, maps: Any, readout: Readout, batch: Batch) -> Losses:
        train, size = self.config.train, tf.shape(batch["pixels"])[1:3]
        if self.given_proposals:
            proposals = batch["proposals"]
        else:
            proposals = own_rois(self.config.model, readout, size, train.proposals) * corner(size)
        if train.jittered_rois:
            proposals = tf.concat([proposals, batch["jittered"]], 1)
        head = model.get_layer("box_head")
        losses = rois.roi_loss(head, maps["roi"], proposals, batch, train.sampled_rois)
        return {name: train.roi_weight * loss for name, loss in losses.items()}


def objectives_of(config: Config, given_proposals: bool) -> list[Objective]:
    objectives: list[Objective] = []
    if config.model.learns("proposals"):
        objectives.append(
            (DenseAnchors if config.train.loss == "dense" else SampledAnchors)(config)
        )
    if config.model.learns("second_stage"):
        objectives.append(SampledRois(config, given_proposals))
    return objectives
