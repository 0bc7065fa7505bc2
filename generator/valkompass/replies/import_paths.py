"""Paths into a row, such as response.choices.0.text."""

import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from valkompass.json_text import json_value
from valkompass.study.table import cell_text

MOST_LISTED = 60


def text_at(value: Any, steps: list[str]) -> str | None:
    """None where the path leads nowhere. A number picks an item of a list, from 0, or from the end."""
    for step in steps:
        inner = json_value(value) if isinstance(value, str) else value  # a cell may hold JSON
        if isinstance(inner, dict) and step in inner:
            value = inner[step]
        elif isinstance(inner, list) and _is_index(step) and -len(inner) <= int(step) < len(inner):
            value = inner[int(step)]
        else:
            return None
    return cell_text(value)


def spread(row: dict[str, Any], steps: list[str]) -> Iterator[tuple[list[int], dict[str, Any]]]:
    """A path that runs through a list makes a row of each item, given here with its number in the list.

    Each row is the whole with that item in place of the list, and has the item's own fields too.
    """
    for numbers, whole, item in _spread(row, steps):
        yield numbers, item | whole if numbers and isinstance(item, dict) else whole


def _spread(value: Any, steps: list[str]) -> Iterator[tuple[list[int], Any, Any]]:
    if steps and isinstance(value, dict) and steps[0] in value:
        for numbers, inner, item in _spread(value[steps[0]], steps[1:]):
            yield numbers, value | {steps[0]: inner}, item
    elif steps and isinstance(value, list) and not _is_index(steps[0]):
        for number, own in enumerate(value, 1):
            for numbers, inner, item in _spread(own, steps):
                yield [number, *numbers], inner, item if numbers else own
    else:
        yield [], value, None


def paths_in(row: dict[str, Any]) -> list[str]:
    """The shortest paths to a value, to choose from."""
    paths: list[str] = []
    waiting = deque(row.items())
    while waiting and len(paths) < MOST_LISTED:
        path, value = waiting.popleft()
        inner = value[0] if isinstance(value, list) and value else value
        if isinstance(inner, dict) and inner:
            waiting.extend((f"{path}.{key}", own) for key, own in inner.items())
        elif path:
            paths.append(path)
    return paths


def _is_index(step: str) -> bool:
    return re.fullmatch(r"-?\d{1,9}", step) is not None
