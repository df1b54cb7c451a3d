"""Reads configs: YAML files that extend one another, with KEY=VALUE overrides on top."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, cast

import yaml
from pydantic import ValidationError

from psrpn_tf.config import Config, Section
from psrpn_tf.errors import UserError, blaming
from psrpn_tf.files import read_yaml
from psrpn_tf.modeling.catalogue import find_model
from psrpn_tf.modeling.stored_settings import read_saved_config

BUILT_IN = Path(str(files("psrpn_tf.configs"))).resolve()
KEYS = [
    f"{section}.{key}"
    for section, field in Config.model_fields.items()
    for key in cast(type[Section], field.annotation).model_fields
]
# A folder may be called 2007, 010 or "yes": these values are never read as numbers or truths.
_PATH_KEYS = {
    "data.train",
    "data.val",
    "data.images",
    "data.proposals",
    "data.cutouts",
    "model.init",
    "run.dir",
}

type Values = dict[str, Any]  # by dotted key


def load_config(source: str | Path, overrides: Sequence[str] = ()) -> Config:
    """A key's value is taken whole from the last place that sets it."""
    layers = _read_files(_find(str(source), Path()), ())
    values = _merged(layers.values()) | (typed := dict(map(_parse_override, overrides)))
    # A run folder's config sets every key, and must open even if its first model is gone.
    if values.get("model.init") and "model.backbone" not in values:
        inherited = read_saved_config(find_model(str(values["model.init"])))
        if inherited.detector:  # a built-in config shapes a new box head, not a trained one
            own = _merged(v for path, v in layers.items() if path.parent != BUILT_IN) | typed
            values = {k: v for k, v in values.items() if k in own or not k.startswith("model.roi_")}
        values = flatten({"model": inherited.model_dump()}) | values
    return _validated(values, source)


def _validated(values: Values, source: str | Path) -> Config:
    sections: dict[str, Values] = {}
    for dotted, value in values.items():
        section, key = dotted.split(".")
        sections.setdefault(section, {})[key] = value
    try:
        return Config.model_validate(sections)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc'])) or 'config'}: {e['msg']}" for e in error.errors())
        raise UserError(f"{source}: {'; '.join(faults)}") from None


def flatten(sections: Mapping[str, Any]) -> Values:
    values: Values = {}
    for section, content in sections.items():
        if isinstance(content, dict):
            values |= {f"{section}.{key}": value for key, value in content.items()}
        elif content is not None or section not in Config.model_fields:
            values[str(section)] = content
    return values


def dump_config(config: Config) -> str:
    return yaml.safe_dump(
        config.model_dump(), sort_keys=False, default_flow_style=None, allow_unicode=True
    )


def _find(source: str, folder: Path) -> Path:
    for path in (folder / source, BUILT_IN / f"{source}.yaml"):
        if path.is_file():
            return path.resolve()
    names = ", ".join(sorted(path.stem for path in BUILT_IN.glob("*.yaml")))
    raise UserError(f"{source}: no such config file; the built-in configs are {names}")


def _merged(layers: Iterable[Values]) -> Values:
    return {key: value for layer in layers for key, value in layer.items()}


def _read_files(path: Path, extended_by: tuple[Path, ...]) -> dict[Path, Values]:
    """The file's values, after those of each file that it extends."""
    if path in extended_by:
        raise UserError(f"{path}: extends itself")
    content = read_yaml(path)
    parent = content.pop("extends", None)
    values = flatten(content)
    for key in values:
        _check_key(key, path)
    if parent is None:
        return {path: values}
    return _read_files(_find(str(parent), path.parent), (*extended_by, path)) | {path: values}


def _parse_override(override: str) -> tuple[str, Any]:
    key, equals, text = override.partition("=")
    if not equals:
        raise UserError(f"{override}: expected KEY=VALUE, such as train.steps=100")
    _check_key(key, override)
    if key in _PATH_KEYS and not text.startswith("[") and text not in ("", "null"):
        return key, text
    with blaming(override, yaml.YAMLError):
        return key, yaml.safe_load(text)


def _check_key(key: str, source: str | Path) -> None:
    if key not in KEYS:
        nearest = difflib.get_close_matches(key, [*KEYS, "extends"], n=1, cutoff=0)[0]
        raise UserError(f"{source}: unknown key {key}; did you mean {nearest}?")
