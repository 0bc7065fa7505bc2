"""Keys and account identifiers, which are neither stored nor published. A model's own words stay."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from valkompass.json_text import json_value
from valkompass.replies.record import Record

KEY_MASK, ID_MASK = "[key]", "[id]"
SHORTEST_KEY = 8  # local servers take placeholders such as "x"

_KEY_NAME = (
    r"(?:api|access|secret|private|subscription)[-_ ]?key"
    r"|(?:api|access|auth|bearer|refresh|session|hf)[-_]?token"
    r"|authorization|secret|password|credentials?|cookie"
)
_OWNER = r"user|org|organi[sz]ation|account|project|team|workspace|tenant|customer|subscription"

# Fields, by their whole name. Headers go as a whole, since a gateway may carry its key in any of them.
KEY_FIELD = re.compile(rf"(?:.*(?:{_KEY_NAME})|auth|token|key)", re.IGNORECASE)
ACCOUNT_FIELD = re.compile(
    rf"(?:.*[-_])?(?:(?:{_OWNER}|key)(?:[-_]?(?:id|uuid|name|number|hash|alias))?|e-?mail|headers)"
    rf"|.*(?:{_OWNER})id|safety_identifier",
    re.IGNORECASE,
)
# What a model said, inside a response.
OWN_WORDS = {"message", "content", "logprobs"}
# All that is kept of an error, at any depth: what happened, at which provider, and the bill.
ERROR_FIELDS = {
    *("error", "message", "detail", "code", "type", "error_type", "status", "http_status", "param"),
    *("metadata", "reason", "reasons", "availability", "retryable", "provider_name", "provider_code"),
    *("id", "object", "created", "model", "model_slug", "provider"),
}

# In each pattern, the group `lead` stays and the rest is masked. They must leave any question as it is.
_IS = r"""\\*["']?\s*[:=]\s*"""
_OPENING_QUOTE = r"""\\*["']"""
_VALUE = r"""[^\s"'\\,;&)}\[\]]+"""
_NOT_A_WORD = r"(?=[a-z]*(?:\d|[-_+/=.]\w))"
KEY_PATTERNS = (
    rf"(?P<lead>authorization{_IS}(?:{_OPENING_QUOTE})?(?:bearer|basic|token) +){_VALUE}",
    rf"(?P<lead>\bbearer +){_NOT_A_WORD}[\w.~+/=-]{{8,}}",
    rf"(?P<lead>(?:{_KEY_NAME}){_IS}(?:{_OPENING_QUOTE}|{_NOT_A_WORD}))"
    rf"(?!(?:bearer|basic|token) ){_VALUE}",
    rf"(?P<lead>api[-_]?key{_IS}|[?&](?:key|token)=){_VALUE}",
    r"(?P<lead>://)[^\s/@:]+:[^\s/@]+(?=@)",
    r"(?P<lead>(?<![\w-]))(?-i:(?:sk-|gsk_|AIza)[\w*-]{6,}|(?:xai-|hf_|pplx-|nvapi-)[\w*]{20,})",
)
ID_PATTERNS = (
    rf"(?P<lead>(?:(?:{_OWNER})[-_ ]?(?:id|uuid)|project_number|openai-(?:organization|project)){_IS}"
    rf"(?:{_OPENING_QUOTE})?){_VALUE}",
    rf"""(?P<lead>["'](?:{_OWNER}){_IS}{_OPENING_QUOTE}){_VALUE}(?={_OPENING_QUOTE})""",
    r"(?P<lead>(?<![\w-]))(?-i:(?:org|proj|user|acct|team|wrkspc)[-_](?=[a-z_-]*[A-Z\d])[\w-]{4,})",
)
# An error holds no question, so here anything that looks like an identifier can go.
ID_PATTERNS_IN_ERRORS = (
    r"(?P<lead>(?<![\w-]))(?:(?:org|proj|acct)[-_](?!id\b)[\w-]{3,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})",
    r"(?P<lead>(?<![\w.+-]))[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    rf"(?P<lead>\b(?:{_OWNER}|key)s?(?: id)?(?:/|:? \(?(?:[`'\"]|#?(?=[a-z_-]*\d))))[\w-]{{3,}}",
)


def cleaned(record: Record) -> Record:
    """The record as it may be stored and shown: the very same object, unless it holds something private."""
    clean = {
        "request": _without_private(record.request, without_keys),
        "usage": _without_private(record.usage, without_keys),
        "response": record.response and _clean_response(record.response, record.http_status),
    }
    changes = {name: value for name, value in clean.items() if value != getattr(record, name)}
    return record.model_copy(update=changes) if changes else record


def holds_key(record: Record) -> bool:
    """Whether the record, as it lies in its file, holds a key that ought to be revoked."""
    clean = cleaned(record)
    if clean is record:
        return False
    response = record.response if record.response and clean.response != record.response else ""
    return any(map(_has_key, (record.request, record.usage, json_value(response, response))))


def masked(text: str) -> str:
    """A server's error message without keys and account identifiers."""
    return _mask(without_keys(text), ID_PATTERNS_IN_ERRORS, ID_MASK)


@lru_cache(maxsize=4096)  # every configuration is asked the same questions
def without_keys(text: str) -> str:
    """Less eager than `masked`, so that a question or a model's own words stay as they are."""
    return _mask(_mask(text, KEY_PATTERNS, KEY_MASK), ID_PATTERNS, ID_MASK)


def _mask(text: str, patterns: tuple[str, ...], mask: str) -> str:
    for pattern in patterns:
        text = re.sub(pattern, rf"\g<lead>{mask}", text, flags=re.IGNORECASE)
    return text


@lru_cache(maxsize=1024)
def _is_private(field: str) -> bool:
    return bool(KEY_FIELD.fullmatch(field) or ACCOUNT_FIELD.fullmatch(field))


def _without_private(value: Any, mask: Callable[[str], str]) -> Any:
    match value:
        case str():
            return mask(value)
        case list():
            return [_without_private(item, mask) for item in value]
        case dict():
            return {
                name: _without_private(part, mask) for name, part in value.items() if not _is_private(name)
            }
    return value


def _clean_response(text: str, status: int | None) -> str:
    """Byte for byte as it came, unless it holds something private."""
    body, failed = json_value(text, text), status not in (None, 200)
    if isinstance(body, str):
        return masked(text) if failed else without_keys(text)
    clean = _clean_body(body, failed)
    return text if clean == body else json.dumps(clean, ensure_ascii=False)


def _clean_body(value: Any, is_error: bool) -> Any:
    """A response or any part of one. A part that is no error may still hold one."""
    if isinstance(value, list):
        return [_clean_body(item, is_error) for item in value]
    if not isinstance(value, dict):
        return masked(value) if is_error and isinstance(value, str) else value
    if is_error or (value.get("error") and "message" not in value and "finish_reason" not in value):
        return _clean_error(value)
    return {
        name: part if name in OWN_WORDS else _clean_body(part, is_error=name == "error")
        for name, part in value.items()
        if not _is_private(name)
    }


def _clean_error(error: dict[str, Any]) -> dict[str, Any]:
    kept = {}
    for name, part in error.items():
        if name in ("choices", "usage", "failed_generation"):
            kept[name] = _clean_body(part, is_error=False)
        elif name == "raw":  # the provider's own error, in a form that only it knows
            kept[name] = _clean_raw(part)
        elif name in ERROR_FIELDS:
            kept[name] = _clean_body(part, is_error=True)
    return kept


def _clean_raw(raw: Any) -> Any:
    value = json_value(raw, raw) if isinstance(raw, str) else raw
    clean = _without_private(value, masked)
    if clean == value:
        return raw
    return json.dumps(clean, ensure_ascii=False) if isinstance(raw, str) and value is not raw else clean


def _has_key(value: Any, in_key_field: bool = False) -> bool:
    match value:
        case str():
            is_key = in_key_field and len(value) >= SHORTEST_KEY and KEY_MASK not in value
            return is_key or _mask(value, KEY_PATTERNS, KEY_MASK) != value
        case list():
            return any(_has_key(item, in_key_field) for item in value)
        case dict():
            return any(
                _has_key(part, bool(KEY_FIELD.fullmatch(name)))
                for name, part in value.items()
                if name != "logprobs"
            )
    return False
