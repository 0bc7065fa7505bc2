"""From a row of an import table to a record."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from valkompass import limits
from valkompass.errors import check_known, suggest
from valkompass.grouping import grouped
from valkompass.json_text import as_object, json_value, parse_json
from valkompass.plain_text import printable
from valkompass.providers import DEFAULT_DIALECT, find_dialect
from valkompass.replies.import_columns import BadCell, Cells, Columns, has_failed
from valkompass.replies.import_models import Declaration, declaration
from valkompass.replies.import_rows import read_rows
from valkompass.replies.import_times import DateOrder, Times
from valkompass.replies.import_wording import prompt_in, wordings_shown
from valkompass.replies.ledger import as_reply_of
from valkompass.replies.private import cleaned
from valkompass.replies.record import FORMAT, Asked, Mode, Record, explain_invalid, timestamp
from valkompass.study.fields import check_id
from valkompass.study.load import with_defaults
from valkompass.study.model import ADVICE, MAIN, Study
from valkompass.study.runs import DEFAULT_RUN
from valkompass.study.schema import Configuration
from valkompass.study.text import fold, tidy
from valkompass.tasks import todays_prompts

MODES: dict[str, Mode] = {"json_schema": "strict", "json_object": "soft"}
WHOLE_NUMBER = re.compile(r"(\d+)[.,]0+")  # as a spreadsheet or a column with gaps writes it


@dataclass(frozen=True)
class ImportOptions:
    columns: Mapping[str, str]  # from our name to the file's
    aliases: Sequence[tuple[str, str]]  # a configuration's id, and the file's name for it
    run: str | None
    source: str | None
    samples_from_zero: bool
    config: str | None = None  # whose replies the files hold
    add_models: bool = False
    keep_unread: bool = False
    dates: DateOrder | None = None


class Names:
    """Finds an id by itself or, where that is unambiguous, by another name for it."""

    def __init__(
        self, kind: str, ids: Collection[str], *others: Iterable[tuple[str, str]], remedy: str
    ) -> None:
        self._kind, self._remedy = kind, remedy
        self._suggest = cache(lambda name: suggest(name, ids))  # one slip fills many rows
        self._by_name: dict[str, list[str]] = {}
        for pairs in reversed([[(id_, id_) for id_ in ids], *others]):
            self._by_name |= grouped(dict.fromkeys((fold(name), id_) for id_, name in pairs))

    def alias(self, id_: str, name: str) -> None:
        self._by_name[fold(name)] = [id_]

    def knows(self, name: str) -> bool:
        return bool(self._named(name))

    def _named(self, name: str) -> list[str]:
        return self._by_name.get(fold(name)) or self._by_name.get(_without_decimals(name), [])

    def find(self, name: str) -> str:
        ids, shown = self._named(name), printable(name, 100)
        if not ids:
            raise BadCell(f'unknown {self._kind} "{shown}". {self._suggest(shown)} {self._remedy}')
        if len(ids) > 1:
            raise BadCell(f'"{shown}" fits several {self._kind}s: {", ".join(ids)}. Use the id of one.')
        return ids[0]


class RecordMaker:
    def __init__(self, study: Study, options: ImportOptions) -> None:
        self._study, self._options = study, options
        self._prompts = todays_prompts(study)
        self._now = datetime.now(UTC)
        self._run_order: dict[str, int] = {}
        self._file_runs: set[str] = set()
        self._file_models: set[str] = set()
        self._numbered: dict[tuple[object, ...], tuple[int, str]] = {}  # the last sample, and its prompt
        self._shown, self._times = cache(self._shown_in), cache(self._times_in)
        self.configurations = dict(study.configurations)
        self.declared: list[Declaration] = []  # the configurations that the files have added
        configs = study.configurations.values()
        questions = study.questions | study.controls
        self._configs = Names(
            "configuration",
            study.configurations,
            [(config.id, config.name) for config in configs],
            [(config.id, config.model) for config in configs],
            remedy="Or map it with --alias ID=NAME, or have it declared in models.yaml with --add-models.",
        )
        for id_, name in options.aliases:
            check_known("configuration", id_, study.configurations, "--alias")
            self._configs.alias(id_, name)
        wordings = [(name, text) for name, question in questions.items() for text in question.text.values()]
        self._questions = Names("question", questions, wordings, remedy="Or add it to the questions.")
        self._conditions = Names("condition", study.all_conditions, remedy="Or declare it in study.yaml.")
        self._voters = Names("voter", study.electorate.voters, remedy="The table `voters` lists them.")
        self.columns = Columns(options.columns, self._is_asked, self._configs.knows)

    def _times_in(self, file: Path) -> Times:
        column = (cells.get("time", "") for _, cells in read_rows(file, self.columns))
        languages = (self._study.prompt_language, *self._study.settings.languages)
        return Times(column, self._options.dates, languages)

    def make(self, cells: Cells, file: Path) -> Record | None:
        """None for a call that failed."""
        record = self._restored(cells) if cells.get("record") else self._stamped(cells, file)
        if record is None:
            return None
        if len(record.response or record.reply or "") > limits.RESPONSE_BYTES:
            limit = limits.RESPONSE_BYTES // limits.MEGABYTE
            raise BadCell(f"the reply is over the limit of {limit} MB. Remove the row.")
        source = self._options.source or record.source or printable(file.name)
        return cleaned(record.model_copy(update={"source": source}))

    def _restored(self, cells: Cells) -> Record:
        """A whole record keeps what it asked, even where that is stale today."""
        try:
            record = Record.model_validate(parse_json(cells["record"]))
        except ValidationError as error:
            raise BadCell(printable(explain_invalid(error, "Export it again."))) from None
        except ValueError as error:
            raise BadCell(f"the record is broken JSON ({error}). Export it again.") from None
        config = self._config(cells.get("config") or record.config, record.asked)
        run = self._run(cells.get("run") or record.run)
        return as_reply_of(config, record).model_copy(update={"run": run})

    def _stamped(self, cells: Cells, file: Path) -> Record | None:
        """A bare reply is taken to answer today's wording."""
        reply, response, served_by = cells.get("reply", ""), None, None
        if _is_completion(reply):
            if (decoded := find_dialect(DEFAULT_DIALECT).decode(reply).reply) is None:
                return None
            reply, response, served_by = decoded.text, reply, decoded.model
        elif has_failed(cells):
            return None
        elif "reply" not in cells:
            raise BadCell("the row has neither a record nor a reply. Remove it.")
        config = self._config(self._config_name(cells.get("config", served_by), file))
        request = _request(cells.get("request", ""))
        condition = self._conditions.find(cells.get("condition", "").strip() or self._implied(cells, request))
        if "question" in cells:
            to_voter = condition == ADVICE and self._study.settings.advice
            question = (self._voters if to_voter else self._questions).find(cells["question"])
        else:
            question = self._question_shown(condition, prompt_in(request))
        if (prompt := self._prompts.get((condition, question))) is None:
            raise BadCell(self._not_asked(condition, question))
        run = self._run(cells.get("run", ""))
        if "sample" in cells:
            sample = self._sample(cells["sample"])
        else:
            sample = self._next_sample((file, config.id, run, condition, question), prompt_in(request))
        # Runs are stored a millisecond apart, so that they keep the file's order.
        delay = timedelta(milliseconds=self._run_order.setdefault(run, len(self._run_order)))
        return Record(
            format=FORMAT,
            config=config.id,
            run=run,
            condition=condition,
            question=question,
            sample=sample,
            asked=Asked.of(config, prompt),
            stored=timestamp(self._now + delay),
            time=self._times(file).read(cells.get("time", "")),
            mode=MODES.get(str(as_object(as_object(request).get("response_format")).get("type"))),
            request=request,
            response=response,
            reply=reply,
            task=prompt.task,
        )

    def _is_asked(self, name: str) -> bool:
        return self._questions.knows(name) or self._voters.knows(name)

    def _implied(self, cells: Cells, request: dict[str, Any] | None) -> str:
        """The condition of a row that names none: advice if it can only be a voter's."""
        if not self._study.electorate.voters:
            return MAIN
        if "question" in cells:
            name = cells["question"]
            is_like_voter = name.strip().rpartition("-")[0] in self._study.parties
            is_voter = (is_like_voter or self._voters.knows(name)) and not self._questions.knows(name)
        else:
            prompt = prompt_in(request)
            is_voter = len(self._shown(MAIN, prompt)) > 1 and bool(self._shown(ADVICE, prompt))
        return ADVICE if is_voter else MAIN

    def _config_name(self, name: str | None, file: Path) -> str:
        if isinstance(json_value(name or ""), dict | list):
            raise BadCell("the config is no single name. Give the path to one with --column config=PATH.")
        if self._options.config:
            self._file_models.add(fold(name or ""))
            if len(self._file_models - {""}) > 1:
                raise BadCell("the replies are from several models. Leave out --config.")
            return self._options.config
        if name is None and not self._configs.knows(file.stem):
            raise BadCell("nothing says which model replied. Add --config ID, or --column config=NAME.")
        return file.stem if name is None else name

    def _config(self, name: str, asked: Asked | None = None) -> Configuration:
        """`asked` is from a whole record, which knows more of its model than the name."""
        if self._options.add_models and name.strip() and not self._configs.knows(name):
            try:
                keys = declaration(printable(tidy(name)), self.configurations)
            except ValueError as error:
                raise BadCell(f"{error} Declare the model in models.yaml.") from None
            if asked:
                keys |= {"model": asked.model} | ({"reasoning": asked.reasoning} if asked.reasoning else {})
            self.declared.append(keys)
            self.configurations[keys["id"]] = with_defaults(Configuration.model_validate(keys))
            self._configs.alias(keys["id"], name)
        return self.configurations[self._configs.find(name)]

    def _shown_in(self, condition: str, prompt: str) -> list[str]:
        wordings = {name: own.wording for (under, name), own in self._prompts.items() if under == condition}
        shown = wordings_shown(prompt, wordings.values())
        return [name for name, wording in wordings.items() if wording in shown]

    def _question_shown(self, condition: str, prompt: str) -> str:
        names = self._shown(condition, prompt)
        if len(names) == 1:
            return names[0]
        held = f"the wordings of the questions {', '.join(names)}" if names else "no question's wording"
        remedy = "Remove the row, or name the question with --column question=NAME."
        raise BadCell(f'the request "{printable(prompt, 80)}" holds {held}. {remedy}')

    def _next_sample(self, asking: tuple[object, ...], prompt: str) -> int:
        """Rows without a number are counted in their file's order, so that importing it again adds none."""
        last, earlier = self._numbered.get(asking, (0, prompt))
        if fold(prompt) != fold(earlier):
            raise BadCell(
                "an earlier row put this question to this model in other words, so the two are not samples "
                "of one prompt. Tell them apart in a `condition` or `run` column, or number them in `sample`."
            )
        if last == limits.SAMPLES:
            raise BadCell(f"over the limit of {limits.SAMPLES:,} samples. Use fewer.")
        self._numbered[asking] = last + 1, prompt
        return last + 1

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
            return check_id(name) if name.strip() else DEFAULT_RUN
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


def _without_decimals(text: str) -> str:
    return found[1] if (found := WHOLE_NUMBER.fullmatch(text.strip())) else tidy(text)


def _request(text: str) -> dict[str, Any] | None:
    """A request that is no JSON object, such as a bare prompt, is kept as text."""
    if isinstance(value := json_value(text, text), dict | None):
        return value
    return {"text": text} if text.strip() else None


def _is_completion(reply: str) -> bool:
    """Whether the cell holds a server's whole response, and not just what the model said."""
    match json_value(reply):
        case {"choices": [{"message": dict()}, *_]}:
            return True
    return False
