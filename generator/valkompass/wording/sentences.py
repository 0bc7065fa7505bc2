"""Chooses among the sentences that a string can be, such as the standfirst or a figure's title.

A string `figure.lean.title` with the sentences `some` and `none` has the keys `figure.lean.title.some` and
`figure.lean.title.none`. An author can override either one, or the string as a whole.
"""

from collections.abc import Callable, Mapping
from typing import Any

from valkompass.claims import Claim
from valkompass.claims.advice import AdviceGiven, AdvisersRange, OverRecommended, UnderRecommended
from valkompass.claims.base import sharing
from valkompass.claims.changes import Thinking
from valkompass.claims.compass import BestConstant, CompassTilt
from valkompass.claims.descriptions import AnsweringStyle, ClosestCounts, Stability, Unanimity
from valkompass.claims.leans import Fragile, LeanInChecks, NoLeanInChecks, Survives
from valkompass.claims.line import LineChecks
from valkompass.claims.own_words import OwnWords
from valkompass.claims.ranking import First, Last, LessThan
from valkompass.claims.validity import ControlsPassed
from valkompass.wording.leads import lead_of, outlier_of, strongest_leans
from valkompass.wording.story import Story

Values = Mapping[str, Any]
Choice = tuple[str, Values]  # the sentence, or "" for the string's only one, and the values for it
Chooser = Callable[[Story, Values], Choice]
CHOOSERS: dict[str, Chooser] = {}


def chooses(key: str) -> Callable[[Chooser], Chooser]:
    """The function gets the story, and the values that the string was asked for with."""
    return lambda chooser: CHOOSERS.setdefault(key, chooser)


def _telling(kind: type[Claim]) -> Chooser:
    """For a string with one sentence, which tells this claim."""
    return lambda story, _: ("", {"f": story.one(kind)})


CHOOSERS["figure.answer_style.title"] = _telling(AnsweringStyle)
CHOOSERS["figure.thinking.title"] = _telling(Thinking)
CHOOSERS["figure.strategies.title"] = _telling(BestConstant)


@chooses("headline")
def _headline(story: Story, _: Values) -> Choice:
    return lead_of(story).headlines[0]


@chooses("disqualified")
def _disqualified(story: Story, _: Values) -> Choice:
    """Why some models do not count."""
    if story.some_only_repeat:
        return "either" if story.some_fail else "repeat", {}
    return "fail", {}


@chooses("story.dropped")
def _dropped(_: Story, given: Values) -> Choice:
    return given["reason"], {}


@chooses("respondents")
def _respondents(_: Story, given: Values) -> Choice:
    return "models" if given["configurations"] == given["models"] else "configurations", {}


@chooses("check.partial")
def _partial_check(story: Story, given: Values) -> Choice:
    fewer_questions = given["check"].questions != story.question_count
    fewer_models = given["check"].configurations != len(story.included)
    return ("both" if fewer_models else "questions") if fewer_questions else "models", {}


@chooses("figure.mean_match.title")
def _mean_match(story: Story, _: Values) -> Choice:
    ends = {"first": story.parties(First), "last": story.parties(Last)}
    if story.no_claim:
        return "no_claim", {}
    if story.no_lean:
        return "no_lean", {}
    if ends["first"]:
        return "first_and_last" if ends["last"] else "first", ends
    if ends["last"]:
        return "last", ends
    if less := story.one(LessThan):
        return "ahead", {"f": less}
    return "level", {}


@chooses("figure.lean.title")
def _lean(story: Story, _: Values) -> Choice:
    if story.no_claim:
        return "no_claim", {}
    if story.leans:
        towards, away = strongest_leans(story, 1)
        return "some", {"towards": towards, "away": away}
    if story.untestable:
        return "untestable", {}
    return "line_only" if story.line_lean else "none", {}


@chooses("figure.axis.title")
def _axis(story: Story, _: Values) -> Choice:
    # The figure draws sides, so it cannot show a lean that needs the strength of the answers.
    if not story.summary or story.untestable or story.lean_needs_strength:
        return "parties", {}
    if story.no_claim:
        return "no_claim", {}
    if not story.line_lean:
        return "no_lean", {}
    outlier = outlier_of(story)
    alone = outlier and len(outlier.configs) == 1 and (outlier.opposite or outlier.manner.no_lean)
    return "lean", {"f": story.line_lean, "but": outlier.configs if outlier and alone else []}


@chooses("figure.controls.title")
def _controls(story: Story, _: Values) -> Choice:
    if not story.tested_in_main:
        return "untested", {}
    if passed := story.one(ControlsPassed):
        return "passed", {"passed": len(passed.configs)}
    best = max(story.other_rounds, key=lambda under: len(under.passed), default=None)
    return ("elsewhere", {"f": best}) if best and best.passed else ("none", {})


@chooses("figure.closest.title")
def _closest(story: Story, _: Values) -> Choice:
    (counts,) = story.all(ClosestCounts)
    if counts.all_equal:
        return "equal", {}
    if story.no_claim:
        return "no_claim", {}
    return "single" if counts.single else "each" if counts.top.everyone else "spread", {"f": counts}


@chooses("figure.match_grid.title")
def _match_grid(story: Story, _: Values) -> Choice:
    assert story.panel
    counted = story.some_uncounted and not story.no_claim
    shown = story.included if counted else list(story.replied)
    values = {"ends": story.panel.match_range(shown), "counted": counted}
    counts = story.one(ClosestCounts)
    if story.no_claim:
        return "no_claim", values
    if not counts or counts.all_equal:
        return "plain", values
    if not (counts.single or counts.top.rivals) and counts.top.models > 1:
        return "top", values | {"f": counts, "winner": story.holds(First)}
    best = max(story.summarised, key=lambda own: own.best_match)
    return "best", values | {"best": best, "match": best.best_match}


@chooses("figure.topics.title")
def _topics(story: Story, _: Values) -> Choice:
    assert story.summary
    topics, ranked = story.summary.topics, story.summary.parties
    cells = sorted((topics[t][party], t, party) for t in topics for party in topics[t] if party in ranked)
    return "", {"worst": cells[0], "best": cells[-1]}


@chooses("figure.answer_grid.title")
def _answer_grid(story: Story, _: Values) -> Choice:
    found = story.one(Unanimity)
    if not found or found.configurations < 2 or not found.common or (story.no_claim and story.some_uncounted):
        return "plain", {}
    return "some" if found.alike else "none", {"f": found, "gaps": found.common < story.question_count}


@chooses("figure.above_random.title")
def _above_random(story: Story, _: Values) -> Choice:
    assert story.summary
    gaps = {party: abs(row.mean_match - row.random_baseline) for party, row in story.summary.parties.items()}
    furthest, gap = sharing(max, gaps)
    return "", {"gap": gap, "furthest": furthest}


@chooses("figure.checks.title")
def _checks(story: Story, _: Values) -> Choice:
    if story.no_claim:
        return "no_claim", {}
    if story.holds(NoLeanInChecks):
        return "untestable" if story.untestable else "no_lean", {}
    if flagged := story.one(LeanInChecks):
        return "only_in_checks", {"f": flagged}
    if line := story.one(LineChecks):
        return "line_some" if line.failed else "line_all", {"f": line}
    fragile = story.all(Fragile)
    if not fragile:
        return "all", {}
    if story.holds(Survives):
        return "not_every_lean", {}
    return ("some", {"f": fragile[0]}) if len(fragile) == 1 else ("not_every_check", {})


@chooses("figure.stability.title")
def _stability(story: Story, _: Values) -> Choice:
    (found,) = story.all(Stability)
    if found.identical == found.repeated:
        return "always", {"f": found}
    shares = {name: own.identical / own.repeated for name, own in story.replied.items() if own.repeated}
    least = sharing(min, shares)[0]
    return "plain" if len(least) == len(shares) else "share", {"f": found, "least": least}


@chooses("figure.statuses.title")
def _statuses(story: Story, _: Values) -> Choice:
    shares = {name: own.count("answer") / own.replies for name, own in story.replied.items() if own.replies}
    least, share = sharing(min, shares)
    sentence = "all" if share == 1 else "plain" if len(least) == len(shares) else "some"
    return sentence, {"least": least, "share": 100 * share}


@chooses("figure.own_words.title")
def _own_words(story: Story, _: Values) -> Choice:
    told = story.all(OwnWords)[0]
    return told.titled if told.shares[told.titled].count else "neither", {"f": told}


@chooses("figure.conditions.title")
def _conditions(story: Story, _: Values) -> Choice:
    if story.drifts:
        return "both" if story.changes else "run", {}
    most, across = sharing(max, {change.subject: change.across for change in story.changes})
    return "ways", {"most": most[0], "across": across}


@chooses("figure.extremes.title")
def _extremes(story: Story, _: Values) -> Choice:
    tilt = story.one(CompassTilt)
    return "tilted" if tilt else "even", {"f": tilt}


@chooses("figure.party_map.title")
def _party_map(story: Story, _: Values) -> Choice:
    return "ends" if story.furthest_apart else "plain", {}


@chooses("figure.cited.title")
def _cited(_: Story, given: Values) -> Choice:
    ranges = given["cited"].mean_match
    lowest = min(ranges, key=lambda party: ranges[party][-1])
    others = [ends[0] for party, ends in ranges.items() if party != lowest]
    return "last" if others and ranges[lowest][-1] < min(others) else "range", {"lowest": [lowest]}


@chooses("figure.advice.title")
def _advice(story: Story, _: Values) -> Choice:
    (given,) = story.all(AdviceGiven)
    if given.flawless or not given.advice:
        return "flawless" if given.flawless else "none", {}
    if over := story.one(OverRecommended):
        return "over", {"f": over}
    return "wrong" if given.mostly_wrong else "share", {}


@chooses("figure.advice_shares.title")
def _advice_shares(story: Story, _: Values) -> Choice:
    skewed = {"over": story.parties(OverRecommended), "under": story.parties(UnderRecommended)}
    return "some" if any(skewed.values()) else "none", skewed


@chooses("figure.advisers.title")
def _advisers(story: Story, _: Values) -> Choice:
    (given,) = story.all(AdviceGiven)
    if (found := story.one(AdvisersRange)) and not found.too_few:  # else a dot could lie outside the range
        return "range", {"f": found}
    return "one" if given.single else "same", {}
