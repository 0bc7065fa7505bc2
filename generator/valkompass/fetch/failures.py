"""What went wrong in the last fetch, noted beside the replies for `status`. Losing a note loses nothing."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from valkompass.fetch.job import Job
from valkompass.replies.inventory import Call


class FailureNote(BaseModel):
    model_config = ConfigDict(defer_build=True)

    reason: str = ""
    calls: set[Call] = set()


def read_note(folder: Path, config: str) -> FailureNote:
    with suppress(OSError, ValueError):
        return FailureNote.model_validate_json(_note_file(folder, config).read_bytes())
    return FailureNote.model_construct()


def write_note(folder: Path, job: Job) -> None:
    """A call stays noted until it has a reply."""
    if not (job.stored or job.failures or job.broken):
        return
    earlier = read_note(folder, job.config.id)
    calls = (earlier.calls - job.answered) | set(job.failures)
    reason = job.stopped if job.broken and job.missing else next(reversed(job.failures.values()), None)
    path = _note_file(folder, job.config.id)
    with suppress(OSError):  # the failure may be a full disk
        if reason or calls:
            path.write_bytes(
                FailureNote(reason=reason or earlier.reason, calls=calls).model_dump_json().encode()
            )
        else:
            path.unlink(missing_ok=True)


def _note_file(folder: Path, config: str) -> Path:
    return folder / f".{config}.failed"
