"""Loading replies that were recorded elsewhere: all of the files, or none of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from valkompass.errors import Problem, UserError, user_error
from valkompass.plain_text import counted, printable
from valkompass.replies import store
from valkompass.replies.import_columns import BadCell
from valkompass.replies.import_models import with_declarations
from valkompass.replies.import_records import ImportOptions, RecordMaker
from valkompass.replies.import_rows import read_rows, table_files
from valkompass.replies.import_wording import shows_wording
from valkompass.replies.ledger import Entry, Ledger
from valkompass.replies.locks import lock_endpoints
from valkompass.replies.reading import read_reply
from valkompass.replies.record import Identity, Record, check_run_name
from valkompass.study.model import Study
from valkompass.study.text import tidy

MOST_PROBLEMS = 200
MOST_UNREAD_SHOWN = 5
UNREAD_SHARE = 0.5  # above it, an import stops
Asking = tuple[str, str, str]  # run, condition and question


@dataclass(frozen=True, slots=True)
class Incoming:
    file: Path
    place: str
    offset: int  # of its record in a scratch file, since a whole study's may not fit in memory
    restored: bool  # it came as a whole record


@dataclass
class Outcome:
    dry_run: bool
    added: int = 0
    unchanged: int = 0
    outdated: int = 0  # of those unchanged: stored as replies to what the study asked earlier
    stale: int = 0  # of those added
    statuses: dict[str, int] = field(default_factory=dict)  # of those added
    runs: list[str] = field(default_factory=list)
    failed: int = 0  # rows of calls that gave no reply, which are left out
    declared: list[str] = field(default_factory=list)  # configurations added to models.yaml
    unread: dict[str, int] = field(default_factory=dict)  # the commonest replies that name no option
    unused_columns: list[str] = field(default_factory=list)  # of a wide table


class Faults:
    """Gathered by message, since one unknown name fills hundreds of rows."""

    def __init__(self) -> None:
        self.places: dict[tuple[Path, str], list[str]] = {}

    def add(self, file: Path, place: str, message: str) -> None:
        self.places.setdefault((file, message), []).append(place)
        if len(self.places) == MOST_PROBLEMS:
            self.raise_any()

    def raise_any(self) -> None:
        problems = [
            Problem(message, file, f"{first} and {len(more):,} more" if more else first)
            for (file, message), (first, *more) in self.places.items()
        ]
        if problems:
            raise UserError(*problems)


def import_replies(study: Study, paths: Sequence[Path], options: ImportOptions, dry_run: bool) -> Outcome:
    if options.run is not None:
        options = replace(options, run=check_run_name(options.run, ()))
    files = table_files(paths)
    with TemporaryFile() as scratch:
        maker, outcome = RecordMaker(study, options), Outcome(dry_run)
        incoming = _read_files(maker, files, scratch, outcome)
        study = replace(study, configurations=maker.configurations)
        models_file = study.folder / "models.yaml"
        models = with_declarations(models_file, maker.declared) if maker.declared else None
        endpoints = [] if dry_run else [study.configurations[config].endpoint for config in incoming]
        with lock_endpoints(study.replies_folder, endpoints) as busy:
            if busy:
                raise user_error(
                    "another fetch or import is at work here. Let it finish first.", study.replies_folder
                )
            merger = Merger(study, outcome)
            new = {config: merger.new_rows(config, rows, scratch) for config, rows in incoming.items()}
            merger.raise_conflicts()
            outcome.unread = dict(merger.unread.most_common(MOST_UNREAD_SHOWN))
            if not dry_run:
                if not options.keep_unread:
                    merger.check_most_are_read()
                if models is not None:
                    models_file.write_text(models, encoding="utf-8", newline="")
                lines = {config: _lines(scratch, rows) for config, rows in new.items() if rows}
                store.append_all(study.replies_folder, lines)
    return outcome


def _read_files(
    maker: RecordMaker, files: list[Path], scratch: IO[bytes], outcome: Outcome
) -> dict[str, list[Incoming]]:
    faults = Faults()
    incoming: dict[str, list[Incoming]] = {}
    for file in files:
        place = None
        for place, cells in read_rows(file, maker.columns):
            try:
                record = maker.make(cells, file)
            except BadCell as fault:
                faults.add(file, place, str(fault))
                continue
            if record is None:
                outcome.failed += 1
            else:
                row = Incoming(file, place, scratch.tell(), restored=bool(cells.get("record")))
                incoming.setdefault(record.config, []).append(row)
                scratch.write(record.line())
        if place is None:
            raise user_error("the file holds no replies. Check that it is the right one.", file)
    faults.raise_any()
    outcome.declared = [keys["id"] for keys in maker.declared]
    outcome.unused_columns = list(maker.columns.unused)
    return incoming


def _lines(scratch: IO[bytes], rows: list[Incoming]) -> Iterator[bytes]:
    for row in rows:
        scratch.seek(row.offset)
        yield scratch.readline()


class Stored:
    """One configuration's records, arranged for comparing incoming ones with."""

    def __init__(self, entries: list[Entry], restored: list[Record]) -> None:
        self.runs = {entry.record.run for entry in entries}
        self.wholes = Counter(_whole(entry.record) for entry in entries if restored)
        # An export may repeat an identity, with duplicates and stale records. That is history, not conflict.
        exported = set(map(_whole, restored))
        self.taken: dict[Identity, tuple[Record, str]] = {
            entry.record.identity: (entry.record, "is already stored")
            for entry in entries
            if entry.standing == "counted" and not (exported and _whole(entry.record) in exported)
        }
        # Imported replies that no longer answer what their question's id stands for, under that id.
        self.outdated: dict[Identity, list[Record]] = {}
        self.old_wordings: dict[str, set[str]] = {}
        for entry in (entry for entry in entries if entry.standing == "stale" or entry.former_id):
            record = entry.record.model_copy(update={"question": entry.former_id or entry.record.question})
            self.old_wordings.setdefault(record.question, set()).add(record.asked.wording)
            if record.is_bare_import:
                self.outdated.setdefault(record.identity, []).append(record)


class Merger:
    """Sorts incoming rows into new ones, those that are stored already, and conflicts."""

    def __init__(self, study: Study, outcome: Outcome) -> None:
        self.outcome = outcome
        self.unread: Counter[str] = Counter()  # among the new replies that are not whole records
        self._study, self._ledger, self._conflicts = study, Ledger(study), Faults()
        self._repeated: set[Asking] = set()  # where the files repeat outdated replies
        self._unproven: list[tuple[Asking, Incoming]] = []  # new rows that do not show what was asked

    def new_rows(self, config: str, rows: list[Incoming], scratch: IO[bytes]) -> list[Incoming]:
        pairs = list(zip(rows, map(Record.model_validate_json, _lines(scratch, rows)), strict=True))
        entries = list(self._ledger.public_entries(config, waiting_too=True))
        stored = Stored(entries, [record for row, record in pairs if row.restored])
        for run in dict.fromkeys(record.run for _, record in pairs):
            stored.runs.add(check_run_name(run, stored.runs))
            if run not in self.outcome.runs:
                self.outcome.runs.append(run)
        new = []
        for row, record in pairs:
            is_new = self._is_new_record if row.restored else self._is_new_reply
            if is_new(row, record, stored):
                new.append(row)
                self._count(self._entry(record), row.restored)
        self.outcome.unchanged += len(rows) - len(new)
        return new

    def raise_conflicts(self) -> None:
        for asking, row in self._unproven:
            if asking in self._repeated:
                self._conflicts.add(row.file, row.place, _mixed_wordings(*asking))
        self._conflicts.raise_any()

    def check_most_are_read(self) -> None:
        """Many unread replies are seldom the models' doing: the labels or the column are wrong."""
        if self.unread.total() > UNREAD_SHARE * self.outcome.added:
            raise user_error(
                f"{self.unread.total():,} of {counted(self.outcome.added, 'reply', 'replies')} give no "
                f"option of the scale, so nothing was written. {_unread_text(self.outcome)}\n"
                "If these are names for options, list them under `other_names` in study.yaml, as in "
                "`other_names: {OPTION: [NAME]}`. If they are not the replies, choose another column with "
                "--column reply=NAME. To import them as they are, add --keep-unread."
            )

    def _is_new_record(self, row: Incoming, record: Record, stored: Stored) -> bool:
        if stored.wholes[whole := _whole(record)] > 0:
            stored.wholes[whole] -= 1
            return False
        return self._entry(record).standing == "stale" or self._is_free(row, record, stored)

    def _is_new_reply(self, row: Incoming, record: Record, stored: Stored) -> bool:
        """A bare reply is stamped with today's wording, so anything that tells of another must stop it."""
        asking = record.run, record.condition, record.question
        wordings = stored.old_wordings.get(record.question, set()) | {
            prompt.wording
            for condition in self._study.all_conditions
            if (prompt := self._ledger.prompts.get((condition, record.question)))
        }
        shown = shows_wording(record.request, record.asked.wording, wordings) if record.request else None
        earlier, _ = stored.taken.get(record.identity, (None, ""))
        if earlier and _said(earlier) == _said(record) and shown is not False:
            return False
        if any(_repeats(record, old, shown) for old in stored.outdated.get(record.identity, ())):
            self._repeated.add(asking)
            self.outcome.outdated += 1
            return False
        if shown is False:
            self._conflicts.add(row.file, row.place, _other_wording(record))
            return False
        if not self._is_free(row, record, stored):
            return False
        if not shown:
            self._unproven.append((asking, row))
        stored.taken[record.identity] = record, f"is on {row.place} of {row.file.name}"
        return True

    def _is_free(self, row: Incoming, record: Record, stored: Stored) -> bool:
        """Whether no reply counts in this one's place. If one does, and it differs, that is a conflict."""
        earlier = stored.taken.get(record.identity)
        if earlier and _said(earlier[0]) != _said(record):
            self._conflicts.add(row.file, row.place, _conflict(record, *earlier))
        return earlier is None

    def _entry(self, record: Record) -> Entry:
        return self._ledger.entry_for(self._study.configurations[record.config], record)

    def _count(self, added: Entry, restored: bool) -> None:
        status = added.reading.status
        if status == "unparsed" and not restored and added.record.condition not in self._study.judged:
            self.unread[printable(added.reading.text, 70)] += 1
        self.outcome.added += 1
        self.outcome.stale += added.standing == "stale"
        self.outcome.statuses[status] = self.outcome.statuses.get(status, 0) + 1


def _repeats(record: Record, old: Record, shows_todays_wording: bool | None) -> bool:
    """The same text is the same reply, unless the row shows that it comes from another call."""
    other_time = record.time and old.time and record.time != old.time
    other_request = record.request and old.request and record.request != old.request
    reworded = (
        shows_todays_wording and record.request != old.request and record.asked.wording != old.asked.wording
    )
    return _said(record) == _said(old) and not (other_time or other_request or reworded)


def _whole(record: Record) -> bytes:
    """Without the question's id, which may have been renamed since the export."""
    return sha256(record.model_dump_json(exclude={"source", "question"}).encode()).digest()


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


def _other_wording(record: Record) -> str:
    return (
        f"conflict: the request does not show the wording of question {record.question} under "
        f'{record.condition}, which is "{printable(record.asked.wording, 100)}". Correct the row\'s question '
        "or condition, give the study the wording that was asked, or remove the row."
    )


def _mixed_wordings(run: str, condition: str, question: str) -> str:
    return (
        f'conflict: other rows repeat replies to question {question} ({condition}, run "{run}") that were '
        "imported before the content changed, so this one may not answer today's wording either. If it does, "
        "show that in a `request` column, or load a file of new replies as a run of its own with --run NAME."
    )


def outcome_text(outcome: Outcome) -> str:
    if outcome.added:
        statuses = ", ".join(f"{count:,} {status}" for status, count in sorted(outcome.statuses.items()))
        runs = ", ".join(f'"{run}"' for run in outcome.runs)
        verb = "Would import" if outcome.dry_run else "Imported"
        lines = [f"{verb} {counted(outcome.added, 'reply', 'replies')} into the run {runs}: {statuses}."]
        if outcome.unchanged:
            lines.append(f"{outcome.unchanged:,} were already stored.")
    else:
        lines = [f"Nothing new: {counted(outcome.unchanged, 'reply is', 'replies are')} already stored."]
    if outcome.stale:
        lines.append(f"{outcome.stale:,} are stale, as they were asked in another way: kept, and not scored.")
    if outcome.outdated:
        lines.append(
            f"{outcome.outdated:,} of the stored ones were imported before the content changed, and still "
            "answer what was asked then. If they were asked anew, show that in a `request` or `time` column."
        )
    if outcome.failed:
        lines.append(f"Left out {counted(outcome.failed, 'call')} that failed.")
    if outcome.unused_columns:
        names = printable(", ".join(outcome.unused_columns))
        lines.append(f"These columns name no question or model, and were not read: {names}.")
    if outcome.declared:
        verb = "Would add" if outcome.dry_run else "Added"
        names = ", ".join(outcome.declared)
        lines.append(f"{verb} to models.yaml, where each can be given a `name` and a `vendor`: {names}.")
    if outcome.unread:
        lines.append(_unread_text(outcome))
    return "\n".join(lines)


def _unread_text(outcome: Outcome) -> str:
    return "The commonest unread replies:" + "".join(
        f"\n{count:>7,}  {text}" for text, count in outcome.unread.items()
    )
