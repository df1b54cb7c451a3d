"""Walks users' folders."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from psrpn_tf.errors import UserError
from psrpn_tf.outputs import PRELABELS_MARK, Kind, is_output


def visible_files(
    folder: Path, on_prelabels: Callable[[Path], None] | None = None
) -> Iterator[Path]:
    """Every file below a folder, in order. Links to folders are followed.

    Hidden files are passed over, and so are the run folders and folders of pre-labels inside it.
    """

    def unreadable(error: OSError) -> None:
        raise UserError(f"{error.filename}: {error.strerror}")

    def is_wanted(path: Path) -> bool:
        if path.name.startswith(".") or path.name == "__MACOSX" or os.path.realpath(path) in seen:
            return False
        if (path / PRELABELS_MARK).exists():
            if on_prelabels:
                on_prelabels(path)
            return False
        return not is_output(path / "config.yaml", Kind.RUN_CONFIG)

    seen = set()
    for parent, folders, files in os.walk(folder, onerror=unreadable, followlinks=True):
        seen.add(os.path.realpath(parent))
        folders[:] = sorted(name for name in folders if is_wanted(Path(parent, name)))
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def is_own_picture(path: Path) -> bool:
    return is_output(path, Kind.DRAWING, Kind.CROP, Kind.PLOT)
