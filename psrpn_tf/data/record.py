"""The types that every label format is read into."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from psrpn_tf.data.images import read_image


class Label(NamedTuple):
    """One object as its file states it, before any check."""

    corners: tuple[float, float, float, float]
    name: str
    where: str  # how a person finds it in the file
    ignored: bool = False
    crowd: bool = False
    area: float | None = None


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
    upright: bool  # false where the boxes were drawn on the stored pixels of a turned photo
    boxes: np.ndarray  # [G, 4]
    names: tuple[str, ...]
    ignored: np.ndarray
    crowd: np.ndarray
    areas: np.ndarray
    proposals: np.ndarray | None = None  # [M, 4], where a detector trains on given ones

    def pixels(self) -> np.ndarray:
        return read_image(self.path, self.upright)


def counted_names(records: Iterable[Record]) -> set[str]:
    return {name for record in records for name in compress(record.names, ~record.ignored)}


class Problem(NamedTuple):
    """Something that was left out, and why. The message starts with the file's path."""

    left_out: Literal["image", "box"]
    message: str


@dataclass
class Dataset:
    source: str
    records: list[Record]
    problems: list[Problem]

    @property
    def box_count(self) -> int:
        return sum(len(record.boxes) for record in self.records)

    def left_out(self, kind: str) -> int:
        return sum(problem.left_out == kind for problem in self.problems)
