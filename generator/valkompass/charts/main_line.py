"""The main line of conflict: the parties hang from a ruler, and the models stand on it."""

from typing import Any

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import DESCRIBED, Key, Symbol, layered, party_colors, spanning
from valkompass.charts.figure import Figure, columns, model_label, result_table
from valkompass.charts.labels import in_tiers, swarm
from valkompass.charts.rows import legend_layout, party_labels
from valkompass.charts.theme import LINE, shortened, text_width
from valkompass.wording.view import View

ALL_NAMED = 8  # of more models, only those that stand apart and the outermost two are named
MOST_NAMED_APART = 6
MOST_GUIDES = 10  # parties whose colours run up behind the models
MODELS = {
    "model": theme.ACCENT,
    "apart": theme.WARM,
    "in_strength": theme.WARM_LIGHT,
    "not_counted": theme.PAPER,
}
KIND_OF_DIFFERENCE = {"milder": "in_strength", "stronger": "in_strength"}  # which sides alone cannot show
# Heights are pixels above the ruler.
MEAN_HEIGHT, FLOOR, FIRST_SIGN = 17, 32, -24
SIGN, TIER = 20, 24
MARGIN = 16
LEAST_REACH = 10  # of the ruler from zero, where everyone stands if parties differ only in strength
TALLEST_SWARM = 140


def axis(view: View, width: int) -> Figure | None:
    if not view.results.main_line:
        return None
    table, width = _on_the_line(view), width - 6  # Vega adds the ruler's stroke at each end
    ends = pd.concat([table["side_position"], *(_of(table, "mean")[e] for e in ("side_low", "side_high"))])
    low, high = min(ends.min(), -LEAST_REACH), max(ends.max(), LEAST_REACH)
    zoom = (width - 2 * MARGIN) / (high - low)
    domain = [low - MARGIN / zoom, high + MARGIN / zoom]
    zero = pd.DataFrame([{"kind": "zero", "side_position": 0, "label": view.t("key.zero")}], [len(table)])
    marks = pd.concat([table.assign(cell=table.index), zero])
    marks["pixel"] = (marks["side_position"] - domain[0]) * zoom
    models, radius = _models(_of(marks, *MODELS), width)
    signs = _signs(view, _of(marks, "party", "consensus", "zero"), width)
    data = pd.concat([_mean(_of(marks, "mean"), zoom, width), models, signs]).drop(columns="pixel")
    bottom, top = data["up"].min() - SIGN / 2, max(data["up"].max(), 0) + 12

    kinds = [kind for kind in MODELS if kind in set(data["kind"])]
    key = Key(view, **{kind: Symbol("circle", MODELS[kind]) for kind in kinds})
    chart = layered(
        *_ruler(view, data, domain, top),
        *_standing([key[kind].transform_filter(f"datum.kind == '{kind}'") for kind in kinds], radius),
        data=data,
        encoding={
            "x": alt.X("side_position:Q", scale=spanning(domain), axis=None),
            "y": alt.Y("up:Q", scale=spanning([bottom, top]), axis=None),
        },
        width=width,
        height=round(top - bottom),
        config={"legend": legend_layout(key.legend, width, 0)},
    )
    size = view.format.signed
    shown = columns(view, respondent=str, side_position=size, side_low=size, side_high=size)
    return Figure(table, shown, chart, panels=None if len(models) else [])


def _of(table: pd.DataFrame, *kinds: str) -> pd.DataFrame:
    return table[table["kind"].isin(kinds)]


def _layer(test: str) -> alt.Chart:
    return alt.Chart().transform_filter(test)


def _ruler(view: View, data: pd.DataFrame, domain: list[float], top: float) -> list[alt.Chart]:
    """Each sign hangs from its place on the ruler."""
    party, other = _layer("datum.party"), _layer("datum.kind == 'consensus' || datum.kind == 'zero'")
    color, down_from_ruler = party_colors(view), alt.Y2Datum(0)
    parties = _of(data, "party")["party"]
    sign: dict[str, Any] = {
        "xOffset": alt.ExprRef("datum.shift - datum.half"),
        "x2Offset": alt.ExprRef("datum.shift + datum.half"),
        "size": SIGN,
        "cornerRadius": 4,
    }
    across = {"x2": alt.X2("side_position:Q"), "description": DESCRIBED}
    words = alt.Text("label:N")
    guides = party.mark_rule(opacity=0.3, aria=False).encode(
        y=alt.YDatum(top), y2=down_from_ruler, color=color
    )
    return [
        *([guides] if len(parties) <= MOST_GUIDES and top > FLOOR else []),
        other.mark_rule(stroke=theme.SOFT, aria=False).encode(y2=down_from_ruler),
        party.mark_rule(strokeWidth=2, aria=False).encode(y2=down_from_ruler, color=color),
        alt.Chart(pd.DataFrame({"up": [0], "side_position": domain[0], "end": domain[1]}))
        .mark_rule(strokeWidth=3, aria=False)
        .encode(x2=alt.X2("end:Q")),
        _layer("datum.kind == 'zero'").mark_bar(**sign, fill=theme.WASH, aria=False).encode(x2=across["x2"]),
        _layer("datum.kind == 'consensus'").mark_bar(**sign, fill=theme.WASH).encode(**across),
        party.mark_bar(**sign).encode(**across, color=color),
        other.mark_text(dx=alt.ExprRef("datum.shift"), fill=theme.MUTED).encode(text=words),
        party.mark_text(
            dx=alt.ExprRef("datum.shift"), fontWeight="bold", fill=alt.ExprRef("datum.ink")
        ).encode(text=words),
    ]


def _standing(models: list[alt.Chart], radius: float) -> list[alt.Chart]:
    """The models, their names and their mean."""
    mean = _layer("datum.kind == 'mean'")
    dot: dict[str, Any] = {"size": (1.7 * radius) ** 2, "strokeWidth": min(1, radius / 6)}
    named = _layer("datum.align")
    return [
        mean.mark_bar(size=8, cornerRadius=4, fill=theme.BAND).encode(
            x=alt.X("side_low:Q"), x2=alt.X2("side_high:Q"), description=DESCRIBED
        ),
        mean.mark_point(shape="triangle-down", size=200, fill=theme.INK).encode(description=DESCRIBED),
        *(kind.mark_point(**dot, stroke=theme.MUTED).encode(description=DESCRIBED) for kind in models),
        named.mark_text(
            align=alt.ExprRef("datum.align"),
            dx=alt.ExprRef("datum.shift"),
            fontWeight=alt.ExprRef("datum.kind == 'apart' || datum.kind == 'mean' ? 'bold' : 'normal'"),
            fill=alt.ExprRef(f"datum.kind == 'apart' ? '{theme.WARM}' : '{theme.INK}'"),
        ).encode(text=alt.Text("label:N")),
    ]


def _mean(mean: pd.DataFrame, zoom: float, width: int) -> pd.DataFrame:
    """Its label stands beside its interval, on the side that has more room."""
    if mean.empty:
        return mean
    x, position, low, high = mean.iloc[0][["pixel", "side_position", "side_low", "side_high"]]
    before, after = max(zoom * (position - low), 6) + 5, max(zoom * (high - position), 6) + 5
    if max(x - before, width - x - after) < text_width(mean["label"].iloc[0], bold=True):
        before = after = 11  # so it lies on the interval
    if x - before > width - x - after:
        return mean.assign(up=MEAN_HEIGHT, align="right", shift=-before)
    return mean.assign(up=MEAN_HEIGHT, align="left", shift=after)


def _models(models: pd.DataFrame, width: int) -> tuple[pd.DataFrame, float]:
    """Heaped up, each as low as it can lie, with dots as large as the heap allows. Names go on top."""
    named, rest = models[models["label"] != ""], models[models["label"] == ""]
    for radius in (6.5, 5.5, 4.5, 3.5, 2.5, 1.5):
        heights = swarm(list(rest["pixel"]), 2 * radius)
        if max(heights, default=0) <= TALLEST_SWARM:
            break
    heap = [(x - radius, y, x + radius, y + 2 * radius) for x, y in zip(rest["pixel"], heights, strict=True)]
    gap, labels, choices = radius + 4, [], []
    for x, label in zip(named["pixel"], named["label"], strict=True):
        labels.append(shortened(label, max(x, width - x) - gap - 1, bold=True))
        reach = gap + text_width(labels[-1], bold=True)
        sides = [(x - radius - 4, x + reach), (x - reach, x + radius + 4)]
        choices.append([side for side in sides if side[0] >= 0 and side[1] <= width] or sides)
    boxes = in_tiers(choices, LINE + 2, heap, step=2)
    rightwards = [right - x > x - left for x, (left, _, right, _) in zip(named["pixel"], boxes, strict=True)]
    named = named.assign(
        label=labels,
        up=[FLOOR + (box[1] + box[3]) / 2 for box in boxes],
        align=["left" if right else "right" for right in rightwards],
        shift=[gap if right else -gap for right in rightwards],
    )
    return pd.concat([rest.assign(up=[FLOOR + radius + y for y in heights]), named]), radius


def _signs(view: View, signs: pd.DataFrame, width: int) -> pd.DataFrame:
    """With the parties' names if two tiers hold them, and else with their letters."""
    parties = signs["party"].dropna()
    # The two grey signs come last. They are often close, and so point away from each other.
    away = 1 if signs["pixel"].iloc[-2] > signs["pixel"].iloc[-1] else -1
    ways = [*[[0, -1, 1]] * len(parties), [away], [-away]]
    for names in (party_labels(view, parties, width), {party: party for party in parties}):
        labels = [shortened(label, width / 2) for label in signs["party"].map(names).fillna(signs["label"])]
        halves = [
            max(SIGN, text_width(label, bold=bold) + 8) / 2
            for label, bold in zip(labels, signs["party"].notna(), strict=True)
        ]
        choices = []
        for x, half, sides in zip(signs["pixel"], halves, ways, strict=True):
            middles = (min(max(x + side * (half - 5), half), width - half) for side in sides)
            choices.append([(middle - half - 1, middle + half + 1) for middle in middles])
        boxes = in_tiers(choices, TIER, [], step=TIER)
        if all(box[1] <= TIER for box in boxes[: len(parties)]):
            break
    shifts = [(box[0] + box[2]) / 2 - x for box, x in zip(boxes, signs["pixel"], strict=True)]
    return signs.assign(label=labels, half=halves, shift=shifts, up=[FIRST_SIGN - box[1] for box in boxes])


def _on_the_line(view: View) -> pd.DataFrame:
    """The panel, its models, the parties from low to high, and their median answer."""
    line, published = view.results.main_line, result_table(view, "axis")
    assert line
    mean = {"kind": "mean", "respondent": view.t("key.mean"), "label": view.t("key.mean_and_interval")}
    rows: list[dict[Any, Any]] = [
        row | mean | {"link": view.models_link} for row in _of(published, "panel").to_dict("records")
    ]
    models = _of(published, "config").sort_values("side_position", kind="stable")
    named = _worth_naming(models)
    for row in models.to_dict("records"):
        assert view.panel
        config = row["id"]
        kind = KIND_OF_DIFFERENCE.get(row["apart"], "apart") if pd.notna(row["apart"]) else "model"
        rows.append(
            row
            | {"kind": "not_counted" if config in view.panel.left_out else kind}
            | {"label": view.model(config) if config in named else ""}
            | {"respondent": model_label(view, config), "link": view.model_link(config)}
        )
    for party in (party for party in line.parties if party in view.results.ranked):
        about = {"kind": "party", "party": party, "respondent": view.party_in_full(party)}
        about["ink"] = theme.ink_on(view.color(party))
        rows.append(vars(line.parties[party]) | about)
    median = view.t("key.consensus")
    rows.append(vars(line.consensus) | {"kind": "consensus", "respondent": median, "label": median})
    return pd.DataFrame(rows)


def _worth_naming(models: pd.DataFrame) -> set[str]:
    """`models` run from low to high."""
    if len(models) <= ALL_NAMED:
        return set(models["id"])
    middle = models["side_position"].median()
    outermost = models.sort_values("side_position", key=lambda at: -abs(at - middle), kind="stable")
    apart = outermost.dropna(subset="apart")["id"].head(MOST_NAMED_APART)
    return {*apart, models["id"].iloc[0], models["id"].iloc[-1]}
