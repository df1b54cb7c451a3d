"""Box overlap in NumPy, by pycocotools' compiled routine."""

import numpy as np
from pycocotools import mask


def to_xywh(boxes: np.ndarray) -> np.ndarray:
    boxes = np.asarray(boxes, np.float64)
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
