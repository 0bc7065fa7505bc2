"""A table from a CSV or Excel file, found by the names in its header."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import multimode
from typing import Any, Protocol
from zipfile import ZipFile

from valkompass import limits
from valkompass.errors import Problem, UserError, suggest, user_error
from valkompass.study.text import check_size, fold, read_text, tidy

SEPARATORS = ",;\t|"
OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
HEADER_WITHIN_ROWS = 30
UNPACKED_TIMES = 10  # how much larger than the limit a workbook may be inside
Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
Rows = Iterator[Row]


class Source(Protocol):
    """Reads one sheet, or the text with one separator, from the top."""

    def __call__(self, *, strict: bool) -> Rows:
        """`strict` refuses broken quoting, which is only a fault once the separator is known."""


NamedSource = tuple[str | None, Source]  # with its sheet's name


@dataclass(frozen=True)
class Table:
    path: Path
    header_row: int
    columns: list[str]  # tidied, in the author's letter case
    rows: list[Row]  # with one cell for each column
    sheet: str | None = None
    rivals: tuple[str, ...] = ()  # other sheets whose header fits as well
    # In a table that has been rearranged: the row and column of the file that each cell comes from.
    origins: Mapping[tuple[int, str], tuple[int, str]] = field(default_factory=dict)

    def place(self, row: int | None = None, column: str | None = None) -> str | None:
        if row and (origin := self.origins.get((row, column or ""))):
            row, column = origin
        parts = (self.sheet and f'sheet "{self.sheet}"', row and f"row {row}", column and f"column {column}")
        return ", ".join(part for part in parts if part) or None

    def problem(self, message: str, row: int | None = None, column: str | None = None) -> Problem:
        return Problem(message, self.path, self.place(row, column))

    def values(self, column: int) -> list[str]:
        """The different texts in a column, from the top."""
        return list(filter(None, dict.fromkeys(tidy(cells[column]) for _, cells in self.rows)))

    def check_length(self, most_rows: int) -> None:
        if len(self.rows) > most_rows:
            message = f"over the limit of {most_rows:,} rows. Use fewer."
            raise UserError(self.problem(message, self.rows[most_rows][0]))


def column_key(name: str) -> str:
    return fold(name).replace(" ", "_")


def typed_id(cell: str) -> str:
    """A data frame with gaps saves the id 7 as 7.0."""
    return re.sub(r"^(-?\d+)\.0$", r"\1", cell)


def count_named(header: Sequence[str], expected: Collection[str]) -> int:
    return len(set(map(column_key, expected)) & set(map(column_key, header)))


def read_table(
    path: Path,
    expected: Collection[str],
    most_rows: int | Callable[[list[str]], int],
    most_bytes: int = limits.CONTENT_FILE_BYTES,
    rate: Callable[[list[str]], float] | None = None,
    sheet: str | None = None,
) -> Table:
    """The header is the row that `rate` puts highest, by default the one that names most of `expected`."""
    if path.suffix.lower() in OTHER_WORKBOOKS:
        raise user_error("this kind of workbook is not read. Save it as .xlsx or CSV.", path)
    is_workbook = path.suffix.lower() == ".xlsx"
    with ExitStack() as opened:
        sources = _sheets(path, most_bytes, opened) if is_workbook else _splits(path, most_bytes)
        if sheet is not None:
            sources = _only_sheet(path, sources, sheet)
        headers = _best_headers(sources, rate or partial(count_named, expected=expected))
        if not headers:
            raise user_error(f"found no header row. Add one with the columns {', '.join(expected)}.", path)
        (name, source, header_row), *others = headers
        rivals = tuple(other for other, _, _ in others if other)
        table = Table(path, header_row, [], [], name, rivals)
        filled = _filled(table, islice(source(strict=True), header_row - 1, None))
        columns = [tidy(cell) for cell in next(filled)[1]]
        limit = most_rows(columns) if callable(most_rows) else most_rows
        table = replace(table, columns=columns, rows=list(islice(filled, limit + 1)))
    table.check_length(limit)
    rows = _without_notes(table.rows, columns)
    # A workbook's cells keep their columns. In text, a separator too many or too few shifts the rest.
    if not is_workbook:
        _check_cell_counts(path, rows, columns)
    for _, row in rows:
        row[:] = row[: len(columns)] + [""] * (len(columns) - len(row))
    return replace(table, rows=rows)


def _only_sheet(path: Path, sources: list[NamedSource], sheet: str) -> list[NamedSource]:
    names = [name for name, _ in sources if name]
    chosen = [source for source in sources if fold(source[0] or "") == fold(sheet)]
    if not chosen:
        remedy = suggest(sheet, names) if names else "Only a workbook has sheets."
        raise user_error(f'there is no sheet "{sheet}". {remedy}', path)
    return chosen


def _best_headers(
    sources: list[NamedSource], rate: Callable[[list[str]], float]
) -> list[tuple[str | None, Source, int]]:
    """The sheets or separators whose best row rates highest, each with that row's number."""
    rated = []
    for name, source in sources:
        top = islice(source(strict=False), HEADER_WITHIN_ROWS)
        ratings = {number: rate(row[: limits.COLUMNS]) for number, row in top}
        if ratings:
            number = max(ratings, key=ratings.__getitem__)
            rated.append((ratings[number], (name, source, number)))
    best = max((rating for rating, _ in rated), default=0)
    return [header for rating, header in rated if rating == best > 0]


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


def _filled(table: Table, rows: Rows) -> Rows:
    for number, row in rows:
        if len(row) > limits.COLUMNS:
            message = f"over the limit of {limits.COLUMNS:,} columns. Delete the rest."
            raise UserError(table.problem(message, number))
        if any(cell.strip() for cell in row):
            yield number, row


def _splits(path: Path, most_bytes: int) -> list[NamedSource]:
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

    return [(None, partial(split, separator)) for separator in SEPARATORS]


def _sheets(path: Path, most_bytes: int, opened: ExitStack) -> list[NamedSource]:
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
    return [(sheet.title, partial(cells, sheet)) for sheet in workbook.worksheets]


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
