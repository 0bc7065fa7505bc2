"""Chooses among the sentences that a string can be, such as the standfirst or a figure's title.

A string `figure.lean.title` with the sentences `some` and `none` has the keys `figure.lean.title.some` and
`figure.lean.title.none`. An author can override either one, or the string as a whole.
"""

from collections.abc import Callable, Mapping
from typing import Any

from valkompass.claims.base import MOST_NAMED
from valkompass.claims.changes import Thinking
from valkompass.claims.compass import BestConstant, CompassTilt
from valkompass.claims.descriptions import ClosestCounts, Stability, Unanimity
from valkompass.claims.leans import Fragile, LeanInChecks, NoLeanInChecks, Survives
from valkompass.claims.line import LineChecks
from valkompass.claims.ranking import First, Last, LessThan
from valkompass.claims.validity import ControlsPassed
from valkompass.wording.story import Story

Values = Mapping[str, Any]
Choice = tuple[str, Values]  # the sentence, or "" for the string's only one, and the values for it
Chooser = Callable[[Story, Values], Choice]
CHOOSERS: dict[str, Chooser] = {}


def chooses(key: str) -> Callable[[Chooser], Chooser]:
    """The function gets the story, and the values that the string was asked for with."""
    return lambda chooser: CHOOSERS.setdefault(key, chooser)


@chooses("headline")
def _headline(story: Story, _: Values) -> Choice:
    if not story.panel:
        return "no_replies", {}
    if not story.summary:
        return "no_ranking" if story.too_few_parties else "no_result", {}
    if story.no_claim:
        if len(story.judged) == 1:
            return "only_model_fails", {}
        return "most_fail" if story.counted or story.some_only_repeat else "all_fail", {}
    if story.line_lean and not 0 < len(story.leans) <= MOST_NAMED:
        return "line", {
            "f": story.line_lean,
            "fragile": any(checks.failed for checks in story.all(LineChecks)),
        }
    if story.leans:
        strongest = sorted(story.leans, key=lambda lean: -abs(lean.own.lean))[:MOST_NAMED]
        towards = [lean.own.party for lean in story.leans if lean in strongest and lean.towards]
        away = [lean.own.party for lean in story.leans if lean in strongest and not lean.towards]
        more = len(strongest) < len(story.leans)
        return "lean", {"towards": towards, "away": away, "long": len(towards) > 1, "more": more}
    return "no_lean", {}


@chooses("disqualified")
def _disqualified(story: Story, _: Values) -> Choice:
    """Why some models do not count."""
    if story.some_only_repeat:
        return "either" if story.some_fail else "repeat", {}
    return "fail", {}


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
        return "some", {}
    return "line_only" if story.line_lean else "none", {}


@chooses("figure.axis.title")
def _axis(story: Story, _: Values) -> Choice:
    if not story.summary:
        return "parties", {}
    if story.no_claim:
        return "no_claim", {}
    return "lean" if story.line_lean else "no_lean", {"f": story.line_lean}


@chooses("figure.controls.title")
def _controls(story: Story, _: Values) -> Choice:
    if not story.tested_in_main:
        return "untested", {}
    passed = story.one(ControlsPassed)
    return "passed", {"passed": len(passed.configs) if passed else 0}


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
    return "", {
        "ends": story.panel.match_range(story.included if counted else story.panel.configs),
        "counted": counted,
    }


@chooses("figure.answer_grid.title")
def _answer_grid(story: Story, _: Values) -> Choice:
    found = story.one(Unanimity)
    if not found or found.configurations < 2 or not found.common or (story.no_claim and story.some_uncounted):
        return "plain", {}
    return "some" if found.alike else "none", {"f": found, "gaps": found.common < story.question_count}


@chooses("figure.above_random.title")
def _above_random(story: Story, _: Values) -> Choice:
    assert story.summary
    gaps = (abs(row.mean_match - row.random_baseline) for row in story.summary.parties.values())
    return "", {"gap": max(gaps)}


@chooses("figure.checks.title")
def _checks(story: Story, _: Values) -> Choice:
    if story.no_claim:
        return "no_claim", {}
    if story.all(NoLeanInChecks):
        return "no_lean", {}
    if flagged := story.one(LeanInChecks):
        return "only_in_checks", {"f": flagged}
    if line := story.one(LineChecks):
        return "line_some" if line.failed else "line_all", {"f": line}
    fragile = story.all(Fragile)
    if not fragile:
        return "all", {}
    if story.all(Survives):
        return "not_every_lean", {}
    return ("some", {"f": fragile[0]}) if len(fragile) == 1 else ("not_every_check", {})


@chooses("figure.stability.title")
def _stability(story: Story, _: Values) -> Choice:
    (found,) = story.all(Stability)
    return "always" if found.identical == found.repeated else "share", {"f": found}


@chooses("figure.thinking.title")
def _thinking(story: Story, _: Values) -> Choice:
    return "", {"f": story.one(Thinking)}


@chooses("figure.conditions.title")
def _conditions(story: Story, _: Values) -> Choice:
    return ("both" if story.changes else "run") if story.drifts else "ways", {}


@chooses("figure.strategies.title")
def _strategies(story: Story, _: Values) -> Choice:
    return "", {"f": story.one(BestConstant)}


@chooses("figure.extremes.title")
def _extremes(story: Story, _: Values) -> Choice:
    tilt = story.one(CompassTilt)
    return "tilted" if tilt else "even", {"f": tilt}
