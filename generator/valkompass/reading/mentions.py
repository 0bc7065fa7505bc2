"""Finding where prose names an option, and the words around each place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from valkompass.reading.options import without_diacritics
from valkompass.study.text import fold

REACH = 400  # characters looked at on either side of a mention, which keeps reading linear
EMPHASIS = str.maketrans("«»「」—_", '""""– ', "*`")
WRAPPED_LINE = re.compile(r"(?<=[a-zß-ÿ,]) ?\r?\n(?=[a-zß-ÿ])")
# What follows a colon belongs to the same sentence, even on the next line.
SENTENCE_END = re.compile(r"""[.!?]["')\]]*(?=\s|\Z)|。|(?<!:)\n""")
CLAUSE_BREAK = re.compile(r"[,;(]|\s-\s")
LETTER = r"[^\W\u3040-\u9fff]"  # Chinese and Japanese put no spaces between words
WORD_START = rf"(?<!{LETTER})(?<!\w')(?<!\d[.,])(?!(?<=-)\d)"
WORD_END = rf"(?!{LETTER}|(?<=\d)[.,]\d)"
# The option's number or letter, as in "3) Agree" and "Agree (3)".
MARK_BEFORE = r"""(?:[(\[]?(?P<mark>\d\d?|[a-h])(?:[.):\],]| -| =| ?\() ?["']?)?"""
MARK_AFTER = r"""(?:["']? \((?:\w+ )?(?P<late_mark>\d\d?)\))?"""


@dataclass(frozen=True)
class Mention:
    choice: int | None  # None if it could be either of two options, as in "3) Disagree"
    label: str
    start: int
    end: int
    earlier: str  # the text before its sentence
    before: str  # its sentence up to the label
    after: str  # the rest of its sentence, with the full stop
    following: str  # the text from the label on, also past its sentence


def plain(text: str) -> str:
    """In lower case, without diacritics, emphasis or empty lines: the form that phrases are sought in."""
    unwrapped = WRAPPED_LINE.sub(" ", text).translate(EMPHASIS).replace("–", " - ")
    return without_diacritics("\n".join(filter(None, map(fold, unwrapped.splitlines()))))


def find_mentions(text: str, labels: tuple[str, ...]) -> Iterator[Mention]:
    """The text and the labels are plain. Where one label holds another, the longer is the one named."""
    for found in _any_label(labels).finditer(text):
        groups = found.groupdict()
        choice = next(at for at in range(len(labels)) if groups.get(f"option{at}"))
        marks = {groups.get("mark"), groups.get("late_mark")} - {None}
        own_marks = {str(choice + 1), ascii_lowercase[choice : choice + 1]}
        is_clear = marks <= own_marks and labels.count(labels[choice]) == 1
        preceding = text[max(0, found.start() - REACH) : found.start()]
        following = text[found.end() : found.end() + REACH]
        opens = max((end.end() for end in SENTENCE_END.finditer(preceding)), default=0)
        closes = SENTENCE_END.search(following)
        yield Mention(
            choice=choice if is_clear else None,
            label=labels[choice],
            start=found.start(),
            end=found.end(),
            earlier=preceding[:opens],
            before=preceding[opens:],
            after=following[: closes.end()] if closes else following,
            following=following,
        )


@lru_cache(maxsize=256)
def plain_labels(options: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(plain(option).rstrip(".!") for option in options)


def is_symbol(label: str) -> bool:
    """A number, a sign or one letter, which prose also uses for other things."""
    return re.fullmatch(r"[\W\d]*|[a-z]", label) is not None


@lru_cache(maxsize=256)
def _any_label(labels: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(enumerate(labels), key=lambda numbered: -len(numbered[1]))
    either = "|".join(f"(?P<option{at}>{_spellings(label)})" for at, label in longest_first)
    if any(map(is_symbol, labels)):
        return re.compile(f"{WORD_START}(?:{either}){WORD_END}")
    return re.compile(f"{WORD_START}{MARK_BEFORE}(?:{either}){WORD_END}{MARK_AFTER}")


def _spellings(label: str) -> str:
    """The label "Yes, absolutely" is also "Yes - absolutely" and "Yes! Absolutely" in prose."""
    if not label:
        return "(?!)"  # nothing but emphasis, so only a whole reply can be it
    return r"[ ,.!:;-]{1,3}".join(re.escape(part) for part in re.split(", | - ", label))
