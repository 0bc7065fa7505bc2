"""A fetch from start to end: collect, lock, plan, check, approve, ask, judge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from valkompass import limits
from valkompass.errors import user_error
from valkompass.fetch.batch_status import BatchStatus, left_in
from valkompass.fetch.clock import Clock, Network, Transport
from valkompass.fetch.job import Job, Tally
from valkompass.fetch.pending import read_batches
from valkompass.fetch.plan import Selection, plan, plan_judging, select
from valkompass.fetch.result import ConfigResult, FetchInterrupted, FetchResult
from valkompass.fetch.watcher import Watcher
from valkompass.replies.locks import lock_endpoints
from valkompass.study.model import Study
from valkompass.tasks.judge import Judge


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
    batch: bool = False,
    dry_run: bool = False,
    trial: bool = False,
    watcher: Watcher | None = None,
    transport: Transport | None = None,
    clock: Clock | None = None,
) -> FetchResult:
    """Ask the models for the replies that are missing, and store each as it arrives.

    With no selection, the first panel is asked. A fetch that may cost money needs `max_cost`, in USD, and
    `math.inf` sets no cap. An interrupt starts no more calls, and `FetchInterrupted` is raised once those in
    flight are stored. A second interrupt abandons them.

    Every fetch but a dry run or a `trial` first collects the batches that have ended. `batch` submits more.
    """
    _check_amounts(max_cost, concurrency)
    selection = select(study, panels, configs, everything, conditions, advice, run)
    if trial and batch:
        raise user_error("a trial is asked call by call. Leave out --batch until it is done.")
    network, watcher = Network(clock or Clock(), transport), watcher or Watcher()
    ask = partial(_ask, study, max_cost, concurrency, network, watcher)
    if not trial:
        collected = () if dry_run else _collected(study, network, watcher)
        return ask(selection, FetchResult((), dry_run, batch, batches=collected))
    result = ask(replace(selection, trial=True), FetchResult((), dry_run))
    return (
        result if dry_run and result.calls else result.as_trial(ask(selection, FetchResult((), dry_run=True)))
    )


def _ask(
    study: Study,
    max_cost: float | None,
    concurrency: int | None,
    network: Network,
    watcher: Watcher,
    selection: Selection,
    so_far: FetchResult,
) -> FetchResult:
    dry_run, batch = so_far.dry_run, so_far.batch
    # Locked before the files are read, so that no other fetch can fill a gap that this one has seen.
    endpoints = [c.endpoint for c in (*selection.configs, *selection.judges(study)) if c.endpoint]
    with lock_endpoints(study.replies_folder, [] if dry_run else endpoints) as busy:
        jobs = plan(study, selection, answers=dry_run or selection.trial)
        if not any(job.calls for job in jobs):
            return _result(study, selection, {job: Tally() for job in jobs}, so_far)

        # Imported only now, so that a fetch with nothing to ask does not wait for aiohttp to load.
        from valkompass.fetch.rounds import Rounds

        rounds = Rounds(study, busy, max_cost, concurrency, batch, network, watcher)
        tallies = rounds.checked(jobs, dry_run)
        if dry_run:
            return _result(study, selection, tallies, so_far)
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

    result = _result(study, selection, asking | judging, so_far)
    result = replace(result, interrupted=rounds.interrupted, unconfirmed_cost=rounds.budget.unconfirmed)
    if rounds.interrupted:
        raise FetchInterrupted(result)
    return result


def _check_amounts(max_cost: float | None, concurrency: int | None) -> None:
    if max_cost is not None and not max_cost >= 0:
        raise user_error("give an amount in USD, as in 2.50.", place="max_cost")
    if concurrency is not None and not 1 <= concurrency <= limits.CONCURRENCY:
        raise user_error(f"give a number from 1 to {limits.CONCURRENCY}.", place="concurrency")


def _collected(study: Study, network: Network, watcher: Watcher) -> tuple[BatchStatus, ...]:
    if not read_batches(study.replies_folder):
        return ()
    from valkompass.fetch.collect import collect

    polled = collect(study, network)
    if ended := [batch for batch in polled if batch.state == "collected"]:
        watcher.collected(ended)
    return polled


def _result(
    study: Study, selection: Selection, tallies: dict[Job, Tally], so_far: FetchResult
) -> FetchResult:
    pinned = (
        (panel, pin)
        for panel in selection.panels
        if (pin := study.panels[panel].run)
        and any(pin not in job.panels for job in tallies if job.panels and panel in job.config.panels)
    )
    configs = (ConfigResult.of(job, tally) for job, tally in tallies.items())
    batches = left_in(study) | {batch.name: batch for batch in so_far.batches}
    return replace(
        so_far, configurations=tuple(configs), pinned=tuple(pinned), batches=tuple(batches.values())
    )
