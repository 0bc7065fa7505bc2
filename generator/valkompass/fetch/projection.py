"""From what a few calls cost to a range for many. docs/fetching.md says how often it holds the bill."""

import math
from collections.abc import Collection, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

# The variance of the logarithm of a call's cost that is expected before any is seen, by kind of reply.
THINKING, PROSE, OPTION = 2.0, 0.3, 0.02
EXPECTED_WEIGHT = 3  # in questions. A handful of replies seldom shows the long tail.
UNSEEN_THINKING_TOKENS = 1_000
Z = 1.96  # for 95% on paper, which with skewed costs comes to over 90%


class Range(NamedTuple):
    low: float
    likely: float
    high: float


def project(
    by_question: Collection[Sequence[float]],
    calls: int,
    expected: float | None,
    ceiling: float = math.inf,
    unseen: float = 0,
) -> Range:
    """Samples of one question are alike, so each question counts once.

    `expected` is None where no new question is to come. No call costs more than `ceiling`. `unseen` is what
    thinking would add to a call, for a model that may think and has not yet.
    """
    costs = [fmean(samples) for samples in by_question]
    mean, seen = fmean(costs), len(costs)
    if not (mean and calls):
        return Range(0, 0, 0)
    logs = [math.log(cost) for cost in costs if cost]
    centre = fmean(logs)
    # One dear call shows best in the costs themselves, and a wide spread in their logarithms.
    squares = max(sum((cost / mean - 1) ** 2 for cost in costs), sum((log - centre) ** 2 for log in logs))
    weight = 0 if expected is None else EXPECTED_WEIGHT
    spread = (weight * (expected or 0) + squares) / max(weight + seen - 1, 1)
    variance = spread * (1 / seen + 1 / calls)  # the mean is uncertain, and so are the calls to come
    margin = Z * math.sqrt(variance)
    # The mean of a few skewed costs is more often too low than too high, so both ends are moved up.
    low, high = math.exp(variance / 2 - margin), math.exp(variance + margin)
    dearest = min(mean * high + unseen / (seen + 1), ceiling)
    return Range(calls * mean * min(low, 1), calls * mean, calls * dearest)


def independent_sum(ranges: Iterable[Range]) -> Range:
    """Some parts come out dear and others cheap, so their margins add in squares."""
    parts = list(ranges)
    likely = sum(part.likely for part in parts)
    below = math.hypot(*(part.likely - part.low for part in parts))
    above = math.hypot(*(part.high - part.likely for part in parts))
    return Range(likely - below, likely, likely + above)
