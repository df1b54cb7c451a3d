"""Runs the commands of docs/walkthrough.md, with known boxes in place of a person's corrections."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
from support import iou

from psrpn_tf.data.datasets import read_dataset
from psrpn_tf.data.synthetic import write_shapes_dataset

QUICKER = ["train.steps=60", "train.batch_size=4", "model.size=192", "model.frozen_stages=5"]


def test_the_walkthrough_learns_the_corrections(psrpn, pytestconfig, tmp_path, monkeypatch):
    page = (pytestconfig.rootpath / "docs/walkthrough.md").read_text()
    prelabel, check, train, finish = map(shlex.split, re.findall(r"(?m)^psrpn (.*)", page))
    monkeypatch.chdir(tmp_path)
    records = read_dataset(write_shapes_dataset(Path("shapes"), 60)).records
    truth = {record.path.stem: record.boxes for record in records}
    for number, record in enumerate(records):
        (folder := Path("first" if number < 45 else "rest")).mkdir(exist_ok=True)
        shutil.copy(record.path, folder)

    assert psrpn(*prelabel)[0] == 0
    for record in read_dataset("labelled").records:
        low, high = np.split(truth[record.path.stem] / [320, 240, 320, 240], 2, 1)
        rows = np.hstack([np.zeros((len(low), 1)), (low + high) / 2, high - low])
        np.savetxt(f"labelled/labels/{record.path.stem}.txt", rows, "%g")
    assert psrpn(*check)[0] == psrpn(*train, *QUICKER)[0] == psrpn(*finish)[0] == 0

    done = read_dataset("rest-labelled")
    hits = [
        any(iou(box, wanted) > 0.5 for box in record.boxes)
        for record in done.records
        for wanted in truth[record.path.stem]
    ]
    assert len(done.records) == 15 and np.mean(hits) > 0.8 and sum(hits) > 0.8 * done.box_count
