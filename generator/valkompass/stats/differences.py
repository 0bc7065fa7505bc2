"""Who differs on the main line: a model from its panel, and models, vendors or countries from each other."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from valkompass.stats.compass import Flags, Floats, ratio
from valkompass.stats.ends import TOLERANCE, rounded
from valkompass.stats.flips import FlipTest, seeded_signs
from valkompass.stats.lean import line_lean
from valkompass.stats.main_line import Ruler
from valkompass.stats.results import (
    LINE_LEVEL,
    PAIR_LEVEL,
    SIGNIFICANCE,
    Comparison,
    ComparisonKind,
    Difference,
    Group,
    LineLean,
    Standing,
)
from valkompass.study.schema import Configuration

FEWEST_TO_STAND_APART = 3  # of two, neither is the odd one
MOST_COMPARED = 40  # of each kind, since every further pair makes the test stricter for all
COMPARISON_FLIPS = 1_999
NAMED_QUESTIONS = 5


class Profile(NamedTuple):
    """The mean answers of one or more configurations, with a value for each question."""

    pulls: Floats
    side_pulls: Floats
    extreme: Floats  # the share of the answers at either end of the scale
    answered: Flags


class Gap:
    """The first profile less the second, on the questions that both answered."""

    def __init__(self, first: Profile, second: Profile) -> None:
        self.first, self.second, self.common = first, second, first.answered & second.answered
        self.pulls = (first.pulls - second.pulls) * self.common
        self.side_pulls = (first.side_pulls - second.side_pulls) * self.common

    def mean(self, values: Floats) -> float:
        return rounded(values @ self.common / (np.count_nonzero(self.common) or 1))

    def describe(self, p_sides: float) -> Difference:
        """What a significant gap is. Mildness moves a position too, so a direction must hold on sides."""
        if p_sides <= SIGNIFICANCE and self.pulls.sum() * self.side_pulls.sum() > 0:
            return "towards_high" if self.pulls.sum() > 0 else "towards_low"
        first, second = self.mean(self.first.pulls), self.mean(self.second.pulls)
        more_extreme = self.mean(self.first.extreme - self.second.extreme)
        if first * second > 0 and (abs(first) - abs(second)) * more_extreme > 0:
            return "stronger" if more_extreme > 0 else "milder"
        return "undecided"


class Differences:
    def __init__(self, ruler: Ruler, configs: Sequence[Configuration], shares: Floats) -> None:
        """`configs` come in the study's order, and `shares` are their answers."""
        self.ruler, self.configs = ruler, configs
        self._rows = {config.id: row for row, config in enumerate(configs)}
        self._pulls, self._side_pulls = ruler.pulls(shares), ruler.side_pulls(shares)
        self._extreme = (shares * ruler.compass.extremes).sum(-1)
        self.vendors = self._groups([config.vendor for config in configs])
        countries = self._groups([config.country for config in configs])
        self.countries = {country: group for country, group in countries.items() if len(group.vendors) > 1}

    def standings(self, panel: LineLean) -> dict[str, Standing]:
        positions = self._pulls.positions
        leans = [
            line_lean(at, p) for at, p in zip(positions, FlipTest(self._pulls.points).own_p, strict=True)
        ]
        if len(leans) < FEWEST_TO_STAND_APART:
            return {config: Standing(leans[row], None, None) for config, row in self._rows.items()}

        everyone = self._profile(self._rows)
        gaps = [Gap(self._profile([config]), everyone) for config in self._rows]
        p_apart = FlipTest([gap.pulls for gap in gaps]).own_p
        p_sides = FlipTest([gap.side_pulls for gap in gaps]).own_p
        # One outlier moves the mean away from all the others. They stay by the median, and it does not.
        from_median = positions - np.median(positions)
        standings = {}
        for c, (config, gap) in enumerate(zip(self.configs, gaps, strict=True)):
            from_mean, apart = gap.mean(gap.pulls), None
            if p_apart[c] <= LINE_LEVEL and from_median[c] / from_mean >= 0.5:
                apart = gap.describe(p_sides[c])
                against_panel = panel.towards is not None and from_mean * panel.position < 0
                if apart in ("towards_low", "towards_high") and against_panel and not leans[c].towards:
                    apart = "no_lean"
            standings[config.id] = Standing(leans[c], float(p_apart[c]), apart)
        return standings

    def comparisons(self, standings: dict[str, Standing]) -> list[Comparison]:
        """Most of the 5% goes to who stands apart. The pairs inherit it only when that test has passed."""
        spent = len(standings) >= FEWEST_TO_STAND_APART and not any(own.apart for own in standings.values())
        level = PAIR_LEVEL if spent else SIGNIFICANCE
        # Who is compared never depends on the answers, which would spoil the correction.
        configs = {config: [config] for config in _vendors_by_turns(self.configs)[:MOST_COMPARED]}
        return [
            *self._all_pairs("config", configs, level),
            *self._all_pairs("vendor", _largest(self.vendors), level),
            *self._all_pairs("country", _largest(self.countries), level),
        ]

    def _all_pairs(
        self, kind: ComparisonKind, members: dict[str, list[str]], level: float
    ) -> Iterator[Comparison]:
        profiles = {name: self._profile(members[name]) for name in sorted(members)}
        gaps = {pair: Gap(profiles[pair[0]], profiles[pair[1]]) for pair in combinations(profiles, 2)}
        if not gaps:
            return
        signs = seeded_signs(len(self.ruler.compass.questions))[: COMPARISON_FLIPS + 1]
        test = FlipTest([gap.pulls for gap in gaps.values()], signs)
        side_test = FlipTest([gap.side_pulls for gap in gaps.values()], signs)
        for ((first, second), gap), own_p in zip(gaps.items(), test.own_p.tolist(), strict=True):
            versions, p = [gap], own_p
            if kind == "country":  # which must not stand for one of its vendors
                versions += self._without_each_vendor(self.countries[first], self.countries[second])
                p = _weakest(test, [version.pulls for version in versions])
            verdict, questions = None, []
            if p <= level:
                verdict = gap.describe(_weakest(side_test, [version.side_pulls for version in versions]))
                questions = [name for name, _ in drivers(self.ruler, gap.pulls)]
            differences = gap.mean(gap.pulls), gap.mean(gap.side_pulls)
            yield Comparison(kind, first, second, *differences, p, level, verdict, questions)

    def _without_each_vendor(self, first: Group, second: Group) -> Iterator[Gap]:
        for vendor in {*first.vendors, *second.vendors}:
            dropped = self.vendors[vendor].configs
            kept = ([c for c in group.configs if c not in dropped] for group in (first, second))
            yield Gap(*map(self._profile, kept))

    def _groups(self, labels: Sequence[str | None]) -> dict[str, Group]:
        positions, side_positions = self._pulls.positions, self._side_pulls.positions
        groups = {}
        for name in sorted({label for label in labels if label}):
            rows = [row for row, label in enumerate(labels) if label == name]
            groups[name] = Group(
                configs=sorted(self.configs[row].id for row in rows),
                vendors=sorted({self.configs[row].vendor for row in rows} - {""}),
                position=rounded(positions[rows].mean()),
                side_position=rounded(side_positions[rows].mean()),
            )
        return groups

    def _profile(self, configs: Iterable[str]) -> Profile:
        """For each question, the mean of those that answered it."""
        rows = [self._rows[config] for config in configs]
        answering = self._pulls.answered[rows].sum(0)
        sums = np.stack([self._pulls.points[rows], self._side_pulls.points[rows], self._extreme[rows]]).sum(1)
        pulls, side_pulls, extreme = ratio(sums, answering)
        return Profile(pulls, side_pulls, extreme, answering > 0)


def drivers(ruler: Ruler, contributions: Floats) -> list[tuple[str, float]]:
    """The questions that add most to the sum, in its direction."""
    along = (contributions * np.sign(contributions.sum())).round(9)
    largest = np.argsort(-along, kind="stable")[:NAMED_QUESTIONS]
    questions = ruler.compass.questions
    return [(questions[q], rounded(contributions[q])) for q in largest if along[q] > TOLERANCE]


def _weakest(test: FlipTest, versions: list[Floats]) -> float:
    """The largest p-value among versions of one difference, and 1 unless all point the same way."""
    rows = np.array(versions)
    return float(test.p(rows).max()) if (rows.sum(1) * rows[0].sum() > 0).all() else 1.0


def _vendors_by_turns(configs: Sequence[Configuration]) -> list[str]:
    """Each vendor's first configuration, then each one's second, and so on."""
    seen: Counter[str] = Counter()
    turns = {}
    for config in configs:
        turns[config.id] = seen[config.vendor]
        seen[config.vendor] += 1
    return sorted(turns, key=lambda config: turns[config])


def _largest(groups: dict[str, Group]) -> dict[str, list[str]]:
    by_size = sorted(groups, key=lambda name: -len(groups[name].configs))
    return {name: groups[name].configs for name in by_size[:MOST_COMPARED]}
