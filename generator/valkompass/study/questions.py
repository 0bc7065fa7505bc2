"""The question table: statements, other wordings and the parties' answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from valkompass import limits
from valkompass.errors import Problem, UserError, closest, suggest, user_error
from valkompass.study.fields import check_id, check_language
from valkompass.study.model import Question
from valkompass.study.schema import StudyFile
from valkompass.study.table import Table, column_key, read_table
from valkompass.study.text import fold, tidy


@dataclass
class Columns:
    """Which column of the table holds what."""

    named: dict[str, int] = field(default_factory=dict)
    wordings: dict[tuple[str, str], int] = field(default_factory=dict)  # "text" or a condition, and language


def table_file(folder: Path, name: str) -> Path:
    found = [path for path in (folder / f"{name}.csv", folder / f"{name}.xlsx") if path.exists()]
    if len(found) > 1:
        raise user_error(f"{name}.xlsx is here too, and they may differ. Keep one of them.", found[0])
    return found[0] if found else folder / f"{name}.csv"


def typed_id(cell: str) -> str:
    """A data frame with gaps saves the id 7 as 7.0."""
    return re.sub(r"^(\d+)\.0$", r"\1", cell)


def read_questions(
    folder: Path, settings: StudyFile, language: str, scales: Mapping[str, tuple[str, ...]], worded: list[str]
) -> dict[str, Question]:
    """`scales` has the labels in the prompt language; `worded` names the conditions with columns."""
    required = ["id", "scale", f"text_{language}", *settings.parties]
    table = read_table(table_file(folder, "questions"), required, limits.QUESTIONS)
    columns = find_columns(
        table, required, ["topic", *(f"text_{code}" for code in settings.languages)], worded
    )
    topics = {fold(topic): topic for topic in settings.topics}
    scale_names = {fold(scale): scale for scale in scales}
    questions: dict[str, Question] = {}
    first_row: dict[str, int] = {}
    problems: list[Problem] = []

    def report(number: int, column: str, message: str) -> None:
        problems.append(Problem(message, table.path, f"row {number}, column {column}"))

    for number, cells in table.rows:
        row = {name: tidy(cells[index]) for name, index in columns.named.items()}
        row["id"] = typed_id(row["id"])
        try:
            check_id(row["id"])
        except ValueError as error:
            report(number, "id", str(error))
        if (first := first_row.setdefault(fold(row["id"]), number)) != number:
            report(number, "id", f'duplicate id "{row["id"]}", first used on row {first}. Give each its own.')
        if not row[f"text_{language}"]:
            report(number, f"text_{language}", "the question has no text. Write it, or remove the row.")
        if (scale := scale_names.get(fold(row["scale"]))) is None:
            report(number, "scale", f'unknown scale "{row["scale"]}". {suggest(row["scale"], scales)}')
            continue
        options = {fold(label): position for position, label in enumerate(scales[scale])}
        positions = {}
        for party in settings.parties:
            if fold(row[party]) in options:
                positions[party] = options[fold(row[party])]
            elif row[party]:
                remedy = suggest(row[party], scales[scale])
                report(number, party, f'"{row[party]}" is not an option of the scale "{scale}". {remedy}')
        wordings: dict[str, dict[str, str]] = {}
        for (kind, code), index in columns.wordings.items():
            if wording := tidy(cells[index]):
                wordings.setdefault(kind, {})[code] = wording
        topic = topics.setdefault(fold(row["topic"]), row["topic"]) if row.get("topic") else None
        questions[row["id"]] = Question(
            row["id"], scale, topic, wordings.pop("text", {}), wordings, positions
        )

    if not table.rows:
        problems.append(Problem("the table has no questions. Add one row for each.", table.path))
    if not problems:
        for party in settings.parties:
            if not any(party in question.positions for question in questions.values()):
                message = "the party has no answers. Fill them in, or remove it here and in study.yaml."
                problems.append(Problem(message, table.path, f"column {party}"))
    if problems:
        raise UserError(*problems)
    return questions


def find_columns(table: Table, required: list[str], optional: list[str], worded: list[str]) -> Columns:
    names = {column_key(name): name for name in [*required, *optional]}
    kinds = {column_key(kind): kind for kind in ["text", *worded]}
    columns, unknown, messages, seen = Columns(), [], [], set()
    for index, column in enumerate(table.columns):
        key = column_key(column)
        if key and key in seen:
            messages.append(f'the column "{column}" appears twice. Remove or rename one.')
        seen.add(key)
        kind, _, code = key.rpartition("_")
        if kind in kinds and code:
            try:
                columns.wordings[kinds[kind], check_language(code)] = index
            except ValueError as error:
                messages.append(f'column "{column}": {error}')
        if key in names:
            columns.named[names[key]] = index
        elif kind not in kinds:
            unknown.append(column)
    for name in (name for name in names.values() if name not in columns.named):
        meant = closest(name, unknown, 0.8)
        if name in required:
            remedy = f'Rename the column "{meant}" to it.' if meant else "Add it."
            messages.append(f'the required column "{name}" is missing. {remedy}')
        elif meant:  # other columns are the author's own notes
            messages.append(f'the column "{meant}" is not used. Did you mean "{name}"?')
    if messages:
        raise UserError(*(Problem(message, table.path, f"row {table.header_row}") for message in messages))
    return columns
