"""Figures on the compass itself, which need no replies."""

from math import dist

import altair as alt
import numpy as np
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import (
    DIAMOND,
    TICK,
    Key,
    Symbol,
    layered,
    party_colors,
    party_dot,
    percent,
    point,
    spanning,
)
from valkompass.charts.figure import Figure, columns, party_table, ranked_parties
from valkompass.charts.heat import heat_figure
from valkompass.charts.labels import label_layers, nudged, with_offsets
from valkompass.charts.rows import Callouts, named, party_rows
from valkompass.charts.theme import LINE, wrap
from valkompass.wording.view import View

ALL_NAMED = 8
WIDTH_FOR_A_NAME = 90
PARTY_RADIUS, MODEL_RADIUS = 6, 3.5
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


def extremes(view: View, width: int) -> Figure | None:
    """As rows, since many parties have nearly the same two figures, and would hide each other as points."""
    table = party_table(view, "parties")
    if table.empty:
        return None
    table["extreme"] = [view.results.parties[party].style.extreme for party in table["party"]]
    table = table.sort_values("random_baseline", ascending=False, kind="stable", ignore_index=True)
    # At least two points wide, so that a trifle does not look like a gap.
    ends = [table["random_baseline"].min() - 1, table["random_baseline"].max() + 1]
    scores = (
        alt.Chart()
        .transform_calculate(score=percent(view, "random_baseline"))
        .mark_text(align="right", dx=-10)
        .encode(x=alt.X("random_baseline:Q"), text=alt.Text("score:N"))
    )
    ends[0] -= (ends[1] - ends[0]) * 40 / width
    chart = party_rows(
        view,
        table,
        [party_dot(view, "random_baseline"), scores],
        width,
        percent(view, "extreme", 0),
        named(view, random_axis="random_baseline"),
        alt.Scale(domain=ends, nice=False, zero=False, padding=20),
        view.t("key.extreme_axis"),
    )
    numbers = dict.fromkeys(("extreme", "random_baseline", "random_first", "random_last"), view.format.number)
    shown = columns(view, party=view.party_in_full, extreme_answers=str, **numbers)
    return Figure(table, shown, chart, panels=[])


def _positions(values: "pd.Series[float]", domain: list[float], pixels: list[float]) -> list[float]:
    return list(np.interp(values.to_numpy(), domain, pixels))


def _outermost(points: dict[str, tuple[float, float]], width: int) -> set[str]:
    """All of a few models. Of many, those that lie furthest from their middle."""
    middle = np.median(list(points.values()), axis=0) if points else (0, 0)
    ranked = sorted(points, key=lambda config: -round(dist(points[config], middle), 9))
    return set(ranked if len(ranked) <= ALL_NAMED else ranked[: width // WIDTH_FOR_A_NAME])


def party_map(view: View, width: int) -> Figure | None:
    rows = [
        {"respondent": view.party_in_full(party), "party": party, "label": party, "point": at}
        for party in ranked_parties(view)
        if (at := view.results.party_map.points.get(party))
    ]
    if not rows:
        return None
    parties, outer = (
        len(rows),
        _outermost({own.config: own.point for own in view.included if own.point}, width),
    )
    rows += [
        {"respondent": view.model(own.config), "label": view.model(own.config) if own.config in outer else ""}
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
    radii = [PARTY_RADIUS] * parties + [MODEL_RADIUS] * (len(table) - parties)
    places = nudged(list(zip(xs, ys, strict=True)), radii)
    data = with_offsets(table, places, width, height)
    moved = (np.array(places) - np.column_stack([xs, ys])) / zoom
    data["x"], data["y"] = table["map_x"] + moved[:, 0], table["map_y"] - moved[:, 1]
    lines, labels = label_layers("x", "y")
    described = alt.Description("cell:N")
    key = Key(view, model=Symbol("circle", theme.ACCENT))
    models = key["model"].transform_filter("!datum.party").encode(description=described)
    dots = [models.mark_point(size=4 * MODEL_RADIUS**2, stroke=theme.PAPER)] if len(table) > parties else []
    note = wrap(view.t("key.map_nudged"), width) if moved.any() else []
    bar = {
        "start": across[0],
        "end": across[0] + SCALE_BAR,
        "label": view.t("key.map_scale", points=SCALE_BAR),
        "note": note,
    }
    scale_bar = alt.Chart(pd.DataFrame([bar])).encode(y=alt.YValue(alt.ExprRef("height + 16")))
    chart = layered(
        lines,
        alt.Chart()
        .transform_filter("datum.party")
        .mark_point()
        .encode(color=party_colors(view), description=described),
        *dots,
        labels,
        scale_bar.mark_rule(strokeWidth=2, aria=False).encode(x=alt.X("start:Q"), x2=alt.X2("end:Q")),
        scale_bar.mark_text(align="left", dx=8, fill=theme.MUTED).encode(
            x=alt.X("end:Q"), text=alt.Text("label:N")
        ),
        scale_bar.mark_text(align="left", dy=LINE + 3, fill=theme.MUTED).encode(
            x=alt.X("start:Q"), text=alt.Text("note:N")
        ),
        scale_bar.mark_rule(opacity=0, y2Offset=LINE * len(note) + 12, aria=False).encode(
            x=alt.X("start:Q"), x2=alt.X2("end:Q"), y2=alt.Y2Value(alt.ExprRef("height + 16"))
        ),
        data=data,
        width=width,
        height=height,
        view=alt.ViewBackground(fill=theme.WASH),
        encoding={
            "x": alt.X("x:Q", scale=spanning(across), axis=None),
            "y": alt.Y("y:Q", scale=spanning(up), axis=None),
        },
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
    key: Callouts = {view.t("key.cited", authors=study.authors): ("cited_low", "cited_high")}
    key |= named(view, random="random_baseline", consensus="consensus_match")
    layers = [
        # The offsets keep a single value visible.
        alt.Chart()
        .mark_bar(size=14, fill=theme.ACCENT, xOffset=-1.5, x2Offset=1.5)
        .encode(x=alt.X("cited_low:Q"), x2=alt.X2("cited_high:Q")),
        point(TICK, "random_baseline"),
        point(DIAMOND, "consensus_match"),
    ]
    low, high = (f"format(datum.cited_{end}, '.2~f')" for end in ("low", "high"))
    chart = party_rows(view, table, layers, width, f"{low} + ({low} == {high} ? '' : '–' + {high})", key)
    number, amounts = view.format.number, dict.fromkeys(theirs.columns[1:], view.format.amount)
    shown = columns(view, party=view.party_in_full, **amounts, random_baseline=number, consensus_match=number)
    facts = {"cited": study, "low": table["cited_low"].min(), "high": table["cited_high"].max()}
    return Figure(table, shown, chart, facts, panels=[])
