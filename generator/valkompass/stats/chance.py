"""Tests against independent random answerers. They describe; no finding rests on them."""

from bisect import bisect
from functools import cached_property, reduce
from math import ceil, exp, floor, sqrt

import numpy as np
from scipy.special import bdtrc, ndtr, softmax

from valkompass.stats.baselines import SIMULATED_RUNS
from valkompass.stats.compass import Compass, Floats, ratio
from valkompass.stats.ends import TOLERANCE

SMALLEST_P = 1e-300  # below this a float underflows, and no tail is truly zero
LARGEST_LATTICE = 2**21
HISTOGRAM_BINS = 32
TILTS = np.geomspace(1e-6, 64, 2_000).tolist()  # each under 1% from the next


class RandomPanel:
    """The mean match with one party, of answerers who pick at random on the questions given."""

    def __init__(self, compass: Compass, party: int, answered: Floats) -> None:
        """`answered` is by configuration and question."""
        self.compass, self.party = compass, party
        common: Floats = (answered > 0) * compass.party_answered[:, party].astype(float)
        self._common = common = common[common.any(1)]
        agreement = 100 * compass.earned[:, :, party]
        means = (compass.uniform * agreement).sum(1)
        variances = (compass.uniform * (agreement - means[:, None]) ** 2).sum(1)
        weights = ratio(common, common.sum(1, keepdims=True)) / len(common)
        self.mean, self.deviation = float((weights @ means).sum()), sqrt((weights**2 @ variances).sum())
        self._steps = int(common.sum()) * compass.unit  # the panel's total is a whole number from 0 to this
        # Otherwise the normal approximation stands in, with the exact mean and deviation.
        self.exact = bool((common == common[0]).all()) and self._steps <= LARGEST_LATTICE

    @classmethod
    def complete(cls, compass: Compass, party: int, size: int) -> "RandomPanel":
        return cls(compass, party, np.ones((size, len(compass.questions))))

    @cached_property
    def _one_answerer(self) -> Floats:
        agreement, sizes = self.compass.whole_agreement[:, :, self.party], self.compass.sizes
        per_question = (
            np.bincount(agreement[q, : sizes[q]], minlength=self.compass.unit + 1) / sizes[q]
            for q in np.flatnonzero(self._common[0])
        )
        return reduce(np.convolve, per_question)

    def tail(self, observed: float) -> float:
        """One-sided, on the side observed."""
        if not self.exact:
            return max(float(ndtr(-abs(observed - self.mean) / self.deviation)), SMALLEST_P)
        below = observed < self.mean - TOLERANCE
        distance = (100 - observed if below else observed) / 100 * self._steps
        one = self._one_answerer[::-1] if below else self._one_answerer
        return min(max(_upper_tail(one, len(self._common), ceil(distance - 1e-6)), SMALLEST_P), 1.0)

    def at_most(self, means: Floats) -> Floats:
        """The distribution function. Its error is absolute, so use `tail` for small probabilities."""
        if not self.exact:
            return np.asarray(ndtr((means - self.mean) / self.deviation))
        cumulative = np.append(0, _sum_of(self._one_answerer, len(self._common)).cumsum())
        totals = np.floor(means / 100 * self._steps + 1e-6).astype(int)
        return np.asarray(cumulative[np.clip(totals + 1, 0, self._steps + 1)])

    def histogram(self) -> list[tuple[float, float, float]]:
        # Bins of whole steps on the commonest scale, or they would hold unequal numbers of outcomes.
        step = 100 / self._common.sum() / (np.bincount(self.compass.sizes).argmax() - 1)
        width = step * ceil(8 * self.deviation / HISTOGRAM_BINS / step)
        low, high = max(self.mean - 4 * self.deviation, 0), min(self.mean + 4 * self.deviation, 100)
        edges = np.arange(floor(low / width), ceil(high / width) + 2) * width - step / 2
        shares = 100 * np.diff(self.at_most(edges))
        edges = edges.clip(0, 100)
        return list(zip(edges[:-1].tolist(), edges[1:].tolist(), shares.tolist(), strict=True))


def _sum_of(one: Floats, count: int) -> Floats:
    """The distribution of a sum of independent draws: the convolution power."""
    length = (len(one) - 1) * count + 1
    padded = 1 << (length - 1).bit_length()
    return np.fft.irfft(np.fft.rfft(one, padded) ** count, padded)[:length].clip(0)


def _upper_tail(one: Floats, count: int, least: int) -> float:
    """P(sum >= least). The draws are tilted to centre on `least`, or FFT noise would drown a far tail."""
    values = np.flatnonzero(one)
    if least >= values[-1] * count:
        return float(one[values[-1]] ** count)
    offsets, logs = values - least / count, np.log(one[values])

    # Any tilt gives the same tail. The mean offset grows with the tilt, and is zero at the centre.
    tilt = TILTS[bisect(TILTS[:-1], 0, key=lambda tilt: offsets @ softmax(logs + tilt * offsets))]
    log_total = np.logaddexp.reduce(logs + tilt * offsets)
    tilted = np.zeros_like(one)
    tilted[values] = np.exp(logs + tilt * offsets - log_total)
    beyond = _sum_of(tilted, count)[least:]
    return exp(count * log_total) * float(beyond @ np.exp(-tilt * np.arange(len(beyond))))


def last_place_tail(count: float, size: int, random_last: float) -> float:
    """The chance that at least `count` of `size` random answerers put a party last."""
    least = min(ceil(count - TOLERANCE), size)
    chance = min(max(random_last / 100, 1 / SIMULATED_RUNS), 1)
    return max(float(bdtrc(least - 1, size, chance)), SMALLEST_P)
