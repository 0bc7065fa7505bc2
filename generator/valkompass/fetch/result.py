"""What a fetch will do, how far it has come, and what it did. Costs are in USD."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from valkompass.fetch.batch_status import BatchStatus
from valkompass.fetch.estimate import Estimate, estimate, listed_estimate, summed
from valkompass.fetch.job import Job, Tally
from valkompass.fetch.trial import Learnt
from valkompass.plain_text import counted
from valkompass.replies.record import Batched
from valkompass.tasks.choice import Choice


@dataclass(frozen=True)
class ConfigResult:
    """One configuration's part. The counts are of this fetch, unless they say otherwise."""

    config: str
    task: str  # "choice", or "own_words", "judge" or "advice", each of which has a part of its own
    runs: tuple[str, ...]
    reasoning: str | None  # the setting that was asked for
    mode: str | None  # "strict", "soft" or "free", as far as the endpoint tells before the first call
    free: bool
    cached: int  # replies that were stored before
    calls: int  # that were missing at the start
    asked_again: int  # the calls that are for replies which a lower token cap cut off
    stored: int
    soft: int
    thought: int  # replies that show thinking
    did_not_think: int  # replies that show that there was none
    cut_off: int  # replies in these runs, earlier ones too, that the token cap ended before an answer
    token_limit: int | None  # the most that the model takes, where that is under `max_tokens`
    failed: int
    missing: int
    submitted: int  # calls, in batches
    pending: int  # replies that batches hold, earlier ones too
    batched: bool
    batch: Batched | None  # the terms, where a batch costs less than single calls
    cost: float
    estimate: Estimate | None  # for what is missing; None where the price is unknown
    reason: str | None  # why replies are missing
    learnt: Learnt  # from the replies that were stored before this fetch, or by the end of a trial
    later: int = 0  # the calls that are missing after a trial, which its `estimate` is for

    @property
    def label(self) -> str:
        return self.config if self.task == Choice.name else f"{self.config} ({self.task.replace('_', ' ')})"

    @property
    def batch_estimate(self) -> Estimate | None:
        share = self.batch.price_share if self.batch and not self.batched else 1
        return self.estimate and self.estimate.times(share)

    @classmethod
    def of(cls, job: Job, tally: Tally) -> "ConfigResult":
        missing, forms = tally.missing(job), job.offer.forms
        asked = tally.to_ask(job)
        reason = tally.stop.reason if tally.stop else next(reversed(tally.failures.values()), None)
        cost = estimate(job, tally)
        modes = {forms[0].mode(prompt) for prompt in job.prompts.values()} if forms else set()
        return cls(
            config=job.config.id,
            task=job.task,
            runs=tuple(job.panels),
            reasoning=job.config.reasoning,
            mode=" and ".join(sorted(modes)) or None,
            free=job.free,
            cached=job.cached,
            calls=len(asked) + job.awaited,
            asked_again=sum(call in job.cut_off for call in asked),
            stored=len(tally.answered),
            soft=tally.soft,
            thought=tally.thought,
            did_not_think=tally.did_not_think,
            cut_off=len(job.cut_off.keys() - tally.answered) + tally.cut_off,
            token_limit=_token_limit(job, tally),
            failed=len(tally.failures),
            missing=missing,
            submitted=len(tally.submitted),
            pending=job.pending + len(tally.submitted),
            batched=bool(job.batched),
            batch=job.offer.batch,
            cost=tally.spent,
            estimate=cost and cost.times(job.price_share),
            reason=reason if missing else None,
            learnt=Learnt.of(job),
        )


@dataclass(frozen=True)
class FetchResult:
    """A dry run, and the plan of a fetch, have the same form with nothing stored."""

    configurations: tuple[ConfigResult, ...]
    dry_run: bool = False
    batch: bool = False  # whether batches were asked for
    trial: bool = False  # it is the outcome of one
    interrupted: bool = False
    unconfirmed_cost: float = 0  # the most that calls which ended without a bill can have cost
    pinned: tuple[tuple[str, str], ...] = ()  # the panels that the site shows from another run, and that run
    batches: tuple[BatchStatus, ...] = ()  # those that were collected, and all that are left

    def only(self, parts: Iterable[ConfigResult]) -> "FetchResult":
        return replace(self, configurations=tuple(parts))

    def as_trial(self, rest: "FetchResult") -> "FetchResult":
        """`rest` is a dry run of the whole selection, made afterwards."""
        asked = {(part.config, part.task): part for part in self.configurations}
        parts = []
        for part in rest.configurations:
            own = asked[part.config, part.task]
            # The price list's range for a model that does not work would drown what the others have shown.
            cost = None if own.reason and not part.learnt.replies else part.estimate
            parts.append(
                replace(own, learnt=part.learnt, later=part.missing, estimate=cost, batch=part.batch)
            )
        return replace(self, configurations=tuple(parts), trial=True)

    @property
    def calls(self) -> int:
        return sum(config.calls for config in self.configurations)

    @property
    def stored(self) -> int:
        """Collected replies too."""
        return sum(part.stored for part in self.configurations) + sum(part.stored for part in self.batches)

    @property
    def missing(self) -> int:
        return sum(config.missing for config in self.configurations)

    @property
    def cost(self) -> float:
        """That of a batch counts when it is collected."""
        return sum(part.cost for part in self.configurations) + sum(part.cost for part in self.batches)

    @property
    def submitted(self) -> int:
        return sum(config.submitted for config in self.configurations)

    @property
    def pending(self) -> int:
        return sum(config.pending for config in self.configurations)

    @property
    def estimate(self) -> Estimate:
        """For what is still missing."""
        return summed([part.estimate for part in self._to_ask])

    @property
    def batch_estimate(self) -> Estimate:
        """With batches wherever they cost less."""
        return summed([part.batch_estimate for part in self._to_ask])

    @property
    def _to_ask(self) -> list[ConfigResult]:
        return [part for part in self.configurations if part.missing or part.later]

    @property
    def ready(self) -> list[ConfigResult]:
        """The configurations that have replies missing, and nothing in the way."""
        return [config for config in self.configurations if config.missing and not config.reason]

    @property
    def paid(self) -> bool:
        return not all(config.free for config in self.ready)


class FetchInterrupted(KeyboardInterrupt):
    """Raised once the calls that were in flight have been stored."""

    def __init__(self, result: FetchResult) -> None:
        super().__init__()
        self.result = result


class FetchProgress(NamedTuple):
    calls: int
    stored: int
    failed: int
    left: int  # calls that will still be made
    spent: float
    projected: tuple[float, float]  # the whole cost; the range closes once every configuration has a reply
    seconds: float

    @classmethod
    def of(cls, tallies: Mapping[Job, Tally], seconds: float) -> "FetchProgress":
        spent = low = high = sum(tally.spent for tally in tallies.values())
        all_left = 0
        for job, tally in tallies.items():
            left = 0 if tally.stop else tally.missing(job) - len(tally.failures)
            all_left += left
            if costs := tally.costs.values() or job.costs:
                expected = left * fmean(costs)
                low, high = low + expected, high + expected
            elif rest := listed_estimate(job, left):
                low, high = low + rest.low, high + rest.high
        return cls(
            calls=sum(len(job.calls) - len(tally.needless) for job, tally in tallies.items()),
            stored=sum(len(tally.answered) for tally in tallies.values()),
            failed=sum(len(tally.failures) for tally in tallies.values()),
            left=all_left,
            spent=spent,
            projected=(low, high),
            seconds=seconds,
        )


def contradiction(reasoning: str | None, thought: int, did_not_think: int) -> str | None:
    """Between the setting and the replies. A model that may think need not do so every time."""
    remedy = "Check that the endpoint takes the setting."
    if reasoning == "none" and thought:
        return (
            f"{counted(thought, 'reply shows', 'replies show')} thinking, though reasoning is off. {remedy}"
        )
    if reasoning not in (None, "none") and did_not_think and not thought:
        return f"no reply shows thinking, though reasoning is {reasoning}. {remedy}"
    return None


def _token_limit(job: Job, tally: Tally) -> int | None:
    """From this fetch's requests, or else from those of the replies that were cut off."""
    cap = tally.sent_cap or max(
        (reply.sent_cap or 0 for reply in job.cut_off.values() if reply.token_cap >= job.token_cap), default=0
    )
    return cap if 0 < cap < job.token_cap else None
