"""The question table: statements, other wordings and the parties' answers."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from valkompass import limits
from valkompass.errors import Problem, UserError, closest, suggest, user_error
from valkompass.study.fields import check_id, check_language
from valkompass.study.long_form import (
    columns_by_role,
    is_long_header,
    possible_ids,
    widened,
    with_ids,
    with_scales,
)
from valkompass.study.model import Question
from valkompass.study.schema import StudyFile
from valkompass.study.table import Row, Table, column_key, count_named, read_table, typed_id
from valkompass.study.table_words import role_of, text_language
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


def read_questions(
    folder: Path, settings: StudyFile, language: str, scales: Mapping[str, tuple[str, ...]], worded: list[str]
) -> dict[str, Question]:
    """`scales` has the labels in the prompt language; `worded` names the conditions with columns."""
    required = ["id", "scale", f"text_{language}", *settings.parties]
    options = {name: settings.positions_by_name(name, labels) for name, labels in scales.items()}

    def is_long(header: list[str]) -> bool:
        return is_long_header(header) and not count_named(header, settings.parties)

    def rate(header: list[str]) -> float:
        # Only a whole header of the usual form goes before one of the long form.
        return len(required) - 0.5 if is_long(header) else count_named(header, required)

    def most_rows(header: list[str]) -> int:
        return limits.LONG_FORM_ROWS if is_long(header) else limits.QUESTIONS

    table = read_table(table_file(folder, "questions"), required, most_rows, rate=rate)
    if is_long(table.columns):
        table = _from_long_form(table, settings, language, worded)
        table.check_length(limits.QUESTIONS)
        if "scale" not in table.columns:
            table = with_scales(table, settings.parties, options)
    columns = find_columns(
        table, required, ["topic", *(f"text_{code}" for code in settings.languages)], worded
    )
    topics = {fold(topic): topic for topic in settings.topics}
    scale_names = {fold(scale): scale for scale in scales}
    questions: dict[str, Question] = {}
    first_row: dict[str, int] = {}
    problems: list[Problem] = []

    def report(number: int, column: str, message: str) -> None:
        problems.append(table.problem(message, number, column))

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
        positions = {}
        for party in settings.parties:
            if fold(row[party]) in options[scale]:
                positions[party] = options[scale][fold(row[party])]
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
        problems.append(table.problem("the table has no questions. Add one row for each."))
    if not problems:
        for party in settings.parties:
            if not any(party in question.positions for question in questions.values()):
                message = "the party has no answers. Fill them in, or remove it here and in study.yaml."
                problems.append(table.problem(message, column=party))
    if problems:
        raise UserError(*problems)
    return questions


def _from_long_form(table: Table, settings: StudyFile, language: str, worded: list[str]) -> Table:
    if table.rivals:
        raise UserError(table.problem(f'the sheet "{table.rivals[0]}" has such a table too. Keep one.'))
    roles = columns_by_role(table)
    by_language = {at: text_language(table.columns[at]) for at in roles["text"]}
    roles["text"] = [at for at, code in by_language.items() if code == language] or [
        at for at, code in by_language.items() if not code
    ]
    names = {"question": "id", "text": f"text_{language}", "topic": "topic", "scale": "scale"}
    for role, name in (names | {"answer": "answer"}).items():
        if len(roles[role]) > 1:
            both = " and ".join(f'"{table.columns[at]}"' for at in roles[role])
            message = f'the columns {both} could each be "{name}". Rename or remove all but one.'
            raise UserError(table.problem(message, table.header_row))
    for role, name in (("party", "party"), ("text", names["text"]), ("answer", "answer")):
        if not roles[role]:
            raise UserError(table.problem(f'the column "{name}" is missing or empty.', table.header_row))
    kept = {name: roles[role][0] for role, name in names.items() if roles[role]}
    kinds = set(map(column_key, ["text", *worded]))
    for at, name in enumerate(table.columns):
        if column_key(name).rpartition("_")[0] in kinds and at not in kept.values():
            kept[name] = at

    unused = [at for at, name in enumerate(table.columns) if not role_of(name)]
    if "id" not in kept and (ids := possible_ids(table, roles["text"][0], unused)):
        message = f'the column "{table.columns[ids[0]]}" seems to hold ids. Rename it to "id", or remove it.'
        raise UserError(table.problem(message, table.header_row))

    parties = _parties_by_row(table, roles["party"], settings)
    wide = with_ids(widened(table, kept, roles["answer"][0], lambda row: parties[row[0]]))
    if absent := [party for party in settings.parties if party not in wide.columns]:
        remedy = "Add its rows, give it the table's `name` for it in study.yaml, or remove it there."
        raise UserError(*(table.problem(f'no row is of the party "{party}". {remedy}') for party in absent))
    return wide


def _parties_by_row(table: Table, columns: list[int], settings: StudyFile) -> dict[int, str | None]:
    """None for a party that the study leaves out, as it may leave out a party's column."""
    known: dict[str, str] = {}
    for party, about in settings.parties.items():
        known |= {fold(name): party for text in (about.name, about.short) for name in (text or {}).values()}
    known |= {fold(party): party for party in settings.parties}

    def party_of(row: Row) -> str | None:
        return next((known[name] for at in columns if (name := fold(row[1][at])) in known), None)

    parties = {row[0]: party_of(row) for row in table.rows}
    counts = Counter(fold(cells[columns[0]]) for _, cells in table.rows)
    usual, problems = max(counts.values()), []
    for number, cells in table.rows:
        name = tidy(cells[columns[0]])
        # A name on few rows is a slip, and would cost some party an answer.
        if parties[number] is None and (not name or 2 * counts[fold(name)] <= usual):
            message = f'unknown party "{name}". {suggest(name, settings.parties)}'
            problems.append(table.problem(message, number, table.columns[columns[0]]))
    if problems:
        raise UserError(*problems)
    return parties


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
        raise UserError(*(table.problem(message, table.header_row) for message in messages))
    return columns
