"""A table from a CSV or Excel file, found by the names in its header."""

import csv
import io
import json
import math
import re
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from pathlib import Path
from statistics import multimode
from typing import Any, NamedTuple
from zipfile import ZipFile

from valkompass import limits
from valkompass.errors import Problem, UserError, closest, suggest, user_error
from valkompass.study.text import check_size, fold, read_text, tidy

SEPARATORS = ",;\t|"
OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
HEADER_WITHIN_ROWS = 30
UNPACKED_TIMES = 10  # how much larger than the limit a workbook may be inside
Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
Rows = Iterator[Row]


class Source(NamedTuple):
    """One sheet, or the text with one separator."""

    sheet: str | None
    lenient_rows: Rows  # for finding the header: broken quoting is only a fault once the separator is known
    rows: Rows


@dataclass(frozen=True, eq=False)  # two columns can have one name
class Column:
    name: str
    at: int
    rows: list[Row]

    @cached_property
    def cells(self) -> dict[int, str]:
        """Tidied, by the number of their row."""
        return {number: tidy(cells[self.at]) for number, cells in self.rows}

    @property
    def values(self) -> list[str]:
        """The different texts, from the top."""
        return list(filter(None, dict.fromkeys(self.cells.values())))


class NamedRow(dict[str, str]):
    """Tidied cells under our names. Wherever they were taken from, a fault is placed as the file has it."""

    def __init__(self, table: "Table", number: int, cells: Mapping[str, str]) -> None:
        super().__init__(cells)
        self.table, self.number = table, number
        self.origins: dict[str | None, tuple[int, str]] = {}  # a row and a column; None is for the whole

    def take(self, name: str, column: Column, number: int) -> None:
        self[name], self.origins[name] = column.cells[number], (number, column.name)

    def report(self, message: str, name: str | None = None) -> None:
        self.table.report(message, *self.origins.get(name, (self.number, name)))


@dataclass(frozen=True)
class Table:
    path: Path
    header_row: int
    header: list[str]  # tidied, in the author's letter case
    rows: list[Row]  # with one cell for each column
    sheet: str | None = None
    rivals: tuple[str, ...] = ()  # other sheets whose header fits as well
    problems: list[Problem] = field(default_factory=list)  # reported, and not yet raised

    @cached_property
    def columns(self) -> list[Column]:
        return [Column(name, at, self.rows) for at, name in enumerate(self.header)]

    def place(self, row: int | None = None, column: str | None = None) -> str | None:
        parts = (self.sheet and f'sheet "{self.sheet}"', row and f"row {row}", column and f"column {column}")
        return ", ".join(part for part in parts if part) or None

    def error(self, message: str, row: int | None = None, column: str | None = None) -> UserError:
        return user_error(message, self.path, self.place(row, column))

    def report(self, message: str, row: int | None = None, column: str | None = None) -> None:
        self.problems.append(Problem(message, self.path, self.place(row, column)))

    def raise_any(self) -> None:
        if self.problems:
            raise UserError(*self.problems)

    def named_rows(self, required: Collection[str], optional: Collection[str] = ()) -> list[NamedRow]:
        """With the cells under these names. Other columns are the author's notes."""
        names = {column_key(name): name for name in [*optional, *required]}
        keys = list(map(column_key, self.header))
        for at, column in enumerate(self.header):
            if column and keys[at] in keys[:at]:
                self.report(f'the column "{column}" appears twice. Remove or rename one.', self.header_row)
        found = {names[key]: at for at, key in enumerate(keys) if key in names}
        notes = [column for column in self.header if column_key(column) not in names]
        for name in (name for name in dict.fromkeys([*required, *optional]) if column_key(name) not in keys):
            meant = closest(name, notes, 0.8)
            if name in required:
                remedy = f'Rename the column "{meant}" to it.' if meant else "Add it."
                self.report(f'the required column "{name}" is missing. {remedy}', self.header_row)
            elif meant:
                self.report(f'the column "{meant}" is not used. Did you mean "{name}"?', self.header_row)
        self.raise_any()
        return [
            NamedRow(self, number, {name: tidy(cells[at]) for name, at in found.items()})
            for number, cells in self.rows
        ]


@lru_cache(maxsize=4096)  # every row that could be the header is held against the same names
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
    with warnings.catch_warnings(action="ignore"):  # openpyxl's, of styles and extensions that are not read
        sources = _sheets(path, most_bytes) if is_workbook else _splits(path, most_bytes)
        if sheet is not None:
            sources = _only_sheet(path, sources, sheet)
        headers = _best_headers(sources, rate or partial(count_named, expected=expected))
        if not headers:
            raise user_error(f"found no header row. Add one with the columns {', '.join(expected)}.", path)
        source, header_row = headers[0]
        rivals = dict.fromkeys(other.sheet for other, _ in headers if other.sheet and other is not source)
        table = Table(path, header_row, [], [], source.sheet, tuple(rivals))
        filled = _filled(table, islice(source.rows, header_row - 1, None))
        header = [tidy(cell) for cell in next(filled)[1]]
        limit = most_rows(header) if callable(most_rows) else most_rows
        rows = list(islice(filled, limit + 1))
    if len(rows) > limit:
        raise table.error(f"over the limit of {limit:,} rows. Use fewer.", rows[limit][0])
    table = replace(table, header=header, rows=_without_notes(rows, header))
    # A workbook's cells keep their columns. In text, a separator too many or too few shifts the rest.
    if not is_workbook:
        _check_cell_counts(table)
    for _, row in table.rows:
        row[:] = row[: len(header)] + [""] * (len(header) - len(row))
    return table


def _only_sheet(path: Path, sources: list[Source], sheet: str) -> list[Source]:
    if chosen := [source for source in sources if fold(source.sheet or "") == fold(sheet)]:
        return chosen
    names = [source.sheet for source in sources if source.sheet]
    remedy = suggest(sheet, names) if names else "Only a workbook has sheets."
    raise user_error(f'there is no sheet "{sheet}". {remedy}', path)


def _best_headers(sources: list[Source], rate: Callable[[list[str]], float]) -> list[tuple[Source, int]]:
    """The rows that rate highest, each by its source and its number."""
    rated = [
        (rate(row[: limits.COLUMNS]), source, number)
        for source in sources
        for number, row in islice(source.lenient_rows, HEADER_WITHIN_ROWS)
    ]
    best = max((rating for rating, _, _ in rated), default=0)
    return [(source, number) for rating, source, number in rated if rating == best > 0]


def _without_notes(rows: list[Row], header: list[str]) -> list[Row]:
    """Notes stand under the table, after an empty row, and only in its first column."""
    named = _filled_cells(header)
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


def _check_cell_counts(table: Table) -> None:
    # Programs may end the header, the rows or both with empty cells, but they end all rows alike.
    width = len(table.header)
    usual = multimode(len(row) for _, row in table.rows) or [width]
    needed = max(_filled_cells(table.header)[-1] + 1, width if width in usual else min(usual))
    for number, row in table.rows:
        if _filled_cells(row[width:]):
            remedy = "Put quotes around text that holds the separator."
            raise table.error(f"more cells than the header has columns. {remedy}", number)
    for number, row in table.rows:
        if len(row) < needed:
            raise table.error(
                f"the row has {len(row)} of the table's {needed} cells, so its values may have shifted. "
                "Add what is missing, with a separator for each empty cell too. "
                "A note belongs under the table, in one cell after an empty row.",
                number,
            )


def _filled_cells(row: list[str]) -> list[int]:
    return [at for at, cell in enumerate(row) if cell.strip()]


def _filled(table: Table, rows: Rows) -> Rows:
    for number, row in rows:
        if len(row) > limits.COLUMNS:
            raise table.error(f"over the limit of {limits.COLUMNS:,} columns. Delete the rest.", number)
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

    return [Source(None, split(mark, strict=False), split(mark, strict=True)) for mark in SEPARATORS]


def _sheets(path: Path, most_bytes: int) -> list[Source]:
    from openpyxl import load_workbook  # slow to import, and most studies have no workbook

    def cells(sheet: Any) -> Rows:
        sheet.reset_dimensions()  # the stated size can be wrong, or huge
        with _as_unreadable(path):
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
                yield number, [_unescaped(cell_text(cell)) for cell in row]

    check_size(path, most_bytes)
    with _as_unreadable(path):
        file, most = io.BytesIO(path.read_bytes()), UNPACKED_TIMES * most_bytes
        if sum(member.file_size for member in ZipFile(file).infolist()) > most:
            raise ValueError(f"it unpacks to over the limit of {most // limits.MEGABYTE} MB")
        workbook = load_workbook(file, read_only=True, data_only=True)
    return [Source(sheet.title, cells(sheet), cells(sheet)) for sheet in workbook.worksheets]


@contextmanager
def _as_unreadable(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # a damaged file can fail in any of its parsers
        remedy = "Save it again as .xlsx or CSV, with no password."
        raise user_error(f"not a readable workbook ({error}). {remedy}", path) from None


def cell_text(cell: object) -> str:
    """A value from a workbook, a data frame or JSON, as it would be typed."""
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    if isinstance(cell, dict | list):
        return json.dumps(cell, ensure_ascii=False, default=str)
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)  # 7 can be stored as 7.0


def _unescaped(text: str) -> str:
    """A line break can be stored as _x000D_, and an emoji as two such halves, which UTF-16 joins."""
    if "_x" not in text:
        return text
    from openpyxl.utils.escape import unescape

    return str(unescape(text)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
