"""A fetch from start to end: collect, lock, plan, check, approve, ask, judge.

The steps that use the network are imported when they are reached, so that a fetch with nothing to ask does
not wait for aiohttp to load.
"""

import math
from dataclasses import dataclass, field, replace

from valkompass import limits
from valkompass.errors import user_error
from valkompass.fetch.batch_status import BatchStatus
from valkompass.fetch.clock import Network
from valkompass.fetch.failures import write_note
from valkompass.fetch.job import Job, Stop, Tally
from valkompass.fetch.money import Budget
from valkompass.fetch.pending import read_batches
from valkompass.fetch.plan import Planner, Selection
from valkompass.fetch.result import ConfigResult, FetchInterrupted, FetchResult
from valkompass.fetch.watcher import Watcher
from valkompass.replies.locks import lock_endpoints
from valkompass.tasks.judge import Judge

Tallies = dict[Job, Tally]


@dataclass
class Fetch:
    """It goes one round to ask, and one more to judge. One budget holds for both."""

    selection: Selection
    max_cost: float | None = None  # USD. A fetch that may cost money needs it, and `math.inf` sets no cap.
    concurrency: int | None = None
    batch: bool = False
    dry_run: bool = False
    watcher: Watcher = field(default_factory=Watcher)
    network: Network = field(default_factory=Network)

    def __post_init__(self) -> None:
        if self.max_cost is not None and not self.max_cost >= 0:
            raise user_error("give an amount in USD, as in 2.50.", place="max_cost")
        if self.concurrency is not None and not 1 <= self.concurrency <= limits.CONCURRENCY:
            raise user_error(f"give a number from 1 to {limits.CONCURRENCY}.", place="concurrency")
        if self.selection.trial and self.batch:
            raise user_error("a trial is asked call by call. Leave out --batch until it is done.")
        self._study, self._budget, self._interrupted = self.selection.study, Budget(self.max_cost), False

    def run(self) -> FetchResult:
        """After an interrupt, `FetchInterrupted` is raised once the calls in flight are stored."""
        trial = self.selection.trial
        polled = [] if self.dry_run or trial else self._collect()
        result = self._result(self._both_rounds(), polled)
        if self._interrupted:
            raise FetchInterrupted(result)
        if not trial or (self.dry_run and result.calls):
            return result
        rest = replace(self, selection=replace(self.selection, trial=False), dry_run=True)
        return result.as_trial(rest.run())

    def _collect(self) -> list[BatchStatus]:
        if not read_batches(self._study):
            return []
        from valkompass.fetch.collect import collect

        polled = collect(self._study, self.network)
        if ended := [batch for batch in polled if batch.state == "collected"]:
            self.watcher.collected(ended)
        return polled

    def _both_rounds(self) -> Tallies:
        # Locked before the files are read, so that no other fetch can fill a gap that this one has seen.
        endpoints = [c.endpoint for c in (*self.selection.configs, *self.selection.judges) if c.endpoint]
        with lock_endpoints(self._study.replies_folder, [] if self.dry_run else endpoints) as busy:
            jobs = Planner(self.selection, answers=self.dry_run or self.selection.trial).jobs()
            if not any(job.calls for job in jobs):
                return {job: Tally() for job in jobs}
            tallies = self._checked(jobs, busy)
            if self.dry_run:
                return tallies
            self._approve(tallies)
            asking = {job: tally for job, tally in tallies.items() if job.task != Judge.name}
            judging = {job: tally for job, tally in tallies.items() if job.task == Judge.name}
            self._ask(asking)
            if judging and any(job.calls for job in asking) and not self._interrupted:
                foreseen = sum(tally.missing(job) for job, tally in judging.items())
                judging = self._checked(Planner(self.selection).judging_jobs(), busy)
                if sum(len(job.calls) for job in judging) > foreseen:  # nobody knew how many were unparsed
                    self._approve(judging)
            self._ask(judging)
        return asking | judging

    def _checked(self, jobs: list[Job], busy: set[str | None]) -> Tallies:
        """The jobs in their order, each ready to be asked or stopped with a reason."""
        from valkompass.fetch.preflight import prepared

        jobs = prepared([_unless_busy(job, busy) for job in jobs], self.network, self.dry_run, self.batch)
        return {job: Tally.at_start(job) for job in map(self._within_cap, jobs)}

    def _within_cap(self, job: Job) -> Job:
        if self._budget.cap == math.inf or job.price or job.free:
            return job
        cause = "--max-cost cannot hold for a model of unknown price."
        return job.stopped(f"{cause} Add its `price` in models.yaml.")

    def _approve(self, tallies: Tallies) -> None:
        plan = FetchResult(tuple(map(ConfigResult.of, tallies, tallies.values())), batch=self.batch)
        if plan.ready:
            self.watcher.approve(plan, self.max_cost)

    def _ask(self, tallies: Tallies) -> None:
        from valkompass.fetch.runner import Runner

        ready = {job: tally for job, tally in tallies.items() if tally.missing(job) and not tally.stop}
        if ready and not self._interrupted:
            self._budget.admit(ready)
            try:
                Runner(self._study, ready, self._budget, self.concurrency, self.network).run(self.watcher)
            except KeyboardInterrupt:
                self._interrupted = True
        for job, tally in tallies.items():
            write_note(self._study.replies_folder, job, tally)

    def _result(self, tallies: Tallies, polled: list[BatchStatus]) -> FetchResult:
        pinned = (
            (panel, pin)
            for panel in self.selection.panels
            if (pin := self._study.panels[panel].run)
            and any(pin not in job.panels for job in tallies if job.panels and panel in job.config.panels)
        )
        left = [BatchStatus.of(self._study, batch) for batch in read_batches(self._study)]
        batches = {batch.name: batch for batch in left + polled}
        return FetchResult(
            tuple(map(ConfigResult.of, tallies, tallies.values())),
            self.dry_run,
            self.batch,
            interrupted=self._interrupted,
            unconfirmed_cost=self._budget.unconfirmed,
            pinned=tuple(pinned),
            batches=tuple(batches.values()),
        )


def _unless_busy(job: Job, busy: set[str | None]) -> Job:
    """That comes before any other reason, since a batch on its way looks like one of unknown outcome."""
    stop = Stop(f"another fetch or import is at work on {job.config.endpoint}. Let it finish first.")
    return replace(job, stop=stop) if job.config.endpoint in busy else job
