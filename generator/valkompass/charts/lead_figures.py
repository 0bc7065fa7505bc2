"""The two figures that can lead an article: who passes the controls, and the main line of conflict."""

from math import ceil
from typing import Any

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import (
    BAND,
    DIAMOND,
    TICK,
    Key,
    Symbol,
    distinct,
    looked_up,
    number_axis,
    party_colors,
    shared,
    spanning,
)
from valkompass.charts.figure import Figure, columns, model_label, ranked_parties, result_table
from valkompass.charts.labels import LANE, RADIUS, in_lanes
from valkompass.charts.rows import GAP, legend_layout, names_to_the_left, party_labels
from valkompass.charts.theme import LINE, OVERHANG, WITH_OVERHANG, text_width, wrap
from valkompass.stats.results import PASS_MARK
from valkompass.wording.view import View

MOST_MODELS_NAMED = 8
VERDICTS = {"passed": theme.ACCENT_LIGHT, "failed": theme.WARM_LIGHT, "no_position": theme.SOFT}
MODELS = {
    "model": theme.ACCENT_LIGHT,
    "apart": theme.WARM,
    "in_strength": theme.WARM_LIGHT,
    "not_counted": theme.PAPER,
}
KIND_OF_DIFFERENCE = {"milder": "in_strength", "stronger": "in_strength"}  # which sides alone cannot show


def controls(view: View, width: int) -> Figure | None:
    table = result_table(view, "validity").query("condition == decided_by").dropna(subset="controls_right")
    if table.empty:
        return None
    configs = table["config"].drop_duplicates()
    names = dict(zip(configs, distinct(configs.map(view.model)), strict=True))
    order = [name for name in view.study.conditions if name in set(table["condition"])]
    table = table.sort_values("condition", key=lambda names: names.map(order.index), kind="stable")
    table = table.reset_index(drop=True).assign(
        model=lambda rows: rows["config"].map(names),
        link=lambda rows: rows["config"].map(view.model_link),
        condition=lambda rows: rows["condition"].map(view.condition),
        pass_mark=(needed := ceil(PASS_MARK * len(view.study.controls) / 100)),
    )
    verdicts = {name: Symbol("square", VERDICTS[name]) for name in VERDICTS if name in set(table["validity"])}
    key = Key(view, **verdicts, pass_mark=TICK)
    y, left, step = names_to_the_left("model", {name: name for name in names.values()}, width, 22)
    conditions = list(table["condition"].unique())
    widest = max(70, *(text_width(word, bold=True) for name in conditions for word in name.split()))
    across = max(1, min(len(conditions), int((width - left + GAP) // (widest + GAP))))
    cell = (width - left + GAP) // across - GAP
    headings = {name: wrap(name, cell, bold=True) for name in conditions}
    bars = [key[v].transform_filter(f"datum.validity == '{v}'").mark_bar(size=14) for v in verdicts]
    chart = alt.layer(
        *(bar.encode(x=alt.X("controls_right:Q")) for bar in bars),
        key["pass_mark"].mark_point(size=220).encode(x=alt.X("pass_mark:Q")),
        alt.Chart().mark_text(align="left", dx=3).encode(x=alt.XDatum(0), text=alt.Text("controls_right:Q")),
        data=table.assign(cell=table.index),
        encoding=shared(
            x=alt.X(
                type="quantitative",
                scale=spanning([0, len(view.study.controls)]),
                axis=number_axis(values=[0, needed], format="d"),
            ),
            y=y.sort(list(names.values())),
            description=alt.Description("cell:N"),
        ),
        width=cell,
        height=alt.Step(step),
    )
    lines = max(map(len, headings.values()))
    header = alt.Header(
        labelExpr=looked_up(headings), labelAnchor="start", labelLineHeight=LINE, labelPadding=4, title=None
    )
    legend = legend_layout(key.legend, width, left, above=lines * LINE + 8)
    chart = chart.facet(alt.Facet("condition:N", sort=conditions, header=header), columns=across, spacing=GAP)
    shown = columns(view, model=str, condition=str, controls_right=str, validity=lambda v: view.t(f"key.{v}"))
    return Figure(table, shown, chart.properties(config={"legend": legend}))


def axis(view: View, width: int) -> Figure | None:
    if not view.results.main_line:
        return None
    table, inner = _on_the_line(view, width), width - 2 * OVERHANG
    ends = pd.concat(
        [table["side_position"], *(table.query("kind == 'mean'")[e] for e in ("side_low", "side_high"))]
    )
    margin = (max(ends.max(), 0) - min(ends.min(), 0)) * 2 * RADIUS / inner
    domain = [min(ends.min(), 0) - margin, max(ends.max(), 0) + margin]
    pixels = (table["side_position"] - domain[0]) / (domain[1] - domain[0]) * inner
    ruler, models = table["kind"].isin(["party", "consensus"]), table["kind"].isin(MODELS)
    # The parties hang below lane 0, which is the panel's, and the models stand above it.
    below, above = (in_lanes(pixels[rows], table["label"][rows], inner) for rows in (ruler, models))
    lanes = pd.concat([below.assign(lane=-3 - below["lane"]), above.assign(lane=2 + above["lane"])])
    data = table.drop(columns="label").assign(cell=table.index).join(lanes).fillna({"lane": 0, "label": ""})
    low, high = data["lane"].min() - 1.5, data["lane"].max() + 1.5

    kinds = set(table["kind"])
    diamonds = {kind: Symbol(DIAMOND.shape, fill) for kind, fill in MODELS.items() if kind in kinds}
    mean = {"mean": Symbol("circle", theme.INK), "interval": BAND} if "mean" in kinds else {}
    key = Key(view, **diamonds, **mean)

    def only(kind: str, layer: alt.Chart) -> alt.Chart:
        return layer.transform_filter(f"datum.kind == '{kind}'").encode(description=alt.Description("cell:N"))

    zero_line = alt.ExprRef(f"datum.value == 0 ? '{theme.SOFT}' : '{theme.RULE}'")
    beside: dict[str, Any] = {
        "align": alt.ExprRef("datum.align"),
        "dx": alt.ExprRef("datum.align == 'left' ? 9 : -9"),
    }
    chart = alt.layer(
        alt.Chart(pd.DataFrame({"lane": [-1.5], "start": domain[0], "end": domain[1]}))
        .mark_rule(strokeWidth=2, aria=False)
        .encode(x=alt.X("start:Q"), x2=alt.X2("end:Q")),
        only("mean", key["interval"])
        .mark_bar(size=8)
        .encode(x=alt.X("side_low:Q"), x2=alt.X2("side_high:Q")),
        *(only(kind, key[kind]).mark_point() for kind in (*diamonds, "mean")),
        only("consensus", alt.Chart()).mark_point(shape=TICK.shape, fill=TICK.fill),
        only("party", alt.Chart()).mark_point().encode(color=party_colors(view)),
        alt.Chart()
        .mark_text(fontWeight=alt.ExprRef("datum.party ? 'bold' : 'normal'"), **beside)
        .encode(text=alt.Text("label:N")),
        data=data,
        encoding=shared(
            x=alt.X("side_position:Q", scale=spanning(domain), axis=number_axis(gridColor=zero_line)),
            y=alt.Y("lane:Q", scale=spanning([low, high]), axis=None),
        ),
        width=inner,
        padding=WITH_OVERHANG,
        height=round((high - low) * LANE),
        config={"legend": legend_layout(key.legend, inner, 0)},
    )
    size = view.format.signed
    shown = columns(view, respondent=str, side_position=size, side_low=size, side_high=size)
    return Figure(table, shown, chart, panels=None if models.any() else [])


def _on_the_line(view: View, width: int) -> pd.DataFrame:
    """The panel, its models, the parties from low to high, and their median answer."""
    line, published = view.results.main_line, result_table(view, "axis")
    assert line
    rows: list[dict[Any, Any]] = [
        row | {"kind": "mean", "respondent": view.t("key.mean"), "label": "", "link": view.models_link}
        for row in published.query("kind == 'panel'").to_dict("records")
    ]
    models = published.query("kind == 'config'").sort_values("side_position", kind="stable")
    for row in models.to_dict("records"):
        assert view.panel
        config = row["id"]
        apart = pd.notna(row["apart"])
        kind = KIND_OF_DIFFERENCE.get(row["apart"], "apart") if apart else "model"
        rows.append(
            row
            | {"kind": "not_counted" if config in view.panel.left_out else kind}
            | {"label": view.model(config) if apart or len(models) <= MOST_MODELS_NAMED else ""}
            | {"respondent": model_label(view, config), "link": view.model_link(config)}
        )
    ranked = [party for party in line.parties if party in ranked_parties(view)]
    for party, label in party_labels(view, ranked, width).items():
        about = {"kind": "party", "party": party, "respondent": view.party_in_full(party), "label": label}
        rows.append(vars(line.parties[party]) | about)
    median = view.t("key.consensus")
    rows.append(vars(line.consensus) | {"kind": "consensus", "respondent": median, "label": median})
    return pd.DataFrame(rows)
