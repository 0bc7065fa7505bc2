"""A loaded study: every reference resolved and every default filled in."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from valkompass.study.schema import (
    Condition,
    Configuration,
    Endpoint,
    Panel,
    Party,
    PublishedStudy,
    StudyFile,
)

MAIN = "main"
Translated = TypeVar("Translated")


def agreement(own: Any, theirs: Any, options: Any) -> Any:
    """Between two positions on a scale, from 0 to 1. Takes numbers or arrays."""
    return 1 - abs(own - theirs) / (options - 1)


@dataclass(frozen=True)
class Question:
    id: str
    scale: str
    topic: str | None
    text: dict[str, str]
    wordings: dict[str, dict[str, str]]  # condition, then language
    positions: dict[str, int]  # party to option, from 0; a party that skipped the question is absent

    def wording(self, condition: str, rules: Condition, language: str) -> str | None:
        return (self.wordings.get(condition, {}) if rules.own_wording else self.text).get(language)


@dataclass(frozen=True)
class Prompt:
    """One question as one condition puts it."""

    wording: str
    language: str
    options: tuple[str, ...]  # in the order shown
    positions: tuple[int | None, ...]  # where each lies on the question's scale; None declines


@dataclass(frozen=True)
class Study:
    folder: Path
    settings: StudyFile
    prompt_language: str
    parties: dict[str, Party]
    questions: dict[str, Question]
    conditions: dict[str, Condition]
    panels: dict[str, Panel]  # in order of precedence
    endpoints: dict[str, Endpoint]
    configurations: dict[str, Configuration]
    published: dict[str, PublishedStudy]

    @property
    def replies_folder(self) -> Path:
        return self.folder / "replies"

    def translate(self, text: Mapping[str, Translated], language: str) -> Translated:
        """The text in a language, or else its original."""
        return text.get(language) or text.get(self.prompt_language) or next(iter(text.values()))

    def options(self, scale: str, language: str | None = None) -> tuple[str, ...]:
        """A scale's labels from low to high, by default in the prompt language."""
        return self.translate(self.settings.scales[scale], language or self.prompt_language)

    def members(self, panel: str) -> list[Configuration]:
        return [config for config in self.configurations.values() if panel in config.panels]

    def samples(self, condition: str) -> int:
        return self.conditions[condition].samples or self.settings.samples

    def prompt(self, question: Question, condition: str) -> Prompt | None:
        """None where the condition has no wording for the question, which it then does not ask."""
        rules = self.conditions[condition]
        language = rules.language or self.prompt_language
        if (wording := question.wording(condition, rules, language)) is None:
            return None
        labels = self.options(question.scale, language)
        positions = range(len(labels))[:: -1 if rules.flip_scale else 1]
        shown: list[tuple[str, int | None]] = list(zip(labels, positions, strict=True))
        if rules.reverse_options:
            shown.reverse()
        if rules.decline:
            shown.append((self.translate(rules.decline, language), None))
        return Prompt(wording, language, tuple(label for label, _ in shown), tuple(at for _, at in shown))
