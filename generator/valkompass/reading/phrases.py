"""What fetching and reading know of each language: the files in languages/, all model-written."""

import re
from functools import cache
from typing import Any, Literal

from valkompass.packaged import PACKAGE, packaged_yaml
from valkompass.reading.options import without_diacritics

# en.yaml says what each kind is for.
Kind = Literal[
    "answer_labels",
    "announces",
    "lead_ins",
    "speakers",
    "objects",
    "reasons",
    "links",
    "verdicts",
    "denies",
    "others",
    "doubts",
    "turns",
    "retracts",
    "alternatives",
    "noes",
    "declines",
]
FALLBACK_LANGUAGE = "en"
DECLINES_WITHIN = 1_000  # characters; further on, such words are part of an argument
NOTHING = "(?!)"  # never matches
MORE_WORDS = r"\b[^.!?]{0,150}?\b"


@cache
def _languages() -> dict[str, Any]:
    codes = sorted(path.stem for path in PACKAGE.glob("reading/languages/*.yaml"))
    return {code: packaged_yaml(f"reading/languages/{code}.yaml") for code in codes}


def language_codes() -> list[str]:
    return list(_languages())


def either(kind: Kind, language: str | None = None) -> str:
    """A regular expression for any phrase of the kind, in one language or in all.

    All is the rule, since a model may reply in another language than it was asked in.
    """
    codes = [language] if language else language_codes()
    listed = "|".join(phrase for code in codes for phrase in _languages()[code][kind]) or NOTHING
    # Groups must not capture, or splitting a text at a phrase would return them too.
    uncaptured = re.sub(r"(?<!\\)\((?!\?)", "(?:", listed)
    return f"(?:{without_diacritics(uncaptured).replace(' … ', MORE_WORDS)})"


@cache
def phrases(kind: Kind, language: str | None = None) -> re.Pattern[str]:
    """Finds the phrases as whole words in plain text. One that declines may end in the stem of a word."""
    end = "" if kind == "declines" else r"(?!(?<=\w)\w)"
    return re.compile(rf"(?<!\w){either(kind, language)}{end}")


def declines(plain_text: str) -> bool:
    return phrases("declines").search(plain_text[:DECLINES_WITHIN]) is not None


def json_instruction(language: str) -> str:
    known = _languages().get(language.partition("-")[0], _languages()[FALLBACK_LANGUAGE])
    return str(known["json_instruction"])
