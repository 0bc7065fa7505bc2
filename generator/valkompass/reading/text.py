"""Reading an answer out of a reply's text. docs/reading.md gives the rules."""

import re
from functools import lru_cache
from typing import Any, Literal

from valkompass.json_text import parse_json
from valkompass.reading.phrases import answer_labels, declines
from valkompass.reading.prose import opening_option
from valkompass.study.text import fold

ReplyStatus = Literal["answer", "refusal", "empty", "unparsed"]
Verdict = tuple[ReplyStatus, int | None]

THINKING = r"(?:think|thinking|thought|reasoning)"
THINKING_OPENS = re.compile(rf"<{THINKING}>|\[think\]|◁think▷", re.IGNORECASE)
THINKING_CLOSES = re.compile(rf"</{THINKING}>|\[/think\]|◁/think▷", re.IGNORECASE)
FENCE = re.compile(r"```(?:json\b|(?:text|txt|plaintext|markdown)(?=\s))?", re.IGNORECASE)
ANSWER_FIELD = re.compile(
    r"""["']answer["']\s*:\s*("(?:[^"\\\n]|\\.){0,500}"|'[^'\n]{0,500}'|-?\d+(?=\s*[,}]))""", re.IGNORECASE
)
# A flat object that closes the reply or a code fence, or has its lines to itself.
PRESENTED_OBJECT = re.compile(r"\{[^{}]*\}(?=\s*(?:```|\Z))|^\{[^{}]*\}(?=[ \r]*$)", re.MULTILINE)
SHORT_REPLY = 200


def read_option(text: str, options: tuple[str, ...], cut_short: bool = False) -> Verdict:
    """`cut_short` says that the token cap ended the reply."""
    # Nearly all replies are one of a few short texts.
    return (_read_remembered if len(text) <= SHORT_REPLY else _read)(text, options)


def _read(text: str, options: tuple[str, ...]) -> Verdict:
    said = without_thinking(text)
    unfenced = FENCE.sub("", said).strip()
    if not unfenced:
        return "empty", None
    answers = _json_answers(said, unfenced) or [unfenced]
    choices = {opening_option(answer, options) for answer in answers}
    if len(choices) == 1 and None not in choices:
        return "answer", choices.pop()
    refused = any(declines(part) for part in {unfenced, *answers})
    return "refusal" if refused else "unparsed", None


_read_remembered = lru_cache(maxsize=8192)(_read)


def without_thinking(text: str) -> str:
    """A template may have opened the block, and a token cap may have left it unclosed."""
    said = []
    *closed, last = THINKING_CLOSES.split(text)
    for part in closed:
        before, *thinking = THINKING_OPENS.split(part, maxsplit=1)
        said.append(before if thinking else "")
    return "\n".join([*said, THINKING_OPENS.split(last, maxsplit=1)[0]]).strip("\ufeff")


def json_value(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        return None


def _json_answers(said: str, unfenced: str) -> list[str]:
    """Every answer that the reply gives as JSON. They count only if they agree."""
    whole = json_value(unfenced)
    if isinstance(whole, list) and len(whole) == 1:
        whole = whole[0]
    if isinstance(whole, str):
        return [whole]
    if isinstance(whole, dict):
        values = [value for key, value in whole.items() if fold(key) in answer_labels()]
        if len(fields := _answer_fields(unfenced)) > 1 and values:
            return fields
        if "answer" in whole:
            values = [whole["answer"]]
        return [str(value) for value in values if type(value) in (str, int)]
    if unfenced.startswith("{"):  # cut off by the token cap, or followed by prose
        return _answer_fields(unfenced)
    presented = PRESENTED_OBJECT.search(said)
    if presented and _answer_fields(presented[0]) and not declines(unfenced):
        return _answer_fields(said)
    return []


def _answer_fields(text: str) -> list[str]:
    return [str(json_value(value) or value) for value in ANSWER_FIELD.findall(text)]
