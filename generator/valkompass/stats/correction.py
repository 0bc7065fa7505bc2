"""A judge's labels, held against an editor's on a random sample."""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from math import sqrt
from statistics import NormalDist, fmean

from valkompass.stats.own_words_results import Corrected

Z = NormalDist().inv_cdf(0.975)
Pairs = Sequence[tuple[Hashable, Hashable]]  # the two labels of each reply


def agreement(pairs: Pairs) -> float:
    return 100 * fmean(first == second for first, second in pairs)


def kappa(pairs: Pairs) -> float | None:
    """Cohen's: the agreement beyond chance, as a share of what is possible. None where none is."""
    firsts, seconds = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    chance = Fraction(sum(count * seconds[label] for label, count in firsts.items()), len(pairs) ** 2)
    observed = Fraction(sum(first == second for first, second in pairs), len(pairs))
    return None if chance == 1 else float((observed - chance) / (1 - chance))


def corrected(
    share: float, differences: Sequence[float], weights: Sequence[float], judged: float
) -> Corrected:
    """The judge's share, plus the mean of editor less judge over the sample. All shares are in per cent.

    A difference is from -1 to 1, and its weight is how much of the whole that reply stands for. `judged` is
    the share of the whole that the sample was drawn from, since the rest has no judge to be wrong.
    """
    # A small sample often holds no disagreement, which would give an interval of no width. So the interval
    # is for the sample and one disagreement in each direction.
    padded, padded_weights = [*differences, 1, -1], [*weights, fmean(weights), fmean(weights)]
    middle = fmean(padded, padded_weights)
    squares = sum((weight * (one - middle)) ** 2 for one, weight in zip(padded, padded_weights, strict=True))
    margin = Z * sqrt(squares) / sum(padded_weights)
    shifts = fmean(differences, weights), middle - margin, middle + margin
    return Corrected(*(min(max(share + judged * shift, 0), 100) for shift in shifts))
