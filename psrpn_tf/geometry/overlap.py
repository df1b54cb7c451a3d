"""Box overlap in NumPy, by pycocotools' compiled routine."""

import numpy as np
from pycocotools import mask


def to_xywh(boxes: np.ndarray) -> np.ndarray:
    # pycocotools would read an array in any other order as if it were in this one.
    boxes = np.ascontiguousarray(boxes, np.float64)
    return np.concatenate([boxes[..., :2], boxes[..., 2:] - boxes[..., :2]], -1)


def from_xywh(boxes: np.ndarray) -> np.ndarray:
    return np.concatenate([boxes[..., :2], boxes[..., :2] + boxes[..., 2:]], -1)


def box_areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def pairwise_iou(xywh: np.ndarray, truths: np.ndarray, crowd: bool = False) -> np.ndarray:
    """[G, N] for boxes [N, 4] already as x, y, w, h (there are many) and corner boxes [G, 4].

    Against a crowd the measure is the share of the box that lies inside it.
    """
    if not len(xywh) or not len(truths):
        return np.zeros((len(truths), len(xywh)))
    return np.asarray(mask.iou(xywh, to_xywh(truths), [int(crowd)] * len(truths))).T


def greedy_nms(boxes: np.ndarray, iou: float) -> np.ndarray:
    """The places, among boxes that are best first, of those that overlap no better kept one."""
    xywh, waiting, kept = to_xywh(boxes), np.arange(len(boxes)), []
    while len(waiting):
        kept.append(best := waiting[0])
        waiting = waiting[1:]
        if len(waiting):
            waiting = waiting[
                np.asarray(mask.iou(xywh[waiting], xywh[best, None], [0]))[:, 0] < iou
            ]
    return np.array(kept, int)
