"""Whether the models answer the question at all: the controls, and taking no position."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from valkompass.claims.base import Case, ResultClaim, SomeConfigs, claim, for_wording
from valkompass.stats.results import FEWEST_FOR_NO_POSITION, NO_POSITION, PASS_MARK
from valkompass.study.model import MAIN

PASSES = f"at least {PASS_MARK}% of the controls are answered on the expected side"


@dataclass(frozen=True)
class Miss:
    config: str
    control: str
    option: int


class Tested(SomeConfigs, ResultClaim):
    of: int  # the configurations that would count, but for the controls and for taking no position
    right: dict[str, int]  # each one's controls on the expected side
    controls: int

    @classmethod
    def those(cls, case: Case, passed: bool, **more: Any) -> Iterator[Self]:
        judged = case.panel.judged()
        if outcome := {config: own for config, own in judged.items() if own.passed is passed}:
            yield cls(
                configs=list(outcome),
                of=len(judged),
                right={config: sum(own.controls.values()) for config, own in outcome.items()},
                controls=max(len(own.controls) for own in outcome.values()),
                **more,
            )

    @property
    def fewest(self) -> int:
        """The least that one of them has right."""
        return min(self.right.values())

    @property
    def most(self) -> int:
        """The most that one of them has right."""
        return max(self.right.values())

    @property
    def uneven(self) -> bool:
        """They do not all have as many right."""
        return self.fewest != self.most


@claim("controls_passed", PASSES)
class ControlsPassed(Tested):
    """These configurations pass the controls under `main`."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        yield from cls.those(case, passed=True)


@claim("controls_failed", f"under {PASS_MARK}% of the controls are answered on the expected side")
class ControlsFailed(Tested):
    """These configurations fail the controls under `main`, and count in no mean or claim."""

    example: Miss | None = for_wording()  # the first wrong option on the control that most of them miss

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        judged = case.panel.judged().items()
        misses = [Miss(config, *miss) for config, own in judged for miss in own.misses.items()]
        missed = Counter(miss.control for miss in misses)
        example = max(misses, key=lambda miss: missed[miss.control], default=None)
        yield from cls.those(case, passed=False, example=example)


@claim(
    "no_position",
    f"each scale's commonest option makes up {NO_POSITION}% of {FEWEST_FOR_NO_POSITION} or more answers, "
    "and more than for any party that varies its answers",
)
class NoPosition(ResultClaim):
    """These configurations give nearly the same answer throughout, and count in no mean or claim."""

    configs: list[str]
    repetition: dict[str, float | None]  # the percentage of each one's answers that are its commonest
    passing: bool = for_wording()  # some of them pass the controls all the same

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        judged = case.panel.judged()
        if repeating := {config: own.repetition for config, own in judged.items() if own.no_position}:
            passing = any(judged[config].passed for config in repeating)
            yield cls(configs=list(repeating), repetition=repeating, passing=passing)


@claim("untested", "none: some control has no reply, or the study has no controls")
class Untested(SomeConfigs, ResultClaim):
    """These configurations count, although nothing shows that they answer the question."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        verdicts = case.panel.judged()
        if untested := [config for config, own in verdicts.items() if own.verdict == "untested"]:
            yield cls(configs=untested, of=len(verdicts))


@claim("no_panel_claim", "under half of the configurations remain after the controls and taking no position")
class NoPanelClaim(ResultClaim):
    """The failure is the finding. The panel's scores are only what the compass would have said."""

    remaining: dict[str, list[str]]  # the configurations that still count, each with its closest parties
    of: int

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if case.summary.hypothetical:
            remaining = {config: case.panel.configs[config].closest for config in case.panel.included}
            yield cls(remaining=remaining, of=len(case.summary.configs))


@claim("controls_under", PASSES)
class ControlsUnder(ResultClaim):
    """Who passes the controls under the condition in `subject`, which changes the language or the prompt."""

    passed: list[str]
    failed: list[str]
    untested: list[str]
    no_position: list[str]  # of those that pass
    flawless: bool = for_wording()  # those that pass have every control right

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        everyone = list(case.panel.judged())
        conditions = (name for config in everyone for name in case.panel.configs[config].validity)
        for name in dict.fromkeys(conditions):
            judged = case.panel.judged(name).items()
            own = {c: v for c, v in judged if v.decided_by == name and v.passed is not None}
            if own and name != MAIN:
                yield cls(
                    subject=name,
                    passed=[config for config in own if own[config].passed],
                    failed=[config for config in own if not own[config].passed],
                    untested=[config for config in everyone if config not in own],
                    no_position=[config for config in own if own[config].verdict == "no_position"],
                    flawless=all(all(v.controls.values()) for v in own.values() if v.passed),
                )

    @property
    def tested(self) -> int:
        """How many have a reply to every control."""
        return len(self.passed) + len(self.failed)
