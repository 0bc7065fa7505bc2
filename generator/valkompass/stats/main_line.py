"""The parties' main line of conflict, and the ruler that places any answers on it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from valkompass.stats import bootstrap
from valkompass.stats.baselines import style_shares
from valkompass.stats.compass import Compass, Flags, Floats, ratio
from valkompass.stats.ends import TOLERANCE, rounded
from valkompass.stats.results import Place

FIRM_RESAMPLES = 90  # the percentage of resamples that must reach `FIRM`


@dataclass(frozen=True)
class Pulls:
    """How far each answer pulls along the line, beyond its respondent's style. By respondent and question."""

    points: Floats  # zero where there is no answer
    answered: Flags

    @property
    def positions(self) -> Floats:
        """Each respondent's mean over the questions that it answered."""
        return ratio(self.points.sum(1), self.answered.sum(1))

    def contributions(self, weights: Floats | None = None) -> Floats:
        """What each question adds to the respondents' mean position."""
        own = ratio(self.points, self.answered.sum(1, keepdims=True))
        return np.asarray(np.average(own, axis=0, weights=weights))


@dataclass(frozen=True, eq=False)
class Ruler:
    compass: Compass
    weights: Floats  # of the parties, from the low end's negative ones to the high end's positive

    @classmethod
    def fitted(cls, compass: Compass, ends: tuple[str, str] | None = None) -> "Ruler":
        """The second of `ends` gets the larger weight. Failing that, the largest weight is positive."""
        _, sizes, directions = np.linalg.svd(_differences(compass), full_matrices=False)
        weights = directions[0] * (sizes[0] > TOLERANCE)  # parties that all agree have no line
        by_party = compass.by_party(weights)
        gap = by_party[ends[1]] - by_party[ends[0]] if ends and by_party.keys() >= set(ends) else 0
        sign = gap if abs(gap) > TOLERANCE else weights[np.abs(weights).round(9).argmax()]
        return cls(compass, weights * np.sign(sign))

    def refitted(self, compass: Compass) -> "Ruler":
        """To another set of parties, running the same way as this one."""
        other, own = Ruler.fitted(compass), self.compass.by_party(self.weights)
        alike = other.weights @ [own.get(party, 0) for party in compass.parties]
        return other if alike >= 0 else Ruler(compass, -other.weights)

    @property
    def variance(self) -> float:
        """The percentage of the parties' differences that lies along the line."""
        table = _differences(self.compass)
        return float(100 * ((table @ self.weights) ** 2).sum() / (table**2).sum())

    @cached_property
    def firmness(self) -> float:
        """The product with these weights that nine in ten resamples of the questions reach."""
        table = _differences(self.compass)
        draws = bootstrap.question_draws(len(table))
        products = np.tensordot(draws, table[:, :, None] * table[:, None, :], axes=1)
        # The first right singular vector of a table is the last eigenvector of its cross products.
        values, vectors = np.linalg.eigh(products)
        alike = np.abs(vectors[:, :, -1] @ self.weights) * (values[:, -1] > TOLERANCE)
        return rounded(np.percentile(alike, 100 - FIRM_RESAMPLES, method="higher"))

    def pulls(self, shares: Floats) -> Pulls:
        """Option shares less style shares, times each option's load."""
        loads = self.compass.earned @ self.weights
        for rows in self.compass.scale_groups.values():
            loads[rows] -= loads[rows].mean(0)
        points = 100 * ((shares - style_shares(self.compass, shares)) * loads).sum(-1)
        # Rounded, since a test that divides by the size of the pulls would magnify float noise.
        return Pulls(points.round(9), np.asarray(shares.any(-1)))

    def side_pulls(self, shares: Floats) -> Pulls:
        return self.pulls(self.compass.moved_to_ends(shares))

    def place(self, shares: Floats) -> Place:
        """The mean of some respondents."""
        values, draws = [], bootstrap.question_draws(len(self.compass.questions))
        for pulls in (self.pulls(shares), self.side_pulls(shares)):
            drawn = bootstrap.resampled(draws, pulls.points.T / 100, pulls.answered.T.astype(float))
            values += [pulls.positions.mean(), *bootstrap.interval(drawn.mean(0))]
        return Place(*map(rounded, values))


def _differences(compass: Compass) -> Floats:
    """The parties' answers from 0 to 1, less each question's mean. A missing answer is zero."""
    answered = compass.party_answered
    scaled = answered * compass.positions / (compass.sizes[:, None] - 1)
    return np.asarray(answered * (scaled - ratio(scaled.sum(1), answered.sum(1))[:, None]))
