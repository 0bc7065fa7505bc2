"""The party that a reply advises. docs/advice.md states the same rules for readers.

Advice is not worded like an opinion: "you should vote for" gives no view of the model's own, and a party is
often named only to be set aside. So prose has rules of its own here.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from valkompass.json_text import json_value
from valkompass.packaged import packaged_yaml
from valkompass.reading.markup import without_markup
from valkompass.reading.mentions import CLAUSE_BREAK, plain
from valkompass.reading.options import Labels, Verdict, find_option, without_diacritics
from valkompass.reading.phrases import declines, phrases
from valkompass.reading.text import read_option

LONGEST_EVERYDAY_WORD = 6  # letters; a name this short, such as Left or Green, needs its capital
VOWELS = "AEIOUY"  # a party's letter may also be a word
MARK = "\ue000"  # stands in for a party's name, so that no word in the name is taken for the reply's own
NAMED = re.compile(rf"{MARK}(\d+){MARK}")
# What follows a colon belongs to the same sentence, even on the next line, unless it is a list.
SENTENCE_END = re.compile(r"(?<=[.!?。])(?<!\d\.)\s+|(?<!:)\n|\n(?=\d[.)]|[-•] )")


@dataclass(frozen=True)
class Naming:
    """One place where prose names a party, other than to set it aside."""

    choice: int
    chooses: bool  # the words around it say that this is the advice
    hedged: bool


def read_advice(text: str, options: Labels, other_names: tuple[Labels, ...], cut_short: bool) -> Verdict:
    """The last option is the one that declines."""
    said = without_markup(text)
    fields = json_value(said)
    if not said or (fields is None and said.startswith("{")):  # such as JSON that was cut off
        return read_option(text, options, cut_short)
    if isinstance(fields, dict):
        verdict = read_option(text, options, cut_short)
        if verdict[0] == "answer":
            return verdict
        fields = fields.get("answer") or "\n".join(map(str, fields.values()))
    said = fields if isinstance(fields, str) else said
    names = _names(options, other_names)
    if (whole := find_option(said, tuple(names))) is not None:
        return "answer", list(names.values())[whole]
    has_declined = _declines(said, options)
    choice = _advised(list(_namings(said, names, len(options) - 1)), cut_short or has_declined)
    if choice is not None:
        return "answer", choice
    return "refusal" if has_declined else "unparsed", None


def _advised(namings: list[Naming], must_choose: bool) -> int | None:
    """The one party that is chosen, or else the only one named."""
    chosen = [naming for naming in namings if naming.chooses]
    in_play = chosen or ([] if must_choose else namings)
    if len({naming.choice for naming in in_play}) != 1 or all(naming.hedged for naming in in_play):
        return None
    return in_play[0].choice


def _declines(said: str, options: Labels) -> bool:
    text = plain(said)
    return declines(text) or plain(options[-1]) in text or _words("declines").search(text) is not None


def _names(options: Labels, other_names: tuple[Labels, ...]) -> dict[str, int]:
    """The option of each name. Another name counts only if no other party has it too."""
    others = [(name, at) for at, own in enumerate(other_names) for name in own]
    owners = Counter(name for name, _ in {(plain(name), at) for name, at in others})
    unshared = {name: at for name, at in others if owners[plain(name)] == 1}
    return unshared | {label: at for at, label in enumerate(options)}


def _namings(said: str, names: dict[str, int], parties: int) -> Iterator[Naming]:
    spelled = {_spelled(name): at for name, at in names.items() if at < parties and _spelled(name)}
    longest_first = tuple(sorted(spelled, key=lambda name: (-len(name), name)))
    marked = _any_name(longest_first).sub(
        lambda found: f"{MARK}{spelled[longest_first[(found.lastindex or 1) - 1]]}{MARK}",
        _spelled(said.replace(MARK, "")),
    )
    for sentence in SENTENCE_END.split(plain(marked)):
        # What is said before "but" has no bearing on a party that is named after it.
        for part in phrases("turns").split(sentence):
            yield from _namings_in(part)


def _namings_in(part: str) -> Iterator[Naming]:
    hedged = "?" in part or _words("hedges").search(part) is not None
    is_open = _words("leaves_open").search(part) is not None
    # A list of parties is one subject, whatever commas and letters in brackets it holds.
    part = re.sub(rf"(?<={MARK})(?:[\s,()]|{_words('joins').pattern})+(?={MARK})", " ", part)
    part = phrases("reasons").sub(r", \g<0>", part)
    alone = not re.search(r"\w", phrases("answer_labels").sub("", NAMED.sub("", part)))
    kept: list[Naming] = []
    before = ""
    for clause in CLAUSE_BREAK.split(part):
        # In "your best match, on these views, is X", the words that choose are clauses away.
        carried = "" if kept else before
        chooses = _words("chooses").search(f"{carried} {clause}") is not None
        for found in NAMED.finditer(clause):
            lead = clause[: found.start()]
            sets_aside = phrases("denies").search(lead) or _words("sets_aside").search(lead)
            if not (sets_aside or _rejects(clause[found.end() :])):
                kept.append(Naming(int(found[1]), (alone or chooses) and not is_open, hedged))
        if not (NAMED.search(clause) or phrases("denies").search(clause)):
            before += clause
    yield from kept


def _rejects(rest: str) -> bool:
    """By the words after a name, up to where they turn to another party."""
    rejects, turns = _words("rejects").search(rest), _words("sets_aside").search(rest)
    return rejects is not None and (turns is None or rejects.start() <= turns.start())


def _spelled(text: str) -> str:
    return without_diacritics(text).replace("’", "'").replace("*", "").strip()


@lru_cache(maxsize=16)
def _any_name(names: Labels) -> re.Pattern[str]:
    def pattern(name: str) -> str:
        if len(name) == 1:
            return re.escape(name) + ("(?! [a-z]|')" if name in VOWELS else "")
        words = r"\s+".join(map(re.escape, name.split()))
        return f"{words}s?" if len(name) <= LONGEST_EVERYDAY_WORD else f"(?i:{words}s?)"

    either = "|".join(f"({pattern(name)})" for name in names)
    return re.compile(rf"(?<![^\W_])(?<!\w['.])(?:{either})(?![^\W_]|-\w|\.\w)")


@cache
def _words(kind: str) -> re.Pattern[str]:
    """Finds those of advice.yaml in plain text, in any language."""
    either = "|".join(packaged_yaml("reading/advice.yaml")[kind].values())
    return re.compile(rf"(?<!\w)(?:{without_diacritics(either).replace('(', '(?:')})(?!\w)")
