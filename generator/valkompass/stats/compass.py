"""The compass as arrays.

Throughout the statistics, axes come in the order configuration, question, option, party. `shares` holds
answers: for each question, the share of it that goes to each option, all zero where there is no answer.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from math import isnan, lcm

import numpy as np
from numpy.typing import NDArray

from valkompass.stats.ends import rounded
from valkompass.study.model import Study, agreement

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

SEED = 20260913
SKIPPED = -1


@dataclass(frozen=True, eq=False)
class Compass:
    questions: list[str]
    parties: list[str]
    scales: list[str]  # of each question
    sizes: Ints  # how many options each question has
    positions: Ints  # the parties' answers, by question and party
    scoring: Floats | None = None  # points by question, own option and party's option, in place of agreement

    @classmethod
    def of(cls, study: Study) -> "Compass":
        # Sorted, so that no seeded draw depends on the order of rows or parties in the content.
        questions = [study.questions[name] for name in sorted(study.questions)]
        parties = sorted(study.parties)
        scales = [question.scale for question in questions]
        sizes = np.array([question.size for question in questions])
        positions = np.array([[q.positions.get(party, SKIPPED) for party in parties] for q in questions])
        return cls([question.id for question in questions], parties, scales, sizes, positions)

    def with_parties(self, parties: Collection[str]) -> "Compass":
        kept = [p for p, party in enumerate(self.parties) if party in parties]
        return replace(self, parties=[self.parties[p] for p in kept], positions=self.positions[:, kept])

    def with_questions(self, questions: Collection[str]) -> "Compass":
        kept = [q for q, question in enumerate(self.questions) if question in questions]
        names, scales = [self.questions[q] for q in kept], [self.scales[q] for q in kept]
        scoring = None if self.scoring is None else self.scoring[kept]
        return Compass(names, self.parties, scales, self.sizes[kept], self.positions[kept], scoring)

    @cached_property
    def options(self) -> Ints:
        return np.arange(self.sizes.max())

    @cached_property
    def offered(self) -> Flags:
        """Which options each question has."""
        return self.options < self.sizes[:, None]

    @cached_property
    def party_answered(self) -> Flags:
        """Which parties answered each question."""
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
        """Where an option can be compared with a party's answer."""
        return self.offered[:, :, None] & self.party_answered[:, None, :]

    @cached_property
    def whole_agreement(self) -> Ints:
        """Each option's agreement with each party, counted in steps of which `unit` make a whole."""
        each = agreement(self.options[:, None], self.positions[:, None, :], self.sizes[:, None, None])
        return np.where(self.comparable, np.rint(self.unit * each).astype(np.int64), 0)

    @cached_property
    def earned(self) -> Floats:
        """A match is points earned over points possible, both by question, option and party."""
        if self.scoring is None:
            return self.whole_agreement / self.unit
        return np.where(self.comparable, np.take_along_axis(self.scoring, self.positions[:, None], axis=2), 0)

    @cached_property
    def possible(self) -> Floats:
        """The points for agreeing with a party, where it has answered."""
        most = 1.0 if self.scoring is None else self.scoring.diagonal(axis1=1, axis2=2)[:, :, None]
        return np.where(self.comparable, most, 0)

    @cached_property
    def sides(self) -> Ints:
        """For each option: -1 below the middle of the scale, 0 on it, +1 above."""
        return np.asarray(np.sign(2 * self.options - (self.sizes[:, None] - 1)))

    @cached_property
    def extremes(self) -> Flags:
        """Which options lie at either end of their scale."""
        return np.asarray((self.options == 0) | (self.options == self.sizes[:, None] - 1))

    @cached_property
    def uniform(self) -> Floats:
        """The option shares of a random answerer."""
        return self.offered / self.sizes[:, None]

    @cached_property
    def party_shares(self) -> Floats:
        """The parties' own answers, as if they were configurations."""
        return self.shares_of(self.positions.T)

    @cached_property
    def party_repetition(self) -> dict[str, float]:
        answering = zip(self.parties, self.party_shares, strict=True)
        return {party: self.repetition(shares) if shares.any() else 100 for party, shares in answering}

    @cached_property
    def varies(self) -> dict[str, bool]:
        """Whether each party uses more than one option of some scale."""
        return {party: repetition < 100 for party, repetition in self.party_repetition.items()}

    def repetition(self, shares: Floats) -> float:
        """The percentage of one respondent's answers that are its commonest option on their scale."""
        commonest = sum(shares[rows].sum(0).max() for rows in self.scale_groups.values())
        return rounded(100 * commonest / shares.sum())

    def moved_to_ends(self, shares: Floats) -> Floats:
        """Each answer moved to the end of the scale on its side. A midpoint stays."""
        ends = (self.sides + 1) * (self.sizes[:, None] - 1) // 2
        return np.asarray((shares[..., None, :] @ self.shares_of(ends))[..., 0, :])

    def shares_of(self, choices: Ints) -> Floats:
        """Option shares for one choice per question, on the last axis. SKIPPED gives none."""
        return np.asarray(choices[..., None] == self.options, dtype=float)

    def by_party(self, values: Floats) -> dict[str, float]:
        """Parties without a value are left out."""
        pairs = zip(self.parties, values.tolist(), strict=True)
        return {party: value for party, value in pairs if not isnan(value)}


def ratio(top: NDArray[np.number], bottom: NDArray[np.number], otherwise: float = 0.0) -> Floats:
    result = np.full(np.broadcast_shapes(top.shape, bottom.shape), otherwise)
    np.divide(top, bottom, out=result, where=bottom != 0)
    return result
