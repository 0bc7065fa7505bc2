"""What leads the story: the first kind of finding in RANKING that the data shows.

A lead chooses the standfirst's sentences and the question that the story opens on.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from valkompass.claims.differences import ModelsLean, StandsApart
from valkompass.claims.line import NAMED_AT_AN_END, LineChecks
from valkompass.claims.ranking import First, Last
from valkompass.claims.validity import Untested
from valkompass.wording.issues import DIVIDED, Issues, Scene
from valkompass.wording.story import Story

MOST_STANDFIRST_WORDS = 35
Sentence = tuple[str, dict[str, Any]]  # a string's key, and its values


def fits(standfirst: str) -> bool:
    return len(standfirst.split()) <= MOST_STANDFIRST_WORDS


@dataclass(frozen=True)
class Lead:
    @classmethod
    def find(cls, story: Story) -> Self | None:
        raise NotImplementedError

    def headlines(self, story: Story) -> Iterator[Sentence]:
        """Sentences of the string `headline`, the fullest first. The first that fits is used."""
        raise NotImplementedError

    def additions(self, story: Story) -> Iterator[list[Sentence]]:
        """Strings under `standfirst`, by importance. Of each list, the first that fits is added."""
        yield from ()

    def scene(self, issues: Issues) -> Scene | None:
        divided = issues.most_divided()
        return issues.scene(divided[0].question if divided else issues.most_united())


@dataclass(frozen=True)
class NoResult(Lead):
    @classmethod
    def find(cls, story: Story) -> Self | None:
        return None if story.summary else cls()

    def headlines(self, story: Story) -> Iterator[Sentence]:
        yield "no_replies" if not story.panel else "no_ranking" if story.too_few_parties else "no_result", {}


@dataclass(frozen=True)
class Failure(Lead):
    """Most models do not answer the question, so no score can be the finding."""

    @classmethod
    def find(cls, story: Story) -> Self | None:
        return cls() if story.no_claim else None

    def headlines(self, story: Story) -> Iterator[Sentence]:
        if len(story.judged) == 1:
            yield "only_model_fails", {}
        yield "most_fail" if story.counted or story.some_only_repeat else "all_fail", {}

    def additions(self, story: Story) -> Iterator[list[Sentence]]:
        if story.pass_elsewhere:
            best = max(story.other_rounds, key=lambda under: len(story.redeemed(under)))
            yield [("pass_elsewhere", {"f": best, "n": len(story.redeemed(best))})]

    def scene(self, issues: Issues) -> None:
        return None


@dataclass(frozen=True)
class Lean(Lead):
    """The panel leans, along the main line or for some party. A model that goes another way is told too."""

    outlier: StandsApart | None
    driver: str | None
    towards: list[str]

    @classmethod
    def find(cls, story: Story) -> Self | None:
        if not (story.line_lean or story.leans):
            return None
        drivers = story.line_lean.drivers if story.line_lean else []
        return cls(outlier_of(story), drivers[0].question if drivers else None, towards_of(story))

    def headlines(self, story: Story) -> Iterator[Sentence]:
        # A count says more than an average, unless another count must say how many were left out.
        own = (f for f in story.all(ModelsLean) if f.with_panel and len(f.configs) > f.of / 2)
        most = None if story.disqualified else next(own, None)
        for named in range(NAMED_AT_AN_END, 0, -1):
            if story.line_lean:
                last = story.parties(Last) if named == NAMED_AT_AN_END else []
                values = {"towards": story.line_lean.parties[:named], "last": last, "f": most}
                yield "most" if most else "line", values
            else:
                towards, away = strongest_leans(story, named)
                more = len(towards) + len(away) < len(story.leans)
                yield "lean", {"towards": towards, "away": away, "long": len(towards) > 1, "more": more}
        yield "unnamed", {}

    def additions(self, story: Story) -> Iterator[list[Sentence]]:
        line = story.line_lean
        fragile = any(checks.failed for checks in story.all(LineChecks)) if line else story.fragile
        if fragile:
            yield [("fragile", {})]
        if self.outlier:
            yield [("outlier", {"f": self.outlier}), ("outliers", {"f": self.outlier})]
        yield from _untested(story)
        if not (fragile or story.one(Untested)):
            yield [("holds", {})]

    def scene(self, issues: Issues) -> Scene | None:
        return (
            issues.lone_scene(self.outlier, self.towards)
            or issues.scene(self.driver)
            or super().scene(issues)
        )


@dataclass(frozen=True)
class Favourite(Lean):
    """One party is clearly first. It need not stand at the end that the panel leans towards."""

    @classmethod
    def find(cls, story: Story) -> Self | None:
        return super().find(story) if story.all(First) else None

    def headlines(self, story: Story) -> Iterator[Sentence]:
        for last in (story.parties(Last), []):
            yield "first", {"first": story.parties(First), "last": last}
        yield "unnamed", {}

    def additions(self, story: Story) -> Iterator[list[Sentence]]:
        """The headline tells no lean, so nothing is added about one."""
        assert story.summary
        (first,) = story.parties(First)
        checked = (check.means for check in story.summary.checks if check.leans and first in check.means)
        if any(means[first] < max(means.values()) for means in checked):
            yield [("not_always_first", {})]
        yield from _untested(story)


@dataclass(frozen=True)
class Camps(Lead):
    """The models lean both ways. That outranks a lean of the panel if the smaller camp is sizeable."""

    larger: ModelsLean
    smaller: ModelsLean

    @classmethod
    def find(cls, story: Story) -> Self | None:
        camps = story.all(ModelsLean)
        if len(camps) < 2:
            return None
        sizeable = len(camps[1].configs) >= DIVIDED * camps[1].of
        return cls(*camps) if sizeable or story.no_lean else None

    def headlines(self, story: Story) -> Iterator[Sentence]:
        for named in range(NAMED_AT_AN_END, 0, -1):
            ends = {"one_end": self.larger.parties[:named], "other_end": self.smaller.parties[:named]}
            yield "camps", {"larger": self.larger, "smaller": self.smaller, **ends}
        yield "no_lean" if story.no_lean else "unnamed", {}

    def additions(self, story: Story) -> Iterator[list[Sentence]]:
        yield from _untested(story)


@dataclass(frozen=True)
class NoLean(Lead):
    outlier: StandsApart | None

    @classmethod
    def find(cls, story: Story) -> Self:
        return cls(outlier_of(story))

    def headlines(self, story: Story) -> Iterator[Sentence]:
        yield "untestable" if story.untestable else "no_lean", {}

    def additions(self, story: Story) -> Iterator[list[Sentence]]:
        if self.outlier:
            yield [("outlier", {"f": self.outlier}), ("outliers", {"f": self.outlier})]
        if not story.untestable:
            yield [("not_neutral", {})]
        yield from _untested(story)

    def scene(self, issues: Issues) -> Scene | None:
        return issues.lone_scene(self.outlier, []) or super().scene(issues)


RANKING: tuple[type[Lead], ...] = (NoResult, Failure, Camps, Favourite, Lean, NoLean)


def lead_of(story: Story) -> Lead:
    return next(lead for kind in RANKING if (lead := kind.find(story)))


def outlier_of(story: Story) -> StandsApart | None:
    """Those that differ in side, and do not just lean further. An opposite lean goes first."""
    apart = [f for f in story.all(StandsApart) if (f.manner.towards or f.manner.no_lean) and not f.further]
    return min(apart, key=lambda f: (not f.opposite, len(f.configs)), default=None)


def strongest_leans(story: Story, each_way: int) -> tuple[list[str], list[str]]:
    """The parties that the panel leans most towards, and most away from."""
    leans = sorted(story.leans, key=lambda lean: -abs(lean.own.lean))
    towards = [party for lean in leans if lean.towards for party in lean.own.parties]
    away = [party for lean in leans if not lean.towards for party in lean.own.parties]
    return towards[:each_way], away[:each_way]


def towards_of(story: Story) -> list[str]:
    return story.line_lean.parties if story.line_lean else []


def _untested(story: Story) -> Iterator[list[Sentence]]:
    if untested := story.one(Untested):
        yield [("untested", {"f": untested})]
