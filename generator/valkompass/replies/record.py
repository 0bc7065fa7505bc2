"""One stored reply: a line of content/replies/<config id>.jsonl. docs/replies.md gives the format."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from valkompass.errors import user_error
from valkompass.json_text import as_object
from valkompass.study.fields import check_id
from valkompass.study.model import Prompt
from valkompass.study.schema import Configuration
from valkompass.study.text import fold

FORMAT = 1
DEFAULT_RUN = "first"
Mode = Literal["strict", "soft"]
Timestamp = Annotated[str, Field(pattern=r"^[0-9]{4}-[01][0-9]-[0-3][0-9]T")]
Identity = tuple[str, str, str, str, int]


class Asked(BaseModel):
    """What was asked, in clear. A reply is fresh for as long as today's content asks the same."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    model: str
    wording: str
    options: tuple[str, ...]
    reasoning: str | None

    @classmethod
    def of(cls, config: Configuration, prompt: Prompt) -> "Asked":
        return cls(
            model=config.model, wording=prompt.wording, options=prompt.options, reasoning=config.reasoning
        )

    def is_today(self, config: Configuration, prompt: Prompt) -> bool:
        then = self.model, self.wording, *self.options
        today = config.model, prompt.wording, *prompt.options
        return self.reasoning == config.reasoning and (then == today or _folded(*then) == _folded(*today))


@lru_cache(maxsize=4096)
def _folded(*texts: str) -> tuple[str, ...]:
    return tuple(map(fold, texts))


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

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
    reply: str | None = None  # an imported reply's text, where there is no raw body

    @property
    def identity(self) -> Identity:
        return self.config, self.run, self.condition, self.question, self.sample

    @property
    def reasoning_tokens(self) -> int | None:
        tokens = as_object(as_object(self.usage).get("completion_tokens_details")).get("reasoning_tokens")
        return tokens if isinstance(tokens, int) else None

    def line(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode() + b"\n"


def timestamp(moment: datetime | None = None) -> str:
    """Of one width and zone, so that text order is time order."""
    utc = (moment or datetime.now(UTC)).astimezone(UTC)
    return utc.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def check_run_name(name: str, known: Iterable[str]) -> str:
    """A slip of letter case must not begin a second run."""
    try:
        run = check_id(name)
    except ValueError as error:
        raise user_error(str(error), place="--run") from None
    for other in known:
        if other != run and fold(other) == fold(run):
            raise user_error(f'the run "{run}" differs from "{other}" only in letter case. Use one of them.')
    return run


def explain_invalid(value: Any, error: ValidationError, remedy: str) -> str:
    match value:
        case {"format": int(number)} if number > FORMAT:
            return f"a record of format {number}, and this version reads up to {FORMAT}. Upgrade valkompass."
    fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"]))
    return f"not a reply record ({f'{field}: ' if field else ''}{fault['msg']}). {remedy}"
