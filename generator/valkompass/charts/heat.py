"""A small grid of matches with a column for each party. Columns that do not fit continue below."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import DESCRIBED, distinct, label_axis, layered, number
from valkompass.charts.figure import Column, Figure, columns
from valkompass.charts.rows import GAP, LABEL_SHARE, raised
from valkompass.charts.theme import LINE, text_width, wrap
from valkompass.wording.view import View

CELL_HEIGHT = 24
WIDEST_CELL = 110
SHADES = [theme.PALETTE[f"heat-{step}"] for step in range(theme.HEAT_STEPS)]
MARKED = {"▲": theme.PALETTE["heat-3"], "▼": theme.WARM_LIGHT, "": theme.WASH}


def heat_figure(
    view: View,
    rows: pd.DataFrame,
    matches: Sequence[Mapping[str, float]],
    width: int,
    marks: Sequence[Mapping[str, str]] = (),
    more_columns: Sequence[Column] = (),
    **more: Any,
) -> Figure:
    """`matches` and `marks` are by row and party. The first column of `rows` holds their labels."""
    name, parties = str(rows.columns[0]), view.results.ranked
    cells = pd.DataFrame(
        {name: label, "party": party, "match": matches[row][party], "cell": f"{row} {column}"}
        | ({"mark": marks[row].get(party, "")} if marks else {})
        for row, label in enumerate(distinct(rows[name]))
        for column, party in enumerate(parties, 1)
        if party in matches[row]
    )
    # The prefix keeps a party apart from another column of its name.
    table = rows.join(pd.DataFrame(matches, columns=parties).add_prefix("party:"))
    shown = columns(view, **{name: str}) + [Column(f"party:{p}", p, view.format.number) for p in parties]
    return Figure(table, [*shown, *more_columns], _grid(cells, name, parties, width), **more)


def _grid(cells: pd.DataFrame, field: str, parties: list[str], width: int) -> alt.LayerChart | alt.FacetChart:
    marked, labels = "mark" in cells, list(cells[field].unique())
    left = 0 if width <= theme.NARROW else ceil(min(max(map(text_width, labels)), width * LABEL_SHARE)) + GAP
    words = [*" ".join(parties).split(" "), "00▲" if marked else "100"]
    narrowest = min(max(text_width(word, bold=True) for word in words) + 5, width - left)
    blocks = ceil(len(parties) / ((width - left) // narrowest))
    across = ceil(len(parties) / blocks)
    step = min((width - left) // across, max(narrowest, WIDEST_CELL))
    headings = {party: wrap(party, step - 4, bold=True) for party in parties}
    above = max(map(len, headings.values())) * LINE
    x_axis = label_axis(
        headings,
        orient="top",
        labelAngle=0,
        labelFontWeight="bold",
        labelPadding=above - 5,
        minExtent=above + 3,
    )
    y, row_step = _rows(field, {label: wrap(label, left - GAP if left else width) for label in labels}, left)
    fill = (
        alt.Fill("mark:N", scale=alt.Scale(domain=list(MARKED), range=list(MARKED.values())), legend=None)
        if marked
        else alt.Fill("match:Q", scale=alt.Scale(type="quantize", range=SHADES, zero=False), legend=None)
    )
    chart = layered(
        alt.Chart().mark_rect().encode(fill=fill, description=DESCRIBED),
        alt.Chart()
        .transform_calculate(text=number("match", 0) + " + (datum.mark || '')")
        .mark_text(fontWeight=alt.ExprRef("datum.mark ? 'bold' : 'normal'"))
        .encode(text=alt.Text("text:N")),
        data=cells.assign(block=[parties.index(party) // across for party in cells["party"]]),
        encoding={
            "x": alt.X("party:N", sort=parties, scale=alt.Scale(paddingInner=2 / step), axis=x_axis),
            "y": y,
        },
        width=step * across if blocks == 1 else alt.Step(step),
        height=alt.Step(row_step),
    )
    if blocks > 1:
        chart = chart.facet(row=alt.Row("block:O", header=None), spacing=GAP).resolve_scale(x="independent")
    return chart


def _rows(field: str, lines: Mapping[str, list[str]], left: int) -> tuple[alt.Y, int]:
    """The encoding and its step. With no room to the left, each label stands above its row."""
    tallest = max(map(len, lines.values())) * LINE
    if left:
        step, gap = max(CELL_HEIGHT, tallest) + 2, 2
        axis = label_axis(lines, labelPadding=GAP, minExtent=left, labelOffset=raised(lines, LINE / 2))
    else:
        step, gap = CELL_HEIGHT + tallest + 6, tallest + 6
        offset = raised(lines, LINE, by=CELL_HEIGHT / 2 + 9)
        axis = label_axis(lines, labelPadding=0, labelAlign="left", labelOffset=offset)
    scale = alt.Scale(paddingInner=gap / step, paddingOuter=gap / step / 2, align=1)
    return alt.Y(field, type="nominal", sort=None, scale=scale, axis=axis), step
