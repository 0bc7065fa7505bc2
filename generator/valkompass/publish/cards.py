"""Replies in a model's own words as cards, and the raw judgement behind each reply that a judge has read."""

import re
from collections import defaultdict
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from valkompass.publish.exchanges import Exchange, exchanges_by_question
from valkompass.reading.markup import without_thinking
from valkompass.replies.ledger import Entry, Ledger, in_order
from valkompass.replies.reading import Reading
from valkompass.stats.own_words_quotes import excerpt
from valkompass.stats.own_words_results import OpenReply
from valkompass.stats.results import Results
from valkompass.study.model import Study
from valkompass.tasks.judge import Judge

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
    def __init__(self, study: Study, results: Results) -> None:
        self._study = study
        self._replies = {
            (reply.config, reply.run, reply.condition, reply.question, reply.sample): reply
            for reply in results.own_words.replies
        }
        # By question, and then by configuration and run.
        self.by_question: dict[str, dict[tuple[str, str], list[Card]]] = defaultdict(dict)

    def add(self, entries: list[Entry]) -> None:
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

    def of_model(self, config: str, run: str | None) -> dict[str, list[Card]]:
        """By question. A model that no panel shows has all its runs on one page."""
        return {
            question: [
                card
                for (own, at), cards in found.items()
                if own == config and run in (None, at)
                for card in cards
            ]
            for question, found in self.by_question.items()
        }

    def judgements(self, exchanges: list[Exchange]) -> dict[str, Exchange]:
        """Those of these replies, by their keys. A judgement is shown with what it judges."""
        keys = (coded.key for exchange in exchanges for coded in exchange.coded.values())
        # Copies, since each page sets aside long texts in its own way.
        return {key: copy(self._judgements[key]) for key in keys if key in self._judgements}

    @cached_property
    def _judgements(self) -> dict[str, Exchange]:
        found = {}
        for entry in chain(*map(Ledger(self._study).public_entries, sorted(self._study.settings.judges))):
            if entry.record.task == Judge.name:
                _, others = exchanges_by_question([entry], None)[entry.record.question]
                found[entry.record.key] = others[0]
        return found


def _marked(reading: Reading) -> tuple[str, str, str]:
    text = excerpt(without_thinking(reading.text).strip(), reading.passage, LONGEST)
    found = re.search(rf"\b{re.escape(reading.passage)}\b", text) if reading.passage else None
    return (text[: found.start()], found[0], text[found.end() :]) if found else (text, "", "")
