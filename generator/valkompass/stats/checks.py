"""The panel's result again, with one choice of method changed at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from valkompass.stats.answers import modal_shares, sample_shares
from valkompass.stats.compass import Compass, Floats, ratio
from valkompass.stats.lean import Excess, LeanTest, Shuffles
from valkompass.stats.match import matches, panel_mean, total
from valkompass.stats.respondents import Respondents
from valkompass.stats.results import Check, CheckKind
from valkompass.study.model import MAIN


def checks(respondents: Respondents, configs: list[str], run: str) -> Iterator[Check]:
    study, test, compass = respondents.study, respondents.test, respondents.compass
    counts = np.stack([respondents.get(config, run).counts for config in configs])
    shares = modal_shares(counts)
    vendors = [study.configurations[config].vendor for config in configs]
    sizes = Counter(vendors)
    if len(sizes) > 1:
        weights = np.array([1 / sizes[vendor] for vendor in vendors])
        yield _check("vendors_equal", None, test, shares, weights=weights)
        for vendor in sorted(sizes):
            yield _check("without_vendor", vendor, test, shares[np.array(vendors) != vendor])
    yield _check("every_sample", None, test, sample_shares(counts))
    sides_apart = abs(compass.sides[:, :, None] - compass.sides[:, None, :])
    yield _check("side_only", None, test.on_same_line(replace(compass, scoring=1 - sides_apart / 2)), shares)
    yield from _bounds(compass, shares)
    if scoring := study.settings.scoring:
        points = np.zeros(sides_apart.shape)
        for q, (scale, size) in enumerate(zip(compass.scales, compass.sizes, strict=True)):
            points[q, :size, :size] = scoring.points[scale]
        yield _check("own_scoring", None, test.on_same_line(replace(compass, scoring=points)), shares)
    yield from _conditions(respondents, configs, run)
    yield from _parties(test, respondents.all_parties.with_parties(study.covered_parties), shares)


def _conditions(respondents: Respondents, configs: list[str], run: str) -> Iterator[Check]:
    # Answers that do not count can neither uphold nor overturn a result that does.
    hypothetical = not all(respondents.valid(config, run) for config in configs)
    for condition in respondents.study.conditions:
        usable = [c for c in configs if condition != MAIN and respondents.usable(c, run, condition)]
        if chosen := [c for c in usable if hypothetical or respondents.valid(c, run, condition)]:
            test = respondents.test.on_same_line(
                respondents.compass.with_questions(respondents.study.wordings[condition])
            )
            counts = respondents.counts(chosen, run, condition, test.compass)
            yield _check("condition", condition, test, modal_shares(counts))


def _parties(test: LeanTest, covered: Compass, shares: Floats) -> Iterator[Check]:
    """A lean is relative to the parties, so these vary who they are."""
    ranked, excess = test.compass.parties, Shuffles.within_quarters(covered, shares).excess(covered, shares)
    if len(ranked) > 2:
        for party in ranked:
            others = test.compass.with_parties(set(ranked) - {party})
            yield _check("without_party", party, test.on_parties(others), shares, excess=excess)
    if covered.parties != ranked:
        yield _check("all_parties", None, test.on_parties(covered), shares, excess=excess)


def _bounds(compass: Compass, shares: Floats) -> Iterator[Check]:
    """Every unanswered question filled in as well, and as badly, as it can be for each party."""
    agreement, missing = compass.earned, (~shares.any(-1)).astype(float)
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
    weights: Floats | None = None,
    excess: Excess | None = None,
) -> Check:
    compass = test.compass
    means = compass.by_party(panel_mean(matches(compass, shares), weights))
    leaning = test.run(shares, weights, excess)
    return Check(kind, subject, len(shares), len(compass.questions), means, leaning.parties, leaning.line)
