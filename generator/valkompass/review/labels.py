"""The editor's labels, read from the files in content/review/. Nothing here or elsewhere changes those."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from valkompass.errors import UserError, suggest
from valkompass.packaged import packaged_yaml
from valkompass.plain_text import printable
from valkompass.publish.csv_text import as_written
from valkompass.replies.inventory import Inventory
from valkompass.replies.judgements import Case
from valkompass.stats.own_words_results import NO_VIEW, Label
from valkompass.study.model import Study
from valkompass.study.table import OTHER_WORKBOOKS, NamedRow, Table, column_key, read_table, typed_id
from valkompass.study.text import fold

FOLDER = "review"
WORDS = "review/words.yaml"  # by language
SUFFIXES = (".xlsx", ".csv", ".tsv", ".txt", *OTHER_WORKBOOKS)  # the last get an error that says what to do
# A spreadsheet would take some ids for numbers, and round them.
ID_PREFIX = "r-"
ID = re.compile(rf"{ID_PREFIX}([0-9a-f]{{16}})")
MOST_ROWS = 100_000


def review_files(content: Path) -> list[Path]:
    """Less the lock files that spreadsheets keep beside an open workbook."""
    return sorted(path for path in content.glob(f"{FOLDER}/[!.~]*") if path.suffix.lower() in SUFFIXES)


def workbook_words(study: Study) -> dict[str, str]:
    """The instructions, and the names of the labels that are no option, in the study's first language."""
    words = packaged_yaml(WORDS)
    return dict(words.get(study.settings.languages[0].partition("-")[0], words["en"]))


def choices(study: Study, options: Sequence[str]) -> list[str]:
    return [*options, *(workbook_words(study)[label] for label in NO_VIEW)]


def open_cases(inventory: Inventory) -> dict[str, Case]:
    """The replies in a model's own words, in every run, by id."""
    return {
        case.id: case
        for config in inventory.study.configurations
        for call, case in inventory[config].cases.items()
        if call.condition in inventory.study.judged
    }


def _tables(path: Path) -> Iterator[Table]:
    """An editor may have filled in a copy of the sheet."""
    yield (first := read_table(path, ("id", "label"), MOST_ROWS))
    yield from (read_table(path, ("id", "label"), MOST_ROWS, sheet=sheet) for sheet in first.rivals)


class Labels:
    """By case, so a label follows its reply through any renaming, and lapses when the words change."""

    def __init__(self, inventory: Inventory, handed_in: Path | None = None) -> None:
        self.given: dict[str, Label] = {}
        self.drawn: set[str] = set()  # all that have a row, with a label or without
        self.lapsed: set[str] = set()  # labelled, but no longer among the replies
        self._study = study = inventory.study
        files = [*review_files(study.folder), *filter(None, [handed_in])] if study.judged else []
        self._cases = open_cases(inventory) if files else {}
        self._replies = {fold(case.text) for case in self._cases.values()}
        self._places: dict[str, str] = {}  # where each label was first given
        scales = {study.questions[case.question].scale for case in self._cases.values()}
        self._names = {scale: self._names_on(scale) for scale in scales}
        tables = [table for path in files for table in _tables(path)]
        for table in tables:
            for row in table.named_rows(("id", "label"), ("reply",)):
                self._read_row(row)
        if problems := [problem for table in tables for problem in table.problems]:
            raise UserError(*problems)

    def _read_row(self, row: NamedRow) -> None:
        typed, found = row["label"], ID.fullmatch(fold(row["id"]))
        if not found:
            if typed:
                cause = f'"{printable(row["id"], 40)}" is not the id of a reply.'
                row.report(f"{cause} Restore the row's id, or remove its label.", "id")
            return
        name = found[1]
        self.drawn.add(name)
        if not typed:
            return
        if (case := self._cases.get(name)) is None:
            self.lapsed.add(name)
        elif (shown := fold(row.get("reply", ""))) and shown != fold(case.text) and shown in self._replies:
            cause = "the reply belongs to another id, as when only some columns are sorted."
            row.report(f"{cause} Undo that, so that each label stays with its reply.", "reply")
        elif (label := self._label(case, typed)) is None:
            remedy = suggest(typed, choices(self._study, case.asked.labels))
            row.report(f'unknown label "{printable(typed, 60)}". {remedy}', "label")
        elif self.given.setdefault(name, label) != label:
            cause = f"this reply has another label in {self._places[name]}."
            row.report(f"{cause} Make the two agree, or empty one of them.", "label")
        else:
            self._places.setdefault(name, f"{row.table.path.name}, {row.table.place(row.number)}")

    def _label(self, case: Case, typed: str) -> Label | None:
        """The options as the row offered them come before the same words in another language."""
        offered = {column_key(name): at for at, name in enumerate(case.asked.labels)}
        names = self._names[self._study.questions[case.question].scale] | offered
        spellings = map(column_key, (typed, typed_id(as_written(typed))))
        return next((names[spelling] for spelling in spellings if spelling in names), None)

    def _names_on(self, scale: str) -> dict[str, Label]:
        settings = self._study.settings
        names: dict[str, Label] = {
            words[label]: label for words in packaged_yaml(WORDS).values() for label in NO_VIEW
        }
        for options in settings.scales[scale].values():
            names |= settings.positions_by_name(scale, options)
        return {column_key(name): label for name, label in names.items()}
