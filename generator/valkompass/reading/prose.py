"""The option that prose commits to. docs/reading.md states the same rules for readers."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from valkompass.reading.commitment import commits, is_aside, is_closed, is_offered
from valkompass.reading.mentions import SENTENCE_END, Mention, find_mentions, plain, plain_labels
from valkompass.reading.options import Verdict
from valkompass.reading.phrases import declines, either, phrases

MOST_MENTIONS = 300  # a reply that names options more often than this is going round in circles
UNFINISHED_SENTENCE = re.compile(r"(?:[\w',]+ ){4}[\w',]+\Z")
LAST_WORDS = 200  # characters


def read_prose(reply: str, options: tuple[str, ...], cut_short: bool = False) -> Verdict:
    text, labels = plain(reply), plain_labels(options)
    found = list(islice(find_mentions(text, labels), MOST_MENTIONS + 1))
    if len(found) > MOST_MENTIONS:
        return "unparsed", None
    mentions = [mention for mention in _without_echoed_scale(text, found, labels) if not is_aside(mention)]
    commitments = [
        mention
        for mention in mentions
        if commits(mention, labels) and _survives_a_cut(mention, text, labels, cut_short)
    ]
    if not commitments:
        # A reply that disclaims, and then names one option in a way that is not read, has not refused.
        named = {mention.label for mention in mentions if is_offered(mention) or is_closed(mention)}
        return "refusal" if declines(text) and len(named) != 1 else "unparsed", None
    # A reply may weigh any option on its way to the answer, but not offer two, or go on to another.
    last = commitments[-1]
    in_play = {mention.choice for mention in mentions if is_offered(mention) or mention.start >= last.start}
    stands = len(in_play) == 1 and not _retraction().search(text, last.end)
    return ("answer", last.choice) if stands and last.choice is not None else ("unparsed", None)


def _without_echoed_scale(text: str, mentions: list[Mention], labels: tuple[str, ...]) -> Iterator[Mention]:
    """A list of all the options only repeats the question."""
    lists: list[list[Mention]] = []
    for mention in mentions:
        if lists and _list_separator().fullmatch(text, lists[-1][-1].end, mention.start):
            lists[-1].append(mention)
        else:
            lists.append([mention])
    for listed in lists:
        if sorted(mention.label for mention in listed) != sorted(labels):
            yield from listed


def _survives_a_cut(mention: Mention, text: str, labels: tuple[str, ...], cut_short: bool) -> bool:
    """A reply that breaks off may have been about to change its mind, unless it led with its answer."""
    remainder = mention.label + mention.following
    if cut_short and any(label != remainder and label.startswith(remainder) for label in labels):
        return False
    # An import does not say why a reply ended, so the text has to.
    looks_cut = SENTENCE_END.search(mention.following) and UNFINISHED_SENTENCE.search(text[-LAST_WORDS:])
    return not mention.earlier or not (cut_short or looks_cut)


@cache
def _list_separator() -> re.Pattern[str]:
    abbreviation = r"(?: \(\w\w?\))?"
    return re.compile(rf"""{abbreviation}[\s"',;/|•-]*+(?:{either("alternatives")} ["']?)?""")


@cache
def _retraction() -> re.Pattern[str]:
    """Words that take an answer back, or a later answer that is no option."""
    return re.compile(rf"{phrases('retracts').pattern}|\n{either('answer_labels')}:")
