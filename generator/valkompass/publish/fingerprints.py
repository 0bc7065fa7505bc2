"""Hashes of everything that a build depends on, in groups, so that an edit redoes only its part."""

from dataclasses import dataclass
from pathlib import Path

from valkompass.hashes import code_key, file_hashes, key_of


@dataclass(frozen=True)
class Inputs:
    folder: Path
    states: dict[Path, tuple[int, int]]

    @classmethod
    def of(cls, folder: Path) -> "Inputs":
        patterns = ["*.yaml", "questions.*", "controls.*", "replies/*.jsonl", "review/[!.~]*"]
        patterns += ["locales/*", "templates/*", "figures/*"]
        files = sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
        return cls(
            folder, {path: (stat.st_mtime_ns, stat.st_size) for path in files for stat in [path.stat()]}
        )

    def key(self, *folders: str) -> str:
        """Of the code, and the files directly in these folders of the content."""
        chosen = {self.folder / name for name in folders}
        return key_of(
            code_key(), file_hashes(self.folder, (path for path in self.states if path.parent in chosen))
        )

    @property
    def results_key(self) -> str:
        return self.key(".", "replies", "review")

    def changed(self) -> bool:
        return self != Inputs.of(self.folder)
