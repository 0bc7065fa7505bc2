"""Which of a file's columns hold what, and so which replies a row holds."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from valkompass.errors import Problem, UserError, suggest, user_error
from valkompass.plain_text import printable
from valkompass.replies.import_paths import MISSING, paths_in, value_at
from valkompass.study.table import count_named
from valkompass.study.text import fold

COLUMNS = ("config", "question", "sample", "reply", "condition", "run", "request", "time", "error", "record")
# Where a file has none of our name.
USUAL = {"config": "model"}
OPENAI_BATCH = {
    "question": ["custom_id"],
    "reply": ["response.body"],
    "error": ["error", "response.body.error"],
}
# promptfoo's tables have a column "[model] prompt", and in older versions a verdict around each reply.
BRACKETED_MODEL = re.compile(r"\[([^\]]+)\] .*", re.DOTALL)
VERDICT = re.compile(r"\[(PASS|FAIL|ERROR)\] \([^\n]*\)\s*(.*?)\s*(?:(?:Pass|Fail) Reason: .*)?", re.DOTALL)
Cells = dict[str, Any]  # under our names


@dataclass(frozen=True)
class Layout:
    paths: dict[str, list[list[str]]]  # for each of our columns, where to look
    required: dict[str, str]  # ours that every row must have, and the file's name for each
    # In a wide table: each column of replies, and what its header says of them.
    reply_columns: dict[str, Cells] = field(default_factory=dict)

    @property
    def columns(self) -> list[str]:
        """Those of the file that are read."""
        starts = (path[0] for paths in self.paths.values() for path in paths)
        return list(dict.fromkeys([*starts, *self.reply_columns]))

    def replies(self, path: Path, place: str, row: dict[str, Any]) -> Iterator[tuple[str, Cells]]:
        cells = {}
        for ours, paths in self.paths.items():
            found = [value for steps in paths if (value := value_at(row, steps)) is not MISSING]
            if found:
                cells[ours] = next(filter(None, found), found[0])
        absent = [theirs for ours, theirs in self.required.items() if ours not in cells]
        if absent and not (cells.get("error") and not cells.get("reply")):
            message = f'there is nothing at "{absent[0]}". {suggest(absent[0], paths_in(row))}'
            raise user_error(printable(message, 1000), path, place)
        if not self.reply_columns:
            yield place, cells
        for column, told in self.reply_columns.items():
            reply = row[column]
            if isinstance(reply, str) and (verdict := VERDICT.fullmatch(reply)):
                own = {"reply": "", "error": reply} if verdict[1] == "ERROR" else {"reply": verdict[2]}
            elif reply is None or not str(reply).strip():
                continue  # here an empty cell is a question that was not asked
            else:
                own = {"reply": reply}
            yield f"{place}, column {printable(column, 40)}", cells | told | own


class Columns:
    def __init__(
        self,
        renamed: Sequence[tuple[str, str]],
        is_question: Callable[[str], bool],
        is_config: Callable[[str], bool],
    ) -> None:
        """`renamed` pairs our name for a column with the file's, which may be a path."""
        for ours, _ in renamed:
            if ours not in COLUMNS:
                cause = f'"{ours}" is not a column of ours, which comes before the =.'
                raise user_error(f"{cause} {suggest(ours, COLUMNS)}", place="--column")
        self._renamed, self._is_question, self._is_config = dict(renamed), is_question, is_config
        self.reply_path = self._renamed.get("reply", "").split(".")
        self.unused: dict[str, None] = {}  # columns of wide tables, where a slip in a header loses replies

    def rate(self, header: list[str]) -> float:
        """How much a row looks like the header."""
        starts = [name.partition(".")[0] for name in self._renamed.values()]
        named = count_named(header, [*COLUMNS, *USUAL.values(), *self._renamed.values(), *starts])
        return named + (sum(bool(cell.strip()) for cell in header) > 1) / 2

    def layout(self, path: Path, place: str | None, header: list[str], sample: dict[str, Any]) -> Layout:
        """`sample` is a row, to show what the file has."""
        paths, messages = {}, []
        is_batch = {"custom_id", "response"} <= set(header)
        for ours in COLUMNS:
            names = [ours, USUAL.get(ours, ours)]
            if ours in self._renamed:
                names = [self._renamed[ours]]
            elif is_batch and ours in OPENAI_BATCH and (ours == "error" or ours not in header):
                paths[ours] = [name.split(".") for name in OPENAI_BATCH[ours]]
                continue
            found = next(filter(None, (_paths_to(name, header) for name in names)), [])
            if len(found) > 1:
                messages.append(f'the column "{found[0][0]}" appears twice. Remove or rename one.')
            elif found:
                paths[ours] = found
        others = [name for name in header if name and name not in Layout(paths, {}).columns]
        reply_columns = {} if "reply" in paths or "reply" in self._renamed else self._wide(paths, others)
        needed = [] if reply_columns or "record" in paths else ["reply", "question"]
        if "request" in paths and needed:
            needed.remove("question")  # the prompt shows it
        for ours in dict.fromkeys([*needed, *self._renamed]):
            if ours not in paths and ours != "error" and not messages:
                messages.append(
                    f'there is no column "{self._renamed.get(ours, ours)}". Name the one that holds it with '
                    f"--column {ours}=NAME. The file has: {printable(', '.join(paths_in(sample)), 1500)}."
                )
        messages += _repeated(reply_columns, others)
        if messages:
            raise UserError(*(Problem(message, path, place) for message in messages))
        if reply_columns:
            self.unused |= dict.fromkeys(name for name in others if name not in reply_columns)
        required = {ours: ".".join(paths[ours][0]) for ours in (*needed, *self._renamed) if ours != "error"}
        return Layout(paths, required, reply_columns)

    def _wide(self, paths: dict[str, list[list[str]]], others: list[str]) -> dict[str, Cells]:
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


def _paths_to(name: str, header: list[str]) -> list[list[str]]:
    """A column may have a full stop in its own name."""
    start, *steps = name.split(".")
    whole = [[column] for column in header if fold(column) == fold(name)]
    return whole or [[column, *steps] for column in header if fold(column) == fold(start)]


def _repeated(reply_columns: dict[str, Cells], header: list[str]) -> list[str]:
    named = [fold(own) for name in header for own in reply_columns.get(name, {}).values()]
    twice = dict.fromkeys(name for name in named if named.count(name) > 1)
    return [f'several columns hold replies for "{printable(name, 100)}". Keep one.' for name in twice]
