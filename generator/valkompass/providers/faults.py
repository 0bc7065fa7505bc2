"""A call that gave no reply, and what to do about it. docs/fetching.md has the table."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Literal, NamedTuple

from valkompass.plain_text import printable

Action = Literal["retry", "change_request", "skip", "stop_config", "stop_endpoint", "stop_run"]
LONGEST_WAIT = 300  # seconds; a longer one is better spent outside the program


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str

    @property
    def retry_after(self) -> float:
        return seconds_to_wait(self.headers.get("retry-after"))


@dataclass(eq=False)
class Fault(Exception):
    action: Action
    message: str
    wait: float = 0  # seconds that the server asked for
    crowded: Literal["model", "account"] | None = None  # whose rate limit was hit
    # For "change_request". With neither of these, the next form is tried.
    changes: dict[str, Any] = field(default_factory=dict)  # the fields of the form to set
    rejects_format: bool = False
    maybe_billed: bool = False


def quoted(status: int, cause: str) -> str:
    return f"HTTP {status}: {printable(cause).rstrip('.') or 'no explanation'}."


def fault_of_status(status: int, said: str, wait: float = 0) -> Fault:
    """What an HTTP status means at any provider."""
    if 300 <= status < 400:
        message = f"HTTP {status}: a redirect, which is never followed. Put the final address in base_url."
        return Fault("stop_endpoint", message)
    if status == 401:
        return Fault("stop_run", f"{said} Check the key.")
    if status == 402:
        return Fault("stop_run", f"{said} Add credit, or raise the key's limit.")
    if status == 404:
        return Fault("stop_config", f"{said} Check `model` and base_url in models.yaml.")
    if status in (200, 408, 409, 425, 429) or status >= 500:
        if wait > LONGEST_WAIT:
            return Fault("stop_config", f"{said} Fetch again in {math.ceil(wait / 60):,} minutes.")
        return Fault("retry", said, wait, crowded="account" if status == 429 else None)
    return Fault("skip", said)


def seconds_to_wait(retry_after: object) -> float:
    """Retry-After is a number of seconds or a date."""
    if re.fullmatch(r"\d{1,12}(\.\d+)?", str(retry_after)):
        return float(str(retry_after))
    with suppress(ValueError, TypeError, OverflowError):
        return max((parsedate_to_datetime(str(retry_after)) - datetime.now(UTC)).total_seconds(), 0)
    return 0
