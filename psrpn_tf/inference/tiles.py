"""Splits a picture into overlapping tiles, and merges their boxes into one ranking."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psrpn_tf.data.images import Size
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh
from psrpn_tf.inference.detections import SAME_OBJECT_IOU, Detections

MAX_TILES = 16
_OVERLAP = 0.25
# A picture longer than this, for its width, is cut into tiles of about the usual shape.
_LONG_ASPECT, _TILE_ASPECT = 2.5, 1.75
# Its whole view is too squeezed to find large objects, so these must fit in a tile.
_LONG_OVERLAP = 0.5
_MOST_ALONG = 64
# A box this near a tile's inner edge, as a share of the tile, is taken to be cut by it.
_SEAM = 0.015
_HALF_IOU = 0.6
_WHOLE_SCORE = 0.3
_REPEAT_IOU = 0.85


def tile_boxes(size: Size, tiles: int) -> np.ndarray:
    """[V, 4] in fractions of the picture: the whole of it, then its tiles, if it has any."""
    aspect, spans = max(size) / min(size), [_spans(tiles, _OVERLAP)] * 2
    if aspect > _LONG_ASPECT:
        lengths = aspect / _TILE_ASPECT / spans[0][0][1]
        count = min(round((lengths - _LONG_OVERLAP) / (1 - _LONG_OVERLAP)), _MOST_ALONG)
        spans[size[1] > size[0]] = _spans(count, _LONG_OVERLAP)
    elif tiles == 1:
        return np.array([[0.0, 0, 1, 1]])
    across, down = spans
    parts = [(x0, y0, x1, y1) for (y0, y1), (x0, x1) in itertools.product(down, across)]
    return np.array([(0, 0, 1, 1), *parts], float)


def _spans(count: int, overlap: float) -> list[tuple[float, float]]:
    side = 1 / (count - (count - 1) * overlap)
    return [(n * side * (1 - overlap), n * side * (1 - overlap) + side) for n in range(count)]


def merge(views: Sequence[Detections], tiles: np.ndarray, most: int | None) -> Detections:
    """`views` holds each tile's ranked boxes and `tiles` their places, both in the picture's pixels
    and starting with the whole picture's."""
    views = [
        view[~_cut(view.boxes, tile, tiles[0])] for view, tile in zip(views, tiles, strict=True)
    ]
    classes = [view.classes for view in views if view.classes is not None]
    found = replace(
        views[0],
        boxes=np.concatenate([view.boxes for view in views]),
        scores=np.concatenate([view.scores for view in views]),
        classes=np.concatenate(classes) if classes else None,
    )
    order = np.argsort(-found.scores, kind="stable")[: most and 2 * most]
    found, view_of = found[order], np.repeat(np.arange(len(views)), list(map(len, views)))[order]

    overlap = np.zeros(len(found))
    for number, tile in enumerate(tiles):
        own = np.flatnonzero(view_of == number)
        inside = np.clip(found.boxes, np.tile(tile[:2], 2), np.tile(tile[2:], 2))
        others = np.flatnonzero((view_of != number) & (inside[:, 2:] > inside[:, :2]).all(1))
        overlap[own] = _repeats(found, own, others, inside[others])

    # Each view has ranked its own repeats already. Proposals decay; a detector's boxes go.
    limit = _REPEAT_IOU if found.classes is None else SAME_OBJECT_IOU
    scores = found.scores * (overlap < limit) * (np.sqrt(1 - overlap**3) if not classes else 1)
    found = replace(found, scores=scores.astype(np.float32))
    return found[np.argsort(-scores, kind="stable")[: np.count_nonzero(scores)][:most]]


def _cut(boxes: np.ndarray, tile: np.ndarray, whole: np.ndarray) -> np.ndarray:
    margins = _SEAM * np.tile(tile[2:] - tile[:2], 2)
    return ((np.abs(boxes - tile) < margins) & (tile != whole)).any(1)


def _repeats(
    found: Detections, own: np.ndarray, others: np.ndarray, seen: np.ndarray
) -> np.ndarray:
    """Each own box's largest IoU with a better box from another view, or 1 if it is just the part
    of a larger object that lies in its tile. `seen` holds the others' parts in that tile."""
    xywh = to_xywh(found.boxes[own])
    rivals = True if found.classes is None else found.classes[others, None] == found.classes[own]
    iou = pairwise_iou(xywh, found.boxes[others])
    repeat = (iou * (others[:, None] < own) * rivals).max(0, initial=0)

    crosses = (seen != found.boxes[others]).any(1) & (found.scores[others] >= _WHOLE_SCORE)
    is_part = (pairwise_iou(xywh, seen[crosses]) > _HALF_IOU) & (iou[crosses] < SAME_OBJECT_IOU)
    return np.where(is_part.any(0), 1, repeat)
