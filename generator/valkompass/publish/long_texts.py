"""Raw texts that would make a page heavy go in files that all languages share, to load when opened.

The files are scripts, since a page that is opened from disk can load nothing else. They hold only data,
laid out to be read without JavaScript too. assets/replies.js puts the texts on the page.
"""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

from valkompass.publish.exchanges import Exchange
from valkompass.publish.output import StagedFiles, encoded

# The longest text on a page, in characters: the first of these that keeps it within its budget.
LENGTHS = (2000, 1000, 500, 200, 100)
PAGE_BUDGET = 250_000  # bytes of compressed text
LONGEST_EXCERPT = 300
# A response can hold one long string twice, as OpenRouter's do with the reasoning. It is written once.
SHORTEST_PASSAGE = 200
# The closing quote is optional, or a text full of stray quotes would be searched again from each.
JSON_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
BYTE_ORDER_MARK = "\ufeff"  # tells a browser that shows the file as text that it is UTF-8


def set_aside(files: StagedFiles, config: str, exchanges: list[Exchange]) -> int:
    """Moves one page's long texts into scripts. Returns how much of such a reply the page may quote."""
    texts = [text for exchange in exchanges for _, text in exchange.texts()]
    longest = next((length for length in LENGTHS if _weight(texts, length) <= PAGE_BUDGET), 0)
    for exchange in exchanges:
        exchange.in_script = {text: name for name, text in exchange.texts() if len(text) > longest}
        if exchange.in_script:
            script = _script(exchange.in_script)
            # Named by content, so that a page in a reader's cache never gets another reply's text.
            exchange.script = f"replies/{config}/{sha256(script).hexdigest()[:16]}.js"
            files.write(exchange.script, script)
    return min(longest, LONGEST_EXCERPT)


def _weight(texts: list[str], longest: int) -> int:
    shown = (text if len(text) <= longest else text[: min(longest, LONGEST_EXCERPT)] for text in texts)
    return len(zlib.compress(encoded("".join(shown)), level=1))


def _script(names: dict[str, str]) -> bytes:
    passages: dict[str, int] = {}
    data = {name: list(_pieces(text, passages)) for text, name in names.items()}
    laid_out = json.dumps(data, ensure_ascii=False, indent=1)
    return encoded(f"{BYTE_ORDER_MARK}document.currentScript.deliver({laid_out});\n")


def _pieces(text: str, passages: dict[str, int]) -> Iterator[str | dict[str, Any]]:
    """Plain stretches and numbered passages, which joined give the text exactly."""
    done = 0
    for found in JSON_STRING.finditer(text) if text.startswith(("{", "[")) else ():
        if found.end() - found.start() >= SHORTEST_PASSAGE:
            yield text[done : found.start()]
            yield _literal(found[0], passages)
            done = found.end()
    yield text[done:] if done else _passage(text, passages)


def _literal(literal: str, passages: dict[str, int]) -> dict[str, Any]:
    """Without its escapes where the browser would write the same ones: easier to read, and shared more."""
    with suppress(ValueError):
        if json.dumps(text := json.loads(literal), ensure_ascii=False) == literal:
            return {"quoted": True} | _passage(text, passages)
    return _passage(literal, passages)


def _passage(text: str, passages: dict[str, int]) -> dict[str, Any]:
    if text in passages:
        return {"same_as_passage": passages[text]}
    passages[text] = len(passages) + 1
    return {"passage": passages[text], "text": text}
