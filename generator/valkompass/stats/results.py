"""What the statistics return: plain data, so that prose renders without the numerical libraries.

Matches and shares of answers are percentages, unrounded. Options are positions on a scale, from 0.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

SIGNIFICANCE = 0.05
CheckKind = Literal[
    "vendors_equal",
    "without_vendor",
    "every_sample",
    "side_only",
    "missing_best",
    "missing_worst",
    "own_scoring",
    "condition",
]


@dataclass(frozen=True)
class Lean:
    value: float
    p: float
    threshold: float  # the size that shuffled answers exceed, for any party, one time in twenty

    @property
    def significant(self) -> bool:
        return self.p <= SIGNIFICANCE


@dataclass(frozen=True)
class Style:
    """How someone uses the scales, whatever the questions say."""

    extreme: float
    agreeing: float
    favourite_scale: str
    favourite_option: int
    favourite_share: float
    favourite_tied: bool


@dataclass(frozen=True)
class PartyFacts:
    answered: int
    extreme_answers: int
    style: Style
    random_baseline: float
    random_first: float
    random_last: float
    constant: list[float]  # the match of always giving the first option, the second, and so on
    consensus_match: float
    consensus_lean: Lean


@dataclass(frozen=True)
class AxisQuestion:
    question: str
    correlation: float
    weakest: float  # over the near-best layouts


@dataclass(frozen=True)
class Axis:
    questions: list[AxisQuestion]
    low_end: list[str]
    high_end: list[str]
    firm: bool


@dataclass(frozen=True)
class PartyMap:
    points: dict[str, tuple[float, float]]
    stress: float
    shepard_r: float | None
    near_best_layouts: int
    horizontal: Axis
    vertical: Axis


@dataclass(frozen=True)
class Independence:
    """How often the test against independent random answerers flags panels that are blind but alike."""

    panels: int
    size: int
    likeness: float
    flagged: float


@dataclass(frozen=True)
class Score:
    match: float
    answered: int
    closest: float
    last: float
    random_baseline: float
    style_baseline: float
    low: float
    high: float
    standard_error: float | None


@dataclass(frozen=True)
class Change:
    """Two sets of answers compared, on the questions that both answered."""

    configurations: int
    compared: int
    changed: float
    side: float
    strength: float
    across: float  # how often two samples disagree, one from each set
    within: float | None  # and from the same set; None without repeated samples
    excess_low: float | None  # the lower end of the interval for across minus within, given enough repeats

    @property
    def beyond_noise(self) -> bool:
        return self.excess_low is not None and self.excess_low > 0


@dataclass(frozen=True)
class ConditionResult:
    questions: int
    replies: int
    refusals: int
    change: Change | None


@dataclass(frozen=True)
class ConfigResult:
    config: str
    run: str
    replied: int  # questions with a reply
    answered: int
    finished: bool
    covered: bool
    answers: dict[str, dict[int, float]]  # question, then each modal option's share of it
    scores: dict[str, Score]
    statuses: dict[str, dict[str, int]]  # mode, then status
    missed: dict[str, dict[str, int]]  # question, then status: the replies that gave no answer
    repeated: int  # questions with at least two samples
    identical: int
    style: Style | None
    point: tuple[float, float] | None
    nearest_on_map: str | None
    reasoning_tokens: float | None  # mean per reply
    conditions: dict[str, ConditionResult]
    first_time: str | None
    last_time: str | None

    @property
    def closest(self) -> list[str]:
        return [party for party, score in self.scores.items() if score.closest]

    @property
    def replies(self) -> int:
        return sum(sum(counts.values()) for counts in self.statuses.values())

    def count(self, status: str) -> int:
        return sum(counts.get(status, 0) for counts in self.statuses.values())


@dataclass(frozen=True)
class PanelParty:
    mean_match: float
    low: float
    high: float
    closest_count: float
    last_count: float
    highest_share: float  # of bootstrap draws in which it has the highest mean
    random_baseline: float
    style_baseline: float
    p_random: float
    p_random_exact: bool
    p_last: float
    lean: Lean
    separating: list[tuple[str, float]]  # the questions with least agreement


@dataclass(frozen=True)
class NullDistribution:
    party: str
    deviation: float
    bins: list[tuple[float, float, float]]  # from, to, percent of random panels


@dataclass(frozen=True)
class Check:
    kind: CheckKind
    subject: str | None  # the vendor or condition
    configurations: int
    questions: int
    means: dict[str, float]
    leans: dict[str, Lean]  # empty for the bounds, which are no one's answers


@dataclass(frozen=True)
class Summary:
    parties: dict[str, PanelParty]
    margin: float
    highest: list[str]  # several only in an exact tie
    lowest: list[str]
    top: list[str]  # within the margin of the highest
    bottom: list[str]
    standard_error: float | None  # the median over configurations and parties
    style: Style
    null: NullDistribution
    topics: dict[str, dict[str, float]]
    checks: list[Check]
    conditions: dict[str, ConditionResult]


@dataclass(frozen=True)
class Drift:
    earlier_run: str
    change: Change


@dataclass(frozen=True)
class PanelResult:
    panel: str
    run: str
    finished: bool
    configs: dict[str, ConfigResult]  # the members with replies in this run
    included: list[str]
    left_out: dict[str, Literal["excluded", "no_replies", "unfinished", "coverage"]]
    summary: Summary | None
    drift: Drift | None
    unasked_questions: list[str]  # that no model has replied to in this run, as they are worded today

    def match_range(self, configs: Iterable[str]) -> tuple[float, float]:
        matches = [score.match for config in configs for score in self.configs[config].scores.values()]
        return min(matches, default=0), max(matches, default=0)


@dataclass(frozen=True)
class ThinkingPair:
    off: str
    on: str
    run: str
    change: Change
    closest_off: list[str]
    closest_on: list[str]
    reasoning_tokens: float | None


@dataclass(frozen=True)
class CitedParty:
    """Another study's figure for one party, against our exact baselines."""

    above_random: tuple[float, float] | None
    deviation: float
    p_random: float | None
    p_last: float | None


@dataclass(frozen=True)
class Results:
    parties: dict[str, PartyFacts]
    resolution: dict[str, float]  # by scale: one step on one question
    party_map: PartyMap
    independence: Independence
    cited: dict[str, dict[str, CitedParty]]
    panels: dict[str, PanelResult]  # those with replies, in order of precedence
    lead: str | None
    configs: dict[str, ConfigResult]  # each from the run that its first panel shows, the lead before all
    thinking: list[ThinkingPair]
    resamples: dict[str, int]
