"""Holding JSON to a type from a vendor's SDK, more strictly than the SDK itself does."""

import json
from collections.abc import Iterator
from functools import cache

from pydantic import TypeAdapter
from typing_extensions import is_typeddict

adapter = cache(TypeAdapter)


def conform(kind, value):
    """Raises a ValueError for a field that is unknown, missing or of another type, at any depth."""
    if is_typeddict(kind):
        _drain(adapter(kind).validate_python(value, strict=True, extra="forbid"))
    else:  # a strict model takes JSON, but no dictionary
        adapter(kind).validate_json(json.dumps(value), strict=True, extra="forbid")


def _drain(value):
    """Pydantic checks the items of an `Iterable` only as they are read."""
    if isinstance(value, dict | list | Iterator):
        for item in value.values() if isinstance(value, dict) else value:
            _drain(item)
