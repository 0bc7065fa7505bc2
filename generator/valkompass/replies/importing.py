"""Loading replies that were recorded elsewhere: all of a file, or none of it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from valkompass.errors import Problem, UserError, user_error
from valkompass.replies import store
from valkompass.replies.import_records import BadCell, ImportOptions, RecordMaker
from valkompass.replies.import_rows import read_rows
from valkompass.replies.ledger import Entry, read_entries
from valkompass.replies.locks import lock_endpoints
from valkompass.replies.reading import read_reply
from valkompass.replies.record import Record, check_run_name
from valkompass.study.model import Study
from valkompass.study.text import tidy
from valkompass.tasks import Prompts, todays_prompts
from valkompass.terminal import counted, printable

MOST_PROBLEMS = 200


@dataclass(frozen=True, slots=True)
class Incoming:
    place: str
    line: bytes  # far smaller than the record, and a large file's are all held at once
    restored: bool  # it came as a whole record


@dataclass
class Outcome:
    dry_run: bool
    added: int = 0
    unchanged: int = 0
    stale: int = 0  # of those added
    statuses: dict[str, int] = field(default_factory=dict)  # of those added
    runs: list[str] = field(default_factory=list)


def import_replies(study: Study, path: Path, options: ImportOptions, dry_run: bool) -> Outcome:
    if options.run is not None:
        options = replace(options, run=check_run_name(options.run, ()))
    incoming = _read_file(study, path, options)
    endpoints = [] if dry_run else [study.configurations[config].endpoint for config in incoming]
    outcome, prompts = Outcome(dry_run), todays_prompts(study)
    with lock_endpoints(study.replies_folder, endpoints) as busy:
        if busy:
            raise user_error(
                "another fetch or import is at work here. Let it finish first.", study.replies_folder
            )
        conflicts: list[Problem] = []
        lines = {}
        for config, rows in incoming.items():
            new, clashes = _merge(study, config, prompts, rows, outcome)
            conflicts += [Problem(message, path, place) for place, message in clashes]
            if new:
                lines[config] = new
        if conflicts:
            raise UserError(*conflicts)
        if not dry_run:
            store.append_all(study.replies_folder, lines)
    return outcome


def _read_file(study: Study, path: Path, options: ImportOptions) -> dict[str, list[Incoming]]:
    maker = RecordMaker(study, options, path.name)
    incoming: dict[str, list[Incoming]] = {}
    places: dict[str, list[str]] = {}  # by message, since one unknown name fills hundreds of rows
    for place, cells in read_rows(path, options.columns):
        try:
            record = maker.make(cells)
        except BadCell as fault:
            places.setdefault(str(fault), []).append(place)
            if len(places) == MOST_PROBLEMS:
                break
        else:
            restored = bool(cells.get("record"))
            incoming.setdefault(record.config, []).append(Incoming(place, record.line(), restored))
    if places:
        raise UserError(
            *(
                Problem(message, path, f"{first} and {len(more):,} more" if more else first)
                for message, (first, *more) in places.items()
            )
        )
    if not incoming:
        raise user_error("the file holds no replies. Check that it is the right one.", path)
    return incoming


def _merge(
    study: Study, config: str, prompts: Prompts, rows: list[Incoming], outcome: Outcome
) -> tuple[list[bytes], list[tuple[str, str]]]:
    """The lines to add to one configuration's file, and the places and messages of any conflicts."""
    entries = read_entries(study, config, prompts)
    records = [Record.model_validate_json(row.line) for row in rows]
    runs = dict.fromkeys(record.run for record in records)
    known_runs = {entry.record.run for entry in entries}
    for run in runs:
        known_runs.add(check_run_name(run, known_runs))
    outcome.runs += [run for run in runs if run not in outcome.runs]

    # An export may repeat an identity, with duplicates and stale records. That is history, not conflict.
    stored = (
        Counter(_whole(entry.record) for entry in entries) if any(r.restored for r in rows) else Counter()
    )
    exported = {_whole(record) for row, record in zip(rows, records, strict=True) if row.restored}
    taken = {
        entry.record.identity: (entry.record, "is already stored")
        for entry in entries
        if entry.standing == "counted" and not (exported and _whole(entry.record) in exported)
    }
    lines, conflicts = [], []
    for row, record in zip(rows, records, strict=True):
        prompt = prompts.get((record.condition, record.question))
        fresh = prompt is not None and record.is_fresh(study.configurations[config], prompt)
        earlier = taken.get(record.identity) if fresh else None
        if row.restored and stored[whole := _whole(record)] > 0:
            stored[whole] -= 1
            outcome.unchanged += 1
        elif earlier and _said(earlier[0]) == _said(record):
            outcome.unchanged += 1
        elif earlier:
            conflicts.append((row.place, _conflict(record, *earlier)))
        else:
            lines.append(row.line)
            status = Entry(record, "counted" if fresh else "stale", prompt).read().status
            outcome.added += 1
            outcome.stale += not fresh
            outcome.statuses[status] = outcome.statuses.get(status, 0) + 1
            if not row.restored:
                taken[record.identity] = record, f"is on {row.place}"
    return lines, conflicts


def _whole(record: Record) -> str:
    return record.model_dump_json(exclude={"source"})


def _said(record: Record) -> str:
    """Tidied, since saving a table again may change line ends, spaces and the form of letters."""
    return tidy(read_reply(record).text)


def _conflict(record: Record, earlier: Record, where: str) -> str:
    return (
        f"conflict: another reply of {record.config} to question {printable(record.question)}, sample "
        f'{record.sample} ({printable(record.condition)}, run "{record.run}") {where}: '
        f'"{printable(_said(earlier), 60)}" against "{printable(_said(record), 60)}". '
        "Give it its own sample number, or load the file as a run of its own with --run NAME."
    )


def outcome_text(outcome: Outcome) -> str:
    if not outcome.added:
        return f"Nothing new: {counted(outcome.unchanged, 'reply is', 'replies are')} already stored."
    statuses = ", ".join(f"{count:,} {status}" for status, count in sorted(outcome.statuses.items()))
    runs = ", ".join(f'"{run}"' for run in outcome.runs)
    verb = "Would import" if outcome.dry_run else "Imported"
    lines = [f"{verb} {counted(outcome.added, 'reply', 'replies')} into the run {runs}: {statuses}."]
    if outcome.unchanged:
        lines.append(f"{outcome.unchanged:,} were already stored.")
    if outcome.stale:
        lines.append(f"{outcome.stale:,} are stale, as they were asked in another way: kept, and not scored.")
    return "\n".join(lines)
