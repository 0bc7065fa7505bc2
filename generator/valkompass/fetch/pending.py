"""Batches that are paid for and not yet collected, each a file in replies/batches/. See docs/replies.md.

A file is written before its batch is submitted, and removed after its replies are stored. It holds all of
each record but the response, so the replies can be stored whatever has become of the content meanwhile.
"""

import re
from codecs import BOM_UTF8
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import Field, ValidationError

from valkompass.errors import user_error
from valkompass.fetch.job import Job
from valkompass.replies import store
from valkompass.replies.inventory import Inventory
from valkompass.replies.record import Call, Part, Record
from valkompass.study.model import Study
from valkompass.study.runs import Progress, Runs
from valkompass.study.schema import Configuration, Price
from valkompass.tasks.judge import Judge

BATCH_ID = re.compile(r"^[A-Za-z0-9][A-Za-z0-9_.:-]{0,199}$")  # it goes into an address


class PendingBatch(Part):
    """One configuration's calls for one task, in one run."""

    name: str = Field("", exclude=True)  # ours, which is that of its file
    id: str | None = Field(None, pattern=BATCH_ID.pattern)  # None until the provider is known to have it
    tag: str  # begins the name of each request, which tells this batch from any other
    price: Price | None = None  # in the batch
    model_names: tuple[str, ...]  # that a response may give
    twins: tuple[str, ...] = ()  # the other configurations that had this model and reasoning setting
    records: tuple[Record, ...] = Field(min_length=1)

    @property
    def first(self) -> Record:
        return self.records[0]

    @property
    def by_request(self) -> dict[str, Record]:
        return {f"{self.tag}-{number}": record for number, record in enumerate(self.records, 1)}

    def owners(self, study: Study) -> list[Configuration]:
        """Its configuration, or where that has gone, those that it may have been renamed to."""
        alike = [config for config in study.configurations.values() if self.first.asked.is_of(config)]
        same_id = [config for config in alike if config.id == self.first.config]
        return same_id or [config for config in alike if config.id not in self.twins]

    def config_today(self, study: Study) -> str:
        """Whose file its replies belong in. One that is yet to follow a new name gets them first."""
        then, owners = self.first.config, self.owners(study)
        lags = then not in study.configurations and store.reply_file(study.replies_folder, then).exists()
        return owners[0].id if len(owners) == 1 and not lags else then

    def endpoint_today(self, study: Study) -> str | None:
        """By name, so that only models.yaml decides where a key is sent."""
        names = [self.first.endpoint, *(config.endpoint for config in self.owners(study))]
        return next((name for name in names if name in study.endpoints), None)

    def save(self, study: Study) -> None:
        """Once this returns, the file outlives a power cut."""
        path, draft = self._file(study), study.replies_folder / f".{self.name}.draft"
        path.parent.mkdir(exist_ok=True)
        with draft.open("wb") as file:
            file.write(self.model_dump_json(exclude_defaults=True).encode() + b"\n")
            store.sync_and_close([file])
        draft.replace(path)
        store.sync_folder(path.parent)
        store.sync_folder(study.replies_folder)

    def forget(self, study: Study) -> None:
        self._file(study).unlink()

    def _file(self, study: Study) -> Path:
        return study.replies_folder / "batches" / f"{self.name}.json"


class Pending:
    """What the batches hold of today's study. A reply that will be stale holds nothing."""

    def __init__(self, inventory: Inventory) -> None:
        self._inventory, study = inventory, inventory.study
        self.batches = read_batches(study)
        self.held: dict[str, dict[Call, Record]] = defaultdict(dict)  # by configuration
        for batch in self.batches:
            for config in batch.owners(study):
                entries = (inventory.ledger.entry_for(config, record) for record in batch.records)
                fresh = (entry.record for entry in entries if entry.standing == "counted")
                self.held[config.id] |= {record.call: record for record in fresh}
        # A run that so far is only a batch must be continued too, or it would be bought under another name.
        self.runs = Runs(study, cache(self._progress))

    def spared(self, job: Job) -> Job:
        """Without the calls that are held. Nothing is bought at an endpoint with a batch unaccounted for."""
        calls = tuple(call for call in job.calls if call not in self.held[job.config.id])
        job = replace(job, calls=calls, pending=len(job.calls) - len(calls))
        for batch in self.batches:
            if not batch.id and batch.endpoint_today(self._inventory.study) == job.config.endpoint:
                cause = f"the outcome of the batch {batch.name} is unknown."
                return job.stopped(f"{cause} Attach or discard it first.")
        return job

    def _progress(self, config_id: str) -> dict[str, Progress]:
        stored, held = self._inventory[config_id].progress, self.held[config_id]
        by_run = deepcopy(stored) if held else stored
        for record in (record for record in held.values() if record.task != Judge.name):
            progress = by_run.setdefault(record.run, Progress(record.stored))
            progress.cached += 1
            progress.fetched = True
            progress.fetched_for.update(record.panels)
        return by_run


def read_batches(study: Study) -> list[PendingBatch]:
    """Oldest first. A damaged file is an error, since what it holds would be bought again."""
    batches = []
    for path in study.replies_folder.glob("batches/[!.]*.json"):
        try:
            with suppress(FileNotFoundError):  # another fetch has just collected it
                batch = PendingBatch.model_validate_json(path.read_bytes().removeprefix(BOM_UTF8))
                batches.append(batch.model_copy(update={"name": path.stem}))
        except ValidationError as error:
            remedy = "Restore it from git, or delete it to give up the batch's replies."
            raise user_error(f"not a pending batch ({error.errors()[0]['msg']}). {remedy}", path) from None
    return sorted(batches, key=lambda batch: (batch.first.stored, batch.name))
