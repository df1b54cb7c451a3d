"""Tries the light install as a user would. Run it with that install's Python, outside the checkout,
on a photo with a person in it."""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path

import psrpn_tf

MOST_MEGABYTES = 600


def psrpn(*words: str, status: int = 0) -> str:
    command = [Path(sys.executable).with_name("psrpn"), *words]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == status and "Traceback" not in done.stdout, done.stdout
    return done.stdout


if __name__ == "__main__":
    photo = sys.argv[1]
    assert not any(map(importlib.util.find_spec, ("tensorflow", "keras", "cv2")))
    assert Path(psrpn_tf.__file__).is_relative_to(sys.prefix)
    found = psrpn_tf.Predictor()(photo)
    assert len(found.crops()) == len(found) > 0
    assert "person" in psrpn("predict", photo, "--model", "voc-detector")

    psrpn("predict", photo, "--format", "yolo", "--output", "labels", "--draw", "drawn")
    assert json.loads(psrpn("check", "labels", "--json").split("\n}")[0] + "}")["boxes"] == len(
        found
    )
    psrpn("evaluate", "--data", "labels", "--output", "report")
    assert json.loads(Path("report/metrics.json").read_text())["AR@100"] > 0.9
    psrpn("explain", photo, "--output", "explained")
    for words in (
        ["train", "--config", "finetune", "data.train=labels"],
        ["study", "--config", "finetune", "data.train=labels", "--vary", "run.seed=1,2"],
        ["export", "--format", "onnx", "--output", "model.onnx"],
    ):
        assert "the full install" in psrpn(*words, status=1)

    files = (path for path in Path(sys.prefix, "lib").rglob("*") if path.is_file())
    megabytes = sum(path.stat().st_size for path in files) / 1e6
    assert megabytes < MOST_MEGABYTES, megabytes
    print(f"The light install works on Python {sys.version.split()[0]}, in {megabytes:.0f} MB.")
