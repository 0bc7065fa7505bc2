"""The questions that the story tells of, and who said what to them. These describe, and test nothing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from valkompass.claims.base import MOST_NAMED
from valkompass.study.model import Question, Study, side_of
from valkompass.wording.leads import DIVIDED, lead_of, outlier_of
from valkompass.wording.story import Story

HIGH, LOW = 1, -1
UNITED = 2 / 3  # of the models on one side
MOST_PER_SIDE = 2
MOST_VOICES = 2
MOST_DRIVERS = 1


@dataclass(frozen=True)
class Voice:
    """Named models that gave one and the same answer."""

    configs: list[str]
    option: int


class Camp:
    """Those on one side of a question's scale."""

    def __init__(self, study: Study, story: Story, asked: Question, side: int) -> None:
        self.question, self.scale, self.side = asked.id, asked.scale, side

        # A model whose answer is a tie belongs to it only if all the tied options lie on this side.
        answers = {own.config: list(own.answers.get(asked.id, ())) for own in story.summarised}
        self.configs = [config for config, given in answers.items() if asked.sides(given) == {side}]
        self.count, self.of = len(self.configs), len(answers)
        self.options = sorted({option for config in self.configs for option in answers[config]})
        self.wide = len(self.options) > 2  # too many to quote them all
        self.ends = [self.options[0], self.options[-1]] if self.wide else self.options

        # Only an answer that is no tie can be quoted.
        whole = {config: given[0] for config, given in answers.items() if len(given) == 1}
        self.quotable = {config: whole[config] for config in self.configs if config in whole}
        self.voice = _voice(study, self.quotable) if self.quotable else None
        self.all_named = bool(self.voice and len(self.voice.configs) == self.count)
        # How far all the models go towards this side on average, from -1 to 1.
        heights = [(2 * option - (asked.size - 1)) / (asked.size - 1) for option in whole.values()]
        self.strength = side * sum(heights) / len(heights) if heights else 0

        ranked = story.summary.parties if story.summary else {}
        sides = {p: side_of(asked.positions[p], asked.size) for p in ranked if p in asked.positions}
        self.parties = [party for party in sides if sides[party] == side]
        self.other_parties = [party for party in sides if sides[party] != side]
        self.party_total = len(ranked)  # with those that gave no answer
        self.every_party = len(self.parties) == len(ranked)
        self.names_parties = 0 < len(self.parties) <= MOST_NAMED
        few_exceptions = 0 < len(self.other_parties) < min(MOST_NAMED, len(self.parties))
        self.names_exceptions = few_exceptions and len(sides) == len(ranked)

    @property
    def contrast(self) -> float:
        """The share of the models that are in it, counted double, less the share of the parties."""
        return 2 * self.count / self.of - len(self.parties) / self.party_total


def _voice(study: Study, answers: dict[str, int]) -> Voice:
    """The first models with the commonest answer, from different vendors."""
    ((commonest, _),) = Counter(answers.values()).most_common(1)
    by_vendor: dict[str, str] = {}
    for config in answers:
        if answers[config] == commonest:
            by_vendor.setdefault(study.configurations[config].vendor, config)
    return Voice(list(by_vendor.values())[:MOST_VOICES], commonest)


Split = tuple[Camp, Camp]  # a question's larger camp, and its smaller


@dataclass(frozen=True)
class Scene:
    """One question: what the larger camp said, and a model that said otherwise."""

    camp: Camp
    dissent: Voice | None


def _scene(larger: Camp, smaller: Camp, dissenter: str | None = None) -> Scene | None:
    if not larger.voice:
        return None
    dissenter = dissenter or (smaller.voice.configs[0] if smaller.voice else None)
    return Scene(larger, Voice([dissenter], smaller.quotable[dissenter]) if dissenter else None)


def _most_divided(splits: Iterable[Split]) -> Split | None:
    """Where the smaller camp is largest."""
    divided = [split for split in splits if split[1].count >= DIVIDED * split[1].of > 0]
    return max(divided, key=lambda split: split[1].count, default=None)


class Issues:
    """Each is picked from the questions that those before it have left."""

    def __init__(self, study: Study, story: Story) -> None:
        self._study, self._story, self._lead, self._outlier = study, story, lead_of(story), outlier_of(story)

    @cached_property
    def scene(self) -> Scene | None:
        """The opening. Where the lead has no question of its own, the most divided, or the most united."""
        if self._story.no_claim:
            return None
        splits, driver = self._splits.values(), self._lead.driver
        if self._lead.outlier and (lone := self._lone_scene(splits)):
            return lone
        if driver and (driven := _scene(*self._splits[driver])):
            return driven
        most_united = max(splits, key=lambda split: (split[0].count, len(split[0].other_parties)))
        return _scene(*(_most_divided(splits) or most_united))

    @cached_property
    def united(self) -> list[Camp]:
        """On each side, the most models first, then the most parties against them, then the strongest."""
        camps = [c for c, _ in self._untold() if c.count >= UNITED * c.of > 0 and c.other_parties]
        camps.sort(key=lambda camp: (-camp.count, -len(camp.other_parties), -camp.strength))
        high, low = ([camp for camp in camps if camp.side == side] for side in (HIGH, LOW))
        return high[:MOST_PER_SIDE] + low[:MOST_PER_SIDE]

    @cached_property
    def drivers(self) -> list[Camp]:
        camps = {camp.question: camp for camp, _ in self._untold(*self.united) if camp.count}
        drivers = self._story.line_lean.drivers if self._story.line_lean else []
        return [camps[driver.question] for driver in drivers if driver.question in camps][:MOST_DRIVERS]

    @cached_property
    def divided(self) -> Split | None:
        return _most_divided(self._untold(*self.united, *self.drivers))

    @cached_property
    def lone(self) -> Scene | None:
        """Another question on which the model that stands furthest apart opposes the most."""
        return self._lone_scene(self._untold(*self.united, *self.drivers, *(self.divided or ())))

    def _lone_scene(self, splits: Iterable[Split]) -> Scene | None:
        """Where the outlier takes one side, and the larger camp the other.

        A camp with the parties that name the lean goes first, and then one with many models and few parties.
        """
        if not self._outlier:
            return None
        config, line = self._outlier.configs[0], self._story.line_lean
        allies = set(line.parties if line else ())
        opposed = [split for split in splits if config in split[1].quotable and split[0].count > 1]
        best = max(opposed, key=lambda s: (allies <= set(s[0].parties), s[0].contrast), default=None)
        return _scene(*best, config) if best else None

    def _untold(self, *camps: Camp) -> list[Split]:
        """All but the opening's question, and those of these camps."""
        told = {camp.question for camp in ((self.scene.camp, *camps) if self.scene else camps)}
        return [split for question, split in self._splits.items() if question not in told]

    @cached_property
    def _splits(self) -> dict[str, Split]:
        splits = {}
        for question, asked in self._study.questions.items():
            high, low = (Camp(self._study, self._story, asked, side) for side in (HIGH, LOW))
            splits[question] = (high, low) if high.count >= low.count else (low, high)
        return splits
