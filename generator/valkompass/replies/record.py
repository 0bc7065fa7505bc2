"""One stored reply: a line of content/replies/<config id>.jsonl. docs/replies.md gives the format."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from valkompass.errors import checked, user_error
from valkompass.study.fields import check_id
from valkompass.study.schema import Configuration
from valkompass.study.text import fold, folded
from valkompass.tasks.task import Message, Prompt, messages_for

FORMAT = 2
Mode = Literal["strict", "soft", "free"]  # "free" where the condition asks for no schema
Timestamp = Annotated[str, Field(pattern=r"^[0-9]{4}-[01][0-9]-[0-3][0-9]T")]
Identity = tuple[str, str, str, str, int]


class Call(NamedTuple):
    """One reply to ask a configuration for."""

    run: str
    condition: str
    question: str
    sample: int


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Asked(Part):
    """Who was asked what, in clear."""

    model: str
    wording: str
    options: tuple[str, ...]
    reasoning: str | None

    @classmethod
    def of(cls, config: Configuration, prompt: Prompt) -> "Asked":
        return cls(
            model=config.model, wording=prompt.wording, options=prompt.options, reasoning=config.reasoning
        )

    def is_of(self, config: Configuration) -> bool:
        names = folded(config.model, config.served_as or config.model)
        return self.reasoning == config.reasoning and folded(self.model)[0] in names

    def is_worded_as(self, prompt: Prompt) -> bool:
        return folded(self.wording, *self.options) == folded(prompt.wording, *prompt.options)


class Sent(Part):
    """How it was asked, in no dialect, and before anything gave way to what the endpoint accepts."""

    messages: tuple[Message, ...]
    reply_schema: dict[str, Any] | None
    temperature: float

    @classmethod
    def of(cls, prompt: Prompt) -> "Sent":
        return cls(messages=prompt.messages, reply_schema=prompt.schema, temperature=prompt.temperature)


class Citation(Part):
    config: str
    key: str


class Batched(Part):
    """On what terms a reply was bought in a batch."""

    id: str = ""  # the provider's, for the batch
    price_share: float = Field(gt=0, le=1)  # of what a call of its own would have cost
    without: tuple[str, ...] = ()  # the settings of such a call that the batch could not carry


def _manner(messages: Iterable[Message], has_schema: bool, temperature: float) -> tuple[object, ...]:
    texts = (text for message in messages for text in (message["role"], message["content"]))
    return folded(*texts), has_schema, temperature


@lru_cache(maxsize=4096)
def _bare_manner(wording: str, options: tuple[str, ...]) -> tuple[object, ...]:
    return _manner(messages_for(wording, options), True, 0)


class Record(Part):
    format: int = Field(ge=1, le=FORMAT)
    config: str
    run: str
    condition: str
    question: str
    sample: int = Field(ge=1)
    asked: Asked
    stored: Timestamp  # UTC, ISO 8601; orders records and runs
    time: Timestamp | None = None  # when the model replied, which an import may not know
    mode: Mode | None = None
    panels: tuple[str, ...] = ()  # those it was fetched for, which tells whose run this is
    endpoint: str | None = None
    server: str | None = None  # the server's version, where it tells
    revision: str | None = None  # of the weights, for a model that is run locally
    provider: str | None = None
    request: dict[str, Any] | None = None
    http_status: int | None = None
    response: str | None = None  # the raw body
    usage: dict[str, Any] | None = None
    cost: float | None = None  # USD
    source: str | None = None  # set on imported records alone
    reply: str | None = None  # an imported reply's text
    # From format 2.
    task: str = "choice"
    sent: Sent | None = None
    dialect: str | None = None  # of the request and the response
    token_cap: int | None = None  # as the content set it; the request may hold a lower one
    replaces: str | None = None  # the key of a record in this file that no longer counts
    cites: Citation | None = None  # the reply that this one is about
    batch: Batched | None = None
    trial: bool = False  # bought by `fetch --trial`

    @property
    def identity(self) -> Identity:
        return self.config, self.run, self.condition, self.question, self.sample

    @property
    def call(self) -> Call:
        return Call(self.run, self.condition, self.question, self.sample)

    @property
    def key(self) -> str:
        """What another record knows this one by. It outlasts a new name for its run, model or question."""
        parts = self.stored, self.condition, str(self.sample), self.asked.wording, self.reply or ""
        return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]

    @property
    def is_bare_import(self) -> bool:
        """Whether only the reply was imported, as text or as the server's whole response."""
        return self.response is None or self.reply is not None

    def is_fresh(self, config: Configuration, prompt: Prompt) -> bool:
        """Whether today's content asks the same model the same thing, in the same way."""
        other_weights = self.revision and config.weights and self.revision != config.weights.revision
        if other_weights or not (self.asked.is_of(config) and self.asked.is_worded_as(prompt)):
            return False
        if self.is_bare_import:
            return True  # how it was asked is unknown
        if self.sent:
            then = _manner(self.sent.messages, self.sent.reply_schema is not None, self.sent.temperature)
        else:  # format 1 knew only the bare request
            then = _bare_manner(self.asked.wording, self.asked.options)
        return then == _manner(prompt.messages, prompt.schema is not None, prompt.temperature)

    def line(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode() + b"\n"


def timestamp(moment: datetime | None = None) -> str:
    """Of one width and zone, so that text order is time order."""
    utc = (moment or datetime.now(UTC)).astimezone(UTC)
    return utc.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def check_run_name(name: str, known: Iterable[str]) -> str:
    """A slip of letter case must not begin a second run."""
    run = checked(check_id, name, "--run")
    for other in known:
        if other != run and fold(other) == fold(run):
            raise user_error(f'the run "{run}" differs from "{other}" only in letter case. Use one of them.')
    return run


def explain_invalid(error: ValidationError, remedy: str) -> str:
    fault = error.errors()[0]
    if fault["loc"] == ("format",) and fault["type"] == "less_than_equal":
        cause = f"a record of format {fault['input']}, and this version reads up to {FORMAT}."
        return f"{cause} Upgrade valkompass."
    field = ".".join(map(str, fault["loc"]))
    return f"not a reply record ({f'{field}: ' if field else ''}{fault['msg']}). {remedy}"
