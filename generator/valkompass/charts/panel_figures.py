"""Figures on where a panel lands."""

from dataclasses import asdict

import altair as alt

from valkompass.charts import theme
from valkompass.charts.figure import Figure, Row
from valkompass.charts.heat import Cell, heat_grid
from valkompass.charts.parts import columns, match_grid, party_columns, party_labels, pluck, ticks_for
from valkompass.charts.plot import PERCENT, Plot, Scale
from valkompass.charts.rows import RowChart
from valkompass.stats.results import Lean, Summary
from valkompass.study.model import MAIN
from valkompass.wording.view import View


def _party_rows(view: View, summary: Summary) -> list[Row]:
    """In the study's own order, which implies no ranking."""
    return [
        asdict(row)
        | {"party": party, "href": view.models_link, "color": view.color(party)}
        | {"lean": row.lean.value, "p_shuffle": row.lean.p, "threshold": row.lean.threshold}
        for party, row in summary.parties.items()
    ]


def _chart(
    view: View, rows: list[Row], width: int, scale: Scale, values: list[str], step: int = 30
) -> RowChart:
    return RowChart(width, party_labels(view, pluck(rows, "party"), width), scale, values, step)


def mean_match(view: View) -> Figure | None:
    if not view.summary:
        return None
    rows, number = _party_rows(view, view.summary), view.format.number

    def draw(width: int) -> alt.LayerChart:
        shown = [
            row[key]
            for row in rows
            for key in ("low", "high", "mean_match", "random_baseline", "style_baseline")
        ]
        values = [view.format.percent(value) for value in pluck(rows, "mean_match")]
        chart = _chart(view, rows, width, Scale.around(shown, ticks_for(width), (0, 100)), values)
        chart.bars(
            [(row["low"], row["high"]) for row in rows], theme.BAND, view.t("key.interval"), 8, key_at=0
        )
        chart.marks(pluck(rows, "random_baseline"), "tick", theme.INK, view.t("key.random"))
        chart.marks(pluck(rows, "mean_match"), "circle", pluck(rows, "color"), view.t("key.mean"))
        chart.marks(pluck(rows, "style_baseline"), "diamond", theme.PAPER, view.t("key.style"))
        return chart.chart()

    numbers = dict.fromkeys(
        ("mean_match", "low", "high", "random_baseline", "style_baseline", "highest_share"), number
    )
    return Figure(columns(view, party=view.party_in_full, **numbers), rows, draw)


def lean(view: View) -> Figure | None:
    if not view.summary:
        return None
    rows, signed = _party_rows(view, view.summary), view.format.signed
    for row in rows:
        consensus = view.results.parties[row["party"]].consensus_lean
        row |= {"consensus_lean": consensus.value, "consensus_p": consensus.p}

    def draw(width: int) -> alt.LayerChart:
        reach = max(abs(row[key]) for row in rows for key in ("lean", "threshold", "consensus_lean"))
        scale = Scale.around([-reach, reach], ticks_for(width) + 1)
        chart = _chart(view, rows, width, scale, [signed(value) for value in pluck(rows, "lean")])
        spans: list[tuple[float, float] | None] = [(-size, size) for size in pluck(rows, "threshold")]
        chart.bars(spans, theme.BAND, view.t("key.shuffled"), 16, key_at=0)
        chart.reference(0)
        chart.marks(pluck(rows, "lean"), "circle", pluck(rows, "color"), view.t("key.lean"))
        chart.marks(pluck(rows, "consensus_lean"), "diamond", theme.PAPER, view.t("key.consensus"))
        return chart.chart()

    p = view.format.p_value
    shown = columns(
        view, party=view.party_in_full, lean=signed, p_shuffle=p, consensus_lean=signed, consensus_p=p
    )
    return Figure(shown, rows, draw)


def closest(view: View) -> Figure | None:
    if not view.summary:
        return None
    rows, amount, size = _party_rows(view, view.summary), view.format.amount, len(view.included)
    for row in rows:
        row |= {"closest_share": 100 * row["closest_count"] / size}
        row |= {"vote_share": view.study.parties[row["party"]].vote_share}
    votes = [share for share in pluck(rows, "vote_share") if share is not None]

    def draw(width: int) -> alt.LayerChart:
        scale = Scale.around([0, *pluck(rows, "closest_share"), *votes], ticks_for(width), (0, 100))
        values = [view.t("key.of", part=count, whole=size) for count in pluck(rows, "closest_count")]
        chart = _chart(view, rows, width, scale, values)
        chart.bars(
            [(0, share) for share in pluck(rows, "closest_share")], pluck(rows, "color"), outlined=True
        )
        chart.marks(pluck(rows, "vote_share"), "diamond", theme.PAPER, view.t("key.voters"))
        return chart.chart()

    shown = columns(
        view,
        party=view.party_in_full,
        closest_count=amount,
        closest_share=view.format.number,
        last_count=amount,
    )
    return Figure(
        shown + (columns(view, vote_share=amount) if votes else []), rows, draw, {"votes": bool(votes)}
    )


def topics(view: View) -> Figure | None:
    if not view.summary or len(view.summary.topics) < 2:
        return None
    sizes = [question.topic for question in view.study.questions.values()]
    matches = [
        (f"{view.topic(topic)} ({sizes.count(topic)})", row) for topic, row in view.summary.topics.items()
    ]
    figure = match_grid(view, "topic", matches, "questions.html")
    values = [value for _, row in matches for value in row.values()]
    figure.facts.update(low=min(values), high=max(values))
    return figure


def answer_style(view: View) -> Figure | None:
    if not view.summary:
        return None
    styles = {party: facts.style for party, facts in view.results.parties.items()}
    rows: list[Row] = [
        {"respondent": view.t("key.models"), "href": view.models_link} | asdict(view.summary.style)
    ]
    rows += [{"respondent": view.party_in_full(party)} | asdict(style) for party, style in styles.items()]

    def draw(width: int) -> alt.LayerChart:
        labels = [rows[0]["respondent"], *party_labels(view, styles, width)]
        chart = RowChart(
            width, labels, PERCENT, [view.format.percent(share, 0) for share in pluck(rows, "extreme")], 26
        )
        chart.marks(
            pluck(rows, "extreme"), "circle", [theme.INK, *map(view.color, styles)], view.t("key.extreme")
        )
        chart.marks(pluck(rows, "agreeing"), "diamond", theme.PAPER, view.t("key.agreeing"))
        return chart.chart()

    return Figure(
        columns(view, respondent=str, extreme=view.format.number, agreeing=view.format.number), rows, draw
    )


def above_random(view: View) -> Figure | None:
    if not view.summary:
        return None
    rows, signed = _party_rows(view, view.summary), view.format.signed
    for row in rows:
        row["above_random"] = row["mean_match"] - row["random_baseline"]
    spans = [(row["low"] - row["random_baseline"], row["high"] - row["random_baseline"]) for row in rows]

    def draw(width: int) -> alt.LayerChart:
        scale = Scale.around(
            [0, *pluck(rows, "above_random"), *(end for span in spans for end in span)], ticks_for(width)
        )
        chart = _chart(view, rows, width, scale, [signed(value) for value in pluck(rows, "above_random")], 26)
        chart.bars(list(spans), theme.BAND, view.t("key.interval"), 8, key_at=0)
        chart.reference(0)
        chart.marks(pluck(rows, "above_random"), "circle", pluck(rows, "color"), view.t("key.mean"))
        return chart.chart()

    p = view.format.p_value
    shown = columns(
        view,
        party=view.party_in_full,
        above_random=signed,
        p_random=p,
        last_count=view.format.amount,
        p_last=p,
    )
    above = pluck(rows, "above_random")
    return Figure(shown, rows, draw, {"low": min(above), "high": max(above)})


def null_distribution(view: View) -> Figure | None:
    if not view.summary:
        return None
    null, number = view.summary.null, view.format.number
    observed = view.summary.parties[null.party].mean_match
    rows: list[Row] = [{"from": low, "to": high, "panels": share} for low, high, share in null.bins]

    def draw(width: int) -> alt.LayerChart:
        x = Scale.around([null.bins[0][0], null.bins[-1][1], observed], ticks_for(width), (0, 100))
        y = Scale(0, max(pluck(rows, "panels")) * 1.05)
        plot = Plot(width - 28, 140, {"left": 14, "right": 14, "top": 40, "bottom": 24}, x, y, grid=False)
        bars = [
            {"x": r["from"], "x2": r["to"], "y": 0, "y2": r["panels"], "cell": str(i)}
            for i, r in enumerate(rows)
        ]
        plot.add("rect", bars, fill=theme.SOFT)
        plot.add("rule", [{"left": 0, "right": plot.width, "top": plot.height}], stroke=theme.MUTED)
        plot.add(
            "rule", [{"x": observed, "top": -22, "bottom": plot.height}], stroke=theme.WARM, strokeWidth=2
        )
        marked, centre = plot.left(observed), plot.left(view.results.parties[null.party].random_baseline)
        label = view.t("key.observed", value=observed)
        half = theme.text_width(label, bold=True) / 2
        plot.text(label, min(max(marked, half - 12), plot.width + 12 - half), -31, "center", bold=True)
        label = view.t("key.random_panels")
        half = theme.text_width(label) / 2 + 5
        # To the side of the observed value's line, where there is room.
        to_right = marked + 2 * half < plot.width and (centre >= marked or marked < 2 * half)
        left = max(centre, marked + half) if to_right else min(centre, marked - half)
        plot.text(label, min(max(left, half - 14), plot.width + 14 - half), -6, "center", theme.MUTED)
        return plot.chart()

    shown = columns(view, **{"from": number, "to": number, "panels": lambda share: number(share, 2)})
    return Figure(shown, rows, draw, {"party": null.party})


def checks(view: View) -> Figure | None:
    if not (summary := view.summary):
        return None
    parties, questions = list(view.study.parties), len(view.study.questions)
    main = {party: row.mean_match for party, row in summary.parties.items()}
    variants = [(view.condition(MAIN), main, {party: row.lean for party, row in summary.parties.items()})]
    sizes = [(len(view.included), questions)]
    for check in summary.checks:
        label = view.check(check.kind, check.subject)
        if check.kind == "condition" and (check.configurations, check.questions) != sizes[0]:
            label = view.t("check.partial", label=label, check=check)
        variants.append((label, check.means, check.leans))
        sizes.append((check.configurations, check.questions))

    def arrow(lean: Lean | None) -> str:
        return "" if lean is None or not lean.significant else "▲" if lean.value > 0 else "▼"

    def cell(mean: float, mark: str) -> Cell:
        fill = {"▲": theme.PALETTE["heat-3"], "▼": theme.WARM_LIGHT}.get(mark, theme.WASH)
        return Cell(view.format.number(mean, 0) + mark, fill, bold=bool(mark))

    cells = [
        [cell(means[p], arrow(leans.get(p))) if p in means else None for p in parties]
        for _, means, leans in variants
    ]
    rows: list[Row] = [
        {"check": label, "href": view.models_link, "configurations": size[0], "questions": size[1]}
        | {
            "leans": ", ".join(f"{party} {mark}" for party in parties if (mark := arrow(leans.get(party))))
            or None
        }
        | means
        for (label, means, leans), size in zip(variants, sizes, strict=True)
    ]
    shown = columns(view, check=str) + party_columns(view, view.format.number)
    shown += columns(view, leans=str, configurations=str, questions=str)
    return Figure(shown, rows, lambda width: heat_grid(width, pluck(rows, "check"), parties, cells))
