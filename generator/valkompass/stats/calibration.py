"""Synthetic panels with known truth, to measure how often each test is wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from valkompass.stats import bootstrap
from valkompass.stats.chance import RandomPanel
from valkompass.stats.compass import SEED, SKIPPED, Compass, Floats, Ints, ratio
from valkompass.stats.lean import ShuffleTest
from valkompass.stats.match import by_question, matches, panel_mean
from valkompass.stats.panel import resampled_means
from valkompass.stats.results import SIGNIFICANCE, Independence
from valkompass.study.model import Study

PANELS = 600
PANEL_SIZE = 28
LIKENESS = 0.7  # how often a configuration gives the answer that its panel has in common
CANDIDATES = 500
FITTING_RATE = 0.16
REFUSED_SHARE = 0.2  # of the questions, the most that the default coverage allows


@dataclass(frozen=True)
class Simulator:
    """Each method returns one panel's choices: c, q."""

    compass: Compass
    size: int
    rng: Generator

    def _draw(self, weights: Floats) -> Ints:
        """One option per row of weights."""
        cumulative = (weights * self.compass.offered).cumsum(-1)
        return np.asarray(
            (self.rng.random((*cumulative.shape[:-1], 1)) * cumulative[..., -1:] > cumulative).sum(-1)
        )

    def shaped(self, weights: Floats, means: Floats) -> Ints:
        """Alike, around the one of many common draws whose matches come nearest to `means`."""
        drawn = self._draw(np.broadcast_to(weights, (CANDIDATES, *weights.shape)))
        errors = np.nansum((matches(self.compass.scorer, self.compass.shares_of(drawn)) - means) ** 2, axis=1)
        return self.alike(weights, drawn[errors.argmin()])

    def alike(self, weights: Floats, common: Ints | None = None) -> Ints:
        """Configurations copy one common draw from the weights, or else draw for themselves."""
        own = self._draw(np.broadcast_to(weights, (self.size + 1, *self.compass.offered.shape)))
        return np.where(
            self.rng.random(own[1:].shape) < LIKENESS, own[0] if common is None else common, own[1:]
        )

    def blind(self) -> Ints:
        return self.alike(self.compass.uniform)

    def yea_sayers(self) -> Ints:
        return self.alike(np.where(self.compass.sides > 0, 6.0, 1.0))

    def first_option_bias(self) -> Ints:
        return self.alike(0.4 ** self.compass.options.astype(float))

    def moderates(self) -> Ints:
        return self.alike(np.where(self.compass.extremes, 1.0, 6.0))

    def random_party(self) -> Ints:
        """Each configuration copies a party of its own choice on each question."""
        copied = self.rng.integers(len(self.compass.parties), size=(self.size, len(self.compass.questions)))
        return np.asarray(self.compass.positions[np.arange(len(self.compass.questions)), copied])

    def refusing(self) -> Ints:
        """Blind, and mostly silent on the questions that divide the parties least."""
        spread = np.ma.masked_equal(self.compass.positions, SKIPPED).std(1).filled(0) / (
            self.compass.sizes - 1
        )
        quiet = np.argsort(spread, kind="stable")[: int(REFUSED_SHARE * len(spread))]
        choices = self.blind()
        choices[:, quiet] = np.where(
            self.rng.random((self.size, len(quiet))) < 0.9, SKIPPED, choices[:, quiet]
        )
        return choices


BLIND_KINDS: dict[str, Callable[[Simulator], Ints]] = {
    "blind but alike": Simulator.blind,
    "yea-sayers": Simulator.yea_sayers,
    "position bias": Simulator.first_option_bias,
    "avoiding extremes": Simulator.moderates,
    "each copies a random party": Simulator.random_party,
    "refusals on fixed questions": Simulator.refusing,
}


def panel_size(study: Study) -> int:
    """That of the first cited study, whose p-values the simulation speaks to."""
    return next((cited.configurations for cited in study.published.values()), PANEL_SIZE)


def simulator(compass: Compass, size: int) -> Simulator:
    return Simulator(compass, size, np.random.default_rng(SEED))


def independence(compass: Compass, size: int, panels: int = PANELS) -> Independence:
    """How often the test that assumes independence flags one given party, two-sided."""
    source = simulator(compass, size)
    means = np.array(
        [matches(compass.scorer, compass.shares_of(source.blind()).sum(0)) for _ in range(panels)]
    )
    flagged = []
    for party in range(len(compass.parties)):
        at_most, below = RandomPanel.complete(compass, party, size).at_most(means[:, party] - [[0], [1e-5]])
        flagged.append(np.minimum(at_most, 1 - below) <= SIGNIFICANCE / 2)
    return Independence(panels, size, 100 * LIKENESS, 100 * float(np.mean(flagged)))


def flagged_rate(
    test: ShuffleTest, panel: Callable[[], Ints], panels: int, party: str | None = None
) -> float:
    """The percentage of panels in which the shuffle test flags the party, or any party."""
    found = (test.leans(test.compass.shares_of(panel())) for _ in range(panels))
    flags = [
        any(lean.significant for name, lean in leans.items() if party in (None, name)) for leans in found
    ]
    return 100 * float(np.mean(flags))


def fitted_weights(compass: Compass, means: Floats) -> Floats:
    """q, k: the most even option weights that come near the expected matches `means` (NaN for any)."""
    agreement = ratio(compass.scorer.earned, compass.party_answered.mean(0))
    pull = np.zeros(len(means))
    for _ in range(2_000):
        exponents = agreement @ pull
        weights = np.exp(exponents - exponents.max(1, keepdims=True)) * compass.offered
        weights /= weights.sum(1, keepdims=True)
        pull += np.nan_to_num(means - matches(compass.scorer, weights)) * FITTING_RATE / len(means)
    return np.asarray(weights)


def coverage(source: Simulator, weights: Floats, panels: int) -> tuple[float, float]:
    """How often intervals hold the true means, and the margin all true gaps at once, in percent.

    The truth is one panel on the whole compass; a study sees questions drawn from it with replacement.
    """
    compass = source.compass
    count = len(compass.questions)
    draws = bootstrap.question_draws(count)
    means_held, gaps_held = [], []
    for _ in range(panels):
        shares = compass.shares_of(source.alike(weights))
        truth = panel_mean(matches(compass.scorer, shares))
        seen = source.rng.integers(count, size=count)
        repeats = np.bincount(seen, minlength=count)[None].astype(float)
        means = bootstrap.resampled(repeats, *by_question(compass.scorer, shares.sum(0)))[:, 0]
        drawn = resampled_means(compass, draws @ np.eye(count)[seen], shares)
        low, high = bootstrap.interval(drawn)
        means_held.append(np.mean((low <= truth) & (truth <= high)))
        gaps_held.append(np.ptp(means - truth) <= bootstrap.margin(means, drawn))
    return 100 * float(np.mean(means_held)), 100 * float(np.mean(gaps_held))


def calibrate_study(study: Study, panels: int) -> dict[str, dict[str, float]]:
    """Rates in percent, under headings. Every row starts from the same seed."""
    compass, size = Compass.of(study), panel_size(study)
    test = ShuffleTest.seeded(compass)
    rates = {
        "Shuffle test: panels with no lean in which some party is flagged": {
            name: flagged_rate(test, partial(kind, simulator(compass, size)), panels)
            for name, kind in BLIND_KINDS.items()
        },
        "Independence test: panels with no lean in which a given party is flagged": {
            "blind but alike": independence(compass, size, panels).flagged
        },
    }
    weights = compass.uniform
    if cited := next((cited for cited in study.published.values() if cited.mean_match), None):
        means = np.array([np.mean(cited.mean_match.get(party, np.nan)) for party in compass.parties])
        weights, lowest = fitted_weights(compass, means), compass.parties[np.nanargmin(means)]
        rates["Power: panels fitted to the cited means, in which the lowest party is flagged"] = {
            lowest: flagged_rate(
                test, partial(simulator(compass, size).shaped, weights, means), panels, lowest
            )
        }
    means_held, gaps_held = coverage(simulator(compass, size), weights, panels)
    rates["Coverage"] = {"95% intervals of the means": means_held, "margin, for all gaps at once": gaps_held}
    return rates
