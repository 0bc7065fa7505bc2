"""A fetch as the terminal shows it: the question before spending, progress, and notices."""

import math
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING

import typer

from valkompass.cli.fetch_batches import collected_text
from valkompass.cli.fetch_report import plan_text, reasons_text, total_text
from valkompass.cli.terminal import notify
from valkompass.errors import user_error
from valkompass.fetch import BatchStatus, FetchProgress, FetchResult, Watcher
from valkompass.fetch.money import dollar_range, dollars
from valkompass.plain_text import counted

if TYPE_CHECKING:
    from rich.progress import Progress

LOG_INTERVAL = 15  # seconds


@contextmanager
def watching(yes: bool) -> Iterator[Watcher]:
    """Meanwhile SIGTERM is an interrupt too, so that it loses no paid call."""
    with ExitStack() as at_end:
        for number in (signal.SIGINT, signal.SIGTERM):
            at_end.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        yield TerminalWatcher(yes, at_end)


class TerminalWatcher(Watcher):
    def __init__(self, yes: bool, at_end: ExitStack) -> None:
        self._yes, self._at_end = yes, at_end
        self._bar: Progress | None = None
        self._logged_at = 0.0

    def collected(self, batches: list[BatchStatus]) -> None:
        notify(collected_text(batches))

    def approve(self, plan: FetchResult, max_cost: float | None) -> None:
        if self._bar:  # the judging can need consent of its own, and the bar would erase the question
            self._bar.stop()
        if reasons := list(reasons_text(plan.configurations)):
            notify("\n".join(["These will not be asked:", *reasons]))
        if self._yes or not plan.paid:
            notify(total_text(plan.only(plan.ready)))
            return
        notify(plan_text(plan.only(plan.ready)))
        if not (sys.stdin and sys.stdin.isatty()):
            cause = "this fetch may cost money, and there is no terminal to ask on."
            raise user_error(f"{cause} Add --yes to go ahead.")
        limit = "with no cap (see --max-cost)"
        if max_cost is not None and max_cost < math.inf:
            limit = f"up to {dollars(max_cost)}"
        if not typer.confirm(f"Go ahead, {limit}?", err=True):
            raise user_error("cancelled. Nothing was asked.")

    def progress(self, progress: FetchProgress) -> None:
        """A bar on a terminal, and now and then a line in a log. The judging counts from zero again."""
        if sys.stderr.isatty():
            self._bar = bar = self._bar or self._new_bar()
            bar.start()
            task, line = bar.task_ids[0], progress_line(progress)
            bar.update(task, description=line, total=progress.calls, completed=progress.stored, refresh=True)
        elif not self._logged_at <= progress.seconds < self._logged_at + LOG_INTERVAL:
            self._logged_at = progress.seconds
            notify(progress_line(progress))

    def stopping(self, configs: list[str], reason: str) -> None:
        notify(f"Stopping {configs[0] if len(configs) == 1 else 'the fetch'}: {reason}")

    def winding_down(self, in_flight: int) -> None:
        if in_flight:
            notify(f"Waiting for {counted(in_flight, 'call')} in flight. Press Ctrl-C again to abandon them.")

    def _new_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        columns = BarColumn(bar_width=None), TextColumn("{task.description}", markup=False)
        bar = Progress(
            *columns, console=Console(stderr=True), auto_refresh=False, transient=True, expand=True
        )
        bar.add_task("")
        return self._at_end.enter_context(bar)


def progress_line(progress: FetchProgress) -> str:
    parts = [f"{progress.stored:,}/{progress.calls:,} calls"]
    if progress.failed:
        parts.append(f"{progress.failed:,} failed")
    low, high = progress.projected
    if high:
        parts.append(f"{dollars(progress.spent)} of about {dollar_range(low, high)}")
    if progress.stored:
        parts.append(f"{timedelta(seconds=round(progress.left * progress.seconds / progress.stored))} left")
    return ", ".join(parts)
