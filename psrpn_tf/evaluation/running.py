"""Runs a model over a data set."""

from collections.abc import Iterator, Sequence

import numpy as np
from tqdm import tqdm

from psrpn_tf.data.record import Record
from psrpn_tf.evaluation.precision import Found
from psrpn_tf.modeling.proposer import Proposer


def found_by(
    model: Proposer, records: Sequence[Record], proposals: Sequence[np.ndarray] | None = None
) -> Iterator[Found]:
    """With `proposals`, a detector classifies those in place of its own."""
    run = model.runner()
    for n, record in enumerate(tqdm(records, "scoring", unit="image", leave=False, disable=None)):
        pixels = record.pixels()
        out = run(pixels) if proposals is None else model.classify(pixels, proposals[n])
        valid = 0, slice(out["count"][0])
        yield Found(
            out["boxes"][valid],
            out["scores"][valid],
            [model.classes[n] for n in out["classes"][valid]] if model.classes else (),
        )


def proposals_of(model: Proposer, records: Sequence[Record]) -> Iterator[np.ndarray]:
    return (found.boxes for found in found_by(model, records))
