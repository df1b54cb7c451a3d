"""Reading within a size limit, and writing all or nothing."""

import json
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from psrpn_tf.errors import UserError, blaming

MAX_SMALL_FILE = 32 * 2**20
STAGING_PREFIX = ".partial-"


def check_size(path: Path, limit: int) -> None:
    with blaming(path):
        size = path.stat().st_size
    if size > limit:
        raise UserError(f"{path}: {size / 2**20:,.0f} MiB is over the limit of {limit >> 20} MiB")


def read_text(path: Path, limit: int = MAX_SMALL_FILE) -> str:
    check_size(path, limit)
    with blaming(path):
        try:
            return path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            raise UserError(f"{path}: not UTF-8 text ({error.reason}); save it as UTF-8") from None


def read_json(path: Path, limit: int, on_object: Callable[[dict[str, Any]], Any]) -> Any:
    """`on_object` replaces each object as it is parsed, so that large files need not pile up."""
    with blaming(f"{path}: not valid JSON", ValueError, RecursionError):
        return json.loads(read_text(path, limit), object_hook=on_object)


class _StrictLoader(yaml.SafeLoader):
    """PyYAML lets a repeated key silently replace the first, with all that was under it."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = Counter(key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        if repeated := [key for key, count in keys.items() if count > 1]:
            raise ValueError(f"{repeated[0]} is given twice")
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> dict[str, Any]:
    with blaming(path, yaml.YAMLError, RecursionError, ValueError):
        content = yaml.load(read_text(path, 2**20), _StrictLoader)
    if not isinstance(content, dict):
        raise UserError(f"{path}: expected YAML of the form `key: value`")
    return content


@contextmanager
def written_atomically(path: Path) -> Iterator[Path]:
    """Yields a place to write a file or a new folder, which becomes `path` if nothing fails.

    Anything written beside it, such as a file of weights, moves in just before it.
    """
    with blaming(path):
        if path.exists() and not path.is_file():
            raise UserError(f"{path}: is a folder or a device, not a file to replace")
        path = path.resolve() if path.is_symlink() else path
        # Staged in the nearest folder that exists, so that a failure leaves no new folders.
        near = next(folder for folder in path.absolute().parents if folder.exists())
        with tempfile.TemporaryDirectory(prefix=STAGING_PREFIX, dir=near) as staging:
            yield Path(staging, path.name)
            for written in Path(staging).rglob("*"):
                descriptor = os.open(written, os.O_RDONLY)
                try:
                    os.fsync(descriptor)
                finally:
                    os.close(descriptor)
            path.parent.mkdir(parents=True, exist_ok=True)
            for written in sorted(Path(staging).iterdir(), key=lambda new: new.name == path.name):
                written.replace(path.with_name(written.name))


def write_text(path: Path, text: str) -> None:
    with written_atomically(path) as staged:
        staged.write_text(text, encoding="utf-8")
