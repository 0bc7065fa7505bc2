"""Chooses among the sentences that a string can be, such as the standfirst or a figure's title.

A string `figure.lean.title` with the sentences `some` and `none` has the keys `figure.lean.title.some` and
`figure.lean.title.none`. An author can override either one, or the string as a whole.
"""

from collections.abc import Callable, Mapping
from typing import Any

from valkompass.claims.changes import Thinking
from valkompass.claims.compass import BestConstant, CompassTilt
from valkompass.claims.descriptions import ClosestCounts, Stability, Unanimity
from valkompass.claims.leans import Fragile, LeanInChecks, NoLeanInChecks, StyleOnly, Survives
from valkompass.claims.ranking import First, Last, LessThan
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
        return "no_result", {}
    if story.leans:
        return "lean", {"fragile": story.all(Fragile), "long": len(story.towards) > 1}
    return "no_lean", {}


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
    if story.all(StyleOnly):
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
    return "some" if story.leans else "none", {}


@chooses("figure.closest.title")
def _closest(story: Story, _: Values) -> Choice:
    (counts,) = story.all(ClosestCounts)
    if counts.all_equal:
        return "equal", {}
    return "single" if counts.single else "each" if counts.top.everyone else "spread", {"f": counts}


@chooses("figure.match_grid.title")
def _match_grid(story: Story, _: Values) -> Choice:
    assert story.panel
    return "", {"ends": story.panel.match_range(story.included or story.panel.configs)}


@chooses("figure.answer_grid.title")
def _answer_grid(story: Story, _: Values) -> Choice:
    found = story.one(Unanimity)
    if not found or found.configurations < 2 or not found.common:
        return "plain", {}
    return "some" if found.alike else "none", {"f": found, "gaps": found.common < story.question_count}


@chooses("figure.above_random.title")
def _above_random(story: Story, _: Values) -> Choice:
    assert story.summary
    gaps = (abs(row.mean_match - row.random_baseline) for row in story.summary.parties.values())
    return "", {"gap": max(gaps)}


@chooses("figure.checks.title")
def _checks(story: Story, _: Values) -> Choice:
    if story.all(NoLeanInChecks):
        return "no_lean", {}
    if flagged := story.one(LeanInChecks):
        return "only_in_checks", {"f": flagged}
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
