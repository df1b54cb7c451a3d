"""Writes an export beside its destination, checks it against its source, and moves it in."""

import importlib
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from psrpn_tf.data.datasets import NoLabels, usable_dataset
from psrpn_tf.data.images import is_image, read_image, shrunk
from psrpn_tf.data.resizing import resize_bilinear
from psrpn_tf.data.sources import media_files
from psrpn_tf.data.synthetic import shapes_image
from psrpn_tf.deploy import tftrt
from psrpn_tf.deploy.agreement import disagreement
from psrpn_tf.deploy.formats import FORMATS, Options
from psrpn_tf.errors import UserError
from psrpn_tf.extras import require
from psrpn_tf.inference.loading import model_file, versions
from psrpn_tf.outputs import check_replaceable, written_atomically

if TYPE_CHECKING:
    from psrpn_tf.modeling.model import ProposalModel

CALIBRATION_IMAGES = 100
# Calibration images are all held in memory, and the model shrinks them anyway.
_CALIBRATION_SIDE = 1280


def check_request(name: str, precision: str, calibration: str | None, output: Path) -> None:
    """Everything that can be refused before a model is loaded."""
    for package in FORMATS[name].packages:
        require(package, name)
    if name == "tftrt" and (obstacle := tftrt.version_obstacle(version("tensorflow"))):
        raise UserError(obstacle)
    if precision not in FORMATS[name].precisions:
        raise UserError(f"{name} is written in {', '.join(FORMATS[name].precisions)} only")
    if precision == "int8" and not calibration:
        raise UserError("--precision int8 and --calibration DATASET go together")
    destination(name, output)


def destination(name: str, output: Path) -> Path:
    """The file or folder to write. It replaces nothing but our export of the same format."""
    if (kind := FORMATS[name].kind) is None:
        if output.is_file() or (output / "saved_model.pb").exists():
            raise UserError(f"{output}: exists, and is not a folder of numbered versions")
        output /= str(max((int(path.name) for path in versions(output)), default=0) + 1)
    if name == "openvino" and output.suffix != ".xml" and not output.is_file():
        output /= "model.xml"
    has_foreign_weights = name == "openvino" and not output.exists()
    check_replaceable([output, *[output.with_suffix(".bin")] * has_foreign_weights], kind)
    return output


def calibration_images(given: str, images: str | None) -> list[np.ndarray]:
    """From a data set's training images, or from a folder or a glob of photos without labels."""
    try:
        is_labelled = Path(given).exists() and not is_image(Path(given))
        paths = (
            [r.path for r in usable_dataset(given, images, "train").records] if is_labelled else []
        )
    except NoLabels:
        paths = []
    paths = paths or [path for path in media_files(Path(given)) if is_image(path)]
    if not paths:
        raise UserError(f"{given}: holds no photos to calibrate on")
    chosen = np.random.default_rng(0).permutation(len(paths))[:CALIBRATION_IMAGES]
    return [shrunk(read_image(paths[n]), _CALIBRATION_SIDE) for n in chosen]


def export(model: ProposalModel, name: str, output: Path, options: Options) -> str:
    """Returns a line that says what was written."""
    from psrpn_tf.deploy.equalising import equalised  # the checks above must not load TensorFlow

    path, module = destination(name, output), importlib.import_module(f"psrpn_tf.deploy.{name}")
    rng = np.random.default_rng(0)
    sizes = [(480, 640), (500, 333), (97, 211)]
    photos = list(options.calibration) or [shapes_image(rng, *size)[0] for size in sizes]
    if options.input_size:
        photos = [resize_bilinear(each, *options.input_size) for each in photos]
        options = options._replace(calibration=photos[: len(options.calibration)])
    source = equalised(model, photos) if options.precision == "int8" else model
    with written_atomically(path) as staged:
        try:
            remark = module.write(source, staged, options)
        except OSError:
            raise
        except Exception as error:  # each converter has its own exception types
            raise UserError(f"{path}: the {name} converter failed: {str(error)[:2000]}") from error
        if fault := disagreement(model, model_file(staged).open(), photos[:8], options.precision):
            hint = (
                ""
                if options.calibration
                else " on generated pictures; --calibration gives it yours"
            )
            raise UserError(
                f"{path}: not written, as it disagrees with the source model: {fault}{hint}"
            )
    return f"Wrote {path}{f' with {remark}' if remark else ''}; it agrees with the source model."
