"""A fetch from start to end: lock, plan, check, confirm, ask, report."""

import sys
from dataclasses import dataclass
from enum import IntEnum

import typer

from valkompass.errors import user_error
from valkompass.fetch import report
from valkompass.fetch.failures import write_note
from valkompass.fetch.job import Job
from valkompass.fetch.money import Budget, dollars
from valkompass.fetch.plan import Selection, plan
from valkompass.replies.locks import lock_endpoints
from valkompass.study.model import Study
from valkompass.tasks import todays_prompts
from valkompass.terminal import counted, notify, print_json


class ExitCode(IntEnum):
    DONE = 0
    INCOMPLETE = 3
    INTERRUPTED = 130


@dataclass(frozen=True)
class Terms:
    concurrency: int | None
    dry_run: bool
    max_cost: float | None
    yes: bool
    as_json: bool


def fetch(study: Study, selection: Selection, terms: Terms) -> ExitCode:
    # Locked before the files are read, so that no other fetch can fill a gap that this one has seen.
    to_lock = [] if terms.dry_run else [config.endpoint for config in selection.configs]
    with lock_endpoints(study.replies_folder, to_lock) as busy:
        jobs = plan(study, selection)
        pending = [job for job in jobs if job.calls]
        for job in pending:
            if job.config.endpoint in busy:
                job.stop(f"another fetch or import is at work on {job.config.endpoint}. Let it finish first.")
        _check(study, [job for job in pending if not job.stopped], terms)
        budget = Budget(terms.max_cost, pending)
        interrupted = False
        if not terms.dry_run:
            interrupted = _ask(study, pending, budget, terms)
            for job in pending:
                write_note(study.replies_folder, job)

    for name in selection.panels:
        _mention_pin(study, name, jobs)
    if terms.as_json:
        print_json(report.as_json(jobs, budget, terms.dry_run, interrupted))
    elif not pending:
        print(_nothing_to_do(jobs))
    elif terms.dry_run:
        print(report.plan_text(pending))
        if reasons := list(report.reasons_text(pending)):
            print("As things stand, these would not be asked:", *reasons, sep="\n")
    else:
        print(report.summary_text(pending, budget))
    if interrupted:
        return ExitCode.INTERRUPTED
    return ExitCode.INCOMPLETE if any(job.missing for job in jobs) and not terms.dry_run else ExitCode.DONE


def _check(study: Study, jobs: list[Job], terms: Terms) -> None:
    if not jobs:
        return
    from valkompass.fetch.preflight import prepare  # loads httpx

    prepare(jobs, todays_prompts(study), terms.dry_run)
    for job in jobs:
        if terms.max_cost is not None and not (job.price or job.free):
            job.stop("--max-cost cannot hold for a model of unknown price. Add its `price` in models.yaml.")


def _ask(study: Study, pending: list[Job], budget: Budget, terms: Terms) -> bool:
    ready = [job for job in pending if not job.stopped]
    if not ready:
        return False
    import asyncio

    from valkompass.fetch.runner import run_jobs

    if len(ready) < len(pending):
        notify("\n".join(["These will not be asked:", *report.reasons_text(pending)]))
    if terms.yes or all(job.free for job in ready):
        notify(report.total_text(ready))
    else:
        _confirm(ready, terms.max_cost)
    return asyncio.run(
        run_jobs(study.replies_folder, ready, todays_prompts(study), budget, terms.concurrency)
    )


def _confirm(jobs: list[Job], cap: float | None) -> None:
    notify(report.plan_text(jobs))
    if not (sys.stdin and sys.stdin.isatty()):
        raise user_error(
            "this fetch may cost money, and there is no terminal to ask on. Add --yes to go ahead."
        )
    limit = "with no cap (see --max-cost)" if cap is None else f"up to {dollars(cap)}"
    if not typer.confirm(f"Go ahead, {limit}?", err=True):
        raise user_error("cancelled. Nothing was asked.")


def _nothing_to_do(jobs: list[Job]) -> str:
    if not jobs:
        return "Nothing to fetch: no selected configuration has an endpoint. See: valkompass status"
    cached = counted(sum(job.cached for job in jobs), "reply", "replies")
    return f"Nothing is missing: {cached} cached in {report.runs_text(jobs)}. To ask afresh, add --run NAME."


def _mention_pin(study: Study, panel: str, jobs: list[Job]) -> None:
    pinned = study.panels[panel].run
    if pinned and any(pinned not in job.panels for job in jobs if panel in job.config.panels):
        notify(f'The site shows {panel} from the run "{pinned}", as study.yaml pins it. See --run.')
