"""What the writers of one `predict` run need to know: its files, and their ids and categories."""

import functools
import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from psrpn_tf.data.class_names import ClassNumbers
from psrpn_tf.data.images import Size
from psrpn_tf.data.record import Dataset, Record
from psrpn_tf.data.sources import Source, relative_names
from psrpn_tf.errors import UserError
from psrpn_tf.inference.detections import Detections
from psrpn_tf.modeling.engine import ModelInfo

type Write = Callable[[Source, Detections], None]
_log = logging.getLogger(__name__)


@dataclass
class Job:
    """With a `dataset`, ids, categories and the frame of turned photos are its labels'."""

    sources: Sequence[Source]
    info: ModelInfo
    dataset: Dataset | None = None
    records: dict[Path, Record] = field(init=False)

    def __post_init__(self) -> None:
        self.records = {r.path: r for r in self.dataset.records} if self.dataset else {}

    @property
    def classes(self) -> tuple[str, ...]:
        return self.info.classes

    @functools.cached_property
    def categories(self) -> dict[int, tuple[str, int | str]]:
        """The name and the COCO id of each class that is written, by its place in the model's."""
        names = self.classes or ("object",)
        own = self.info.category_ids or range(1, len(names) + 1)
        declared = self.dataset.categories.ids if self.dataset else {}
        if not declared or not (self.classes or len(declared) == 1):
            return dict(enumerate(zip(names, own, strict=True)))
        labelled = list(declared.items())
        if not self.classes:
            return {0: labelled[0]}
        place_of = ClassNumbers(list(declared))
        known = {n: labelled[place_of[name]] for n, name in enumerate(names) if place_of[name] >= 0}
        if not known:
            raise UserError(f"the labels have none of the detector's classes, such as {names[0]}")
        if lacking := len(names) - len(known):
            _log.warning(
                "The labels lack %d of the detector's classes, which are left out.", lacking
            )
        return known

    def image_id(self, source: Source, number: int) -> int | str:
        """Labelling tools want whole numbers."""
        return source.image_id if self.records else number

    def is_upright(self, source: Source) -> bool:
        return source.path not in self.records or self.records[source.path].orientation == 1

    def labelled_size(self, source: Source, found: Detections) -> Size:
        assert found.photo
        return found.photo.size if self.is_upright(source) else found.photo.header.stored

    def as_labelled(self, source: Source, found: Detections) -> Detections:
        if found.classes is not None and len(self.categories) < len(self.classes):
            found = found[[label in self.categories for label in found.classes.tolist()]]
        if self.is_upright(source):
            return found
        return replace(found, boxes=self.records[source.path].from_upright(found.boxes))

    def unique_stems(self, separator: str) -> dict[Path, str]:
        """Each source's name without its suffix, with `separator` between its folders. They differ
        even on a file system that ignores case."""
        stems, taken = {}, {"classes"}  # labelImg keeps classes.txt among the labels
        for source in self.sources:
            stem = plain = os.path.splitext(source.name)[0].replace("/", separator)
            number = 1
            while stem.casefold() in taken:
                stem = f"{plain}-{(number := number + 1)}"
            taken.add(stem.casefold())
            stems[source.path] = stem
        return stems


def dataset_sources(dataset: Dataset) -> list[Source]:
    names = relative_names([os.path.abspath(record.path) for record in dataset.records])
    return [
        Source(r.path, name, r.image_id) for r, name in zip(dataset.records, names, strict=True)
    ]
