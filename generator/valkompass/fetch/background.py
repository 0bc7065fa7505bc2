"""An event loop in a thread of its own.

The caller's thread may have a loop already, as in Jupyter. And an interrupt then lands in the caller's
thread, where it cannot tear a paid call apart.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")
WAKE_INTERVAL = 0.25  # seconds; on Windows no interrupt ends a wait


class Background(Generic[T]):
    """Leaving the `with` block cancels whatever is left of the work, and waits for that."""

    def __init__(self, work: Coroutine[Any, Any, T]) -> None:
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(work)
        self._done = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._run, name="valkompass-fetch", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.call(self._task.cancel)
        self._done.wait()

    def call(self, function: Callable[[], object]) -> None:
        """Has the loop's thread call the function, unless the work is over."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    def wait(self, meanwhile: Callable[[], object] = lambda: None) -> T:
        while not self._done.wait(WAKE_INTERVAL):
            meanwhile()
        return self._task.result()

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(asyncio.wait([self._task]))
        finally:
            self._done.set()
