"""The steps that a fetch takes once to ask, and once more to judge. One budget holds for both."""

import math
from dataclasses import replace

from valkompass.fetch.clock import Network
from valkompass.fetch.failures import write_note
from valkompass.fetch.job import Job, Stop, Tally
from valkompass.fetch.money import Budget
from valkompass.fetch.preflight import prepared
from valkompass.fetch.result import ConfigResult, FetchResult
from valkompass.fetch.runner import Runner
from valkompass.fetch.watcher import Watcher
from valkompass.study.model import Study

Tallies = dict[Job, Tally]


class Rounds:
    def __init__(
        self,
        study: Study,
        busy: set[str | None],
        max_cost: float | None,
        concurrency: int | None,
        batch: bool,
        network: Network,
        watcher: Watcher,
    ) -> None:
        self._study, self._busy, self._max_cost, self._batch = study, busy, max_cost, batch
        self._concurrency, self._network, self._watcher = concurrency, network, watcher
        self.budget, self.interrupted = Budget(max_cost), False

    def checked(self, jobs: list[Job], dry_run: bool) -> Tallies:
        """The jobs in their order, each ready to be asked or stopped with a reason."""
        jobs = prepared(map(self._unless_busy, jobs), self._network, dry_run, self._batch)
        return {job: Tally.at_start(job) for job in map(self._within_cap, jobs)}

    def approve(self, tallies: Tallies) -> None:
        if _ready(tallies):
            plan = FetchResult(
                tuple(ConfigResult.of(job, tally) for job, tally in tallies.items()), batch=self._batch
            )
            self._watcher.approve(plan, self._max_cost)

    def ask(self, tallies: Tallies) -> None:
        if (ready := _ready(tallies)) and not self.interrupted:
            self.budget.admit(ready)
            try:
                Runner(self._study, ready, self.budget, self._concurrency, self._network).run(self._watcher)
            except KeyboardInterrupt:
                self.interrupted = True
        for job, tally in tallies.items():
            write_note(self._study.replies_folder, job, tally)

    def _unless_busy(self, job: Job) -> Job:
        """That comes before any other reason, since a batch on its way looks like one of unknown outcome."""
        stop = Stop(f"another fetch or import is at work on {job.config.endpoint}. Let it finish first.")
        return replace(job, stop=stop) if job.config.endpoint in self._busy else job

    def _within_cap(self, job: Job) -> Job:
        if self.budget.cap == math.inf or job.price or job.free:
            return job
        cause = "--max-cost cannot hold for a model of unknown price."
        return job.stopped(f"{cause} Add its `price` in models.yaml.")


def _ready(tallies: Tallies) -> Tallies:
    return {job: tally for job, tally in tallies.items() if tally.missing(job) and not tally.stop}
