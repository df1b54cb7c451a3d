"""Slow checks against timm and torchvision, and on real photos. They download ImageNet weights."""

import csv
import os
import subprocess
import sys

import numpy as np
import pytest

import psrpn_tf
from psrpn_tf.data.datasets import read_dataset
from psrpn_tf.evaluation.report import report_on_model
from psrpn_tf.modeling.backbones import BACKBONES
from psrpn_tf.ops.roi_align import roi_align

pytestmark = pytest.mark.slow

TIMM_FEATURES = """
import sys, numpy as np, timm, torch
model = timm.create_model(sys.argv[1], pretrained=True, features_only=True).eval()
features = model(torch.tensor(np.load(sys.argv[2] + "/in.npy")).permute(0, 3, 1, 2))[-4:]
np.savez(sys.argv[2] + "/out", *(f.detach().permute(0, 2, 3, 1).numpy() for f in features))
"""

TIMM_HIDDEN = """
import sys, numpy as np, timm, torch
hidden = timm.create_model("hf-hub:timm/vgg16.tv_in1k", pretrained=True).eval().pre_logits
pooled = torch.tensor(np.load(sys.argv[1] + "/in.npy")).permute(0, 3, 1, 2)
np.save(sys.argv[1] + "/out", hidden(pooled).detach().numpy())
"""

TORCHVISION_ROIS = """
import sys, numpy as np, torch, torchvision
maps, boxes = map(torch.tensor, np.load(sys.argv[1] + "/in.npz").values())
pooled = torchvision.ops.roi_align(maps.permute(0, 3, 1, 2), list(boxes), 7, 1, 2, aligned=True)
np.save(sys.argv[1] + "/out", pooled.permute(0, 2, 3, 1).numpy())
"""


@pytest.fixture(scope="module")
def python():
    peer = os.environ.get("PSRPN_PEER_PYTHON", sys.executable)
    if subprocess.run([peer, "-c", "import timm"], capture_output=True).returncode:
        pytest.skip("PSRPN_PEER_PYTHON does not name a Python with timm")
    return peer


def test_roi_align_equals_torchvisions(python, tmp_path):
    rng = np.random.default_rng(0)
    maps = rng.normal(size=(2, 19, 25, 6)).astype(np.float32)
    boxes = np.sort(rng.uniform(-0.2, 1.2, (2, 40, 2, 2)).clip(0, 1), 2) * [25, 19]
    boxes = boxes.reshape(2, 40, 4).astype(np.float32)
    np.savez(tmp_path / "in", maps, boxes)
    subprocess.run([python, "-c", TORCHVISION_ROIS, tmp_path], check=True)
    wanted = np.load(tmp_path / "out.npy").reshape(2, 40, 49, 6)
    np.testing.assert_allclose(roi_align(maps, boxes, 7), wanted, atol=2e-5)


@pytest.mark.parametrize("name", BACKBONES)
def test_pretrained_features_equal_timms(name, python, photo, tmp_path):
    backbone, pixels = BACKBONES[name](), np.float32(photo[None, :160, :224] / 64 - 2)
    backbone.load_pretrained()
    np.save(tmp_path / "in.npy", pixels)
    subprocess.run(
        [python, "-c", TIMM_FEATURES, f"hf-hub:{backbone.hub_name}", tmp_path], check=True
    )
    for got, wanted in zip(backbone(pixels), np.load(tmp_path / "out.npz").values(), strict=True):
        np.testing.assert_allclose(got, wanted, atol=1e-4 * np.abs(wanted).max())


@pytest.fixture
def overfit(real_data, psrpn, tmp_path):
    """Trains on two photos, and scores on the same two."""

    def train(config, photos, *overrides):
        for folder in ("Annotations", "JPEGImages"):
            (tmp_path / folder).symlink_to(real_data / "voc2007" / folder)
        listed = (real_data / "voc2007/ImageSets/Main/train.txt").read_text().split()
        (few := tmp_path / "few.txt").write_text("\n".join(listed[n] for n in photos))
        (other := tmp_path / "other.txt").write_text(listed[-1])
        places = [f"data.train={few}", f"data.val={other}", f"run.dir={tmp_path}/run"]
        assert (
            psrpn("train", "--config", config, "train.precision=auto", *overrides, *places)[0] == 0
        )
        run = tmp_path / "run"
        return run, report_on_model(psrpn_tf.Predictor(run), read_dataset(few).records)

    return train


def history(run):
    with open(run / "metrics.csv") as file:
        return [{k: float(v or "nan") for k, v in row.items()} for row in csv.DictReader(file)]


def test_the_papers_network_and_loss_overfit_a_few_photos(overfit):
    # With two images an epoch, the paper's schedule would reach zero within a few steps.
    overrides = ["train.schedule=cosine", "train.warmup_steps=5"]
    overrides += ["train.steps=90", "train.checkpoint_steps=30", "train.batch_size=2"]
    run, report = overfit("paper_voc", [0, 1], *overrides)
    first, *_, last = history(run)
    assert last["loss"] < first["loss"] / 3 and report["AR@100"] > 0.85


def test_the_published_faster_r_cnn_overfits_a_few_photos(overfit):
    # The whole network and schedule, with photos and anchors shrunk alike to spare the CPU.
    overrides = ["model.size=192", "data.canvas=256", "model.anchor_sizes=[40, 80, 160]"]
    overrides += ["train.steps=40"]
    _, report = overfit("faster_rcnn_voc", [3, 6], *overrides)
    assert report["mAP_voc"] > 0.9


def test_vggs_hidden_layers_start_the_second_stage(python, tmp_path):
    stage = psrpn_tf.build("faster_rcnn_voc").get_layer("box_head")
    pooled = np.random.default_rng(0).random((1, 7, 7, 512), np.float32)
    np.save(tmp_path / "in.npy", pooled)
    subprocess.run([python, "-c", TIMM_HIDDEN, tmp_path], check=True)
    got = stage.hidden[1](stage.hidden[0](pooled.reshape(1, 1, 1, -1)))
    np.testing.assert_allclose(np.ravel(got), np.load(tmp_path / "out.npy").ravel(), atol=1e-3)
