"""One writer at a time for each endpoint's reply files. The system frees a lock when its process dies."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def lock_endpoints(folder: Path, endpoints: Iterable[str | None]) -> Iterator[set[str | None]]:
    """Takes the locks that are free, and gives the endpoints that are busy. None stands for no endpoint."""
    busy = set()
    with ExitStack() as held:
        for endpoint in set(endpoints):
            # An endpoint's name need not be fit for a file.
            name = sha256((endpoint or "").encode()).hexdigest()[:12]
            try:
                held.enter_context(FileLock(folder / f".{name}.lock", blocking=False))
            except Timeout:
                busy.add(endpoint)
        yield busy
