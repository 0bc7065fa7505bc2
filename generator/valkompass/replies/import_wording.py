"""Whether the request in an import's row shows the wording that the study asks today."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from valkompass.study.text import fold

# Where the common request formats keep the prompt. `text` holds a request that was not JSON.
PROMPT_FIELDS = ("messages", "input", "prompt", "contents", "text")
# Within those, the fields that describe a text and are none.
LABELS = ("role", "type", "name", "format")


def prompt_in(request: dict[str, Any] | None) -> str:
    return " ".join(_texts([request.get(name) for name in PROMPT_FIELDS])) if request else ""


def wordings_shown(prompt: str, wordings: Iterable[str]) -> set[str]:
    """Those in the prompt, but for any that is only part of a longer one."""
    asked = _words(prompt)
    held = {wording: words for wording in wordings if (words := _words(wording)) in asked}
    return {wording for wording, own in held.items() if not any(own in it for it in {*held.values()} - {own})}


def shows_wording(request: dict[str, Any] | None, wording: str, others: Iterable[str]) -> bool | None:
    """None where the request holds no prompt. `others` are known wordings, which may contain this one."""
    prompt = prompt_in(request)
    if wording in wordings_shown(prompt, [wording, *others]):
        return True
    return False if len(prompt.split()) > 1 else None  # a single word is some log's id for the request


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, dict):
        yield from _texts([item for name, item in value.items() if name not in LABELS])


def _words(text: str) -> str:
    """Without punctuation, and with a space on each side of each word, so that only whole words match."""
    # A prompt that was logged as code has its line breaks as escapes.
    words = re.findall(r"\w+", fold(text).replace("\\n", " "))
    return f" {' '.join(words)} "
