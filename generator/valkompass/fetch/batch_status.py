"""A batch as `fetch` and `status` report it."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from valkompass.fetch.pending import PendingBatch
from valkompass.plain_text import counted, printable
from valkompass.providers.batches import batches_in
from valkompass.study.model import Study


@dataclass(frozen=True)
class BatchStatus:
    name: str  # ours
    id: str | None  # the provider's
    config: str
    run: str
    calls: int
    submitted: str
    collect_by: str  # the day before the provider may delete its results
    to_judge: tuple[str, ...]  # its conditions that have a judge
    state: Literal["unknown", "pending", "collected"]
    reason: str | None = None  # why it cannot be collected, or what was wrong with it
    stored: int = 0
    failed: int = 0
    cost: float = 0

    @classmethod
    def of(cls, study: Study, batch: PendingBatch) -> "BatchStatus":
        first, conditions = batch.first, dict.fromkeys(record.condition for record in batch.records)
        last_day = date.fromisoformat(first.stored[:10]) + timedelta(batches_in(first.dialect).kept_days - 1)
        return cls(
            batch.name,
            batch.id,
            config=batch.config_today(study),
            run=first.run,
            calls=len(batch.records),
            submitted=first.stored,
            collect_by=last_day.isoformat(),
            to_judge=tuple(condition for condition in conditions if condition in study.judged),
            state="pending" if batch.id else "unknown",
            reason=None if batch.id else _how_to_settle(study, batch),
        )


def content_option(study: Study) -> str:
    """Ends each suggested command. Double quotes suit the shells of every system."""
    folder = str(study.folder) if re.fullmatch(r"[\w./:-]+", str(study.folder)) else f'"{study.folder}"'
    return "" if folder == "content" else f" --content {folder}"


def _how_to_settle(study: Study, batch: PendingBatch) -> str:
    first, option = batch.first, content_option(study)
    time = first.stored[:16].replace("T", " ")
    requests = f"{counted(len(batch.records), 'request')} to {printable(first.asked.model)}"
    return (
        "it may or may not have been submitted. "
        f"Look in {batches_in(first.dialect).shown_at} for {requests}, from {time} UTC.\n"
        f"  If it is there: valkompass batch attach {batch.name} ID{option}\n"
        f"  If it is not: valkompass batch discard {batch.name}{option}"
    )
