"""Keeps marks and labels clear of each other, which Vega-Lite cannot do. All measures are pixels."""

from collections.abc import Iterator
from itertools import count, islice
from math import cos, dist, pi, sin, sqrt

import altair as alt
import pandas as pd

from valkompass.charts import theme

Box = tuple[float, float, float, float]  # left, top, right, bottom
Place = tuple[float, float]
HALF_HEIGHT = 8
RADIUS = 7
LEADER = 2 * RADIUS  # a label further off than this gets a line
MOST_NUDGE = 12
PLACES_TRIED = 12
DIRECTIONS = [step * pi / 6 for step in (0, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4)]


def with_offsets(table: pd.DataFrame, places: list[Place], width: float, height: float) -> pd.DataFrame:
    """Adds how far each `label`, and the end of its line, lies from its point, given the points' pixels."""
    labels = table["label"].fillna("")
    taken: list[Box] = [(x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS) for x, y in places]
    named = [box for box, label in zip(taken, labels, strict=True) if label]  # no line should cross these
    offsets = {}
    for row, label, (x, y) in zip(table.index, labels, places, strict=True):
        half = theme.text_width(label, bold=True) / 2 + 1
        free = (
            box
            for box in (_candidates(x, y, half, width, height) if label else ())
            if not any(_overlap(box, other) for other in taken)
            and (_gap(box, x, y) > LEADER or _is_nearest(box, (x, y), places))
        )
        lines = {box: _line(box, x, y) for box in islice(free, PLACES_TRIED)}
        if lines:
            box = min(lines, key=lambda box: any(_overlap(a, b) for a in lines[box] for b in named))
            end = _nearest_edge(box, x, y) if lines[box] else (x, y)
            offsets[row] = (box[0] + half - x, box[1] + HALF_HEIGHT - y, end[0] - x, end[1] - y)
            taken += [box, *lines[box]]
            named.append(box)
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


def in_tiers(
    choices: list[list[tuple[float, float]]], height: float, taken: list[Box], step: float
) -> list[Box]:
    """The first free box for each label, given the stretches from left to right that would suit it."""
    boxes: list[Box] = []
    for stretches in choices:
        possible = ((left, up, right, up + height) for up in count(0, step) for left, right in stretches)
        others = [*boxes, *taken]
        boxes.append(next(box for box in possible if not any(_overlap(box, other) for other in others)))
    return boxes


def swarm(xs: list[float], diameter: float) -> list[float]:
    """The lowest height at which each dot touches no earlier one."""
    placed: list[Place] = []
    for x in xs:
        near = [(y, sqrt(diameter**2 - (x - other) ** 2)) for other, y in placed if abs(x - other) < diameter]
        height = 0.0
        for below, above in sorted((y - reach, y + reach) for y, reach in near):
            if below + 1e-6 < height < above:
                height = above
        placed.append((x, height))
    return [y for _, y in placed]


def nudged(places: list[Place], radii: list[float]) -> list[Place]:
    """Each point moved just so far that its middle is clear of the earlier ones, if a small move does it."""
    moves = [(0.0, 0.0)] + [(d * cos(a), d * sin(a)) for d in range(2, MOST_NUDGE + 1, 2) for a in DIRECTIONS]
    placed: list[tuple[Place, float]] = []
    for (x, y), radius in zip(places, radii, strict=True):
        near = [(at, max(radius, r) + 1.5) for at, r in placed if dist(at, (x, y)) < MOST_NUDGE + 2 * RADIUS]
        possible = ((x + dx, y + dy) for dx, dy in moves)
        free = (place for place in possible if all(dist(place, at) >= least for at, least in near))
        placed.append((next(free, (x, y)), radius))
    return [place for place, _ in placed]


def side_by_side(middles: list[float], widths: list[float], low: float, high: float) -> list[float]:
    """The middles of labels in one line, moved apart and kept between the ends. They come in order."""
    moved = list(middles)
    for _ in range(50):
        for at in range(1, len(moved)):
            overlap = max(0, (widths[at - 1] + widths[at]) / 2 - (moved[at] - moved[at - 1]))
            moved[at - 1] -= overlap / 2
            moved[at] += overlap / 2
        moved[0] = max(moved[0], low + widths[0] / 2)
        moved[-1] = min(moved[-1], high - widths[-1] / 2)
    return moved


def _candidates(x: float, y: float, half: float, width: float, height: float) -> Iterator[Box]:
    for distance in range(RADIUS + 2, int(width), 7):
        for angle in DIRECTIONS:
            left = x + (distance + half) * cos(angle) - half
            top = y + (distance + HALF_HEIGHT) * sin(angle) - HALF_HEIGHT
            if 0 <= left <= width - 2 * half and 0 <= top <= height - 2 * HALF_HEIGHT:
                yield left, top, left + 2 * half, top + 2 * HALF_HEIGHT


def _line(box: Box, x: float, y: float) -> list[Box]:
    """Specks along the line from a point's rim to its label, if that is far enough off to need one."""
    (end_x, end_y), length = _nearest_edge(box, x, y), _gap(box, x, y)
    shares = [along / length for along in range(RADIUS + 4, int(length), 3)] if length > LEADER else []
    return [(x + share * (end_x - x), y + share * (end_y - y)) * 2 for share in shares]


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _nearest_edge(box: Box, x: float, y: float) -> Place:
    return min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])


def _gap(box: Box, x: float, y: float) -> float:
    return dist(_nearest_edge(box, x, y), (x, y))


def _is_nearest(box: Box, own: Place, places: list[Place]) -> bool:
    """Points that lie on top of each other share their labels anyway."""
    return all(dist(own, other) < RADIUS / 2 or _gap(box, *other) > _gap(box, *own) + 4 for other in places)
