"""Points whose labels keep clear of each other."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, dist, pi, sin

from valkompass.charts import theme
from valkompass.charts.plot import Plot

Box = tuple[float, float, float, float]  # left, top, right, bottom
HALF_HEIGHT = 8
RADIUS = 7
LEADER = 2 * RADIUS
DIRECTIONS = [step * pi / 6 for step in (0, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4)]


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    label: str | None
    fill: str
    row: int
    minor: bool = False


def add_points(plot: Plot, points: list[Point]) -> None:
    places = [(plot.left(point.x), plot.top(point.y)) for point in points]
    taken: list[Box] = [
        (x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS)
        for (x, y), point in zip(places, points, strict=True)
        if point.label
    ]
    leaders = []
    for point, (x, y) in zip(points, places, strict=True):
        if point.label is None:
            continue
        half = theme.text_width(point.label, bold=not point.minor) / 2 + 1
        free = (
            box for box in _candidates(plot, x, y, half) if not any(_overlap(box, other) for other in taken)
        )
        # A label goes where its own point is clearly the nearest, or far enough off for a line to lead to it.
        box = next(
            (box for box in free if _is_nearest(box, (x, y), places) or _gap(box, x, y) > LEADER), None
        )
        if box is None:  # no room: the tooltip and the table still name it
            continue
        taken.append(box)
        fill = theme.MUTED if point.minor else theme.INK
        plot.text(point.label, box[0] + half, box[1] + HALF_HEIGHT, "center", fill, bold=not point.minor)
        if _gap(box, x, y) > LEADER:
            end = _nearest_edge(box, x, y)
            leaders.append({"left": x, "top": y, "right": end[0], "bottom": end[1]})
    plot.add("rule", leaders, stroke=theme.SOFT)
    for minor, shape, size in ((True, "diamond", 70), (False, "circle", 150)):
        rows = [{"x": p.x, "y": p.y, "fill": p.fill, "cell": str(p.row)} for p in points if p.minor == minor]
        plot.add("point", rows, shape=shape, size=size, stroke=theme.INK, strokeWidth=1, opacity=1)


def _candidates(plot: Plot, x: float, y: float, half: float) -> Iterator[Box]:
    for distance in range(RADIUS + 2, int(plot.width), 7):
        for angle in DIRECTIONS:
            left = x + (distance + half) * cos(angle) - half
            top = y + (distance + HALF_HEIGHT) * sin(angle) - HALF_HEIGHT
            if 0 <= left <= plot.width - 2 * half and 0 <= top <= plot.height - 2 * HALF_HEIGHT:
                yield left, top, left + 2 * half, top + 2 * HALF_HEIGHT


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _nearest_edge(box: Box, x: float, y: float) -> tuple[float, float]:
    return min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])


def _gap(box: Box, x: float, y: float) -> float:
    return dist(_nearest_edge(box, x, y), (x, y))


def _is_nearest(box: Box, own: tuple[float, float], places: list[tuple[float, float]]) -> bool:
    """Points that lie on top of each other share their labels anyway."""
    return all(dist(own, other) < RADIUS / 2 or _gap(box, *other) > _gap(box, *own) + 4 for other in places)
