"""Pieces that several figures share."""

from collections.abc import Callable, Iterable
from typing import Any

from valkompass.charts import theme
from valkompass.charts.figure import Column, Figure, Row
from valkompass.charts.heat import heat_grid, shaded
from valkompass.wording.view import View


def columns(view: View, **shown: Callable[[Any], str]) -> list[Column]:
    return [Column(key, view.t(f"label.{key}"), show) for key, show in shown.items()]


def party_columns(view: View, show: Callable[[Any], str]) -> list[Column]:
    return [Column(party, party, show) for party in view.study.parties]


def party_labels(view: View, parties: Iterable[str], width: int) -> list[str]:
    """Names where there is room, and always the letters."""
    names = {party: view.party_in_full(party) for party in parties}
    fits = width > theme.NARROW and max(map(theme.text_width, names.values())) < width * 0.34
    return list(names.values() if fits else names)


def ticks_for(width: int) -> int:
    return 5 if width <= theme.NARROW else 8


def pluck(rows: list[Row], key: str) -> list[Any]:
    return [row[key] for row in rows]


def match_grid(
    view: View, name: str, matches: list[tuple[str, dict[str, float]]], href: str | None = None
) -> Figure:
    """Labelled rows of matches with each party, shaded by value."""
    parties = list(view.study.parties)
    values = [[row.get(party) for party in parties] for _, row in matches]
    cells = shaded(values, [[view.format.number(value or 0, 0) for value in row] for row in values])
    return Figure(
        columns(view, **{name: str}) + party_columns(view, view.format.number),
        [{name: label, "href": href} | row for label, row in matches],
        lambda width: heat_grid(width, [label for label, _ in matches], parties, cells),
    )
