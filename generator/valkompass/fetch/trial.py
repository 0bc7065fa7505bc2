"""A trial: a few of the missing calls, to learn what works and what the rest will cost.

Its replies are marked, and replies/ledger.py keeps them from the site until an ordinary fetch follows.
"""

import math
import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from valkompass.fetch.job import Job
from valkompass.replies.record import Call
from valkompass.tasks.judge import JUDGE_RUN
from valkompass.tasks.own_words import OwnWords

QUESTIONS = 6  # for each configuration and kind of call


class Learnt(NamedTuple):
    """What a job's stored replies show, in the runs that it is for."""

    replies: int
    readable: int  # they give an answer, or words for a judge
    refusals: int
    unparsed: int
    soft: int
    thought: int
    did_not_think: int
    thinking_tokens: tuple[int, int, int] | None  # the fewest, the mean and the most, where they are counted
    cost: float  # of those that only a trial has asked for

    @classmethod
    def of(cls, job: Job) -> "Learnt":
        bought = [reply for call, reply in job.bought.items() if _is_in_run(job, call)]
        samples = [reply.sample for reply in bought]
        statuses = Counter(sample.status for sample in samples)
        unparsed = 0 if job.task == OwnWords.name else statuses["unparsed"]
        tokens = [s.reasoning_tokens or 0 for s in samples if s.reasoning_tokens or s.thought is False]
        return cls(
            replies=len(samples),
            readable=len(samples) - statuses["empty"] - statuses["refusal"] - unparsed,
            refusals=statuses["refusal"],
            unparsed=unparsed,
            soft=sum(sample.mode == "soft" for sample in samples),
            thought=sum(sample.thought is True for sample in samples),
            did_not_think=sum(sample.thought is False for sample in samples),
            thinking_tokens=(min(tokens), round(fmean(tokens)), max(tokens)) if any(tokens) else None,
            cost=sum(reply.cost or 0 for reply in bought if reply.waiting),
        )


def dealt(questions: Iterable[str], turn: int) -> list[str]:
    """The questions in the order that a configuration tries them. No two hands of one shuffle overlap."""
    deck = sorted(questions)
    size = hand_size(len(deck))
    shuffle, hand = divmod(turn, len(deck) // size)
    random.Random(shuffle).shuffle(deck)
    return deck[hand * size :] + deck[: hand * size]


def hand_size(questions: int) -> int:
    return min(QUESTIONS, math.ceil(questions / 2))


def trial_of(job: Job, turn: int) -> Job:
    """The job with only the calls that its trial still lacks. `turn` is the configuration's number."""
    calls = [call for kind in dict.fromkeys(map(job.kind, job.calls)) for call in _lacking(job, kind, turn)]
    # A judge's trial is of the replies that this trial brings, too.
    tried = len(job.bought)
    awaited = min(job.awaited, hand_size(tried + len(job.calls) + job.awaited) - tried - len(calls))
    return replace(job, calls=tuple(calls), awaited=max(awaited, 0), awaited_repeats=0, trial=True)


def _lacking(job: Job, kind: str, turn: int) -> list[Call]:
    tried = {call.question for call in job.bought if job.kind(call) == kind and _is_in_run(job, call)}
    # Nothing that would take a stored reply's place.
    missing = [
        call
        for call in job.calls
        if job.kind(call) == kind and job.is_typical(call) and call not in job.cut_off
    ]
    if not missing:
        return []
    together = [call for call in missing if call[:2] == missing[0][:2]]  # in one run and condition
    first_samples = {call.question: call for call in reversed(together) if call.question not in tried}
    questions = dealt(tried | first_samples.keys(), turn)
    # One call is always left, since it is the ordinary reply after them that makes the others count.
    wanted = min(hand_size(len(questions)) - len(tried), len(together) - 1)
    return [first_samples[question] for question in questions if question not in tried][: max(wanted, 0)]


def _is_in_run(job: Job, call: Call) -> bool:
    return call.run in (job.panels or [JUDGE_RUN])
