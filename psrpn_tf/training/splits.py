"""The images that a run trains on and is validated on. No photo is on both sides."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from psrpn_tf.config import MAX_CLASSES, Config
from psrpn_tf.data.class_names import ClassNumbers
from psrpn_tf.data.datasets import usable_dataset
from psrpn_tf.data.folders import visible_files
from psrpn_tf.data.mix import Mix
from psrpn_tf.data.record import Dataset, Record, counted_names
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.evaluation.result_reader import read_results

type Reader = Callable[[str, str | None, str], Dataset]
_log = logging.getLogger(__name__)


class Splits(NamedTuple):
    train: Mix
    val: list[Record]


def digest_of(records: Sequence[Record], with_names: bool, with_proposals: bool = False) -> str:
    """Changes when the labels or their order do, but not when the files move."""
    digest = hashlib.sha256()
    for record in records:
        digest.update(ascii(record.path.name).encode())
        digest.update(record.boxes.tobytes() + record.ignored.tobytes())
        digest.update(record.objectness[record.objectness < 1].tobytes())
        digest.update(ascii(record.names).encode() if with_names else b"")
        if with_proposals and record.proposals is not None:
            digest.update(record.proposals.tobytes())
    return digest.hexdigest()


def training_digest(config: Config, splits: Splits) -> str:
    """Of all the labels that this config learns from."""
    return digest_of(splits.train.listed, config.model.detector, bool(config.data.proposals))


def read_splits(config: Config, read: Reader = usable_dataset) -> Splits:
    data = config.data
    if not data.train:
        raise UserError("data.train is not set; add data.train=PATH to the command")
    sets = [
        replace(
            read(s.path, s.images or data.images, "train"), weight=s.weight, complete=s.complete
        )
        for s in data.train
    ]
    records = Mix(sets).listed
    if all(record.ignored.all() for record in records):
        raise UserError(f"{', '.join(s.path for s in data.train)}: holds no objects to learn from")
    if data.proposals:
        found = read_results(Path(data.proposals), records)
        given = Mix(sets).with_proposals([f.boxes[: config.train.proposals].copy() for f in found])
        sets, records = list(given.datasets), given.listed

    val_paths = data.val or [dataset.source for dataset in sets if dataset.has_own_val]
    val = [record for path in val_paths for record in read(path, data.images, "val").records]
    if not _leaves_enough(records, shared := _copies_of(val, records)):
        _log.warning(
            "The validation images are the training images, so a tenth is held out instead."
        )
        val = []
    if not val:
        val = hold_out(records, data.holdout, config.run.seed)
        if not _leaves_enough(records, shared := _copies_of(val, records)):
            val, shared = [], set()
        held = set(map(id, val))
        sets = [replace(s, records=[r for r in s.records if id(r) not in held]) for s in sets]

    train = Mix(sets, _cutouts(data.cutouts), shared)
    if withheld := len(train.listed) - len(train):
        _log.warning("Left %d images out of training, as they are validation images too.", withheld)
    _log.info("%d training images, %d validation images", len(train), len(val))
    return Splits(train, val)


def with_classes(config: Config, splits: Splits) -> Config:
    """A detector's classes are those of its training labels, in the labels' own order or else the
    alphabet's. A later set's "couch" joins an earlier one's "sofa", as it does in scoring."""
    if not config.model.detector:
        return config
    ids: dict[str, int | str | None] = {}
    for dataset in splits.train.datasets:
        (declared, numbered), used = dataset.categories, counted_names(dataset.records)
        names = [name for name in declared if numbered or name in used]
        names += sorted(
            used - declared.keys(), key=lambda name: (name.isdecimal() and len(name), name)
        )
        earlier = ClassNumbers(list(ids))
        ids |= {n: None if numbered else declared.get(n) for n in names if earlier[n] < 0}
    if len(ids) > MAX_CLASSES:
        raise UserError(f"data.train: {len(ids):,} classes are over the limit of {MAX_CLASSES:,}")
    numbers = list(dict.fromkeys(each for each in ids.values() if isinstance(each, int)))
    category_ids = numbers if len(numbers) == len(ids) else []
    return config.changed(model={"classes": list(ids), "category_ids": category_ids})


def hold_out(records: list[Record], most: int, seed: int) -> list[Record]:
    """A tenth of the images, up to `most`."""
    count = min(most, max(len(records) // 10, 1), len(records) - 1)
    chosen = np.random.default_rng(seed).permutation(len(records))[:count]
    return [records[number] for number in sorted(chosen)]


def _leaves_enough(records: Iterable[Record], shared: set[Path]) -> bool:
    return any(record.path not in shared and not record.ignored.all() for record in records)


def _copies_of(val: Sequence[Record], train: Sequence[Record]) -> set[Path]:
    """The training files that have a validation file's bytes. Only files of one size are read."""

    def content(path: Path) -> bytes:
        with blaming(path), open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").digest()

    by_size = defaultdict(list)
    for record in val:
        by_size[record.path.stat().st_size].append(record.path)
    suspects = {r.path: size for r in train if (size := r.path.stat().st_size) in by_size}
    known = {content(path) for size in set(suspects.values()) for path in by_size[size]}
    return {path for path in suspects if content(path) in known}


def _cutouts(folder: str | None) -> list[Path]:
    if folder is None:
        return []
    found = [p for p in visible_files(Path(folder)) if p.suffix.lower() in (".png", ".webp")]
    if not found:
        raise UserError(f"{folder}: holds no PNG or WebP cut-outs")
    return found
