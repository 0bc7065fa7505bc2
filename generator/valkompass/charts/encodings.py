"""Encodings and Vega expressions that several charts share.

Charts write alt.X("low:Q") and alt.YValue(0), since Altair is slow to look up "low:Q" and alt.value(0).
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.wording.view import View


class Symbol(NamedTuple):
    shape: str
    fill: str


DIAMOND = Symbol("M0,-.85L.85,0L0,.85L-.85,0Z", theme.PAPER)
TICK = Symbol("M-.05,-1.3h.1v2.6h-.1z", theme.INK)
DESCRIBED = alt.Description("cell:N")  # its place in the figure's table, which gives its tooltip


def point(symbol: Symbol, field: str) -> alt.Chart:
    return _along_x(alt.MarkDef("point", shape=symbol.shape, fill=symbol.fill), field)


def party_dot(view: View, field: str) -> alt.Chart:
    return _along_x(alt.MarkDef("point"), field).encode(color=party_colors(view))


def bar(field: str, end: str | None = None, size: int = 14, **style: Any) -> alt.Chart:
    """From zero, or from `field` to `end`."""
    return _along_x(alt.MarkDef("bar", size=size, **style), field, end)


def band(low: str, high: str, size: int = 8) -> alt.Chart:
    return bar(low, high, size, fill=theme.BAND)


def _along_x(mark: alt.MarkDef, field: str, end: str | None = None) -> alt.Chart:
    return alt.Chart(mark=mark).encode(x=alt.X(f"{field}:Q"), x2=alt.X2(end) if end else alt.Undefined)


class Key:
    """One legend for layers of different marks. Each is named by its string under `key.`."""

    def __init__(self, view: View, facts: Mapping[str, Any] | None = None, /, **symbols: Symbol) -> None:
        self._symbols = symbols
        self._labels = {name: view.t(f"key.{name}", **facts or {}) for name in self._symbols}
        self.legend = list(self._labels.values())

    def __getitem__(self, name: str) -> alt.Chart:
        """The start of a layer that has this entry in the legend."""
        symbol = self._symbols[name]
        shapes, fills = (list(part) for part in zip(*self._symbols.values(), strict=True))
        ranges = {"fill": fills} if symbol.shape == "square" else {"fill": fills, "shape": shapes}
        channels: Any = {
            channel: {"field": "key", "type": "nominal", "title": None}
            | {"scale": {"domain": self.legend, "range": shown}}
            for channel, shown in ranges.items()
        }
        return alt.Chart(
            transform=[{"calculate": json.dumps(self._labels[name]), "as": "key"}], encoding=channels
        )


def layered(*layers: alt.Chart, encoding: dict[str, Any] | None = None, **properties: Any) -> alt.LayerChart:
    """As `alt.layer(…).encode(…)`, which would copy each layer four times."""
    chart = alt.LayerChart(
        encoding=alt.SharedEncoding(**encoding) if encoding else alt.Undefined, **properties
    )
    chart.layer = list(layers)
    return chart


def colors(field: str, palette: Mapping[str, str]) -> alt.Color:
    scale = alt.Scale(domain=list(palette), range=list(palette.values()))
    return alt.Color(f"{field}:N", scale=scale, legend=None)


def party_colors(view: View) -> alt.Color:
    return colors("party", {party: view.color(party) for party in view.study.parties})


def distinct(labels: "pd.Series[str]") -> "pd.Series[str]":
    """Numbers the repeats of a label, which a scale would put on one row."""
    earlier = labels.groupby(labels).cumcount()
    return labels.where(earlier == 0, labels + " (" + (earlier + 1).astype(str) + ")")


def spanning(domain: list[float]) -> alt.Scale:
    """Labels are placed for this domain, but other data can widen it."""
    return alt.Scale(domain={"unionWith": domain}, nice=False, zero=False)


def number_axis(**options: Any) -> alt.Axis:
    """Along the bottom, with as many ticks as the width has room for."""
    defaults: dict[str, Any] = {
        "title": None,
        "tickCount": alt.ExprRef("ceil(width / 60)"),
        "labelOverlap": False,
    }
    return alt.Axis(**defaults | options, labelBaseline="middle", labelLimit=0, labelPadding=14, minExtent=22)


def label_axis(lines: Mapping[str, list[str]], **options: Any) -> alt.Axis:
    """Of names, each shown as these lines."""
    return alt.Axis(
        **options, labelExpr=looked_up(lines), labelBaseline="middle", labelLimit=0, title=None, grid=False
    )


def looked_up(shown: Mapping[str, Any], otherwise: str = "datum.value") -> str:
    """An expression for what goes with the value of an axis or legend."""
    values, keys = (json.dumps(list(part)) for part in (shown.values(), shown))
    return f"({values}[indexof({keys}, datum.value)] || {otherwise})"


def number(field: str, decimals: int | str = 1) -> str:
    """An expression that writes a field as the article does, where a half always rounds up."""
    return f"format(datum.{field} * (1 + 1e-12), '.' + {decimals} + 'f')"


def signed(field: str) -> str:
    return f"isValid(datum.{field}) ? (datum.{field} >= 0.05 ? '+' : '') + {number(field)} : '–'"


def percent(view: View, field: str, decimals: int = 1) -> str:
    """With more decimals where rounding would say all or none, as in the article."""
    edge = f"min(abs(datum.{field}), abs(100 - datum.{field}))"
    needed = f"({edge} < 1e-9 ? 0 : max({decimals}, floor(1 + 1e-9 - log(2 * {edge}) / LN10)))"
    before, after = (json.dumps(part) for part in view.format.percent(0).split("0"))
    return f"{before} + {number(field, needed)} + {after}"


def part_of(view: View, part: str, whole: str) -> str:
    """An expression for "3 of 28", made by wording it with two stand-in numbers."""
    text = json.dumps(view.t("key.of", part=777, whole=888), ensure_ascii=False)
    for stand_in, field in (("777", part), ("888", whole)):
        text = text.replace(stand_in, f"\" + format(datum.{field}, '.2~f') + \"")
    return text
