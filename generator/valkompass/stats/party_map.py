"""The parties on a plane, by metric multidimensional scaling, and respondents placed among them."""

import numpy as np

from valkompass.stats.compass import SEED, Compass, Floats, ratio
from valkompass.stats.ends import TOLERANCE, outer_quarters, rounded
from valkompass.stats.match import matches
from valkompass.stats.results import NEAR_BEST, Axis, AxisQuestion, PartyMap

STARTS = 100  # stress has several local minima
MOST_ITERATIONS = 2_000
SETTLED = 1e-8
AXIS_QUESTIONS = 5
FEWEST_TO_CORRELATE = 4
STRONG = 0.5
MOST_PLACING_STEPS = 300
PLACED = 1e-5
NEAREST = 0.01  # a shorter distance weighs no more than this one


def party_map(compass: Compass, axis: tuple[str, str] | None) -> PartyMap:
    distances = 1 - matches(compass, compass.party_shares) / 100
    layouts, stresses = _scale(distances)
    ends = None
    if axis and set(axis) <= set(compass.parties):
        ends = compass.parties.index(axis[0]), compass.parties.index(axis[1])
    near_best: list[Floats] = []
    for index in np.argsort(stresses.round(9), kind="stable"):
        if stresses[index] > stresses.min() * (1 + NEAR_BEST / 100) + TOLERANCE:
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


def place(layout: PartyMap, match: Floats) -> tuple[tuple[float, float], str]:
    """A respondent's point, by least squares on its distances to the fixed parties, and the nearest party.

    The point may hover above the plane, and its foot is shown. Held to the plane, a respondent who is far
    from every party fits about as well on either side of them, and alike respondents fall into two camps.
    With a height, the problem is convex in the foot and the squared length, and so has no second optimum.
    """
    points, known = np.array(list(layout.points.values())), ~np.isnan(match)
    parties, wanted = np.pad(points[known], ((0, 0), (0, 1))), 1 - match[known] / 100
    # Errors count relative to the distance, or a party's double would hover over the middle of a poor map.
    weights = np.maximum(wanted, NEAREST) ** -2
    weights /= weights.sum()
    middle = weights @ parties
    point = middle + np.array([0, 0, 1])
    for _ in range(MOST_PLACING_STEPS):  # SMACOF, with one point free
        away = point - parties
        pull = weights * wanted / np.maximum(np.sqrt((away * away).sum(1)), 1e-12)
        point, before = middle + pull @ away, point
        if abs(point - before).max() < PLACED:
            break
    x, y = (point[:2].round(4) + 0.0).tolist()
    return (x, y), list(layout.points)[np.hypot(*(points - (x, y)).T).round(6).argmin()]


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
    for q in sorted(strengths, key=lambda q: -rounded(abs(strengths[q])))[:AXIS_QUESTIONS]:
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
