"""Every stored call as a download, written one configuration at a time."""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from valkompass.grouping import grouped
from valkompass.limits import MEGABYTE
from valkompass.publish.csv_text import csv_text
from valkompass.publish.output import StagedFiles, encoded
from valkompass.replies.ledger import Entry, Ledger
from valkompass.replies.store import reply_file
from valkompass.report import Report
from valkompass.study.model import Study

Row = dict[str, Any]
COLUMNS = tuple(
    "config run condition question sample request reply status answer standing task position record "
    "coded_by passage".split()
)
READING_COLUMNS = tuple(name for name in COLUMNS if name not in ("request", "reply", "record", "passage"))
SCHEMA = pa.schema(
    [(name, pa.int32() if name in ("sample", "position") else pa.string()) for name in COLUMNS]
)
HUB = "data/huggingface"
# A large study's only copy. It lies in the Hugging Face folder, which can then be uploaded as it is.
SPLIT_FOLDER = f"{HUB}/replies"
# Of stored replies. Their CSV can take four times as much, and must stay under GitHub's 100 MB.
SMALL_STUDY_BYTES = 25 * MEGABYTE
PART_BYTES = 80 * MEGABYTE  # before compression, so that a part can be both pushed and imported
ROWS_AT_ONCE = 2000  # since Arrow holds a copy of them
COMPRESSION: dict[str, Any] = {"compression": "zstd", "compression_level": 6}
# Many line readers also break at these, so they are written as escapes.
LINE_BREAKS = {"\u2028": r"\u2028", "\u2029": r"\u2029", "\x85": r"\u0085"}
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def stored_replies(study: Study, report: Report) -> Iterator[tuple[str, Iterator[Entry]]]:
    ledger = Ledger(study)
    for config, count in report.records.items():
        # A fetch may be adding more than the statistics saw.
        yield config, islice(ledger.public_entries(config), count)


def replies_table(study: Study) -> pd.DataFrame:
    """As in replies.parquet, less the whole record, which would double its size."""
    schema = SCHEMA.remove(COLUMNS.index("record"))
    entries = map(Ledger(study).public_entries, study.configurations)
    rows = ([flat_row(reply_row(entry)) for entry in own] for own in entries)
    tables = [pa.Table.from_pylist(own, schema) for own in rows]
    frame: pd.DataFrame = pa.concat_tables([schema.empty_table(), *tables]).to_pandas()
    return frame.astype({"position": "Int64"})


def reply_row(entry: Entry) -> Row:
    record, reading = entry.record.model_dump(mode="json", exclude_defaults=True), entry.reading
    return {name: record[name] for name in ("config", "run", "condition", "question", "sample")} | {
        "request": record.get("request"),
        "reply": reading.text,
        "status": reading.status,
        "answer": entry.answer,
        "standing": entry.standing,
        "task": entry.task,
        "position": entry.position,
        "record": record,
        "coded_by": reading.coded_by,
        "passage": reading.passage or None,
    }


def flat_row(row: Row) -> Row:
    """For a format whose cells hold only text and numbers."""
    request = None if row["request"] is None else _json(row["request"])
    texts = {name: row[name] and encoded(row[name]).decode() for name in ("reply", "passage")}
    return row | texts | {"request": request, "record": _json(row["record"])}


class ReplyExport(ExitStack):
    """A small study's replies come whole in three formats, and a large one's as Parquet in parts."""

    def __init__(self, files: StagedFiles, study: Study) -> None:
        super().__init__()
        self._files = files
        self._rows: list[Row] = []
        stored = (reply_file(study.replies_folder, config) for config in study.configurations)
        self._small = sum(path.stat().st_size for path in stored if path.exists()) <= SMALL_STUDY_BYTES
        if self._small:
            self._lines = self.enter_context(files.path("data/replies.jsonl").open("wb"))
            self._csv = self.enter_context(files.path("data/replies.csv").open("wb"))
            self._csv.write(encoded(csv_text(COLUMNS, [])))
            self._parquet = self.enter_context(
                pq.ParquetWriter(files.path("data/replies.parquet"), SCHEMA, **COMPRESSION)
            )
        self._readings = self.enter_context(files.path("data/readings.csv").open("wb"))
        self._readings.write(encoded(csv_text(READING_COLUMNS, [])))

    def add(self, entry: Entry) -> None:
        row = reply_row(entry)
        self._rows.append(flat_row(row))
        if self._small:
            self._lines.write(_json_line(row))

    def finish(self, config: str) -> None:
        """After all of its replies have been added."""
        flat, self._rows = self._rows, []
        self._readings.write(_csv_rows(flat, READING_COLUMNS))
        if self._small:
            self._csv.write(_csv_rows(flat, COLUMNS))
            self._parquet.write_table(pa.Table.from_pylist(flat, SCHEMA))
        else:
            for number, part in enumerate(_parts(flat), 1):
                path = self._files.path(f"{SPLIT_FOLDER}/{config}.{number}.parquet")
                with pq.ParquetWriter(path, SCHEMA, **COMPRESSION) as parquet:
                    for start in range(0, len(part), ROWS_AT_ONCE):
                        parquet.write_table(pa.Table.from_pylist(part[start : start + ROWS_AT_ONCE], SCHEMA))


def _json_line(row: Row) -> bytes:
    line = _json(row)
    for character, escape in LINE_BREAKS.items():
        line = line.replace(character, escape)
    return encoded(f"{line}\n")


def _csv_rows(rows: list[Row], columns: Iterable[str]) -> bytes:
    return encoded(csv_text(None, ([row[name] for name in columns] for row in rows)))


def _parts(rows: list[Row]) -> Iterator[list[Row]]:
    """The records of one call stay together, since a duplicate that is imported alone is a conflict."""
    calls = grouped(((row["run"], row["condition"], row["question"], row["sample"]), row) for row in rows)
    part: list[Row] = []
    filled = 0
    for call in calls.values():
        size = sum(len(cell.encode()) for row in call for cell in row.values() if isinstance(cell, str))
        if part and filled + size > PART_BYTES:
            yield part
            part, filled = [], 0
        part += call
        filled += size
    yield part
