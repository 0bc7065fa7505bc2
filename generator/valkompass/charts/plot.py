"""A layered Altair chart of an exact size, so that labels can be laid out before it is drawn."""

from dataclasses import dataclass, field
from math import ceil, floor, log10
from typing import Any, Literal

import altair as alt

from valkompass.charts import theme
from valkompass.charts.figure import Row

# A row's keys say how it is encoded: x and y in the data's units, left and top in pixels.
PIXEL_CHANNELS = {"left": "x", "right": "x2", "top": "y", "bottom": "y2"}
LITERAL_CHANNELS = ("fill", "stroke", "shape", "size")


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: tuple[float, ...] = ()

    @classmethod
    def around(cls, values: list[float], ticks: int, within: tuple[float, float] | None = None) -> "Scale":
        """Round ends and whole-number ticks."""
        rough = max((max(values) - min(values)) / ticks, 1)
        power = 10 ** floor(log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        low, high = floor(min(values) / step - 0.05) * step, ceil(max(values) / step + 0.05) * step
        if within:
            low, high = max(low, within[0]), min(high, within[1])
        return cls(low, high, tuple(range(ceil(low / step) * step, floor(high) + 1, step)))

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


PERCENT = Scale(0, 100, (0, 25, 50, 75, 100))


@dataclass
class Plot:
    """`width` and `height` are the inner area, with the margins around it."""

    width: float
    height: float
    margins: dict[str, float]
    x: Scale | None = None
    y: Scale | None = None
    grid: bool = True
    layers: list[alt.Chart] = field(default_factory=list)
    _datasets: dict[str, list[Row]] = field(default_factory=dict)
    _texts: dict[tuple[str, bool], list[Row]] = field(default_factory=dict)

    def left(self, value: float) -> float:
        return self.width * self.x.share(value) if self.x else value

    def top(self, value: float) -> float:
        return self.height * (1 - self.y.share(value)) if self.y else value

    def add(self, mark: Literal["rect", "rule", "point", "text"], rows: list[Row], **style: Any) -> None:
        """A row's "cell" is its place in the figure's table, from which the page makes its tooltip."""
        if not rows:
            return
        encoding: dict[str, Any] = {}
        for key in rows[0]:
            if key in ("x", "y"):
                encoding[key] = self._on_scale(key)
            elif key in ("x2", "y2"):
                encoding[key] = {"field": key}
            elif key in ("right", "bottom"):
                encoding[PIXEL_CHANNELS[key]] = {"field": key}
            elif key in PIXEL_CHANNELS:
                encoding[PIXEL_CHANNELS[key]] = {"field": key, "type": "quantitative", "scale": None}
            elif key in LITERAL_CHANNELS:
                encoding[key] = {"field": key, "type": "nominal", "scale": None}
            else:
                encoding[{"cell": "description"}.get(key, key)] = {"field": key, "type": "nominal"}
        # By name, since Altair copies each layer several times over.
        name = f"layer-{len(self.layers)}"
        self._datasets[name] = rows
        self.layers.append(
            alt.Chart(
                {"name": name},
                mark=alt.MarkDef(type=mark, **style),
                encoding=alt.FacetedEncoding(**encoding),
            )
        )

    def text(
        self,
        text: str,
        left: float,
        top: float,
        align: str = "left",
        fill: str = theme.INK,
        bold: bool = False,
    ) -> None:
        row = {"left": round(left, 1), "top": round(top, 1), "text": text, "fill": fill}
        self._texts.setdefault((align, bold), []).append(row)

    def lines(self, lines: list[str], left: float, first_top: float, **style: Any) -> None:
        for index, line in enumerate(lines):
            self.text(line, left, first_top + index * theme.LINE, **style)

    def _on_scale(self, channel: str) -> dict[str, Any]:
        scale = getattr(self, channel)
        axis = (
            {"values": list(scale.ticks), "format": "d", "title": None, "grid": self.grid}
            if scale.ticks
            else None
        )
        domain = {"domain": [scale.low, scale.high], "nice": False, "zero": False}
        return {"field": channel, "type": "quantitative", "scale": domain, "axis": axis}

    def chart(self) -> alt.LayerChart:
        for (align, bold), rows in self._texts.items():
            self.add("text", rows, align=align, baseline="middle", fontWeight="bold" if bold else "normal")
        axis = {
            "domain": False,
            "ticks": False,
            "gridColor": theme.RULE,
            "labelColor": theme.MUTED,
            "labelFontSize": theme.FONT_SIZE,
            "labelOverlap": False,
            "labelPadding": 9,
            "labelFlush": False,
        }
        return alt.LayerChart(
            layer=self.layers,
            datasets=self._datasets,
            width=round(self.width),
            height=round(self.height),
            padding={side: round(size) for side, size in self.margins.items()},
            autosize="none",
            background=theme.PAPER,
            config={
                "font": "sans-serif",
                "view": {"stroke": None},
                "axis": axis,
                "text": {"fontSize": theme.FONT_SIZE},
            },
        )
