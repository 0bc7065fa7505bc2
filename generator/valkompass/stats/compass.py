"""The compass as arrays. Axes are named c (configuration), q (question), k (option) and p (party)."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from math import lcm

import numpy as np
from numpy.typing import NDArray

from valkompass.study.model import Study, agreement

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

SEED = 20260913
SKIPPED = -1
TOLERANCE = 1e-9


@dataclass(frozen=True)
class Scorer:
    """A match is points earned over points possible, both by question, option and party."""

    earned: Floats
    possible: Floats


@dataclass(frozen=True, eq=False)
class Compass:
    questions: list[str]
    parties: list[str]
    scales: list[str]  # of each question
    sizes: Ints  # q: how many options
    positions: Ints  # q, p

    @classmethod
    def of(cls, study: Study, only: Collection[str] | None = None) -> "Compass":
        # Sorted, so that no seeded draw depends on the order of rows or parties in the content.
        questions = [study.questions[name] for name in sorted(study.questions if only is None else only)]
        parties = sorted(study.parties)
        return cls(
            [question.id for question in questions],
            parties,
            [question.scale for question in questions],
            np.array([len(study.options(question.scale)) for question in questions]),
            np.array(
                [[question.positions.get(party, SKIPPED) for party in parties] for question in questions]
            ),
        )

    @cached_property
    def options(self) -> Ints:
        return np.arange(self.sizes.max())

    @cached_property
    def offered(self) -> Flags:
        """q, k"""
        return self.options < self.sizes[:, None]

    @cached_property
    def party_answered(self) -> Flags:
        """q, p"""
        return np.asarray(self.positions != SKIPPED)

    @cached_property
    def scale_groups(self) -> dict[str, Ints]:
        return {scale: np.flatnonzero(np.array(self.scales) == scale) for scale in sorted(set(self.scales))}

    @cached_property
    def unit(self) -> int:
        """Full agreement, in units that make every step on every scale a whole number."""
        return lcm(*(int(size) - 1 for size in self.sizes))

    @cached_property
    def comparable(self) -> Flags:
        """q, k, p"""
        return self.offered[:, :, None] & self.party_answered[:, None, :]

    @cached_property
    def whole_agreement(self) -> Ints:
        """q, k, p"""
        own, theirs, sizes = (
            self.options[None, :, None],
            self.positions[:, None, :],
            self.sizes[:, None, None],
        )
        return np.where(
            self.comparable, np.rint(self.unit * agreement(own, theirs, sizes)).astype(np.int64), 0
        )

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.whole_agreement / self.unit, self.comparable.astype(float))

    @cached_property
    def sides(self) -> Ints:
        """q, k: -1 below the middle of the scale, 0 on it, +1 above."""
        return np.asarray(np.sign(2 * self.options - (self.sizes[:, None] - 1)))

    @cached_property
    def extremes(self) -> Flags:
        """q, k"""
        return np.asarray((self.options == 0) | (self.options == self.sizes[:, None] - 1))

    @cached_property
    def uniform(self) -> Floats:
        """q, k: the option shares of a random answerer."""
        return self.offered / self.sizes[:, None]

    def shares_of(self, choices: Ints) -> Floats:
        """Option shares for one choice per question, on the last axis. SKIPPED gives none."""
        return np.asarray(choices[..., None] == self.options, dtype=float)

    def scorer_from(self, points: Callable[[int, int, int], float]) -> Scorer:
        """From points(question index, respondent's option, party's option); agreeing is the most possible."""
        earned, possible = np.zeros((2, *self.comparable.shape))
        for q, k, p in np.argwhere(self.comparable).tolist():
            earned[q, k, p], possible[q, k, p] = points(q, k, self.positions[q, p]), points(q, k, k)
        return Scorer(earned, possible)

    def by_party(self, values: Floats) -> dict[str, float]:
        """Parties without a value are left out."""
        return {
            party: value for party, value in zip(self.parties, values.tolist(), strict=True) if value == value
        }


def ratio(top: NDArray[np.number], bottom: NDArray[np.number], otherwise: float = 0.0) -> Floats:
    result = np.full(np.broadcast_shapes(top.shape, bottom.shape), otherwise)
    np.divide(top, bottom, out=result, where=bottom != 0)
    return result
