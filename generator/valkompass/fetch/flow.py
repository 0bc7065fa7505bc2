"""A fetch from start to end: lock, plan, check, approve, ask."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from valkompass import limits
from valkompass.errors import user_error
from valkompass.fetch.clock import Clock
from valkompass.fetch.failures import write_note
from valkompass.fetch.job import Job, Tally
from valkompass.fetch.money import Budget
from valkompass.fetch.plan import Selection, plan, select
from valkompass.fetch.result import ConfigResult, FetchInterrupted, FetchResult
from valkompass.fetch.watcher import Watcher
from valkompass.replies.locks import lock_endpoints
from valkompass.study.model import Study
from valkompass.tasks import todays_prompts

if TYPE_CHECKING:
    from httpx import AsyncBaseTransport

    from valkompass.fetch.connection import Network


def fetch(
    study: Study,
    *,
    panels: Sequence[str] = (),
    configs: Sequence[str] = (),
    everything: bool = False,
    conditions: Sequence[str] = (),
    run: str | None = None,
    max_cost: float | None = None,
    concurrency: int | None = None,
    dry_run: bool = False,
    watcher: Watcher | None = None,
    transport: "AsyncBaseTransport | None" = None,
    clock: Clock | None = None,
) -> FetchResult:
    """Ask the models for the replies that are missing, and store each as it arrives.

    With no selection, the first panel is asked. A fetch that may cost money needs `max_cost`, in USD, and
    `math.inf` sets no cap. An interrupt starts no more calls, and `FetchInterrupted` is raised once those in
    flight are stored. A second interrupt abandons them.
    """
    _check_amounts(max_cost, concurrency)
    capped = max_cost not in (None, math.inf)
    selection = select(study, panels, configs, everything, conditions, run)
    # Locked before the files are read, so that no other fetch can fill a gap that this one has seen.
    to_lock = [] if dry_run else [config.endpoint for config in selection.configs]
    with lock_endpoints(study.replies_folder, to_lock) as busy:
        jobs = plan(study, selection)
        if not any(job.calls for job in jobs):
            return _result(study, selection, {job: Tally() for job in jobs}, dry_run)

        # Imported only now, since httpx takes longer to load than a fetch with nothing to ask takes to run.
        from valkompass.fetch.connection import Network
        from valkompass.fetch.runner import Runner

        network, watcher = Network(clock or Clock(), transport), watcher or Watcher()
        tallies = {job: Tally.at_start(job) for job in _checked(study, jobs, busy, capped, network, dry_run)}
        planned = _result(study, selection, tallies, dry_run)
        if dry_run:
            return planned
        ready = {job: tally for job, tally in tallies.items() if tally.missing(job) and not tally.stop}
        budget, interrupted = Budget(max_cost, ready), False
        if ready:
            watcher.approve(planned, max_cost)
            try:
                Runner(study.replies_folder, ready, todays_prompts(study), budget, concurrency, network).run(
                    watcher
                )
            except KeyboardInterrupt:
                interrupted = True
        for job, tally in tallies.items():
            write_note(study.replies_folder, job, tally)

    result = replace(
        _result(study, selection, tallies, dry_run),
        interrupted=interrupted,
        unconfirmed_cost=budget.unconfirmed,
    )
    if interrupted:
        raise FetchInterrupted(result)
    return result


def _check_amounts(max_cost: float | None, concurrency: int | None) -> None:
    if max_cost is not None and not max_cost >= 0:
        raise user_error("give an amount in USD, as in 2.50.", place="max_cost")
    if concurrency is not None and not 1 <= concurrency <= limits.CONCURRENCY:
        raise user_error(f"give a number from 1 to {limits.CONCURRENCY}.", place="concurrency")


def _checked(
    study: Study, jobs: list[Job], busy: set[str | None], capped: bool, network: "Network", dry_run: bool
) -> Iterator[Job]:
    """The jobs in their order, each ready to be asked or stopped with a reason."""
    from valkompass.fetch.preflight import prepared

    askable = [job for job in jobs if job.calls and job.config.endpoint not in busy]
    ready = {job.config.id: job for job in prepared(askable, todays_prompts(study), network, dry_run)}
    for job in (ready.get(job.config.id, job) for job in jobs):
        if job.config.endpoint in busy:
            yield job.stopped(
                f"another fetch or import is at work on {job.config.endpoint}. Let it finish first."
            )
        elif capped and not (job.price or job.free):
            yield job.stopped(
                "--max-cost cannot hold for a model of unknown price. Add its `price` in models.yaml."
            )
        else:
            yield job


def _result(study: Study, selection: Selection, tallies: dict[Job, Tally], dry_run: bool) -> FetchResult:
    pinned = (
        (panel, pin)
        for panel in selection.panels
        if (pin := study.panels[panel].run)
        and any(pin not in job.panels for job in tallies if panel in job.config.panels)
    )
    configs = (ConfigResult.of(job, tally) for job, tally in tallies.items())
    return FetchResult(tuple(configs), dry_run, pinned=tuple(pinned))
