"""What GitHub Pages will take, by "GitHub Pages limits" in its documentation."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from pathlib import Path, PurePosixPath

from valkompass.errors import Problem, UserError, user_error
from valkompass.folders import files_in
from valkompass.limits import MEGABYTE

SITE_BYTES = 1000 * MEGABYTE
FILE_IN_BRANCH_BYTES = 100 * 2**20
LARGEST_NAMED = 3


def file_sizes(site: Path) -> dict[str, int]:
    return {name: path.stat().st_size for name, path in files_in(site).items()}


def check_fits(sizes: Mapping[str, int], in_branch: bool = False) -> None:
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
    too_large = [name for name, size in sizes.items() if in_branch and size > FILE_IN_BRANCH_BYTES]
    if too_large:
        message = (
            "GitHub takes no file over 100 MB in a branch. Make it smaller, "
            "or publish with the Actions workflow, which has no such limit."
        )
        raise UserError(*(Problem(message, name) for name in too_large))


def _size(size: int) -> str:
    return f"{ceil(size / MEGABYTE):,} MB"
