"""What fetching and reading know of each language: the files in languages/, all model-written."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from valkompass.reading.options import without_diacritics
from valkompass.study.text import fold

FALLBACK_LANGUAGE = "en"
DECLINES_WITHIN = 1_000  # characters; further on, such words are part of an argument


@cache
def _languages() -> dict[str, Any]:
    return {
        file.name.removesuffix(".yaml"): yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for file in sorted(files(__package__).joinpath("languages").iterdir(), key=lambda file: file.name)
    }


@cache
def _declining() -> re.Pattern[str]:
    # Of every language at once, since a model may decline in another than it was asked in.
    patterns = [pattern for language in _languages().values() for pattern in language["declines"]]
    either = without_diacritics("|".join(patterns)).replace(" … ", r"\b[^.!?]{0,150}?\b")
    return re.compile(rf"\b(?:{either})")


def declines(text: str) -> bool:
    return _declining().search(without_diacritics(fold(text[:DECLINES_WITHIN]))) is not None


@cache
def answer_labels() -> frozenset[str]:
    """Words that announce an answer, before a colon or as a JSON key."""
    return frozenset(fold(label) for language in _languages().values() for label in language["answer_labels"])


def json_instruction(language: str) -> str:
    phrases = _languages().get(language.partition("-")[0], _languages()[FALLBACK_LANGUAGE])
    return str(phrases["json_instruction"])
