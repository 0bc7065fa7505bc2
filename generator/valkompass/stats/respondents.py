"""Each configuration's samples, scored run by run."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import isnan
from statistics import fmean

import numpy as np

from valkompass.grouping import grouped
from valkompass.stats import answers, bootstrap, match
from valkompass.stats.baselines import random_baseline, style_baseline
from valkompass.stats.changes import compare, same_side
from valkompass.stats.compass import Compass, Floats, Ints
from valkompass.stats.ends import at_end
from valkompass.stats.lean import LeanTest
from valkompass.stats.party_map import place
from valkompass.stats.results import ConditionResult, ConfigResult, PartyMap, Score, Validity
from valkompass.stats.validity import judge
from valkompass.study.model import MAIN, Study
from valkompass.study.panels import Panels
from valkompass.tasks.choice import Choice
from valkompass.tasks.control import Control
from valkompass.tasks.task import Sample


@dataclass(frozen=True)
class Respondent:
    """A configuration in one run, under `main`."""

    result: ConfigResult
    counts: Ints
    exact: dict[str, Fraction]


class Respondents:
    def __init__(
        self, study: Study, test: LeanTest, layout: PartyMap, samples: Iterable[Sample], standing: Panels
    ) -> None:
        self.study, self.standing, self.test = study, standing, test
        self.compass, self.all_parties = test.compass, Compass.of(study)
        self.draws = bootstrap.question_draws(len(study.questions))
        self._layout = layout
        self.get, self._judged = cache(self._score), cache(self._judge)
        self._samples = grouped(((s.config, s.run, s.condition, s.task), s) for s in samples)

    def samples(self, config: str, run: str, condition: str = MAIN, task: str = Choice.name) -> list[Sample]:
        return self._samples.get((config, run, condition, task), [])

    def counts(self, configs: list[str], run: str, condition: str, compass: Compass | None = None) -> Ints:
        """Each configuration's valid samples, by question and option."""
        compass = compass or self.compass
        return np.stack([answers.tally(compass, self.samples(config, run, condition)) for config in configs])

    def usable(self, config: str, run: str, condition: str = MAIN) -> bool:
        asked = config, run, condition
        return self.standing.finished(*asked) and self.standing.covered(*asked)

    def valid(self, config: str, run: str, condition: str = MAIN) -> bool:
        """Whether it counts both under `main` and under the condition."""
        return all(self._validity(config, run, name).counts for name in (MAIN, condition))

    def _validity(self, config: str, run: str, condition: str) -> Validity:
        return self._judged(config, run, self.study.control_condition(condition))

    def _judge(self, config: str, run: str, condition: str) -> Validity:
        shares = answers.modal_shares(self.counts([config], run, condition)[0])
        controls = self.samples(config, run, condition, Control.name)
        return judge(self.study, self.compass, condition, shares, controls)

    def condition_result(self, configs: list[str], run: str, condition: str) -> ConditionResult | None:
        """Against `main`, for those that count in both where there are any."""
        replied = [config for config in configs if self.samples(config, run, condition)]
        valid = [config for config in replied if self.valid(config, run, condition)]
        if not (compared := valid or replied):
            return None
        samples = [sample for config in compared for sample in self.samples(config, run, condition)]
        before, after = self.counts(compared, run, MAIN), self.counts(compared, run, condition)
        opposite = self.study.conditions[condition].flip_scale
        return ConditionResult(
            questions=len(self.study.wordings[condition]),
            replies=len(samples),
            refusals=sum(sample.status == "refusal" for sample in samples),
            change=compare(self.compass, self.draws, before, after),
            configs=compared,
            valid=bool(valid),
            same_side=same_side(self.compass, before, after) if opposite else None,
        )

    def _reasoning_contradicted(self, config: str, run: str) -> bool:
        setting = self.study.configurations[config].reasoning
        thought = {
            sample.thought
            for condition in self.study.conditions
            for task in (Choice.name, Control.name)
            for sample in self.samples(config, run, condition, task)
        }
        if setting == "none":
            return True in thought
        return setting is not None and thought == {False}

    def _score(self, config: str, run: str) -> Respondent:
        compass, samples = self.compass, self.samples(config, run)
        counts = answers.tally(compass, samples)
        shares = answers.modal_shares(counts)
        exact = match.exact_matches(self.all_parties, answers.modes(counts))
        given: dict[str, dict[int, float]] = {}
        for q, k in np.argwhere(shares).tolist():
            given.setdefault(compass.questions[q], {})[k] = float(shares[q, k])
        repeated, identical = answers.stability(samples)
        point, nearest = None, None
        if exact.keys() & set(compass.parties):
            point, nearest = place(self._layout, match.matches(compass, shares))
        ruler = self.test.ruler
        tokens = [sample.reasoning_tokens for sample in samples if sample.reasoning_tokens is not None]
        times = [sample.time for sample in samples if sample.time]
        result = ConfigResult(
            config=config,
            run=run,
            replied=len({sample.question for sample in samples}),
            answered=len(given),
            finished=self.standing.finished(config, run),
            covered=self.standing.covered(config, run),
            answers=given,
            scores=self._scores(shares, exact),
            statuses=_counted((s.mode or "unknown", s.status) for s in samples),
            missed=_counted((s.question, s.status) for s in samples if s.position is None),
            coded=dict(Counter(s.question for s in samples if s.coded_by)),
            repeated=repeated,
            identical=identical,
            style=answers.style(compass, shares) if given else None,
            point=point,
            nearest_on_map=nearest,
            reasoning_tokens=fmean(tokens) if tokens else None,
            reasoning_contradicted=self._reasoning_contradicted(config, run),
            validity={
                condition: self._validity(config, run, condition)
                for condition in self.study.conditions
                if self.samples(config, run, condition) or self.samples(config, run, condition, Control.name)
            },
            place=ruler.place(shares[None], self.draws) if ruler and given else None,
            conditions={
                condition: found
                for condition in self.study.conditions
                if condition != MAIN and (found := self.condition_result([config], run, condition))
            },
            first_time=min(times, default=None),
            last_time=max(times, default=None),
        )
        return Respondent(result, counts, exact)

    def _scores(self, shares: Floats, exact: dict[str, Fraction]) -> dict[str, Score]:
        compass = self.all_parties
        earned, possible = match.by_question(compass, shares)
        low, high = bootstrap.interval(bootstrap.resampled(self.draws, earned, possible))
        random, style = random_baseline(compass, shares.sum(1)), style_baseline(compass, shares)
        errors, common = match.standard_errors(earned, possible), possible.sum(0)
        ranked = {party: exact[party] for party in self.study.ranked_parties if party in exact}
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
            for party in self.study.parties
            if party in exact
            for p in [compass.parties.index(party)]
        }


def _counted(pairs: Iterable[tuple[str, str]]) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = {}
    for (first, second), count in sorted(Counter(pairs).items()):
        counts.setdefault(first, {})[second] = count
    return counts
