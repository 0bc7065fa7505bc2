"""The test along the main line: the sign of each question is flipped at random, alike for everyone."""

from functools import lru_cache

import numpy as np

from valkompass.stats.compass import SEED, Floats, ratio
from valkompass.stats.ends import TOLERANCE

FLIPS = 9_999
ROWS_AT_ONCE = 64  # bounds the memory, however many rows there are


@lru_cache(maxsize=4)
def seeded_signs(questions: int) -> Floats:
    """A row of signs for each flip. The first row flips nothing."""
    signs = np.random.default_rng(SEED).choice([-1.0, 1.0], size=(FLIPS + 1, questions))
    signs[0] = 1
    return signs


class FlipTest:
    """For a family of rows, each with a value for every question. P-values are corrected for the family."""

    def __init__(self, family: Floats | list[Floats], signs: Floats | None = None) -> None:
        rows = np.asarray(family)
        signs = seeded_signs(rows.shape[1]) if signs is None else signs
        largest = np.zeros(len(signs))
        for start in range(0, len(rows), ROWS_AT_ONCE):
            sums = _unit_length(rows[start : start + ROWS_AT_ONCE]) @ signs.T
            largest = np.maximum(largest, np.abs(sums, out=sums).max(0))
        self._largest = np.sort(largest)
        self.own_p = self.p(rows)

    def p(self, rows: Floats) -> Floats:
        """How often the family's largest flipped sum reaches each row's own."""
        return share_reaching(self._largest, np.abs(_unit_length(rows).sum(1)))


def share_reaching(ordered: Floats, observed: Floats) -> Floats:
    """The share of the sorted values that are at least as large as each observed one."""
    return np.asarray((len(ordered) - np.searchsorted(ordered, observed - TOLERANCE)) / len(ordered))


def _unit_length(rows: Floats) -> Floats:
    """Each row over the root of its sum of squares. One that is zero but for float noise stays zero."""
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return ratio(rows, lengths * (lengths > 1e-6))
