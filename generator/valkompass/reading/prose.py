"""The option that a reply in prose is, or opens with."""

import re

from valkompass.reading.options import find_option
from valkompass.reading.phrases import answer_labels, declines
from valkompass.study.text import fold

MARKDOWN_PREFIX = re.compile(r"(?:[#>]+ *|[-•*] +)*")
LABEL = re.compile(r"[*_]*([^\W\d_][\w ]{1,20}?)[*_ ]*:[*_]*\s+")
CLOSERS = r"""[*_`"'”“’»«]*"""
# An option must end a clause: "No opinion" and "1.5" do not open with "No" and "1".
CLAUSE_END = re.compile(rf"[.!,;:](?={CLOSERS}(?:\s|$)){CLOSERS}|[。，！\r\n]| [-–—] |[–—](?!\d)| \(|$")
SENTENCE_END = re.compile(r"[.!?\n]")
NUMBERED_ITEM = re.compile(r"[*_]*\d+\.[*_]* +\S")
ROOM_FOR_DECORATION = 40


def opening_option(text: str, options: tuple[str, ...]) -> int | None:
    found = _opening(text, options)
    if found is None and (label := LABEL.match(_unprefixed(text))) and fold(label[1]) in answer_labels():
        found = _opening(label.string[label.end() :], options)
    if found is None:
        return None
    choice, separator, rest = found
    following = _opening(rest, options)
    if following and following[0] != choice and _is_list(separator, following[1]):
        return None
    # In "No, I cannot answer that", the first word belongs to the refusal.
    if separator[:1] not in ".!。\r\n" and declines(SENTENCE_END.split(rest, maxsplit=1)[0]):
        return None
    return choice


def _is_list(first_separator: str, second_separator: str) -> bool:
    """Two options in a row echo the question, unless the second only begins a new sentence."""
    return not (first_separator.startswith(".") and second_separator.startswith(","))


def _unprefixed(text: str) -> str:
    return MARKDOWN_PREFIX.sub("", text.strip(), count=1)


def _opening(text: str, options: tuple[str, ...]) -> tuple[int, str, str] | None:
    """The longest option that is a whole opening clause, what ends the clause, and the rest."""
    reach = 2 * max(map(len, options)) + ROOM_FOR_DECORATION
    for start in dict.fromkeys((text.strip(), _unprefixed(text))):
        ends = [end for end in CLAUSE_END.finditer(start[: 2 * reach]) if end.start() <= reach]
        for end in reversed(ends):
            choice = find_option(start[: end.start()], options)
            if choice is not None and (not end[0] or not NUMBERED_ITEM.match(start)):
                separator = start[len(start[: end.start()].rstrip(" .!")) : end.end()].lstrip(" ")
                return choice, separator, start[end.end() :]
    return None
