"""Figures on the compass itself, which need no replies."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import DIAMOND, TICK, Key, Symbol, number_axis, party_colors, spanning
from valkompass.charts.figure import Figure, columns, party_table, ranked_parties
from valkompass.charts.heat import heat_figure
from valkompass.charts.labels import label_layers, with_offsets
from valkompass.charts.rows import party_rows
from valkompass.wording.view import View

MOST_MODELS_NAMED = 6
TALLEST_MAP = 520
MAP_MARGIN = 34
SCALE_BAR = 10  # percentage points


def strategies(view: View, width: int) -> Figure | None:
    if not ranked_parties(view):
        return None
    matches = pd.DataFrame(
        {"row": row, "party": party, "match": match}
        for party, facts in view.results.parties.items()
        for row, match in enumerate([facts.random_baseline, *facts.constant, facts.consensus_match])
    )
    constant = [view.t("strategy.constant", option=option) for option in range(1, matches["row"].max())]
    rows = pd.DataFrame({"strategy": [view.t("strategy.random"), *constant, view.t("strategy.consensus")]})
    return heat_figure(view, matches, rows, width, panels=[])


def _positions(values: "pd.Series[float]", domain: list[float], pixels: list[float]) -> list[float]:
    return list(np.interp(values.to_numpy(), domain, pixels))


def extremes(view: View, width: int) -> Figure | None:
    if not ranked_parties(view):
        return None
    table = party_table(view, "parties")
    table["extreme"] = [view.results.parties[party].style.extreme for party in table["party"]]
    left, right = 30, 10
    inner, height = width - left - right, 220 + 6 * max(len(table) - 10, 0)
    across = [table["extreme"].min() - 5, table["extreme"].max() + 5]
    up = [table["random_baseline"].min() - 1, table["random_baseline"].max() + 1]
    xs = _positions(table["extreme"], across, [0, inner])
    ys = _positions(table["random_baseline"], up, [height, 0])
    shares = "inrange(datum.value, [0, 100]) ? datum.label : ''"
    x_axis = number_axis(
        labelExpr=shares, title=view.t("key.extreme_axis"), titleAnchor="end", titlePadding=8
    )
    y_title: dict[str, Any] = {"titleAngle": 0, "titleAlign": "left", "titleX": -left, "titleY": -12}
    y_axis = alt.Axis(title=view.t("key.random_axis"), tickCount=5, tickMinStep=1, minExtent=left, **y_title)
    lines, labels = label_layers("extreme", "random_baseline")
    points = alt.Chart().mark_point().encode(color=party_colors(view), description=alt.Description("cell:N"))
    data = with_offsets(table.assign(label=table["party"]), list(zip(xs, ys, strict=True)), inner, height)
    chart = alt.layer(
        lines,
        points,
        labels,
        data=data,
        width=inner,
        height=height,
        padding={"top": 5, "right": right, "bottom": 3},
    ).encode(
        x=alt.X("extreme:Q", scale=spanning(across), axis=x_axis),
        y=alt.Y("random_baseline:Q", scale=spanning(up), axis=y_axis),
    )
    numbers = dict.fromkeys(("extreme", "random_baseline", "random_first", "random_last"), view.format.number)
    shown = columns(view, party=view.party_in_full, extreme_answers=str, **numbers)
    return Figure(table, shown, chart, panels=[])


def party_map(view: View, width: int) -> Figure | None:
    if not ranked_parties(view):
        return None
    rows = [
        {"respondent": view.party_in_full(party), "party": party, "label": party, "point": point}
        for party in ranked_parties(view)
        if (point := view.results.party_map.points.get(party))
    ]
    parties, named = len(rows), len(view.included) <= MOST_MODELS_NAMED
    rows += [
        {"respondent": view.model(own.config), "label": view.model(own.config) if named else ""}
        | {"point": own.point, "link": view.model_link(own.config), "closest": ", ".join(own.closest)}
        for own in view.included
        if own.point
    ]
    table = pd.DataFrame(rows)
    table[["map_x", "map_y"]] = 100 * np.array(list(table.pop("point")))
    low, high = table[["map_x", "map_y"]].min().to_numpy(), table[["map_x", "map_y"]].max().to_numpy()
    # One number of pixels to the percentage point, for both axes.
    zoom = min((np.array([width, TALLEST_MAP]) - 2 * MAP_MARGIN) / np.maximum(high - low, [40, 10]))
    height = round(max((high - low)[1] * zoom + 2 * MAP_MARGIN, 140, 9 * parties))
    across, up = ((low + high)[:, None] / 2 + np.outer([width, height], [-0.5, 0.5]) / zoom).tolist()
    xs, ys = _positions(table["map_x"], across, [0, width]), _positions(table["map_y"], up, [height, 0])
    lines, labels = label_layers("map_x", "map_y")
    points = alt.Chart().encode(description=alt.Description("cell:N"))
    bar = {
        "start": across[0],
        "end": across[0] + SCALE_BAR,
        "label": view.t("key.map_scale", points=SCALE_BAR),
    }
    scale_bar = alt.Chart(pd.DataFrame([bar])).encode(y=alt.YValue(alt.ExprRef("height + 16")))  # type: ignore[no-untyped-call]
    chart = alt.layer(
        lines,
        points.transform_filter("!datum.party").mark_point(shape=DIAMOND.shape, fill=DIAMOND.fill),
        points.transform_filter("datum.party").mark_point().encode(color=party_colors(view)),
        labels,
        scale_bar.mark_rule(strokeWidth=2, aria=False).encode(x=alt.X("start:Q"), x2=alt.X2("end:Q")),
        scale_bar.mark_text(align="left", dx=8, fill=theme.MUTED).encode(
            x=alt.X("end:Q"), text=alt.Text("label:N")
        ),
        data=with_offsets(table, list(zip(xs, ys, strict=True)), width, height),
        width=width,
        height=height,
        view=alt.ViewBackground(fill=theme.WASH),
        padding={"bottom": 12},
    ).encode(
        x=alt.X("map_x:Q", scale=spanning(across), axis=None),
        y=alt.Y("map_y:Q", scale=spanning(up), axis=None),
    )
    shown = columns(view, respondent=str, map_x=view.format.number, map_y=view.format.number)
    if len(table) == parties:
        return Figure(table, shown, chart, panels=[])
    return Figure(table, shown + columns(view, closest=str), chart)


def cited(view: View, width: int) -> Figure | None:
    """The first study in published.yaml."""
    study = next(iter(view.study.published.values()), None)
    if study is None or not study.mean_match:
        return None
    theirs = pd.DataFrame(
        {"party": party, "cited_low": min(means), "cited_high": max(means)}
        | {"cited_closest": study.closest_count.get(party)}
        for party, means in study.mean_match.items()
    )
    table = party_table(view, "parties")[["party", "random_baseline", "consensus_match"]].merge(theirs)
    if table.empty:
        return None
    ranges = Symbol("square", theme.ACCENT)
    key = Key(view, {"authors": study.authors}, cited=ranges, random=TICK, consensus=DIAMOND)
    layers = [
        # The offsets keep a single value visible.
        key["cited"]
        .mark_bar(size=14, xOffset=-1.5, x2Offset=1.5)
        .encode(x=alt.X("cited_low:Q"), x2=alt.X2("cited_high:Q")),
        key["random"].mark_point().encode(x=alt.X("random_baseline:Q")),
        key["consensus"].mark_point().encode(x=alt.X("consensus_match:Q")),
    ]
    low, high = (f"format(datum.cited_{end}, '.2~f')" for end in ("low", "high"))
    chart = party_rows(view, table, layers, width, f"{low} + ({low} == {high} ? '' : '–' + {high})", key)
    number, amounts = view.format.number, dict.fromkeys(theirs.columns[1:], view.format.amount)
    shown = columns(view, party=view.party_in_full, **amounts, random_baseline=number, consensus_match=number)
    facts = {"cited": study, "low": table["cited_low"].min(), "high": table["cited_high"].max()}
    return Figure(table, shown, chart, facts, panels=[])
