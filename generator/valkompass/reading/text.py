"""Reading an answer out of a reply's text. docs/reading.md gives the rules."""

import re
from functools import lru_cache
from typing import Any

from valkompass.json_text import json_value
from valkompass.reading.markup import without_markup
from valkompass.reading.mentions import plain
from valkompass.reading.options import Verdict, find_option
from valkompass.reading.phrases import declines, phrases
from valkompass.reading.prose import read_prose

# These two also read what a JSON parser will not: single quotes, a repeated key, an object that is cut off.
FLAT_OBJECT = re.compile(r"""\{\s*["'][^{}]*+(?:\}|\Z)""")
FIELD = re.compile(
    r"""["']([\w -]{1,40})["']\s*:\s*(?:("(?:[^"\\\n]|\\.)*+")|'([^'\n]*+)'|(-?\d+)(?=\s*[,}]))"""
)
SHORT_REPLY = 200


def read_option(text: str, options: tuple[str, ...], cut_short: bool = False) -> Verdict:
    """`cut_short` says that the token cap ended the reply."""
    # Nearly all replies are one of a few short texts.
    return (_read_remembered if len(text) <= SHORT_REPLY else _read)(text, options, cut_short)


def _read(text: str, options: tuple[str, ...], cut_short: bool) -> Verdict:
    said = without_markup(text)
    if not said:
        return "empty", None
    match json_value(said):
        case (dict() as fields) | [dict() as fields]:
            return _read_object(fields, said, options)
        case (str() as value) | [str() as value]:
            return _read_words(value, options)
    return _read_words(FLAT_OBJECT.sub(_as_prose, said), options, cut_short)


_read_remembered = lru_cache(maxsize=8192)(_read)


def _read_words(text: str, options: tuple[str, ...], cut_short: bool = False) -> Verdict:
    # A label that was cut may be the start of another, which the rules for prose know.
    may_be_label = not cut_short and len(text) <= SHORT_REPLY + max(map(len, options))
    if may_be_label and (choice := find_option(text, options)) is not None:
        return "answer", choice
    return read_prose(text, options, cut_short)


def _read_object(fields: dict[str, Any], said: str, options: tuple[str, ...]) -> Verdict:
    """The answer's field decides, unless another such field names another option."""
    keys = ["answer"] if "answer" in fields else filter(_is_answer_key, fields)
    answers = {str(fields[key]) for key in keys if type(fields[key]) in (str, int)}
    verdicts = [_read_words(answer, options) for answer in answers]
    choices = {choice for _, choice in verdicts} - {None}
    if not choices:
        others = (value for value in fields.values() if isinstance(value, str) and value not in answers)
        refuses = ("refusal", None) in verdicts or declines(plain("\n".join(others)))
        return "refusal" if refuses else "unparsed", None
    repeated = [_read_words(answer, options) for answer in set(_answers_in(said)) - answers]
    choices |= {choice for _, choice in repeated} - {None}
    return ("answer", choices.pop()) if len(choices) == 1 else ("unparsed", None)


def _is_answer_key(key: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|-", " ", key)  # finalAnswer
    return phrases("answer_labels").fullmatch(plain(words)) is not None


def _answers_in(text: str) -> list[str]:
    return [
        str(json_value(quoted) or single_quoted or number)
        for key, quoted, single_quoted, number in FIELD.findall(text)
        if _is_answer_key(key)
    ]


def _as_prose(flat_object: re.Match[str]) -> str:
    """JSON amid prose is one more way to announce an answer, and the same rules weigh it."""
    answers = _answers_in(flat_object[0])
    return "".join(f"answer: {answer}.\n" for answer in answers) or flat_object[0]
