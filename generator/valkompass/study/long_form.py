"""A table with a row for each party and question, turned into one with a row for each question."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from valkompass.study.table import Row, Table, typed_id
from valkompass.study.table_words import ROLES, role_of
from valkompass.study.text import fold, tidy

LIKE_AN_ID = re.compile(r"\S*\d\S*")


def columns_by_role(table: Table) -> dict[str, list[int]]:
    """The columns that could have each role, by their headers and what stands under them."""
    found: dict[str, list[int]] = {role: [] for role in ROLES}
    for index, header in enumerate(table.columns):
        role = role_of(header)
        if role and (values := table.values(index)):
            if role == "text" and all(map(LIKE_AN_ID.fullmatch, values)):
                role = "question"  # as where the column "Question" holds 1 or Q1
            found[role].append(index)
    # Beside its name, a party's number says nothing.
    named = [at for at in found["party"] if not all(typed_id(value).isdigit() for value in table.values(at))]
    return found | {"party": named or found["party"]}


def widened(
    table: Table, kept: Mapping[str, int], answer: int, party_of: Callable[[Row], str | None]
) -> Table:
    """`kept` has the questions' own columns under their new names. The first of them tells questions apart.

    `party_of` gives the column for a row's answer, or None to leave the row out.
    """
    questions: dict[str, tuple[int, dict[str, str]]] = {}  # the first row of each, and its cells
    origins: dict[tuple[int, str], tuple[int, str]] = {}
    parties: dict[str, None] = {}
    key_column = next(iter(kept.values()))
    for number, cells in table.rows:
        if not (key := fold(typed_id(tidy(cells[key_column])))):
            message = "the row does not say which question it answers. Fill in the cell, or remove the row."
            table.report(message, number, table.columns[key_column])
            continue
        first, own = questions.setdefault(key, (number, {}))
        for name, index in kept.items():
            value, earlier = tidy(cells[index]), own.get(name)
            if not earlier:
                own[name], origins[first, name] = value, (number, table.columns[index])
            elif value and index != key_column and fold(value) != fold(earlier):
                message = f'row {origins[first, name][0]} has "{earlier}" for this question. Make them equal.'
                table.report(message, number, table.columns[index])
        if (party := party_of((number, cells))) is None:
            continue
        if party in own:
            message = f"{party} has answered this question on row {origins[first, party][0]}. Keep one row."
            table.report(message, number)
        parties[party] = None
        own[party], origins[first, party] = tidy(cells[answer]), (number, table.columns[answer])
    table.raise_any()
    columns = [*kept, *parties]
    rows = [(first, [own.get(name, "") for name in columns]) for first, own in questions.values()]
    return replace(table, columns=columns, rows=rows, origins=origins)


def possible_ids(table: Table, text: int, unused: Iterable[int]) -> list[int]:
    """Columns that number the questions otherwise than `with_ids` would, so that replies could go astray."""
    found = []
    for at in unused:
        pairs = dict.fromkeys((typed_id(tidy(cells[at])), fold(cells[text])) for _, cells in table.rows)
        ids = [id_ for id_, _ in pairs]
        is_one_each = len(set(ids)) == len({own for _, own in pairs}) == len(pairs)
        in_order = ids == [str(count) for count in range(1, len(ids) + 1)]
        if table.columns[at] and is_one_each and all(map(LIKE_AN_ID.fullmatch, ids)) and not in_order:
            found.append(at)
    return found


def with_ids(table: Table) -> Table:
    """Questions without an id column are numbered in the table's order."""
    if "id" in table.columns:
        return table
    rows = [(number, [*cells, str(count)]) for count, (number, cells) in enumerate(table.rows, 1)]
    return replace(table, columns=[*table.columns, "id"], rows=rows)


def with_scales(table: Table, parties: Collection[str], scales: Mapping[str, Collection[str]]) -> Table:
    """Gives each question the one scale that holds most of the answers to it.

    Questions that have the same text in a `scale` column are taken together.
    """
    rows = list(table.records())
    groups = [fold(row.get("scale", "")) or number for number, row in rows]
    answers: dict[str | int, set[str]] = {}
    for group, (_, row) in zip(groups, rows, strict=True):
        answers.setdefault(group, set()).update(fold(row[party]) for party in parties)
    for group, (number, row) in zip(groups, rows, strict=True):
        held = {name: len(answers[group] & set(map(fold, options))) for name, options in scales.items()}
        row["scale"], *others = [name for name in scales if held[name] == max(held.values())]
        if others:
            message = 'the answers fit several scales alike. Name each question\'s scale in a column "scale".'
            table.report(message, number)
    table.raise_any()
    columns = list(dict.fromkeys([*table.columns, "scale"]))
    return replace(table, columns=columns, rows=[(number, list(row.values())) for number, row in rows])
