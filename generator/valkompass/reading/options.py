"""Recognising an option's label, however it is typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from valkompass.study.text import fold

Labels = tuple[str, ...]
ReplyStatus = Literal["answer", "refusal", "empty", "unparsed", "no_position"]  # only a judge finds the last
Verdict = tuple[ReplyStatus, int | None]  # and the option, which only an answer has

ACCENTS = re.compile("[\u0300-\u036f]")
STROKED_LETTERS = str.maketrans("øłđ", "old")
DECORATION = re.compile(r"""[\s*_`"'«»‹›「」]+""")
SURROUNDING = ".!。()[]<>"


def without_diacritics(text: str) -> str:
    return ACCENTS.sub("", unicodedata.normalize("NFD", text)).translate(STROKED_LETTERS)


def _undecorated(text: str) -> str:
    return DECORATION.sub("", fold(text)).strip(SURROUNDING)


def _bare(text: str) -> str:
    return without_diacritics(_undecorated(text))


# From exact to lenient.
SPELLINGS: tuple[Callable[[str], str], ...] = (str.strip, fold, _undecorated, _bare)


@lru_cache(maxsize=1024)
def _indexes(options: tuple[str, ...]) -> list[dict[str, int]]:
    """For each spelling, the options that it still tells apart."""
    indexes = []
    for spell in SPELLINGS:
        keys = [spell(option) for option in options]
        counts = Counter(keys)
        indexes.append({key: at for at, key in enumerate(keys) if key and counts[key] == 1})
    return indexes


@lru_cache(maxsize=4096)
def find_option(text: str, options: tuple[str, ...]) -> int | None:
    """The option that the whole text is."""
    for spell, index in zip(SPELLINGS, _indexes(options), strict=True):
        if (found := index.get(spell(text))) is not None:
            return found
    return None
