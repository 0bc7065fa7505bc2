"""What calls cost: the estimate before, the bill after, and the cap in between. All in USD."""

import math
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from valkompass.fetch.job import Job, Stop
from valkompass.providers.dialect import Usage
from valkompass.study.schema import Price

BYTES_PER_TOKEN = 6  # of a request body, of which much is not billed
SHORT_REPLY_TOKENS = 12
LONG_REPLY_TOKENS = 300  # without thinking


class Estimate(NamedTuple):
    low: float
    high: float
    basis: Literal["recorded", "price", "free"]

    def times(self, share: float) -> "Estimate":
        return self._replace(low=self.low * share, high=self.high * share)


def estimate(job: Job, calls: int, recorded: Sequence[float]) -> Estimate | None:
    """The spread of recorded replies, or else from no thinking at all to a spent token cap."""
    offer = job.offer
    # What a reply cost under a lower cap says little about asking for it again.
    asks_again = any(call in job.cut_off for call in job.calls)
    if job.price and offer.forms and (asks_again or not recorded):
        prompt, cap = job.prompt_bytes / BYTES_PER_TOKEN, offer.forms[0].token_cap
        may_think = asks_again or (offer.may_think and job.config.reasoning != "none")
        low = _priced(job.price, prompt, min(cap, SHORT_REPLY_TOKENS))
        high = _priced(job.price, prompt, cap if may_think else min(cap, LONG_REPLY_TOKENS))
        return Estimate(calls * low, calls * high, "price")
    if recorded:
        costs, mean = sorted(recorded), fmean(recorded)
        tenth = len(costs) // 10
        return Estimate(calls * min(costs[tenth], mean), calls * max(costs[-1 - tenth], mean), "recorded")
    return Estimate(0, 0, "free") if job.free else None


def billed(usage: Usage, price: Price | None) -> float | None:
    """What the provider says that a call cost, or else its tokens at the price."""
    if usage.cost is not None:
        return usage.cost
    if price and usage.prompt_tokens is not None and usage.output_tokens is not None:
        return _priced(price, usage.prompt_tokens, usage.output_tokens)
    return None


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount == 0 or amount >= 0.1 else f"${amount:.4f}"


def dollar_range(low: float, high: float) -> str:
    return " to ".join(dict.fromkeys([dollars(low), dollars(high)]))


class Budget:
    """A call starts only if the cap would hold with it and all others in flight at their dearest."""

    def __init__(self, max_cost: float | None) -> None:
        self.cap = math.inf if max_cost is None else max_cost
        self.approved = max_cost is not None
        self.spent = 0.0
        self.unconfirmed = 0.0  # the most that calls with no bill can have cost
        self._held = 0.0
        self._ceilings: dict[Job, float] = {}

    def admit(self, jobs: Collection[Job]) -> None:
        """Jobs that have been approved. A fetch that looked free has had nobody's consent to spend."""
        self.approved |= not all(job.free for job in jobs)
        self._ceilings |= {job: max([_listed_ceiling(job), *job.costs]) * job.price_share for job in jobs}

    def allows(self, job: Job) -> bool:
        ceiling = self._ceilings[job]
        return ceiling == 0 or self.spent + self.unconfirmed + self._held + ceiling <= self.cap + 1e-12

    def refusal(self, job: Job) -> Stop:
        cause = f"one more call, of up to {dollars(self._ceilings[job])}, could pass --max-cost."
        return Stop(f"{cause} Fetch again, with a higher one if need be.")

    def hold(self, job: Job) -> float:
        self._held += self._ceilings[job]
        return self._ceilings[job]

    def settle(self, job: Job, held: float, cost: float | None) -> None:
        """The cost is None where the call may have been billed, and nothing says how much."""
        self._held -= held
        if cost is None:
            self.unconfirmed += held
        else:
            self.spent += cost
            # Some providers charge more than the listed price.
            self._ceilings[job] = max(self._ceilings[job], cost)


def _listed_ceiling(job: Job) -> float:
    forms = job.offer.forms
    # No token is shorter than a byte.
    return _priced(job.price, job.prompt_bytes, forms[0].token_cap) if job.price and forms else 0


def _priced(price: Price, prompt_tokens: float, output_tokens: float) -> float:
    return (prompt_tokens * price.input + output_tokens * price.output) / 1e6
