"""Finding the questions and the parties in a publisher's table, however it is laid out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from valkompass import limits
from valkompass.errors import suggest, user_error
from valkompass.plain_text import printable
from valkompass.scaffold.choices import Choices, Unknown, Unknowns
from valkompass.study.long_form import columns_by_role, possible_ids, widened, with_ids
from valkompass.study.table import Row, Table, column_key, count_named, read_table, typed_id
from valkompass.study.table_words import ROLES, role_of, text_language
from valkompass.study.text import fold, tidy

HOLDS = {
    "party": "the party",
    "question": "the question's id",
    "text": "the question's text",
    "answer": "the party's answer",
    "topic": "the topic",
    "scale": "the name of the question's scale",
}
HEADER_WEIGHTS = {"text": 4, "answer": 2, "party": 1}
Roles = dict[str, list[int]]


@dataclass(frozen=True)
class Compass:
    table: Table  # a row for each question, with `id`, its texts, any `topic` and `scale`, and the parties
    parties: dict[str, str]  # each one's column, and its full name
    headers: list[str]  # the file's own
    unused: list[str]


def read_compass(path: Path, choices: Choices, options: Collection[str]) -> Compass:
    """`options` are the answers that the table may hold, folded, where the author has named them."""
    table = _read(path, choices)
    given = _given_roles(table, choices)
    taken = {at for columns in given.values() for at in columns}
    guessed = {
        role: [at for at in found if at not in taken] for role, found in columns_by_role(table).items()
    }
    roles = guessed | given
    if roles["answer"] and (roles["party"] or "answer" in given):
        return _long(table, roles)
    if not roles["text"] and len(roles["party"]) == 1 and _has_rows_of_parties(table, options):
        return _turned(table, roles["party"][0], options)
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
        found = [at for at, column in enumerate(table.columns) if column_key(column) == column_key(name)]
        if len(found) != 1:
            missing = f'there is no column "{name}". {suggest(name, filter(None, table.columns))}'
            twice = f'the column "{name}" appears twice. Rename one.'
            raise table.error(twice if found else missing, table.header_row)
        given.setdefault(role, []).extend(found)
    return given


def _which_column(table: Table, role: str, candidates: list[int]) -> Unknown:
    names = quoted([table.columns[at] for at in candidates] or list(filter(None, table.columns)))
    only = table.columns[candidates[0]] if len(candidates) == 1 else None
    return Unknown(f"Which column holds {HOLDS[role]}: {names}?", "columns", only, role)


def _question_columns(table: Table, roles: Roles, unknowns: list[Unknown]) -> dict[str, int]:
    """By their names in our own table. A text in a language that the file does not name is `text`."""
    translated = {f"text_{code}": at for at in roles["text"] if (code := text_language(table.columns[at]))}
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
    naming = sorted(roles["party"], key=lambda at: sum(map(len, table.values(at))))
    names = {tuple(fold(cells[at]) for at in naming) for _, cells in table.rows}
    unknowns = []
    if not naming or (
        len(naming) > 1 and any(len(set(own)) != len(names) for own in zip(*names, strict=True))
    ):
        unknowns.append(_which_column(table, "party", naming))
    if len(roles["answer"]) > 1:
        unknowns.append(_which_column(table, "answer", roles["answer"]))
    kept = _question_columns(table, roles, unknowns)
    spelt: dict[str, str] = {}
    parties: dict[str, str] = {}

    def party_of(row: Row) -> str:
        number, cells = row
        if not (name := typed_id(tidy(cells[naming[0]]))):
            message = "the row names no party. Fill in the cell, or remove the row."
            raise table.error(message, number, table.columns[naming[0]])
        column = spelt.setdefault(fold(name), name)
        parties.setdefault(column, tidy(cells[naming[-1]]) or name)
        return column

    wide = widened(table, kept, roles["answer"][0], party_of)
    _check_no_slips(wide, parties)
    return _compass(table, wide, parties, [*kept.values(), *naming, *roles["answer"]])


def _check_no_slips(wide: Table, parties: Collection[str]) -> None:
    """A misspelt name would become a party of its own, with answers that another one lacks."""
    answered = {party: {row for row, column in wide.origins if column == party} for party in parties}
    for party, rows in answered.items():
        others = [
            other for other in parties if not rows & answered[other] and len(answered[other]) >= len(rows)
        ]
        if others:
            message = (
                f'"{party}" has rows only where "{others[0]}" has none. If they are one, spell them alike.'
            )
            raise wide.error(message, min(rows), party)


def _wide(table: Table, roles: Roles, options: Collection[str], named: list[int]) -> Compass:
    kept = _question_columns(table, roles, [])
    others = [at for at in range(len(table.columns)) if at not in kept.values()]
    columns = named if len(named) > 1 else _answer_columns(table, others, options)
    if len(columns) < 2:
        if options and len(_answer_columns(table, others, ())) > 1:
            message = "no two columns hold the options of --scale. Write them as the table does."
            raise table.error(message)
        # So it is the long form, under headers that are not known.
        wanted = [role for role in ("party", "answer") if not roles[role]]
        raise Unknowns(table.path, *(_which_column(table, role, []) for role in wanted))
    names = [table.columns[at] for at in columns]
    for at, name in zip(columns, names, strict=True):
        if not name or list(map(fold, names)).count(fold(name)) > 1:
            message = f"column {at + 1} holds answers, and needs a party's name of its own. Write it."
            raise table.error(message, table.header_row)
    used = [*kept.values(), *columns]
    rows = [(number, [tidy(cells[at]) for at in used]) for number, cells in table.rows]
    origins = {(number, name): (number, table.columns[at]) for number, _ in rows for name, at in kept.items()}
    wide = replace(table, columns=[*kept, *names], rows=rows, origins=origins)
    return _compass(table, wide, dict(zip(names, names, strict=True)), used)


def _has_rows_of_parties(table: Table, options: Collection[str]) -> bool:
    headers = [table.columns[at] for at in _answer_columns(table, range(len(table.columns)), options)]
    return len(headers) > 1 and all(" " in header for header in headers)


def _turned(table: Table, party: int, options: Collection[str]) -> Compass:
    """A row for each party, and a column for each question, with its text as the header."""
    columns = _answer_columns(table, [at for at in range(len(table.columns)) if at != party], options)
    names = [tidy(cells[party]) for _, cells in table.rows]
    for (number, _), name in zip(table.rows, names, strict=True):
        if not name or list(map(fold, names)).count(fold(name)) > 1:
            message = "each row needs a party of its own. Write its name, or remove the row."
            raise table.error(message, number, table.columns[party])
    rows = []
    origins: dict[tuple[int, str], tuple[int, str]] = {}
    for count, at in enumerate(columns, 1):
        rows.append((count, [table.columns[at], *(tidy(cells[at]) for _, cells in table.rows)]))
        places = [("", table.header_row), *zip(names, (number for number, _ in table.rows), strict=True)]
        origins |= {(count, name): (number, table.columns[at]) for name, number in places}
    wide = replace(table, columns=["text", *names], rows=rows, origins=origins)
    return _compass(table, with_ids(wide), dict(zip(names, names, strict=True)), [party, *columns])


def _answer_columns(table: Table, columns: Collection[int], options: Collection[str]) -> list[int]:
    """Those with options and little else. Until these are named, any text that two columns hold is one."""
    cells = {
        at: [fold(typed_id(tidy(row[at]))) for _, row in table.rows if row[at].strip()] for at in columns
    }
    holders = Counter(value for own in cells.values() for value in set(own))
    options = set(options) or {value for value, count in holders.items() if count > 1}

    def holds_answers(own: list[str]) -> bool:
        # A party that mostly writes "No answer" must not pass for a column of notes.
        others = [value for value in own if value not in options]
        return len(others) < len(own) and (2 * len(others) <= len(own) or len(set(others)) <= 2)

    return [at for at, own in cells.items() if holds_answers(own)]


def _compass(table: Table, wide: Table, parties: dict[str, str], used: list[int]) -> Compass:
    """`used` are the table's columns that went into `wide`. Without ids, the first is the text."""
    wide.check_length(limits.QUESTIONS)
    if not 2 <= len(parties) <= limits.PARTIES:
        message = f"found {len(parties)} parties, and a study needs from 2 to {limits.PARTIES}."
        raise table.error(f"{message} Name the right column with --column party=COLUMN.")
    unused = [at for at, name in enumerate(table.columns) if at not in used and name]
    if "id" not in wide.columns and (ids := possible_ids(table, used[0], unused)):
        raise Unknowns(table.path, _which_column(table, "question", ids))
    return Compass(with_ids(wide), parties, table.columns, [table.columns[at] for at in unused])


def quoted(names: list[str]) -> str:
    return printable(", ".join(f'"{name}"' for name in names), 1000)
