"""Charts with one labelled row for each party, configuration or condition."""

import json
from collections.abc import Iterable, Mapping
from math import ceil, floor
from typing import Any

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import DESCRIBED, bar, label_axis, layered, looked_up, number_axis
from valkompass.charts.labels import side_by_side
from valkompass.charts.theme import LINE, text_width, wrap
from valkompass.wording.view import View

GAP, STEP, VALUE_WIDTH = 10, 27, 64
LABEL_SHARE = 0.38  # of the width, at most
FITTED = alt.Scale(zero=False, nice=False, padding=12)
FROM_ZERO = alt.Scale(zero=True, nice=False)
PERCENT = alt.Scale(domain=[0, 100])
# A likeness of the mark, since a stroke alone cannot tell apart two marks that touch.
SIGNS = {"random": "|\u00a0"} | dict.fromkeys(
    ("style", "consensus", "voters", "agreeing", "within", "over_runners_up"), "◊\u00a0"
)
# Each label with the column of its mark, or the two columns that its bar runs between.
Callouts = dict[str, tuple[str, ...]]


def row_chart(
    table: pd.DataFrame,
    field: str,
    layers: list[alt.Chart],
    width: int,
    value: str,
    legend: Iterable[str] = (),
    scale: alt.Scale = FITTED,
    labels: Mapping[str, str] | None = None,
    note: str | None = None,
    callouts: Callouts | None = None,
    heading: str | None = None,
) -> alt.LayerChart:
    """A row for each value of `field`, named to the left, and with the expression `value` to the right.

    `heading` says what that value is. `callouts` name the marks, above the first row that has each.
    """
    shown = {name: (labels or {}).get(name, name) for name in table[field]}
    y, left, step = names_to_the_left(field, shown, width, STEP)
    zero_line = alt.ExprRef(f"datum.value == 0 ? '{theme.MUTED}' : '{theme.RULE}'")
    x_axis = number_axis(gridColor=zero_line, title=note, titleAlign="left", titleX=-left)
    values = (
        alt.Chart()
        .transform_calculate(value_label=value)
        .mark_text(align="right", dx=VALUE_WIDTH)
        .encode(x=alt.XValue("width"), text=alt.Text("value_label:N"))
    )
    inner = width - left - VALUE_WIDTH
    pointers = _pointers(table, field, callouts, scale, inner) if callouts else []
    return layered(
        *(_above(pointers, heading, left, inner) if pointers else []),
        *layers,
        values,
        data=table.assign(cell=table.index),
        encoding={
            "x": alt.X(type="quantitative", scale=scale, axis=x_axis),
            "y": y,
            "description": DESCRIBED,
        },
        width=inner,
        height=alt.Step(step),
        config={"legend": legend_layout(list(legend), width, left)},
    )


def _pointers(
    table: pd.DataFrame, field: str, callouts: Callouts, scale: alt.Scale, inner: int
) -> list[dict[str, Any]]:
    """What each callout points at, from left to right, with the pixel at which Vega will put that."""
    values, given = table[[end for ends in callouts.values() for end in ends]].astype(float), scale.to_dict()
    low, high = given.get("domain", (values.min(axis=None), values.max(axis=None)))
    if given.get("zero"):
        low, high = min(low, 0), max(high, 0)
    padding, pointers = given.get("padding", 0), []
    for label, ends in callouts.items():
        if (first := values[ends[0]].first_valid_index()) is not None:
            row = table.loc[first]
            # A bar is pointed at near its start, since its middle often has a dot.
            at = 0.85 * row[ends[0]] + 0.15 * row[ends[-1]]
            pixel = padding + (inner - 2 * padding) * ((at - low) / (high - low) if high > low else 0.5)
            pointers.append({field: row[field], "at": at, "callout": label, "pixel": pixel})
    return sorted(pointers, key=lambda row: row["pixel"])


def _above(rows: list[dict[str, Any]], heading: str | None, left: int, inner: int) -> list[alt.Chart]:
    """Labels in a line above the rows, each with a stroke to its mark."""
    headed = wrap(heading, 1.6 * VALUE_WIDTH) if heading else []
    end = inner + VALUE_WIDTH - max(map(text_width, headed), default=0)
    fits = sum(text_width(row["callout"]) + GAP for row in rows) <= left + end
    lines = [wrap(row["callout"], left + end if fits else (left + end) / len(rows) - GAP) for row in rows]
    widths = [max(map(text_width, label)) + GAP for label in lines]
    middles = side_by_side([row["pixel"] for row in rows], widths, -left, end)
    data = pd.DataFrame(rows).assign(callout=pd.Series(lines), shift=lambda rows: middles - rows["pixel"])
    chart, shift = alt.Chart(data.drop(columns="pixel")).encode(x=alt.X("at:Q")), alt.ExprRef("datum.shift")
    words: dict[str, Any] = {"dy": alt.ExprRef(f"{LINE} * (1 - length(datum.callout))"), "fill": theme.MUTED}
    line = {"y": alt.YValue(-18), "text": alt.Text("callout:N")}
    # The unseen rule reserves the room, as the text is not measured.
    top = alt.Y2Value(-12 - LINE * max(map(len, [*lines, headed])))
    layers = [
        chart.mark_rule(opacity=0, aria=False).encode(x2=alt.X2("at:Q"), y2=top),
        chart.mark_rule(stroke=theme.MUTED, yOffset=-6, x2Offset=shift, aria=False).encode(
            x2=alt.X2("at:Q"), y2=alt.Y2Value(-9)
        ),
        chart.mark_text(dx=shift, **words).encode(**line),
    ]
    if headed:
        title = alt.Chart(pd.DataFrame({"callout": [headed]})).mark_text(
            align="right", dx=VALUE_WIDTH, **words
        )
        layers.append(title.encode(x=alt.XValue("width"), **line))
    return layers


def names_to_the_left(field: str, labels: Mapping[str, str], width: int, step: int) -> tuple[alt.Y, int, int]:
    """The encoding, the width of its labels, and the height of a row that holds the tallest."""
    lines = {name: wrap(label, width * LABEL_SHARE) for name, label in labels.items()}
    left = ceil(max(text_width(line) for label in lines.values() for line in label)) + GAP
    axis = label_axis(lines, labelPadding=GAP, minExtent=left, labelOffset=raised(lines, LINE / 2))
    y = alt.Y(field, type="nominal", sort=None, scale=alt.Scale(type="band"), axis=axis)
    return y, left, max(step, max(map(len, lines.values())) * LINE + 5)


def party_rows(
    view: View,
    table: pd.DataFrame,
    layers: list[alt.Chart],
    width: int,
    value: str,
    callouts: Callouts,
    **more: Any,
) -> alt.LayerChart:
    labels = party_labels(view, table["party"], width)
    return row_chart(table, "party", layers, width, value, labels=labels, callouts=callouts, **more)


def named(view: View, **ends: str) -> Callouts:
    """Callouts by their strings under `key.`, as in `interval="low high"`."""
    return {SIGNS.get(name, "") + view.t(f"key.{name}"): tuple(spans.split()) for name, spans in ends.items()}


def raised(lines: Mapping[str, list[str]], per_line: float, by: float = 0) -> Any:
    """The offset of an axis's labels, since Vega runs further lines downwards from the first."""
    extra = {name: (len(label) - 1) * per_line for name, label in lines.items() if len(label) > 1}
    return alt.ExprRef(f"-{by} - {looked_up(extra, '0')}") if extra else -by


def legend_layout(labels: list[str], width: int, left: int, above: int = 0) -> dict[str, Any]:
    """In as many columns as fit, since Vega does not wrap a legend. It starts above the marks if it can."""
    widths = [text_width(label) + 24 for label in labels]
    needs = {n: sum(max(widths[at::n]) for at in range(n)) for n in range(len(labels), 0, -1)}
    columns = next((n for n, needed in needs.items() if needed <= width), 1)
    start = max(-left, min(0, floor(width - left - needs.get(columns, 0))))
    top = -ceil(len(labels) / columns) * LINE - 4 - above
    place = {"orient": "none", "legendX": start, "legendY": top}
    return place | {"direction": "horizontal", "columns": columns, "labelLimit": 0}


def party_labels(view: View, parties: Iterable[str], width: int) -> dict[str, str]:
    """Short names where there is room, and always the letters."""
    names = {
        party: party if view.short(party) == party else f"{view.short(party)} ({party})" for party in parties
    }
    fits = width > theme.NARROW and max(map(text_width, names.values())) < width * 0.34
    return names if fits else {party: party for party in names}


def stacked_bars(parts: Mapping[str, tuple[str, str]], size: str = "datum.count") -> alt.Chart:
    """`parts` gives each column's label and colour."""
    scale = alt.Scale(domain=list(parts), range=[color for _, color in parts.values()])
    legend = alt.Legend(title=None, labelExpr=looked_up({part: label for part, (label, _) in parts.items()}))
    return (
        bar("size")
        .transform_fold(list(parts), as_=["part", "count"])
        .transform_calculate(size=size, order=f"indexof({json.dumps(list(parts))}, datum.part)")
        .encode(fill=alt.Fill("part:N", scale=scale, legend=legend), order=alt.Order("order:Q"))
    )
