"""One training image with its boxes, as augmentation hands it to the targets."""

from typing import NamedTuple

import numpy as np


class Canvas(NamedTuple):
    pixels: np.ndarray
    boxes: np.ndarray  # [G, 4]
    ignored: np.ndarray  # [G]
    crowd: np.ndarray  # [G]
    names: np.ndarray  # [G]
    objectness: np.ndarray  # [G] below 1 where a label is unsure
    proposals: np.ndarray  # [M, 4]
    pictures: np.ndarray  # [P, 4] the box that each photo covers
    complete: np.ndarray  # [P] whether its labels cover every object
