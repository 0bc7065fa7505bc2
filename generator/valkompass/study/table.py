"""A table from a CSV or Excel file, found by the names in its header."""

import csv
import io
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from valkompass import limits
from valkompass.errors import refuse
from valkompass.study.text import check_size, fold, read_text, tidy

SEPARATORS = ",;\t|"
HEADER_WITHIN_ROWS = 30
Rows = Iterator[list[str]]


@dataclass(frozen=True)
class Table:
    path: Path
    header_row: int
    columns: list[str]  # tidied, in the author's letter case
    rows: list[tuple[int, list[str]]]  # the row's number as a spreadsheet shows it, and one cell per column


def read_table(
    path: Path, expected: Collection[str], most_rows: int, most_bytes: int = limits.CONTENT_FILE_BYTES
) -> Table:
    """Of all sheets or separators, take the one with a row that names most of the expected columns."""
    wanted = {fold(name) for name in expected}
    best: tuple[int, int, list[list[str]], Rows] | None = None
    for rows in _sheets(path, most_bytes) if path.suffix.lower() == ".xlsx" else _splits(path, most_bytes):
        top = list(islice(rows, HEADER_WITHIN_ROWS))
        for index, row in enumerate(top):
            named = len(wanted & {fold(cell) for cell in row})
            if named > (best[0] if best else 0):
                best = named, index, top, rows
    if best is None:
        raise refuse(f"found no header row. Add one with the columns {', '.join(expected)}.", path)
    _, index, top, rest = best
    columns = [tidy(cell) for cell in top[index]]
    body: list[tuple[int, list[str]]] = []
    for number, row in enumerate((row for part in (top[index + 1 :], rest) for row in part), index + 2):
        if not any(cell.strip() for cell in row):
            continue
        if any(cell.strip() for cell in row[len(columns) :]):
            message = (
                "more cells than the header has columns. Put quotes around text that holds the separator."
            )
            raise refuse(message, path, f"row {number}")
        if len(body) == most_rows:
            raise refuse(f"over the limit of {most_rows:,} rows. Use fewer.", path, f"row {number}")
        body.append((number, (row + [""] * len(columns))[: len(columns)]))
    return Table(path, index + 1, columns, body)


def _splits(path: Path, most_bytes: int) -> Iterator[Rows]:
    text = read_text(path, most_bytes)
    csv.field_size_limit(most_bytes)
    for separator in SEPARATORS:
        yield csv.reader(io.StringIO(text, newline=""), delimiter=separator)


def _sheets(path: Path, most_bytes: int) -> Iterator[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    check_size(path, most_bytes)
    try:
        with CalamineWorkbook.from_path(path) as workbook:
            for name in workbook.sheet_names:
                cells = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
                yield ([_as_typed(cell) for cell in row] for row in cells)
    except CalamineError as error:
        raise refuse(f"not a readable workbook ({error}). Save it again as .xlsx or CSV.", path) from None


def _as_typed(cell: object) -> str:
    # Excel stores the id 7 as 7.0.
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
