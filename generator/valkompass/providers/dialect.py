"""What a dialect must know. It only translates: `fetch` does the sending, the waiting and the storing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from valkompass.providers.faults import Fault, Response, fault_of_status, quoted
from valkompass.reading.phrases import json_instruction
from valkompass.replies.record import Batched, Mode
from valkompass.study.schema import Configuration, Price
from valkompass.tasks.task import Message, Prompt

if TYPE_CHECKING:
    from valkompass.providers.batches import Batches

Ending = Literal["finished", "cut_short", "refused", "unknown"]
Format = Literal["json_schema", "json_object", "text"]


@dataclass(frozen=True)
class RequestForm:
    """The parts of a request that give way to what an endpoint accepts. Reasoning never does."""

    token_cap: int
    cap_field: str | None = "max_tokens"  # None where the endpoint takes no cap
    format: Format = "json_schema"
    temperature: bool = True
    reasoning: dict[str, Any] = field(default_factory=dict)  # the fields that carry the setting

    def mode(self, prompt: Prompt) -> Mode:
        if prompt.schema is None:
            return "free"
        return "strict" if self.format == "json_schema" else "soft"

    def messages(self, prompt: Prompt) -> list[Message]:
        """In soft mode no schema is sent, so the last message asks for JSON in words."""
        *earlier, last = prompt.messages
        if self.mode(prompt) == "soft":
            last = last | {"content": f"{last['content']}\n\n{json_instruction(prompt.language)}"}
        return [*earlier, last]

    def with_fallbacks(self, formats: Sequence[Format] = get_args(Format)) -> tuple["RequestForm", ...]:
        """From best to worst. Temperature is given up before the schema is."""
        return tuple(
            replace(self, format=kind, temperature=temperature)
            for kind in formats
            for temperature in dict.fromkeys([self.temperature, False])
        )


@dataclass(frozen=True)
class Offer:
    """What is known about a model at an endpoint before the first call."""

    forms: tuple[RequestForm, ...] = ()  # the best comes first
    price: Price | None = None
    may_think: bool = True
    other_names: tuple[str, ...] = ()  # that the endpoint has for the same model
    batch: Batched | None = None  # the terms, where a batch costs less


class Reply(NamedTuple):
    """What a model said, in no dialect."""

    text: str
    reasoning: str = ""  # its thinking, where the provider shows it
    ending: Ending = "finished"
    hid_thinking: bool = False  # the provider says that there was thinking, and does not show it
    model: str | None = None  # as the response names it
    provider: str | None = None  # who served the call, where a router says so


class Usage(NamedTuple):
    """What a call was billed for. None where the response does not say."""

    prompt_tokens: int | None = None
    output_tokens: int | None = None  # thinking included
    reasoning_tokens: int | None = None
    cost: float | None = None  # USD


class Decoded(NamedTuple):
    """A response. One that holds no reply may still hold a bill."""

    reply: Reply | None
    usage: dict[str, Any] | None = None  # as the provider wrote it
    generated: bool = True  # whether the model was set to work, so that the call may be billed


class Dialect(ABC):
    """To add a provider, subclass this in a new file here, and set that file's `DIALECT` to an instance."""

    always_paid = False  # even at a loopback address with no key
    listing_path: str | None = None  # under base_url: a list of models, to read before the first call
    batches: "Batches | None" = None  # where the provider has them

    def headers(self, key: str) -> dict[str, str]:
        """For every request. The key is empty where the endpoint has none."""
        return {"Authorization": f"Bearer {key}"} if key else {}

    @abstractmethod
    def path(self, config: Configuration) -> str:
        """Where a request is posted, under base_url."""

    def read_listing(self, text: str) -> dict[str, Any]:
        """The response at `listing_path`, by model, as `offer` wants it. May raise a Fault."""
        return {}

    def offer(self, config: Configuration, token_cap: int, listing: dict[str, Any]) -> Offer:
        """Raises a Fault where the configuration cannot be asked as it is declared."""
        if config.provider:
            raise Fault("stop_config", "this dialect cannot pin a `provider`. Remove it in models.yaml.")
        return Offer(RequestForm(token_cap).with_fallbacks())

    @abstractmethod
    def encode(self, config: Configuration, prompt: Prompt, form: RequestForm) -> dict[str, Any]:
        """The body of a request."""

    def token_cap(self, request: dict[str, Any]) -> int | None:
        """The cap in a body that `encode` made."""
        cap = request.get("max_tokens") or request.get("max_completion_tokens")
        return cap if isinstance(cap, int) else None

    @abstractmethod
    def decode(self, text: str) -> Decoded:
        """Raises ValueError for a body that cannot be parsed.

        Every build decodes the stored body anew. Of a body that is an error, only the fields that
        replies/private.py lists are stored.
        """

    def may_be_cut_short(self, text: str) -> bool:
        """False only where `decode` surely finds another ending. It spares a fetch most of its reading."""
        return True

    @abstractmethod
    def usage(self, reported: dict[str, Any]) -> Usage:
        """Reads the `usage` that `decode` found."""

    def objection(self, response: Response) -> Fault | None:
        """Why a response must not be used, whatever its body holds."""
        return None

    def classify(self, response: Response, form: RequestForm | None) -> Fault:
        """What to do about a response that holds no reply. The request for a listing has no form."""
        return fault_of_status(response.status, quoted(response.status, response.text), response.retry_after)
