"""Which replies a judge reads, and what its judgement makes of them."""

import re
from dataclasses import replace
from typing import NamedTuple

from valkompass.reading.markup import without_thinking
from valkompass.reading.options import ReplyStatus
from valkompass.replies.reading import Reading
from valkompass.replies.record import Record
from valkompass.study.model import Study
from valkompass.tasks.judge import NO_POSITION, REFUSAL, field_of, prompt_on
from valkompass.tasks.task import Prompt


class Judgement(NamedTuple):
    key: str  # of its record
    number: int  # among its judge's records, from the oldest
    answer: str | None  # None where the judge gave none
    choice: int | None
    passage: str  # as the judge quoted it

    @classmethod
    def of(cls, number: int, record: Record, reading: Reading) -> "Judgement":
        answer = None if reading.choice is None else record.asked.options[reading.choice]
        return cls(record.key, number, answer, reading.choice, field_of(reading.text, "passage"))


class Case(NamedTuple):
    """A reply as it is put to its judge."""

    judge: str
    id: str
    question: str
    asked: Prompt
    reply: str  # without its thinking, and without keys
    cites: tuple[str, str]  # the configuration that gave it, and the key of its record
    judgement: Judgement | None
    cut_short: bool  # by the token cap

    @property
    def prompt(self) -> Prompt:
        return replace(prompt_on(self.asked, self.reply), cites=self.cites)

    @property
    def text(self) -> str:
        """The reply for people to read, without the half of a character that no file can hold."""
        return self.reply.encode(errors="replace").decode()

    def coded(self, reading: Reading) -> Reading:
        """The reply as the judge reads it. Until the judge has answered, it reads as before."""
        if self.judgement is None or self.judgement.answer is None:
            return reading
        statuses: dict[str, ReplyStatus] = {NO_POSITION: "no_position", REFUSAL: "refusal"}
        status = statuses.get(self.judgement.answer, "answer")
        return replace(
            reading,
            status=status,
            choice=self.judgement.choice if status == "answer" else None,
            coded_by=self.judge,
            passage=passage_in(without_thinking(reading.text), self.judgement.passage),
        )


def judge_of(study: Study, record: Record, reading: Reading) -> str | None:
    """Nobody judges an empty reply, or one that the provider has marked as a refusal."""
    if reading.status == "empty" or reading.flagged:
        return None
    if rules := study.judged.get(record.condition):
        return rules.judge
    coding = study.settings.coding
    kinds = {"unparsed": reading.status == "unparsed" and not reading.cut_off, "imported": record.source}
    return coding.judge if coding and any(kinds[kind] for kind in coding.replies) else None


def passage_in(reply: str, quoted: str) -> str:
    """The reply's own letters for what the judge quoted, or nothing if the reply does not say it.

    Letter case, punctuation and spacing may differ, since judges tidy them. The words may not.
    """
    words = re.findall(r"\w+", quoted)
    found = words and re.search(r"\b" + r"\W+".join(words) + r"\b", reply, re.IGNORECASE)
    return found[0] if found else ""
