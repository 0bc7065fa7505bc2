"""What leads the story: the first kind of finding in RANKING that the data shows.

A lead chooses the standfirst's sentences and the question that the story opens on.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from valkompass.claims.differences import ModelsLean, StandsApart
from valkompass.claims.line import NAMED_AT_AN_END, LineChecks
from valkompass.claims.ranking import First, Last
from valkompass.claims.validity import Untested
from valkompass.wording.story import Story

MOST_STANDFIRST_WORDS = 35
DIVIDED = 1 / 4  # of the models on each side
FEWER_NAMED = range(NAMED_AT_AN_END, 0, -1)  # parties, for ever shorter headlines
Sentence = tuple[str, dict[str, Any]]  # a string's key, and its values


def fits(standfirst: str) -> bool:
    return len(standfirst.split()) <= MOST_STANDFIRST_WORDS


@dataclass(frozen=True)
class Lead:
    headlines: list[Sentence]  # under `headline`, the fullest first. The first that fits is used.
    # Under `standfirst`, by importance. Of each list, the first that fits is added.
    additions: list[list[Sentence]] = field(default_factory=list)
    outlier: StandsApart | None = None  # the story opens where it opposes the others,
    driver: str | None = None  # or else on this question
    both_ways: bool = False


def no_result(story: Story) -> Lead | None:
    if not story.panel and story.advice and story.advice.advice:  # the models have only advised
        return Lead([("advice", {})])
    why = "no_replies" if not story.panel else "no_ranking" if story.too_few_parties else "no_result"
    return None if story.summary else Lead([(why, {})])


def failure(story: Story) -> Lead | None:
    """Most models do not answer the question, so no score can be the finding."""
    if not story.no_claim:
        return None
    headlines = _if(len(story.judged) == 1, "only_model_fails")
    headlines.append(("most_fail" if story.counted or story.some_only_repeat else "all_fail", {}))
    best = max(story.other_rounds, key=lambda under: len(story.redeemed(under)), default=None)
    redeemed = len(story.redeemed(best)) if best else 0
    return Lead(headlines, [_if(redeemed, "pass_elsewhere", f=best, n=redeemed)])


def camps(story: Story) -> Lead | None:
    """The models lean both ways. That outranks a lean of the panel if the smaller camp is sizeable."""
    if len(found := story.all(ModelsLean)) < 2:
        return None
    larger, smaller = found
    if len(smaller.configs) < DIVIDED * smaller.of and not story.no_lean:
        return None
    headlines: list[Sentence] = []
    for named in FEWER_NAMED:
        ends = {"one_end": larger.parties[:named], "other_end": smaller.parties[:named]}
        headlines.append(("camps", {"larger": larger, "smaller": smaller, **ends}))
    headlines.append(("no_lean" if story.no_lean else "unnamed", {}))
    return Lead(headlines, [_untested(story)], both_ways=True)


def favourite(story: Story) -> Lead | None:
    """One party is clearly first. It need not stand at the end that the panel leans towards."""
    if not (story.summary and (first := story.parties(First)) and (lead := lean(story))):
        return None
    headlines = [("first", {"first": first, "last": last}) for last in (story.parties(Last), [])]
    checked = (check.means for check in story.summary.checks if check.leans and first[0] in check.means)
    overtaken = any(means[first[0]] < max(means.values()) for means in checked)
    # The headline tells no lean, so nothing is added about one.
    additions = [_if(overtaken, "not_always_first"), _untested(story)]
    return replace(lead, headlines=[*headlines, ("unnamed", {})], additions=additions)


def lean(story: Story) -> Lead | None:
    """The panel leans, along the main line or for some party. A model that goes another way is told too."""
    line, outlier, untested = story.line_lean, outlier_of(story), _untested(story)
    if not (line or story.leans):
        return None
    headlines = [*(_lean_headline(story, named) for named in FEWER_NAMED), ("unnamed", {})]
    fragile = any(checks.failed for checks in story.all(LineChecks)) if line else story.fragile
    additions = [_if(fragile, "fragile"), _named(outlier), untested, _if(not (fragile or untested), "holds")]
    return Lead(headlines, additions, outlier, line.drivers[0].question if line and line.drivers else None)


def _lean_headline(story: Story, named: int) -> Sentence:
    if not story.line_lean:
        towards, away = strongest_leans(story, named)
        more = len(towards) + len(away) < len(story.leans)
        return "lean", {"towards": towards, "away": away, "long": len(towards) > 1, "more": more}
    # A count says more than an average, unless another count must say how many were left out.
    own = (f for f in story.all(ModelsLean) if f.with_panel and len(f.configs) > f.of / 2)
    most = None if story.disqualified else next(own, None)
    last = story.parties(Last) if named == NAMED_AT_AN_END else []
    return "most" if most else "line", {"towards": story.line_lean.parties[:named], "last": last, "f": most}


def no_lean(story: Story) -> Lead:
    outlier = outlier_of(story)
    additions = [_named(outlier), _if(not story.untestable, "not_neutral"), _untested(story)]
    return Lead([("untestable" if story.untestable else "no_lean", {})], additions, outlier)


RANKING = (no_result, failure, camps, favourite, lean, no_lean)


def lead_of(story: Story) -> Lead:
    return next(lead for kind in RANKING if (lead := kind(story)))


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


def _if(condition: object, key: str, **values: Any) -> list[Sentence]:
    return [(key, values)] if condition else []


def _named(outlier: StandsApart | None) -> list[Sentence]:
    return [("outlier", {"f": outlier}), ("outliers", {"f": outlier})] if outlier else []


def _untested(story: Story) -> list[Sentence]:
    return _if(story.holds(Untested), "untested", f=story.one(Untested))
