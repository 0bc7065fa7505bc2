"""What the reply files hold, without their raw text. Fetching, status and the build all start here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from valkompass.replies.ledger import Entry, read_uncleaned
from valkompass.replies.private import holds_key
from valkompass.replies.provenance import Provenance, provenance_by_run
from valkompass.replies.reading import sent_cap
from valkompass.study.model import Study
from valkompass.study.panels import Panels
from valkompass.study.runs import Progress, Runs
from valkompass.tasks import todays_prompts
from valkompass.tasks.task import Sample


class Call(NamedTuple):
    """One reply to ask a configuration for."""

    run: str
    condition: str
    question: str
    sample: int


class CutOff(NamedTuple):
    """A reply that the token cap ended before it gave an answer."""

    key: str  # of its record, for the one that replaces it
    token_cap: int
    sent_cap: int | None  # lower where the model takes no more, and None where it takes no cap


@dataclass
class StoredReplies:
    """One configuration's."""

    records: int = 0
    samples: dict[Call, Sample] = field(default_factory=dict)
    progress: dict[str, Progress] = field(default_factory=dict)  # by run
    provenance: dict[str, Provenance] = field(default_factory=dict)  # by run
    cut_off: dict[Call, CutOff] = field(default_factory=dict)
    costs: list[float] = field(default_factory=list)  # of replies from today's model and reasoning setting
    renamed: dict[str, str] = field(default_factory=dict)  # a question's id then, and today
    with_key: int = 0  # records whose stored line holds a key


class Inventory(dict[str, StoredReplies]):
    """By configuration. A file is read when it is first needed."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.prompts = todays_prompts(study)
        self.runs = Runs(study, lambda config: self[config].progress)

    def __missing__(self, config_id: str) -> StoredReplies:
        self[config_id] = self._summarise(config_id, read_uncleaned(self.study, config_id, self.prompts))
        return self[config_id]

    @cached_property
    def panels(self) -> Panels:
        return Panels(self.runs)

    @property
    def samples(self) -> list[Sample]:
        return [sample for config in self.study.configurations for sample in self[config].samples.values()]

    @cached_property
    def stray_files(self) -> list[Path]:
        """Reply files that belong to no configuration."""
        files = sorted(self.study.replies_folder.glob("[!.]*.jsonl"))
        return [file for file in files if file.stem not in self.study.configurations]

    def missing(self, config_id: str, run: str, conditions: Iterable[str]) -> list[Call]:
        """Every question once before any second sample, so that a part of a run is of use."""
        stored, token_cap = self[config_id], self.study.token_cap(config_id)
        calls = []
        for condition in conditions:
            wanted = [
                Call(run, condition, question, sample)
                for (asked_under, question), prompt in self.prompts.items()
                if asked_under == condition
                for sample in range(1, (prompt.samples or self.study.samples(condition, config_id)) + 1)
            ]
            calls += sorted(wanted, key=lambda call: call.sample)
        again = {call for call, reply in stored.cut_off.items() if reply.token_cap < token_cap}
        return [call for call in calls if call not in stored.samples or call in again]

    def _summarise(self, config_id: str, entries: list[Entry]) -> StoredReplies:
        config, stored = self.study.configurations[config_id], StoredReplies(len(entries))
        counted, stale = [], {}
        for entry in entries:
            record, call = entry.record, Call(*entry.record.identity[1:])
            replied_at = record.time or record.stored
            progress = stored.progress.get(record.run) or Progress(replied_at)
            stored.progress[record.run] = progress
            progress.begun = min(progress.begun, replied_at)
            if record.source is None:
                progress.fetched = True
                progress.fetched_for.update(record.panels)
            else:
                progress.imported = True
                stored.with_key += holds_key(record)  # fetch has never stored one
            if record.cost is not None and record.asked.is_of(config):
                stored.costs.append(record.cost)
            if entry.standing == "stale":
                progress.stale += 1
                if entry.prompt:
                    stale[call] = entry.prompt.samples or self.study.samples(call.condition, config_id)
            elif entry.standing == "counted":
                reading = entry.read()
                counted.append((entry, reading))
                stored.samples[call] = entry.sample(reading)
                if entry.former_id:
                    stored.renamed[entry.former_id] = record.question
                if reading.cut_off and record.cap:
                    stored.cut_off[call] = CutOff(record.key, record.cap, sent_cap(record))
        stored.provenance = provenance_by_run(counted)
        self._note_progress(stored, stale)
        return stored

    def _note_progress(self, stored: StoredReplies, stale: dict[Call, int]) -> None:
        """`stale` has the stale replies that the study still asks for, and how many samples it wants."""
        for call, sample in stored.samples.items():
            progress = stored.progress[call.run]
            progress.cached += 1
            if call.question in self.study.questions:
                progress.replied[call.condition].add(call.question)
                if sample.position is not None:
                    progress.answered[call.condition].add(call.question)
        for call, wanted in stale.items():
            progress = stored.progress[call.run]
            asked_again = call.question in progress.replied[call.condition]
            if call not in stored.samples and (call.sample <= wanted or not asked_again):
                progress.stale_gaps += 1
                if call.question in self.study.questions:
                    progress.gone_stale[call.condition].add(call.question)
