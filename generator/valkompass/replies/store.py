"""The append-only reply files, one per configuration."""

import codecs
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pydantic import ValidationError
from pydantic_core import from_json

from valkompass.errors import user_error
from valkompass.limits import MEGABYTE
from valkompass.replies.record import Record, explain_invalid

CONFLICT_MARKER = re.compile(rb"([<=>|])\1{6}")
LARGEST_KEPT = 16 * MEGABYTE  # in memory, where records take three times as much
PADDING = b" \t\r\n\0"  # a power cut can leave zeros where the last write should be


def reply_file(folder: Path, config: str) -> Path:
    return folder / f"{config}.jsonl"


class Line(NamedTuple):
    """Where a record lies, and what other records' standing depends on."""

    stored: str
    start: int
    run: str
    condition: str
    trial: bool
    replaces: str | None
    record: Record | None


class OldestFirst:
    """A file's records. A judge's file grows with the whole study, so a large one is read anew each time."""

    def __init__(self, path: Path) -> None:
        self._path, kept = path, not path.exists() or path.stat().st_size <= LARGEST_KEPT
        self.lines = sorted(
            Line(r.stored, start, r.run, r.condition, r.trial, r.replaces, r if kept else None)
            for start, r in _placed_records(path)
        )

    def __iter__(self) -> Iterator[Record]:
        return map(self.record, self.lines)

    def record(self, line: Line) -> Record:
        if line.record:
            return line.record
        with self._path.open("rb") as file:
            file.seek(line.start)
            return Record.model_validate_json(_trimmed(file.readline()))


def read_records(path: Path) -> Iterator[Record]:
    return (record for _, record in _placed_records(path))


def _placed_records(path: Path) -> Iterator[tuple[int, Record]]:
    """Passes over what an interrupted write or a merge leaves behind, and refuses any other damage."""
    if not path.exists():
        return
    with path.open("rb") as lines:
        for number, raw in enumerate(lines, 1):
            line = _trimmed(raw)
            try:
                record = Record.model_validate_json(line)
            except ValidationError as error:
                if not line or CONFLICT_MARKER.match(line) or _is_torn(line):
                    continue
                remedy = "Restore the file from git, or delete the line to have it asked again."
                raise user_error(explain_invalid(error, remedy), path, f"line {number}") from None
            yield lines.tell() - len(raw), record


def _trimmed(line: bytes) -> bytes:
    return line.removeprefix(codecs.BOM_UTF8).strip(PADDING)


def _is_torn(line: bytes) -> bool:
    """Whether the line is JSON as far as it goes, and ends too soon."""
    try:
        from_json(line)
    except ValueError as error:
        return str(error).startswith("EOF while parsing")
    return False


def open_to_append(path: Path) -> BinaryIO:
    with path.open("a+b") as file:
        _end_last_line(file)
    return path.open("ab")


def sync_and_close(files: Sequence[BinaryIO]) -> None:
    with ExitStack() as opened:
        for file in [opened.enter_context(file) for file in files]:
            file.flush()
            os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """So that a file's new name outlives a power cut. Windows, and some file systems, cannot do this."""
    with suppress(OSError), ExitStack() as opened:
        opened.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
        os.fsync(descriptor)


def append_all(folder: Path, lines: Mapping[str, Iterable[bytes]]) -> None:
    """Add lines to several configurations' files. None is replaced until all are written."""
    drafts = {reply_file(folder, config): folder / f".{config}.draft" for config in lines}
    try:
        for (path, draft), added in zip(drafts.items(), lines.values(), strict=True):
            draft.unlink(missing_ok=True)
            if path.exists():
                shutil.copy(path, draft)
            with open_to_append(draft) as file:
                file.writelines(added)
                sync_and_close([file])
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _end_last_line(file: BinaryIO) -> None:
    """Drop a torn last line, or give a whole one its line break."""
    size = file.seek(0, os.SEEK_END)
    file.seek(max(size - 1, 0))
    if file.read(1) in (b"", b"\n"):
        return
    file.seek(0)
    last = file.readlines()[-1]
    if _is_torn(_trimmed(last)):
        file.truncate(size - len(last))
    else:
        file.write(b"\n")
