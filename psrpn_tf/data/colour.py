"""Colour augmentation."""

import cv2
import numpy as np


def jitter_colour(pixels: np.ndarray, strength: float, rng: np.random.Generator) -> np.ndarray:
    """Saturation, contrast, tint and brightness as one affine map of RGB."""
    saturation, contrast, brightness = 1 + rng.uniform(-strength, strength, 3)
    tint = 1 + rng.uniform(-strength, strength, (3, 1)) / 4
    mix = saturation * np.eye(3) + (1 - saturation) * np.array([0.299, 0.587, 0.114])
    matrix = np.hstack([contrast * mix, np.full((3, 1), 116 * (1 - contrast))])
    return cv2.transform(pixels, brightness * tint * matrix)


def degrade(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """As seen through water, fog or a microscope: other hues or none, a veil and some blur."""
    clear = rng.uniform(0.35, 1) * rng.uniform(0.7, 1, (3, 1))
    veil = (1 - clear) * rng.uniform(0, 255, (3, 1))
    saturation = np.clip(rng.uniform(-0.4, 1.4), 0, 1)
    hues = saturation * rng.permutation(np.eye(3)) + (1 - saturation) / 3
    pixels = cv2.transform(pixels, np.hstack([clear * hues, veil]))
    return cv2.GaussianBlur(pixels, (5, 5), rng.uniform(0.2, 1.3))
