"""Answerers that read nothing, scored like everyone else."""

import numpy as np

from valkompass.stats.compass import SEED, Compass, Floats, Ints
from valkompass.stats.match import matches

SIMULATED_RUNS = 1_000_000
RUNS_AT_ONCE = 20_000
BLOCK_OUTCOMES = 4096


def random_baseline(compass: Compass, answered: Floats | None = None) -> Floats:
    """The exact expected match of a uniform random answerer, on all questions or the answered ones."""
    return matches(compass, compass.uniform if answered is None else compass.uniform * answered[..., None])


def constant_baselines(compass: Compass) -> Floats:
    """The matches of always giving the first option, the second and so on, or a short scale's last."""
    return matches(compass, compass.shares_of(np.minimum(compass.options[:, None], compass.sizes - 1)))


def style_shares(compass: Compass, shares: Floats) -> Floats:
    """Each answer replaced by the respondent's mean shares on that scale."""
    expected = np.zeros_like(shares)
    for rows in compass.scale_groups.values():
        on_scale = shares[..., rows, :]
        answered = on_scale.sum(-1, keepdims=True)
        count = np.maximum(answered.sum(-2, keepdims=True), 1)
        expected[..., rows, :] = answered * on_scale.sum(-2, keepdims=True) / count
    return expected


def style_baseline(compass: Compass, shares: Floats) -> Floats:
    """The expected match when a respondent's answers are shuffled within each scale."""
    return matches(compass, style_shares(compass, shares))


def random_first_and_last(compass: Compass) -> tuple[Floats, Floats]:
    """How often a random answerer has each party closest, and last, in percent. Ties are shared."""
    rng = np.random.default_rng(SEED)
    small = np.min_scalar_type(compass.unit * len(compass.questions))
    blocks = [block.astype(small) for block in _outcome_blocks(compass)]
    answered = compass.party_answered.sum(0)[:, None]
    first, last = np.zeros((2, len(compass.parties)))
    for _ in range(SIMULATED_RUNS // RUNS_AT_ONCE):
        totals = np.zeros((RUNS_AT_ONCE, len(compass.parties)), dtype=small)
        for block in blocks:
            totals += block.take(rng.integers(len(block), size=RUNS_AT_ONCE), axis=0)
        # Division rounds equal fractions alike, so ties stay exact.
        scores = np.ascontiguousarray(totals.T) / answered
        for count, end in ((first, scores.max(0)), (last, scores.min(0))):
            tied = scores == end
            count[:] += np.einsum("pn,n->p", tied, 1 / tied.sum(0, dtype=np.uint8))
    return 100 * first / SIMULATED_RUNS, 100 * last / SIMULATED_RUNS


def _outcome_blocks(compass: Compass) -> list[Ints]:
    """Every outcome of a few questions at a time, so that one draw answers them all."""
    blocks: list[Ints] = []
    for agreement, size in zip(compass.whole_agreement, compass.sizes, strict=True):
        if blocks and len(blocks[-1]) * size <= BLOCK_OUTCOMES:
            blocks[-1] = (blocks[-1][:, None] + agreement[:size]).reshape(-1, len(compass.parties))
        else:
            blocks.append(agreement[:size])
    return blocks
