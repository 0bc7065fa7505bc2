"""The result tables as one workbook, which a spreadsheet opens rightly whatever its language."""

import datetime
from collections.abc import Mapping, Sequence
from tempfile import TemporaryFile
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ERROR_CODES, ILLEGAL_CHARACTERS_RE
from openpyxl.worksheet._write_only import WriteOnlyWorksheet
from openpyxl.writer.excel import ExcelWriter

from valkompass.folders import zipped

Table = tuple[Sequence[str], Sequence[Sequence[object]]]  # its header and its rows
SHEET_ROWS = 2**20 - 1  # what Excel takes under a header
NO_DATE = datetime.datetime(1980, 1, 1)  # the clock is never read, so builds can be repeated


def workbook(tables: Mapping[str, Table]) -> bytes:
    book = Workbook(write_only=True)
    book.properties.created = book.properties.modified = NO_DATE
    for name, (header, rows) in tables.items():
        for number, start in enumerate(range(0, len(rows) or 1, SHEET_ROWS), 1):
            sheet = book.create_sheet(f"{name} {number}" if start else name)
            sheet.freeze_panes = "A2"
            for row in (header, *rows[start : start + SHEET_ROWS]):
                sheet.append([_text(sheet, cell) if isinstance(cell, str) else cell for cell in row])
    with TemporaryFile() as dated:  # uncompressed, a large study's sheets would fill much memory
        ExcelWriter(book, ZipFile(dated, "w")).save()
        with ZipFile(dated) as source:
            return zipped((member, source.read(member)) for member in source.namelist())


def _text(sheet: WriteOnlyWorksheet, text: str) -> object:
    """Left to itself, the library stores "=1+1" as a formula and "#N/A" as an error."""
    text = ILLEGAL_CHARACTERS_RE.sub(" ", text)
    if not text.startswith("=") and text not in ERROR_CODES:
        return text
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    return cell
