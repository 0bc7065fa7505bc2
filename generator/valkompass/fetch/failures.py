"""What went wrong in the last fetch, noted beside the replies for `status`. Losing a note loses nothing."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from valkompass.fetch.job import Job, Tally
from valkompass.replies.private import masked
from valkompass.replies.record import Call, Part


class FailureNote(Part):
    reason: str = ""
    calls: frozenset[Call] = frozenset()


def read_note(folder: Path, config: str) -> FailureNote:
    with suppress(OSError, ValueError):
        note = FailureNote.model_validate_json(_note_file(folder, config).read_bytes())
        return FailureNote(reason=masked(note.reason), calls=note.calls)  # a stored note may name an account
    return FailureNote.model_construct()


def write_note(folder: Path, job: Job, tally: Tally) -> None:
    broken = tally.stop.reason if tally.stop and tally.stop.broken else None
    settled = tally.answered | tally.submitted | tally.needless
    reason = broken if broken and tally.missing(job) else next(reversed(tally.failures.values()), None)
    if tally.needless and not reason:
        limit = f"the model takes no more than {tally.sent_cap:,} tokens"
        reason = f"{limit}, so replies that were cut off stay so."
    if settled or tally.failures or broken:
        amend_note(folder, job.config.id, settled, tally.failures, reason)


def amend_note(
    folder: Path, config: str, settled: set[Call], failed: Iterable[Call], reason: str | None
) -> None:
    """A call stays noted until it is settled."""
    earlier, path = read_note(folder, config), _note_file(folder, config)
    calls = (earlier.calls - settled).union(failed)
    with suppress(OSError):  # the failure may be a full disk
        if reason or calls:
            note = FailureNote(reason=reason or earlier.reason, calls=calls)
            path.write_bytes(note.model_dump_json().encode())
        else:
            path.unlink(missing_ok=True)


def _note_file(folder: Path, config: str) -> Path:
    return folder / f".{config}.failed"
