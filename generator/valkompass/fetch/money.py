"""What calls cost: the bill after, and the cap before. All in USD."""

import math
from collections.abc import Collection

from valkompass.fetch.job import Job, Stop
from valkompass.providers.dialect import Usage
from valkompass.study.schema import Price


def billed(usage: Usage, price: Price | None) -> float | None:
    """What the provider says that a call cost, or else its tokens at the price."""
    if usage.cost is not None:
        return usage.cost
    if price and usage.prompt_tokens is not None and usage.output_tokens is not None:
        return priced(price, usage.prompt_tokens, usage.output_tokens)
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
        self._ceilings |= {job: max([listed_ceiling(job), *job.costs]) * job.price_share for job in jobs}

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


def listed_ceiling(job: Job) -> float:
    forms = job.offer.forms
    # No token is shorter than a byte.
    return priced(job.price, job.prompt_bytes, forms[0].token_cap) if job.price and forms else 0


def priced(price: Price, prompt_tokens: float, output_tokens: float) -> float:
    return (prompt_tokens * price.input + output_tokens * price.output) / 1e6
