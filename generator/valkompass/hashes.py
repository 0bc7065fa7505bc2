"""Hashes of files, of values and of the program itself, by which a cache knows what is still good."""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from valkompass.packaged import PACKAGE
from valkompass.untouched import kept_while_untouched


@kept_while_untouched(files=2**16)
def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_hashes(root: Path, files: Iterable[Path]) -> list[tuple[str, str]]:
    return [(path.relative_to(root).as_posix(), file_hash(path)) for path in files]


def key_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


@cache
def code_key() -> str:
    files = (path for path in PACKAGE.rglob("*.*") if path.parent.name != "__pycache__" and path.is_file())
    # These folders' names hold the version of every installed library.
    libraries = sorted(found.name for entry in sys.path for found in Path(entry).glob("*.dist-info"))
    return key_of(sys.version, libraries, file_hashes(PACKAGE, sorted(files)))
