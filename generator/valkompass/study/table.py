"""A table from a CSV or Excel file, found by the names in its header."""

import csv
import io
import warnings
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import multimode
from typing import Any, Protocol
from zipfile import ZipFile

from valkompass import limits
from valkompass.errors import UserError, user_error
from valkompass.study.text import check_size, fold, read_text, tidy

SEPARATORS = ",;\t|"
HEADER_WITHIN_ROWS = 30
UNPACKED_TIMES = 10  # how much larger than the limit a workbook may be inside
Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
Rows = Iterator[Row]


class Source(Protocol):
    """Reads one sheet, or the text with one separator, from the top."""

    def __call__(self, *, strict: bool) -> Rows:
        """`strict` refuses broken quoting, which is only a fault once the separator is known."""


@dataclass(frozen=True)
class Table:
    path: Path
    header_row: int
    columns: list[str]  # tidied, in the author's letter case
    rows: list[Row]  # with one cell for each column


def column_key(name: str) -> str:
    return fold(name).replace(" ", "_")


def read_table(
    path: Path, expected: Collection[str], most_rows: int, most_bytes: int = limits.CONTENT_FILE_BYTES
) -> Table:
    is_workbook = path.suffix.lower() == ".xlsx"
    with ExitStack() as opened:
        sources = _sheets(path, most_bytes, opened) if is_workbook else _splits(path, most_bytes)
        source, header_row = _find_header(path, sources, expected)
        filled = _filled(path, islice(source(strict=True), header_row - 1, None))
        columns = [tidy(cell) for cell in next(filled)[1]]
        rows = list(islice(filled, most_rows + 1))
    if len(rows) > most_rows:
        raise user_error(f"over the limit of {most_rows:,} rows. Use fewer.", path, f"row {rows[-1][0]}")
    rows = _without_notes(rows, columns)
    # A workbook's cells keep their columns. In text, a separator too many or too few shifts the rest.
    if not is_workbook:
        _check_cell_counts(path, rows, columns)
    padding = [""] * len(columns)
    return Table(
        path, header_row, columns, [(number, (row + padding)[: len(columns)]) for number, row in rows]
    )


def _find_header(path: Path, sources: list[Source], expected: Collection[str]) -> tuple[Source, int]:
    """The sheet or separator, and the row in it, that names most of the expected columns."""
    wanted = {column_key(name) for name in expected}
    best, most_named = None, 0
    for source in sources:
        for number, row in islice(source(strict=False), HEADER_WITHIN_ROWS):
            named = len(wanted & {column_key(cell) for cell in row[: limits.COLUMNS]})
            if named > most_named:
                best, most_named = (source, number), named
    if best is None:
        raise user_error(f"found no header row. Add one with the columns {', '.join(expected)}.", path)
    return best


def _without_notes(rows: list[Row], columns: list[str]) -> list[Row]:
    """Notes stand under the table, after an empty row, and only in its first column."""
    named = _filled_cells(columns)
    if len(named) == 1:
        return rows
    end = len(rows)
    for at in reversed(range(1, len(rows))):
        number, row = rows[at]
        if _filled_cells(row) != named[:1]:
            break
        if number > rows[at - 1][0] + 1:
            end = at
    return rows[:end]


def _check_cell_counts(path: Path, rows: list[Row], columns: list[str]) -> None:
    # Programs may end the header, the rows or both with empty cells, but they end all rows alike.
    usual = multimode(len(row) for _, row in rows) or [len(columns)]
    needed = max(_filled_cells(columns)[-1] + 1, len(columns) if len(columns) in usual else min(usual))
    for number, row in rows:
        if _filled_cells(row)[-1] >= len(columns):
            remedy = "Put quotes around text that holds the separator."
            raise user_error(f"more cells than the header has columns. {remedy}", path, f"row {number}")
    for number, row in rows:
        if len(row) < needed:
            raise user_error(
                f"the row has {len(row)} of the table's {needed} cells, so its values may have shifted. "
                "Add what is missing, with a separator for each empty cell too. "
                "A note belongs under the table, in one cell after an empty row.",
                path,
                f"row {number}",
            )


def _filled_cells(row: list[str]) -> list[int]:
    return [at for at, cell in enumerate(row) if cell.strip()]


def _filled(path: Path, rows: Rows) -> Rows:
    for number, row in rows:
        if len(row) > limits.COLUMNS:
            raise user_error(
                f"over the limit of {limits.COLUMNS:,} columns. Delete the rest.", path, f"row {number}"
            )
        if any(cell.strip() for cell in row):
            yield number, row


def _splits(path: Path, most_bytes: int) -> list[Source]:
    text = read_text(path, most_bytes)
    csv.field_size_limit(most_bytes)

    def split(separator: str, strict: bool) -> Rows:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=strict)
        number = 0
        try:
            for number, row in enumerate(reader, 1):
                yield number, row
        except csv.Error:
            cause = "a quotation mark is never closed, or is closed in the middle of a cell."
            raise user_error(
                f'{cause} Quote the whole cell, and write "" for a mark inside it.', path, f"row {number + 1}"
            ) from None

    return [partial(split, separator) for separator in SEPARATORS]


def _sheets(path: Path, most_bytes: int, opened: ExitStack) -> list[Source]:
    from openpyxl import load_workbook  # slow to import, and most studies have no workbook

    def unreadable(error: Exception) -> UserError:
        return user_error(
            f"not a readable workbook ({error}). Save it again as .xlsx or CSV, with no password.", path
        )

    def cells(sheet: Any, strict: bool) -> Rows:
        sheet.reset_dimensions()  # the stated size can be wrong, or huge
        try:
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
                yield number, [_as_typed(cell) for cell in row]
        except Exception as error:  # a damaged file can fail in any of its parsers
            raise unreadable(error) from None

    check_size(path, most_bytes)
    # openpyxl warns of styles and extensions, which are not read anyway.
    opened.enter_context(warnings.catch_warnings(action="ignore"))
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_TIMES * most_bytes:
                raise ValueError(
                    f"it unpacks to over the limit of {UNPACKED_TIMES * most_bytes // limits.MEGABYTE} MB"
                )
        workbook = load_workbook(opened.enter_context(path.open("rb")), read_only=True, data_only=True)
    except Exception as error:
        raise unreadable(error) from None
    return [partial(cells, sheet) for sheet in workbook.worksheets]


def _as_typed(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))  # Excel can store the id 7 as 7.0
    if isinstance(cell, str) and "_x" in cell:
        from openpyxl.utils.escape import unescape

        # A line break can be stored as _x000D_, and an emoji as two such halves, which UTF-16 joins.
        return str(unescape(cell)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return str(cell)
