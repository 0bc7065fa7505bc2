"""Ctrl-C without losing the replies that are on their way, and paid for."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from valkompass.terminal import counted, notify

UNATTENDED_GRACE = 3  # seconds, where nobody is there to press Ctrl-C again


@contextmanager
def interruptions(wind_down: Callable[[], int], abandon: Callable[[], object]) -> Iterator[asyncio.Event]:
    """`wind_down` starts no more calls, and says how many are in flight. `abandon` drops those too."""
    loop, interrupted = asyncio.get_running_loop(), asyncio.Event()

    def interrupt(number: int) -> None:
        if interrupted.is_set():
            abandon()
            return
        interrupted.set()
        if in_flight := wind_down():
            notify(f"Waiting for {counted(in_flight, 'call')} in flight. Press Ctrl-C again to abandon them.")
        if number != signal.SIGINT or not sys.stderr.isatty():
            loop.call_later(UNATTENDED_GRACE, abandon)

    # Not the loop's own signal handlers, which Windows lacks.
    before = {
        number: signal.signal(number, lambda number, _: loop.call_soon_threadsafe(interrupt, number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield interrupted
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
