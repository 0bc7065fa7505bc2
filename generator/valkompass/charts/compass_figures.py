"""Figures on the compass itself, which need no replies."""

from math import dist
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import (
    DESCRIBED,
    DIAMOND,
    TICK,
    Key,
    Symbol,
    bar,
    layered,
    party_colors,
    party_dot,
    percent,
    point,
    spanning,
)
from valkompass.charts.figure import Figure, columns, party_table
from valkompass.charts.heat import heat_figure
from valkompass.charts.labels import label_layers, nudged, with_offsets
from valkompass.charts.rows import Callouts, named, party_rows
from valkompass.charts.theme import LINE, wrap
from valkompass.stats.ends import rounded
from valkompass.wording.view import View

ALL_NAMED = 8
WIDTH_FOR_A_NAME = 90
PARTY_RADIUS, MODEL_RADIUS = 6, 3.5
TALLEST_MAP = 520
MAP_MARGIN = 34
SCALE_BAR = 10  # percentage points


def strategies(view: View, width: int) -> Figure | None:
    if not view.results.ranked:
        return None
    by_party = {
        party: [facts.random_baseline, *facts.constant, facts.consensus_match]
        for party, facts in view.results.parties.items()
    }
    matches = [dict(zip(by_party, row, strict=True)) for row in zip(*by_party.values(), strict=True)]
    constant = [view.t("strategy.constant", option=option) for option in range(1, len(matches) - 1)]
    rows = pd.DataFrame({"strategy": [view.t("strategy.random"), *constant, view.t("strategy.consensus")]})
    return heat_figure(view, rows, matches, width, panels=[])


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
    layers, key = [party_dot(view, "random_baseline"), scores], named(view, random_axis="random_baseline")
    scale, heading = alt.Scale(domain=ends, nice=False, zero=False, padding=20), view.t("key.extreme_axis")
    value = percent(view, "extreme", 0)
    chart = party_rows(view, table, layers, width, value, key, scale=scale, heading=heading)
    numbers = dict.fromkeys(("extreme", "random_baseline", "random_first", "random_last"), view.format.number)
    shown = columns(view, party=view.party_in_full, extreme_answers=str, **numbers)
    return Figure(table, shown, chart, panels=[])


def _outermost(points: dict[str, tuple[float, float]], width: int) -> set[str]:
    """All of a few models. Of many, those that lie furthest from their middle."""
    middle = np.median(list(points.values()), axis=0) if points else (0, 0)
    ranked = sorted(points, key=lambda config: -rounded(dist(points[config], middle)))
    return set(ranked if len(ranked) <= ALL_NAMED else ranked[: width // WIDTH_FOR_A_NAME])


def party_map(view: View, width: int) -> Figure | None:
    rows = [
        {"respondent": view.party_in_full(party), "party": party, "label": party, "point": at}
        for party in view.results.ranked
        if (at := view.results.party_map.points.get(party))
    ]
    if not rows:
        return None
    parties = len(rows)
    outer = _outermost({own.config: own.point for own in view.story.summarised if own.point}, width)
    rows += [
        {"respondent": view.model(own.config), "label": view.model(own.config) if own.config in outer else ""}
        | {"point": own.point, "link": view.model_link(own.config), "closest": ", ".join(own.closest)}
        for own in view.story.summarised
        if own.point
    ]
    table = pd.DataFrame(rows)
    table[["map_x", "map_y"]] = points = 100 * np.array(list(table.pop("point")))
    low, high = points.min(0), points.max(0)
    # One number of pixels to the percentage point, for both axes.
    zoom = min((np.array([width, TALLEST_MAP]) - 2 * MAP_MARGIN) / np.maximum(high - low, [40, 10]))
    height = round(max((high - low)[1] * zoom + 2 * MAP_MARGIN, 140, 9 * parties))
    across, up = ((low + high)[:, None] / 2 + np.outer([width, height], [-0.5, 0.5]) / zoom).tolist()
    xs, ys = np.interp(points[:, 0], across, [0, width]), np.interp(points[:, 1], up, [height, 0])
    radii = [PARTY_RADIUS] * parties + [MODEL_RADIUS] * (len(table) - parties)
    places = nudged(list(zip(xs, ys, strict=True)), radii)
    data = with_offsets(table, places, width, height)
    moved = (np.array(places) - np.column_stack([xs, ys])) / zoom
    data["x"], data["y"] = table["map_x"] + moved[:, 0], table["map_y"] - moved[:, 1]
    lines, labels = label_layers("x", "y")
    key = Key(view, model=Symbol("circle", theme.ACCENT))
    models = key["model"].transform_filter("!datum.party").encode(description=DESCRIBED)
    dots = [models.mark_point(size=4 * MODEL_RADIUS**2, stroke=theme.PAPER)] if len(table) > parties else []
    note = wrap(view.t("key.map_nudged"), width) if moved.any() else []
    chart = layered(
        lines,
        alt.Chart()
        .transform_filter("datum.party")
        .mark_point()
        .encode(color=party_colors(view), description=DESCRIBED),
        *dots,
        labels,
        *_scale_bar(view, across[0], note),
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


def _scale_bar(view: View, start: float, note: list[str]) -> list[alt.Chart]:
    """Under the map, with a note under it. The unseen rule reserves the room, as the text is not measured."""
    label, below = view.t("key.map_scale", points=SCALE_BAR), alt.ExprRef("height + 16")
    data = pd.DataFrame([{"start": start, "end": start + SCALE_BAR, "label": label, "note": note}])
    chart = alt.Chart(data).encode(x=alt.X("start:Q"), y=alt.YValue(below))
    rule = chart.encode(x2=alt.X2("end:Q"))
    words: dict[str, Any] = {"align": "left", "fill": theme.MUTED}
    return [
        rule.mark_rule(strokeWidth=2, aria=False),
        chart.mark_text(**words, dx=8).encode(x=alt.X("end:Q"), text=alt.Text("label:N")),
        chart.mark_text(**words, dy=LINE + 3).encode(text=alt.Text("note:N")),
        rule.mark_rule(opacity=0, y2Offset=LINE * len(note) + 12, aria=False).encode(y2=alt.Y2Value(below)),
    ]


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
        bar("cited_low", "cited_high", fill=theme.ACCENT, xOffset=-1.5, x2Offset=1.5),
        point(TICK, "random_baseline"),
        point(DIAMOND, "consensus_match"),
    ]
    low, high = (f"format(datum.cited_{end}, '.2~f')" for end in ("low", "high"))
    chart = party_rows(view, table, layers, width, f"{low} + ({low} == {high} ? '' : '–' + {high})", key)
    number, amounts = view.format.number, dict.fromkeys(theirs.columns[1:], view.format.amount)
    shown = columns(view, party=view.party_in_full, **amounts, random_baseline=number, consensus_match=number)
    facts = {"cited": study, "low": table["cited_low"].min(), "high": table["cited_high"].max()}
    return Figure(table, shown, chart, facts, panels=[])
