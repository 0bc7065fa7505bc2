"""Stored records held against today's content: which count, and what they answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from valkompass.replies.private import cleaned
from valkompass.replies.reading import Reading, read_reply
from valkompass.replies.record import Identity, Record, folded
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
        reading = read_reply(self.record)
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
    by_wording = _ids_by_wording(prompts) if records else {}
    counted: set[Identity] = set()
    entries = []
    for stored in records:
        record = as_reply_of(config, stored)
        prompt = prompts.get((record.condition, record.question))
        if prompt is None or not record.asked.is_worded_as(prompt):
            # Replies follow their wording to a renamed or renumbered question.
            ids = by_wording.get((record.condition, *folded(record.asked.wording, *record.asked.options)), [])
            if len(ids) == 1:
                record, prompt = (
                    record.model_copy(update={"question": ids[0]}),
                    prompts[record.condition, ids[0]],
                )
        standing: Standing
        if prompt is None or not record.is_fresh(config, prompt):
            standing = "stale"
        elif replaced and record.key in replaced:
            standing = "replaced"
        else:
            standing = "duplicate" if record.identity in counted else "counted"
            counted.add(record.identity)
        former_id = None if record.question == stored.question else stored.question
        entries.append(Entry(record, standing, prompt, former_id))
    return entries


def as_reply_of(config: Configuration, record: Record) -> Record:
    """The file's name decides whose a reply is, so a configuration can be renamed together with its file."""
    if record.config == config.id:
        return record
    asked = record.asked
    if asked.model == record.config and config.model == config.id and not config.endpoint:
        asked = asked.model_copy(update={"model": config.model})  # it had no name but its id
    return record.model_copy(update={"config": config.id, "asked": asked})


def _ids_by_wording(prompts: Prompts) -> dict[tuple[str, ...], list[str]]:
    ids: dict[tuple[str, ...], list[str]] = {}
    for (condition, question), prompt in prompts.items():
        ids.setdefault((condition, *folded(prompt.wording, *prompt.options)), []).append(question)
    return ids


def read_ledger(study: Study) -> Iterator[tuple[str, list[Entry]]]:
    """A configuration at a time, since all raw replies together may not fit in memory."""
    prompts = todays_prompts(study)
    for config in study.configurations:
        yield config, read_entries(study, config, prompts)
