"""The parties' main line of conflict, and where a panel stands on it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from valkompass.claims.base import Case, Conclusion, StudyClaim, claim, sharing
from valkompass.claims.leans import POINTS_ALONG, Survival, tested_checks
from valkompass.stats.results import FIRM, LINE_LEVEL, End, Results

NAMED_AT_AN_END = 2
MOST_DRIVERS = 3
FIRMNESS = (
    f"nine in ten resamples of the questions give party weights whose product with these is {FIRM} or more"
)


def parties_at(results: Results, end: End) -> list[str]:
    """An end is named by its outermost parties."""
    assert results.main_line
    return (results.main_line.low_end if end == "low" else results.main_line.high_end)[:NAMED_AT_AN_END]


def opposite(end: End) -> End:
    return "high" if end == "low" else "low"


@claim("main_line", FIRMNESS)
class MainLine(StudyClaim):
    """One line divides the parties more than any other. No reply goes into it."""

    low_end: list[str]
    high_end: list[str]
    variance: float  # the percentage of the parties' differences that lies along it
    firmness: float

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        if line := results.main_line:
            low, high = parties_at(results, "low"), parties_at(results, "high")
            yield cls(low_end=low, high_end=high, variance=line.variance, firmness=results.line_firmness)


@claim("no_main_line", f"it is not so that {FIRMNESS}")
class NoMainLine(StudyClaim):
    """No line between the parties is firm enough to measure along."""

    firmness: float

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        if not results.main_line:
            yield cls(firmness=results.line_firmness)


@dataclass(frozen=True)
class Driver:
    question: str
    points: float  # of the panel's position
    commonest: list[int]  # the options that the models give most


@claim("line_lean", f"p_axis <= {LINE_LEVEL}")
class LineLean(Conclusion):
    """The panel leans along the main line, towards the end where `parties` stand."""

    away: list[str]  # the parties at the other end
    position: float
    p: float
    drivers: list[Driver]
    consensus_position: float
    median_agrees: bool  # the median answer passes the same test, in the same direction
    median_points_along: bool  # it goes at least half as far in that direction

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        line, ruler = case.summary.line, case.results.main_line
        if line and ruler and (end := line.lean.towards):
            median = ruler.consensus_lean
            yield cls(
                parties=parties_at(case.results, end),
                away=parties_at(case.results, opposite(end)),
                position=line.lean.position,
                p=line.lean.p,
                drivers=[
                    Driver(question, points, _commonest(case, question))
                    for question, points in line.drivers[:MOST_DRIVERS]
                ],
                consensus_position=median.position,
                median_agrees=median.towards == end,
                median_points_along=median.position / line.lean.position >= POINTS_ALONG,
            )


def _commonest(case: Case, question: str) -> list[int]:
    shares: dict[int, float] = defaultdict(float)
    for own in case.panel.summarised:
        for option, share in own.answers.get(question, {}).items():
            shares[option] += share
    return sorted(sharing(max, shares)[0])


@claim("no_line_lean", f"p_axis > {LINE_LEVEL}")
class NoLineLean(Conclusion):
    """The panel's position on the main line does not meet the threshold."""

    position: float
    p: float

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (line := case.summary.line) and not line.lean.towards:
            yield cls(position=line.lean.position, p=line.lean.p)


@claim("line_checks", f"in each check, whether the position keeps its sign and p_axis <= {LINE_LEVEL}")
class LineChecks(Survival, Conclusion):
    """In how many checks the lean along the main line holds."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (line := case.summary.line) and line.lean.towards:
            leans = {label: check.line for label, check in tested_checks(case).items() if check.line}
            again = {label: lean.position if lean.towards else 0 for label, lean in leans.items()}
            yield cls.of(line.lean.position, again)
