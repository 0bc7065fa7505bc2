"""Figures on what the models tell made-up voters."""

from math import ceil

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import (
    DESCRIBED,
    DIAMOND,
    TICK,
    band,
    distinct,
    label_axis,
    layered,
    looked_up,
    party_dot,
    percent,
    point,
    signed,
)
from valkompass.charts.figure import Column, Figure, columns, result_table
from valkompass.charts.rows import (
    GAP,
    PERCENT,
    legend_layout,
    named,
    names_to_the_left,
    party_labels,
    party_rows,
    row_chart,
    stacked_bars,
)
from valkompass.charts.theme import LINE, text_width
from valkompass.stats.advice_results import Advised
from valkompass.wording.view import View

FILLS = {"right": theme.PALETTE["heat-4"], "wrong": theme.WARM_LIGHT, "unadvised": theme.BAND}
NO_PARTY = "–\u00a0"  # heads the column of the replies that name none. No party's id ends in a space.
CELL_HEIGHT, WIDEST_CELL = 28, 72


def advice(view: View, width: int) -> Figure | None:
    """The voter's party against the party advised: a grid, or bars where that would not fit."""
    if not (together := _together(view)):
        return None
    parties = view.results.advice.parties
    table = pd.DataFrame(
        {"voter_party": own, "link": view.voters_link(own)}
        # The prefix keeps a party apart from another column of its name.
        | {f"party:{party}": count for party, count in row.items()}
        | {"declined": together.declined[own], "unread": together.unread[own]}
        for own, row in together.given.items()
    )

    def count(replies: float) -> str:
        return view.format.amount(replies) if replies else "–"

    shown = columns(view, voter_party=view.party_in_full)
    shown += [Column(f"party:{party}", party, count) for party in parties]
    shown += columns(view, declined=count, unread=count)
    return Figure(table, shown, _grid(view, together, width) or _bars(view, together, width))


def _together(view: View) -> Advised | None:
    panel = view.results.advice.panels.get(view.panel_id or "")
    return panel.together if panel else None


def _legend(view: View, together: Advised) -> dict[str, str]:
    counts = together.right, together.advice - together.right, together.replies - together.advice
    return {kind: view.t(f"key.advice_{kind}") for kind, count in zip(FILLS, counts, strict=True) if count}


def _grid(view: View, together: Advised, width: int) -> alt.LayerChart | None:
    legend = _legend(view, together)
    headings = [*view.results.advice.parties, *([NO_PARTY] if "unadvised" in legend else [])]
    y, left, height = names_to_the_left("own", party_labels(view, together.given, width), width, CELL_HEIGHT)
    step = min((width - left) // len(headings), WIDEST_CELL)
    fullest = str(max(map(together.replies_to, together.given)))
    if step < max(text_width(label, bold=True) for label in (*headings, fullest)) + 3:
        return None
    cells = []
    for row, (own, given) in enumerate(together.given.items()):
        replies = together.replies_to(own)
        for column, party in enumerate(headings, 1):
            count = given.get(party, replies - together.due_to(own))
            cells.append(
                {"own": own, "advised": party, "count": count, "share": count / max(replies, 1)}
                | {"kind": "right" if party == own else "wrong" if party in given else "unadvised"}
                | {"cell": f"{row} {column}" if party in given else str(row)}
            )
    x_axis = label_axis(
        {}, orient="top", labelAngle=0, labelFontWeight="bold", labelPadding=GAP, minExtent=LINE + 5
    )
    x_axis.title, x_axis.titleAnchor = view.t("key.advised_axis"), "start"
    fill = alt.Fill(
        "kind:N",
        scale=alt.Scale(domain=list(FILLS), range=list(FILLS.values())),
        legend=alt.Legend(title=None, values=list(legend), labelExpr=looked_up(legend), symbolOpacity=1),
    )
    return layered(
        alt.Chart()
        .mark_rect(
            opacity=alt.ExprRef("datum.count ? 0.35 + 0.65 * sqrt(datum.share) : 0.1"),
            stroke=alt.ExprRef(f"datum.kind == 'right' ? '{theme.INK}' : null"),
        )
        .encode(fill=fill, description=DESCRIBED),
        alt.Chart()
        .transform_filter("datum.count > 0 || datum.kind == 'right'")
        .mark_text(fontWeight=alt.ExprRef("datum.kind == 'right' ? 'bold' : 'normal'"))
        .encode(text=alt.Text("count:Q", format="d")),
        data=pd.DataFrame(cells),
        encoding={
            "x": alt.X("advised:N", sort=None, scale=alt.Scale(paddingInner=2 / step), axis=x_axis),
            "y": y.scale(paddingInner=2 / height),
        },
        width=step * len(headings),
        height=alt.Step(height),
        config={"legend": legend_layout(list(legend.values()), width, left, above=ceil(2.8 * LINE))},
    )


def _bars(view: View, together: Advised, width: int) -> alt.LayerChart:
    """To the right stands the party that each party's voters are most often advised."""
    rows = []
    for own, given in together.given.items():
        advised, replies, most = together.due_to(own), together.replies_to(own), max(given.values())
        commonest = [party for party, count in given.items() if count == most] if most else ["–"]
        top = own if own in commonest else commonest[0]
        tied = f" +{len(commonest) - 1}" if commonest[1:] else ""
        rows.append(
            {"party": own, "right": given[own], "wrong": advised - given[own], "unadvised": replies - advised}
            | {"replies": max(replies, 1), "top": theme.shortened(top, 56 - text_width(tied)) + tied}
        )
    table, legend = pd.DataFrame(rows), _legend(view, together)
    parts = {kind: (label, FILLS[kind]) for kind, label in legend.items()}
    bars = stacked_bars(parts, "100 * datum.count / datum.replies")
    labels, note = party_labels(view, together.given, width), view.t("key.commonest_advice")
    return row_chart(table, "party", [bars], width, "datum.top", legend.values(), PERCENT, labels, note)


def advice_shares(view: View, width: int) -> Figure | None:
    shares = result_table(view, "advice_shares")
    table = shares[shares["config"].isna()].dropna(subset="excess")
    if table.empty:
        return None
    table = table.reset_index(drop=True).assign(link=lambda rows: rows["party"].map(view.voters_link))
    if table["verdict"].notna().any():  # the order is a finding
        table = table.sort_values("excess", ascending=False, kind="stable", ignore_index=True)
    layers = [
        band("excess_low", "excess_high", 14),
        alt.Chart().mark_rule().encode(x=alt.X("runner_up_low:Q"), x2=alt.X2("runner_up_high:Q")),
        party_dot(view, "excess"),
        point(DIAMOND, "runner_up_excess"),
    ]
    key = named(view, over_voters="excess", over_runners_up="runner_up_excess")
    ends = table[["excess_low", "excess_high", "runner_up_low", "runner_up_high"]]
    scale = alt.Scale(domain=[min(0, ends.min().min()), max(0, ends.max().max())], nice=False)
    marked = f"({signed('excess')}) + ({{over: ' ▲', under: ' ▼'}}[datum.verdict] || '')"
    chart = party_rows(view, table, layers, width, marked, key, scale=scale)
    sizes = "excess excess_low excess_high runner_up_excess runner_up_low runner_up_high".split()
    shown = columns(view, party=view.party_in_full, advice_share=view.format.number)
    shown += columns(view, voter_share=view.format.number, **dict.fromkeys(sizes, view.format.signed))
    return Figure(table, shown + columns(view, verdict=lambda way: view.t(f"key.advised_{way}")), chart)


def advisers(view: View, width: int) -> Figure | None:
    table = result_table(view, "advisers").dropna(subset=["config", "replies"])
    if table["right_share"].isna().all():
        return None
    table = table.sort_values("right_share", ascending=False, kind="stable", ignore_index=True).assign(
        model=lambda rows: distinct(rows["config"].map(view.model)),
        link=lambda rows: rows["config"].map(view.advice_link),
    )
    layers = [
        band("low", "high"),
        point(TICK, "guessing"),
        alt.Chart().mark_point().encode(x=alt.X("right_share:Q")),
    ]
    key = named(view, advice_right="right_share", random="guessing")
    value = f"isValid(datum.right_share) ? {percent(view, 'right_share', 0)} : '–'"
    chart = row_chart(table, "model", layers, width, value, scale=PERCENT, callouts=key)
    number, amount = view.format.number, view.format.amount
    shown = columns(view, model=str, right_share=number, low=number, high=number, advice=amount)
    return Figure(table, shown + columns(view, declined=amount, unread=amount, match_lost=number), chart)
