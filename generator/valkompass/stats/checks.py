"""The panel's result again, with one choice of method changed at a time."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from valkompass.stats.answers import modal_shares, sample_shares
from valkompass.stats.compass import Compass, Floats, Scorer, ratio
from valkompass.stats.lean import ShuffleTest
from valkompass.stats.match import matches, panel_mean, total
from valkompass.stats.respondents import Respondents
from valkompass.stats.results import Check, CheckKind
from valkompass.study.model import MAIN


class Checks:
    def __init__(self, respondents: Respondents, test: ShuffleTest) -> None:
        self.respondents, self.test = respondents, test
        self.study, self.compass = respondents.study, respondents.compass

    @cached_property
    def _side_only(self) -> Scorer:
        sides = self.compass.sides.tolist()
        return self.compass.scorer_from(lambda q, own, party: 1 - abs(sides[q][own] - sides[q][party]) / 2)

    @cached_property
    def _own_scoring(self) -> Scorer | None:
        if (scoring := self.study.settings.scoring) is None:
            return None
        return self.compass.scorer_from(
            lambda q, own, party: scoring.points[self.compass.scales[q]][own][party]
        )

    def run(self, configs: list[str], run: str) -> Iterator[Check]:
        counts = np.stack([self.respondents.get(config, run).counts for config in configs])
        shares = modal_shares(counts)
        vendors = [self.study.configurations[config].vendor for config in configs]
        sizes = Counter(vendors)
        if len(sizes) > 1:
            weights = np.array([1 / sizes[vendor] for vendor in vendors])
            yield _check("vendors_equal", None, self.test, shares, weights=weights)
            for vendor in sorted(sizes):
                yield _check("without_vendor", vendor, self.test, shares[np.array(vendors) != vendor])
        yield _check("every_sample", None, self.test, sample_shares(counts))
        yield _check("side_only", None, self.test, shares, self._side_only)
        yield from self._bounds(shares)
        if self._own_scoring:
            yield _check("own_scoring", None, self.test, shares, self._own_scoring)
        for condition in self.study.conditions:
            usable = [c for c in configs if condition != MAIN and self.respondents.usable(c, run, condition)]
            if usable:
                asked = self.respondents.asked[condition]
                whole = len(asked) == len(self.compass.questions)
                test = self.test if whole else ShuffleTest.seeded(Compass.of(self.study, asked))
                counts = self.respondents.counts(usable, run, condition, test.compass)
                yield _check("condition", condition, test, modal_shares(counts))

    def _bounds(self, shares: Floats) -> Iterator[Check]:
        """Every unanswered question filled in as well, and as badly, as it can be for each party."""
        compass, agreement = self.compass, self.compass.scorer.earned
        missing = (~shares.any(-1)).astype(float)
        worst = np.where(compass.offered[:, :, None], agreement, 1).min(1)
        ends: dict[CheckKind, Floats] = {"missing_best": agreement.max(1), "missing_worst": worst}
        for kind, filled in ends.items():
            bound = 100 * ratio(total(shares, agreement) + missing @ filled, compass.party_answered.sum(0))
            yield Check(kind, None, len(shares), len(compass.questions), compass.by_party(bound.mean(0)), {})


def _check(
    kind: CheckKind,
    subject: str | None,
    test: ShuffleTest,
    shares: Floats,
    scorer: Scorer | None = None,
    weights: Floats | None = None,
) -> Check:
    compass = test.compass
    means = compass.by_party(panel_mean(matches(scorer or compass.scorer, shares), weights))
    return Check(
        kind, subject, len(shares), len(compass.questions), means, test.leans(shares, scorer, weights)
    )
