"""What a response that is no reply means, and what to do about it. docs/fetching.md has the table."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Literal, NamedTuple

from valkompass.fetch.request import Rejected, Shape
from valkompass.json_text import as_object
from valkompass.providers.completion import Completion, parse_completion
from valkompass.terminal import printable

Action = Literal["retry", "reshape", "skip", "stop_config", "stop_endpoint", "stop_run"]

LONGEST_WAIT = 300  # seconds; a longer one is better spent outside the program
STATUS_OF_TYPE = {
    "authentication": 401,
    "payment_required": 402,
    "permission_denied": 403,
    "not_found": 404,
    "rate_limit_exceeded": 429,
    "invalid_request": 400,
    "invalid_request_error": 400,
}
NO_CREDIT = re.compile(r"key limit exceeded|insufficient_quota")
UNKNOWN_MODEL = re.compile(r"not a valid model|(invalid|unknown) model|model.{0,80}(not found|not exist)")
NO_PROVIDER_FITS = re.compile(r"no endpoints.*(parameter|data policy)")
ABOUT_FORMAT = re.compile(r"response.format|schema|json.(object|mode)|structured.output|word .{0,3}json")
ABOUT_REASONING = re.compile(r"reasoning|think")


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str


@dataclass(eq=False)
class Fault(Exception):
    action: Action
    message: str
    wait: float = 0  # seconds that the server asked for
    crowded: Literal["model", "account"] | None = None
    rejected: Rejected = "something"
    usage: dict[str, Any] | None = None
    maybe_billed: bool = False


def accept(response: Response, shape: Shape) -> Completion:
    """The reply in a response, or else a Fault is raised."""
    try:
        completion = parse_completion(response.text)
    except ValueError as error:
        if response.status == 200:
            message = f"the response is not usable JSON ({printable(str(error))})."
            raise Fault("retry", message, maybe_billed=True) from None
        raise diagnose(response, {}, shape) from None
    if response.headers.get("x-openrouter-cache-status", "").upper() == "HIT":
        message = "the reply came from a response cache, so it is no new sample. Switch the cache off."
        raise Fault("stop_config", message)
    if completion.refused or (response.status == 200 and completion.has_message and not completion.error):
        return completion
    if response.status == 200 and not completion.error:
        fault = Fault("retry", "the response holds no reply.")
    else:
        fault = diagnose(response, completion.error or {}, shape)
    fault.usage = as_object(completion.body.get("usage"))
    fault.maybe_billed = completion.has_message
    raise fault


def diagnose(response: Response, error: dict[str, Any], shape: Shape | None = None) -> Fault:
    metadata, availability = as_object(error.get("metadata")), as_object(error.get("availability"))
    status = _status(response, error)
    # The real cause is often only in the provider's own words.
    cause = (
        " ".join(str(part) for part in (error.get("message"), metadata.get("raw")) if part) or response.text
    )
    words = f"{cause[:5_000]} {error.get('code')} {error.get('param')}".lower()
    said = f"HTTP {status}: {printable(cause).rstrip('.') or 'no explanation'}."
    upstream = bool(metadata.get("provider_name") or availability)
    held_in_flight = status == 402 and metadata.get("limit_source") == "openrouter_in_flight_budget"

    if 300 <= status < 400:
        message = f"HTTP {status}: a redirect, which is never followed. Put the final address in base_url."
        return Fault("stop_endpoint", message)
    if status == 401 or (status == 402 and not held_in_flight) or NO_CREDIT.search(words):
        remedy = "Check the key." if status == 401 else "Add credit, or raise the key's limit."
        # One provider's trouble with its own key or credit is no reason to stop the others.
        return Fault("stop_config" if metadata.get("provider_name") else "stop_run", f"{said} {remedy}")
    if availability.get("retryable") is False or "per-day" in words:
        return Fault("stop_config", said)
    if held_in_flight or availability.get("retryable") or status in (408, 409, 425, 429) or status >= 500:
        wait = _seconds(response.headers.get("retry-after")) or _seconds(availability.get("retry_after"))
        wait = wait or _seconds(as_object(metadata.get("headers")).get("Retry-After"))
        if wait > LONGEST_WAIT:
            return Fault("stop_config", f"{said} Fetch again in {math.ceil(wait / 60):,} minutes.")
        if status == 429 or held_in_flight:
            return Fault("retry", said, wait, "model" if upstream else "account")
        return Fault("retry", said, wait)
    if shape and status in (400, 404, 422) and not UNKNOWN_MODEL.search(words):
        if rejected := _rejected(words, shape):
            return Fault("reshape", said, rejected=rejected)
        if shape.reasoning and ABOUT_REASONING.search(words):
            return Fault("stop_config", f"{said} Change `reasoning` in models.yaml.")
    if status == 404 or UNKNOWN_MODEL.search(words):
        return Fault("stop_config", f"{said} Check `model` and base_url in models.yaml.")
    return Fault("skip", said)


def _status(response: Response, error: dict[str, Any]) -> int:
    """An error inside HTTP 200 carries its own."""
    if response.status != 200:
        return response.status
    for code in (error.get("code"), error.get("http_status")):
        if re.fullmatch(r"[45]\d\d", str(code)):
            return int(str(code))
    kind = error.get("error_type") or as_object(error.get("metadata")).get("error_type") or error.get("type")
    return STATUS_OF_TYPE.get(str(kind), 502)


def _rejected(words: str, shape: Shape) -> Rejected | None:
    if NO_PROVIDER_FITS.search(words):
        return "something"
    if shape.temperature and "temperature" in words:
        return "temperature"
    if shape.cap_name == "max_tokens" and "max_tokens" in words and "max_completion_tokens" in words:
        return "max_tokens"
    if shape.format != "text" and ABOUT_FORMAT.search(words):
        return "format"
    return None


def _seconds(value: object) -> float:
    """Retry-After is a number of seconds or a date."""
    if re.fullmatch(r"\d{1,12}(\.\d+)?", str(value)):
        return float(str(value))
    with suppress(ValueError, TypeError, OverflowError):
        return max((parsedate_to_datetime(str(value)) - datetime.now(UTC)).total_seconds(), 0)
    return 0
