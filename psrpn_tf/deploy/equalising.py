"""Evens out the channels of MobileNetV4's residual maps before they are rounded to int8.

A map has one int8 scale, and some channels of these are a hundred times as large as others, which
then round to nearly nothing. Dividing a channel where it is written and multiplying it where it is
read leaves the network's results as they were.
"""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from psrpn_tf.modeling.backbones.mobilenet import InvertedBottleneck, MobileNetV4Small
from psrpn_tf.modeling.conv import ConvNorm
from psrpn_tf.modeling.model import ProposalModel
from psrpn_tf.modeling.proposal_graph import fit_to_canvas

_MEASURED_PHOTOS = 16


def equalised(model: ProposalModel, photos: Sequence[np.ndarray]) -> ProposalModel:
    """A copy with other weights, or the model itself if it is of another kind."""
    if not (
        model.settings.has_pyramid and isinstance(model.get_layer("backbone"), MobileNetV4Small)
    ):
        return model
    copy = ProposalModel(model.settings)
    copy.set_weights(model.get_weights())
    e4_blocks, (*e5_blocks, widening) = copy.get_layer("backbone").stages[3:]
    peaks = [_channel_peaks(copy, photo) for photo in photos[:_MEASURED_PHOTOS]]
    e4_peaks, e5_peaks = (np.mean(each, 0) for each in zip(*peaks, strict=True))
    _rescale(e4_blocks, [e5_blocks[0].parts[0], *_readers_of_e4(copy)], e4_peaks)
    _rescale(e5_blocks, [widening], e5_peaks)
    return copy


def _channel_peaks(model: ProposalModel, photo: np.ndarray) -> list[np.ndarray]:
    """Of the map after each stage's last block, where the channels differ most."""
    canvas, _ = fit_to_canvas(model.settings, tf.constant(photo[None]))
    x, peaks = model.get_layer("normalise")(canvas), {}
    for number, stage in enumerate(model.get_layer("backbone").stages):
        for layer in stage:
            x = layer(x)
            if isinstance(layer, InvertedBottleneck):
                peaks[number] = np.abs(tf.cast(x, tf.float32)).max((0, 1, 2))
    return list(peaks.values())


def _readers_of_e4(model: ProposalModel) -> list[ConvNorm]:
    """Those outside the backbone."""
    readers = list(model.get_layer("fpn").laterals[:1])
    if model.settings.detector and model.settings.roi_level == 4:
        box_head = model.get_layer("box_head")
        readers.append(box_head.narrow or box_head.hidden[0])
    return readers


def _rescale(blocks: list[InvertedBottleneck], readers: list[ConvNorm], peaks: np.ndarray) -> None:
    # The root shares the unevenness with the readers' kernels, which are rounded too.
    factors = np.sqrt(np.clip(peaks / (peaks.max() or 1), 1e-4, 1))
    for block in blocks:
        norm = block.parts[-1].norm
        for weight in norm.gamma, norm.beta:
            weight.assign(weight / factors)
    for reader in [*(block.parts[0] for block in blocks[1:]), *readers]:
        (kernel,) = reader.kernels
        # A box head's hidden layer reads the channels once for each bin.
        kernel.assign(kernel * np.resize(factors, kernel.shape[2])[:, None])
