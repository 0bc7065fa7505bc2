"""What a dialect must know to sell many replies at once, later and for less. Here too it only translates."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from valkompass.errors import user_error
from valkompass.providers import find_dialect
from valkompass.providers.dialect import Offer
from valkompass.providers.faults import Response
from valkompass.study.schema import Configuration

Request = dict[str, Any]


class BatchState(NamedTuple):
    """A batch as the provider has it."""

    id: str
    ended: bool
    model: str | None = None
    size: int | None = None  # its requests
    responses: Mapping[str, Response] = {}  # by the name of the request; one that ended early can have some
    cost: float | None = None  # USD, for all of it
    provider: str | None = None
    ended_at: datetime | None = None
    problem: str = ""  # why it ended early, where it did


class Batches(ABC):
    kept_days: int  # for how long results can be collected
    shown_at: str  # where the user can look up a batch's id

    @abstractmethod
    def offer(self, config: Configuration, token_cap: int, listing: dict[str, Any]) -> Offer | None:
        """With its `batch` terms. None where the configuration has no batch, or none that costs less."""

    @abstractmethod
    def path(self, batch_id: str = "") -> str:
        """Under base_url: where a batch is read, or with no id where one is posted."""

    @abstractmethod
    def carried(self, request: Request) -> Request:
        """What a batch can take of a request that the dialect has encoded."""

    def kind(self, request: Request) -> Hashable:
        """Only requests of one kind may share a batch."""
        return None

    @abstractmethod
    def encode(self, config: Configuration, requests: dict[str, Request]) -> dict[str, Any]:
        """The body that submits these requests, each under its name."""

    @abstractmethod
    def decode(self, text: str) -> BatchState:
        """The response to submitting a batch or to reading it. Raises ValueError where it is no batch."""


def batches_in(dialect: str | None) -> Batches:
    if (batches := find_dialect(dialect).batches) is None:
        raise user_error(f'the dialect "{dialect}" has no batches in this version. Upgrade valkompass.')
    return batches
