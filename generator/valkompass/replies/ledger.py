"""Stored records held against today's content: which count, and what they answer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from valkompass.reading.markup import without_thinking
from valkompass.replies.judgements import Case, Judgement, judge_of
from valkompass.replies.private import cleaned, without_keys
from valkompass.replies.reading import Reading, read_reply
from valkompass.replies.record import Identity, Record
from valkompass.replies.store import OldestFirst, reply_file
from valkompass.study.model import Study
from valkompass.study.schema import Configuration
from valkompass.tasks import todays_prompts
from valkompass.tasks.judge import Judge, case_id, judge_prompt
from valkompass.tasks.task import Prompt, Sample

Standing = Literal["counted", "duplicate", "replaced", "stale"]


@dataclass(frozen=True)
class Entry:
    record: Record  # under today's ids
    standing: Standing
    prompt: Prompt | None  # today's, where the study still asks this
    former_id: str | None = None  # of its question, where that has been renamed
    case: Case | None = None  # where a judge reads this reply
    waiting: bool = False  # a trial's reply that no ordinary one has followed, and that is not published

    @property
    def task(self) -> str:
        return self.prompt.task if self.prompt else self.record.task

    @cached_property
    def reading(self) -> Reading:
        """Choosing the option that declines is a refusal."""
        fresh = self._fresh_prompt
        reading = read_reply(self.record, fresh.other_names if fresh else ())
        if self.case:
            reading = self.case.coded(reading)
        if fresh and reading.choice is not None and fresh.positions[reading.choice] is None:
            return replace(reading, status="refusal", choice=None)
        return reading

    @property
    def answer(self) -> str | None:
        """The label of the option that the reply comes to."""
        options = self.case.asked.labels if self.case else self.record.asked.options
        return None if self.reading.choice is None else options[self.reading.choice]

    @property
    def position(self) -> int | None:
        """Where the answer lies on the question's own scale. A stale reply has no place on it."""
        fresh, choice = self._fresh_prompt, self.reading.choice
        return fresh.positions[choice] if fresh and choice is not None else None

    @property
    def _fresh_prompt(self) -> Prompt | None:
        return None if self.standing == "stale" else self.prompt

    def sample(self) -> Sample:
        record, reading = self.record, self.reading
        return Sample(
            *record.identity,
            task=self.task,
            status=reading.status,
            position=self.position,
            mode=record.mode,
            time=record.time,
            reasoning_tokens=reading.reasoning_tokens,
            thought=reading.thought,
            coded_by=reading.coded_by,
        )


class Ledger:
    """Gives a configuration at a time, since all raw replies together may not fit in memory."""

    def __init__(self, study: Study) -> None:
        self.study, self.prompts = study, todays_prompts(study)

    def public_entries(self, config_id: str, waiting_too: bool = False) -> Iterator[Entry]:
        """With nothing private in the records, so that they can be published."""
        entries = (entry for entry in self.entries(config_id) if waiting_too or not entry.waiting)
        return (replace(entry, record=cleaned(entry.record)) for entry in entries)

    def entries(self, config_id: str) -> Iterator[Entry]:
        """Oldest first."""
        entries = self._unjudged_entries(config_id, self._records(config_id))
        return map(self._with_case, entries) if self.study.settings.judges else entries

    def public_judgement(self, judge: str, judgement: Judgement) -> Entry:
        """The judge's own reply. It is read when it is wanted, since a study can have very many."""
        records = self._judges_records[judge]
        return self.entry_for(
            self.study.configurations[judge], cleaned(records.record(records.lines[judgement.number]))
        )

    def entry_for(self, config: Configuration, stored: Record) -> Entry:
        """One record on its own, which is counted or stale. It follows its wording to a question's new id."""
        record, former_id = as_reply_of(config, stored), None
        prompt, asked = self.prompts.get((record.condition, record.question)), record.asked
        if record.task == Judge.name:
            is_judge = config.id in self.study.settings.judges
            prompt = judge_prompt(asked.wording, asked.options) if is_judge else None
        moved = prompt is None or not asked.is_worded_as(prompt)
        if moved and (
            question := self.prompts.question_worded(record.condition, asked.wording, asked.options)
        ):
            record, former_id = record.model_copy(update={"question": question}), record.question
            prompt = self.prompts[record.condition, question]
        return Entry(
            record, "counted" if prompt and record.is_fresh(config, prompt) else "stale", prompt, former_id
        )

    def _records(self, config_id: str) -> OldestFirst:
        return OldestFirst(reply_file(self.study.replies_folder, config_id))

    def _unjudged_entries(self, config_id: str, records: OldestFirst) -> Iterator[Entry]:
        """Of two fresh records with one identity the earlier counts."""
        config = self.study.configurations[config_id]
        replaced = {line.replaces for line in records.lines if line.replaces}
        # A trial must move no result, so its replies wait for an ordinary one in their run and condition.
        last_ordinary = {
            (r.run, r.condition): number for number, r in enumerate(records.lines) if not r.trial
        }
        counted: set[Identity] = set()
        for number, record in enumerate(records):
            entry = self.entry_for(config, record)
            if number > last_ordinary.get((record.run, record.condition), -1):
                entry = replace(entry, waiting=True)
            if entry.standing == "stale":
                yield entry
            elif replaced and entry.record.key in replaced:
                yield replace(entry, standing="replaced")
            elif entry.record.identity in counted:
                yield replace(entry, standing="duplicate")
            else:
                counted.add(entry.record.identity)
                yield entry

    def _with_case(self, entry: Entry) -> Entry:
        record, asked = entry.record, entry.prompt
        may_be_judged = record.condition in self.study.judged or self.study.settings.coding
        if not (may_be_judged and asked and entry.standing == "counted" and asked.task != Judge.name):
            return entry
        if not (judge := judge_of(self.study, record, entry.reading)):
            return entry
        reply = without_thinking(without_keys(entry.reading.text)).strip()
        name, cites = case_id(asked, reply), (record.config, record.key)
        judgement = self._judgements.get((judge, name))
        case = Case(judge, name, record.question, asked, reply, cites, judgement, entry.reading.cut_short)
        return replace(entry, case=case)

    @cached_property
    def _judges_records(self) -> dict[str, OldestFirst]:
        return {judge: self._records(judge) for judge in self.study.settings.judges}

    @cached_property
    def _judgements(self) -> dict[tuple[str, str], Judgement]:
        """By judge and case."""
        return {
            (judge, entry.record.question): Judgement.of(number, entry.record, entry.reading)
            for judge, records in self._judges_records.items()
            for number, entry in enumerate(self._unjudged_entries(judge, records))
            if entry.record.task == Judge.name and entry.standing == "counted" and not entry.waiting
        }


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    """Whatever order the replies came in."""
    return sorted(entries, key=lambda entry: entry.record.identity)


def as_reply_of(config: Configuration, record: Record) -> Record:
    """The file's name decides whose a reply is, so a configuration can be renamed together with its file."""
    if record.config == config.id:
        return record
    asked = record.asked
    if asked.model == record.config and config.model == config.id and not config.endpoint:
        asked = asked.model_copy(update={"model": config.model})  # it had no name but its id
    return record.model_copy(update={"config": config.id, "asked": asked})
