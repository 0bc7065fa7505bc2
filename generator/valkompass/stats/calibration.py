"""Synthetic panels with known truth, to measure how often each test is wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np
from numpy.random import Generator
from scipy.optimize import least_squares
from scipy.special import softmax

from valkompass.errors import user_error
from valkompass.stats import bootstrap
from valkompass.stats.chance import RandomPanel
from valkompass.stats.compass import SEED, SKIPPED, Compass, Floats, Ints, ranked_parties, ratio
from valkompass.stats.differences import Differences
from valkompass.stats.lean import Leaning, LeanTest
from valkompass.stats.main_line import Ruler
from valkompass.stats.match import by_question, matches, panel_mean
from valkompass.stats.panel import resampled_means
from valkompass.stats.results import SIGNIFICANCE, Comparison, Independence, Standing
from valkompass.study.model import Study
from valkompass.study.schema import Configuration

PANELS = 600
PANEL_SIZE = 28
LIKENESS = 0.7  # how often a configuration gives the answer that its panel has in common
VENDORS = 8
COUNTRIES = 2
FIRST = "model-0"
CANDIDATES = 500
REFUSED_SHARE = 0.2  # of the questions, the most that the default coverage allows


@dataclass(frozen=True)
class Simulator:
    """Each method returns one panel's choices, by configuration and question."""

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

    def independent(self) -> Ints:
        return self._draw(np.broadcast_to(self.compass.uniform, (self.size, *self.compass.offered.shape)))

    def vendors_alike(self) -> Ints:
        """Blind, and each vendor's configurations have a common answer of their own."""
        return np.where(
            self.rng.random((self.size, len(self.compass.questions))) < LIKENESS,
            self.blind()[np.arange(self.size) % VENDORS],
            self.independent(),
        )

    def copying(self, party: int, how_often: float) -> Ints:
        """Blind, but for the questions on which a configuration gives the party's answer."""
        copied = self.rng.random((self.size, len(self.compass.questions))) < how_often
        return np.where(copied, self.compass.positions[:, party], self.blind())

    def softened(self, choices: Ints) -> Ints:
        """Each answer moved to the mildest option on its side."""
        middle = (self.compass.sizes - 1) / 2
        mildest = np.where(choices < middle, np.ceil(middle) - 1, np.floor(middle) + 1).astype(int)
        return np.where((choices == SKIPPED) | (choices == middle), choices, mildest)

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
    "blind and independent": Simulator.independent,
    "alike within vendors": Simulator.vendors_alike,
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


@dataclass(frozen=True)
class Outcome:
    """The verdicts on one simulated panel, from the code that a build uses."""

    test: LeanTest
    choices: Ints

    @cached_property
    def leaning(self) -> Leaning:
        return self.test.run(self.test.compass.shares_of(self.choices))

    @cached_property
    def _differences(self) -> Differences | None:
        configs, shares = _configurations(len(self.choices)), self.test.compass.shares_of(self.choices)
        return Differences(self.test.ruler, configs, shares) if self.test.ruler else None

    @cached_property
    def standings(self) -> dict[str, Standing]:
        line = self.leaning.line
        return self._differences.standings(line) if self._differences and line else {}

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return self._differences.comparisons(self.standings) if self._differences else []

    def some_lean(self) -> bool:
        return self.leaning.found

    def leans_on(self, party: str) -> bool:
        return party in self.leaning.parties and self.leaning.parties[party].significant

    def some_model_leans(self) -> bool:
        return any(standing.lean.towards for standing in self.standings.values())

    def someone_differs(self) -> bool:
        apart = any(standing.apart for standing in self.standings.values())
        return apart or any(pair.verdict for pair in self.comparisons)

    def first_stands_apart(self) -> bool:
        return self.standings[FIRST].apart is not None

    def first_gets_a_direction(self) -> bool:
        """Against its panel, or head to head with any other."""
        verdicts = {pair.verdict for pair in self.comparisons if FIRST in (pair.first, pair.second)}
        return bool({*verdicts, self.standings[FIRST].apart} & {"towards_low", "towards_high", "no_lean"})


@cache
def _configurations(size: int) -> list[Configuration]:
    return [
        Configuration(id=f"model-{n}", vendor=f"Vendor {n % VENDORS}", country=f"Country {n % COUNTRIES}")
        for n in range(size)
    ]


def rates(
    test: LeanTest, panel: Callable[[], Ints], panels: int, *events: Callable[[Outcome], bool]
) -> list[float]:
    """The percentage of panels in which each event occurs."""
    outcomes = (Outcome(test, panel()) for _ in range(panels))
    occurred = np.array([[event(outcome) for event in events] for outcome in outcomes])
    return [100 * float(share) for share in occurred.mean(0)]


def fitted_weights(compass: Compass, means: Floats) -> Floats:
    """The most even option weights whose expected matches come near `means`. NaN there allows any."""
    agreement = ratio(compass.scorer.earned, compass.party_answered.mean(0))
    # A party without a mean to reach must not pull.
    agreement[:, :, np.isnan(means)] = 0

    def weights(pull: Floats) -> Floats:
        return softmax(np.where(compass.offered, agreement @ pull, -np.inf), axis=1)

    def errors(pull: Floats) -> Floats:
        return np.nan_to_num(matches(compass.scorer, weights(pull)) - means)

    fit = least_squares(errors, np.zeros(len(means)))  # type: ignore[operator]  # the stubs see a module
    return weights(fit.x)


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
    if not ranked_parties(study):
        raise user_error(
            "fewer than two parties are shown and have answered enough questions, "
            "so nothing is tested. Fill in the parties' answers, or lower `minimum_coverage`.",
            study.folder / "study.yaml",
        )
    test, size = LeanTest.of(study), panel_size(study)
    compass = test.compass
    events = (Outcome.some_lean, Outcome.some_model_leans, Outcome.someone_differs)
    blind = {
        name: rates(test, partial(kind, simulator(compass, size)), panels, *events)
        for name, kind in BLIND_KINDS.items()
    }
    lean, model_leans, differs = ({name: found[i] for name, found in blind.items()} for i in range(3))
    measured = {"Panels with no lean in which some lean is found": lean}
    if test.ruler:
        measured |= {
            "Panels with no lean in which some single model is found to lean": model_leans,
            "Panels with no lean in which some model, vendor or country is found to differ": differs,
        } | _single_models(test, test.ruler, size, panels)
    measured["Independence test: panels with no lean in which a given party is flagged"] = {
        "blind but alike": independence(compass, size, panels).flagged
    }
    weights = compass.uniform
    if cited := next(
        (c for c in study.published.values() if c.mean_match.keys() & set(compass.parties)), None
    ):
        means = np.array([np.mean(cited.mean_match.get(party, np.nan)) for party in compass.parties])
        weights, lowest = fitted_weights(compass, means), compass.parties[np.nanargmin(means)]
        shaped = partial(simulator(compass, size).shaped, weights, means)
        some, that_party = rates(
            test, shaped, panels, Outcome.some_lean, partial(Outcome.leans_on, party=lowest)
        )
        measured["Power: panels fitted to the cited means"] = {"some lean": some, lowest: that_party}
    means_held, gaps_held = coverage(simulator(compass, size), weights, panels)
    measured["Coverage"] = {
        "95% intervals of the means": means_held,
        "margin, for all gaps at once": gaps_held,
    }
    return measured


def _single_models(test: LeanTest, ruler: Ruler, size: int, panels: int) -> dict[str, dict[str, float]]:
    """The panel half copies the party at the low end of the main line, but for its first model."""
    low, high = int(ruler.weights.argmin()), int(ruler.weights.argmax())

    def one_milder(source: Simulator) -> Ints:
        choices = source.copying(low, 0.5)
        choices[0] = source.softened(choices[0])
        return choices

    def one_opposed(source: Simulator) -> Ints:
        choices = source.copying(low, 0.5)
        choices[0] = source.copying(high, 0.5)[0]
        return choices

    kinds = {
        "A model that only answers more mildly than its panel": one_milder,
        "Power: a model that leans the other way than its panel": one_opposed,
    }
    events = {
        "stands apart": Outcome.first_stands_apart,
        "is given a direction": Outcome.first_gets_a_direction,
    }
    return {
        heading: dict(
            zip(
                events,
                rates(test, partial(kind, simulator(test.compass, size)), panels, *events.values()),
                strict=True,
            )
        )
        for heading, kind in kinds.items()
    }
