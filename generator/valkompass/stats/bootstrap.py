"""Sensitivity to the choice of questions: the same draws for every configuration and party."""

from functools import lru_cache

import numpy as np

from valkompass.stats.compass import SEED, Compass, Floats, ratio
from valkompass.stats.ends import TOLERANCE
from valkompass.stats.match import by_question

DRAWS = 2_000


@lru_cache(maxsize=2)
def question_draws(questions: int) -> Floats:
    """How many times each question is picked, in each draw."""
    rng = np.random.default_rng(SEED)
    return rng.multinomial(questions, np.full(questions, 1 / questions), size=DRAWS).astype(float)


def resampled(draws: Floats, earned: Floats, possible: Floats) -> Floats:
    """Each column's percentage in each draw. A draw that has none of its questions changes nothing."""
    observed = ratio(earned.sum(0), possible.sum(0), np.nan)
    drawn = ratio(earned.T @ draws.T, possible.T @ draws.T, np.nan)
    return 100 * np.where(np.isnan(drawn), observed[:, None], drawn)


def resampled_means(compass: Compass, draws: Floats, shares: Floats) -> Floats:
    """The panel's mean match with each party, in each draw."""
    # Configurations that answered the same questions share a denominator, and are drawn as one.
    patterns, group = np.unique(shares.any(-1), axis=0, return_inverse=True)
    sums, counts = np.zeros((2, len(compass.parties), len(draws)))
    for index in range(len(patterns)):
        alike = shares[group == index]
        drawn = resampled(draws, *by_question(compass, alike.sum(0)))
        sums += len(alike) * np.nan_to_num(drawn)
        counts += len(alike) * ~np.isnan(drawn)
    return ratio(sums, counts, np.nan)


def interval(values: Floats) -> tuple[Floats, Floats]:
    """The middle 95% along the last axis."""
    low, high = np.percentile(np.sort(values), [2.5, 97.5], axis=-1)
    return low, high


def margin(means: Floats, drawn: Floats) -> float:
    """The 95th percentile of the largest error among all paired gaps, which is the range of the errors."""
    return float(np.percentile(np.ptp(drawn - means[:, None], axis=0), 95))


def highest_shares(drawn: Floats) -> Floats:
    tied = drawn >= drawn.max(0) - TOLERANCE
    return np.asarray(100 * (tied / tied.sum(0)).mean(1))
