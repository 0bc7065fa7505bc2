"""The rows of an import table, whatever its file format, under our column names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from valkompass import limits
from valkompass.errors import Problem, UserError, suggest, user_error
from valkompass.json_text import parse_json
from valkompass.plain_text import printable
from valkompass.study.table import read_table
from valkompass.study.text import check_size, fold, read_text

REQUIRED = ("config", "question", "sample", "reply")
COLUMNS = (*REQUIRED, "condition", "run", "request", "time", "record")
TABLE_SUFFIXES = (".parquet", ".jsonl", ".ndjson", ".csv", ".xlsx")
PARQUET_BATCH_ROWS = 64  # few, since one compressed value can stand for a large text on every row
Row = tuple[str, dict[str, Any]]  # its place in the file, and its cells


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


def read_rows(path: Path, renamed: Sequence[tuple[str, str]]) -> Iterator[Row]:
    """`renamed` pairs our name for a column with the file's."""
    for ours, _ in renamed:
        if ours not in COLUMNS:
            message = f'"{ours}" is not a column of ours, which comes before the =. {suggest(ours, COLUMNS)}'
            raise user_error(message, place="--column")
    names = {name: name for name in COLUMNS} | dict(renamed)
    needed = list(dict.fromkeys([*REQUIRED, *dict(renamed)]))
    readers = {".parquet": _parquet_rows, ".jsonl": _json_rows, ".ndjson": _json_rows, ".json": _json_rows}
    for count, row in enumerate(readers.get(path.suffix.lower(), _sheet_rows)(path, names, needed), 1):
        if count > limits.IMPORT_ROWS:
            raise user_error(f"over the limit of {limits.IMPORT_ROWS:,} rows. Split the file.", path, row[0])
        yield row


def _locate(
    path: Path, place: str | None, columns: Iterable[str], names: dict[str, str], needed: list[str]
) -> dict[str, str]:
    """The file's column for each of ours that it has."""
    header = list(columns)
    located, messages = {}, []
    for ours, theirs in names.items():
        found = [column for column in header if fold(column) == fold(theirs)]
        if len(found) > 1:
            messages.append(f'the column "{theirs}" appears twice. Remove or rename one.')
        elif found:
            located[ours] = found[0]
        elif ours in needed:
            messages.append(
                f'there is no column "{theirs}". Name the one that holds it with --column {ours}=NAME. '
                f"The file has: {printable(', '.join(filter(None, header)))}."
            )
    if messages:
        raise UserError(*(Problem(message, path, place) for message in messages))
    return located


def _sheet_rows(path: Path, names: dict[str, str], needed: list[str]) -> Iterator[Row]:
    table = read_table(path, [names[name] for name in needed], limits.IMPORT_ROWS, limits.IMPORT_SHEET_BYTES)
    located = _locate(path, f"row {table.header_row}", table.columns, names, needed)
    indexes = {ours: table.columns.index(theirs) for ours, theirs in located.items()}
    for number, cells in table.rows:
        yield f"row {number}", {ours: cells[index] for ours, index in indexes.items()}


def _json_rows(path: Path, names: dict[str, str], needed: list[str]) -> Iterator[Row]:
    located: dict[tuple[str, ...], dict[str, str]] = {}
    # Not splitlines, which also breaks at separators that a JSON string may hold.
    for number, line in enumerate(
        re.finditer(r"([^\r\n]*)(?:\r*\n|\r|\Z)", read_text(path, limits.IMPORT_BYTES)), 1
    ):
        if not line[1].strip():
            continue
        place = f"line {number}"
        try:
            value = parse_json(line[1])
        except ValueError as error:
            cause = str(error).replace("line 1 ", "")
            raise user_error(
                f"broken JSON: {cause}. Write one whole object on each line.", path, place
            ) from None
        if not isinstance(value, dict):
            raise user_error("not a JSON object. Write one object on each line.", path, place)
        if "format" in value and "asked" in value:  # a line of another study's reply file
            yield place, {"record": value}
            continue
        if (keys := tuple(value)) not in located:
            located[keys] = _locate(path, place, keys, names, needed)
        yield place, {ours: value[theirs] for ours, theirs in located[keys].items()}


def _parquet_rows(path: Path, names: dict[str, str], needed: list[str]) -> Iterator[Row]:
    import pyarrow
    from pyarrow.parquet import ParquetFile

    check_size(path, limits.IMPORT_BYTES)
    number = unpacked = 0
    try:
        with ParquetFile(path) as file:
            if file.metadata.num_rows > limits.IMPORT_ROWS:
                raise user_error(f"over the limit of {limits.IMPORT_ROWS:,} rows. Split the file.", path)
            located = _locate(path, None, file.schema_arrow.names, names, needed)
            for batch in file.iter_batches(PARQUET_BATCH_ROWS, columns=list(set(located.values()))):
                if (unpacked := unpacked + batch.nbytes) > limits.IMPORT_BYTES:
                    limit = limits.IMPORT_BYTES // limits.MEGABYTE
                    raise user_error(f"over the limit of {limit} MB when unpacked. Split the file.", path)
                for cells in batch.to_pylist():
                    number += 1
                    yield f"row {number}", {ours: cells[theirs] for ours, theirs in located.items()}
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        message = f"not a readable Parquet file ({printable(str(error))}). Download or write it again."
        raise user_error(message, path) from None
