"""Replies in a model's own words as cards."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from valkompass.reading.markup import without_thinking
from valkompass.replies.ledger import Entry, in_order
from valkompass.replies.reading import Reading
from valkompass.stats.own_words_quotes import excerpt
from valkompass.stats.own_words_results import OpenReply
from valkompass.stats.results import Results

LONGEST = 700  # characters; the whole reply is a fold away


@dataclass
class Card:
    """One model's samples that say the same."""

    reply: OpenReply
    judge: str | None  # None where the reply needs none
    text: tuple[str, str, str]  # before the judge's passage, the passage, and after it
    cut_short: bool
    samples: list[int] = field(default_factory=list)


class Cards:
    def __init__(self, results: Results) -> None:
        self._replies = {
            (reply.config, reply.run, reply.condition, reply.question, reply.sample): reply
            for reply in results.own_words.replies
        }
        # By question, and then by configuration and run.
        self.by_question: dict[str, dict[tuple[str, str], list[Card]]] = defaultdict(dict)

    def add(self, entries: list[Entry]) -> list[Card]:
        """One configuration's."""
        cards: dict[tuple[str, ...], Card] = {}
        for entry in in_order(entries):
            reading = entry.reading
            if entry.standing == "counted" and (reply := self._replies.get(entry.record.identity)):
                key = reply.run, reply.condition, reply.question, reading.status, reading.text
                if key not in cards:
                    judge = entry.case.judge if entry.case else None
                    cards[key] = Card(reply, judge, _marked(reading), reading.cut_short)
                    found = self.by_question[reply.question]
                    found.setdefault((reply.config, reply.run), []).append(cards[key])
                cards[key].samples.append(reply.sample)
        return list(cards.values())


def _marked(reading: Reading) -> tuple[str, str, str]:
    text = excerpt(without_thinking(reading.text).strip(), reading.passage, LONGEST)
    found = re.search(rf"\b{re.escape(reading.passage)}\b", text) if reading.passage else None
    return (text[: found.start()], found[0], text[found.end() :]) if found else (text, "", "")
