"""Hashes of everything that a build depends on, in groups, so that an edit redoes only its part."""

import hashlib
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def key_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Inputs:
    folder: Path
    states: dict[Path, tuple[int, int]]

    @classmethod
    def of(cls, folder: Path) -> "Inputs":
        patterns = "*.yaml questions.* controls.* replies/*.jsonl locales/* templates/* figures/*".split()
        files = sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
        return cls(
            folder, {path: (stat.st_mtime_ns, stat.st_size) for path in files for stat in [path.stat()]}
        )

    def key(self, *folders: str) -> str:
        """Of the code, and the files directly in these folders of the content."""
        chosen = {self.folder / name for name in folders}
        return key_of(
            code_key(), _hashes(self.folder, (path for path in self.states if path.parent in chosen))
        )

    def changed(self) -> bool:
        return self != Inputs.of(self.folder)


def _hashes(root: Path, files: Iterable[Path]) -> list[tuple[str, str]]:
    return [(path.relative_to(root).as_posix(), file_hash(path)) for path in files]


@cache
def code_key() -> str:
    files = sorted(path for path in PACKAGE.rglob("*.*") if path.suffix != ".pyc" and path.is_file())
    # These folders' names hold the version of every installed library.
    libraries = sorted(found.name for entry in sys.path for found in Path(entry).glob("*.dist-info"))
    return key_of(sys.version, libraries, _hashes(PACKAGE, files))
