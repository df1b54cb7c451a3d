"""OpenCV's Selective Search. It needs opencv-contrib-python-headless in place of
opencv-python-headless."""

import cv2
import numpy as np

from psrpn_tf.geometry.overlap import from_xywh


def selective_search(pixels: np.ndarray) -> np.ndarray:
    search = cv2.ximgproc.segmentation.createSelectiveSearchSegmentation()
    search.setBaseImage(cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))
    search.switchToSelectiveSearchFast()
    return from_xywh(np.array(search.process(), float))
