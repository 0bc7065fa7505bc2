"""What was read from a file, kept until the file is touched, since a preview looks at all after each edit."""

import time
from collections.abc import Callable
from functools import lru_cache, wraps
from pathlib import Path
from typing import TypeVar

Read = TypeVar("Read")
COARSEST_STAMP = 2  # seconds. On some file systems, two saves within this get the same time.


def kept_while_untouched(files: int) -> Callable[[Callable[[Path], Read]], Callable[[Path], Read]]:
    """For a function that reads one file. It remembers this many."""

    def keeping(read: Callable[[Path], Read]) -> Callable[[Path], Read]:
        as_of = lru_cache(files)(lambda path, *_state: read(path))

        @wraps(read)
        def kept(path: Path) -> Read:
            stat = path.stat()
            if time.time() - stat.st_mtime <= COARSEST_STAMP:
                return read(path)
            return as_of(path, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)

        return kept

    return keeping
