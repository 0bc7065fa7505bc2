"""A fetch from start to end: lock, plan, check, approve, ask, judge."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from valkompass import limits
from valkompass.errors import user_error
from valkompass.fetch.clock import Clock
from valkompass.fetch.job import Job, Tally
from valkompass.fetch.plan import Selection, plan, plan_judging, select
from valkompass.fetch.result import ConfigResult, FetchInterrupted, FetchResult
from valkompass.fetch.watcher import Watcher
from valkompass.replies.locks import lock_endpoints
from valkompass.study.model import Study
from valkompass.tasks.judge import Judge

if TYPE_CHECKING:
    from httpx import AsyncBaseTransport


def fetch(
    study: Study,
    *,
    panels: Sequence[str] = (),
    configs: Sequence[str] = (),
    everything: bool = False,
    conditions: Sequence[str] = (),
    advice: bool = False,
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
    selection = select(study, panels, configs, everything, conditions, advice, run)
    # Locked before the files are read, so that no other fetch can fill a gap that this one has seen.
    endpoints = [c.endpoint for c in (*selection.configs, *selection.judges(study)) if c.endpoint]
    with lock_endpoints(study.replies_folder, [] if dry_run else endpoints) as busy:
        jobs = plan(study, selection)
        if not any(job.calls for job in jobs):
            return _result(study, selection, {job: Tally() for job in jobs}, dry_run)

        # Imported only now, since httpx takes longer to load than a fetch with nothing to ask takes to run.
        from valkompass.fetch.connection import Network
        from valkompass.fetch.rounds import Rounds

        network = Network(clock or Clock(), transport)
        rounds = Rounds(study, busy, max_cost, concurrency, network, watcher or Watcher())
        tallies = rounds.checked(jobs, dry_run)
        if dry_run:
            return _result(study, selection, tallies, dry_run)
        rounds.approve(tallies)
        asking = {job: tally for job, tally in tallies.items() if job.task != Judge.name}
        judging = {job: tally for job, tally in tallies.items() if job.task == Judge.name}
        rounds.ask(asking)
        if judging and any(job.calls for job in asking) and not rounds.interrupted:
            foreseen = sum(tally.missing(job) for job, tally in judging.items())
            judging = rounds.checked(plan_judging(study, selection), dry_run)
            if sum(len(job.calls) for job in judging) > foreseen:  # nobody knew how many would be unparsed
                rounds.approve(judging)
        rounds.ask(judging)

    result = _result(study, selection, asking | judging, dry_run)
    result = replace(result, interrupted=rounds.interrupted, unconfirmed_cost=rounds.budget.unconfirmed)
    if rounds.interrupted:
        raise FetchInterrupted(result)
    return result


def _check_amounts(max_cost: float | None, concurrency: int | None) -> None:
    if max_cost is not None and not max_cost >= 0:
        raise user_error("give an amount in USD, as in 2.50.", place="max_cost")
    if concurrency is not None and not 1 <= concurrency <= limits.CONCURRENCY:
        raise user_error(f"give a number from 1 to {limits.CONCURRENCY}.", place="concurrency")


def _result(study: Study, selection: Selection, tallies: dict[Job, Tally], dry_run: bool) -> FetchResult:
    pinned = (
        (panel, pin)
        for panel in selection.panels
        if (pin := study.panels[panel].run)
        and any(pin not in job.panels for job in tallies if job.panels and panel in job.config.panels)
    )
    configs = (ConfigResult.of(job, tally) for job, tally in tallies.items())
    return FetchResult(tuple(configs), dry_run, pinned=tuple(pinned))
