"""The editor's labels, read from the files in content/review/. Nothing here or elsewhere changes those."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from valkompass.errors import UserError, suggest
from valkompass.packaged import packaged_yaml
from valkompass.plain_text import printable
from valkompass.publish.csv_text import as_written
from valkompass.replies.inventory import Inventory
from valkompass.replies.own_words import Item, items_of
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


def choices(study: Study, item: Item) -> list[str]:
    return [*item.options, *(workbook_words(study)[label] for label in NO_VIEW)]


def stored_labels(inventory: Inventory) -> "Labels":
    return Labels(inventory, review_files(inventory.study.folder) if inventory.study.judged else [])


def _tables(path: Path) -> Iterator[Table]:
    """An editor may have filled in a copy of the sheet."""
    yield (first := read_table(path, ("id", "label"), MOST_ROWS))
    yield from (read_table(path, ("id", "label"), MOST_ROWS, sheet=sheet) for sheet in first.rivals)


class Labels:
    """By case, so a label follows its reply through any renaming, and lapses when the words change."""

    def __init__(self, inventory: Inventory, files: Sequence[Path]) -> None:
        self.given: dict[str, Label] = {}
        self.drawn: set[str] = set()  # all that have a row, with a label or without
        self.lapsed: set[str] = set()  # labelled, but no longer among the replies
        self._study = inventory.study
        self._items = items_of(inventory) if files else {}
        self._replies = {fold(item.reply) for item in self._items.values()}
        self._places: dict[str, str] = {}  # where each label was first given
        scales = {item.scale for item in self._items.values()}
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
        case = found[1]
        self.drawn.add(case)
        if not typed:
            return
        if (item := self._items.get(case)) is None:
            self.lapsed.add(case)
        elif (shown := fold(row.get("reply", ""))) and shown != fold(item.reply) and shown in self._replies:
            cause = "the reply belongs to another id, as when only some columns are sorted."
            row.report(f"{cause} Undo that, so that each label stays with its reply.", "reply")
        elif (label := self._label(item, typed)) is None:
            remedy = suggest(typed, choices(self._study, item))
            row.report(f'unknown label "{printable(typed, 60)}". {remedy}', "label")
        elif self.given.setdefault(case, label) != label:
            cause = f"this reply has another label in {self._places[case]}."
            row.report(f"{cause} Make the two agree, or empty one of them.", "label")
        else:
            self._places.setdefault(case, f"{row.table.path.name}, {row.table.place(row.number)}")

    def _label(self, item: Item, typed: str) -> Label | None:
        """The options as the row offered them come before the same words in another language."""
        names = self._names[item.scale] | {column_key(name): at for at, name in enumerate(item.options)}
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
