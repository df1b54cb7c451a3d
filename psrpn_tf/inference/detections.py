"""The result for one picture."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from psrpn_tf.data.images import Photo
from psrpn_tf.errors import UserError
from psrpn_tf.extras import require
from psrpn_tf.geometry.overlap import greedy_nms
from psrpn_tf.inference.drawing import draw_boxes
from psrpn_tf.outputs import encoded_picture

# Boxes that overlap by this much are taken for one object, whatever their classes.
SAME_OBJECT_IOU = 0.5


@dataclass(frozen=True, eq=False)
class Detections:
    """Boxes, best first. It indexes like an array: `found[:5]`, `found[found.scores > 0.6]`."""

    boxes: np.ndarray  # [N, 4] x0, y0, x1, y1 on the pixel edges of the upright picture
    scores: np.ndarray  # [N]
    classes: np.ndarray | None = None  # [N] places in `class_names`, from a detector
    class_names: tuple[str, ...] = field(default=(), repr=False)
    source: Path | int | None = None  # the file or the camera
    frame: int | None = None  # of a video or a camera, from 0
    seconds: float | None = None  # when that frame shows
    photo: Photo | None = field(default=None, repr=False)

    @property
    def names(self) -> np.ndarray | None:
        """[N]: each box's class name, from a detector."""
        return None if self.classes is None else np.array(self.class_names, object)[self.classes]

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, chosen: Any) -> Self:
        rows = np.atleast_1d(np.arange(len(self))[chosen])
        classes = None if self.classes is None else self.classes[rows]
        return replace(self, boxes=self.boxes[rows], scores=self.scores[rows], classes=classes)

    def __iter__(self) -> Iterator[Self]:
        return (self[row] for row in range(len(self)))

    def distinct(self, min_score: float) -> Self:
        """One box for each object, from a ranked list that holds many of each."""
        confident = self[self.scores >= min_score]
        return confident[greedy_nms(confident.boxes, SAME_OBJECT_IOU)]

    def crops(self) -> list[np.ndarray]:
        """Each box's RGB pixels, at the picture's full size."""
        pixels = self._pixels()
        low, high = np.floor(self.boxes[:, :2]).astype(int), np.ceil(self.boxes[:, 2:]).astype(int)
        return [pixels[y0:y1, x0:x1].copy() for (x0, y0), (x1, y1) in zip(low, high, strict=True)]

    def plot(self, longest: int | None = None) -> np.ndarray:
        """The picture with its boxes, as RGB: at its own size, or with that `longest` side."""
        names = [""] * len(self) if self.names is None else [f"{n[:40]} " for n in self.names]
        captions = [f"{name}{score:.2f}" for name, score in zip(names, self.scores, strict=True)]
        return draw_boxes(self._pixels(), self.boxes, captions, self.classes, longest=longest)

    def to_supervision(self) -> Any:
        """A `supervision.Detections`. Its annotators need classes, so a proposal's is 0."""
        require("supervision", "to_supervision")
        import supervision

        classes = np.zeros(len(self), int) if self.classes is None else self.classes.astype(int)
        return supervision.Detections(
            xyxy=self.boxes.copy(),
            confidence=self.scores.copy(),
            class_id=classes,
            data={"class_name": np.array(self.class_names or ["object"])[classes]},
        )

    def _repr_jpeg_(self) -> bytes | None:
        if self.photo is None:
            return None
        return encoded_picture(self.plot(min(max(self.photo.size), 1280)), ".jpg")

    def _pixels(self) -> np.ndarray:
        if self.photo is None:
            raise UserError("these boxes came without their picture")
        return self.photo.pixels()
