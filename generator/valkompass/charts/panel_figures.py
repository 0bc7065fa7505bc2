"""Figures on where a panel lands."""

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import (
    DESCRIBED,
    DIAMOND,
    TICK,
    Key,
    Symbol,
    band,
    bar,
    colors,
    layered,
    number_axis,
    part_of,
    party_colors,
    party_dot,
    percent,
    point,
    signed,
)
from valkompass.charts.figure import Figure, columns, party_table
from valkompass.charts.heat import heat_figure
from valkompass.charts.rows import FROM_ZERO, PERCENT, named, party_labels, party_rows, row_chart
from valkompass.study.model import MAIN
from valkompass.wording.view import View


def _means(view: View) -> pd.DataFrame:
    return party_table(view, "panels").assign(link=view.models_link)


def _ranked(view: View, table: pd.DataFrame, column: str) -> pd.DataFrame:
    """Highest first where the ranking is a finding. The study's own order implies none."""
    if not view.summary or not view.summary.has_lean or view.summary.hypothetical:
        return table
    return table.sort_values(column, ascending=False, kind="stable", ignore_index=True)


def mean_match(view: View, width: int) -> Figure | None:
    if not view.summary:
        return None
    table = _ranked(view, _means(view), "mean_match")
    layers = [
        band("low", "high"),
        point(TICK, "random_baseline"),
        party_dot(view, "mean_match"),
        point(DIAMOND, "style_baseline"),
    ]
    key = named(
        view, mean="mean_match", interval="low high", random="random_baseline", style="style_baseline"
    )
    chart = party_rows(view, table, layers, width, percent(view, "mean_match"), key)
    numbers = ("mean_match", "low", "high", "random_baseline", "style_baseline", "highest_share")
    shown = columns(view, party=view.party_in_full, **dict.fromkeys(numbers, view.format.number))
    return Figure(table, shown, chart)


def lean(view: View, width: int) -> Figure | None:
    if not view.summary:
        return None
    table = _means(view).merge(party_table(view, "parties")[["party", "consensus_lean", "consensus_p"]])
    table["chance_high"] = [view.summary.parties[party].lean.threshold for party in table["party"]]
    table["chance_low"] = -table["chance_high"]
    table = _ranked(view, table, "lean")
    layers = [party_dot(view, "lean"), point(DIAMOND, "consensus_lean")]
    key = named(view, lean="lean", consensus="consensus_lean")
    if not view.summary.hypothetical:  # or the band would show who passes a test that does not apply
        layers.insert(0, band("chance_low", "chance_high", 16))
        key |= named(view, shuffled="chance_low chance_high")
    size, p = view.format.signed, view.format.p_value
    shown = columns(
        view, party=view.party_in_full, lean=size, p_shuffle=p, consensus_lean=size, consensus_p=p
    )
    return Figure(table, shown, party_rows(view, table, layers, width, signed("lean"), key))


def closest(view: View, width: int) -> Figure | None:
    if not view.summary:
        return None
    table = _ranked(view, _means(view), "closest_count")
    table["closest_share"] = 100 * table["closest_count"] / len(view.story.included)
    table["vote_share"] = pd.Series([view.study.parties[p].vote_share for p in table["party"]], dtype=float)
    votes = bool(table["vote_share"].notna().any())
    key = named(view, models_share="closest_share", voters="vote_share")
    bars = bar("closest_share", stroke=theme.INK, strokeWidth=0.5).encode(color=party_colors(view))
    layers = [bars, point(DIAMOND, "vote_share")]
    count = part_of(view, "closest_count", "configurations")
    chart = party_rows(view, table, layers, width, count, key, scale=FROM_ZERO)
    amount, number = view.format.amount, view.format.number
    shown = columns(
        view, party=view.party_in_full, closest_count=amount, closest_share=number, last_count=amount
    )
    return Figure(table, shown + (columns(view, vote_share=amount) if votes else []), chart, {"votes": votes})


def topics(view: View, width: int) -> Figure | None:
    if not view.summary or len(view.summary.topics) < 2:
        return None
    means = view.summary.topics
    asked = [question.topic for question in view.study.questions.values()]
    labels = [f"{view.topic(topic)} ({asked.count(topic)})" for topic in means]
    rows = pd.DataFrame({"topic": labels, "link": "questions.html"})
    shown = party_table(view, "topics")["mean_match"]
    ends = {"low": shown.min(), "high": shown.max()}
    return heat_figure(view, rows, list(means.values()), width, facts=ends)


def answer_style(view: View, width: int) -> Figure | None:
    if not view.summary:
        return None
    models, labels = view.t("key.models"), party_labels(view, view.results.ranked, width)
    styles = [view.summary.style, *(view.results.parties[party].style for party in labels)]
    table = pd.DataFrame(styles)[["extreme", "agreeing"]]
    table["respondent"] = [models, *map(view.party_in_full, labels)]
    table["link"] = pd.Series([view.models_link])
    palette = dict(zip(table["respondent"], [theme.INK, *map(view.color, labels)], strict=True))
    key = named(view, extreme="extreme", agreeing="agreeing")
    layers = [
        alt.Chart().mark_point().encode(x=alt.X("extreme:Q"), color=colors("respondent", palette)),
        point(DIAMOND, "agreeing"),
    ]
    names = {view.party_in_full(party): label for party, label in labels.items()}
    chart = row_chart(
        table, "respondent", layers, width, percent(view, "extreme", 0), (), PERCENT, names, callouts=key
    )
    number = view.format.number
    return Figure(table, columns(view, respondent=str, extreme=number, agreeing=number), chart)


def above_random(view: View, width: int) -> Figure | None:
    if not view.summary:
        return None
    table = _means(view)
    for column, match in (("above_random", "mean_match"), ("above_low", "low"), ("above_high", "high")):
        table[column] = table[match] - table["random_baseline"]
    table = _ranked(view, table, "above_random")
    key = named(view, mean="above_random", interval="above_low above_high")
    layers = [band("above_low", "above_high"), party_dot(view, "above_random")]
    scale = alt.Scale(zero=True, nice=False, padding=12)
    chart = party_rows(view, table, layers, width, signed("above_random"), key, scale=scale)
    size, p, amount = view.format.signed, view.format.p_value, view.format.amount
    shown = columns(
        view, party=view.party_in_full, above_random=size, p_random=p, last_count=amount, p_last=p
    )
    ends = {"low": table["above_random"].min(), "high": table["above_random"].max()}
    return Figure(table, shown, chart, ends)


def null_distribution(view: View, width: int) -> Figure | None:
    if not view.summary:
        return None
    null, number = view.summary.null, view.format.number
    table = pd.DataFrame(null.bins, columns=["from", "to", "panels"])
    mean = view.summary.parties[null.party].mean_match
    observed = alt.Chart(pd.DataFrame({"observed": [mean], "label": view.t("key.observed", value=mean)}))
    key = Key(view, random_panels=Symbol("square", theme.SOFT))
    scale = alt.Scale(zero=False, nice=False, padding=20)
    # The label runs from its line towards the middle, so that it stays within the chart.
    inwards = alt.ExprRef("scale('x', datum.observed) > width / 2 ? 'right' : 'left'")
    chart = layered(
        key["random_panels"]
        .mark_rect()
        .encode(
            x=alt.X("from:Q", scale=scale, axis=number_axis(grid=False, domain=True)),
            x2=alt.X2("to:Q"),
            y=alt.Y("panels:Q", axis=None),
            y2=alt.Y2Datum(0),
            description=DESCRIBED,
        ),
        observed.mark_rule(stroke=theme.WARM, strokeWidth=2, aria=False).encode(x=alt.X("observed:Q")),
        observed.mark_text(y=0, dy=-10, align=inwards, fontWeight="bold").encode(
            x=alt.X("observed:Q"), text=alt.Text("label:N")
        ),
        data=table.assign(cell=table.index),
        width=width - 2 * theme.OVERHANG,
        padding=theme.WITH_OVERHANG,
        height=140,
        config={"legend": {"offset": 24}},
    )
    shown = columns(view, **{"from": number, "to": number, "panels": lambda share: number(share, 2)})
    return Figure(table, shown, chart, {"party": null.party})


def checks(view: View, width: int) -> Figure | None:
    if not (summary := view.summary):
        return None
    whole = (len(view.story.included), len(view.study.questions))
    labels, sizes = [view.condition(MAIN)], [whole]
    means = [{party: row.mean_match for party, row in summary.parties.items()}]
    leans = [{party: row.lean for party, row in summary.parties.items()}]
    for check in summary.checks:
        label, size = view.check((check.kind, check.subject)), (check.configurations, check.questions)
        partial = check.kind == "condition" and size != whole
        labels.append(view.t("check.partial", label=label, check=check) if partial else label)
        sizes.append(size)
        means.append(check.means)
        leans.append(check.leans)
    tested = [] if summary.hypothetical else view.results.ranked
    marks = [
        {p: "▲" if own[p].value > 0 else "▼" for p in tested if p in own and own[p].significant}
        for own in leans
    ]
    rows = pd.DataFrame({"check": labels, "link": view.models_link})
    rows["leans"] = [", ".join(f"{party} {mark}" for party, mark in own.items()) or None for own in marks]
    rows[["configurations", "questions"]] = sizes
    more = columns(view, leans=str, configurations=str, questions=str)
    return heat_figure(view, rows, means, width, marks, more)
