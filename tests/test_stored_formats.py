"""What a release stored must open in every later one. Add a folder for each new format version,
and never rewrite an old one."""

import json
import shutil

import numpy as np
import pytest
from support import FIXTURES

import psrpn_tf


@pytest.fixture(params=sorted(path.name for path in FIXTURES.glob("format_*")))
def stored(request, tmp_path, monkeypatch):
    shutil.copytree(FIXTURES / request.param, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return json.loads((tmp_path / "expected.json").read_text())


def test_a_stored_model_gives_its_boxes(stored):
    out = psrpn_tf.load("run").predict("data/images/1.jpg")
    np.testing.assert_allclose(out["boxes"][0, 0], stored["best_box"], atol=0.05)
    np.testing.assert_allclose(out["scores"][0, :5], stored["best_scores"], rtol=1e-2)


def test_a_stored_detector_gives_its_detections():
    folder = FIXTURES / "format_1"
    model = psrpn_tf.load(folder / "detector.keras")
    out = model.predict(folder / "data/images/1.jpg")
    # As the release that stored it gave them.
    assert [model.classes[n] for n in out["classes"][0, :4]] == ["cat", "cat", "dog", "dog"]
    np.testing.assert_allclose(out["boxes"][0, 2], [43.06, 18.96, 70.41, 31.90], atol=0.05)
    np.testing.assert_allclose(out["scores"][0, :4], [0.4687, 0.4593, 0.456, 0.4523], atol=1e-3)


def test_a_stored_config_and_checkpoint_resume(stored, psrpn):
    status, _, errors = psrpn("train", "--config", "run/config.yaml")
    assert status == 0 and "Resuming at step 2 of 4" in errors
    head = psrpn_tf.load("run").get_layer("head")
    np.testing.assert_allclose(head.cls[-1].norm.gamma, stored["final_gamma"], atol=1e-4)


def test_stored_proposals_score_the_same(stored, psrpn):
    assert (
        psrpn("evaluate", "--data", "data", "--proposals", "proposals.json", "--output", ".")[0]
        == 0
    )
    with open("metrics.json") as file:
        assert json.load(file)["AUC"] == pytest.approx(stored["AUC"])
