"""Labels for points, kept clear of each other, which Vega-Lite cannot do."""

from collections.abc import Iterator
from itertools import count
from math import cos, dist, pi, sin

import altair as alt
import pandas as pd

from valkompass.charts import theme

Box = tuple[float, float, float, float]  # left, top, right, bottom
Place = tuple[float, float]
HALF_HEIGHT = 8
RADIUS = 7
LEADER = 2 * RADIUS  # a label further off than this gets a line
LANE = 9  # a point takes one lane, and a point with a label two
DIRECTIONS = [step * pi / 6 for step in (0, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4)]


def with_offsets(table: pd.DataFrame, places: list[Place], width: float, height: float) -> pd.DataFrame:
    """Adds how far each `label`, and the end of its line, lies from its point, given the points' pixels."""
    labels = table["label"].fillna("")
    named = [place for place, label in zip(places, labels, strict=True) if label]
    taken: list[Box] = [(x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS) for x, y in named]
    offsets = {}
    for row, label, (x, y) in zip(table.index, labels, places, strict=True):
        half = theme.text_width(label, bold=True) / 2 + 1
        for box in _candidates(x, y, half, width, height) if label else ():
            far = _gap(box, x, y) > LEADER
            if not any(_overlap(box, other) for other in taken) and (far or _is_nearest(box, (x, y), places)):
                end = _nearest_edge(box, x, y) if far else (x, y)
                offsets[row] = (box[0] + half - x, box[1] + HALF_HEIGHT - y, end[0] - x, end[1] - y)
                taken.append(box)
                break
    # A label with no room has no offset. The tooltip and the table still name its point.
    found = pd.DataFrame(offsets.values(), list(offsets), ["dx", "dy", "line_dx", "line_dy"], dtype=float)
    return table.assign(cell=table.index).join(found.round(1))


def label_layers(x: str, y: str) -> tuple[alt.Chart, alt.Chart]:
    """The lines and the labels, for points at the fields `x` and `y`. A party's label is bold."""
    lines = (
        alt.Chart()
        .transform_filter("datum.line_dx || datum.line_dy")
        .mark_rule(
            x2Offset=alt.ExprRef("datum.line_dx"),
            y2Offset=alt.ExprRef("datum.line_dy"),
            stroke=theme.SOFT,
            aria=False,
        )
        .encode(x2=alt.X2(x), y2=alt.Y2(y))
    )
    labels = (
        alt.Chart()
        .transform_filter("isValid(datum.dx)")
        .mark_text(
            dx=alt.ExprRef("datum.dx"),
            dy=alt.ExprRef("datum.dy"),
            fontWeight=alt.ExprRef("datum.party ? 'bold' : 'normal'"),
        )
        .encode(text=alt.Text("label:N"))
    )
    return lines, labels


def in_lanes(pixels: "pd.Series[float]", labels: "pd.Series[str]", width: float) -> pd.DataFrame:
    """For points along a line: the lowest free `lane`, the `label` cut to fit, and its `align`."""
    taken: list[Box] = []
    found = {}
    for row in sorted(pixels.index, key=lambda row: bool(labels[row])):
        x, label = pixels[row], labels[row]
        while len(label) > 2 and theme.text_width(label) + 14 > max(x, width - x):
            label = label[:-2] + "…"
        reach, lanes = (theme.text_width(label) + 14, 2) if label else (RADIUS - 1, 1)
        sides = {"left": (x - RADIUS + 1, x + reach), "right": (x - reach, x + RADIUS - 1)}
        inside = {align: ends for align, ends in sides.items() if ends[0] >= 0 and ends[1] <= width} or sides
        boxes = (((a, lane, b, lane + lanes), align) for lane in count() for align, (a, b) in inside.items())
        box, align = next(pair for pair in boxes if not any(_overlap(pair[0], other) for other in taken))
        taken.append(box)
        found[row] = (box[1] + (lanes - 1) / 2, align, label)
    return pd.DataFrame(found.values(), list(found), ["lane", "align", "label"]).astype({"lane": float})


def _candidates(x: float, y: float, half: float, width: float, height: float) -> Iterator[Box]:
    for distance in range(RADIUS + 2, int(width), 7):
        for angle in DIRECTIONS:
            left = x + (distance + half) * cos(angle) - half
            top = y + (distance + HALF_HEIGHT) * sin(angle) - HALF_HEIGHT
            if 0 <= left <= width - 2 * half and 0 <= top <= height - 2 * HALF_HEIGHT:
                yield left, top, left + 2 * half, top + 2 * HALF_HEIGHT


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _nearest_edge(box: Box, x: float, y: float) -> Place:
    return min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])


def _gap(box: Box, x: float, y: float) -> float:
    return dist(_nearest_edge(box, x, y), (x, y))


def _is_nearest(box: Box, own: Place, places: list[Place]) -> bool:
    """Points that lie on top of each other share their labels anyway."""
    return all(dist(own, other) < RADIUS / 2 or _gap(box, *other) > _gap(box, *own) + 4 for other in places)
