"""Who passes the control questions, under each way of asking."""

from math import ceil

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import (
    DESCRIBED,
    TICK,
    Key,
    Symbol,
    bar,
    distinct,
    layered,
    looked_up,
    number_axis,
    spanning,
)
from valkompass.charts.figure import Figure, columns, result_table
from valkompass.charts.rows import GAP, legend_layout, names_to_the_left
from valkompass.charts.theme import LINE, text_width, wrap
from valkompass.wording.view import View

VERDICTS = {"passed": theme.ACCENT, "failed": theme.WARM_LIGHT, "no_position": theme.SOFT}
MOST_ROWS = 14  # more models are counted up as dots
MOST_NOTCHES = 20
COUNT_WIDTH, BAR, DOT = 18, 16, 8


def controls(view: View, width: int) -> Figure | None:
    table = result_table(view, "validity").query("condition == decided_by").dropna(subset="controls_right")
    if table.empty:
        return None
    # The models that come nearest to passing stand first.
    best = table.groupby("config", sort=False)["controls_right"].max()
    configs = best.sort_values(ascending=False, kind="stable").index.to_series()
    names = dict(zip(configs, distinct(configs.map(view.model)), strict=True))
    order = list(view.study.conditions)
    table = table.sort_values("condition", key=lambda names: names.map(order.index), kind="stable")
    asked = len(view.study.controls)
    table = table.reset_index(drop=True).assign(
        model=lambda rows: rows["config"].map(names),
        link=lambda rows: rows["config"].map(view.model_link),
        condition=lambda rows: rows["condition"].map(view.condition),
        controls=asked,
        pass_mark=(needed := view.plot.pass_mark),
        cell=lambda rows: rows.index,
    )
    verdicts = [verdict for verdict in VERDICTS if verdict in set(table["validity"])]
    few = len(names) <= MOST_ROWS
    symbols = {verdict: Symbol("square" if few else "circle", VERDICTS[verdict]) for verdict in verdicts}
    facts = {"needed": needed, "asked": asked}
    key = Key(view, facts, **symbols, **{"pass_mark": TICK} if few else {})
    marks = [key[verdict].transform_filter(f"datum.validity == '{verdict}'") for verdict in verdicts]
    if few:
        chart = _bars(table, list(names.values()), marks, key, width)
    else:
        chart = _dots(table, marks, key, width, view.t("key.controls_axis", **facts))
    shown = columns(view, model=str, condition=str, controls_right=str, validity=lambda v: view.t(f"key.{v}"))
    return Figure(table, shown, chart)


def _bars(
    table: pd.DataFrame, models: list[str], marks: list[alt.Chart], key: Key, width: int
) -> alt.FacetChart:
    """A row for each model, with a notch for each control."""
    y, left, step = names_to_the_left("model", {name: name for name in models}, width, 26)
    words = [word for name in table["condition"].unique() for word in name.split()]
    widest = max(56, *(text_width(word, bold=True) for word in words))
    across = max(1, min(table["condition"].nunique(), int((width - left + GAP) // (widest + GAP))))
    cell, asked = (width - left + GAP) // across - GAP, int(table["controls"].max())
    notches = number_axis(
        values=[n for n in range(1, asked) if n != table["pass_mark"].max()] if asked <= MOST_NOTCHES else [],
        labels=False,
        gridColor=theme.PAPER,
        zindex=1,
    )
    notches.minExtent = 0
    weight = alt.ExprRef("datum.validity == 'passed' ? 'bold' : 'normal'")
    counts = alt.Chart().mark_text(align="right", dx=-3, fontWeight=weight)
    scale = spanning([-asked * COUNT_WIDTH / (cell - COUNT_WIDTH), asked])
    layers = layered(
        bar("controls", size=BAR, fill=theme.WASH),
        *(mark.mark_bar(size=BAR).encode(x=alt.X("controls_right:Q")) for mark in marks),
        key["pass_mark"].mark_point(size=(step / 1.35) ** 2).encode(x=alt.X("pass_mark:Q")),
        counts.encode(x=alt.XDatum(0), text=alt.Text("controls_right:Q")),
        data=table,
        encoding={
            "x": alt.X(type="quantitative", scale=scale, axis=notches),
            "y": y.sort(models),
            "description": DESCRIBED,
        },
        width=cell,
        height=alt.Step(step),
    )
    return _by_condition(layers, table, key, width, left, cell, across)


def _dots(table: pd.DataFrame, marks: list[alt.Chart], key: Key, width: int, title: str) -> alt.FacetChart:
    """A dot for each model, in a heap over its number of right answers."""
    asked = int(table["controls"].max())
    room, heaps = (width - 2) / (asked + 1), table.groupby(["condition", "controls_right"])
    dot = min(DOT, room - 1, (120 * room / heaps.size().max()) ** 0.5)
    abreast = max(1, min(int((room - 1) // dot), ceil(heaps.size().max() / 6)))
    place = heaps.cumcount()
    data = table.assign(up=place // abreast + 0.7, shift=dot * (place % abreast - (abreast - 1) / 2))
    rows = data["up"].max() + 1
    ticks = number_axis(
        values=list(range(0, asked + 1, ceil(24 / room))),
        format="d",
        grid=False,
        domain=True,
        title=title,
        titleAnchor="end",
    )
    layers = layered(
        *(
            mark.mark_point(size=dot**2, xOffset=alt.ExprRef("datum.shift"), stroke=theme.PAPER).encode(
                x=alt.X("controls_right:Q"),
                y=alt.Y("up:Q", scale=alt.Scale(domain=[0, rows], nice=False), axis=None),
                description=DESCRIBED,
            )
            for mark in marks
        ),
        alt.Chart()
        .transform_aggregate(needed="max(pass_mark)")
        .transform_calculate(line="datum.needed - 0.5")
        .mark_rule(strokeWidth=1.5, aria=False)
        .encode(x=alt.X("line:Q")),
        data=data,
        encoding={"x": alt.X(type="quantitative", scale=alt.Scale(domain=[-0.5, asked + 0.5]), axis=ticks)},
        width=width - 2,
        height=ceil(rows * dot),
    )
    chart = _by_condition(layers, table, key, width, 0, width, 1)
    chart.resolve = alt.Resolve(axis={"x": "independent"})
    return chart


def _by_condition(
    layers: alt.LayerChart, table: pd.DataFrame, key: Key, width: int, left: int, cell: int, across: int
) -> alt.FacetChart:
    headings = {name: wrap(name, cell, bold=True) for name in table["condition"]}
    header = alt.Header(
        labelExpr=looked_up(headings), labelAnchor="start", labelLineHeight=LINE, labelPadding=4, title=None
    )
    legend = legend_layout(key.legend, width, left, above=max(map(len, headings.values())) * LINE + 8)
    facet = alt.Facet("condition:N", sort=list(headings), header=header)
    return layers.facet(facet, columns=across, spacing=GAP, config={"legend": legend})
