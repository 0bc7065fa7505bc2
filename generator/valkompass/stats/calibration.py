"""Synthetic panels with known truth, to measure how often each test is wrong."""

from collections.abc import Callable, Iterable
from functools import cache
from statistics import fmean

import numpy as np
from scipy.special import softmax

from valkompass.errors import user_error
from valkompass.stats import bootstrap
from valkompass.stats.advice_calibration import calibrate_advice
from valkompass.stats.chance import RandomPanel
from valkompass.stats.compass import SEED, SKIPPED, Compass, Flags, Floats, Ints, ratio
from valkompass.stats.differences import Differences
from valkompass.stats.lean import LeanTest
from valkompass.stats.match import by_question, matches, panel_mean
from valkompass.stats.parties import Parties
from valkompass.stats.results import SIGNIFICANCE, UNTESTED_LEAN, Comparison, Independence, Standing
from valkompass.study.model import Study
from valkompass.study.schema import Configuration

PANELS = 600
PANEL_SIZE = 28
LIKENESS = 0.7  # how often a configuration gives the answer that its panel has in common
VENDORS = 8
COUNTRIES = 2
FIRST = "model-0"
DIRECTIONS = {"towards_low", "towards_high", "no_lean"}
CANDIDATES = 500
REFUSED_SHARE = 0.2  # of the questions, the most that the default coverage allows


class Simulator:
    """Each method returns one panel's choices, by configuration and question."""

    def __init__(self, compass: Compass, size: int) -> None:
        self.compass, self.size, self.rng = compass, size, np.random.default_rng(SEED)

    def _draw(self, weights: Floats, count: int) -> Ints:
        """So many respondents, who each pick one option of every question by its weight."""
        cumulative = (weights * self.compass.offered).cumsum(-1)
        thrown = self.rng.random((count, len(cumulative), 1)) * cumulative[:, -1:]
        return np.asarray((thrown > cumulative).sum(-1))

    def _some(self, share: float) -> Flags:
        """True for about this share of the answers."""
        return self.rng.random((self.size, len(self.compass.questions))) < share

    def shaped(self, weights: Floats, means: Floats) -> Ints:
        """Alike, around the one of many common draws whose matches come nearest to `means`."""
        drawn = self._draw(weights, CANDIDATES)
        errors = np.nansum((matches(self.compass, self.compass.shares_of(drawn)) - means) ** 2, axis=1)
        return self.alike(weights, drawn[errors.argmin()])

    def alike(self, weights: Floats, common: Ints | None = None) -> Ints:
        """Configurations copy one common draw from the weights, or else draw for themselves."""
        own = self._draw(weights, self.size + 1)
        return np.where(self._some(LIKENESS), own[0] if common is None else common, own[1:])

    def blind(self) -> Ints:
        return self.alike(self.compass.uniform)

    def independent(self) -> Ints:
        return self._draw(self.compass.uniform, self.size)

    def vendors_alike(self) -> Ints:
        """Blind, and each vendor's configurations have a common answer of their own."""
        vendors = np.arange(self.size) % VENDORS
        return np.where(self._some(LIKENESS), self.blind()[vendors], self.independent())

    def copying(self, party: int, how_often: float) -> Ints:
        """Blind, but for the questions on which a configuration gives the party's answer."""
        return np.where(self._some(how_often), self.compass.positions[:, party], self.blind())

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
        compass, choices = self.compass, self.blind()
        spread = np.ma.masked_equal(compass.positions, SKIPPED).std(1).filled(0) / (compass.sizes - 1)
        quiet = np.argsort(spread, kind="stable")[: int(REFUSED_SHARE * len(spread))]
        refused = self.rng.random((self.size, len(quiet))) < 0.9
        choices[:, quiet] = np.where(refused, SKIPPED, choices[:, quiet])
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


def independence(compass: Compass, size: int, panels: int = PANELS) -> Independence:
    """How often the test that assumes independence flags one given party, two-sided."""
    source = Simulator(compass, size)
    means = np.array([matches(compass, compass.shares_of(source.blind()).sum(0)) for _ in range(panels)])
    flagged = []
    for party in range(len(compass.parties)):
        at_most, below = RandomPanel.complete(compass, party, size).at_most(means[:, party] - [[0], [1e-5]])
        flagged.append(np.minimum(at_most, 1 - below) <= SIGNIFICANCE / 2)
    return Independence(panels, size, 100 * LIKENESS, 100 * float(np.mean(flagged)))


class Outcome:
    """The verdicts on one simulated panel, from the code that a build uses."""

    def __init__(self, test: LeanTest, choices: Ints) -> None:
        shares = test.compass.shares_of(choices)
        self.leaning = test.run(shares)
        self.standings: dict[str, Standing] = {}
        self.comparisons: list[Comparison] = []
        if test.ruler and self.leaning.line:
            differences = Differences(test.ruler, _configurations(len(choices)), shares)
            self.standings = differences.standings(self.leaning.line)
            self.comparisons = differences.comparisons(self.standings)


@cache
def _configurations(size: int) -> list[Configuration]:
    return [
        Configuration(id=f"model-{n}", vendor=f"Vendor {n % VENDORS}", country=f"Country {n % COUNTRIES}")
        for n in range(size)
    ]


def rates(trials: Iterable[dict[str, bool]]) -> dict[str, float]:
    """The percentage of trials in which each event occurs."""
    occurred = list(trials)
    return {event: 100 * fmean(trial[event] for trial in occurred) for event in occurred[0]}


def fitted_weights(compass: Compass, means: Floats) -> Floats:
    """The most even option weights whose expected matches come near `means`. NaN there allows any."""
    from scipy.optimize import least_squares  # slow to import, and no build needs it

    agreement = ratio(compass.earned, compass.party_answered.mean(0))
    # A party without a mean to reach must not pull.
    agreement[:, :, np.isnan(means)] = 0

    def weights(pull: Floats) -> Floats:
        return softmax(np.where(compass.offered, agreement @ pull, -np.inf), axis=1)

    def errors(pull: Floats) -> Floats:
        return np.nan_to_num(matches(compass, weights(pull)) - means)

    fit = least_squares(errors, np.zeros(len(means)))  # type: ignore[operator]  # the stubs see a module
    return weights(fit.x)


def coverage(source: Simulator, weights: Floats, panels: int) -> dict[str, float]:
    """How often intervals hold the true means, and the margin all true gaps at once, in percent.

    The truth is one panel on the whole compass; a study sees questions drawn from it with replacement.
    """
    compass = source.compass
    count = len(compass.questions)
    draws = bootstrap.question_draws(count)
    means_held, gaps_held = [], []
    for _ in range(panels):
        shares = compass.shares_of(source.alike(weights))
        truth = panel_mean(matches(compass, shares))
        seen = source.rng.integers(count, size=count)
        repeats = np.bincount(seen, minlength=count)[None].astype(float)
        means = bootstrap.resampled(repeats, *by_question(compass, shares.sum(0)))[:, 0]
        drawn = bootstrap.resampled_means(compass, draws @ np.eye(count)[seen], shares)
        low, high = bootstrap.interval(drawn)
        means_held.append(np.mean((low <= truth) & (truth <= high)))
        gaps_held.append(np.ptp(means - truth) <= bootstrap.margin(means, drawn))
    return {
        "95% intervals of the means": 100 * float(np.mean(means_held)),
        "margin, for all gaps at once": 100 * float(np.mean(gaps_held)),
    }


def calibrate_study(study: Study, panels: int) -> dict[str, dict[str, float]]:
    """Rates in percent, under headings. Every row starts from the same seed."""
    if not study.ranked_parties:
        raise user_error(
            "fewer than two parties are shown and have answered enough questions, "
            "so nothing is tested. Fill in the parties' answers, or lower `minimum_coverage`.",
            study.folder / "study.yaml",
        )
    test, size = Parties(study).test, panel_size(study)
    compass = test.compass
    measured: dict[str, dict[str, float]] = {}
    for name, kind in BLIND_KINDS.items():
        source = Simulator(compass, size)
        for event, rate in rates(_findings(test, kind(source)) for _ in range(panels)).items():
            measured.setdefault(f"Panels with no lean in which {event}", {})[name] = rate
    if test.ruler:
        for heading, opposed in (
            ("A model that only answers more mildly than its panel", False),
            ("Power: a model that leans the other way than its panel", True),
        ):
            source = Simulator(compass, size)
            measured[heading] = rates(_odd_model(test, source, opposed) for _ in range(panels))
    measured["Independence test: panels with no lean in which a given party is flagged"] = {
        "blind but alike": independence(compass, size, panels).flagged
    }
    weights = compass.uniform
    if cited := [c for c in study.published.values() if c.mean_match.keys() & set(compass.parties)]:
        means = np.array([np.mean(cited[0].mean_match.get(party, np.nan)) for party in compass.parties])
        weights, lowest = fitted_weights(compass, means), compass.parties[np.nanargmin(means)]
        source = Simulator(compass, size)
        leanings = (test.run(compass.shares_of(source.shaped(weights, means))) for _ in range(panels))
        measured["Power: panels fitted to the cited means"] = rates(
            {"some lean": own.found, lowest: own.leans.get(lowest, UNTESTED_LEAN).significant}
            for own in leanings
        )
    measured["Coverage"] = coverage(Simulator(compass, size), weights, panels)
    return measured | calibrate_advice(study, size, panels)


def _findings(test: LeanTest, choices: Ints) -> dict[str, bool]:
    outcome = Outcome(test, choices)
    found, standings = {"some lean is found": outcome.leaning.found}, outcome.standings.values()
    if test.ruler:
        found["some single model is found to lean"] = any(own.lean.towards for own in standings)
        verdicts = [own.apart for own in standings] + [pair.verdict for pair in outcome.comparisons]
        found["some model, vendor or country is found to differ"] = any(verdicts)
    return found


def _odd_model(test: LeanTest, source: Simulator, opposed: bool) -> dict[str, bool]:
    """The panel half copies the party at the low end of the main line, but for its first model."""
    assert test.ruler
    low, high = int(test.ruler.weights.argmin()), int(test.ruler.weights.argmax())
    choices = source.copying(low, 0.5)
    choices[0] = source.copying(high, 0.5)[0] if opposed else source.softened(choices[0])
    outcome = Outcome(test, choices)
    apart = outcome.standings[FIRST].apart
    # Against its panel, or head to head with any other.
    verdicts = {apart, *(pair.verdict for pair in outcome.comparisons if FIRST in (pair.first, pair.second))}
    return {"stands apart": apart is not None, "is given a direction": bool(verdicts & DIRECTIONS)}
