"""One configuration's share of a fetch. A job never changes: the tally says how it went."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from valkompass.fetch.endpoints import is_local
from valkompass.providers import find_dialect
from valkompass.providers.dialect import Dialect, Offer, RequestForm
from valkompass.replies.inventory import Bought, CutOff
from valkompass.replies.record import Batched, Call
from valkompass.study.schema import Configuration, Endpoint, Price
from valkompass.tasks.task import Prompt


class Stop(NamedTuple):
    """Why a configuration is asked no more."""

    reason: str
    broken: bool = False  # by a fault, which `status` should recall


@dataclass(frozen=True, eq=False)
class Job:
    config: Configuration
    endpoint: Endpoint
    task: str  # each has a job of its own, since their calls differ in size and cost
    prompts: Mapping[tuple[str, str], Prompt]  # by condition and question
    token_cap: int  # as the content sets it
    panels: Mapping[str, tuple[str, ...]]  # by run: the panels that it is asked for
    calls: tuple[Call, ...]
    cached: int
    costs: tuple[float, ...]  # of its replies to this task, from earlier fetches
    has_charged: bool  # for any task
    cut_off: Mapping[Call, CutOff]  # its stored replies that the token cap ended too soon
    pending: int = 0  # calls that are not among these, since a batch holds them
    # Its replies to this task that show what the next will be like.
    bought: Mapping[Call, Bought] = field(default_factory=dict)
    # For each condition, the one whose calls are of the same size.
    kinds: Mapping[str, str] = field(default_factory=dict)
    awaited: int = 0  # a judge's further calls, for replies that this fetch is yet to bring
    awaited_repeats: int = 0  # those of them that are spared if samples of a question say the same
    trial: bool = False
    # What is found out before the first call.
    offer: Offer = field(default_factory=Offer)
    prompt_bytes: int = 0  # of the longest request
    server: str | None = None  # its version
    batched: Batched | None = None  # the terms, where it is asked in batches
    stop: Stop | None = None

    @property
    def dialect(self) -> Dialect:
        return find_dialect(self.endpoint.dialect)

    @property
    def price(self) -> Price | None:
        return self.config.price or self.offer.price

    @property
    def price_share(self) -> float:
        """Of the price and the recorded costs, which are those of single calls."""
        return self.batched.price_share if self.batched else 1

    @property
    def model_names(self) -> tuple[str, ...]:
        """Those that a response may give."""
        return tuple(filter(None, (self.config.model, self.config.served_as, *self.offer.other_names)))

    @property
    def free(self) -> bool:
        """A gateway on loopback can cost as much as what lies behind it."""
        priced = self.price is not None and bool(self.price.input or self.price.output)
        return is_local(self.endpoint) and not priced and not self.has_charged

    @property
    def may_think(self) -> bool:
        return self.offer.may_think and self.config.reasoning != "none"

    def stopped(self, reason: str, broken: bool = False) -> "Job":
        return replace(self, stop=self.stop or Stop(reason, broken))

    def prompt(self, call: Call) -> Prompt:
        return self.prompts[call.condition, call.question]

    def kind(self, call: Call) -> str:
        return self.kinds.get(call.condition, call.condition)

    def is_typical(self, call: Call) -> bool:
        """A control is not, since it is easier than a question."""
        return self.prompt(call).task == self.task

    def is_worth_asking(self, call: Call, form: RequestForm) -> bool:
        """A reply that was cut off is bought again only with more room than it had."""
        if call not in self.cut_off:
            return True
        earlier_cap = self.cut_off[call].sent_cap
        return earlier_cap is not None and form.token_cap > earlier_cap


@dataclass(eq=False)
class Tally:
    """How a job has gone so far. Only the runner writes it."""

    stop: Stop | None = None
    answered: set[Call] = field(default_factory=set)
    submitted: set[Call] = field(default_factory=set)  # in batches
    needless: set[Call] = field(default_factory=set)  # they would be cut off at the same place again
    failures: dict[Call, str] = field(default_factory=dict)
    costs: dict[Call, float] = field(default_factory=dict)  # of its replies
    spent: float = 0  # on calls that gave no reply too
    soft: int = 0
    thought: int = 0
    did_not_think: int = 0
    cut_off: int = 0
    sent_cap: int | None = None  # in the latest request

    @classmethod
    def at_start(cls, job: Job) -> "Tally":
        if not (forms := job.offer.forms):
            return cls(job.stop)
        needless = {call for call in job.calls if not job.is_worth_asking(call, forms[0])}
        return cls(job.stop, needless=needless, sent_cap=forms[0].token_cap)

    def to_ask(self, job: Job) -> list[Call]:
        return [call for call in job.calls if call not in self.needless]

    def missing(self, job: Job) -> int:
        return len(job.calls) + job.awaited - len(self.answered) - len(self.submitted) - len(self.needless)
