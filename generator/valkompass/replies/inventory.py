"""What the reply files hold, without their raw text. Fetching, status and the build all start here."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from valkompass.replies.judgements import Case
from valkompass.replies.ledger import Entry, Ledger
from valkompass.replies.private import holds_key
from valkompass.replies.provenance import Provenance, provenance_by_run
from valkompass.replies.reading import may_be_cut_short, sent_cap
from valkompass.replies.record import Call, Record
from valkompass.study.model import Study
from valkompass.study.panels import Panels
from valkompass.study.runs import Progress, Runs
from valkompass.tasks import fetched_as
from valkompass.tasks.judge import JUDGE_CONDITION, JUDGE_RUN, Judge
from valkompass.tasks.task import Sample


def call_for(case: Case) -> Call:
    return Call(JUDGE_RUN, JUDGE_CONDITION, case.id, 1)


class CutOff(NamedTuple):
    """A reply that the token cap ended before it gave an answer."""

    key: str  # of its record, for the one that replaces it
    token_cap: int
    sent_cap: int | None  # lower where the model takes no more, and None where it takes no cap


class Bought(NamedTuple):
    """A reply that shows what asking a configuration is like."""

    sample: Sample
    cost: float | None  # outside a batch
    token_cap: int
    waiting: bool  # only a trial has asked for it


@dataclass
class StoredReplies:
    """One configuration's. A trial's replies that still wait are in no sample, progress or provenance."""

    records: int = 0
    tasks: dict[Call, str] = field(default_factory=dict)  # of every reply that need not be asked for again
    waiting: set[Call] = field(default_factory=set)  # those that only a trial has asked for
    progress: dict[str, Progress] = field(default_factory=dict)  # by run
    cut_off: dict[Call, CutOff] = field(default_factory=dict)
    cases: dict[Call, Case] = field(default_factory=dict)  # the replies that a judge reads
    # By task, of the replies from today's model and reasoning setting, as they would be outside a batch.
    costs: dict[str, list[float]] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)  # a question's id then, and today
    with_key: int = 0  # records whose stored line holds a key
    # Only these take reading every reply.
    samples: dict[Call, Sample] = field(default_factory=dict)
    provenance: dict[str, Provenance] = field(default_factory=dict)  # by run
    bought: dict[Call, Bought] = field(default_factory=dict)  # the replies that are fresh, and not imported
    has_answers: bool = False

    @property
    def counted(self) -> set[Call]:
        return self.tasks.keys() - self.waiting


class Inventory(dict[str, StoredReplies]):
    """By configuration. A file is read when it is first needed."""

    def __init__(self, study: Study, answers: bool = True) -> None:
        """Without `answers`, a question's samples are read only until one gives an answer."""
        self._answers = answers
        self.study, self.ledger = study, Ledger(study)
        self.prompts = self.ledger.prompts
        self.runs = Runs(study, lambda config: self[config].progress)

    def __missing__(self, config_id: str) -> StoredReplies:
        self[config_id] = self._summarise(config_id, self._answers)
        return self[config_id]

    def with_answers(self, config_id: str) -> StoredReplies:
        if not self[config_id].has_answers:
            self[config_id] = self._summarise(config_id, answers=True)
        return self[config_id]

    @cached_property
    def panels(self) -> Panels:
        return Panels(self.runs)

    @property
    def samples(self) -> list[Sample]:
        return [sample for config in self.study.configurations for sample in self[config].samples.values()]

    @property
    def stale(self) -> int:
        """Replies that are stale, and not yet asked again."""
        stored = (self[config] for config in self.study.configurations)
        return sum(own.stale_gaps.total() for replies in stored for own in replies.progress.values())

    @cached_property
    def stray_files(self) -> list[Path]:
        """Reply files that belong to no configuration."""
        files = sorted(self.study.replies_folder.glob("[!.]*.jsonl"))
        return [file for file in files if file.stem not in self.study.configurations]

    def missing(self, config_id: str, run: str, conditions: Iterable[str]) -> list[Call]:
        """Every question once before any second sample, so that a part of a run is of use."""
        calls = []
        for condition in conditions:
            wanted = [
                Call(run, condition, question, sample)
                for asked_under, question in self.prompts
                if asked_under == condition
                for sample in self._sample_numbers(config_id, condition, question)
            ]
            calls += sorted(wanted, key=lambda call: call.sample)
        return [call for call in calls if self._lacks(config_id, call)]

    def unjudged(self, config_id: str, conditions: Collection[str]) -> list[Case]:
        """In every run."""
        cases = (case for call, case in self[config_id].cases.items() if call.condition in conditions)
        return [case for case in cases if self._lacks(case.judge, call_for(case))]

    def _lacks(self, config_id: str, call: Call) -> bool:
        """A reply that was cut off is wanted again once the token cap has been raised."""
        stored = self[config_id]
        if call in stored.cut_off:
            return stored.cut_off[call].token_cap < self.study.token_cap(config_id)
        return call not in stored.tasks

    def _sample_numbers(self, config_id: str, condition: str, question: str) -> range:
        wanted = self.prompts[condition, question].samples or self.study.samples(condition, config_id)
        return range(1, wanted + 1)

    def _summarise(self, config_id: str, answers: bool) -> StoredReplies:
        config, stored = self.study.configurations[config_id], StoredReplies(has_answers=answers)
        counted, stale = [], set()
        for entry in self.ledger.entries(config_id):
            record = entry.record
            cost = record.cost / record.batch.price_share if record.cost and record.batch else record.cost
            if cost is not None and record.asked.is_of(config):
                stored.costs.setdefault(fetched_as(record.task), []).append(cost)
            if entry.standing == "counted":
                _note_reply(stored, entry, cost)
            if entry.waiting:
                continue
            stored.records += 1
            if record.source is not None:  # fetch has never stored a key
                stored.with_key += holds_key(record)
            if record.task == Judge.name:
                continue  # judging is no asking of the study
            self._note_progress(stored, entry)
            if entry.standing == "counted" and answers:
                counted.append(entry)
            elif entry.standing == "stale" and entry.prompt:
                stale.add(record.call)
        stored.provenance = provenance_by_run(counted)
        for call in stale - stored.counted:
            progress = stored.progress[call.run]
            is_wanted = call.sample in self._sample_numbers(config_id, call.condition, call.question)
            if is_wanted or call.question not in progress.replied[call.condition]:
                progress.stale_gaps[call.condition] += 1
                if call.question in self.study.questions:
                    progress.gone_stale[call.condition].add(call.question)
        return stored

    def _note_progress(self, stored: StoredReplies, entry: Entry) -> None:
        record = entry.record
        replied_at = record.time or record.stored
        progress = stored.progress[record.run] = stored.progress.get(record.run) or Progress(replied_at)
        progress.begun = min(progress.begun, replied_at)
        if record.source is None:
            progress.fetched = True
            progress.fetched_for.update(record.panels)
        else:
            progress.imported = True
        if entry.standing == "stale":
            progress.stale += 1
        elif entry.standing == "counted":
            progress.cached += 1
            if record.question in self.study.questions:
                progress.replied[record.condition].add(record.question)
                answered = progress.answered[record.condition]
                # Reading a reply is slow, and one answer to a question is enough.
                if record.question not in answered and entry.position is not None:
                    answered.add(record.question)


def _note_reply(stored: StoredReplies, entry: Entry, cost: float | None) -> None:
    record, call = entry.record, entry.record.call
    stored.tasks[call] = entry.task
    if entry.waiting:
        stored.waiting.add(call)
    elif entry.former_id:
        stored.renamed[entry.former_id] = record.question
    if entry.case:
        stored.cases[call] = entry.case
    if (stored.has_answers or may_be_cut_short(record)) and entry.reading.cut_off and _cap(record):
        stored.cut_off[call] = CutOff(record.key, _cap(record), sent_cap(record))
    if stored.has_answers:
        sample = entry.sample()
        if not entry.waiting:
            stored.samples[call] = sample
        if record.source is None or record.trial:
            stored.bought[call] = Bought(sample, cost, _cap(record), entry.waiting)


def _cap(record: Record) -> int:
    """As the content set it, or 0. Format 1 has it only in the request."""
    return record.token_cap or sent_cap(record) or 0
