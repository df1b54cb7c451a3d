"""What a model's config implies about its input and anchors, without building it."""

from collections.abc import Callable
from typing import Any

from psrpn_tf.config import ModelConfig
from psrpn_tf.geometry.anchors import Grid, cell_grids, window_grids

# Resizing by the short side stops at this many times `size` on the long one, to bound memory.
MAX_ASPECT = 3


def anchor_grids(config: ModelConfig) -> list[Grid]:
    if config.pools_windows:
        return window_grids(config.windows)
    if config.has_pyramid:
        return cell_grids(config.levels, config.anchor_ratios)
    (level,) = config.levels
    return cell_grids([level], config.anchor_ratios, [n / 2**level for n in config.anchor_sizes])


def score_channels(config: ModelConfig) -> int:
    return config.k**2 if config.pools_windows else len(anchor_grids(config)) // len(config.levels)


def resize_factors(
    config: ModelConfig, height: Any, width: Any, minimum: Callable = min, maximum: Callable = max
) -> tuple[Any, Any]:
    """(down, across). The graph passes tensors, with TensorFlow's minimum and maximum."""
    if config.resize == "stretch":
        return config.size / height, config.size / width
    side = maximum(height, width)
    if config.resize == "short_side":
        side = maximum(minimum(height, width), side / MAX_ASPECT)
    return config.size / side, config.size / side
