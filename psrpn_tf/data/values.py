"""Single values in label files, which tools write as numbers or as text."""

import math
from typing import Any


def as_number(value: Any) -> float:
    """NaN for anything else, which the box checks then report with its place in the file."""
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def as_flag(value: Any) -> bool:
    return bool(value) and str(value).strip().lower() in ("1", "1.0", "true", "yes")


def as_size(width: Any, height: Any) -> tuple[int, int] | None:
    """None where a tool wrote no size, or zeros."""
    width, height = as_number(width), as_number(height)
    return (round(width), round(height)) if 0 < width < 1e9 and 0 < height < 1e9 else None


def id_key(value: Any) -> str:
    """The same for 7, 7.0 and "7"."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
