"""Lean, and the shuffle test that all configurations share."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from valkompass.stats.baselines import style_shares
from valkompass.stats.compass import SEED, TOLERANCE, Compass, Floats, Ints, Scorer, ratio
from valkompass.stats.match import total
from valkompass.stats.results import SIGNIFICANCE, Lean

SHUFFLES = 9_999


@dataclass(frozen=True)
class ShuffleTest:
    compass: Compass
    orders: Ints  # b, q: whose answer each question gets. The first row is the observed order.

    @classmethod
    def seeded(cls, compass: Compass) -> "ShuffleTest":
        rng = np.random.default_rng(SEED)
        orders = np.tile(np.arange(len(compass.questions)), (SHUFFLES + 1, 1))
        for rows in compass.scale_groups.values():
            orders[1:, rows] = rng.permuted(orders[1:, rows], axis=1)
        return cls(compass, orders)

    @cached_property
    def _pairings(self) -> "csr_array[np.float64]":
        """One row per order, picking its cells out of the table of every answer on every question."""
        count, size = self.orders.shape
        cells = (self.orders * size + np.arange(size)).ravel()
        return csr_array(
            (np.ones(cells.size), cells, np.arange(count + 1) * size), shape=(count, size * size)
        )

    def leans(
        self, shares: Floats, scorer: Scorer | None = None, weights: Floats | None = None
    ) -> dict[str, Lean]:
        """`shares` is c, q, k; `weights` are the configurations', equal by default."""
        scorer = scorer or self.compass.scorer
        possible = total(shares, scorer.possible)
        counted = (possible > 0) * (np.ones(len(shares)) if weights is None else weights)[:, None]
        scored = np.flatnonzero(counted.any(0))
        if not scored.size:
            return {}
        factors = 100 * ratio(ratio(counted, counted.sum(0)), possible)[:, scored]
        residuals = np.tensordot(factors, shares - style_shares(self.compass, shares), (0, 0))
        # a, q, p: what the residual of answer a earns when it is put on question q.
        table = (residuals @ scorer.earned[:, :, scored].transpose(2, 1, 0)).transpose(1, 2, 0)
        excess = np.ascontiguousarray((self._pairings @ table.reshape(-1, scored.size)).T)
        leans = excess - excess.mean(0)

        deviation = leans.std(1)
        deviation[deviation < TOLERANCE] = 0
        standardised = np.abs(leans) * ratio(np.ones(scored.size), deviation)[:, None]
        largest = np.sort(standardised.max(0))
        reached = len(largest) - np.searchsorted(largest, standardised[:, 0] - TOLERANCE)
        critical = largest[-int(SIGNIFICANCE * len(largest)) - 1]
        return {
            self.compass.parties[party]: Lean(
                round(float(leans[i, 0]), 12) + 0.0,
                float(reached[i] / len(largest)),
                float(critical * deviation[i]),
            )
            for i, party in enumerate(scored)
        }
