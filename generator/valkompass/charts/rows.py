"""Charts with one labelled row per party, configuration or condition."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import altair as alt

from valkompass.charts import theme
from valkompass.charts.figure import Row
from valkompass.charts.plot import Plot, Scale
from valkompass.charts.theme import LINE, text_width, wrap

GAP = 10
SHAPES = {"tick": "M-.14,-1.5h.28v3h-.28z", "diamond": "diamond", "circle": "circle", "square": "square"}


@dataclass
class RowChart:
    """Labels stand to the left where they fit, and else above their row. `values` stand to the right."""

    total_width: int
    labels: list[str]
    scale: Scale
    values: list[str]
    step: int = 30
    cells: list[int] | None = None  # each row's place in the figure's table
    _keys: list[tuple[float, str, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        widest = max(map(text_width, self.labels))
        self.stacked = widest > self.total_width * 0.36
        left = 14 if self.stacked else round(widest + GAP + 4)
        right = round(max(map(text_width, self.values), default=0) + GAP + 8)
        wrapped = [wrap(label, self.total_width - 2 * left) if self.stacked else [] for label in self.labels]
        ends = list(accumulate(len(lines) * LINE + self.step for lines in wrapped))
        self.centres = [end - self.step / 2 for end in ends]
        margins: dict[str, float] = {"left": left, "right": right, "top": 4, "bottom": 24}
        # Grid lines would run through labels that stand above their rows.
        self.plot = Plot(
            self.total_width - left - right, ends[-1], margins, self.scale, grid=not self.stacked
        )
        for label, lines, value, centre in zip(self.labels, wrapped, self.values, self.centres, strict=True):
            if self.stacked:
                self.plot.lines(lines, 0, centre - self.step / 2 - (len(lines) - 0.8) * LINE)
            else:
                self.plot.text(label, -GAP, centre, "right")
            self.plot.text(value, self.plot.width + right - 1, centre, "right")
        if self.stacked:
            tracks = [{"x": self.scale.low, "x2": self.scale.high, "top": centre} for centre in self.centres]
            self.plot.add("rule", tracks, stroke=theme.RULE)

    def _cell(self, row: int) -> str:
        return str(self.cells[row] if self.cells else row)

    def _rows(self, xs: list[Any], fills: list[str] | str) -> list[tuple[Any, float, dict[str, str]]]:
        return [
            (
                x,
                self.centres[row],
                {"fill": fills if isinstance(fills, str) else fills[row], "cell": self._cell(row)},
            )
            for row, x in enumerate(xs)
            if x is not None
        ]

    def bars(
        self,
        spans: list[tuple[float, float] | None],
        fills: list[str] | str,
        key: str | None = None,
        height: float = 14,
        outlined: bool = False,
        key_at: float = 0.5,
    ) -> None:
        # A bar of zero keeps a hairline, so that its row can be pointed at.
        hairline = (0, (self.scale.high - self.scale.low) / self.plot.width)
        rows = [
            {"x": start, "x2": end, "top": centre - height / 2, "bottom": centre + height / 2} | rest
            for span, centre, rest in self._rows(spans, fills)
            for start, end in [hairline if span == (0, 0) else span]
            if start != end
        ]
        self.plot.add("rect", rows, **({"stroke": theme.INK, "strokeWidth": 0.5} if outlined else {}))
        if key and isinstance(fills, str) and any(span and span[0] != span[1] for span in spans):
            start, end = spans[0] or (0, 0)
            self._keys.append((start + (end - start) * key_at, key, fills))

    def marks(
        self, xs: list[float | None], shape: str, fills: list[str] | str, key: str | None = None
    ) -> None:
        rows: list[Row] = [{"x": x, "top": centre} | rest for x, centre, rest in self._rows(xs, fills)]
        size = {"circle": 140, "diamond": 80, "tick": 140}[shape]
        stroke = None if shape == "tick" else theme.INK
        self.plot.add("point", rows, shape=SHAPES[shape], size=size, stroke=stroke, strokeWidth=1, opacity=1)
        if key and rows:
            self._keys.append((rows[0]["x"], key, shape))

    def reference(self, x: float) -> None:
        self.plot.add("rule", [{"x": x, "top": 0, "bottom": self.plot.height}], stroke=theme.MUTED)

    def chart(self) -> alt.LayerChart:
        self._label_first_row()
        return self.plot.chart()

    def _label_first_row(self) -> None:
        """Names each kind of mark above its place in the first row, nudged apart and led by its symbol."""
        if not self._keys:
            return
        plot = self.plot
        lines: list[list[tuple[float, str, str, float]]] = [[]]
        for x, text, symbol in sorted(self._keys):
            width = text_width(text) + 16 + GAP
            if lines[-1] and sum(item[3] for item in lines[-1]) + width > self.total_width:
                lines.append([])
            lines[-1].append((plot.left(x), text, symbol, width))
        symbols = []
        for index, line in enumerate(lines):
            top = -12 - (len(lines) - 1 - index) * (LINE + 3)
            starts, edge = [], -plot.margins["left"] + 2
            for x, _, _, width in line:
                starts.append(max(x - 6, edge))
                edge = starts[-1] + width
            edge = plot.width + plot.margins["right"] + GAP - 2
            for at in reversed(range(len(line))):
                edge = starts[at] = min(starts[at], edge - line[at][3])
            for start, (_, text, symbol, _) in zip(starts, line, strict=True):
                fill = {"diamond": theme.PAPER, "tick": theme.INK, "circle": theme.SOFT}.get(symbol, symbol)
                shape = SHAPES.get(symbol, "square")
                stroke = theme.INK if symbol in ("diamond", "circle") else fill
                symbols.append(
                    {"left": start + 6, "top": top, "shape": shape, "fill": fill, "stroke": stroke}
                )
                plot.text(text, start + 16, top, fill=theme.MUTED)
        plot.add("point", symbols, size=80, strokeWidth=1, opacity=1)
        plot.margins["top"] = 6 + len(lines) * (LINE + 3)
