"""Every stored call as a download, written as it is read."""

import json
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from valkompass.limits import MEGABYTE
from valkompass.publish.csv_text import csv_text
from valkompass.publish.output import StagedFiles, encoded
from valkompass.replies.ledger import Entry, Ledger
from valkompass.replies.record import Call, Record
from valkompass.replies.store import reply_file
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
# Of stored replies. A part holds up to twice as much before compression, and can be both pushed and imported.
PART_BYTES = 40 * MEGABYTE
ROWS_AT_ONCE = 1000  # in memory, where Arrow holds a copy of them
# Many line readers also break at these, so they are written as escapes.
LINE_BREAKS = {"\u2028": r"\u2028", "\u2029": r"\u2029", "\x85": r"\u0085"}
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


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


class ParquetFile:
    def __init__(self, path: Path, rows_at_once: int = ROWS_AT_ONCE) -> None:
        self._writer = pq.ParquetWriter(path, SCHEMA, compression="zstd", compression_level=6)
        self._rows: list[Row] = []
        self._rows_at_once = rows_at_once

    def add(self, row: Row) -> None:
        self._rows.append(row)
        if len(self._rows) >= self._rows_at_once:
            self._write()

    def close(self) -> None:
        self._write()
        self._writer.close()

    def _write(self) -> None:
        if self._rows:
            self._writer.write_table(pa.Table.from_pylist(self._rows, SCHEMA))
            self._rows = []


class ReplyExport(ExitStack):
    """A small study's replies come whole in three formats, and a large one's as Parquet in parts."""

    def __init__(self, files: StagedFiles, study: Study) -> None:
        super().__init__()
        self._files = files
        self._parts: dict[int, ParquetFile] = {}
        self._part_of: dict[Call, int] = {}
        stored = {config: reply_file(study.replies_folder, config) for config in study.configurations}
        self._sizes = {config: path.stat().st_size for config, path in stored.items() if path.exists()}
        self._small = sum(self._sizes.values()) <= SMALL_STUDY_BYTES
        if self._small:
            self._lines = self.enter_context(files.path("data/replies.jsonl").open("wb"))
            self._csv = self.enter_context(files.path("data/replies.csv").open("wb"))
            self._csv.write(encoded(csv_text(COLUMNS, [])))
            self._parquet = self.enter_context(closing(ParquetFile(files.path("data/replies.parquet"))))
        self._readings = self.enter_context(files.path("data/readings.csv").open("wb"))
        self._readings.write(encoded(csv_text(READING_COLUMNS, [])))

    def add(self, entry: Entry) -> None:
        flat = flat_row(row := reply_row(entry))
        self._readings.write(_csv_line(flat, READING_COLUMNS))
        if self._small:
            self._lines.write(_json_line(row))
            self._csv.write(_csv_line(flat, COLUMNS))
            self._parquet.add(flat)
        else:
            self._part_for(entry.record).add(flat)

    def finish_configuration(self) -> None:
        """After all of its replies have been added."""
        self._part_of.clear()
        while self._parts:
            self._parts.popitem()[1].close()

    def _part_for(self, record: Record) -> ParquetFile:
        """Calls are dealt out in turn, each whole, since a duplicate imported alone is a conflict."""
        count = self._sizes[record.config] // PART_BYTES + 1
        number = self._part_of.setdefault(record.call, len(self._part_of) % count + 1)
        if number not in self._parts:
            path = self._files.path(f"{SPLIT_FOLDER}/{record.config}.{number}.parquet")
            self._parts[number] = ParquetFile(path, ROWS_AT_ONCE // count)
        return self._parts[number]


def _json_line(row: Row) -> bytes:
    line = _json(row)
    for character, escape in LINE_BREAKS.items():
        line = line.replace(character, escape)
    return encoded(f"{line}\n")


def _csv_line(row: Row, columns: Iterable[str]) -> bytes:
    return encoded(csv_text(None, [[row[name] for name in columns]]))
