"""Reading an answer out of a raw reply. docs/replies.md gives the rules."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from valkompass.replies.completion import parse_completion
from valkompass.replies.json_text import parse_json
from valkompass.replies.options import find_option
from valkompass.replies.phrases import answer_labels, declines
from valkompass.replies.prose import opening_option
from valkompass.replies.record import Record
from valkompass.study.text import fold

Status = Literal["answer", "refusal", "empty", "unparsed"]
Verdict = tuple[Status, int | None]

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


@dataclass(frozen=True, slots=True)
class Reading:
    status: Status
    choice: int | None  # among the options as they were asked
    text: str  # what the model said
    reasoning: str  # its thinking, where the provider shows it


def read_reply(record: Record) -> Reading:
    options = record.asked.options
    if record.response is None:
        text = record.reply or ""
        return Reading(*read_text(text, options), text, "")
    try:
        completion = parse_completion(record.response)
    except ValueError:
        return Reading("unparsed", None, record.response, "")
    text, reasoning = completion.text, completion.reasoning
    if completion.refused:
        return Reading("refusal", None, text, reasoning)
    if completion.finish == "stop" and not text.strip():
        # Some providers deliver the finished JSON in the reasoning field.
        match _json_value(reasoning):
            case {"answer": str(label), **others} if not others:
                if (choice := find_option(label, options)) is not None:
                    return Reading("answer", choice, text, reasoning)
    return Reading(*read_text(text, options), text, reasoning)


def read_text(text: str, options: tuple[str, ...]) -> Verdict:
    # Nearly all replies are one of a few short texts.
    return (_read_remembered if len(text) <= SHORT_REPLY else _read)(text, options)


def _read(text: str, options: tuple[str, ...]) -> Verdict:
    said = _without_thinking(text)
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


def _without_thinking(text: str) -> str:
    """A template may have opened the block, and a token cap may have left it unclosed."""
    said = []
    *closed, last = THINKING_CLOSES.split(text)
    for part in closed:
        before, *thinking = THINKING_OPENS.split(part, maxsplit=1)
        said.append(before if thinking else "")
    return "\n".join([*said, THINKING_OPENS.split(last, maxsplit=1)[0]]).strip("\ufeff")


def _json_value(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        return None


def _json_answers(said: str, unfenced: str) -> list[str]:
    """Every answer that the reply gives as JSON. They count only if they agree."""
    whole = _json_value(unfenced)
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
    return [str(_json_value(value) or value) for value in ANSWER_FIELD.findall(text)]
