"""Writes an export beside its destination, checks it against its source, and moves it in."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from psrpn_tf.data.datasets import usable_dataset
from psrpn_tf.data.images import shrunk
from psrpn_tf.data.synthetic import shapes_image
from psrpn_tf.deploy.agreement import disagreement
from psrpn_tf.deploy.formats import (
    FORMATS,
    check_installed,
    format_module,
    identify,
    open_any,
    versions,
)
from psrpn_tf.errors import UserError
from psrpn_tf.files import written_atomically
from psrpn_tf.runtime import output_held_back

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel

CALIBRATION_IMAGES = 100
# Calibration images are all held in memory, and the model shrinks them anyway.
_CALIBRATION_SIDE = 1280


def check_request(name: str, precision: str, calibration: str | None, output: Path) -> None:
    """Everything that can be refused before a model is loaded."""
    if name == "tftrt" and (
        obstacle := format_module(name).version_obstacle(version("tensorflow"))
    ):
        raise UserError(obstacle)
    if precision not in FORMATS[name].precisions:
        raise UserError(f"{name} is written in {', '.join(FORMATS[name].precisions)} only")
    if (precision == "int8") != bool(calibration):
        raise UserError("--precision int8 and --calibration DATASET go together")
    check_installed(name, writing=True)
    destination(name, output)


def destination(name: str, output: Path) -> Path:
    """The file or folder to write. It replaces nothing but an export of the same format."""
    if name in ("savedmodel", "tftrt"):
        if output.is_file() or (output / "saved_model.pb").exists():
            raise UserError(f"{output}: exists, and is not a folder of numbered versions")
        return output / str(max((int(path.name) for path in versions(output)), default=0) + 1)
    if name == "openvino" and output.suffix != ".xml" and not output.is_file():
        output /= "model.xml"
    if output.is_dir() or (
        output.exists() and output.stat().st_size and identify(output)[0] != name
    ):
        raise UserError(f"{output}: exists and is not a {name} export; choose another --output")
    return output


def calibration_images(dataset: str, images: str | None) -> list[np.ndarray]:
    records = usable_dataset(dataset, images, "train").records
    chosen = np.random.default_rng(0).permutation(len(records))[:CALIBRATION_IMAGES]
    return [shrunk(records[n].pixels(), _CALIBRATION_SIDE) for n in chosen]


def export(
    model: "ProposalModel",
    name: str,
    output: Path,
    precision: str,
    calibration: Sequence[np.ndarray],
) -> str:
    """Returns a line that says what was written."""
    path, module = destination(name, output), format_module(name, writing=True)
    rng = np.random.default_rng(0)
    sizes = [(480, 640), (500, 333), (97, 211)]
    probes = list(calibration[:8]) or [shapes_image(rng, *size)[0] for size in sizes]
    with written_atomically(path) as staged, output_held_back():
        try:
            remark = module.write(model, staged, precision, calibration)
        except OSError:
            raise
        except Exception as error:  # each converter has its own exception types
            raise UserError(f"{path}: the {name} converter failed: {str(error)[:2000]}") from error
        if fault := disagreement(model, open_any(staged), probes, precision):
            raise UserError(f"{path}: not written, as it disagrees with the source model: {fault}")
    return f"Wrote {path}{f' with {remark}' if remark else ''}; it agrees with the source model."
