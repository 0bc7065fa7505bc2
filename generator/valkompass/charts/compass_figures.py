"""Figures on the compass itself, which need no replies."""

from dataclasses import asdict

import altair as alt

from valkompass.charts import theme
from valkompass.charts.figure import Figure, Row
from valkompass.charts.parts import columns, match_grid, party_labels, pluck, ticks_for
from valkompass.charts.plot import Plot, Scale
from valkompass.charts.rows import RowChart
from valkompass.charts.scatter import Point, add_points
from valkompass.wording.view import View

MOST_MODELS_NAMED = 6
TALLEST_MAP = 520


def strategies(view: View) -> Figure:
    facts = view.results.parties
    matches = [(view.t("strategy.random"), {party: row.random_baseline for party, row in facts.items()})]
    for option in range(len(next(iter(facts.values())).constant)):
        constant = {party: row.constant[option] for party, row in facts.items()}
        matches.append((view.t("strategy.constant", option=option + 1), constant))
    matches.append(
        (view.t("strategy.consensus"), {party: row.consensus_match or 0 for party, row in facts.items()})
    )
    return match_grid(view, "strategy", matches)


def extremes(view: View) -> Figure:
    rows: list[Row] = [
        asdict(facts) | {"party": party, "extreme": facts.style.extreme}
        for party, facts in view.results.parties.items()
    ]

    def draw(width: int) -> alt.LayerChart:
        x = Scale.around([end + pad for end in pluck(rows, "extreme") for pad in (-2, 2)], ticks_for(width))
        x = Scale(x.low, x.high, tuple(tick for tick in x.ticks if 0 <= tick <= 100))
        y = Scale.around([end + pad for end in pluck(rows, "random_baseline") for pad in (-0.5, 0.5)], 5)
        height = 220 + 6 * max(len(rows) - 10, 0)
        plot = Plot(width - 46, height, {"left": 32, "right": 14, "top": 30, "bottom": 47}, x, y)
        plot.text(view.t("key.random_axis"), -31, -20, fill=theme.MUTED)
        plot.text(view.t("key.extreme_axis"), plot.width + 12, height + 37, "right", theme.MUTED)
        points = [
            Point(r["extreme"], r["random_baseline"], r["party"], view.color(r["party"]), i)
            for i, r in enumerate(rows)
        ]
        add_points(plot, points)
        return plot.chart()

    numbers = dict.fromkeys(("extreme", "random_baseline", "random_first", "random_last"), view.format.number)
    return Figure(columns(view, party=view.party_in_full, extreme_answers=str, **numbers), rows, draw)


def party_map(view: View) -> Figure:
    layout = view.results.party_map
    rows: list[Row] = []
    points = []
    for party in (party for party in view.study.parties if party in layout.points):
        points.append(Point(*layout.points[party], party, view.color(party), len(rows)))
        rows.append({"respondent": view.party_in_full(party)})
    for config in view.included:
        if config.point:
            name = view.model(config.config)
            label = name if len(view.included) <= MOST_MODELS_NAMED else None
            points.append(Point(*config.point, label, theme.PAPER, len(rows), minor=True))
            rows.append(
                {
                    "respondent": name,
                    "href": view.model_link(config.config),
                    "closest": ", ".join(config.closest),
                }
            )
    for row, point in zip(rows, points, strict=True):
        row |= {"map_x": 100 * point.x, "map_y": 100 * point.y}

    def draw(width: int) -> alt.LayerChart:
        xs, ys = [point.x for point in points], [point.y for point in points]
        inner, pad = width - 2, 34
        # One number of pixels per unit of distance, for both axes.
        per_unit = min(
            (inner - 2 * pad) / max(max(xs) - min(xs), 0.4),
            (TALLEST_MAP - 2 * pad) / max(max(ys) - min(ys), 0.1),
        )
        height = round(max((max(ys) - min(ys)) * per_unit + 2 * pad, 140, 9 * len(view.study.parties)))

        def centred(values: list[float], pixels: float) -> Scale:
            middle = (min(values) + max(values)) / 2
            return Scale(middle - pixels / per_unit / 2, middle + pixels / per_unit / 2)

        plot = Plot(
            inner,
            height,
            {"left": 1, "right": 1, "top": 1, "bottom": 28},
            centred(xs, inner),
            centred(ys, height),
        )
        plot.add("rect", [{"left": 0, "right": inner, "top": 0, "bottom": height}], fill=theme.WASH)
        plot.add(
            "rule", [{"left": 0, "right": per_unit / 10, "top": height + 15}], stroke=theme.INK, strokeWidth=2
        )
        plot.text(view.t("key.map_scale", points=10), per_unit / 10 + 8, height + 15, fill=theme.MUTED)
        add_points(plot, points)
        return plot.chart()

    shown = columns(view, respondent=str, map_x=view.format.number, map_y=view.format.number)
    return Figure(shown + (columns(view, closest=str) if view.included else []), rows, draw)


def cited(view: View) -> Figure | None:
    """The first study in published.yaml."""
    study = next(iter(view.study.published.values()), None)
    if study is None or not study.mean_match:
        return None
    rows: list[Row] = [
        {
            "party": party,
            "cited_low": min(study.mean_match[party]),
            "cited_high": max(study.mean_match[party]),
        }
        | {"cited_closest": study.closest_count.get(party)}
        | asdict(facts)
        for party, facts in view.results.parties.items()
        if party in study.mean_match
    ]
    number, amount = view.format.number, view.format.amount

    def draw(width: int) -> alt.LayerChart:
        ends = [(row["cited_low"], row["cited_high"]) for row in rows]
        shown = [
            *(end for pair in ends for end in pair),
            *pluck(rows, "random_baseline"),
            *pluck(rows, "consensus_match"),
        ]
        scale = Scale.around(shown, ticks_for(width), (0, 100))
        values = ["–".join(dict.fromkeys(map(amount, pair))) for pair in ends]
        chart = RowChart(width, party_labels(view, pluck(rows, "party"), width), scale, values, 28)
        thinnest = (scale.high - scale.low) / 150
        spans: list[tuple[float, float] | None] = [
            (low - thinnest, high + thinnest) if low == high else (low, high) for low, high in ends
        ]
        chart.bars(spans, theme.ACCENT, view.t("key.cited", authors=study.authors))
        chart.marks(pluck(rows, "random_baseline"), "tick", theme.INK, view.t("key.random"))
        chart.marks(pluck(rows, "consensus_match"), "diamond", theme.PAPER, view.t("key.consensus"))
        return chart.chart()

    theirs = dict.fromkeys(("cited_low", "cited_high", "cited_closest"), amount)
    shown = columns(view, party=view.party_in_full, **theirs, random_baseline=number, consensus_match=number)
    low, high = min(pluck(rows, "cited_low")), max(pluck(rows, "cited_high"))
    return Figure(shown, rows, draw, {"cited": study, "low": low, "high": high})
