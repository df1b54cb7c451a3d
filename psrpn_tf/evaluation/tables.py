"""Tables of figures for a terminal, a page and a spreadsheet. Users' text in them stays text."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import Any

from psrpn_tf.errors import printable

type Row = dict[str, Any]


def as_text(rows: Sequence[Row]) -> str:
    cells = _cells(rows, printable)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(map(str.ljust, line, widths, strict=True)).rstrip() for line in cells
    )


def as_markdown(rows: Sequence[Row]) -> str:
    def code(text: str) -> str:
        return "`" + printable(text).replace("`", "'").replace("|", "\\|") + "`"

    header, *body = _cells(rows, code)
    return "".join(f"| {' | '.join(line)} |\n" for line in (header, ["---"] * len(header), *body))


def as_csv(rows: Sequence[Row]) -> str:
    def inert(value: Any) -> Any:
        is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{value}" if is_formula else value

    text = io.StringIO()
    writer = csv.DictWriter(text, _columns(rows), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: inert(value) for name, value in row.items()} for row in rows)
    return text.getvalue()


def _columns(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def _cells(rows: Sequence[Row], quoted: Callable[[str], str]) -> list[list[str]]:
    def cell(value: Any) -> str:
        if isinstance(value, str):
            return quoted(value)
        return "-" if value is None else format(value, ",d" if isinstance(value, int) else ".3f")

    columns = _columns(rows)
    return [columns, *([cell(row.get(name)) for name in columns] for row in rows)]
