"""From a row of an import table to a record."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from pydantic import ValidationError

from valkompass import limits
from valkompass.errors import suggest, user_error
from valkompass.json_text import as_object, parse_json
from valkompass.plain_text import printable
from valkompass.replies.ledger import as_reply_of
from valkompass.replies.private import cleaned
from valkompass.replies.record import FORMAT, Asked, Mode, Record, explain_invalid, timestamp
from valkompass.study.fields import check_id
from valkompass.study.model import MAIN, Study
from valkompass.study.runs import DEFAULT_RUN
from valkompass.study.text import fold, tidy
from valkompass.tasks import todays_prompts

MODES: dict[str, Mode] = {"json_schema": "strict", "json_object": "soft"}
WHOLE_NUMBER = re.compile(r"(\d+)[.,]0+")  # as a spreadsheet or a column with gaps writes it


@dataclass(frozen=True)
class ImportOptions:
    columns: Sequence[tuple[str, str]]  # our name, and the file's
    aliases: Sequence[tuple[str, str]]  # a configuration's id, and the file's name for it
    run: str | None
    source: str | None
    samples_from_zero: bool


class BadCell(Exception):
    """The message gives the cause and the remedy."""


class Names:
    """Finds an id by itself or, where that is unambiguous, by another name for it."""

    def __init__(
        self, kind: str, ids: Iterable[str], *others: Iterable[tuple[str, str]], remedy: str
    ) -> None:
        self._kind, self._ids, self._remedy = kind, list(ids), remedy
        self._by_name: dict[str, list[str]] = {}
        for pairs in reversed([[(id_, id_) for id_ in self._ids], *others]):
            found: dict[str, dict[str, None]] = {}
            for id_, name in pairs:
                found.setdefault(fold(name), {})[id_] = None
            self._by_name |= {name: list(ids) for name, ids in found.items()}
        self._match = cache(self._match_or_explain)

    def alias(self, id_: str, name: str) -> None:
        self._by_name[fold(name)] = [id_]

    def find(self, name: str) -> str:
        found, message = self._match(name)
        if found is None:
            raise BadCell(message)
        return found

    def _match_or_explain(self, name: str) -> tuple[str | None, str]:
        ids = self._by_name.get(fold(name)) or self._by_name.get(_without_decimals(name), [])
        if len(ids) == 1:
            return ids[0], ""
        shown = printable(name, 100)
        if ids:
            return None, f'"{shown}" fits several {self._kind}s: {", ".join(ids)}. Use the id of one.'
        return None, f'unknown {self._kind} "{shown}". {suggest(shown, self._ids)} {self._remedy}'


class RecordMaker:
    def __init__(self, study: Study, options: ImportOptions) -> None:
        self._study, self._options = study, options
        self._prompts = todays_prompts(study)
        self._now = datetime.now(UTC)
        self._stamps: dict[str, str] = {}
        self._file_runs: set[str] = set()
        configs = study.configurations.values()
        questions = study.questions | study.controls
        self._configs = Names(
            "configuration",
            study.configurations,
            [(config.id, config.name) for config in configs],
            [(config.id, config.model) for config in configs],
            remedy="Or declare it in models.yaml, or map it with --alias ID=NAME.",
        )
        for id_, name in options.aliases:
            if id_ not in study.configurations:
                message = f'unknown configuration "{id_}". {suggest(id_, study.configurations)}'
                raise user_error(message, place="--alias")
            self._configs.alias(id_, name)
        wordings = [(name, text) for name, question in questions.items() for text in question.text.values()]
        self._questions = Names("question", questions, wordings, remedy="Or add it to the questions.")
        self._conditions = Names("condition", study.conditions, remedy="Or declare it in study.yaml.")

    def make(self, cells: dict[str, Any], file_name: str) -> Record:
        record = self._restored(cells) if cells.get("record") else self._stamped(cells)
        source = self._options.source or record.source or printable(file_name)
        return cleaned(record.model_copy(update={"source": source}))

    def _restored(self, cells: dict[str, Any]) -> Record:
        """A whole record keeps what it asked, even where that is stale today."""
        value = cells["record"]
        try:
            value = parse_json(value) if isinstance(value, str) else value
            record = Record.model_validate(value)
        except ValidationError as error:
            raise BadCell(printable(explain_invalid(value, error, "Export it again."))) from None
        except ValueError as error:
            raise BadCell(f"the record is broken JSON ({error}). Export it again.") from None
        _check_size(record.response or record.reply or "")
        config = self._study.configurations[self._configs.find(_text(cells.get("config")) or record.config)]
        run = self._run(_text(cells.get("run")) or record.run)
        return as_reply_of(config, record).model_copy(update={"run": run})

    def _stamped(self, cells: dict[str, Any]) -> Record:
        """A bare reply is taken to answer today's wording."""
        config = self._study.configurations[self._configs.find(_text(cells["config"]))]
        question = self._questions.find(_text(cells["question"]))
        condition = self._conditions.find(_text(cells.get("condition")).strip() or MAIN)
        if (prompt := self._prompts.get((condition, question))) is None:
            raise BadCell(self._not_asked(condition, question))
        run, reply, request = self._run(_text(cells.get("run"))), _text(cells["reply"]), _request(cells)
        _check_size(reply)
        if run not in self._stamps:  # a millisecond apart, so that runs keep the file's order
            self._stamps[run] = timestamp(self._now + timedelta(milliseconds=len(self._stamps)))
        return Record(
            format=FORMAT,
            config=config.id,
            run=run,
            condition=condition,
            question=question,
            sample=self._sample(_text(cells["sample"])),
            asked=Asked.of(config, prompt),
            stored=self._stamps[run],
            time=_time(_text(cells.get("time")).strip()),
            mode=MODES.get(str(as_object(as_object(request).get("response_format")).get("type"))),
            request=request,
            reply=reply,
            task=prompt.task,
        )

    def _not_asked(self, condition: str, question: str) -> str:
        if question in self._study.controls:
            return f'the condition "{condition}" has no controls of its own. Remove the row.'
        return f'the condition "{condition}" has no wording for question {question}. Add one.'

    def _run(self, name: str) -> str:
        if self._options.run:
            self._file_runs.add(tidy(name))
            if len(self._file_runs) > 1:
                raise BadCell("the file holds several runs, and runs are never pooled. Leave out --run.")
            return self._options.run
        try:
            return _checked_run(name)
        except ValueError as error:
            raise BadCell(f"the run {printable(str(error))} Or name it with --run.") from None

    def _sample(self, text: str) -> int:
        digits = _without_decimals(text)
        first = 0 if self._options.samples_from_zero else 1
        if re.fullmatch(r"\d{1,9}", digits) and first <= int(digits) < limits.SAMPLES + first:
            return int(digits) + 1 - first
        remedy = "Add --samples-from-zero." if digits == "0" else "Correct it."
        last = limits.SAMPLES + first - 1
        raise BadCell(
            f'the sample "{printable(text, 40)}" is not a number from {first} to {last:,}. {remedy}'
        )


@cache
def _checked_run(name: str) -> str:
    return check_id(name) if name.strip() else DEFAULT_RUN


def _text(cell: Any) -> str:
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    if isinstance(cell, dict | list):
        return json.dumps(cell, ensure_ascii=False, default=str)
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _without_decimals(text: str) -> str:
    return found[1] if (found := WHOLE_NUMBER.fullmatch(text.strip())) else tidy(text)


def _check_size(reply: str) -> None:
    if len(reply) > limits.RESPONSE_BYTES:
        limit = limits.RESPONSE_BYTES // limits.MEGABYTE
        raise BadCell(f"the reply is over the limit of {limit} MB. Remove the row.")


def _request(cells: dict[str, Any]) -> dict[str, Any] | None:
    """A request that is no JSON object, such as a bare prompt, is kept as text."""
    text = _text(cells.get("request"))
    with suppress(ValueError):
        if isinstance(value := parse_json(text), dict | None):
            return value
    return {"text": text} if text.strip() else None


def _time(text: str) -> str | None:
    if not text:
        return None
    try:
        if re.fullmatch(r"\d{10}(\.\d+)?|\d{13}", text):  # since 1970, in seconds or milliseconds
            return timestamp(datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC))
        moment = datetime.fromisoformat(tidy(text).removesuffix(" UTC"))
        return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        message = (
            f'the time "{printable(text, 40)}" is unclear. Write it as 2026-07-01 or 2026-07-01T12:00:00Z.'
        )
        raise BadCell(message) from None
