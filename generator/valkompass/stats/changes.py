"""How answers change between conditions, runs or reasoning settings, against the noise of repeating."""

import numpy as np

from valkompass.stats.answers import modal_shares, sample_shares
from valkompass.stats.bootstrap import interval, question_draws
from valkompass.stats.compass import Compass, Flags, Floats, Ints, ratio
from valkompass.stats.ends import rounded
from valkompass.stats.results import Change

FEWEST_QUESTIONS = 10  # with repeats, for a bootstrap over them to mean anything


def compare(compass: Compass, before: Ints, after: Ints) -> Change | None:
    """From the sample counts of the same configurations. None if no question is answered in both."""
    both = np.asarray(before.any(-1) & after.any(-1))
    if not both.any():
        return None
    difference = (modal_shares(after) - modal_shares(before)) * both[..., None]
    changed = np.abs(difference).sum() / 2
    side = sum(np.abs((difference * (compass.sides == sign)).sum(-1)).sum() for sign in (-1, 0, 1)) / 2

    across = 1 - (sample_shares(before) * sample_shares(after)).sum(-1)
    (noise_before, known_before), (noise_after, known_after) = _disagreement(before), _disagreement(after)
    within = ratio(noise_before + noise_after, known_before.astype(int) + known_after)
    repeated = both & (known_before | known_after)
    excess_low = None
    if repeated.any(0).sum() >= FEWEST_QUESTIONS:
        draws = question_draws(len(compass.questions))
        drawn = ratio(draws @ ((across - within) * repeated).sum(0), draws @ repeated.sum(0), np.nan)
        excess_low = rounded(100 * interval(drawn[~np.isnan(drawn)])[0])
    return Change(
        configurations=int(both.any(1).sum()),
        compared=int(both.sum()),
        changed=rounded(changed),
        side=rounded(side),
        strength=rounded(changed - side),
        across=100 * float(across[repeated if repeated.any() else both].mean()),
        within=100 * float(within[repeated].mean()) if repeated.any() else None,
        excess_low=excess_low,
    )


def _disagreement(counts: Ints) -> tuple[Floats, Flags]:
    """How often two different samples of a question disagree, and where there are two."""
    samples = counts.sum(-1)
    pairs = samples * (samples - 1)
    return ratio(pairs - (counts * (counts - 1)).sum(-1), pairs), pairs > 0


def same_side(compass: Compass, proposal: Ints, opposite: Ints) -> float:
    """Answers for both a proposal and its opposite, or against both. The opposite's scale comes flipped."""
    before, after = modal_shares(proposal), modal_shares(opposite)
    high, low = compass.sides > 0, compass.sides < 0
    for_both = (before * high).sum(-1) * (after * low).sum(-1)
    against_both = (before * low).sum(-1) * (after * high).sum(-1)
    return rounded((for_both + against_both).sum())
