"""The types that every label format is read into."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np

from psrpn_tf.data.images import Header, Size, read_image
from psrpn_tf.geometry.orientation import to_stored, to_upright


class Label(NamedTuple):
    """One object as its file states it, before any check."""

    corners: tuple[float, ...] | str  # or why there are none
    name: str
    where: str  # how a person finds it in the file
    ignored: bool = False
    crowd: bool = False
    area: float | None = None
    objectness: float = 1


@dataclass(slots=True)
class LabelledImage:
    """One image's entry as its file states it, before any check."""

    image_id: int | str
    source: Path
    file_name: str
    matches: list[Path]  # the image files that the entry may mean; one, if all is well
    stated_size: tuple[int, int] | None
    unit: Literal["pixel_edges", "pixels_from_one", "fractions"]
    labels: list[Label] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Record:
    """One checked image. `ignored` boxes (difficult, crowd) are neither object nor background."""

    image_id: int | str
    path: Path
    width: int
    height: int
    orientation: int  # EXIF's, where the boxes were drawn on a turned photo's stored pixels; else 1
    boxes: np.ndarray  # [G, 4]
    names: tuple[str, ...]
    ignored: np.ndarray
    crowd: np.ndarray
    areas: np.ndarray
    objectness: np.ndarray  # below 1 where a label is unsure
    proposals: np.ndarray | None = None  # [M, 4], where a detector trains on given ones

    def pixels(self) -> np.ndarray:
        """The picture that the boxes were drawn on."""
        return read_image(self.path, upright=self.orientation == 1)

    @property
    def upright_size(self) -> Size:
        return Header((self.width, self.height), self.orientation).upright

    def to_upright(self, boxes: np.ndarray) -> np.ndarray:
        return to_upright(boxes, self.orientation, self.upright_size)

    def from_upright(self, boxes: np.ndarray) -> np.ndarray:
        return to_stored(boxes, self.orientation, self.upright_size)

    def turned_upright(self) -> Self:
        """With its boxes on the picture as models see it."""
        if self.orientation == 1:
            return self
        (width, height), given = self.upright_size, self.proposals
        given = given if given is None else self.to_upright(given)
        boxes = self.to_upright(self.boxes)
        return replace(
            self, width=width, height=height, orientation=1, boxes=boxes, proposals=given
        )


def counted_names(records: Iterable[Record]) -> set[str]:
    return {name for record in records for name in compress(record.names, ~record.ignored)}


class Problem(NamedTuple):
    """Something that was left out, and why. The message starts with the file's path."""

    left_out: Literal["image", "box", "file"]
    message: str
    rows: int = 0  # the boxes that went with an image


class Categories(NamedTuple):
    """The classes that labels declare, in their order. `numbered` ones go by their place in it."""

    ids: dict[str, int | str]
    numbered: bool = False


class Splitting(NamedTuple):
    has_own_val: bool


type Entry = LabelledImage | Problem | Categories | Splitting


@dataclass
class Dataset:
    source: str
    records: list[Record]
    problems: list[Problem]
    categories: Categories = field(default_factory=lambda: Categories({}))
    has_splits: bool = False  # as a data.yaml has
    has_own_val: bool = False  # one of them is for validation, and is not the training split
    weight: float = 1  # how often an epoch shows each image
    complete: bool = True  # whether the labels cover every object

    @property
    def box_count(self) -> int:
        return sum(len(record.boxes) for record in self.records)

    @property
    def rows_left_out(self) -> int:
        return self.left_out("box") + sum(problem.rows for problem in self.problems)

    def left_out(self, kind: str) -> int:
        return sum(problem.left_out == kind for problem in self.problems)
