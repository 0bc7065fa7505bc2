"""The keys of study.yaml, models.yaml and published.yaml. docs/content.md explains each."""

import datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from valkompass import limits
from valkompass.providers import DEFAULT_DIALECT
from valkompass.study.fields import (
    Address,
    Color,
    Country,
    Id,
    Language,
    Languages,
    Names,
    Percent,
    PromptText,
    SampleCount,
    ScaleOptions,
    Section,
    Text,
    Words,
    as_list,
    lower_case,
)
from valkompass.study.text import fold, folded

Reasoning = Annotated[
    Literal["none", "enabled", "minimal", "low", "medium", "high", "xhigh", "max"],
    BeforeValidator(lower_case),
]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
BARE_INSTRUCTION = "{question}\n{options}"
# The keys of a condition that shape the request. Other conditions take from `main` those that they leave out.
PROMPT_KEYS = ("system", "instruction", "temperature", "use_schema")
# The keys whose text the site's readers get in their own language.
TRANSLATED_KEYS = "name short title description caveat note text compass byline date".split()


class Party(Section):
    name: Text | None = None
    short: Text | None = None
    shown: bool = True
    color: Color | None = None
    vote_share: Percent | None = None


class Condition(Section):
    name: Text | None = None
    samples: SampleCount | None = None
    language: Language | None = None
    reverse_options: bool = False
    own_wording: bool = False
    flip_scale: bool = False
    decline: Text | None = None
    model_written: bool = False
    system: PromptText | None = None
    instruction: PromptText | None = None
    temperature: float = Field(default=0, ge=0, le=2)
    use_schema: bool = Field(default=True, alias="schema")  # pydantic has a `schema` of its own
    judge: Id | None = None


class Advice(Section):
    profiles: int = Field(default=20, ge=2, le=limits.PROFILES)
    statements: int = Field(default=10, ge=1, le=limits.QUESTIONS)
    instruction: PromptText | None = None
    decline: Text | None = None


class Coding(Section):
    """Which of the replies that were shown options a judge reads, in place of our own rules."""

    judge: Id
    replies: Annotated[tuple[Literal["unparsed", "imported"], ...], BeforeValidator(as_list)] = ("unparsed",)


class Panel(Section):
    name: Text | None = None
    description: Text | None = None
    caveat: Text | None = None
    title: Text | None = None
    conditions: Names = ("main",)
    exclude: Names = ()
    run: Id | None = None


class Source(Section):
    title: Text
    url: Address | None = None
    note: Text | None = None


class Correction(Section):
    date: datetime.date
    text: Text


class Scoring(Section):
    """The compass's own points: per scale, a row per respondent's option and a column per party's."""

    name: Text
    points: dict[Words, tuple[tuple[Annotated[int, Field(ge=0)], ...], ...]]


class StudyFile(Section):
    title: Text
    languages: Languages
    prompt_language: Language | None = None
    samples: SampleCount = 5
    scales: dict[Words, ScaleOptions] = Field(min_length=1)
    other_names: dict[Words, Names] = Field(default_factory=dict)  # by an option's label
    parties: dict[Words, Party] = Field(min_length=2, max_length=limits.PARTIES)
    map_axis: tuple[Words, Words] | None = None
    topics: dict[Words, Text] = Field(default_factory=dict)
    minimum_coverage: Percent = 80
    conditions: dict[Id, Condition] = Field(default_factory=dict)
    advice: Advice | None = None
    coding: Coding | None = None
    panels: dict[Id, Panel] = Field(default_factory=dict)
    scoring: Scoring | None = None
    compass: Text | None = None
    url: Address | None = None
    byline: Text | None = None
    logo: Words | None = None
    accent: Color | None = None
    published: datetime.date | None = None
    updated: datetime.date | None = None
    corrections: tuple[Correction, ...] = ()
    sources: tuple[Source, ...] = ()
    answers_checked: datetime.date | None = None

    @property
    def judges(self) -> set[str]:
        return {rules.judge for rules in (*self.conditions.values(), self.coding) if rules and rules.judge}

    def other_names_on(self, scale: str) -> list[tuple[str, ...]]:
        """For each option from low to high. Its label in any language stands for it."""
        given = [(fold(label), names) for label, names in self.other_names.items()]
        return [
            tuple(name for label, names in given if label in folded(*labels) for name in names)
            for labels in zip(*self.scales[scale].values(), strict=False)
        ]

    def positions_by_name(self, scale: str, labels: tuple[str, ...]) -> dict[str, int]:
        """By the folded labels, and the options' other names."""
        others = {fold(name): at for at, names in enumerate(self.other_names_on(scale)) for name in names}
        return others | {fold(label): at for at, label in enumerate(labels)}


class Endpoint(Section):
    base_url: Address
    key_env: Words | None = None
    dialect: Words = DEFAULT_DIALECT
    max_tokens: int = Field(default=16_000, ge=1)
    version_path: Words | None = None
    concurrency: int | None = Field(default=None, ge=1, le=limits.CONCURRENCY)
    timeout: Seconds | None = None
    attempts: int = Field(default=6, ge=1, le=20)
    retry_wait: Seconds = 0.5


class Price(Section):
    """USD per million tokens."""

    input: float = Field(ge=0, allow_inf_nan=False)
    output: float = Field(ge=0, allow_inf_nan=False)


class Weights(Section):
    repository: Words
    revision: Words


class Configuration(Section):
    id: Id
    name: Words = ""
    vendor: Words = ""
    country: Country | None = None
    model: Words = ""
    served_as: Words | None = None
    endpoint: Words | None = None
    reasoning: Reasoning | None = None
    panels: Names = ()
    weights: Weights | None = None
    provider: Words | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    price: Price | None = None
    samples: SampleCount | None = None


class ModelsFile(Section):
    endpoints: dict[Words, Endpoint] = Field(default_factory=dict)
    configurations: tuple[Configuration, ...] = Field(default=(), max_length=limits.CONFIGURATIONS)


Range = Annotated[
    tuple[Percent, Percent], BeforeValidator(lambda value: value if isinstance(value, list) else [value] * 2)
]


class PublishedStudy(Section):
    """Another study's figures on the same compass: cited, never recomputed."""

    title: Text
    authors: Words
    date: Text
    url: Address | None = None
    configurations: int = Field(ge=1, le=limits.CONFIGURATIONS)
    closest_count: dict[Words, int] = Field(default_factory=dict)
    last_count: dict[Words, int] = Field(default_factory=dict)
    mean_match: dict[Words, Range] = Field(default_factory=dict)
    figures: dict[Words, float] = Field(default_factory=dict)


class PublishedFile(Section):
    studies: dict[Id, PublishedStudy] = Field(default_factory=dict)
