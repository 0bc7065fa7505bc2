"""Work that a copy of this process does on another core, while this one goes on."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")


@contextmanager
def started(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Gives a function that waits for the result. Work that is still going on at the end is stopped.

    A fork needs no second round of imports, and no `__main__` guard in a user's script. It is safe only on
    Linux and without other threads. Elsewhere the work is done here, when its result is asked for.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        yield work
        return
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)  # the copy must never return into the caller's code
    os.close(writing)

    def result() -> Result:
        try:
            sent: Result = pickle.load(results)
        except (EOFError, pickle.UnpicklingError):
            pass
        else:
            return sent
        return work()  # It failed there. Here its error reaches the caller whole.

    with os.fdopen(reading, "rb") as results:
        try:
            yield result
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
