"""The parties on a plane, by metric multidimensional scaling, and respondents placed among them."""

import numpy as np

from valkompass.stats.compass import SEED, Compass, Floats, ratio
from valkompass.stats.ends import TOLERANCE, outer_quarters
from valkompass.stats.match import matches
from valkompass.stats.results import Axis, AxisQuestion, PartyMap

STARTS = 100  # stress has several local minima
MOST_ITERATIONS = 2_000
SETTLED = 1e-8
NEAR_BEST = 1.05  # times the lowest stress
AXIS_QUESTIONS = 5
FEWEST_TO_CORRELATE = 4
STRONG = 0.5
GRID_POINTS = 201


def party_map(compass: Compass, axis: tuple[str, str] | None) -> PartyMap:
    distances = 1 - matches(compass.scorer, compass.party_shares) / 100
    layouts, stresses = _scale(distances)
    ends = None
    if axis and set(axis) <= set(compass.parties):
        ends = compass.parties.index(axis[0]), compass.parties.index(axis[1])
    near_best: list[Floats] = []
    for index in np.argsort(stresses.round(9), kind="stable"):
        if stresses[index] > stresses.min() * NEAR_BEST + TOLERANCE:
            break
        if not any(np.allclose(_apart(layouts[index]), _apart(kept), atol=0.01) for kept in near_best):
            near_best.append(_orient(layouts[index], ends))
    best = near_best[0]
    pairs = np.triu(~np.isnan(distances), 1)
    return PartyMap(
        points={party: (x, y) for party, (x, y) in zip(compass.parties, best.tolist(), strict=True)},
        stress=float(stresses.min()),
        shepard_r=_correlation(distances[pairs], _apart(best)[pairs]),
        near_best_layouts=len(near_best),
        horizontal=_axis(compass, [layout[:, 0] for layout in near_best]),
        vertical=_axis(compass, [layout[:, 1] for layout in near_best]),
    )


class Placer:
    """Places a respondent by least squares on its distances to the fixed parties, searched over a grid."""

    def __init__(self, layout: PartyMap) -> None:
        self.parties = list(layout.points)
        points = np.array(list(layout.points.values()))
        # No distance exceeds 1, so the best place is within 1 of the parties.
        xs, ys = (
            np.linspace(low - 1, high + 1, GRID_POINTS)
            for low, high in zip(points.min(0), points.max(0), strict=True)
        )
        self.points = points
        self.grid = np.stack(np.meshgrid(xs, ys), -1).reshape(-1, 2)
        self.to_parties = self._distances(self.grid)
        self.squares = self.to_parties**2
        fine = np.linspace(-1, 1, 21)
        self.around = np.stack(np.meshgrid(fine * (xs[1] - xs[0]), fine * (ys[1] - ys[0])), -1).reshape(-1, 2)

    def _distances(self, places: Floats) -> Floats:
        return np.asarray(np.linalg.norm(places[:, None] - self.points, axis=-1))

    def place(self, match: Floats) -> tuple[tuple[float, float], str]:
        """The point, and the party nearest to it."""
        known, wanted = (~np.isnan(match)).astype(float), np.nan_to_num(1 - match / 100)
        coarse = (self.squares @ known - 2 * (self.to_parties @ wanted)).round(12).argmin()
        places = self.grid[coarse] + self.around
        apart = self._distances(places)
        best = ((apart - wanted) ** 2 @ known).round(12).argmin()
        return (float(places[best, 0]), float(places[best, 1])), self.parties[apart[best].argmin()]


def _apart(layout: Floats) -> Floats:
    x, y = layout[..., 0], layout[..., 1]
    return np.sqrt((x[..., :, None] - x[..., None, :]) ** 2 + (y[..., :, None] - y[..., None, :]) ** 2)


def _scale(distances: Floats) -> tuple[Floats, Floats]:
    """SMACOF from many starts at once: the layouts and their stress-1."""
    count, unknown = len(distances), np.isnan(distances)
    layouts = np.random.default_rng(SEED).normal(size=(STARTS, count, 2))
    moving = np.arange(STARTS)
    for _ in range(MOST_ITERATIONS):
        current = layouts[moving]
        # Two parties with no question in common pull on each other not at all.
        pull = np.where(unknown, 1, distances / np.maximum(_apart(current), 1e-12))
        layouts[moving] = (pull.sum(-1, keepdims=True) * current - pull @ current) / count
        moving = moving[np.abs(layouts[moving] - current).max((1, 2)) > SETTLED]
        if not moving.size:
            break
    errors = np.nansum((_apart(layouts) - distances) ** 2, axis=(1, 2))
    return layouts, np.sqrt(ratio(errors, np.asarray(np.nansum(distances**2))))


def _orient(layout: Floats, ends: tuple[int, int] | None) -> Floats:
    """`ends`, by default the furthest pair, run left to right. The party furthest off that axis is below."""
    apart = _apart(layout).round(6)
    if ends is None or apart[ends] == 0:
        left, right = np.unravel_index(apart.argmax(), apart.shape)
        ends = int(left), int(right)
    dx, dy = layout[ends[1]] - layout[ends[0]]
    angle = np.arctan2(dy, dx)
    turned = (layout - layout.mean(0)) @ np.array(
        [[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]
    )
    if turned[np.abs(turned[:, 1]).round(6).argmax(), 1] > 0:
        turned[:, 1] *= -1
    return np.asarray(turned.round(6) + 0.0)


def _correlation(first: Floats, second: Floats) -> float | None:
    if len(first) < 3 or np.ptp(first) < 1e-3 or np.ptp(second) < 1e-3:
        return None
    return float(np.corrcoef(first, second)[0, 1])


def _axis(compass: Compass, layouts: list[Floats]) -> Axis:
    """`layouts` holds the parties' places on this axis, in the best layout first."""
    best = layouts[0]
    aligned = [places if places @ best >= 0 else -places for places in layouts]

    def correlation(q: int, places: Floats) -> float:
        answered = compass.party_answered[q]
        if answered.sum() < FEWEST_TO_CORRELATE:
            return 0
        return _correlation(compass.positions[q, answered].astype(float), places[answered]) or 0

    strengths = {q: r for q in range(len(compass.questions)) if abs(r := correlation(q, best)) >= STRONG}
    questions = []
    for q in sorted(strengths, key=lambda q: -round(abs(strengths[q]), 9))[:AXIS_QUESTIONS]:
        others = [correlation(q, places) for places in aligned]
        questions.append(
            AxisQuestion(compass.questions[q], strengths[q], min(others) if strengths[q] > 0 else max(others))
        )
    low_end, high_end = outer_quarters(compass.by_party(best))
    return Axis(
        questions=questions,
        low_end=low_end,
        high_end=high_end,
        firm=all(item.weakest * np.sign(item.correlation) >= STRONG for item in questions),
    )
