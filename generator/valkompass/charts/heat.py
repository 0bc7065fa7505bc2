"""A small grid of numbers with a column per party. Columns that do not fit continue below."""

from dataclasses import dataclass
from math import ceil

import altair as alt

from valkompass.charts import theme
from valkompass.charts.plot import Plot
from valkompass.charts.theme import LINE, text_width, wrap

CELL_HEIGHT = 24
WIDEST_CELL = 110


@dataclass(frozen=True)
class Cell:
    text: str
    fill: str
    bold: bool = False


def shaded(values: list[list[float | None]], texts: list[list[str]]) -> list[list[Cell | None]]:
    known = [value for row in values for value in row if value is not None]
    return [
        [
            None
            if value is None
            else Cell(text, theme.PALETTE[f"heat-{theme.heat_step(value, min(known), max(known))}"])
            for value, text in zip(row, labels, strict=True)
        ]
        for row, labels in zip(values, texts, strict=True)
    ]


def heat_grid(
    width: int, labels: list[str], columns: list[str], cells: list[list[Cell | None]]
) -> alt.LayerChart:
    stacked = width <= theme.NARROW
    label_width = 0 if stacked else min(max(map(text_width, labels)) + 12, width * 0.4)
    room = width - label_width
    # A heading can break between its words.
    texts = [*" ".join(columns).split(" "), *(cell.text for row in cells for cell in row if cell)]
    narrowest = min(max(text_width(text, bold=True) for text in texts) + 5, room)
    per_block = ceil(len(columns) / ceil(len(columns) / (room // narrowest)))
    step = min(room / per_block, max(narrowest, WIDEST_CELL))
    plot = Plot(width, 0, {"left": 0, "right": 0, "top": 0, "bottom": 2})
    boxes, top = [], 0.0
    for first in range(0, len(columns), per_block):
        block = range(first, min(first + per_block, len(columns)))
        lefts = {column: round(label_width + (column - first) * step) for column in block}
        headings = {column: wrap(columns[column], step - 4, bold=True) for column in block}
        top += max(map(len, headings.values())) * LINE + 7
        for column, lines in headings.items():
            plot.lines(
                lines, lefts[column] + (step - 2) / 2, top + 3 - len(lines) * LINE, align="center", bold=True
            )
        for row, label in enumerate(labels):
            lines = wrap(label, width if stacked else label_width - 10)
            height = CELL_HEIGHT if stacked else max(CELL_HEIGHT, len(lines) * LINE + 2)
            if stacked:
                plot.lines(lines, 0, top + 10)
                top += len(lines) * LINE + 4
            else:
                plot.lines(
                    lines, label_width - 10, top + (height - (len(lines) - 1) * LINE) / 2, align="right"
                )
            for column, left in lefts.items():
                if cell := cells[row][column]:
                    box = {"left": left, "right": left + int(step) - 2, "top": top, "bottom": top + height}
                    boxes.append(box | {"fill": cell.fill, "cell": f"{row} {column + 1}"})
                    plot.text(cell.text, left + (step - 2) / 2, top + height / 2, "center", bold=cell.bold)
            top += height + 2
        top += 10
    plot.height = top - 10
    plot.add("rect", boxes)
    return plot.chart()
