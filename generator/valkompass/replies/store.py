"""The append-only reply files, one per configuration."""

import os
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from valkompass.errors import refuse
from valkompass.replies.record import Record


def reply_file(folder: Path, config: str) -> Path:
    return folder / f"{config}.jsonl"


def read_records(path: Path) -> Iterator[Record]:
    if not path.exists():
        return
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                yield Record.model_validate_json(line)
            except ValidationError:
                raise refuse(
                    "not a reply record. Restore the line from git.", path, f"line {number}"
                ) from None


def append(folder: Path, record: Record) -> None:
    folder.mkdir(exist_ok=True)
    with reply_file(folder, record.config).open("ab") as file:
        file.write(record.model_dump_json(exclude_defaults=True).encode() + b"\n")
        file.flush()
        os.fsync(file.fileno())
