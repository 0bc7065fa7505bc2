"""Which of a file's columns hold what, and so which replies a row holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from valkompass.errors import Problem, UserError, suggest, user_error
from valkompass.json_text import as_object, json_value
from valkompass.plain_text import printable
from valkompass.replies.import_paths import paths_in, text_at
from valkompass.study.table import cell_text, count_named
from valkompass.study.text import fold

COLUMNS = ("config", "question", "sample", "reply", "condition", "run", "request", "time", "error", "record")
# Where a file has none of our name.
USUAL = {"config": "model", "question": "profile"}
OPENAI_BATCH = {
    "question": [["custom_id"]],
    "reply": [["response", "body"]],
    "error": [["error"], ["response", "body", "error"]],
}
# promptfoo's tables have a column "[model] prompt", and in older versions a verdict around each reply.
BRACKETED_MODEL = re.compile(r"\[([^\]]+)\] .*", re.DOTALL)
VERDICT = re.compile(r"\[(PASS|FAIL|ERROR)\] \([^\n]*\)\s*(.*?)\s*(?:(?:Pass|Fail) Reason: .*)?", re.DOTALL)
NO_ERROR = ("", "0", "false", "none", "null", "nan", "na", "{}", "[]")  # in an `error` column, folded
Cells = dict[str, str]  # one reply's, under our names
Paths = dict[str, list[list[str]]]  # for each of our columns, where to look


class BadCell(Exception):
    """The message gives the cause and the remedy."""


def has_failed(cells: Cells) -> bool:
    """Whether the row tells of an error, and has no reply but perhaps the body of that error."""
    if fold(cells.get("error", "")) in NO_ERROR:
        return False
    reply = cells.get("reply", "")
    return not reply.strip() or bool(as_object(json_value(reply)).get("error"))


@dataclass(frozen=True)
class Layout:
    paths: Paths
    required: list[str]  # ours that every row must have
    reply_columns: dict[str, Cells]  # in a wide table: each column of replies, and what its header says

    @property
    def columns(self) -> list[str]:
        """Those of the file that are read."""
        starts = (path[0] for paths in self.paths.values() for path in paths)
        return list(dict.fromkeys([*starts, *self.reply_columns]))

    def replies(self, path: Path, place: str, row: dict[str, Any]) -> Iterator[tuple[str, Cells]]:
        cells = {}
        for ours, paths in self.paths.items():
            if found := [text for steps in paths if (text := text_at(row, steps)) is not None]:
                cells[ours] = next(filter(None, found), "")
        absent = [".".join(self.paths[ours][0]) for ours in self.required if ours not in cells]
        if absent and not has_failed(cells):
            message = f'there is nothing at "{absent[0]}". {suggest(absent[0], paths_in(row))}'
            raise user_error(printable(message, 1000), path, place)
        if not self.reply_columns:
            yield place, cells
        for column, told in self.reply_columns.items():
            if not (reply := cell_text(row[column])).strip():
                continue  # here an empty cell is a question that was not asked
            own = {"reply": reply}
            if verdict := VERDICT.fullmatch(reply):
                own = {"reply": "", "error": reply} if verdict[1] == "ERROR" else {"reply": verdict[2]}
            yield f"{place}, column {printable(column, 40)}", cells | told | own


class Columns:
    def __init__(
        self, renamed: Mapping[str, str], is_question: Callable[[str], bool], is_config: Callable[[str], bool]
    ) -> None:
        """`renamed` has the file's name for some of our columns, which may be a path."""
        for ours in renamed:
            if ours not in COLUMNS:
                cause = f'"{ours}" is not a column of ours, which comes before the =.'
                raise user_error(f"{cause} {suggest(ours, COLUMNS)}", place="--column")
        self._renamed, self._is_question, self._is_config = renamed, is_question, is_config
        self.reply_path = self._renamed.get("reply", "").split(".")
        self.unused: dict[str, None] = {}  # columns of wide tables, where a slip in a header loses replies

    def rate(self, header: list[str]) -> float:
        """How much a row looks like the header."""
        starts = [name.partition(".")[0] for name in self._renamed.values()]
        named = count_named(header, [*COLUMNS, *USUAL.values(), *self._renamed.values(), *starts])
        return named + (sum(bool(cell.strip()) for cell in header) > 1) / 2

    def layout(self, path: Path, place: str | None, header: list[str], sample: dict[str, Any]) -> Layout:
        """`sample` is a row, to show what the file has."""

        def check(faults: Iterable[str]) -> None:
            if problems := [Problem(fault, path, place) for fault in faults]:
                raise UserError(*problems)

        paths = {ours: found for ours in COLUMNS if (found := self._paths_to(ours, header))}
        doubled = [found[0][0] for found in paths.values() if len(found) > 1]
        check(f'the column "{name}" appears twice. Remove or rename one.' for name in doubled)
        if {"custom_id", "response"} <= set(header):
            for ours, batch_paths in OPENAI_BATCH.items():
                if ours not in self._renamed and (ours == "error" or ours not in header):
                    paths[ours] = batch_paths
        taken = {steps[0] for found in paths.values() for steps in found}
        others = [name for name in header if name and name not in taken]
        reply_columns = {} if "reply" in paths or "reply" in self._renamed else self._wide(paths, others)
        needed = ["reply"] if "request" in paths else ["reply", "question"]  # a prompt shows its question
        if reply_columns or "record" in paths:
            needed = []
        required = [ours for ours in (*needed, *self._renamed) if ours != "error"]
        if absent := next((ours for ours in required if ours not in paths), None):
            cause = f'there is no column "{self._renamed.get(absent, absent)}".'
            listed = printable(", ".join(paths_in(sample)), 1500)
            check(
                [f"{cause} Name the one that holds it with --column {absent}=NAME. The file has: {listed}."]
            )
        named = Counter(fold(own) for name in others for own in reply_columns.get(name, {}).values())
        twice = [printable(name, 100) for name, count in named.items() if count > 1]
        check(f'several columns hold replies for "{name}". Keep one.' for name in twice)
        if reply_columns:
            self.unused |= dict.fromkeys(name for name in others if name not in reply_columns)
        return Layout(paths, required, reply_columns)

    def _paths_to(self, ours: str, header: list[str]) -> list[list[str]]:
        for name in [self._renamed[ours]] if ours in self._renamed else [ours, USUAL.get(ours, ours)]:
            # A column may have a full stop in its own name.
            for start, *steps in ([name], name.split(".")):
                if found := [[column, *steps] for column in header if fold(column) == fold(start)]:
                    return found
        return []

    def _wide(self, paths: Paths, others: list[str]) -> dict[str, Cells]:
        """With a column for each model, or else with one for each question."""
        if "question" not in paths:
            if not any(map(self._is_question, others)):
                return {}
            # A number that is no question's is reported, since the others may then be off by one.
            return {name: {"question": name} for name in others if self._is_question(name) or name.isdigit()}
        if "config" in paths:
            return {}
        named = {name: found[1] if (found := BRACKETED_MODEL.fullmatch(name)) else name for name in others}
        return {name: {"config": own} for name, own in named.items() if own != name or self._is_config(own)}
