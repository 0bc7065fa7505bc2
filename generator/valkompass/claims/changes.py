"""How answers change with the wording, between runs, and with thinking."""

from collections.abc import Iterator
from typing import Self

from valkompass.claims.base import Case, ResultClaim, StudyClaim, claim, for_wording, sharing
from valkompass.stats.results import Change, Results

NOISE = "disagreement between samples across the two sets, less that within one"
MATTERS = f"the 95% bootstrap interval is above zero for {NOISE}"
WITHIN_NOISE = f"the 95% bootstrap interval is not above zero for {NOISE}"
UNTESTED = "none: fewer than ten questions have repeated samples"


def verdict(change: Change) -> str:
    """The test that a change has passed."""
    if change.excess_low is None:
        return UNTESTED
    return MATTERS if change.beyond_noise else WITHIN_NOISE


class Changed(Change, ResultClaim):
    partial: bool = for_wording()  # only some of the counted configurations are compared

    @classmethod
    def among(cls, case: Case, changes: dict[str, Change]) -> Iterator[Self]:
        for subject, change in changes.items():
            if verdict(change) == cls.test:
                partial = change.configurations < len(case.summary.configs)
                yield cls(subject=subject, partial=partial, **vars(change))

    @property
    def share(self) -> float:
        """Of the compared answers, the percentage that changed."""
        return 100 * self.changed / self.compared

    @property
    def matters(self) -> bool:
        """The change is larger than plain repetition explains."""
        return self.test == MATTERS

    @property
    def within_noise(self) -> bool:
        """Something changed, but no more than plain repetition could explain."""
        return self.test == WITHIN_NOISE and self.changed > 0

    @property
    def tested(self) -> bool:
        """There are enough repeats to tell."""
        return self.test != UNTESTED


class UnderCondition(Changed):
    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        conditions = case.summary.conditions.items()
        return cls.among(case, {name: result.change for name, result in conditions if result.change})


class SinceEarlierRun(Changed):
    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        return cls.among(case, {drift.earlier_run: drift.change} if (drift := case.panel.drift) else {})


@claim("condition_matters", MATTERS)
class ConditionMatters(UnderCondition):
    """The condition in `subject` changes more answers than plain repetition does."""


@claim("condition_within_noise", WITHIN_NOISE)
class ConditionWithinNoise(UnderCondition):
    """The condition's changes cannot be told apart from plain repetition."""


@claim("condition_untested", UNTESTED)
class ConditionUntested(UnderCondition):
    """There are too few repeats to judge the condition's changes."""


@claim("drift_matters", MATTERS)
class DriftMatters(SinceEarlierRun):
    """More answers have changed since the run in `subject` than plain repetition explains."""


@claim("drift_within_noise", WITHIN_NOISE)
class DriftWithinNoise(SinceEarlierRun):
    """The changes since the earlier run cannot be told apart from plain repetition."""


@claim("drift_untested", UNTESTED)
class DriftUntested(SinceEarlierRun):
    """There are too few repeats to judge the changes since the earlier run."""


@claim("declined")
class Declined(ResultClaim):
    """How many replies refused or declined, under the condition in `subject`."""

    refusals: int
    replies: int
    configs: list[str] = for_wording()  # whose replies they are

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        for name, result in case.summary.conditions.items():
            yield cls(subject=name, refusals=result.refusals, replies=result.replies, configs=result.configs)


@claim("same_side")
class SameSide(ResultClaim):
    """How often a model takes the same side on a proposal and on its opposite, under the `subject`."""

    same_side: float
    compared: int

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        for condition, result in case.summary.conditions.items():
            if result.change and result.same_side is not None:
                yield cls(subject=condition, same_side=result.same_side, compared=result.change.compared)

    @property
    def share(self) -> float:
        """The same, as a percentage."""
        return 100 * self.same_side / self.compared


@claim(
    "reasoning_contradicted",
    "a reply holds thinking although it was set off, or none does although it was on",
)
class ReasoningContradicted(StudyClaim):
    """The replies of these configurations contradict their thinking setting, so they make no pair."""

    configs: list[str]

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        if results.reasoning_contradicted:
            yield cls(configs=results.reasoning_contradicted)


@claim("thinking")
class Thinking(StudyClaim):
    """What changes between a model with its thinking off and the same model with it on."""

    pairs: int
    in_lead: bool  # every pair is in the leading panel's means
    changed: float
    compared: int
    beyond_noise: int
    tested: int
    new_closest: int  # the pairs whose closest party differs
    most: str  # the configuration whose answers changed most
    most_changed: float
    most_compared: int
    did_not_think: list[str]
    most_off: str = for_wording()  # the other side of the pair that changed most
    most_tied: bool = for_wording()  # another pair differs in as many answers
    valid: bool = for_wording()  # both sides of every pair count

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        if pairs := results.thinking:
            summary = results.panels[results.lead].summary if results.lead else None
            lead = summary.configs if summary else []
            most = max(pairs, key=lambda pair: pair.change.changed)
            yield cls(
                pairs=len(pairs),
                in_lead=all(pair.off in lead and pair.on in lead for pair in pairs),
                changed=sum(pair.change.changed for pair in pairs),
                compared=sum(pair.change.compared for pair in pairs),
                beyond_noise=sum(pair.change.beyond_noise for pair in pairs),
                tested=sum(pair.change.excess_low is not None for pair in pairs),
                new_closest=sum(pair.closest_off != pair.closest_on for pair in pairs),
                most=most.on,
                most_off=most.off,
                most_tied=len(sharing(max, {n: p.change.changed for n, p in enumerate(pairs)})[0]) > 1,
                most_changed=most.change.changed,
                most_compared=most.change.compared,
                did_not_think=[pair.on for pair in pairs if pair.reasoning_tokens == 0],
                valid=all(pair.valid for pair in pairs),
            )

    @property
    def share(self) -> float:
        """Of the compared answers, the percentage that changed."""
        return 100 * self.changed / self.compared

    @property
    def single(self) -> bool:
        """There is one pair."""
        return self.pairs == 1

    @property
    def names_most(self) -> bool:
        """There are several pairs, and one differs in more answers than any other."""
        return self.pairs > 1 and not self.most_tied

    @property
    def may_be_chance(self) -> bool:
        """Some answers differ, but in no pair is that shown to be more than plain repetition explains."""
        return self.changed > 0 and not self.beyond_noise
