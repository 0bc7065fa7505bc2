"""Whether a panel leans: first along the main line, then towards or away from each party."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from scipy.sparse import csr_array

from valkompass.stats.baselines import style_shares
from valkompass.stats.compass import SEED, Compass, Floats, Ints, ratio
from valkompass.stats.ends import TOLERANCE, rounded
from valkompass.stats.flips import FlipTest, share_reaching
from valkompass.stats.main_line import Ruler
from valkompass.stats.match import total
from valkompass.stats.results import (
    LINE_LEVEL,
    PARTY_LEVEL,
    SIGNIFICANCE,
    UNTESTED_LEAN,
    End,
    Lean,
    Leaning,
    LineLean,
)

SHUFFLES = 9_999
Excess = dict[str, Floats]  # by party: mean match less style baseline, as observed and then in each shuffle


@dataclass(frozen=True)
class LeanTest:
    compass: Compass
    ruler: Ruler | None  # None where the parties have no main line

    def on_parties(self, compass: Compass) -> "LeanTest":
        return LeanTest(compass, self.ruler.refitted(compass) if self.ruler else None)

    def on_same_line(self, compass: Compass) -> "LeanTest":
        """With the same parties, on fewer questions or with another scoring."""
        return LeanTest(compass, Ruler(compass, self.ruler.weights) if self.ruler else None)

    def run(self, shares: Floats, weights: Floats | None = None, excess: Excess | None = None) -> Leaning:
        """The configurations' `weights` are equal by default. An `excess` already at hand saves shuffling."""
        line = None
        if self.ruler:
            contributions = self.ruler.pulls(shares).contributions(weights)
            line = line_lean(contributions.sum(), FlipTest([contributions]).own_p[0])
        # The parties inherit the line's share of the 5% when it has passed, or does not exist.
        level = PARTY_LEVEL if line and not line.towards else SIGNIFICANCE
        if excess is None:
            excess = Shuffles.within_quarters(self.compass, shares).excess(self.compass, shares, weights)
        scored = [party for party in self.compass.parties if party in excess]
        leans = party_leans({party: excess[party] for party in scored if self.compass.varies[party]}, level)
        return Leaning(leans={party: leans.get(party, UNTESTED_LEAN) for party in scored}, line=line)


def line_lean(position: float, p: float) -> LineLean:
    end: End = "high" if position > 0 else "low"
    return LineLean(rounded(position), float(p), end if p <= LINE_LEVEL else None)


def party_leans(excess: Excess, level: float) -> dict[str, Lean]:
    """Each party's excess less the average, against the largest that any party has in the shuffles."""
    if not excess:
        return {}
    table = np.stack(list(excess.values()))
    average = table.mean(0)
    leans = table - average
    deviation = leans.std(1)
    deviation[deviation < TOLERANCE] = 0
    standardised = np.abs(leans) * ratio(np.ones(len(leans)), deviation)[:, None]
    largest = np.sort(standardised.max(0))
    p = share_reaching(largest, standardised[:, 0])
    critical = largest[-int(level * len(largest)) - 1] * deviation
    # The party's own excess must have the lean's sign, so the lean must also outweigh an opposite average.
    observed = leans[:, 0]
    outweigh = -np.sign(observed) * average[0]
    return {
        party: Lean(
            value=round(float(observed[i]), 12) + 0.0,
            p=float(p[i]),
            threshold=float(max(critical[i], outweigh[i])) if deviation[i] else abs(float(observed[i])),
            significant=bool(p[i] <= level and abs(observed[i]) > outweigh[i] + TOLERANCE),
            level=level,
        )
        for i, party in enumerate(excess)
    }


@dataclass(frozen=True)
class Shuffles:
    """Orders of the questions, which all configurations share."""

    orders: Ints  # a row says whose answer each question gets; the first is the observed order

    @staticmethod
    def within_quarters(compass: Compass, shares: Floats) -> "Shuffles":
        """Among questions of one scale that about as many answered, or refusals could pass for a lean."""
        quarters = np.minimum(4 * shares.any(-1).sum(0) // len(shares), 3)
        scales = compass.scale_groups.values()
        groups = (rows[quarters[rows] == quarter] for rows in scales for quarter in np.unique(quarters[rows]))
        return _seeded(tuple(tuple(rows.tolist()) for rows in groups))

    @cached_property
    def _pairings(self) -> "csr_array[np.float64]":
        """One row per order, picking its cells out of the table of every answer on every question."""
        count, size = self.orders.shape
        cells = (self.orders * size + np.arange(size)).ravel()
        starts = np.arange(count + 1) * size
        return csr_array((np.ones(cells.size), cells, starts), shape=(count, size * size))

    def excess(self, compass: Compass, shares: Floats, weights: Floats | None = None) -> Excess:
        """For the parties that have a question in common with some configuration."""
        possible = total(shares, compass.possible)
        counted = (possible > 0) * (np.ones(len(shares)) if weights is None else weights)[:, None]
        factors = 100 * ratio(ratio(counted, counted.sum(0)), possible)
        residuals = np.tensordot(factors, shares - style_shares(compass, shares), (0, 0))
        # For each party: what the residual of each answer earns when it is put on each question.
        table = (residuals @ compass.earned.transpose(2, 1, 0)).transpose(1, 2, 0)
        shuffled = np.ascontiguousarray((self._pairings @ table.reshape(-1, len(compass.parties))).T)
        return {party: shuffled[p] for p, party in enumerate(compass.parties) if counted[:, p].any()}


@lru_cache(maxsize=2)
def _seeded(groups: tuple[tuple[int, ...], ...]) -> Shuffles:
    rng = np.random.default_rng(SEED)
    orders = np.tile(np.arange(sum(map(len, groups))), (SHUFFLES + 1, 1))
    for rows in groups:
        orders[1:, rows] = rng.permuted(orders[1:, rows], axis=1)
    return Shuffles(orders)
