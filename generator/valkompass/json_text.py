"""JSON that others wrote: a response, a model's reply or a row of an import."""

import re
from typing import Any

from pydantic_core import from_json

from valkompass import limits

# An escaped backslash, a whole surrogate pair, or (captured) half of one.
SURROGATE = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)


def parse_json(text: str) -> Any:
    """Raises ValueError for anything but JSON within the nesting limit."""
    if "\\ud" in text or "\\uD" in text:
        # A token cap can cut an emoji in two, and half of one cannot be written as UTF-8.
        text = SURROGATE.sub(lambda found: "\ufffd" if found[1] else found[0], text)
    value = from_json(text)
    if text.count("{") + text.count("[") > limits.JSON_DEPTH and _deeper_than(value, limits.JSON_DEPTH):
        raise ValueError(f"nested deeper than the limit of {limits.JSON_DEPTH} levels")
    return value


def json_value(text: str, otherwise: Any = None) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        return otherwise


def as_object(value: Any) -> dict[str, Any]:
    """Servers leave out, null or mistype any part of a response."""
    return value if isinstance(value, dict) else {}


def _deeper_than(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(item, levels - 1) for item in items)
