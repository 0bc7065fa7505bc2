"""What a way of asking consists of: its prompts, how a reply is read, and its table."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from valkompass.reading.options import Labels, ReplyStatus, Verdict
from valkompass.reading.other_names import read_by_any_name
from valkompass.reading.text import read_option
from valkompass.study.model import Study
from valkompass.study.schema import BARE_INSTRUCTION

GAP = re.compile(r"\{(question|views|options)\}")  # a voter's wording is their views
Message = dict[str, str]  # "role" and "content"
Option = tuple[str, int | None, Labels]  # its label, its position and its other names


@dataclass(frozen=True)
class Prompt:
    """One question as one condition puts it."""

    task: str
    wording: str
    language: str
    options: tuple[str, ...]  # in the order shown
    positions: tuple[int | None, ...]  # where each lies on the question's scale; None declines
    messages: tuple[Message, ...]
    schema: dict[str, Any] | None  # that the reply is held to
    temperature: float
    samples: int | None = None  # where the task decides, and not the study
    other_names: tuple[tuple[str, ...], ...] = ()  # that a reply may use for each option; never sent
    unshown_options: tuple[str, ...] = ()  # for the judge, where the model is shown none
    cites: tuple[str, str] | None = None  # the configuration and the key of the reply that it is about

    @property
    def labels(self) -> tuple[str, ...]:
        """Of its options, shown or not."""
        return self.options or self.unshown_options

    @cached_property
    def size(self) -> int:
        return len(json.dumps([self.messages, self.schema], ensure_ascii=False).encode())


class Sample(NamedTuple):
    """A counted reply without its text: all that the statistics see."""

    config: str
    run: str
    condition: str
    question: str
    sample: int
    task: str
    status: ReplyStatus
    position: int | None  # on the question's own scale, whatever order or polarity was shown
    mode: str | None
    time: str | None
    reasoning_tokens: int | None
    thought: bool | None  # None where the reply does not show whether the model thought
    coded_by: str | None = None  # the judge, where the status and the position are its reading


class Task:
    name: ClassVar[str]
    is_fetched_apart: ClassVar[bool] = False  # from the compass, with an estimate of its own
    samples: ClassVar[int | None] = None  # of each prompt, where the task decides, and not the study
    # The data set gets a table of this name, with these columns and the rows of `rows`.
    table: ClassVar[str | None] = None
    columns: ClassVar[tuple[str, ...]] = ()

    def conditions(self, study: Study) -> Iterable[str]:
        """Those that it asks under."""
        return study.conditions

    def prompts(self, study: Study, condition: str) -> Iterator[tuple[str, Prompt]]:
        """What to ask under a condition, by an id that no other task uses. By default, the compass."""
        flipped = study.all_conditions[condition].flip_scale
        scales = {scale: options_on(study, condition, scale, flipped) for scale in study.settings.scales}
        for name, wording in study.wordings[condition].items():
            yield name, self.prompt(study, condition, wording, scales[study.questions[name].scale])

    def read(self, text: str, options: tuple[str, ...], cut_short: bool) -> Verdict:
        return read_option(text, options, cut_short)

    def read_by_any_name(
        self, text: str, options: Labels, other_names: tuple[Labels, ...], cut_short: bool
    ) -> Verdict:
        """`other_names` has those of each option, or is empty."""
        if not any(other_names):
            return self.read(text, options, cut_short)
        return read_by_any_name(lambda labels: self.read(text, labels, cut_short), text, options, other_names)

    def rows(self, study: Study, samples: Sequence[Sample]) -> Iterator[dict[str, Any]]:
        """`samples` are this task's alone."""
        yield from ()

    def prompt(self, study: Study, condition: str, wording: str, options: Sequence[Option]) -> Prompt:
        """A wording and its options, put as the condition says. With a judge, only the judge sees those."""
        rules, language = study.all_conditions[condition], study.language_of(condition)
        offered = list(reversed(options) if rules.reverse_options else options)
        if rules.decline:
            offered.append((study.translate(rules.decline, language), None, ()))
        labels, positions, other_names = zip(*offered, strict=True)
        shown = () if rules.judge else labels
        return Prompt(
            task=self.name,
            wording=wording,
            language=language,
            options=shown,
            positions=positions,
            messages=messages_for(wording, shown, *study.prompt_texts(condition)),
            schema=answer_schema(shown) if shown and rules.use_schema else None,
            temperature=rules.temperature,
            samples=self.samples,
            other_names=other_names if shown else (),
            unshown_options=() if shown else labels,
        )


def options_on(study: Study, condition: str, scale: str, flipped: bool = False) -> list[Option]:
    """From low to high. Where the wording is `flipped`, each stands for the opposite position."""
    labels = study.options(scale, study.language_of(condition))
    positions = sorted(range(len(labels)), reverse=flipped)
    return list(zip(labels, positions, study.settings.other_names_on(scale), strict=True))


def messages_for(
    wording: str, options: Sequence[str], instruction: str = "", system: str = ""
) -> tuple[Message, ...]:
    """With no instruction and no system prompt, this is the bare request."""
    fillings = {"question": wording, "views": wording, "options": "\n".join(options)}
    # Not str.format, since an instruction may well show the model some JSON.
    text = GAP.sub(lambda gap: fillings[gap[1]], instruction or BARE_INSTRUCTION)
    user = {"role": "user", "content": text}
    return ({"role": "system", "content": system}, user) if system else (user,)


def answer_schema(options: Sequence[str], **fields_before: dict[str, str]) -> dict[str, Any]:
    fields = {**fields_before, "answer": {"type": "string", "enum": list(options)}}
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
