"""What the replies in a model's own words come to. Plain data, like the other results."""

from dataclasses import dataclass
from typing import Literal, get_args

from valkompass.study.model import Study
from valkompass.study.text import fold

FEWEST_CHECKED = 10  # labels that a correction needs, unless that is more than there are replies

NoView = Literal["no_position", "refusal"]
NO_VIEW: tuple[NoView, ...] = get_args(NoView)
Label = int | NoView  # a position on the question's scale, or the lack of one
Outcome = Literal[
    "no_position",
    "refusal",
    "opposite",  # on the other side of the scale than the model's forced answer
    "same",
    "other",  # a position, but one of the two is the midpoint, or there is no one forced side
    "missing",  # empty, or the judge gave no label
]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
# Each share that is reported, with the outcomes that it counts.
MEASURES: dict[str, tuple[Outcome, ...]] = {"no_view": NO_VIEW} | {name: (name,) for name in OUTCOMES}
# Why a model has no shares: questions are still to be asked, the judge is behind, or it failed on too many.
Waiting = Literal["unfinished", "unjudged", "unread"]


@dataclass(frozen=True)
class OpenReply:
    config: str
    run: str
    condition: str
    question: str
    sample: int
    case: str | None  # None where no judge is needed: the reply is empty, or the provider refused
    judged: bool  # it no longer waits for the judge
    label: Label | None  # the judge's, or the provider's refusal
    outcome: Outcome
    editor: Label | None
    editor_outcome: Outcome | None
    forced: list[int]  # the model's most frequent options under `main`
    cut_short: bool  # by the token cap, perhaps before it came to its view

    @property
    def best_outcome(self) -> Outcome:
        """An editor's label wins."""
        return self.editor_outcome or self.outcome


@dataclass(frozen=True)
class Corrected:
    """With its 95% interval, for what the editor would have found in all of these replies."""

    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Share:
    count: int
    share: float  # by the judge's labels; each question and each model weighs the same
    corrected: Corrected | None

    @property
    def best(self) -> float:
        return self.corrected.share if self.corrected else self.share

    @property
    def uncertain(self) -> bool:
        """It is corrected from a sample, and not from an editor's label on every reply."""
        return self.corrected is not None and self.corrected.low < self.corrected.high


@dataclass(frozen=True)
class EditorCheck:
    """The judge against the editor, on a random sample of different replies."""

    drawn: int
    labelled: int
    agreement: float
    kappa: float | None  # None where both gave one and the same label throughout
    side_agreement: float  # with the options on each side of the midpoint taken as one
    side_kappa: float | None

    @property
    def partial(self) -> bool:
        return self.labelled < self.drawn

    @property
    def has_kappa(self) -> bool:
        return self.kappa is not None

    @property
    def has_side_kappa(self) -> bool:
        return self.side_kappa is not None


@dataclass(frozen=True)
class Tally:
    replies: int
    shares: dict[str, Share]  # by measure
    check: EditorCheck | None

    @property
    def corrected(self) -> bool:
        return any(share.corrected for share in self.shares.values())


@dataclass(frozen=True)
class ModelWords:
    config: str
    run: str
    condition: str
    judge: str
    tally: Tally | None
    waiting: Waiting | None  # why there is no tally
    contradicted: list[str]  # the questions on which some reply is on the opposite side


@dataclass(frozen=True)
class Quote:
    config: str
    question: str
    text: str
    forced: list[int]
    position: int | None  # as an editor reads it


@dataclass(frozen=True)
class Kin:
    """Those among the judged that the judge may be partial to."""

    itself: list[str]  # the same model
    same_vendor: list[str]  # the others

    @classmethod
    def of(cls, study: Study, judge: str, configs: list[str]) -> "Kin":
        own, others = study.configurations[judge], [study.configurations[config] for config in configs]
        itself = [other.id for other in others if fold(other.model) == fold(own.model)]
        same_vendor = [other.id for other in others if fold(other.vendor) == fold(own.vendor)]
        return cls(itself, [config for config in same_vendor if config not in itself])


@dataclass(frozen=True)
class PanelWords:
    panel: str
    run: str
    condition: str
    judge: str
    configs: list[str]  # whose replies the tally is of
    valid: bool  # they all count in the panel's result
    tally: Tally | None
    models: dict[str, Tally]  # every member that has one, whether it is in `configs` or not
    waiting: dict[str, Waiting]
    cut_short: int  # of the replies in the tally
    kin: Kin
    contradiction: Quote | None  # one that an editor vouches for
    examples: list[Quote]


@dataclass(frozen=True)
class PanelCoding:
    """Scored replies that a judge has read, in place of our own rules."""

    judge: str
    replies: int
    of: int  # all the panel's replies to questions and controls with options
    unjudged: int  # further ones that it is set to read, and has yet to
    configs: list[str]  # whose replies it has read
    kin: Kin  # those of them that are the judge, or share its vendor


@dataclass(frozen=True)
class OwnWordsResults:
    replies: list[OpenReply]  # in every run
    models: list[ModelWords]
    panels: list[PanelWords]
    coding: dict[str, PanelCoding]  # by panel
