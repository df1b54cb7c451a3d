"""Reading text, JSON and YAML within a size limit."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

import yaml

from psrpn_tf.errors import UserError, blaming

MAX_SMALL_FILE = 32 * 2**20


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


class _TextLoader(_StrictLoader):
    """Leaves every value as it was typed: a class may be called 007, no or 1.10."""

    yaml_implicit_resolvers: ClassVar = {}  # type: ignore[misc]


def read_yaml(path: Path, as_text: bool = False) -> dict[str, Any]:
    with blaming(path, yaml.YAMLError, RecursionError, ValueError):
        content = yaml.load(read_text(path, 2**20), _TextLoader if as_text else _StrictLoader)
    if not isinstance(content, dict):
        raise UserError(f"{path}: expected YAML of the form `key: value`")
    return content
