"""What GitHub Pages will take, by "GitHub Pages limits" in its documentation."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from pathlib import PurePosixPath

from valkompass.errors import user_error
from valkompass.limits import MEGABYTE

SITE_BYTES = 1000 * MEGABYTE
LARGEST_NAMED = 3


def check_fits(sizes: Mapping[str, int]) -> None:
    """Refuses a site that is too large to publish. `sizes` gives the bytes of each file by its name."""
    if (total := sum(sizes.values())) > SITE_BYTES:
        folders: Counter[str] = Counter()
        for name, size in sizes.items():
            folders[str(PurePosixPath(*PurePosixPath(name).parts[:2]))] += size
        largest = ", ".join(f"{name} ({_size(size)})" for name, size in folders.most_common(LARGEST_NAMED))
        raise user_error(
            f"the site is {_size(total)}, and GitHub Pages takes at most {_size(SITE_BYTES)}. Nothing was "
            f"published. Its largest parts are {largest}. Take large assets, or configurations and their "
            "reply files, out of the content; or run a plain `valkompass build` and use another host."
        )


def _size(size: int) -> str:
    return f"{ceil(size / MEGABYTE):,} MB"
