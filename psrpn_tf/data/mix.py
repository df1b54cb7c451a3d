"""Several data sets as one, each shown as often as its weight says."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

import numpy as np

from psrpn_tf.data.record import Dataset, Record


class Mix:
    """Indexes and iterates as the records of all its sets, less those whose path is `withheld`."""

    def __init__(
        self,
        datasets: Sequence[Dataset],
        cutouts: Sequence[Path] = (),
        withheld: Collection[Path] = (),
    ) -> None:
        self.datasets, self.cutouts, self._withheld = datasets, cutouts, withheld
        pairs = [(r, each) for each in datasets for r in each.records if r.path not in withheld]
        self._records = [record for record, _ in pairs]
        self.complete = np.array([dataset.complete for _, dataset in pairs])
        self._ends = np.cumsum([0, *(dataset.weight for _, dataset in pairs)])
        self.epoch_length = max(round(self._ends[-1]), 1)

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, index: int) -> Record:
        return self._records[index]

    def __iter__(self) -> Iterator[Record]:
        return iter(self._records)

    @property
    def listed(self) -> list[Record]:
        """The withheld records too."""
        return [record for dataset in self.datasets for record in dataset.records]

    def with_proposals(self, proposals: Sequence[np.ndarray]) -> Self:
        """One array for each of the `listed` records."""
        given = iter(proposals)
        datasets = [
            replace(each, records=[replace(r, proposals=next(given)) for r in each.records])
            for each in self.datasets
        ]
        return type(self)(datasets, self.cutouts, self._withheld)

    def epoch(self, rng: np.random.Generator) -> np.ndarray:
        """Indices, shuffled. A weight of 2.5 puts a record there twice or three times."""
        return self._at(rng.permutation(self.epoch_length) + rng.random())

    def some(self, count: int, rng: np.random.Generator) -> np.ndarray:
        return self._at(rng.choice(self.epoch_length, count) + 0.5)

    def _at(self, points: np.ndarray) -> np.ndarray:
        return self._ends[1:].searchsorted(points * self._ends[-1] / self.epoch_length)
