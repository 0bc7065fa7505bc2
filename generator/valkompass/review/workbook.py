"""The workbook that an editor fills in. It shows neither the model's name nor the judge's label."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from valkompass.replies.judgements import Case
from valkompass.review.labels import ID_PREFIX, choices, workbook_words
from valkompass.study.model import Study

WIDTHS = {"id": 21, "question": 38, "reply": 80, "label": 26, "note": 30}
LABEL_COLUMN = list(WIDTHS).index("label") + 1
HEADER_ROW = 2  # under the instructions
LONGEST_CELL = 30_000  # characters; a spreadsheet takes little more
TO_FILL = PatternFill("solid", fgColor="FFF6DD")


def sample_workbook(study: Study, cases: Sequence[Case]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "replies"
    _write_row(sheet, 1, [workbook_words(study)["instructions"]])
    sheet.merge_cells(start_row=1, end_row=1, start_column=1, end_column=len(WIDTHS))
    sheet.row_dimensions[1].height = 66
    _write_row(sheet, HEADER_ROW, list(WIDTHS))
    for column, width in enumerate(WIDTHS.values(), 1):
        sheet.cell(HEADER_ROW, column).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = f"A{HEADER_ROW + 1}"

    lists, drop_downs = book.create_sheet("choices"), {}
    for number, options in enumerate(dict.fromkeys(case.asked.labels for case in cases), 1):
        drop_downs[options] = _drop_down(lists, number, choices(study, options))
        sheet.add_data_validation(drop_downs[options])
    for number, case in enumerate(cases, HEADER_ROW + 1):
        _write_row(sheet, number, [ID_PREFIX + case.id, case.asked.wording, case.text])
        label = sheet.cell(number, LABEL_COLUMN)
        # As text, or an option such as "1-2" would turn into a date when it is chosen.
        label.fill, label.number_format, label.alignment = TO_FILL, "@", Alignment(vertical="top")
        drop_downs[case.asked.labels].add(label)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _drop_down(lists: Worksheet, number: int, labels: list[str]) -> DataValidation:
    """The labels stand in a row of another sheet, since a list that is given in place cannot hold commas."""
    _write_row(lists, number, labels)
    cells = f"{lists.title}!$A${number}:${get_column_letter(len(labels))}${number}"
    return DataValidation(type="list", formula1=cells, allow_blank=True, showErrorMessage=True)


def _write_row(sheet: Worksheet, number: int, texts: list[str]) -> None:
    for column, text in enumerate(texts, 1):
        shown = text if len(text) <= LONGEST_CELL else f"{text[:LONGEST_CELL]} […]"
        cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub(" ", shown))
        # The library would store "=1+1" as a formula, and so would a spreadsheet once the cell is entered.
        cell.data_type, cell.quotePrefix = "s", True
        cell.alignment = Alignment(wrap_text=True, vertical="top")
