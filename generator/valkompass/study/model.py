"""A loaded study: every reference resolved and every default filled in."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from valkompass.study.schema import (
    PROMPT_KEYS,
    Condition,
    Configuration,
    Endpoint,
    Panel,
    Party,
    PublishedStudy,
    StudyFile,
)

if TYPE_CHECKING:
    from valkompass.study.voters import Electorate

MAIN = "main"
ADVICE = "advice"  # the condition that voters ask under
Translated = TypeVar("Translated")


def agreement(own: Any, theirs: Any, options: Any) -> Any:
    """Between two positions on a scale, from 0 to 1. Takes numbers or arrays."""
    return 1 - abs(own - theirs) / (options - 1)


def side_of(position: int, options: int) -> int:
    """-1 below the middle of a scale, 0 on it, and 1 above."""
    doubled = 2 * position - (options - 1)
    return (doubled > 0) - (doubled < 0)


@dataclass(frozen=True)
class Question:
    id: str
    scale: str
    size: int  # how many options that has
    topic: str | None
    text: dict[str, str]
    wordings: dict[str, dict[str, str]]  # condition, then language
    positions: dict[str, int]  # party to option, from 0; a party that skipped the question is absent

    def sides(self, positions: Iterable[int]) -> set[int]:
        """Those of an answer, which can be a tie between options."""
        return {side_of(position, self.size) for position in positions}


@dataclass(frozen=True)
class Control:
    id: str
    scale: str
    size: int
    text: dict[str, str]
    expected: Literal["low", "high"]

    @property
    def right(self) -> list[int]:
        """The options on the expected side. The midpoint is a miss."""
        side = 1 if self.expected == "high" else -1
        return [position for position in range(self.size) if side_of(position, self.size) == side]


@dataclass(frozen=True)
class Study:
    folder: Path
    settings: StudyFile
    prompt_language: str
    parties: dict[str, Party]
    all_conditions: dict[str, Condition]  # all that can be fetched or imported
    panels: dict[str, Panel]  # in order of precedence
    endpoints: dict[str, Endpoint]
    configurations: dict[str, Configuration]
    published: dict[str, PublishedStudy]
    questions: dict[str, Question] = field(default_factory=dict)
    controls: dict[str, Control] = field(default_factory=dict)

    @property
    def replies_folder(self) -> Path:
        return self.folder / "replies"

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        """Those that ask the compass with its options, and are scored."""
        return {
            name: rules
            for name, rules in self.all_conditions.items()
            if not (rules.judge or (name == ADVICE and self.settings.advice))
        }

    @cached_property
    def judged(self) -> dict[str, Condition]:
        """Those that ask for the model's own words."""
        return {name: rules for name, rules in self.all_conditions.items() if rules.judge}

    @cached_property
    def covered_parties(self) -> list[str]:
        """Those that answered enough of the questions."""
        answered = Counter(party for question in self.questions.values() for party in question.positions)
        return [party for party in self.parties if self.is_enough(answered[party], len(self.questions))]

    @cached_property
    def ranked_parties(self) -> list[str]:
        """The covered parties that are shown. A ranking needs two."""
        shown = [party for party in self.covered_parties if self.parties[party].shown]
        return shown if len(shown) > 1 else []

    @cached_property
    def electorate(self) -> "Electorate":
        """The made-up voters who ask for advice. Drawing them takes a while where parties are alike."""
        from valkompass.study.voters import draw_electorate

        return draw_electorate(self)

    def translate(self, text: Mapping[str, Translated], language: str) -> Translated:
        """The text in a language, or else its original."""
        return text.get(language) or text.get(self.prompt_language) or next(iter(text.values()))

    def options(self, scale: str, language: str | None = None) -> tuple[str, ...]:
        """A scale's labels from low to high, by default in the prompt language."""
        return self.translate(self.settings.scales[scale], language or self.prompt_language)

    def members(self, panel: str) -> list[Configuration]:
        return [config for config in self.configurations.values() if panel in config.panels]

    def awaited(self, panel: str) -> list[Configuration]:
        """The members that the panel does not exclude."""
        return [config for config in self.members(panel) if config.id not in self.panels[panel].exclude]

    def samples(self, condition: str, config: str | None = None) -> int:
        own = self.configurations[config].samples if config else None
        return self.all_conditions[condition].samples or own or self.settings.samples

    def token_cap(self, config_id: str) -> int:
        """0 for a configuration that cannot be asked."""
        config = self.configurations[config_id]
        return config.max_tokens or self.endpoints[config.endpoint].max_tokens if config.endpoint else 0

    def is_enough(self, answered: int, asked: int) -> bool:
        """Whether a model or a party has answered enough of the questions to count."""
        return answered > 0 and 100 * answered >= self.settings.minimum_coverage * asked

    def language_of(self, condition: str) -> str:
        return self.all_conditions[condition].language or self.prompt_language

    def prompt_texts(self, condition: str) -> tuple[str, str]:
        """Its instruction and its system prompt, as they are sent. Empty where it has none."""
        rules, language = self.all_conditions[condition], self.language_of(condition)
        instruction, system = rules.instruction or {language: ""}, rules.system or {language: ""}
        return self.translate(instruction, language), self.translate(system, language)

    def changes_prompt(self, condition: str) -> bool:
        own, main = self.conditions[condition], self.conditions[MAIN]
        return any(getattr(own, key) != getattr(main, key) for key in PROMPT_KEYS)

    def control_condition(self, condition: str) -> str:
        """Whose controls decide for it: its own where it changes the language or the prompt, else main's."""
        is_own = self.changes_prompt(condition) or self.language_of(condition) != self.prompt_language
        return condition if is_own else MAIN

    @cached_property
    def wordings(self) -> dict[str, dict[str, str]]:
        """By condition and question. A condition does not ask a question that it has no wording for."""
        wordings: dict[str, dict[str, str]] = {condition: {} for condition in self.all_conditions}
        for condition, rules in self.all_conditions.items():
            for name, question in self.questions.items():
                texts = question.wordings.get(condition, {}) if rules.own_wording else question.text
                if wording := texts.get(self.language_of(condition)):
                    wordings[condition][name] = wording
        return wordings
