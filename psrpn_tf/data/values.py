"""Single values in label files, which tools write as numbers or as text."""

import math
from typing import Any


def as_number(value: Any) -> float:
    """NaN for anything else, which the box checks then report with its place in the file."""
    try:
        return float(value)
    except TypeError, ValueError, OverflowError:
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


def rotated_corners(corners: tuple[float, ...], degrees: Any) -> tuple[float, ...]:
    """The upright box round one that is turned about its centre."""
    angle = math.radians(as_number(degrees or 0))
    if not angle:
        return corners
    x0, y0, x1, y1 = corners
    cos, sin = (abs(f(angle)) if math.isfinite(angle) else math.nan for f in (math.cos, math.sin))
    w, h, x, y = abs(x1 - x0) / 2, abs(y1 - y0) / 2, (x0 + x1) / 2, (y0 + y1) / 2
    return (
        x - w * cos - h * sin,
        y - w * sin - h * cos,
        x + w * cos + h * sin,
        y + w * sin + h * cos,
    )


def as_name(value: Any) -> str:
    """A class name without stray or non-breaking spaces, which would make two classes of one."""
    return "" if value is None else " ".join(str(value).split())
