"""Faster R-CNN's four-step schedule: four ordinary runs, each in a folder of its own."""

import logging
from pathlib import Path
from typing import Any

from psrpn_tf.config import Config
from psrpn_tf.errors import UserError
from psrpn_tf.evaluation.predictions import predictions
from psrpn_tf.inference.predictor import Predictor
from psrpn_tf.modeling.keras_files import open_model, save_model
from psrpn_tf.training.distribution import Cluster
from psrpn_tf.training.run import train_once
from psrpn_tf.training.run_folder import RunFolder
from psrpn_tf.training.splits import Splits, training_digest

_log = logging.getLogger(__name__)


def train_alternating(config: Config, splits: Splits, cluster: Cluster) -> int:
    """Returns as `train_once` does."""
    if cluster.workers > 1:
        raise UserError("train.alternating runs on one machine; unset TF_CONFIG or train jointly")
    folder, steps = RunFolder(config), _steps(config)
    with folder.claimed():
        folder.write_config()
        for number, step in enumerate(steps, 1):
            _log.info("Step %d of 4", number)
            data = splits
            if number == 2:
                # Its own proposal head is untrained, so there is nothing to validate yet.
                data = Splits(splits.train, [])
                if RunFolder(step).progress(training_digest(step, data)).step < step.train.steps:
                    first = Predictor(open_model(RunFolder(steps[0]).model))
                    found = [each.boxes for each in predictions(first, splits.train.listed)]
                    data = Splits(splits.train.with_proposals(found), [])
            if stopped_by := train_once(step, data, cluster):
                return stopped_by
        save_model(open_model(RunFolder(steps[-1]).model), folder.model)
    return 0


def _steps(config: Config) -> list[Config]:
    folders = [str(Path(config.run.dir, f"step{number}")) for number in range(1, 5)]
    top = config.train.proposals
    changes: list[dict[str, Any]] = [
        {"detector": False, "top": top, "candidates": max(top, config.model.candidates)},
        {"frozen": ["proposals"]},
        {"frozen": ["shared", "second_stage"], "init": folders[1]},
        {"frozen": ["shared", "proposals"], "init": folders[2]},
    ]
    return [
        config.changed(model=model, train={"alternating": False}, run={"dir": folder})
        for model, folder in zip(changes, folders, strict=True)
    ]
