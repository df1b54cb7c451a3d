"""Whole runs of the `train` command, most of them in processes of their own."""

import csv
import glob
import json
import os
import random
import resource
import shutil
import signal
import socket
import subprocess
import time

import keras
import numpy as np
import pytest
import tensorflow as tf
from support import TINY, command, run_python

import psrpn_tf
from psrpn_tf.config_files import load_config
from psrpn_tf.training import devices
from psrpn_tf.training.splits import read_splits
from psrpn_tf.training.trainer import Trainer

STEPS = 60


def arguments(data, folder, *overrides):
    return [
        *("--config", "small", *TINY, f"data.train={data}", f"run.dir={folder}"),
        *("model.frozen_stages=0", "model.frozen_norm=false", "data.mosaic=0.3", "data.color=0.2"),
        *(f"train.steps={STEPS}", "train.checkpoint_steps=20", "train.batch_size=4"),
        *("train.precision=float32", "train.average=0.8", "train.warmup_steps=2"),
        *("train.backbone_rate=1", "train.learning_rate=0.01", *overrides),
    ]


def start(arguments, **options):
    return subprocess.Popen(
        command("train", *arguments), stderr=subprocess.PIPE, text=True, **options
    )


def finish(process, status=0):
    errors = process.communicate(timeout=600)[1]
    assert process.returncode == status and "Traceback" not in errors, errors[-3000:]
    return errors


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, process.stderr.read()[-3000:]
        time.sleep(0.002)


def checkpoint(folder):
    with np.load(folder / "checkpoints" / "latest.npz") as saved:
        header = json.loads(saved["header"].item())
        return header, {name: saved[name] for name in saved if name != "header"}


def assert_same_state(folder, other, **tolerance):
    (header, values), (other_header, other_values) = checkpoint(folder), checkpoint(other)
    assert header["step"] == other_header["step"]
    assert values.keys() == other_values.keys()
    for name, wanted in other_values.items():
        np.testing.assert_allclose(values[name], wanted, **(tolerance or {"rtol": 0}))


@pytest.fixture(scope="module")
def whole_run(shapes, tmp_path_factory):
    finish(start(arguments(shapes, folder := tmp_path_factory.mktemp("run"))))
    return folder


def test_a_run_learns_and_fills_its_folder(whole_run, shapes):
    with open(whole_run / "metrics.csv") as file:
        rows = list(csv.DictReader(file))
    assert [row["step"] for row in rows] == ["20", "40", "60"]
    assert float(rows[-1]["loss"]) < float(rows[0]["loss"])
    assert float(rows[-1]["AR@100"]) > 0.3
    assert load_config(whole_run / "config.yaml").train.steps == STEPS
    assert list((whole_run / "logs").glob("*tfevents*")) and (whole_run / "metrics.png").exists()
    model = psrpn_tf.load(whole_run)
    # The saved model has the averaged weights, which the checkpoint keeps apart from the live ones.
    first, state = model.get_weights()[0], checkpoint(whole_run)[1]
    assert not np.array_equal(first, state["model/backbone.stages.0.0.kernel_0"])
    assert np.array_equal(first, state["average/backbone.stages.0.0.kernel_0"])
    terms = float(rows[-1]["rpn_cls"]) + float(rows[-1]["rpn_box"])
    assert terms == pytest.approx(float(rows[-1]["loss"]), rel=1e-4)


def test_signals_a_kill_and_a_full_disk_change_nothing(whole_run, shapes, tmp_path, psrpn):
    same, latest = arguments(shapes, tmp_path), tmp_path / "checkpoints" / "latest.npz"
    process = start(same)
    wait_for(latest.exists, process)
    assert "another process is training here" in psrpn("train", *same)[2]
    process.send_signal(signal.SIGINT)
    assert "the same command resumes" in finish(process, 130)
    assert 20 <= checkpoint(tmp_path)[0]["step"] < 40

    before, room = latest.read_bytes(), latest.stat().st_size // 2
    cramped = start(
        same, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    )
    assert "latest.npz: File too large" in finish(cramped, 1)
    assert latest.read_bytes() == before

    process = start(same)
    wait_for(lambda: list(latest.parent.glob(".partial-*")), process)
    process.kill()
    process.communicate()

    finish(start(same))
    assert_same_state(tmp_path, whole_run)
    assert not list(tmp_path.rglob(".partial-*"))
    assert len((tmp_path / "metrics.csv").read_text().splitlines()) == 4


@pytest.mark.slow
def test_twenty_random_kills_change_nothing(shapes, tmp_path):
    longer = ["train.steps=300", "train.checkpoint_steps=10", "model.frozen_stages=5"]
    finish(start(arguments(shapes, tmp_path / "whole", *longer)))
    same, rng, steps = arguments(shapes, tmp_path / "killed", *longer), random.Random(0), set()

    def saves():
        return set(glob.glob(f"{tmp_path}/killed/.partial-*/model.keras"))

    for _ in range(20):
        old, process = saves(), start(same)
        wait_for(lambda old=old: saves() - old, process)
        # From inside the first save, through the checkpoint's write, to the steps after it.
        time.sleep(rng.uniform(0, 2))
        process.kill()
        process.communicate()
        if (tmp_path / "killed" / "checkpoints" / "latest.npz").exists():
            steps.add(checkpoint(tmp_path / "killed")[0]["step"])
    assert len(steps) > 3 and max(steps) < 300
    finish(start(same))
    assert_same_state(tmp_path / "killed", tmp_path / "whole")


def test_another_config_or_other_data_never_continues_a_run(whole_run, shapes, tmp_path, psrpn):
    before = (whole_run / "model.keras").read_bytes()
    status, _, errors = psrpn("train", *arguments(shapes, whole_run, "run.seed=1"))
    assert status == 1 and "run.seed was 0, not 1" in errors
    labels = shapes.read_text()
    try:
        shapes.write_text(labels.replace('"bbox": [', '"iscrowd": 1, "bbox": [', 1))
        assert "the training data has changed" in psrpn("train", *arguments(shapes, whole_run))[2]
    finally:
        shapes.write_text(labels)
    assert (whole_run / "model.keras").read_bytes() == before
    (tmp_path / "thesis.txt").touch()
    assert "not empty and not a run folder" in psrpn("train", *arguments(shapes, tmp_path))[2]


def test_a_diverging_loss_stops_the_run_and_leaves_a_good_checkpoint(shapes, tmp_path, psrpn):
    wild = [
        "train.optimizer=sgd",
        "train.loss=sampled",
        "train.learning_rate=1e9",
        "train.weight_decay=1",
        "model.frozen_stages=5",
    ]
    status, _, errors = psrpn(
        "train", *arguments(shapes, tmp_path, *wild, "train.checkpoint_steps=1")
    )
    assert status == 1 and "not finite at step" in errors
    assert all(np.isfinite(value).all() for value in checkpoint(tmp_path)[1].values())


def test_an_image_that_breaks_during_the_run_is_named(shapes, tmp_path):
    shutil.copytree(shapes.parent, tmp_path / "set")
    process = start(arguments(tmp_path / "set", tmp_path / "run", "model.frozen_stages=5"))
    wait_for((tmp_path / "run" / "config.yaml").exists, process)
    shutil.rmtree(tmp_path / "set" / "images")
    assert ".jpg: No such file" in finish(process, 1)


def test_fine_tuning_starts_from_the_given_model(whole_run, shapes, tmp_path, psrpn):
    overrides = [f"model.init={whole_run}", f"data.train={shapes}", f"run.dir={tmp_path}"]
    overrides += ["train.steps=1", "train.learning_rate=1e-9", "model.frozen_stages=5"]
    assert psrpn("train", "--config", "finetune", *overrides)[0] == 0
    tuned, first = (
        psrpn_tf.load(folder).get_layer("head").trainable_weights
        for folder in (tmp_path, whole_run)
    )
    for got, wanted in zip(tuned, first, strict=True):
        np.testing.assert_allclose(got, wanted, atol=1e-6)


@pytest.mark.parametrize("option", ["train.xla=true", "train.precision=mixed_float16"])
def test_xla_and_float16_give_the_plain_loss(option, shapes, tmp_path, psrpn):
    losses = []
    for name, extra in (("plain", []), ("other", [option])):
        short = ["train.steps=2", "model.frozen_stages=5", "model.head=baseline", *extra]
        assert psrpn("train", *arguments(shapes, tmp_path / name, *short))[0] == 0
        losses.append(checkpoint(tmp_path / name)[0]["history"][0]["loss"])
    assert losses[1] == pytest.approx(losses[0], rel=0.1)


def test_small_gradients_survive_float16(shapes):
    def gradient(precision):
        keys = [*TINY, f"data.train={shapes}", f"train.precision={precision}"]
        # A large batch's share of the loss makes each image's gradients this small.
        config = load_config("small", [*keys, "train.optimizer=sgd", "train.batch_size=2"])
        keras.utils.set_random_seed(0)
        trainer = Trainer(config, read_splits(config))
        batch = next(iter(trainer.stream.batches(0, tf.distribute.InputContext())))
        trainer._config = config.changed(train={"batch_size": 2**22})
        tf.function(trainer.train_step)(batch)
        return trainer.named_state()["first_moment/fpn.smoothers.1.kernel_0"].numpy().ravel()

    half, full = gradient("mixed_float16"), gradient("float32")
    assert 0 < np.abs(full).max() < 1e-5
    assert np.linalg.norm(half - full) < 0.3 * np.linalg.norm(full)


def test_the_step_is_traced_once_however_many_objects_a_batch_has(
    shapes, tmp_path, psrpn, monkeypatch
):
    traced, compute_loss = [], Trainer.compute_loss

    def noting(self, x, y, y_pred, sample_weight=None):
        traced.append(x["truths"].shape[1])
        return compute_loss(self, x, y, y_pred)

    monkeypatch.setattr(Trainer, "compute_loss", noting)
    short = ["train.steps=6", "train.batch_size=1", "model.frozen_stages=5", "model.head=baseline"]
    assert psrpn("train", *arguments(shapes, tmp_path, *short))[0] == 0
    assert traced == [None]


def test_a_run_at_a_constant_rate_can_be_extended_until_it_decays(shapes, tmp_path, psrpn):
    def train(name, *keys):
        same = ["train.schedule=constant", "model.frozen_stages=5", "model.head=baseline"]
        return psrpn("train", *arguments(shapes, tmp_path / name, *same, *keys))

    whole = "train.steps=6", "train.decay_steps=3"
    assert train("staged", "train.steps=3")[0] == 0
    status, _, errors = train("staged", *whole)
    assert status == 0 and "Resuming at step 3 of 6" in errors and "Training on" in errors
    assert train("whole", *whole)[0] == 0
    assert_same_state(tmp_path / "staged", tmp_path / "whole")
    assert "train.steps was 6, not 9" in train("staged", "train.steps=9")[2]


def test_an_unused_nvidia_card_is_explained(monkeypatch, caplog):
    monkeypatch.setattr(devices, "has_nvidia_card", lambda: True)
    monkeypatch.setattr(devices, "is_installed", lambda package: False)
    monkeypatch.setattr(tf.config, "get_visible_devices", lambda kind: [])
    monkeypatch.setattr(tf.test, "is_built_with_cuda", lambda: True)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(devices._log, "handlers", [caplog.handler])
    devices.log_devices()
    assert 'pip install ".[gpu]"' in caplog.text


def test_validation_is_held_out_by_seed(shapes):
    def held(seed):
        splits = read_splits(load_config("small", [f"data.train={shapes}", f"run.seed={seed}"]))
        assert sorted(r.image_id for r in (*splits.train, *splits.val)) == list(range(1, 21))
        return [r.image_id for r in splits.val]

    assert len(held(0)) == 2 and held(0) == held(0) != held(1)


# Plain SGD, since Adam magnifies the rounding of gradients that are nearly zero.
SHARED = [
    *(
        "train.optimizer=sgd",
        "train.learning_rate=0.002",
        "model.frozen_stages=5",
        "model.head=baseline",
    ),
    *("train.steps=12", "train.checkpoint_steps=4", "train.shortlist=16"),
]


@pytest.fixture(scope="module")
def one_device(shapes, tmp_path_factory):
    finish(start(arguments(shapes, folder := tmp_path_factory.mktemp("one"), *SHARED)))
    return folder


def test_two_devices_match_one(one_device, shapes, tmp_path):
    run_python(
        "import sys, tensorflow as tf\nfrom psrpn_tf import train\n"
        "cpu, = tf.config.list_physical_devices('CPU')\n"
        "halves = [tf.config.LogicalDeviceConfiguration()] * 2\n"
        "tf.config.set_logical_device_configuration(cpu, halves)\n"
        "assert train.main([*sys.argv[1:], 'train.batch_size=3']) == 1\n"
        "sys.exit(train.main(sys.argv[1:]))",
        *arguments(shapes, tmp_path, *SHARED),
    )
    assert_same_state(tmp_path, one_device, atol=2e-4, rtol=1e-3)


def start_workers(same):
    with socket.socket() as one, socket.socket() as other:
        for each in (one, other):
            each.bind(("127.0.0.1", 0))
        cluster = {"worker": [f"127.0.0.1:{each.getsockname()[1]}" for each in (one, other)]}
    tasks = ({"cluster": cluster, "task": {"type": "worker", "index": n}} for n in range(2))
    return [start(same, env=os.environ | {"TF_CONFIG": json.dumps(task)}) for task in tasks]


def test_two_workers_match_one_and_resume_after_one_is_killed(one_device, shapes, tmp_path):
    same = arguments(shapes, tmp_path, *SHARED)
    chief, other = start_workers(same)
    try:
        wait_for((tmp_path / "checkpoints" / "latest.npz").exists, chief)
        other.kill()
        other.communicate()
        assert "lost another worker" in finish(chief, 1)
        assert checkpoint(tmp_path)[0]["step"] < 12
        chief, other = start_workers(same)
        assert "Resuming at step" in finish(chief)
        finish(other)
    finally:
        chief.kill()
        other.kill()
    assert_same_state(tmp_path, one_device, atol=2e-4, rtol=1e-3)
    losses = ([row["loss"] for row in checkpoint(f)[0]["history"]] for f in (tmp_path, one_device))
    np.testing.assert_allclose(*losses, rtol=1e-3)
    assert len(list((tmp_path / "logs").iterdir())) == 3
