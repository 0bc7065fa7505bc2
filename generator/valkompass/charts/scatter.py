"""Points whose labels keep clear of each other."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, hypot, pi, sin

from valkompass.charts import theme
from valkompass.charts.plot import Plot

Box = tuple[float, float, float, float]  # left, top, right, bottom
HALF_HEIGHT = 8
RADIUS = 7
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
        box = next(
            (
                box
                for box in _candidates(plot, x, y, half)
                if not any(_overlap(box, other) for other in taken)
            ),
            None,
        )
        if box is None:  # no room: the tooltip and the table still name it
            continue
        taken.append(box)
        fill = theme.MUTED if point.minor else theme.INK
        plot.text(point.label, box[0] + half, box[1] + HALF_HEIGHT, "center", fill, bold=not point.minor)
        end = min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])
        if hypot(end[0] - x, end[1] - y) > 2 * RADIUS:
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
