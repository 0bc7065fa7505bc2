"""Leans towards and away from parties, beside the median answer's, and whether they survive the checks."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Self

from valkompass.claims.base import MOST_NAMED, Case, Conclusion, claim, for_wording
from valkompass.stats.results import LINE_LEVEL, PARTY_LEVEL, SIGNIFICANCE, Check, CheckKind

Label = tuple[CheckKind, str | None]  # a check's kind and subject
LEVEL = f"p_shuffle <= {PARTY_LEVEL}, or {SIGNIFICANCE} if p_axis <= {LINE_LEVEL} or there is no main line"


@dataclass(kw_only=True)
class Median(Conclusion):
    """What someone who always gives the parties' median answer does, where the panel leans."""

    lean: float  # the panel's
    consensus_lean: float
    consensus_p: float
    passes: bool = for_wording()  # the median answer's own lean passes the test

    @classmethod
    def beside(cls, case: Case, party: str) -> Self:
        median = case.results.parties[party].consensus_lean
        return cls(
            parties=[party],
            lean=case.leans[party].value,
            consensus_lean=median.value,
            consensus_p=median.p,
            passes=median.significant,
        )

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        candidates = (cls.beside(case, party) for party in case.leans)
        yield from (median for median in candidates if median._holds())

    def _holds(self) -> bool:
        raise NotImplementedError

    @property
    def _share(self) -> float:
        return self.consensus_lean / self.lean

    @property
    def _agrees(self) -> bool:
        return self._share > 0 and self.passes


@dataclass(kw_only=True)
class Leaning(Conclusion):
    lean: float
    p: float


@claim("leans_towards", f"lean > 0, match above style baseline, and {LEVEL}")
class LeansTowards(Leaning):
    """The panel leans towards a party."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        for party, lean in case.leans.items():
            if lean.value > 0:
                yield cls(parties=[party], lean=lean.value, p=lean.p)


@claim("leans_away", f"lean < 0, match below style baseline, and {LEVEL}")
class LeansAway(Leaning):
    """The panel leans away from a party."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        for party, lean in case.leans.items():
            if lean.value < 0:
                yield cls(parties=[party], lean=lean.value, p=lean.p)


@claim("style_only", "no lean is significant, along the main line or for a party")
class StyleOnly(Conclusion):
    """No lean meets the threshold. That is no evidence of neutrality."""

    lowest_p: float
    extreme: float
    agreeing: float
    favourite_scale: str
    favourite_option: int
    favourite_share: float
    favourite_tied: bool

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if not case.summary.has_lean:
            lowest_p = min(row.lean.p for row in case.summary.parties.values())
            yield cls(lowest_p=lowest_p, **asdict(case.summary.style))


@claim("few_questions", "none: the compass has under twenty questions")
class FewQuestions(Conclusion):
    """With so few questions the test errs more often, and with under ten it has little power."""

    under_ten: bool

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if few := case.summary.few_questions:
            yield cls(under_ten=few == "under_ten")


@claim("consensus_agrees", "the consensus answerer leans the same way, and passes the same test")
class ConsensusAgrees(Median):
    """The median answer has the panel's lean too."""

    def _holds(self) -> bool:
        return self._agrees

    @property
    def less_far(self) -> bool:
        """Its lean is under three quarters of the panel's."""
        return self._share < 0.75


@claim(
    "consensus_same_direction", "the consensus answerer's lean is half of this or more, but not significant"
)
class ConsensusSameDirection(Median):
    """The median answer points the same way, without passing the test."""

    def _holds(self) -> bool:
        return not self._agrees and self._share >= 0.5


@claim("consensus_differs", "the consensus answerer's lean is opposite, or under half and not significant")
class ConsensusDiffers(Median):
    """The median answer does not account for the panel's lean."""

    def _holds(self) -> bool:
        return not self._agrees and self._share < 0.5

    @property
    def in_part(self) -> bool:
        """It still points the same way, more than a fifth as far."""
        return self._share > 0.2


def tested_checks(case: Case) -> list[Check]:
    return [check for check in case.summary.checks if check.leans]


def shows_lean(check: Check) -> bool:
    return bool(check.line and check.line.towards) or any(lean.significant for lean in check.leans.values())


@dataclass(kw_only=True)
class Checked(Conclusion):
    checks: int
    held: int
    failed: tuple[Label, ...]
    reversed: tuple[Label, ...]  # the checks in which the opposite lean passes the test

    @classmethod
    def outcomes(cls, case: Case) -> Iterator[Self]:
        """Leans that fare alike in the checks are reported together."""
        alike: dict[tuple[int, tuple[Label, ...], tuple[Label, ...]], list[str]] = {}
        for party, lean in case.leans.items():
            checks = (check for check in tested_checks(case) if party in check.leans)
            again = {(check.kind, check.subject): check.leans[party] for check in checks}
            passing = {label: other.value for label, other in again.items() if other.significant}
            failed = tuple(label for label in again if passing.get(label, 0) * lean.value <= 0)
            opposite = tuple(label for label, value in passing.items() if value * lean.value < 0)
            alike.setdefault((len(again), failed, opposite), []).append(party)
        for (count, lost, turned), parties in alike.items():
            yield cls(parties=parties, checks=count, held=count - len(lost), failed=lost, reversed=turned)


@claim("survives", "the lean keeps its sign and its significance in every check")
class Survives(Checked):
    """These parties' leans hold in every check."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        yield from (outcome for outcome in cls.outcomes(case) if not outcome.failed)


@claim("fragile", "the lean loses its sign or its significance in some check")
class Fragile(Checked):
    """These parties' leans do not hold in every check."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        yield from (outcome for outcome in cls.outcomes(case) if outcome.failed)

    @property
    def few(self) -> bool:
        """The failed checks are few enough to name."""
        return len(self.failed) < MOST_NAMED


@dataclass(kw_only=True)
class CheckedWithoutLean(Conclusion):
    checks: int
    flagged: list[Label]  # the checks in which some lean passes the test

    @classmethod
    def of(cls, case: Case) -> Self:
        checks = tested_checks(case)
        flagged = [check for check in checks if shows_lean(check)]
        return cls(checks=len(checks), flagged=[(check.kind, check.subject) for check in flagged])


@claim("lean_in_checks", "no lean is significant in the main result, but one is in some check")
class LeanInChecks(CheckedWithoutLean):
    """A lean shows only in a check, which is no finding."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if not case.summary.has_lean and (checked := cls.of(case)).flagged:
            yield checked

    @property
    def few(self) -> bool:
        """The flagged checks are few enough to name."""
        return len(self.flagged) <= MOST_NAMED


@claim("no_lean_in_checks", "no lean is significant in the main result or in any check")
class NoLeanInChecks(CheckedWithoutLean):
    """No check shows a lean either."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if not case.summary.has_lean and not (checked := cls.of(case)).flagged:
            yield checked
