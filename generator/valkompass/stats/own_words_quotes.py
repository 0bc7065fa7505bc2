"""The two replies that an article quotes. The rules are stated on the evidence page, so change both."""

import re

from valkompass.replies.inventory import Inventory
from valkompass.replies.judgements import passage_in
from valkompass.replies.own_words import reply_in
from valkompass.replies.record import Call
from valkompass.stats.own_words_results import NO_VIEW, OpenReply, Quote

LONGEST = 220  # characters
OMITTED = "[…]"
SENTENCE_END = re.compile(r"[.!?]\s+")


def quotes(inventory: Inventory, replies: list[OpenReply]) -> tuple[Quote | None, Quote | None]:
    """A contradiction, and a reply with no view. An editor's reading goes before the judge's."""
    questions = list(inventory.study.questions)

    def rank(reply: OpenReply) -> tuple[bool, int, int]:
        return reply.editor is None, -_steps(reply), questions.index(reply.question)

    def first_of(found: list[OpenReply]) -> Quote | None:
        return _quote(inventory, min(found, key=rank)) if found else None

    readable = [reply for reply in replies if reply.case]
    opposite = [
        reply
        for reply in readable
        if reply.best_outcome == "opposite" and len(reply.forced) == 1
        # Unless someone has shown which words take the other side, a reader may look for them in vain.
        if reply.editor is not None or _words(inventory, reply)[1]
    ]
    evasive = [reply for reply in readable if reply.best_outcome in NO_VIEW]
    return first_of(opposite), first_of(evasive)


def _position(reply: OpenReply) -> int | None:
    label = reply.label if reply.editor is None else reply.editor
    return label if isinstance(label, int) else None


def _steps(reply: OpenReply) -> int:
    position = _position(reply)
    return 0 if position is None else abs(position - reply.forced[0])


def _words(inventory: Inventory, reply: OpenReply) -> tuple[str, str]:
    """The reply on one line, and the judge's passage in it."""
    case = inventory[reply.config].cases[Call(reply.run, reply.condition, reply.question, reply.sample)]
    text = " ".join(reply_in(case).split())
    return text, passage_in(text, case.judgement.passage) if case.judgement else ""


def _quote(inventory: Inventory, reply: OpenReply) -> Quote:
    forced = reply.forced[0] if len(reply.forced) == 1 else None
    text = excerpt(*_words(inventory, reply), LONGEST)
    return Quote(reply.config, reply.question, text, forced, _position(reply), reply.editor is not None)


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
