"""Runs a model over a data set."""

from collections.abc import Iterator, Sequence

import numpy as np
from tqdm import tqdm

from psrpn_tf.data.record import Record
from psrpn_tf.modeling.proposer import Proposer


def proposals_of(model: Proposer, records: Sequence[Record]) -> Iterator[np.ndarray]:
    run = model.runner()
    for record in tqdm(records, "scoring", unit="image", leave=False, disable=None):
        out = run(record.pixels())
        yield out["boxes"][0, : out["count"][0]]
