"""Finding the questions and the parties in a publisher's table, however it is laid out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from valkompass import limits
from valkompass.errors import suggest, user_error
from valkompass.plain_text import printable
from valkompass.scaffold.choices import Choices, Unknown, Unknowns
from valkompass.study.consistency import RESERVED_COLUMNS
from valkompass.study.long_form import Roles, add_ids, columns_by_role, possible_ids, widened
from valkompass.study.table import Column, NamedRow, Table, column_key, count_named, read_table, typed_id
from valkompass.study.table_words import ROLES, role_of, text_language
from valkompass.study.text import fold

HOLDS = {
    "party": "the party",
    "question": "the question's id",
    "text": "the question's text",
    "answer": "the party's answer",
    "topic": "the topic",
    "scale": "the name of the question's scale",
}
HEADER_WEIGHTS = {"text": 4, "answer": 2, "party": 1}


@dataclass(frozen=True)
class Compass:
    table: Table
    rows: list[NamedRow]  # one for each question: `id`, its texts, any `topic` and `scale`, and the answers
    parties: dict[str, str]  # each one's name in the rows, and its full name
    unused: list[str]


def read_compass(path: Path, choices: Choices, options: Collection[str]) -> Compass:
    """`options` are the answers that the table may hold, folded, where the author has named them."""
    table = _read(path, choices)
    given = _given_roles(table, choices)
    taken = {column for columns in given.values() for column in columns}
    roles = columns_by_role(column for column in table.columns if column not in taken) | given
    if roles["answer"] and (roles["party"] or "answer" in given):
        return _long(table, roles)
    if not roles["text"] and len(roles["party"]) == 1:
        questions = _answer_columns(table, roles["party"], options)
        if len(questions) > 1 and all(" " in column.name for column in questions):
            return _turned(table, roles["party"][0], questions)
    return _wide(table, roles, options, given.get("party", []))


def _read(path: Path, choices: Choices) -> Table:
    named = [theirs for _, theirs in choices.columns]

    def rate(header: list[str]) -> float:
        filled = [cell for cell in header if cell.strip()]
        if len(filled) < 3:  # a title or a note
            return 0
        known = sum(HEADER_WEIGHTS.get(role or "", 0) for role in set(map(role_of, filled)))
        return 1 + known + 10 * count_named(filled, named)

    table = read_table(path, list(HEADER_WEIGHTS), limits.LONG_FORM_ROWS, rate=rate, sheet=choices.sheet)
    if table.rivals:
        sheets = quoted([table.sheet or "", *table.rivals])
        raise Unknowns(table.path, Unknown(f"Which sheet holds the answers: {sheets}?", "sheet"))
    if not table.rows:
        raise table.error("nothing stands under the header. Check the file.", table.header_row)
    return table


def _given_roles(table: Table, choices: Choices) -> Roles:
    given: Roles = {}
    for role, name in choices.columns:
        if role not in ROLES:
            message = f'"{role}" is not a column of ours, which comes before the =. {suggest(role, ROLES)}'
            raise user_error(message, place="--column")
        found = [column for column in table.columns if column_key(column.name) == column_key(name)]
        if len(found) != 1:
            missing = f'there is no column "{name}". {suggest(name, filter(None, table.header))}'
            twice = f'the column "{name}" appears twice. Rename one.'
            raise table.error(twice if found else missing, table.header_row)
        given.setdefault(role, []).extend(found)
    return given


def _which_column(table: Table, role: str, candidates: list[Column]) -> Unknown:
    names = quoted([column.name for column in candidates] or list(filter(None, table.header)))
    only = candidates[0].name if len(candidates) == 1 else None
    return Unknown(f"Which column holds {HOLDS[role]}: {names}?", "columns", only, role)


def _question_columns(table: Table, roles: Roles, unknowns: list[Unknown]) -> dict[str, Column]:
    """By their names in our own table. A text in a language that the file does not name is `text`."""
    translated = {f"text_{code}": column for column in roles["text"] if (code := text_language(column.name))}
    candidates = {role: roles[role] for role in ("question", "text", "topic", "scale")}
    if translated:
        candidates["text"] = []
    elif not roles["text"]:
        unknowns.append(_which_column(table, "text", []))
    unknowns += [_which_column(table, role, found) for role, found in candidates.items() if len(found) > 1]
    if unknowns:
        raise Unknowns(table.path, *unknowns)
    kept = {role: found[0] for role, found in candidates.items() if found}
    return ({"id": kept.pop("question")} if "question" in kept else {}) | translated | kept


def _long(table: Table, roles: Roles) -> Compass:
    # Several columns may name the party, as by its short and its full name, if they tell the same ones apart.
    naming = sorted(roles["party"], key=lambda column: sum(map(len, column.values)))
    names = {tuple(fold(column.cells[number]) for column in naming) for number, _ in table.rows}
    unknowns = []
    if not naming or (
        len(naming) > 1 and any(len(set(own)) != len(names) for own in zip(*names, strict=True))
    ):
        unknowns.append(_which_column(table, "party", naming))
    if len(roles["answer"]) > 1:
        unknowns.append(_which_column(table, "answer", roles["answer"]))
    kept = _question_columns(table, roles, unknowns)
    spelt: dict[str, str] = {}
    by_row: dict[int, str] = {}
    parties: dict[str, str] = {}
    for number, cell in naming[0].cells.items():
        if not (name := typed_id(cell)):
            message = "the row names no party. Fill in the cell, or remove the row."
            raise table.error(message, number, naming[0].name)
        by_row[number] = spelt.setdefault(fold(name), _in_rows(name))
        parties.setdefault(by_row[number], naming[-1].cells[number] or name)
    rows = widened(table, kept, roles["answer"][0], by_row)
    _check_no_slips(table, rows, parties)
    return _compass(table, rows, parties, [*kept.values(), *naming, *roles["answer"]])


def _check_no_slips(table: Table, rows: list[NamedRow], parties: Collection[str]) -> None:
    """A misspelt name would become a party of its own, with answers that another one lacks."""
    answered = {party: {at for at, row in enumerate(rows) if party in row.origins} for party in parties}
    for party, own in answered.items():
        others = [other for other, theirs in answered.items() if not own & theirs and len(theirs) >= len(own)]
        if others:
            cause = f'"{party}" has rows only where "{others[0]}" has none.'
            raise table.error(f"{cause} If they are one, spell them alike.", *rows[min(own)].origins[party])


def _wide(table: Table, roles: Roles, options: Collection[str], named: list[Column]) -> Compass:
    kept = _question_columns(table, roles, [])
    parties = named if len(named) > 1 else _answer_columns(table, kept.values(), options)
    if len(parties) < 2:
        if options and len(_answer_columns(table, kept.values(), ())) > 1:
            message = "no two columns hold the options of --scale. Write them as the table does."
            raise table.error(message)
        # So it is the long form, under headers that are not known.
        wanted = [role for role in ("party", "answer") if not roles[role]]
        raise Unknowns(table.path, *(_which_column(table, role, []) for role in wanted))
    if number := _without_own_name([(column.at + 1, column.name) for column in parties]):
        message = f"column {number} holds answers, and needs a party's name of its own. Write it."
        raise table.error(message, table.header_row)
    rows = [NamedRow(table, number, {}) for number, _ in table.rows]
    for row in rows:
        for name, column in [*kept.items(), *((party.name, party) for party in parties)]:
            row.take(name, column, row.number)
    return _compass(table, rows, {party.name: party.name for party in parties}, [*kept.values(), *parties])


def _turned(table: Table, parties: Column, questions: list[Column]) -> Compass:
    """A row for each party, and a column for each question, with its text as the header."""
    if number := _without_own_name(parties.cells.items()):
        message = "each row needs a party of its own. Write its name, or remove the row."
        raise table.error(message, number, parties.name)
    rows = []
    for count, column in enumerate(questions, 1):
        row = NamedRow(table, table.header_row, {"id": str(count), "text": column.name})
        row.origins[None] = table.header_row, column.name
        for number, party in parties.cells.items():
            row.take(_in_rows(party), column, number)
        rows.append(row)
    return _compass(table, rows, {_in_rows(name): name for name in parties.values}, [parties, *questions])


def _in_rows(party: str) -> str:
    """A party with a code such as `id` must not overwrite the question's own cell."""
    return party.upper() if party in RESERVED_COLUMNS else party


def _without_own_name(names: Collection[tuple[int, str]]) -> int | None:
    """The number of the first row or column whose name is missing, or is another's too."""
    counts = Counter(fold(name) for _, name in names)
    return next((number for number, name in names if not name or counts[fold(name)] > 1), None)


def _answer_columns(table: Table, taken: Collection[Column], options: Collection[str]) -> list[Column]:
    """Those with options and little else. Until these are named, any text that two columns hold is one."""
    free = (column for column in table.columns if column not in taken)
    cells = {column: [fold(typed_id(cell)) for cell in column.cells.values() if cell] for column in free}
    holders = Counter(value for own in cells.values() for value in set(own))
    options = set(options) or {value for value, count in holders.items() if count > 1}

    def holds_answers(own: list[str]) -> bool:
        # A party that mostly writes "No answer" must not pass for a column of notes.
        others = [value for value in own if value not in options]
        return len(others) < len(own) and (2 * len(others) <= len(own) or len(set(others)) <= 2)

    return [column for column, own in cells.items() if holds_answers(own)]


def _compass(table: Table, rows: list[NamedRow], parties: dict[str, str], used: list[Column]) -> Compass:
    """`used` are the table's columns that went into `rows`. Without ids, the first is the text."""
    has_ids = "id" in rows[0]
    add_ids(table, rows)
    if not 2 <= len(parties) <= limits.PARTIES:
        message = f"found {len(parties)} parties, and a study needs from 2 to {limits.PARTIES}."
        raise table.error(f"{message} Name the right column with --column party=COLUMN.")
    unused = [column for column in table.columns if column not in used and column.name]
    if not has_ids and (ids := possible_ids(used[0], unused)):
        raise Unknowns(table.path, _which_column(table, "question", ids))
    return Compass(table, rows, parties, [column.name for column in unused])


def quoted(names: list[str]) -> str:
    return printable(", ".join(f'"{name}"' for name in names), 1000)
