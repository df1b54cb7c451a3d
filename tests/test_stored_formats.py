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
