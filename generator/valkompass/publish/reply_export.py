"""Every stored call, as JSON Lines, CSV and Parquet, written one configuration at a time."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from valkompass.publish.csv_text import csv_text
from valkompass.publish.output import StagedFiles, encoded
from valkompass.replies.ledger import Entry, read_entries
from valkompass.replies.reading import Reading
from valkompass.report import Report
from valkompass.study.model import Study
from valkompass.tasks import todays_prompts

Read = list[tuple[Entry, Reading]]
COLUMNS = (
    "config",
    "run",
    "condition",
    "question",
    "sample",
    "request",
    "reply",
    "status",
    "answer",
    "standing",
    "record",
)
SCHEMA = pa.schema([(name, pa.int32() if name == "sample" else pa.string()) for name in COLUMNS])
NESTED = ("request", "record")
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def stored_replies(study: Study, report: Report) -> Iterator[tuple[str, Read]]:
    prompts = todays_prompts(study)
    for config, count in report.records.items():
        # A fetch may be adding more than the statistics saw.
        yield config, [(entry, entry.read()) for entry in read_entries(study, config, prompts)[:count]]


class ReplyExport(ExitStack):
    def __init__(self, files: StagedFiles) -> None:
        super().__init__()
        self._lines = self.enter_context(files.path("data/replies.jsonl").open("wb"))
        self._csv = self.enter_context(files.path("data/replies.csv").open("wb"))
        self._parquet = self.enter_context(
            pq.ParquetWriter(files.path("data/replies.parquet"), SCHEMA, compression="zstd")
        )
        self._csv.write(encoded(csv_text(COLUMNS, [])))

    def add(self, read: Read) -> None:
        rows = [_row(entry, reading) for entry, reading in read]
        for row in rows:
            # The nested columns are JSON already.
            plain = _json({name: row[name] for name in COLUMNS if name not in NESTED})
            nested = "".join(f',"{name}":{row[name] or "null"}' for name in NESTED)
            # Many line readers also break at these three characters, so they are written as escapes.
            self._lines.write(
                encoded(f"{plain[:-1]}{nested}}}\n")
                .replace(b"\xe2\x80\xa8", rb"\u2028")
                .replace(b"\xe2\x80\xa9", rb"\u2029")
                .replace(b"\xc2\x85", rb"\u0085")
            )
            row["reply"] = encoded(row["reply"]).decode()
        self._csv.write(encoded(csv_text(None, ([row[name] for name in COLUMNS] for row in rows))))
        self._parquet.write_table(pa.Table.from_pylist(rows, SCHEMA))


def _row(entry: Entry, reading: Reading) -> dict[str, Any]:
    record = entry.record
    values = (
        *record.identity,
        None if record.request is None else _json(record.request),
        reading.text,
        reading.status,
        None if reading.choice is None else record.asked.options[reading.choice],
        entry.standing,
        record.model_dump_json(exclude_defaults=True),
    )
    return dict(zip(COLUMNS, values, strict=True))
