"""A configuration's raw requests and replies, gathered as its page shows them."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from valkompass.replies.ledger import Entry, Ledger, in_order
from valkompass.study.model import MAIN
from valkompass.tasks.own_words import OwnWords


class Coded(NamedTuple):
    """A reply that a judge has been asked about."""

    key: str  # of the judgement's record
    judge: str | None  # None where it gave no label
    passage: str


@dataclass
class Exchange:
    """The samples of one request, with identical replies gathered."""

    run: str
    condition: str
    standing: str
    wording: str
    request: str | None
    language: str | None
    own_words: bool
    replies: dict[tuple[str, str], list[int]] = field(default_factory=dict)  # status and text: sample numbers
    # For each reply that is an answer: the option as it was offered, and its place on today's scale.
    read_as: dict[str, tuple[str, int | None]] = field(default_factory=dict)
    coded: dict[str, Coded] = field(default_factory=dict)  # by the reply's text
    responses: list[tuple[int, str | None, str]] = field(default_factory=list)  # sample, time and raw body
    script: str | None = None  # the file that holds those of its texts that are too long for the page
    in_script: dict[str, str] = field(default_factory=dict)  # those texts, with their names there

    def texts(self) -> Iterator[tuple[str, str]]:
        """Each with a name of its own."""
        if self.request:
            yield "request", self.request
        yield from ((f"reply {number}", text) for number, (_, text) in enumerate(self.replies, 1))
        yield from ((f"response {number}", body) for number, (*_, body) in enumerate(self.responses, 1))


def exchanges_by_question(
    entries: list[Entry], shown_run: str | None
) -> dict[str, tuple[list[Exchange], list[Exchange]]]:
    """Those behind the answer shown, and all others."""
    gathered: dict[tuple[str, ...], Exchange] = {}
    by_question: dict[str, tuple[list[Exchange], list[Exchange]]] = defaultdict(lambda: ([], []))
    for entry in in_order(entries):
        record, reading = entry.record, entry.reading
        request = None if record.request is None else json.dumps(record.request, ensure_ascii=False)
        about = record.run, record.condition, entry.standing, record.asked.wording
        key = record.question, *about, request or ""
        if key not in gathered:
            language = entry.prompt.language if entry.prompt else None
            gathered[key] = Exchange(*about, request, language, record.task == OwnWords.name)
            behind_answer, others = by_question[record.question]
            is_shown = (record.run, record.condition, entry.standing) == (shown_run, MAIN, "counted")
            (behind_answer if is_shown else others).append(gathered[key])
        exchange = gathered[key]
        status = "uncoded" if exchange.own_words and reading.status == "unparsed" else reading.status
        exchange.replies.setdefault((status, reading.text), []).append(record.sample)
        if entry.answer is not None:
            exchange.read_as[reading.text] = entry.answer, entry.position
        if entry.case and entry.case.judgement:
            exchange.coded[reading.text] = Coded(entry.case.judgement.key, reading.coded_by, reading.passage)
        if record.response is not None:
            exchange.responses.append((record.sample, record.time, record.response.strip()))
    return dict(by_question)


def judgements_of(entries: list[Entry], ledger: Ledger) -> dict[str, Exchange]:
    """Those of these replies, by their keys. A judgement is shown with what it judges."""
    found = {}
    for case in (entry.case for entry in entries):
        if case and case.judgement and case.judgement.key not in found:
            entry = ledger.public_judgement(case.judge, case.judgement)
            _, [found[case.judgement.key]] = exchanges_by_question([entry], None)[entry.record.question]
    return found
