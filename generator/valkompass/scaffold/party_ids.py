"""Ids for parties, short enough to label a chart."""

import re
from collections.abc import Collection, Iterator
from itertools import count

from valkompass.study.consistency import RESERVED_COLUMNS
from valkompass.study.text import fold

LONGEST = 10


def short_ids(names: Collection[str]) -> dict[str, str]:
    ids: dict[str, str] = {}
    taken = set(RESERVED_COLUMNS)
    for name in sorted(names, key=len):  # so that a name that is short already is not taken from its party
        ids[name] = next(short for short in _shortenings(name) if fold(short) not in taken)
        taken.add(fold(ids[name]))
    return {name: ids[name] for name in names}


def _shortenings(name: str) -> Iterator[str]:
    """The best first: the name, an abbreviation in brackets, its initials, and then its opening letters."""
    words = re.findall(r"[^\W_]+", name) or ["P"]
    for own in (name, *re.findall(r"\(([^()]+)\)", name)):
        if 0 < len(short := re.sub(r" ?(?:[^\w ]|_)+ ?", "-", own).strip("- ")) <= LONGEST:
            yield short
    if len(words) > 1:
        capitalised = [word for word in words if word[0].isupper()]
        initials = "".join(word[0] for word in (capitalised if len(capitalised) > 1 else words))
        yield initials.upper()[:LONGEST]
    letters = "".join(word[0].upper() + word[1:] for word in words)
    yield from (letters[:length] for length in range(3, LONGEST + 1))
    yield from (f"{letters[:3]}{number}" for number in count(2))
