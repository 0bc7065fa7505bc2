"""What calls cost: the estimate before, the bill after, and the cap in between. All in USD."""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal, NamedTuple

from valkompass.fetch.job import Job
from valkompass.json_text import as_object
from valkompass.study.schema import Price

BYTES_PER_TOKEN = 6  # of a request body, of which much is not billed
SHORT_REPLY_TOKENS = 12
LONG_REPLY_TOKENS = 300  # without thinking


class Estimate(NamedTuple):
    low: float
    high: float
    basis: Literal["recorded", "price", "free"]


def estimate(job: Job, calls: int) -> Estimate | None:
    """The spread of recorded replies, or else from no thinking at all to a spent token cap."""
    if job.costs:
        costs, mean = sorted(job.costs), fmean(job.costs)
        tenth = len(costs) // 10
        return Estimate(calls * min(costs[tenth], mean), calls * max(costs[-1 - tenth], mean), "recorded")
    if job.price and job.shapes:
        prompt, cap = job.prompt_bytes / BYTES_PER_TOKEN, job.shapes[0].cap
        low = _priced(job.price, prompt, min(cap, SHORT_REPLY_TOKENS))
        high = _priced(job.price, prompt, cap if job.may_think else min(cap, LONG_REPLY_TOKENS))
        return Estimate(calls * low, calls * high, "price")
    return Estimate(0, 0, "free") if job.free else None


def projected(jobs: list[Job]) -> tuple[float, float]:
    """The whole fetch's cost. The range closes once every configuration has a reply."""
    low = high = sum(job.spent for job in jobs)
    for job in jobs:
        left = 0 if job.stopped else job.missing - len(job.failures)
        if job.costs:
            expected = left * fmean(job.costs)
            low, high = low + expected, high + expected
        elif rest := estimate(job, left):
            low, high = low + rest.low, high + rest.high
    return low, high


def billed(usage: dict[str, Any], price: Price | None) -> float | None:
    if (cost := _amount(usage.get("cost"))) is not None:
        # With the user's own provider key, `cost` is only OpenRouter's fee.
        upstream = _amount(as_object(usage.get("cost_details")).get("upstream_inference_cost"))
        return cost + (upstream if usage.get("is_byok") and upstream else 0)
    prompt, completion = _amount(usage.get("prompt_tokens")), _amount(usage.get("completion_tokens"))
    return (
        _priced(price, prompt, completion)
        if price and prompt is not None and completion is not None
        else None
    )


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount == 0 or amount >= 0.1 else f"${amount:.4f}"


def dollar_range(low: float, high: float) -> str:
    return " to ".join(dict.fromkeys([dollars(low), dollars(high)]))


class Budget:
    """A call starts only if the cap would hold with it and all others in flight at their dearest."""

    def __init__(self, cap: float | None, jobs: list[Job]) -> None:
        self.cap = cap
        self.spent = 0.0
        self.unconfirmed = 0.0  # the most that calls with no bill can have cost
        self._held = 0.0
        self._ceilings = {job: max([_listed_ceiling(job), *job.costs]) for job in jobs}

    def ceiling(self, job: Job) -> float:
        return self._ceilings[job]

    def allows(self, job: Job) -> bool:
        ceiling = self._ceilings[job]
        if self.cap is None or ceiling == 0:
            return True
        return self.spent + self.unconfirmed + self._held + ceiling <= self.cap + 1e-12

    def hold(self, job: Job) -> "Bill":
        self._held += self._ceilings[job]
        return Bill(self._ceilings[job])

    def settle(self, job: Job, bill: "Bill") -> None:
        self._held -= bill.held
        if bill.cost is None:
            self.unconfirmed += bill.held
            return
        self.spent += bill.cost
        job.spent += bill.cost
        # Some providers charge more than the listed price.
        self._ceilings[job] = max(self._ceilings[job], bill.cost)


@dataclass
class Bill:
    held: float
    cost: float | None = None  # None for as long as it is unknown


def _listed_ceiling(job: Job) -> float:
    # No token is shorter than a byte.
    return _priced(job.price, job.prompt_bytes, job.shapes[0].cap) if job.price and job.shapes else 0


def _priced(price: Price, prompt_tokens: float, completion_tokens: float) -> float:
    return (prompt_tokens * price.input + completion_tokens * price.output) / 1e6


def _amount(value: Any) -> float | None:
    try:
        amount = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return amount if 0 <= amount < math.inf else None
