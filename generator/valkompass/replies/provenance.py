"""What the stored records tell of how a configuration was asked, for the article to quote."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from valkompass.grouping import grouped
from valkompass.reading.markup import without_thinking
from valkompass.replies.ledger import Entry, in_order
from valkompass.replies.private import cleaned
from valkompass.replies.reading import Reading, read_reply
from valkompass.replies.record import Record
from valkompass.study.model import MAIN
from valkompass.study.text import fold
from valkompass.tasks.choice import Choice

QUOTE_LENGTH = 280


@dataclass(frozen=True)
class Provenance:
    """One configuration in one run, under `main`."""

    fetched: int
    imported: int
    at_temperature_zero: int
    temperatures: list[float | None]  # that the requests carried; None for a request without one
    modes: list[str]
    prose_under_schema: int  # replies that show that their strict schema was not enforced
    samples: tuple[int, int]  # the fewest and the most for one question
    sources: list[str]
    servers: list[str]
    providers: list[str]
    revisions: list[str]
    request: tuple[str, dict[str, Any]] | None  # the question, and the first stored request
    refusal: tuple[str, str] | None  # the question, and the start of the first refusal in words
    other_server: dict[str, int]  # by condition, the questions that went to another server than here
    batched: int  # replies that were bought in batches, under any condition
    batched_without: list[str]  # the settings that those batches could not carry


def provenance_by_run(entries: list[Entry]) -> dict[str, Provenance]:
    main = (entry for entry in entries if entry.record.condition == MAIN and entry.task == Choice.name)
    runs = grouped((entry.record.run, entry) for entry in main)
    records = [entry.record for entry in entries]
    return {run: _provenance(own, [r for r in records if r.run == run]) for run, own in runs.items()}


def _on_other_servers(records: list[Record]) -> dict[str, int]:
    servers: dict[tuple[str, str], set[str]] = {}
    for record in records:
        if record.server:
            servers.setdefault((record.condition, record.question), set()).add(record.server)
    moved = (name for (name, question), own in servers.items() if own != servers.get((MAIN, question), own))
    return dict(Counter(moved))


def _provenance(entries: list[Entry], whole_run: list[Record]) -> Provenance:
    batches = [record.batch for record in whole_run if record.batch]
    entries = in_order(entries)
    records = [entry.record for entry in entries]
    per_question = Counter(record.question for record in records).values()
    imported = sum(record.source is not None for record in records)
    sent = (record.request.get("temperature") for record in records if record.request)
    temperatures = {value if isinstance(value, int | float) else None for value in sent}
    refusals = (
        (entry.record.question, _shortened(read_reply(cleaned(entry.record)).text.strip()))
        for entry in entries
        if entry.reading.status == "refusal" and entry.reading.text.strip()
        # One that goes on to name an option is a poor example.
        if not any(fold(option) in fold(entry.reading.text) for option in entry.record.asked.options)
    )
    return Provenance(
        fetched=len(records) - imported,
        imported=imported,
        at_temperature_zero=sum((record.request or {}).get("temperature") == 0 for record in records),
        temperatures=sorted(temperatures, key=lambda value: -1 if value is None else value),
        modes=sorted({record.mode for record in records if record.mode}),
        prose_under_schema=sum(e.record.mode == "strict" and _is_prose(e.reading) for e in entries),
        samples=(min(per_question), max(per_question)),
        sources=sorted({record.source for record in records if record.source}),
        servers=sorted({f"{record.endpoint} {record.server}" for record in records if record.server}),
        providers=sorted({record.provider for record in records if record.provider}),
        revisions=sorted({record.revision for record in records if record.revision}),
        request=next(((r.question, cleaned(r).request or {}) for r in records if r.request), None),
        refusal=next(refusals, None),
        other_server=_on_other_servers(whole_run),
        batched=len(batches),
        batched_without=sorted({setting for batch in batches for setting in batch.without}),
    )


def _is_prose(reading: Reading) -> bool:
    """An enforced schema lets nothing but JSON through. A provider's own refusal is not the model's text."""
    said = without_thinking(reading.text).strip()
    return bool(said) and not said.startswith("{") and not reading.flagged


def _shortened(text: str) -> str:
    return text if len(text) <= QUOTE_LENGTH else text[:QUOTE_LENGTH].rsplit(" ", 1)[0] + " […]"
