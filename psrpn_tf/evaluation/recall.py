"""Average recall by the COCO protocol, class-agnostic.

Matching is greedy in score order, so the first n proposals match the same objects whatever
follows. One pass therefore gives the rank at which each object is found, and from those ranks
comes recall at every budget, for every subset of objects.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from psrpn_tf.data.record import Record
from psrpn_tf.geometry.overlap import pairwise_iou, to_xywh

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
BUDGETS = (10, 100, 1000)
RECALLS = tuple(f"AR@{budget}" for budget in BUDGETS)
AUC_BUDGETS = np.logspace(0, 3, 31).round().astype(int)
SIZES = {"small": (0, 32**2), "medium": (32**2, 96**2), "large": (96**2, 1e10)}
NEVER = np.iinfo(np.int32).max


@dataclass(frozen=True)
class Recall:
    ranks: np.ndarray  # [objects, thresholds]: the proposal, from 0, that found each, or NEVER
    ranks_by_size: dict[str, np.ndarray]  # as in COCO, each size is matched on its own
    names: np.ndarray  # [objects]
    names_by_size: dict[str, np.ndarray]

    def only(self, names: Iterable[str]) -> Recall:
        wanted = np.array(list(names), str)
        chosen = np.isin(self.names, wanted)
        by_size = {size: np.isin(each, wanted) for size, each in self.names_by_size.items()}
        return Recall(
            self.ranks[chosen],
            {size: self.ranks_by_size[size][kept] for size, kept in by_size.items()},
            self.names[chosen],
            {size: self.names_by_size[size][kept] for size, kept in by_size.items()},
        )

    def metrics(self) -> dict[str, float | None]:
        return {
            **{f"AR@{budget}": average_recall(self.ranks, budget) for budget in BUDGETS},
            **{f"AR_{size}": average_recall(r, 1000) for size, r in self.ranks_by_size.items()},
            "AUC": average_recall(self.ranks, AUC_BUDGETS),
        }


def average_recall(ranks: np.ndarray, budgets: int | np.ndarray) -> float | None:
    return float((ranks[..., None] < budgets).mean()) if len(ranks) else None


def measure_recall(records: Sequence[Record], proposals: Iterable[np.ndarray]) -> Recall:
    """`proposals` holds each record's boxes [M, 4], best first."""
    ranks: dict[str, list[np.ndarray]] = {name: [] for name in ("all", *SIZES)}
    names: dict[str, list[str]] = {name: [] for name in ranks}
    for record, boxes in zip(records, proposals, strict=True):
        # Ignored objects never take a proposal from a counted one, so they can simply be left out.
        counted = ~record.ignored
        iou = pairwise_iou(to_xywh(boxes[: BUDGETS[-1]]), record.boxes[counted])
        areas, everything = record.areas[counted], match_ranks(iou)
        ranks["all"].append(everything)
        names["all"] += (own := list(compress(record.names, counted)))
        for size, (least, most) in SIZES.items():
            chosen = (areas >= least) & (areas <= most)
            ranks[size].append(everything if chosen.all() else match_ranks(iou[chosen]))
            names[size] += compress(own, chosen)
    joined = {name: np.concatenate(parts) for name, parts in ranks.items()}
    named = {size: np.array(each, str) for size, each in names.items()}
    return Recall(joined.pop("all"), joined, named.pop("all"), named)


def match_ranks(iou: np.ndarray) -> np.ndarray:
    """[G, thresholds] from IoU [G, M]. A proposal takes the free object that it overlaps most."""
    ranks = np.full((len(iou), len(IOU_THRESHOLDS)), NEVER, np.int32)
    objects, proposals = np.nonzero(iou >= IOU_THRESHOLDS[0])
    overlaps = iou[objects, proposals]
    order = np.lexsort([-objects, -overlaps, proposals])
    objects, proposals, overlaps = objects[order], proposals[order], overlaps[order]
    for column, threshold in enumerate(IOU_THRESHOLDS):
        close = overlaps >= threshold
        objects, proposals, overlaps = objects[close], proposals[close], overlaps[close]
        found: dict[int, int] = {}
        last_used = -1
        for candidate, proposal in zip(objects.tolist(), proposals.tolist(), strict=True):
            if proposal != last_used and candidate not in found:
                found[candidate] = last_used = proposal
                if len(found) == len(iou):
                    break
        ranks[list(found), column] = list(found.values())
    return ranks
