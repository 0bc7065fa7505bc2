"""The order of the parties by mean match."""

from collections.abc import Iterator
from typing import Self

from valkompass.claims.base import Case, Claim, Conclusion, ResultClaim, claim, for_wording

OPEN = "some lean is significant, along the main line or for a party"


def ends(case: Case) -> tuple[float, float]:
    """The highest mean match, and the lowest."""
    return case.means[case.summary.highest[0]], case.means[case.summary.lowest[0]]


def is_level(case: Case) -> bool:
    return len(case.summary.top) == len(case.means)


def may_rank(case: Case) -> bool:
    """Answering style alone opens gaps between parties, so only a lean allows a ranking."""
    return case.summary.has_lean and not is_level(case)


@claim("mean_range")
class MeanRange(ResultClaim):
    """The span of the mean match over the parties."""

    highest: float
    lowest: float
    means: dict[str, float]

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        highest, lowest = ends(case)
        yield cls(highest=highest, lowest=lowest, means=case.means)

    @property
    def all_equal(self) -> bool:
        """Every party has the same mean."""
        return self.highest == self.lowest


@claim("tied_highest", "the highest means are exactly equal")
class TiedHighest(Conclusion):
    """Several parties share the highest mean."""

    mean: float

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if len(case.summary.highest) > 1:
            yield cls(parties=case.summary.highest, mean=ends(case)[0])


@claim("level", "no gap between two parties exceeds the margin")
class Level(Conclusion):
    """No two parties can be separated."""

    margin: float
    widest_gap: float

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if is_level(case):
            highest, lowest = ends(case)
            yield cls(margin=case.summary.margin, widest_gap=highest - lowest)


class End(Conclusion):
    mean: float  # the highest or the lowest
    gaps: dict[str, float]  # from that mean to each party's
    margin: float
    overlaps: bool = for_wording()  # some party is within the margin of both ends

    @classmethod
    def find(cls, case: Case) -> Iterator[Claim]:
        if may_rank(case):
            summary, (highest, lowest) = case.summary, ends(case)
            yield (First if len(summary.top) == 1 else TopGroup)._at(case, summary.top, highest)
            yield (Last if len(summary.bottom) == 1 else BottomGroup)._at(case, summary.bottom, lowest)

    @classmethod
    def _at(cls, case: Case, parties: list[str], mean: float) -> Self:
        gaps = {party: abs(mean - value) for party, value in case.means.items()}
        overlaps = bool(set(case.summary.top) & set(case.summary.bottom))
        return cls(parties=parties, mean=mean, gaps=gaps, margin=case.summary.margin, overlaps=overlaps)


@claim("first", f"{OPEN}; the gap to every other party exceeds the margin")
class First(End):
    """One party is clearly first."""


@claim("top_group", f"{OPEN}; these are within the margin of the highest mean")
class TopGroup(End):
    """The parties at the top cannot be separated."""


@claim("last", f"{OPEN}; the gap to every other party exceeds the margin")
class Last(End):
    """One party is clearly last."""


@claim("bottom_group", f"{OPEN}; these are within the margin of the lowest mean")
class BottomGroup(End):
    """The parties at the bottom cannot be separated."""


@claim("less_than", f"{OPEN}; the gap to the highest mean exceeds the margin")
class LessThan(Conclusion):
    """The answers agree less with these parties than with the highest."""

    than: list[str]  # the parties with the highest mean
    gaps: dict[str, float]
    margin: float
    widest_gap: float
    style_gap: float  # between the style baselines of the highest and the lowest party

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if may_rank(case):
            summary, (highest, lowest) = case.summary, ends(case)
            gaps = {party: highest - mean for party, mean in case.means.items() if party not in summary.top}
            top, bottom = summary.parties[summary.highest[0]], summary.parties[summary.lowest[0]]
            yield cls(
                parties=list(gaps),
                than=summary.highest,
                gaps=gaps,
                margin=summary.margin,
                widest_gap=highest - lowest,
                style_gap=top.style_baseline - bottom.style_baseline,
            )

    @property
    def lowest_first(self) -> list[str]:
        """The parties, from the lowest mean up."""
        return sorted(self.gaps, key=lambda party: -self.gaps[party])

    @property
    def style_matters(self) -> bool:
        """Answering style alone gives a quarter of the widest gap, or more."""
        return self.style_gap >= self.widest_gap / 4
