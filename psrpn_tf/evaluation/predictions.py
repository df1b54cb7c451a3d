"""Runs a model over a data set. It sees each photo upright; its boxes are in the labels' frame."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tqdm import tqdm

from psrpn_tf.data.record import Record
from psrpn_tf.inference.detections import Detections
from psrpn_tf.inference.predictor import Predictor, from_outputs


def predictions(
    predictor: Predictor, records: Sequence[Record], given: Sequence[Detections] | None = None
) -> Iterator[Detections]:
    """Each record's ranked list. A detector classifies `given` proposals in place of its own."""
    if given is None:
        results = predictor.stream([record.path for record in records], ranked=True)
    else:
        pairs = zip(records, given, strict=True)
        outputs = (predictor.model.classify(r.path, r.to_upright(f.boxes)) for r, f in pairs)
        results = (from_outputs(out, predictor.classes) for out in outputs)
    shown = tqdm(records, "scoring", unit="image", leave=False, disable=None)
    for record, found in zip(shown, results, strict=True):
        yield replace(found, boxes=record.from_upright(found.boxes), photo=None)
