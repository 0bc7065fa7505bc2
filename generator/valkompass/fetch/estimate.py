"""What the missing calls will cost, in USD: from recorded replies, or else from the price."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from valkompass.fetch.job import Job, Tally
from valkompass.fetch.money import listed_ceiling, priced
from valkompass.fetch.projection import (
    OPTION,
    PROSE,
    THINKING,
    UNSEEN_THINKING_TOKENS,
    Range,
    independent_sum,
    project,
)
from valkompass.grouping import grouped
from valkompass.replies.record import Call
from valkompass.tasks.judge import JUDGE_CONDITION, Judge

BYTES_PER_TOKEN = 6  # of a request body, of which much is not billed
SHORT_REPLY_TOKENS = 12
LONG_REPLY_TOKENS = 300  # without thinking


class Estimate(NamedTuple):
    """For one configuration, or for several together."""

    low: float
    high: float
    basis: Literal["recorded", "price", "free"]
    likely: float | None = None  # where it rests on recorded replies alone
    unknown: int = 0  # configurations of unknown price, which the range leaves out

    def times(self, share: float) -> "Estimate":
        return Estimate(self.low * share, self.high * share, self.basis, self.likely and self.likely * share)


def estimate(job: Job, tally: Tally) -> Estimate | None:
    """For the calls that are missing. Each kind has its own, and None is for an unknown price."""
    if job.free and not any(tally.costs.values()):
        return Estimate(0, 0, "free")
    kinds: dict[str | None, list[Call]] = {JUDGE_CONDITION: []} if job.awaited else {}
    for call in tally.to_ask(job):
        if call not in tally.answered and call not in tally.submitted:
            # What a reply cost under a lower cap says little about asking for it again.
            kinds.setdefault(None if call in job.cut_off else job.kind(call), []).append(call)
    parts = []
    for kind, calls in kinds.items():
        count = len(calls) + (job.awaited if kind else 0)
        part = _recorded_estimate(job, tally, kind, calls, count) or listed_estimate(job, count, kind is None)
        if part is None:
            return None
        spared = job.awaited_repeats / count if kind else 0
        parts.append(part._replace(low=part.low * (1 - spared)))
    return summed(parts)


def summed(parts: Sequence[Estimate | None]) -> Estimate:
    known, unknown = list(filter(None, parts)), parts.count(None)
    recorded = independent_sum(Range(e.low, e.likely, e.high) for e in known if e.likely is not None)
    if listed := [e for e in known if e.likely is None and e.high]:
        low, high = sum(e.low for e in listed), sum(e.high for e in listed)
        return Estimate(recorded.low + low, recorded.high + high, listed[0].basis, unknown=unknown)
    return Estimate(recorded.low, recorded.high, "recorded", recorded.likely, unknown)


def listed_estimate(job: Job, calls: int, asks_again: bool = False) -> Estimate | None:
    """From no thinking at all to a spent token cap, or else from the cheapest reply to the dearest."""
    if job.price and job.offer.forms:
        prompt, cap = job.prompt_bytes / BYTES_PER_TOKEN, job.offer.forms[0].token_cap
        low = priced(job.price, prompt, min(cap, SHORT_REPLY_TOKENS))
        high = priced(job.price, prompt, cap if asks_again or job.may_think else min(cap, LONG_REPLY_TOKENS))
        return Estimate(calls * low, calls * high, "price")
    if job.costs:
        return Estimate(calls * min(job.costs), calls * max(job.costs), "recorded")
    return None


def _recorded_estimate(
    job: Job, tally: Tally, kind: str | None, calls: list[Call], count: int
) -> Estimate | None:
    bought = {call: reply for call, reply in job.bought.items() if job.kind(call) == kind}
    costs = {call: reply.cost for call, reply in bought.items() if reply.cost is not None} | {
        call: cost for call, cost in tally.costs.items() if job.kind(call) == kind and job.is_typical(call)
    }
    by_question = grouped((call.question, cost) for call, cost in costs.items())
    if not by_question:
        return None
    samples = [reply.sample for reply in bought.values()]
    thinks = tally.thought or any(sample.thought for sample in samples)
    writes = job.task == Judge.name or tally.soft or any(sample.mode != "strict" for sample in samples)
    expected: float | None = THINKING if thinks else PROSE if writes else OPTION
    unseen = priced(job.price, 0, UNSEEN_THINKING_TOKENS) if job.price and job.may_think and not thinks else 0
    if not job.awaited and all(call.question in by_question for call in calls if job.is_typical(call)):
        expected, unseen = None, 0
    ceiling = max(listed_ceiling(job) or math.inf, *costs.values())
    low, likely, high = project(by_question.values(), count, expected, ceiling, unseen)
    return Estimate(low, high, "recorded", likely)
