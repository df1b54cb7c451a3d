"""The shipped models, and what a model's name or path means."""

from pathlib import Path

from psrpn_tf.errors import UserError

SHIPPED = Path(__file__).parents[1] / "weights"
DEFAULT_MODEL = "objects"


def find_model(model: str | Path | None) -> Path:
    """The file or folder of a shipped model, a run folder or a path. A model of the user's own
    comes before a shipped one of the same name; a folder of anything else does not."""
    shipped = {path.stem: path.with_suffix(".keras") for path in sorted(SHIPPED.glob("*.xml"))}
    if not model:
        return shipped[DEFAULT_MODEL]
    path = Path(model)
    if (path / "model.keras").exists():
        return path / "model.keras"
    marks = ("model.xml", "saved_model.pb", "[0-9]*/saved_model.pb")
    is_own = path.is_file() or any(any(path.glob(mark)) for mark in marks)
    if model in shipped and not is_own:
        return shipped[str(model)]
    if (path / "config.yaml").exists():
        raise UserError(f"{path}: this run has not saved a model yet")
    if not path.exists():
        raise UserError(f"{path}: no such model; the shipped models are {', '.join(shipped)}")
    return path
