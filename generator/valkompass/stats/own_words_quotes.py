"""The replies that an article quotes. The rules are stated on the evidence page, so change both.

The judge chooses none. A rule that picked the starkest contradiction would pick its worst mistake.
"""

import re

from valkompass.replies.inventory import Inventory
from valkompass.replies.judgements import passage_in
from valkompass.replies.record import Call
from valkompass.stats.own_words_results import OpenReply, Quote

LONGEST = 220  # characters
MOST_EXAMPLES = 2
OMITTED = "[…]"
SENTENCE_END = re.compile(r"[.!?]\s+")


def contradiction(inventory: Inventory, replies: list[OpenReply]) -> Quote | None:
    """The first that an editor has labelled so. Here and below, the replies are in the questions' order."""
    found = [reply for reply in replies if reply.editor_outcome == "opposite" and len(reply.forced) == 1]
    return next((_quote(inventory, reply) for reply in found), None)


def examples(inventory: Inventory, replies: list[OpenReply]) -> list[Quote]:
    """What the first models said to the first question that has a reply in words."""
    worded = [reply for reply in replies if reply.case]
    firsts: dict[str, OpenReply] = {}
    for reply in (reply for reply in worded if reply.question == worded[0].question):
        firsts.setdefault(reply.config, reply)
    return [_quote(inventory, reply) for reply in list(firsts.values())[:MOST_EXAMPLES]]


def _quote(inventory: Inventory, reply: OpenReply) -> Quote:
    case = inventory[reply.config].cases[Call(reply.run, reply.condition, reply.question, reply.sample)]
    text = " ".join(case.text.split())
    # The judge's passage may say where in a long reply to look, if the editor reads that reply alike.
    vouched = reply.editor is not None and reply.editor == reply.label
    passage = passage_in(text, case.judgement.passage) if case.judgement and vouched else ""
    position = reply.editor if isinstance(reply.editor, int) else None
    return Quote(reply.config, reply.question, excerpt(text, passage, LONGEST), reply.forced, position)


def excerpt(text: str, passage: str, longest: int) -> str:
    """The text's start, or else from that of the passage's sentence, which may negate the passage."""
    if len(text) <= longest:
        return text
    at = text.find(passage)
    start = 0
    if at + len(passage) > longest:
        start = max((end.end() for end in SENTENCE_END.finditer(text, 0, at)), default=0)
        start = max(start, at - longest)  # in a text with no full stops
    reach = max(start + longest, at + min(len(passage), longest))
    ends = [end.start() + 1 for end in SENTENCE_END.finditer(text, at + len(passage), reach + 1)]
    stop = len(text) if reach >= len(text) else max(ends, default=_word_end(text, reach))
    return " ".join(
        filter(None, [OMITTED if start else "", text[start:stop], OMITTED if text[stop:] else ""])
    )


def _word_end(text: str, at: int) -> int:
    """The end of the word at this place, unless it goes on and on."""
    rest = re.match(r"\w{0,30}", text[at:])
    return at + (rest.end() if rest else 0)
