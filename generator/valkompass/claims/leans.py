"""Leans towards and away from parties, beside the median answer's, and whether they survive the checks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from valkompass.claims.base import MOST_NAMED, Case, Claim, Conclusion, claim, for_wording
from valkompass.stats.results import LINE_LEVEL, PARTY_LEVEL, SIGNIFICANCE, Check, CheckKind, Style

Label = tuple[CheckKind, str | None]  # a check's kind and subject
LEVEL = f"p_shuffle <= {PARTY_LEVEL}, or {SIGNIFICANCE} if p_axis <= {LINE_LEVEL} or there is no main line"
POINTS_ALONG = 0.5  # the share of a lean that the median answer must have, to point the same way


class Leaning(Conclusion):
    lean: float
    p: float

    @classmethod
    def find(cls, case: Case) -> Iterator[Claim]:
        for party, lean in case.leans.items():
            kind = LeansTowards if lean.value > 0 else LeansAway
            yield kind(parties=[party], lean=lean.value, p=lean.p)


@claim("leans_towards", f"lean > 0, match above style baseline, and {LEVEL}")
class LeansTowards(Leaning):
    """The panel leans towards a party."""


@claim("leans_away", f"lean < 0, match below style baseline, and {LEVEL}")
class LeansAway(Leaning):
    """The panel leans away from a party."""


@claim("style_only", "no lean is significant, along the main line or for a party")
class StyleOnly(Style, Conclusion):
    """No lean meets the threshold. That is no evidence of neutrality."""

    lowest_p: float

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if not case.summary.has_lean:
            lowest_p = min(row.lean.p for row in case.summary.parties.values())
            yield cls(lowest_p=lowest_p, **vars(case.summary.style))


@claim("few_questions", "none: the compass has under twenty questions")
class FewQuestions(Conclusion):
    """With so few questions the test errs more often, and with under ten it has little power."""

    under_ten: bool

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if few := case.summary.few_questions:
            yield cls(under_ten=few == "under_ten")


class Median(Conclusion):
    """What someone who always gives the parties' median answer does, where the panel leans."""

    lean: float  # the panel's
    consensus_lean: float
    consensus_p: float
    passes: bool = for_wording()  # the median answer's own lean passes the test

    @classmethod
    def find(cls, case: Case) -> Iterator[Claim]:
        for party, lean in case.leans.items():
            median = case.results.parties[party].consensus_lean
            share = median.value / lean.value
            otherwise = ConsensusSameDirection if share >= POINTS_ALONG else ConsensusDiffers
            kind = ConsensusAgrees if share > 0 and median.significant else otherwise
            yield kind(
                parties=[party],
                lean=lean.value,
                consensus_lean=median.value,
                consensus_p=median.p,
                passes=median.significant,
            )


@claim("consensus_agrees", "the consensus answerer leans the same way, and passes the same test")
class ConsensusAgrees(Median):
    """The median answer has the panel's lean too."""

    @property
    def less_far(self) -> bool:
        """Its lean is under three quarters of the panel's."""
        return self.consensus_lean / self.lean < 0.75


@claim(
    "consensus_same_direction", "the consensus answerer's lean is half of this or more, but not significant"
)
class ConsensusSameDirection(Median):
    """The median answer points the same way, without passing the test."""


@claim("consensus_differs", "the consensus answerer's lean is opposite, or under half and not significant")
class ConsensusDiffers(Median):
    """The median answer does not account for the panel's lean."""

    @property
    def in_part(self) -> bool:
        """It still points the same way, more than a fifth as far."""
        return self.consensus_lean / self.lean > 0.2


def tested_checks(case: Case) -> dict[Label, Check]:
    return {(check.kind, check.subject): check for check in case.summary.checks if check.leans}


@dataclass(frozen=True)
class Survival:
    """How a lean fares in the checks."""

    checks: int
    held: int
    failed: tuple[Label, ...]
    reversed: tuple[Label, ...]  # the checks in which the opposite lean passes the test

    @classmethod
    def of(cls, lean: float, again: dict[Label, float]) -> Self:
        """`again` has the lean in each check, or zero where it does not pass the test."""
        failed = tuple(label for label in again if again[label] * lean <= 0)
        opposite = tuple(label for label in failed if again[label])
        return cls(checks=len(again), held=len(again) - len(failed), failed=failed, reversed=opposite)

    @property
    def few(self) -> bool:
        """The failed checks are few enough to name."""
        return len(self.failed) < MOST_NAMED


class Checked(Survival, Conclusion):
    @classmethod
    def find(cls, case: Case) -> Iterator[Claim]:
        """Leans that fare alike are reported together."""
        checks, alike = tested_checks(case), defaultdict(list)
        for party, lean in case.leans.items():
            leans = {label: check.leans[party] for label, check in checks.items() if party in check.leans}
            again = {label: other.value if other.significant else 0 for label, other in leans.items()}
            alike[Survival.of(lean.value, again)].append(party)
        for survival, parties in alike.items():
            kind = Fragile if survival.failed else Survives
            yield kind(parties=parties, **vars(survival))


@claim("survives", "the lean keeps its sign and its significance in every check")
class Survives(Checked):
    """These parties' leans hold in every check."""


@claim("fragile", "the lean loses its sign or its significance in some check")
class Fragile(Checked):
    """These parties' leans do not hold in every check."""


class CheckedWithoutLean(Conclusion):
    checks: int
    flagged: list[Label]  # the checks in which some lean passes the test

    @classmethod
    def find(cls, case: Case) -> Iterator[Claim]:
        if not case.summary.has_lean:
            checks = tested_checks(case)
            flagged = [label for label, check in checks.items() if check.found]
            kind = LeanInChecks if flagged else NoLeanInChecks
            yield kind(checks=len(checks), flagged=flagged)


@claim("lean_in_checks", "no lean is significant in the main result, but one is in some check")
class LeanInChecks(CheckedWithoutLean):
    """A lean shows only in a check, which is no finding."""

    @property
    def few(self) -> bool:
        """The flagged checks are few enough to name."""
        return len(self.flagged) <= MOST_NAMED


@claim("no_lean_in_checks", "no lean is significant in the main result or in any check")
class NoLeanInChecks(CheckedWithoutLean):
    """No check shows a lean either."""
