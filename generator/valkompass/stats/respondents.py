"""Each configuration's samples, scored run by run."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import isnan
from statistics import fmean

import numpy as np

from valkompass.stats import answers, bootstrap, match
from valkompass.stats.baselines import random_baseline, style_baseline
from valkompass.stats.changes import compare
from valkompass.stats.compass import Compass, Floats, Ints
from valkompass.stats.party_map import Placer
from valkompass.stats.results import ConditionResult, ConfigResult, PartyMap, Score
from valkompass.study.model import MAIN, Study
from valkompass.study.panels import Panels
from valkompass.tasks.choice import Choice
from valkompass.tasks.task import Sample


@dataclass(frozen=True)
class Respondent:
    """A configuration in one run, under `main`."""

    result: ConfigResult
    counts: Ints
    exact: dict[str, Fraction]


class Respondents:
    def __init__(
        self, study: Study, compass: Compass, layout: PartyMap, samples: Iterable[Sample], standing: Panels
    ) -> None:
        self.study, self.compass = study, compass
        self.draws = bootstrap.question_draws(len(compass.questions))
        self.standing, self.asked = standing, study.wordings
        self._placer = Placer(layout)
        self._scored: dict[tuple[str, str], Respondent] = {}
        self._samples: dict[tuple[str, str, str], list[Sample]] = {}
        for sample in samples:
            if sample.task == Choice.name:
                self._samples.setdefault((sample.config, sample.run, sample.condition), []).append(sample)

    def samples(self, config: str, run: str, condition: str = MAIN) -> list[Sample]:
        return self._samples.get((config, run, condition), [])

    def counts(self, configs: list[str], run: str, condition: str, compass: Compass | None = None) -> Ints:
        """c, q, k"""
        return np.stack(
            [answers.tally(compass or self.compass, self.samples(c, run, condition)) for c in configs]
        )

    def finished(self, config: str, run: str, condition: str = MAIN) -> bool:
        return self.standing.finished(config, run, condition)

    def covered(self, config: str, run: str, condition: str = MAIN) -> bool:
        return self.standing.covered(config, run, condition)

    def usable(self, config: str, run: str, condition: str = MAIN) -> bool:
        return self.finished(config, run, condition) and self.covered(config, run, condition)

    def get(self, config: str, run: str) -> Respondent:
        if (config, run) not in self._scored:
            self._scored[config, run] = self._score(config, run)
        return self._scored[config, run]

    def condition_result(self, configs: list[str], run: str, condition: str) -> ConditionResult | None:
        samples = [sample for config in configs for sample in self.samples(config, run, condition)]
        if not samples:
            return None
        before, after = self.counts(configs, run, MAIN), self.counts(configs, run, condition)
        return ConditionResult(
            questions=len(self.asked[condition]),
            replies=len(samples),
            refusals=sum(sample.status == "refusal" for sample in samples),
            change=compare(self.compass, self.draws, before, after),
        )

    def _score(self, config: str, run: str) -> Respondent:
        compass, samples = self.compass, self.samples(config, run)
        counts = answers.tally(compass, samples)
        shares = answers.modal_shares(counts)
        exact = match.exact_matches(compass, answers.modes(counts))
        statuses: dict[str, dict[str, int]] = {}
        for (mode, status), count in sorted(
            Counter((s.mode or "unknown", s.status) for s in samples).items()
        ):
            statuses.setdefault(mode, {})[status] = count
        missed: dict[str, dict[str, int]] = {}
        unanswered = Counter((s.question, s.status) for s in samples if s.position is None)
        for (question, status), count in sorted(unanswered.items()):
            missed.setdefault(question, {})[status] = count
        given: dict[str, dict[int, float]] = {}
        for q, k in np.argwhere(shares).tolist():
            given.setdefault(compass.questions[q], {})[k] = float(shares[q, k])
        repeated, identical = answers.stability(samples)
        point, nearest = self._placer.place(match.matches(compass.scorer, shares)) if exact else (None, None)
        tokens = [sample.reasoning_tokens for sample in samples if sample.reasoning_tokens is not None]
        times = [sample.time for sample in samples if sample.time]
        result = ConfigResult(
            config=config,
            run=run,
            replied=len({sample.question for sample in samples}),
            answered=len(given),
            finished=self.finished(config, run),
            covered=self.covered(config, run),
            answers=given,
            scores=self._scores(shares, exact),
            statuses=statuses,
            missed=missed,
            repeated=repeated,
            identical=identical,
            style=answers.style(compass, shares) if given else None,
            point=point,
            nearest_on_map=nearest,
            reasoning_tokens=fmean(tokens) if tokens else None,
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
        compass = self.compass
        earned, possible = match.by_question(compass.scorer, shares)
        low, high = bootstrap.interval(bootstrap.resampled(self.draws, earned, possible))
        random, style = random_baseline(compass, shares.sum(1)), style_baseline(compass, shares)
        errors, common = match.standard_errors(earned, possible), possible.sum(0)
        closest, last = match.at_end(exact, max), match.at_end(exact, min)
        return {
            party: Score(
                match=float(exact[party]),
                answered=round(common[p]),
                closest=closest.get(party, 0),
                last=last.get(party, 0),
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
