"""Calls, spend and time left: a bar on a terminal, and now and then a line in a log."""

import asyncio
import sys
import time
from datetime import timedelta

from valkompass.fetch.job import Job
from valkompass.fetch.money import dollar_range, dollars, projected
from valkompass.terminal import notify

BAR_INTERVAL = 0.25
LOG_INTERVAL = 15


async def show_progress(jobs: list[Job]) -> None:
    """Runs until it is cancelled."""
    started = time.monotonic()
    if not sys.stderr.isatty():
        while True:
            await asyncio.sleep(LOG_INTERVAL)
            notify(progress_line(jobs, time.monotonic() - started))

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    columns = BarColumn(bar_width=None), TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    with Progress(*columns, console=console, auto_refresh=False, transient=True, expand=True) as bar:
        task = bar.add_task("", total=sum(len(job.calls) for job in jobs))
        while True:
            line = progress_line(jobs, time.monotonic() - started)
            bar.update(task, description=line, completed=sum(job.stored for job in jobs), refresh=True)
            await asyncio.sleep(BAR_INTERVAL)


def progress_line(jobs: list[Job], elapsed: float) -> str:
    stored = sum(job.stored for job in jobs)
    parts = [f"{stored:,}/{sum(len(job.calls) for job in jobs):,} calls"]
    if failed := sum(len(job.failures) for job in jobs):
        parts.append(f"{failed:,} failed")
    low, high = projected(jobs)
    if high:
        parts.append(f"{dollars(sum(job.spent for job in jobs))} of about {dollar_range(low, high)}")
    if stored:
        left = sum(job.missing - len(job.failures) for job in jobs if not job.stopped)
        parts.append(f"{timedelta(seconds=round(left * elapsed / stored))} left")
    return ", ".join(parts)
