"""The panel's result again, with one choice of method changed at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from valkompass.stats.answers import modal_shares, sample_shares, tally
from valkompass.stats.compass import Compass, Floats, ratio
from valkompass.stats.lean import Excess, LeanTest, Shuffles
from valkompass.stats.match import matches, panel_mean, total
from valkompass.stats.parties import Parties
from valkompass.stats.respondent import Respondent, counts_of
from valkompass.stats.results import Check, CheckKind
from valkompass.study.model import MAIN


def checks(parties: Parties, members: list[Respondent]) -> Iterator[Check]:
    study, test, compass = parties.study, parties.test, parties.ranked
    shares = np.stack([member.shares for member in members])
    vendors = [study.configurations[member.config].vendor for member in members]
    sizes = Counter(vendors)
    if len(sizes) > 1:
        weights = np.array([1 / sizes[vendor] for vendor in vendors])
        yield _check("vendors_equal", None, test, shares, weights=weights)
        for vendor in sorted(sizes):
            yield _check("without_vendor", vendor, test, shares[np.array(vendors) != vendor])
    yield _check("every_sample", None, test, sample_shares(counts_of(members)))
    sides_apart = abs(compass.sides[:, :, None] - compass.sides[:, None, :])
    yield _check("side_only", None, test.on_same_line(replace(compass, scoring=1 - sides_apart / 2)), shares)
    yield from _bounds(compass, shares)
    if scoring := study.settings.scoring:
        points = np.zeros(sides_apart.shape)
        for q, (scale, size) in enumerate(zip(compass.scales, compass.sizes, strict=True)):
            points[q, :size, :size] = scoring.points[scale]
        yield _check("own_scoring", None, test.on_same_line(replace(compass, scoring=points)), shares)
    yield from _conditions(parties, members)
    yield from _parties(test, parties.covered, shares)


def _conditions(parties: Parties, members: list[Respondent]) -> Iterator[Check]:
    # Answers that do not count can neither uphold nor overturn a result that does.
    hypothetical = not all(member.valid() for member in members)
    for condition in parties.study.conditions:
        usable = [member for member in members if condition != MAIN and member.usable(condition)]
        if chosen := [member for member in usable if hypothetical or member.valid(condition)]:
            asked = parties.ranked.with_questions(parties.study.wordings[condition])
            counts = np.stack([tally(asked, member.samples(condition)) for member in chosen])
            yield _check("condition", condition, parties.test.on_same_line(asked), modal_shares(counts))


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
        means = compass.by_party(bound.mean(0))
        yield Check(kind, None, len(shares), len(compass.questions), means, leans={}, line=None)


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
    return Check(kind, subject, len(shares), len(compass.questions), means, **vars(leaning))
