"""Stored records held against today's content: which count, and what they answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from valkompass.reading.text import ReplyStatus
from valkompass.replies.reading import Reading, read_reply
from valkompass.replies.record import Identity, Mode, Record
from valkompass.replies.store import read_records, reply_file
from valkompass.study.model import Prompt, Study

Standing = Literal["counted", "duplicate", "stale"]
Prompts = dict[tuple[str, str], Prompt]


class Sample(NamedTuple):
    """A counted reply without its text: all that the statistics see."""

    config: str
    run: str
    condition: str
    question: str
    sample: int
    status: ReplyStatus
    position: int | None  # on the question's own scale, whatever order or polarity was shown
    mode: Mode | None
    stored: str
    time: str | None
    reasoning_tokens: int | None


@dataclass(frozen=True, slots=True)
class Entry:
    record: Record
    standing: Standing
    prompt: Prompt | None  # today's, where the study still asks this

    def read(self) -> Reading:
        """Choosing the option that declines is a refusal."""
        reading = read_reply(self.record)
        fresh = self.prompt if self.standing != "stale" else None
        if fresh and reading.choice is not None and fresh.positions[reading.choice] is None:
            return Reading("refusal", None, reading.text, reading.reasoning)
        return reading

    def sample(self, reading: Reading) -> Sample:
        record = self.record
        position = (
            self.prompt.positions[reading.choice] if self.prompt and reading.choice is not None else None
        )
        return Sample(
            *record.identity,
            status=reading.status,
            position=position,
            mode=record.mode,
            stored=record.stored,
            time=record.time,
            reasoning_tokens=record.reasoning_tokens,
        )


def todays_prompts(study: Study) -> Prompts:
    """By condition and question."""
    return {
        (condition, question.id): prompt
        for condition in study.conditions
        for question in study.questions.values()
        if (prompt := study.prompt(question, condition))
    }


def read_entries(study: Study, config_id: str, prompts: Prompts) -> list[Entry]:
    """One configuration's records, oldest first. Of two fresh ones with one identity the earlier counts."""
    config = study.configurations[config_id]
    counted: set[Identity] = set()
    entries = []
    for record in sorted(read_records(reply_file(study.replies_folder, config_id)), key=lambda r: r.stored):
        prompt = prompts.get((record.condition, record.question))
        if prompt is None or not record.asked.is_today(config, prompt):
            entries.append(Entry(record, "stale", prompt))
        else:
            entries.append(Entry(record, "duplicate" if record.identity in counted else "counted", prompt))
            counted.add(record.identity)
    return entries


def read_ledger(study: Study) -> Iterator[tuple[str, list[Entry]]]:
    """A configuration at a time, since all raw replies together may not fit in memory."""
    prompts = todays_prompts(study)
    for config in study.configurations:
        yield config, read_entries(study, config, prompts)
