"""One configuration's samples in one run, scored."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from math import isnan
from statistics import fmean

import numpy as np

from valkompass.grouping import grouped
from valkompass.replies.inventory import Inventory
from valkompass.stats import answers, bootstrap, match
from valkompass.stats.baselines import random_baseline, style_baseline
from valkompass.stats.changes import compare, same_side
from valkompass.stats.compass import Ints
from valkompass.stats.ends import at_end
from valkompass.stats.parties import Parties
from valkompass.stats.party_map import place
from valkompass.stats.results import ConditionResult, ConfigResult, Score, Validity
from valkompass.stats.validity import judge
from valkompass.study.model import MAIN
from valkompass.tasks.choice import Choice
from valkompass.tasks.control import Control
from valkompass.tasks.task import Sample

Respondents = Callable[[str, str], "Respondent"]  # by configuration and run


class Respondent:
    """Where no condition is named, it is `main`."""

    def __init__(self, parties: Parties, inventory: Inventory, config: str, run: str) -> None:
        self.config, self.run = config, run
        self._parties, self._study, self._standing = parties, parties.study, inventory.panels
        stored = inventory[config].samples.values()
        self._samples = grouped(((s.condition, s.task), s) for s in stored if s.run == run)
        self.counts = {
            name: answers.tally(parties.all, self.samples(name)) for name in self._study.conditions
        }
        self.other_conditions = [name for name in self.counts if name != MAIN and self.samples(name)]
        self.shares = answers.modal_shares(self.counts[MAIN])
        self.exact = match.exact_matches(parties.all, answers.modes(self.counts[MAIN]))
        deciding = {name: self._study.control_condition(name) for name in self._study.conditions}
        judged = {name: self._judge(name) for name in set(deciding.values())}
        self.validity = {name: judged[decided_by] for name, decided_by in deciding.items()}

    def samples(self, condition: str = MAIN, task: str = Choice.name) -> list[Sample]:
        return self._samples.get((condition, task), [])

    def finished(self, condition: str = MAIN) -> bool:
        return self._standing.finished(self.config, self.run, condition)

    def usable(self, condition: str = MAIN) -> bool:
        return self.finished(condition) and self._standing.covered(self.config, self.run, condition)

    def valid(self, condition: str = MAIN) -> bool:
        """Whether it counts both under `main` and under the condition."""
        return self.validity[MAIN].counts and self.validity[condition].counts

    @cached_property
    def given(self) -> dict[str, dict[int, float]]:
        """By question: the most frequent options, each with its share of the question."""
        given: dict[str, dict[int, float]] = {}
        for q, k in np.argwhere(self.shares).tolist():
            given.setdefault(self._parties.all.questions[q], {})[k] = float(self.shares[q, k])
        return given

    @cached_property
    def result(self) -> ConfigResult:
        compass, ruler, samples = self._parties.ranked, self._parties.test.ruler, self.samples()
        replies = Counter(sample.question for sample in samples)
        repeated, identical = answers.stability(self.counts[MAIN], [replies[q] for q in compass.questions])
        point, nearest = None, None
        if self.exact.keys() & set(compass.parties):
            point, nearest = place(self._parties.map, match.matches(compass, self.shares))
        tokens = [sample.reasoning_tokens for sample in samples if sample.reasoning_tokens is not None]
        times = [sample.time for sample in samples if sample.time]
        asked = {name: self.samples(name) + self.samples(name, Control.name) for name in self.validity}
        thought = {sample.thought for own in asked.values() for sample in own}
        setting = self._study.configurations[self.config].reasoning
        return ConfigResult(
            config=self.config,
            run=self.run,
            replied=len(replies),
            answered=len(self.given),
            finished=self.finished(),
            covered=self._standing.covered(self.config, self.run),
            answers=self.given,
            scores=self._scores(),
            statuses=_counted((s.mode or "unknown", s.status) for s in samples),
            missed=_counted((s.question, s.status) for s in samples if s.position is None),
            coded=dict(Counter(s.question for s in samples if s.coded_by)),
            repeated=repeated,
            identical=identical,
            style=answers.style(compass, self.shares) if self.given else None,
            point=point,
            nearest_on_map=nearest,
            reasoning_tokens=fmean(tokens) if tokens else None,
            reasoning_contradicted=_contradicted(setting, thought),
            validity={name: validity for name, validity in self.validity.items() if asked[name]},
            place=ruler.place(self.shares[None]) if ruler and self.given else None,
            conditions={name: against_main(self._parties, [self], name) for name in self.other_conditions},
            first_time=min(times, default=None),
            last_time=max(times, default=None),
        )

    def _judge(self, condition: str) -> Validity:
        shares, controls = answers.modal_shares(self.counts[condition]), self.samples(condition, Control.name)
        return judge(self._study, self._parties.ranked, condition, shares, controls)

    def _scores(self) -> dict[str, Score]:
        compass, shares, exact = self._parties.all, self.shares, self.exact
        earned, possible = match.by_question(compass, shares)
        low, high = bootstrap.interval(bootstrap.resampled(self._parties.draws, earned, possible))
        random, style = random_baseline(compass, shares.sum(1)), style_baseline(compass, shares)
        errors, common = match.standard_errors(earned, possible), possible.sum(0)
        ranked = {party: exact[party] for party in self._study.ranked_parties if party in exact}
        closest, last = at_end(ranked, max), at_end(ranked, min)
        return {
            party: Score(
                match=float(exact[party]),
                answered=round(common[p]),
                closest=1 / len(closest) if party in closest else 0,
                last=1 / len(last) if party in last else 0,
                random_baseline=float(random[p]),
                style_baseline=float(style[p]),
                low=float(low[p]),
                high=float(high[p]),
                standard_error=None if isnan(errors[p]) else float(errors[p]),
            )
            for party in self._study.parties
            if party in exact
            for p in [compass.parties.index(party)]
        }


def counts_of(members: Iterable[Respondent], condition: str = MAIN) -> Ints:
    """Each one's valid samples, by question and option."""
    return np.stack([member.counts[condition] for member in members])


def against_main(parties: Parties, members: list[Respondent], condition: str) -> ConditionResult:
    """For those that count in both, where there are any."""
    valid = [member for member in members if member.valid(condition)]
    compared = valid or members
    samples = [sample for member in compared for sample in member.samples(condition)]
    before, after = counts_of(compared), counts_of(compared, condition)
    opposite = parties.study.conditions[condition].flip_scale
    return ConditionResult(
        questions=len(parties.study.wordings[condition]),
        replies=len(samples),
        refusals=sum(sample.status == "refusal" for sample in samples),
        change=compare(parties.all, before, after),
        configs=[member.config for member in compared],
        valid=bool(valid),
        same_side=same_side(parties.all, before, after) if opposite else None,
    )


def _contradicted(reasoning: str | None, thought: set[bool | None]) -> bool:
    """Whether the replies show that a reasoning setting was not applied."""
    if reasoning == "none":
        return True in thought
    return reasoning is not None and thought == {False}


def _counted(pairs: Iterable[tuple[str, str]]) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = {}
    for (first, second), count in sorted(Counter(pairs).items()):
        counts.setdefault(first, {})[second] = count
    return counts
