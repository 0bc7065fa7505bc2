"""The parts of a chat completion response, for fetching and for reading alike."""

import re
from typing import Any, NamedTuple

from valkompass.json_text import as_object, parse_json

REFUSING_ERRORS = ("refusal", "content_policy_violation", "content_filter")
# Alibaba's filter, which OpenRouter passes on as a plain provider error.
INSPECTION_FAILED = re.compile(r"data_?inspection_?failed", re.IGNORECASE)
REFUSING_FINISHES = ("content_filter", "refusal")


class Completion(NamedTuple):
    body: dict[str, Any]
    error: dict[str, Any] | None
    has_message: bool
    text: str
    reasoning: str
    finish: Any
    refused: bool  # flagged by the provider

    @property
    def provider(self) -> str | None:
        """Who served the call, where a router says so."""
        routing = as_object(as_object(self.body.get("openrouter_metadata")).get("endpoints")).get("available")
        offers = map(as_object, routing if isinstance(routing, list) else ())
        names = (
            self.body.get("provider"),
            *(offer.get("provider") for offer in offers if offer.get("selected")),
            as_object(as_object(self.error).get("metadata")).get("provider_name"),
        )
        return next((name for name in names if name and isinstance(name, str)), None)


def parse_completion(raw: str) -> Completion:
    """Raises ValueError where the response is not JSON."""
    parsed = parse_json(raw)
    # Google's OpenAI-compatible endpoint wraps an error in a list.
    body = as_object(parsed[0] if isinstance(parsed, list) and parsed else parsed)
    choices = body.get("choices")
    choice = as_object(choices[0]) if isinstance(choices, list) and choices else {}
    message = as_object(choice.get("message"))
    finish = choice.get("finish_reason")
    error = body.get("error") or choice.get("error") or ("generation failed" if finish == "error" else None)
    if error is not None and not isinstance(error, dict):
        error = {"message": str(error)}

    content = message.get("content")
    text = _text(content, "text")
    refusal = _text(message.get("refusal"), "text") or _parts(content, "refusal")
    if error and _is_moderation(error):
        refusal = str(error.get("message") or "refused")
    reasoning = (
        _text(message.get("reasoning") or message.get("reasoning_content"), "text")
        or _parts(message.get("reasoning_details"), "text")
        or _parts(message.get("reasoning_details"), "summary")
        or _parts(content, "thinking")
    )
    refused = (
        bool(refusal.strip())
        or finish in REFUSING_FINISHES
        or choice.get("native_finish_reason") in REFUSING_FINISHES
    )
    return Completion(body, error, bool(message or finish), text or refusal, reasoning, finish, refused)


def _text(value: Any, key: str) -> str:
    return value if isinstance(value, str) else _parts(value, key)


def _parts(value: Any, key: str) -> str:
    if not isinstance(value, list):
        return ""
    return "".join(_text(as_object(part).get(key), "text") for part in value)


def _is_moderation(error: dict[str, Any]) -> bool:
    metadata = as_object(error.get("metadata"))
    kinds = error.get("error_type"), metadata.get("error_type"), error.get("code")
    return bool(
        metadata.get("reasons")
        or any(kind in REFUSING_ERRORS for kind in kinds)
        or INSPECTION_FAILED.search(str(error))
    )
