"""The panel's result again, with one choice of method changed at a time."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from valkompass.stats.answers import modal_shares, sample_shares
from valkompass.stats.compass import Floats, Scorer, covered_parties, ratio
from valkompass.stats.lean import Excess, LeanTest, Shuffles
from valkompass.stats.match import matches, panel_mean, total
from valkompass.stats.respondents import Respondents
from valkompass.stats.results import Check, CheckKind
from valkompass.study.model import MAIN


class Checks:
    def __init__(self, respondents: Respondents) -> None:
        self.respondents, self.test = respondents, respondents.test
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
        yield from self._conditions(configs, run)
        yield from self._parties(shares)

    def _conditions(self, configs: list[str], run: str) -> Iterator[Check]:
        respondents = self.respondents
        # Answers that do not count can neither uphold nor overturn a result that does.
        hypothetical = not all(respondents.valid(config, run) for config in configs)
        for condition in self.study.conditions:
            usable = [c for c in configs if condition != MAIN and respondents.usable(c, run, condition)]
            if chosen := [c for c in usable if hypothetical or respondents.valid(c, run, condition)]:
                test = self.test.on_questions(self.compass.with_questions(self.study.wordings[condition]))
                counts = respondents.counts(chosen, run, condition, test.compass)
                yield _check("condition", condition, test, modal_shares(counts))

    def _parties(self, shares: Floats) -> Iterator[Check]:
        """A lean is relative to the parties, so these vary who they are."""
        ranked, covered = (
            self.compass.parties,
            self.respondents.all_parties.with_parties(covered_parties(self.study)),
        )
        excess = Shuffles.within_quarters(covered, shares).excess(covered, shares)
        if len(ranked) > 2:
            for party in ranked:
                test = self.test.on_parties(self.compass.with_parties(set(ranked) - {party}))
                yield _check("without_party", party, test, shares, excess=excess)
        if covered.parties != ranked:
            yield _check("all_parties", None, self.test.on_parties(covered), shares, excess=excess)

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
    test: LeanTest,
    shares: Floats,
    scorer: Scorer | None = None,
    weights: Floats | None = None,
    excess: Excess | None = None,
) -> Check:
    compass = test.compass
    means = compass.by_party(panel_mean(matches(scorer or compass.scorer, shares), weights))
    leaning = test.run(shares, scorer, weights, excess)
    return Check(kind, subject, len(shares), len(compass.questions), means, leaning.parties, leaning.line)
