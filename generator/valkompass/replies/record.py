"""One stored reply: a line of content/replies/<config id>.jsonl. docs/replies.md gives the format."""

from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from valkompass.study.model import Prompt
from valkompass.study.schema import Configuration
from valkompass.study.text import fold

FORMAT = 1
DEFAULT_RUN = "first"
Mode = Literal["strict", "soft"]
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
        stored = _folded(self.model, self.wording, *self.options)
        return self.reasoning == config.reasoning and stored == _folded(
            config.model, prompt.wording, *prompt.options
        )


@lru_cache(maxsize=4096)
def _folded(*texts: str) -> tuple[str, ...]:
    return tuple(map(fold, texts))


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    format: int
    config: str
    run: str
    condition: str
    question: str
    sample: int = Field(ge=1)
    asked: Asked
    stored: str  # UTC, ISO 8601; orders records and runs
    time: str | None = None  # when the model replied, which an import may not know
    mode: Mode | None = None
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
