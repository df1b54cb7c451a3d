"""The images that a run trains on and is validated on."""

import hashlib
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from psrpn_tf.config import MAX_CLASSES, Config
from psrpn_tf.data.datasets import usable_dataset
from psrpn_tf.data.record import Record, counted_names
from psrpn_tf.errors import UserError
from psrpn_tf.evaluation.coco_results import read_results
from psrpn_tf.files import read_yaml

_log = logging.getLogger(__name__)


class Splits(NamedTuple):
    train: list[Record]
    val: list[Record]


def digest_of(records: Sequence[Record], with_names: bool, with_proposals: bool = False) -> str:
    """Changes when the labels or their order do, but not when the files move."""
    digest = hashlib.sha256()
    for record in records:
        digest.update(ascii(record.path.name).encode())
        digest.update(record.boxes.tobytes() + record.ignored.tobytes())
        digest.update(ascii(record.names).encode() if with_names else b"")
        if with_proposals and record.proposals is not None:
            digest.update(record.proposals.tobytes())
    return digest.hexdigest()


def training_digest(config: Config, splits: Splits) -> str:
    """Of all the data that this config learns from."""
    return digest_of(splits.train, config.model.detector, bool(config.data.proposals))


def read_splits(config: Config) -> Splits:
    data = config.data
    if not data.train:
        raise UserError("data.train is not set; add data.train=PATH to the command")

    def read(paths: list[str], split: str) -> list[Record]:
        return [r for path in paths for r in usable_dataset(path, data.images, split).records]

    train = read(data.train, "train")
    if all(record.ignored.all() for record in train):
        raise UserError(f"{', '.join(data.train)}: holds no objects to learn from")
    if data.proposals:
        pairs = zip(train, read_results(Path(data.proposals), train), strict=True)
        train = [replace(r, proposals=boxes[: config.train.proposals].copy()) for r, boxes in pairs]
    val = read(data.val or [path for path in data.train if _names_val(Path(path))], "val")
    if not val:
        train, val = hold_out(train, data.holdout, config.run.seed)
    _log.info("%d training images, %d validation images", len(train), len(val))
    return Splits(train, val)


def with_classes(config: Config, splits: Splits) -> Config:
    """A detector's classes are those of its training objects, in alphabetical order."""
    if not config.model.detector:
        return config
    names = sorted(counted_names(splits.train))
    if len(names) > MAX_CLASSES:
        raise UserError(f"data.train: {len(names):,} classes are over the limit of {MAX_CLASSES:,}")
    return config.changed(model={"classes": names})


def hold_out(records: list[Record], most: int, seed: int) -> Splits:
    """Sets aside a tenth of the images, up to `most`."""
    count = min(most, max(len(records) // 10, 1), len(records) - 1)
    held = set(np.random.default_rng(seed).permutation(len(records))[:count].tolist())
    return Splits(
        [record for n, record in enumerate(records) if n not in held],
        [record for n, record in enumerate(records) if n in held],
    )


def _names_val(path: Path) -> bool:
    path = path / "data.yaml" if path.is_dir() else path
    if path.suffix.lower() not in (".yaml", ".yml") or not path.exists():
        return False
    content = read_yaml(path)
    return isinstance(content.get("val"), str | list) and content["val"] != content.get("train")
