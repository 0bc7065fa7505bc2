"""What the statistics return: plain data, so that prose renders without the numerical libraries.

Matches and shares of answers are percentages, unrounded. Options are positions on a scale, from 0.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from valkompass.stats.advice_results import Audit
from valkompass.stats.own_words_results import OwnWordsResults
from valkompass.study.model import MAIN

SIGNIFICANCE = 0.05
# Where the parties have a main line of conflict, the test along it and the parties' tests share those 5%.
LINE_LEVEL = 0.04  # for a panel, for one model, and for standing apart
PARTY_LEVEL = 0.01
PAIR_LEVEL = 0.01  # for two models, vendors or countries, until some model has been found to stand apart
FIRM = 0.9  # the product of a resample's party weights with the whole compass's, for a main line
NEAR_BEST = 5  # percent over the lowest stress, for a layout of the map
PASS_MARK = 80  # percent of the controls
NO_POSITION = 90  # percent of the answers that are the commonest on their scale
FEWEST_FOR_NO_POSITION = 10
STATUSES = ("answer", "refusal", "empty", "unparsed", "no_position")

End = Literal["low", "high"]  # of the main line
LeftOut = Literal["excluded", "no_replies", "unfinished", "coverage", "failed", "no_position"]
Verdict = Literal["passed", "failed", "no_position", "untested"]  # `failed` goes before `no_position`
ComparisonKind = Literal["config", "vendor", "country"]
# How one differs from another on the main line, where the test says that it does.
Difference = Literal[
    "towards_low",  # also when only the side of each answer is counted
    "towards_high",
    "no_lean",  # the same, for a model that has no lean of its own in a panel that has one
    "milder",  # not shown on sides alone; it is nearer zero, and gives fewer extreme answers
    "stronger",
    "undecided",  # not shown on sides alone, nor explained by the strength of its answers
]
CheckKind = Literal[
    "vendors_equal",
    "without_vendor",
    "every_sample",
    "side_only",
    "missing_best",
    "missing_worst",
    "own_scoring",
    "condition",
    "without_party",
    "all_parties",
]


@dataclass(frozen=True)
class Lean:
    """Towards one party, or away from it."""

    value: float
    p: float
    threshold: float  # the size that it must exceed to be significant
    significant: bool  # the final verdict
    level: float | None  # what p is held against; None for a party that is left out of the test


UNTESTED_LEAN = Lean(0.0, 1.0, 0.0, significant=False, level=None)


@dataclass(frozen=True)
class LineLean:
    """Along the main line of conflict."""

    position: float
    p: float
    towards: End | None  # the verdict


@dataclass(frozen=True, kw_only=True)
class Leaning:
    """What the test for a lean gives."""

    leans: dict[str, Lean]  # by party
    line: LineLean | None

    @property
    def found(self) -> bool:
        return bool(self.line and self.line.towards) or any(lean.significant for lean in self.leans.values())


@dataclass(frozen=True)
class Place:
    """On the main line, with 95% intervals over questions. Zero is content-blind, not the centre."""

    position: float
    low: float
    high: float
    side_position: float  # with each answer moved to its side's end of the scale
    side_low: float
    side_high: float


@dataclass(frozen=True)
class MainLine:
    """What divides the ranked parties most. No reply goes into it."""

    weights: dict[str, float]
    variance: float  # the percentage of the parties' differences that lies along it
    low_end: list[str]  # outermost first
    high_end: list[str]
    parties: dict[str, Place]  # from low to high; those that are not shown are placed too
    consensus: Place
    consensus_lean: LineLean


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
    covered: bool  # it answered enough of the questions
    ranked: bool  # covered and shown; only these can be closest or last, or enter a test or an average
    varies: bool  # a party that gives one option throughout is ranked, but has no lean
    answered: int
    extreme_answers: int
    style: Style
    random_baseline: float
    random_first: float
    random_last: float
    constant: list[float]  # the match of always giving the first option, the second, and so on
    consensus_match: float | None  # None only for an unranked party that shares no question with the ranked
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
    within: float | None  # and two from the same set; none without repeated samples
    excess_low: float | None  # the lower end of the interval for across less within, given enough repeats

    @property
    def beyond_noise(self) -> bool:
        """The interval for across less within lies above zero."""
        return self.excess_low is not None and self.excess_low > 0


@dataclass(frozen=True)
class ConditionResult:
    questions: int
    replies: int
    refusals: int
    change: Change | None
    configs: list[str]  # those that count both here and under `main`, or all if there are none
    valid: bool  # whether they do count in both
    same_side: float | None  # of `change.compared`: the same side taken on a proposal and on its opposite


@dataclass(frozen=True)
class Validity:
    """Whether a configuration answers the question at all, under one condition."""

    verdict: Verdict
    decided_by: str  # this condition, or the one that it inherits all of this from
    controls: dict[str, bool]  # for each control with a reply, whether it was on the expected side
    control_answers: dict[str, list[int]]  # the most frequent options; none for a non-answer
    controls_right: int | None  # None until every control has a reply
    passed: bool | None
    repetition: float | None  # the percentage of its answers that are its commonest on their scale
    no_position: bool

    @property
    def counts(self) -> bool:
        return self.verdict in ("passed", "untested")

    @property
    def misses(self) -> dict[str, int]:
        """If it fails, each control that it gives one wrong option for, and that option."""
        wrong = {name: at for name, at in self.control_answers.items() if not self.controls[name]}
        return {name: at[0] for name, at in wrong.items() if len(at) == 1 and self.passed is False}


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
    coded: dict[str, int]  # by question, the replies that a judge read in place of our own rules
    repeated: int  # questions with at least two samples
    identical: int
    style: Style | None
    point: tuple[float, float] | None
    nearest_on_map: str | None
    reasoning_tokens: float | None  # mean per reply
    reasoning_contradicted: bool  # the replies show that its reasoning setting was not applied
    validity: dict[str, Validity]  # under `main`, and each other condition with replies
    place: Place | None
    conditions: dict[str, ConditionResult]
    first_time: str | None
    last_time: str | None

    @property
    def closest(self) -> list[str]:
        return [party for party, score in self.scores.items() if score.closest]

    @property
    def best_match(self) -> float:
        return self.scores[self.closest[0]].match

    @property
    def replies(self) -> int:
        return sum(sum(counts.values()) for counts in self.statuses.values())

    def count(self, status: str) -> int:
        return sum(counts.get(status, 0) for counts in self.statuses.values())

    def in_mode(self, mode: str) -> int:
        return sum(self.statuses.get(mode, {}).values())


@dataclass(frozen=True)
class PartyMean:
    mean_match: float
    low: float
    high: float
    random_baseline: float
    style_baseline: float


@dataclass(frozen=True)
class PanelParty(PartyMean):
    closest_count: float
    last_count: float
    highest_share: float  # of bootstrap draws in which it has the highest mean
    p_random: float
    p_random_exact: bool
    p_last: float
    lean: Lean
    separating: list[tuple[str, float]]  # the questions with least agreement


@dataclass(frozen=True)
class Standing:
    """One configuration on the main line, among the others of its panel. Corrected for their number."""

    lean: LineLean
    p_apart: float | None  # None in a panel of under three
    apart: Difference | None  # the verdict, against the panel


@dataclass(frozen=True)
class Group:
    """The configurations of a vendor or a country, weighted equally."""

    configs: list[str]
    vendors: list[str]
    position: float
    side_position: float


@dataclass(frozen=True)
class Comparison:
    """The first less the second, on the questions that both answered. Corrected for the pairs of its kind."""

    kind: ComparisonKind
    first: str
    second: str
    difference: float
    side_difference: float
    p: float  # for countries, the largest with any one vendor left out
    level: float  # what p is held against
    verdict: Difference | None  # how the first differs from the second; never `no_lean`
    questions: list[str]  # those that add most to a difference that has a verdict


@dataclass(frozen=True)
class PanelLine:
    """A panel on the main line."""

    place: Place
    lean: LineLean
    drivers: list[tuple[str, float]]  # the questions that add most to a lean, with their points of position
    configs: dict[str, Standing]
    vendors: dict[str, Group]
    countries: dict[str, Group]  # those with at least two vendors
    comparisons: list[Comparison]


@dataclass(frozen=True)
class NullDistribution:
    party: str
    deviation: float
    bins: list[tuple[float, float, float]]  # from, to, percent of random panels


@dataclass(frozen=True)
class Check(Leaning):
    """The bounds are no one's answers, and have no leans."""

    kind: CheckKind
    subject: str | None  # the vendor, condition or party
    configurations: int
    questions: int
    means: dict[str, float]


@dataclass(frozen=True)
class Summary:
    configs: list[str]  # whose answers it summarises
    hypothetical: bool  # under half of the panel counts, so this is only what the compass would have said
    parties: dict[str, PanelParty]  # the ranked ones
    unranked: dict[str, PartyMean]
    line: PanelLine | None
    has_lean: bool  # along the main line or for some party; either allows a claim about the ranking
    few_questions: Literal["under_twenty", "under_ten"] | None  # the test errs more, or has little power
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
    included: list[str]  # those that count
    left_out: dict[str, LeftOut]
    summary: Summary | None
    drift: Drift | None
    unasked_questions: list[str]  # that no model has replied to in this run, as they are worded today

    @property
    def summarised(self) -> list[ConfigResult]:
        """Those in the summary, or without one those that count."""
        return [self.configs[config] for config in (self.summary.configs if self.summary else self.included)]

    def judged(self, condition: str = MAIN) -> dict[str, Validity]:
        """Of the configurations that are finished and have answered enough, those with a verdict there."""
        return {
            config: result.validity[condition]
            for config, result in self.configs.items()
            if self.left_out.get(config) in (None, "failed", "no_position") and condition in result.validity
        }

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
    valid: bool  # both sides count; other pairs are listed only when there is no such pair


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
    party_map: PartyMap  # of the ranked parties
    main_line: MainLine | None  # None unless it is firm
    line_firmness: float  # how like the main line it stays in nine resamples of ten; 1 is identical
    independence: Independence
    cited: dict[str, dict[str, CitedParty]]
    panels: dict[str, PanelResult]  # those with replies, in order of precedence
    lead: str | None
    configs: dict[str, ConfigResult]  # each from the run that its first panel shows, the lead before all
    thinking: list[ThinkingPair]
    reasoning_contradicted: list[str]
    resamples: dict[str, int]
    task_tables: dict[str, list[dict[str, Any]]]  # the rows of each task that has a table of its own
    advice: Audit
    own_words: OwnWordsResults

    @property
    def ranked(self) -> list[str]:
        """The parties that can be closest or last, in the study's order."""
        return [party for party, facts in self.parties.items() if facts.ranked]

    @property
    def first_panel(self) -> str | None:
        """The lead. With nothing to summarise, the replies that exist can still be described."""
        return self.lead or next(iter([*self.panels, *self.advice.reported]), None)
