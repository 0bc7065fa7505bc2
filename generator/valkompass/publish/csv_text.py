"""CSV that a spreadsheet shows as text and never runs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def inert(cell: object) -> object:
    return (
        f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) and not NUMBER.fullmatch(cell) else cell
    )


def as_written(cell: str) -> str:
    """The text that `inert` was given."""
    return cell[1:] if cell.startswith("'") and inert(cell[1:]) == cell else cell


def csv_text(header: Sequence[str] | None, rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    # All text is quoted, since a spreadsheet set to semicolons would split a bare cell at one.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    if header:
        writer.writerow(map(inert, header))
    writer.writerows(map(inert, row) for row in rows)
    return text.getvalue()
