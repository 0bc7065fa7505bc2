"""A table from a CSV or Excel file, found by the names in its header."""

import csv
import io
import warnings
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from valkompass import limits
from valkompass.errors import UserError, user_error
from valkompass.study.text import check_size, fold, read_text, tidy

SEPARATORS = ",;\t|"
HEADER_WITHIN_ROWS = 30
UNPACKED_TIMES = 10  # how much larger than the limit a workbook may be inside
Rows = Iterator[tuple[int, list[str]]]
# Reads one sheet, or the text with one separator, from the top. The flag asks for strict quoting.
Source = Callable[[bool], Rows]


@dataclass(frozen=True)
class Table:
    path: Path
    header_row: int
    columns: list[str]  # tidied, in the author's letter case
    rows: list[tuple[int, list[str]]]  # the row's number as a spreadsheet shows it, and one cell per column


def column_key(name: str) -> str:
    return fold(name).replace(" ", "_")


def read_table(
    path: Path, expected: Collection[str], most_rows: int, most_bytes: int = limits.CONTENT_FILE_BYTES
) -> Table:
    """Of all sheets or separators, take the one with a row that names most of the expected columns."""
    wanted = {column_key(name) for name in expected}
    with ExitStack() as opened:
        is_workbook = path.suffix.lower() == ".xlsx"
        candidates = (
            (len(wanted & {column_key(cell) for cell in row[: limits.COLUMNS]}), number, source)
            for source in (_sheets(path, most_bytes, opened) if is_workbook else _splits(path, most_bytes))
            for number, row in islice(source(False), HEADER_WITHIN_ROWS)
        )
        best = max(candidates, key=lambda candidate: candidate[0], default=None)
        if best is None or best[0] == 0:
            raise user_error(f"found no header row. Add one with the columns {', '.join(expected)}.", path)
        _, header_row, source = best
        rows = _filled(path, islice(source(True), header_row - 1, None))
        columns = [tidy(cell) for cell in next(rows)[1]]
        body: list[tuple[int, list[str]]] = []
        for number, row in rows:
            # In a workbook that is only a note in the margin; in CSV the cells have shifted.
            if not is_workbook and any(cell.strip() for cell in row[len(columns) :]):
                remedy = "Put quotes around text that holds the separator."
                raise user_error(f"more cells than the header has columns. {remedy}", path, f"row {number}")
            if len(body) == most_rows:
                raise user_error(f"over the limit of {most_rows:,} rows. Use fewer.", path, f"row {number}")
            body.append((number, (row + [""] * len(columns))[: len(columns)]))
    return Table(path, header_row, columns, body)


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
        number = 0
        try:
            for number, row in enumerate(
                csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=strict), 1
            ):
                yield number, row
        except csv.Error:
            cause = "a quotation mark is never closed, or is closed in the middle of a cell."
            raise user_error(
                f'{cause} Quote the whole cell, and write "" for a mark inside it.', path, f"row {number + 1}"
            ) from None

    return [partial(split, separator) for separator in SEPARATORS]


def _sheets(path: Path, most_bytes: int, opened: ExitStack) -> list[Source]:
    from openpyxl import load_workbook

    def unreadable(error: Exception) -> UserError:
        return user_error(
            f"not a readable workbook ({error}). Save it again as .xlsx or CSV, with no password.", path
        )

    def cells(sheet: Any, _: bool) -> Rows:
        sheet.reset_dimensions()  # the stated size can be wrong, or huge
        try:
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
                yield number, [_as_typed(cell) for cell in row]
        except Exception as error:  # a damaged file can fail in any of its parsers
            raise unreadable(error) from None

    check_size(path, most_bytes)
    opened.enter_context(
        warnings.catch_warnings(action="ignore")
    )  # of styles and extensions that are not read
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
    # Excel can store the id 7 as 7.0.
    return "" if cell is None else str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
