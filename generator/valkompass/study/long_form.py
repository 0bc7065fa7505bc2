"""A table with a row for each party and question, turned into one with a row for each question."""

import re
from collections.abc import Collection, Iterable, Mapping

from valkompass import limits
from valkompass.study.table import Column, NamedRow, Table, typed_id
from valkompass.study.table_words import ROLES, role_of
from valkompass.study.text import fold

LIKE_AN_ID = re.compile(r"\S*\d\S*")
Roles = dict[str, list[Column]]


def columns_by_role(columns: Iterable[Column]) -> Roles:
    """The columns that could have each role, by their headers and what stands under them."""
    found: Roles = {role: [] for role in ROLES}
    for column in columns:
        if (role := role_of(column.name)) and column.values:
            if role == "text" and all(map(LIKE_AN_ID.fullmatch, column.values)):
                role = "question"  # as where the column "Question" holds 1 or Q1
            found[role].append(column)
    # Beside its name, a party's number says nothing.
    named = [column for column in found["party"] if not all(typed_id(one).isdigit() for one in column.values)]
    return found | {"party": named or found["party"]}


def widened(
    table: Table, kept: Mapping[str, Column], answers: Column, parties: Mapping[int, str]
) -> list[NamedRow]:
    """`kept` has the questions' own columns under our names. The first of them tells questions apart.

    `parties` has the party of each row whose answer is wanted.
    """
    questions: dict[str, NamedRow] = {}
    empty = dict.fromkeys([*kept, *parties.values()], "")
    key_column = next(iter(kept.values()))
    for number, cell in key_column.cells.items():
        if not (key := fold(typed_id(cell))):
            message = "the row does not say which question it answers. Fill in the cell, or remove the row."
            table.report(message, number, key_column.name)
            continue
        own = questions.setdefault(key, NamedRow(table, number, empty))
        for name, column in kept.items():
            if not own[name]:
                own.take(name, column, number)
            elif column is not key_column and fold(column.cells[number]) not in ("", fold(own[name])):
                message = f'row {own.origins[name][0]} has "{own[name]}" for this question. Make them equal.'
                table.report(message, number, column.name)
        if party := parties.get(number):
            if party in own.origins:
                message = f"{party} has answered this question on row {own.origins[party][0]}. Keep one row."
                table.report(message, number)
            own.take(party, answers, number)
    table.raise_any()
    return list(questions.values())


def possible_ids(texts: Column, unused: Iterable[Column]) -> list[Column]:
    """Columns that number the questions otherwise than `add_ids` would, so that replies could go astray."""
    found = []
    for column in unused:
        pairs = dict.fromkeys((typed_id(id_), fold(texts.cells[row])) for row, id_ in column.cells.items())
        ids = [id_ for id_, _ in pairs]
        is_one_each = len(set(ids)) == len({own for _, own in pairs}) == len(pairs)
        in_order = ids == [str(count) for count in range(1, len(ids) + 1)]
        if column.name and is_one_each and all(map(LIKE_AN_ID.fullmatch, ids)) and not in_order:
            found.append(column)
    return found


def add_ids(table: Table, questions: list[NamedRow]) -> None:
    """Questions without an id column are numbered in the table's order."""
    if len(questions) > limits.QUESTIONS:
        questions[limits.QUESTIONS].report(f"over the limit of {limits.QUESTIONS:,} rows. Use fewer.")
    table.raise_any()
    for count, row in enumerate(questions, 1):
        row.setdefault("id", str(count))


def add_scales(
    table: Table, questions: list[NamedRow], parties: Collection[str], scales: Mapping[str, Collection[str]]
) -> None:
    """Gives each question the one scale that holds most of the answers to it.

    Questions that have the same text in a `scale` column are taken together.
    """
    groups = [fold(row.get("scale", "")) or at for at, row in enumerate(questions)]
    answers: dict[str | int, set[str]] = {}
    for group, row in zip(groups, questions, strict=True):
        answers.setdefault(group, set()).update(fold(row[party]) for party in parties)
    for group, row in zip(groups, questions, strict=True):
        held = {name: len(answers[group] & set(map(fold, options))) for name, options in scales.items()}
        row["scale"], *others = [name for name in scales if held[name] == max(held.values())]
        if others:
            row.report(
                'the answers fit several scales alike. Name each question\'s scale in a column "scale".'
            )
    table.raise_any()
