"""Recall of the shipped model on COCO labels, apart for VOC's classes and all the others."""

import sys

import numpy as np
from measuring import print_table

import psrpn_tf
from psrpn_tf.data.datasets import usable_dataset
from psrpn_tf.evaluation.recall import BUDGETS, average_recall, measure_recall
from psrpn_tf.evaluation.running import proposals_of

# As COCO spells them.
VOC_CLASSES = [
    *("airplane", "bicycle", "bird", "boat", "bottle", "bus", "car", "cat", "chair", "cow"),
    *("dining table", "dog", "horse", "motorcycle", "person", "potted plant", "sheep", "couch"),
    *("train", "tv"),
]

if __name__ == "__main__":
    records = usable_dataset(sys.argv[1], None, "val").records
    recall = measure_recall(records, proposals_of(psrpn_tf.load(), records))
    seen = np.isin(recall.names, VOC_CLASSES)
    groups = {
        "all": recall.ranks,
        "VOC's classes": recall.ranks[seen],
        "other classes": recall.ranks[~seen],
    }
    print_table(
        ["Objects", "Count", *(f"AR@{budget}" for budget in BUDGETS)],
        (
            [name, len(ranks), *(f"{average_recall(ranks, budget):.3f}" for budget in BUDGETS)]
            for name, ranks in (groups | recall.ranks_by_size).items()
        ),
    )
