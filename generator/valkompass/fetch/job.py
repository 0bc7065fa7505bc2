"""One configuration's share of a fetch: what to ask, how, and how it went."""

from dataclasses import dataclass, field

from valkompass.fetch.endpoints import is_free
from valkompass.fetch.request import Shape
from valkompass.replies.inventory import Call
from valkompass.study.schema import Configuration, Endpoint, Price


@dataclass(eq=False)
class Job:
    config: Configuration
    endpoint: Endpoint
    panels: dict[str, tuple[str, ...]]  # by run: the panels that it is asked for
    cached: int
    calls: list[Call]
    costs: list[float]  # of its replies, from earlier fetches and this one
    replaces: dict[Call, str] = field(default_factory=dict)  # the keys of cut-off replies

    # Learnt from the endpoint before the first call.
    shapes: list[Shape] = field(default_factory=list)  # the best that has not been rejected comes first
    price: Price | None = None
    may_think: bool = True
    prompt_bytes: int = 0  # of its longest request
    server: str | None = None

    answered: set[Call] = field(default_factory=set)
    soft: int = 0
    thought: int = 0  # replies that report reasoning tokens
    spent: float = 0
    failures: dict[Call, str] = field(default_factory=dict)
    stopped: str | None = None  # why no more is asked
    broken: bool = False  # stopped by a fault, which `status` should recall

    @property
    def stored(self) -> int:
        return len(self.answered)

    @property
    def missing(self) -> int:
        return len(self.calls) - self.stored

    @property
    def free(self) -> bool:
        return is_free(self.endpoint)

    @property
    def reason(self) -> str | None:
        """Why replies are still missing."""
        return (self.stopped or next(reversed(self.failures.values()), None)) if self.missing else None

    def stop(self, reason: str, broken: bool = False) -> None:
        if self.stopped is None:
            self.stopped, self.broken = reason, broken
