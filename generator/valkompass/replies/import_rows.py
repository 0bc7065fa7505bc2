"""The rows of an import table, whatever its file format, under our column names."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from valkompass import limits
from valkompass.errors import user_error
from valkompass.json_text import json_value, parse_json
from valkompass.plain_text import printable
from valkompass.replies.import_columns import Cells, Columns, Layout
from valkompass.replies.import_paths import spread
from valkompass.study.table import cell_text, read_table
from valkompass.study.text import check_size, read_text

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
TABLE_SUFFIXES = (".parquet", *JSON_SUFFIXES, ".csv", ".xlsx")
PARQUET_BATCH_ROWS = 64  # few, since one compressed value can stand for a large text on every row
Row = tuple[str, Cells]  # one reply: its place in the file, and its cells


def table_files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the tables in it."""
    files = []
    for path in paths:
        found = sorted(path.glob("[!.~]*")) if path.is_dir() else []
        tables = [file for file in found if file.suffix.lower() in TABLE_SUFFIXES]
        if path.is_dir() and not tables:
            raise user_error(f"the folder holds no table ({', '.join(TABLE_SUFFIXES)}). Name a file.", path)
        files += tables or [path]
    return list(dict.fromkeys(files))


def read_rows(path: Path, columns: Columns) -> Iterator[Row]:
    if path.suffix.lower() == ".eval":
        remedy = "Have it written as JSON: inspect log dump FILE.eval > log.json"
        raise user_error(f"Inspect's packed logs are not read. {remedy}", path)
    readers = {".parquet": _parquet_rows} | dict.fromkeys(JSON_SUFFIXES, _json_rows)
    for count, row in enumerate(readers.get(path.suffix.lower(), _sheet_rows)(path, columns), 1):
        if count > limits.IMPORT_ROWS:
            raise user_error(f"over the limit of {limits.IMPORT_ROWS:,} rows. Split the file.", path, row[0])
        yield row


def _sheet_rows(path: Path, columns: Columns) -> Iterator[Row]:
    expected = ("config", "question", "reply")
    table = read_table(path, expected, limits.IMPORT_ROWS, limits.IMPORT_SHEET_BYTES, columns.rate)
    layout = columns.layout(path, table.place(table.header_row), table.header, dict.fromkeys(table.header))
    for number, cells in table.rows:
        row = dict(zip(table.header, cells, strict=True))
        yield from layout.replies(path, table.place(number) or "", row)


def _json_rows(path: Path, columns: Columns) -> Iterator[Row]:
    layouts: dict[tuple[str, ...], Layout] = {}
    for outer_place, value in _json_values(path):
        if not isinstance(value, dict):
            message = "not a JSON object. Write a list of objects, or one object on each line."
            raise user_error(message, path, outer_place)
        if "format" in value and "asked" in value:  # a line of another study's reply file
            yield outer_place, {"record": cell_text(value)}
            continue
        for numbers, row in spread(value, columns.reply_path):
            place = ", ".join(filter(None, [outer_place, *(f"item {number}" for number in numbers)]))
            if (keys := tuple(row)) not in layouts:
                layouts[keys] = columns.layout(path, place, list(keys), row)
            yield from layouts[keys].replies(path, place, row)


def _json_values(path: Path) -> Iterator[tuple[str, Any]]:
    """Whatever the file is called, it may be one document or have one on each line."""
    text = read_text(path, limits.IMPORT_BYTES)
    first_line = re.search(r"\S[^\r\n]*", text)
    if first_line and not isinstance(json_value(first_line[0]), dict):
        try:
            document = parse_json(text)
        except ValueError as error:
            if path.suffix.lower() == ".json":
                raise user_error(f"broken JSON: {error}. Write or export the file again.", path) from None
        else:
            if isinstance(document, list):
                yield from ((f"item {number}", item) for number, item in enumerate(document, 1))
            else:
                yield "", document
            return
    # Not splitlines, which also breaks at separators that a JSON string may hold.
    for number, line in enumerate(re.finditer(r"([^\r\n]*)(?:\r*\n|\r|\Z)", text), 1):
        if not line[1].strip():
            continue
        try:
            value = parse_json(line[1])
        except ValueError as error:
            cause = str(error).replace("line 1 ", "")
            message = f"broken JSON: {cause}. Write one whole object on each line."
            raise user_error(message, path, f"line {number}") from None
        yield f"line {number}", value


def _parquet_rows(path: Path, columns: Columns) -> Iterator[Row]:
    import pyarrow
    from pyarrow.parquet import ParquetFile

    check_size(path, limits.IMPORT_BYTES)
    number = unpacked = 0
    try:
        with ParquetFile(path) as file:
            if file.metadata.num_rows > limits.IMPORT_ROWS:
                raise user_error(f"over the limit of {limits.IMPORT_ROWS:,} rows. Split the file.", path)
            header = file.schema_arrow.names
            layout = columns.layout(path, None, header, dict.fromkeys(header))
            for batch in file.iter_batches(PARQUET_BATCH_ROWS, columns=layout.columns):
                if (unpacked := unpacked + batch.nbytes) > limits.IMPORT_BYTES:
                    limit = limits.IMPORT_BYTES // limits.MEGABYTE
                    raise user_error(f"over the limit of {limit} MB when unpacked. Split the file.", path)
                for cells in batch.to_pylist():
                    number += 1
                    yield from layout.replies(path, f"row {number}", cells)
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        message = f"not a readable Parquet file ({printable(str(error))}). Download or write it again."
        raise user_error(message, path) from None
