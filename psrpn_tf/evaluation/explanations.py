"""The paper's pictures of a single image."""

import math

import numpy as np
from matplotlib import colormaps
from PIL import Image

from psrpn_tf.data.images import shrunk
from psrpn_tf.data.record import Record
from psrpn_tf.evaluation.recall import IOU_THRESHOLDS, NEVER, match_ranks
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh
from psrpn_tf.inference.drawing import draw_boxes, viewing_side

_HIT_IOU = 0.7
_PROPOSAL, _HIT, _MISS = "#00e5ff", "#ff9100", "#ff3b30"
_SIDE, _GAP = 1280, 3


def coverage(boxes: np.ndarray, height: int, width: int) -> np.ndarray:
    """How many of the boxes cover each pixel's centre."""
    x0, y0, x1, y1 = boxes.T[:, :, None]
    x, y = np.arange(width) + 0.5, np.arange(height) + 0.5
    return ((y0 <= y) & (y < y1)).T.astype(np.float32) @ ((x0 <= x) & (x < x1))


def heat_map(pixels: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Fig. 4: all the proposals stacked."""
    small = shrunk(pixels, _SIDE)
    heat = coverage(boxes * max(small.shape[:2]) / max(pixels.shape[:2]), *small.shape[:2])
    return _tinted(small, heat / max(heat.max(), 1))


def hits_and_misses(pixels: np.ndarray, boxes: np.ndarray, record: Record) -> np.ndarray:
    """Fig. 4: found objects in orange with their proposals in cyan, and missed ones in red."""
    truths = record.boxes[~record.ignored]
    ranks = match_ranks(pairwise_iou(to_xywh(boxes), truths))
    ranks = ranks[:, np.isclose(IOU_THRESHOLDS, _HIT_IOU).argmax()]
    missed = ranks == NEVER
    drawn = np.concatenate([boxes[ranks[~missed]], truths])
    captions = [*(f"#{n + 1}" for n in ranks[~missed]), *np.where(missed, "missed", "")]
    kinds = np.concatenate([np.zeros((~missed).sum(), int), 1 + missed])
    return draw_boxes(
        pixels, drawn, captions, kinds, (_PROPOSAL, _HIT, _MISS), viewing_side(pixels.shape[:2])
    )


def score_grid(pixels: np.ndarray, maps: np.ndarray) -> np.ndarray:
    """Fig. 1: one level's maps [H, W, k*k], each over the photo and in its bin's place."""
    k = math.isqrt(maps.shape[2])
    tile = shrunk(pixels, _SIDE // k)
    # Pooling adds the maps up, so each one's offset means nothing.
    maps = (maps - np.median(maps, (0, 1))).clip(0)
    maps /= max(maps.max(), 1e-6)
    tiles = np.stack([_tinted(tile, _enlarged(maps[:, :, n], tile)) for n in range(k * k)])
    tiles = np.pad(tiles, [(0, 0), (_GAP, _GAP), (_GAP, _GAP), (0, 0)], constant_values=255)
    return np.vstack([np.hstack(list(row)) for row in np.split(tiles, k)])


def _enlarged(heat: np.ndarray, like: np.ndarray) -> np.ndarray:
    size = like.shape[1], like.shape[0]
    return np.asarray(Image.fromarray(heat).resize(size, Image.Resampling.BILINEAR))


def _tinted(pixels: np.ndarray, heat: np.ndarray) -> np.ndarray:
    colours = colormaps["inferno"](heat, bytes=True)[:, :, :3]
    return (0.65 * colours + 0.35 * pixels.mean(2, keepdims=True)).astype(np.uint8)
