"""Match: mean agreement, in percent, over the questions that both sides answered."""

from fractions import Fraction

import numpy as np

from valkompass.stats.compass import Compass, Floats, Ints, ratio


def total(shares: Floats, points: Floats) -> Floats:
    """Points with each party, summed over questions and options."""
    return shares.reshape(*shares.shape[:-2], -1) @ points.reshape(-1, points.shape[-1])


def matches(compass: Compass, shares: Floats) -> Floats:
    """The match with each party, or NaN where the two have no question in common."""
    return 100 * ratio(total(shares, compass.earned), total(shares, compass.possible), np.nan)


def by_question(compass: Compass, shares: Floats) -> tuple[Floats, Floats]:
    """Points earned and possible, by question and party."""
    return (
        np.einsum("...qk,qkp->...qp", shares, compass.earned),
        np.einsum("...qk,qkp->...qp", shares, compass.possible),
    )


def exact_matches(compass: Compass, modes: Ints) -> dict[str, Fraction]:
    """One configuration's matches as fractions, so that rounding can neither make nor break a tie."""
    tied = modes.sum(1)
    earned = np.einsum("qk,qkp->qp", modes, compass.whole_agreement)
    by_tie = {int(size): earned[tied == size].sum(0).tolist() for size in set(tied.tolist()) - {0}}
    common = compass.party_answered[tied > 0].sum(0).tolist()
    return {
        party: sum(Fraction(100 * sums[p], size * compass.unit * common[p]) for size, sums in by_tie.items())
        + Fraction()
        for p, party in enumerate(compass.parties)
        if common[p]
    }


def panel_mean(values: Floats, weights: Floats | None = None) -> Floats:
    """Over the first axis, leaving out the configurations that have no value."""
    known = ~np.isnan(values)
    counted = known if weights is None else known * weights[:, None]
    return ratio((np.nan_to_num(values) * counted).sum(0), counted.sum(0), np.nan)


def standard_errors(earned: Floats, possible: Floats) -> Floats:
    """Of one respondent's match with each party, over their common questions."""
    count = np.rint(possible.sum(0))
    squares = (possible * (earned - ratio(earned.sum(0), count)) ** 2).sum(0)
    return 100 * np.sqrt(ratio(squares, count * (count - 1), np.nan))
