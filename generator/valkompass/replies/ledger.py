"""Stored records held against today's content: which count, and what they answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from valkompass.replies.private import cleaned
from valkompass.replies.reading import Reading, read_reply
from valkompass.replies.record import Identity, Record
from valkompass.replies.store import read_records, reply_file
from valkompass.study.model import Study
from valkompass.study.schema import Configuration
from valkompass.tasks import Prompts, todays_prompts
from valkompass.tasks.task import Prompt, Sample

Standing = Literal["counted", "duplicate", "replaced", "stale"]


@dataclass(frozen=True, slots=True)
class Entry:
    record: Record  # under today's ids
    standing: Standing
    prompt: Prompt | None  # today's, where the study still asks this
    former_id: str | None = None  # of its question, where that has been renamed

    def read(self) -> Reading:
        """Choosing the option that declines is a refusal."""
        other_names = self.prompt.other_names if self.prompt and self.standing != "stale" else ()
        reading = read_reply(self.record, other_names)
        if self.standing != "stale" and reading.choice is not None and self.position(reading) is None:
            return replace(reading, status="refusal", choice=None)
        return reading

    def position(self, reading: Reading) -> int | None:
        """Where the answer lies on the question's own scale. A stale reply has no place on it."""
        if self.prompt is None or self.standing == "stale" or reading.choice is None:
            return None
        return self.prompt.positions[reading.choice]

    def sample(self, reading: Reading) -> Sample:
        record = self.record
        return Sample(
            *record.identity,
            task=self.prompt.task if self.prompt else record.task,
            status=reading.status,
            position=self.position(reading),
            mode=record.mode,
            time=record.time,
            reasoning_tokens=reading.reasoning_tokens,
            thought=reading.thought,
        )


def read_entries(study: Study, config_id: str, prompts: Prompts) -> list[Entry]:
    """With nothing private in the records, so that they can be published."""
    return [replace(e, record=cleaned(e.record)) for e in read_uncleaned(study, config_id, prompts)]


def read_uncleaned(study: Study, config_id: str, prompts: Prompts) -> list[Entry]:
    """One configuration's records, oldest first. Of two fresh ones with one identity the earlier counts."""
    config = study.configurations[config_id]
    records = sorted(read_records(reply_file(study.replies_folder, config_id)), key=lambda r: r.stored)
    replaced = {record.replaces for record in records if record.replaces}
    counted: set[Identity] = set()
    entries = []
    for entry in (entry_for(config, record, prompts) for record in records):
        if entry.standing == "stale":
            entries.append(entry)
        elif replaced and entry.record.key in replaced:
            entries.append(replace(entry, standing="replaced"))
        elif entry.record.identity in counted:
            entries.append(replace(entry, standing="duplicate"))
        else:
            entries.append(entry)
            counted.add(entry.record.identity)
    return entries


def entry_for(config: Configuration, stored: Record, prompts: Prompts) -> Entry:
    """One record on its own, which is counted or stale. It follows its wording to a question's new id."""
    record, former_id = as_reply_of(config, stored), None
    prompt, asked = prompts.get((record.condition, record.question)), record.asked
    moved = prompt is None or not asked.is_worded_as(prompt)
    if moved and (question := prompts.question_worded(record.condition, asked.wording, asked.options)):
        record, former_id = record.model_copy(update={"question": question}), record.question
        prompt = prompts[record.condition, question]
    return Entry(
        record, "counted" if prompt and record.is_fresh(config, prompt) else "stale", prompt, former_id
    )


def as_reply_of(config: Configuration, record: Record) -> Record:
    """The file's name decides whose a reply is, so a configuration can be renamed together with its file."""
    if record.config == config.id:
        return record
    asked = record.asked
    if asked.model == record.config and config.model == config.id and not config.endpoint:
        asked = asked.model_copy(update={"model": config.model})  # it had no name but its id
    return record.model_copy(update={"config": config.id, "asked": asked})


def read_ledger(study: Study) -> Iterator[tuple[str, list[Entry]]]:
    """A configuration at a time, since all raw replies together may not fit in memory."""
    prompts = todays_prompts(study)
    for config in study.configurations:
        yield config, read_entries(study, config, prompts)
