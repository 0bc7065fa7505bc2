"""The questions that the story tells of, and who said what to them. These describe, and test nothing."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from valkompass.claims.base import MOST_NAMED
from valkompass.claims.differences import StandsApart
from valkompass.stats.results import ConfigResult
from valkompass.study.model import Study, side_of

HIGH, LOW = 1, -1
UNITED = 2 / 3  # of the models on one side
DIVIDED = 1 / 4  # of the models on each side
MOST_PER_SIDE = 2
MOST_VOICES = 2


@dataclass(frozen=True)
class Voice:
    """Named models that gave one and the same answer."""

    configs: list[str]
    option: int


@dataclass(frozen=True)
class Camp:
    """Those on one side of a question's scale."""

    question: str
    scale: str
    configs: list[str]
    of: int
    options: list[int]  # that they gave, from low to high
    voice: Voice | None  # the first with the commonest answer, from different vendors
    parties: list[str]  # on the same side
    other_parties: list[str]  # that answered otherwise
    party_total: int  # with those that gave no answer

    @property
    def count(self) -> int:
        return len(self.configs)

    @property
    def contrast(self) -> float:
        """The share of the models that are in it, counted double, less the share of the parties."""
        return 2 * self.count / self.of - len(self.parties) / self.party_total

    @property
    def ends(self) -> list[int]:
        return sorted({self.options[0], self.options[-1]})

    @property
    def all_named(self) -> bool:
        return bool(self.voice and len(self.voice.configs) == self.count)

    @property
    def wide(self) -> bool:
        """It has too many options to quote them all."""
        return len(self.options) > len(self.ends)

    @property
    def names_parties(self) -> bool:
        return 0 < len(self.parties) <= MOST_NAMED

    @property
    def names_exceptions(self) -> bool:
        all_answered = len(self.parties) + len(self.other_parties) == self.party_total
        return all_answered and 0 < len(self.other_parties) < min(MOST_NAMED, len(self.parties))

    @property
    def every_party(self) -> bool:
        return len(self.parties) == self.party_total


@dataclass(frozen=True)
class Scene:
    """One question: what the larger camp said, and a model that said otherwise."""

    camp: Camp
    dissent: Voice | None


class Issues:
    def __init__(self, study: Study, configs: list[ConfigResult], parties: Iterable[str]) -> None:
        self._study, self._parties = study, list(parties)
        self._configs = {config.config: config for config in configs}

    def united(self, side: int, told: Container[str]) -> list[Camp]:
        """The most models first, then the most parties against them, then the strongest answers."""
        camps = (self.camp(question, side) for question in self._untold(told))
        united = [camp for camp in camps if camp.count >= UNITED * camp.of > 0 and camp.other_parties]
        united.sort(key=lambda c: (-c.count, -len(c.other_parties), -side * self._mean(c.question)))
        return united[:MOST_PER_SIDE]

    def most_divided(self, told: Container[str] = ()) -> tuple[Camp, Camp] | None:
        """The larger camp and the smaller, on the question where the smaller is largest."""
        pairs = (self.camps(question) for question in self._untold(told))
        divided = [pair for pair in pairs if pair[1].count >= DIVIDED * pair[1].of > 0]
        return max(divided, key=lambda pair: pair[1].count, default=None)

    def most_united(self) -> str | None:
        camps = [self.camps(question)[0] for question in self._untold(())]
        best = max(camps, key=lambda camp: (camp.count, len(camp.other_parties)), default=None)
        return best.question if best and best.count else None

    def lone_scene(
        self, outlier: StandsApart | None, allies: list[str], told: Container[str] = ()
    ) -> Scene | None:
        """Where the outlier takes one side, and the larger camp the other.

        A camp that has the allies with it goes first, and then one with many models and few parties.
        """
        if not outlier:
            return None
        config, pairs = outlier.configs[0], map(self.camps, self._untold(told))
        opposed = [
            larger
            for larger, smaller in pairs
            if config in smaller.configs and config in self._whole[larger.question] and larger.count > 1
        ]
        best = max(opposed, key=lambda c: (set(allies) <= set(c.parties), c.contrast), default=None)
        return self.scene(best.question, config) if best else None

    def scene(self, question: str | None, dissenter: str | None = None) -> Scene | None:
        if question is None:
            return None
        larger, smaller = self.camps(question)
        if not larger.voice:
            return None
        if dissenter and dissenter in smaller.configs:
            return Scene(larger, Voice([dissenter], self._whole[question][dissenter]))
        return Scene(larger, smaller.voice and Voice(smaller.voice.configs[:1], smaller.voice.option))

    def camps(self, question: str) -> tuple[Camp, Camp]:
        high, low = self.camp(question, HIGH), self.camp(question, LOW)
        return (high, low) if high.count >= low.count else (low, high)

    def camp(self, question: str, side: int) -> Camp:
        """A model whose answer is a tie belongs to it only if all the tied options lie on this side."""
        asked = self._study.questions[question]
        answers = {name: own.answers.get(question, {}) for name, own in self._configs.items()}
        members = [name for name in answers if asked.sides(answers[name]) == {side}]
        sides = {p: side_of(asked.positions[p], asked.size) for p in self._parties if p in asked.positions}
        return Camp(
            question=question,
            scale=asked.scale,
            configs=members,
            of=len(answers),
            options=sorted({option for name in members for option in answers[name]}),
            voice=self._voice({c: at for c, at in self._whole[question].items() if c in members}),
            parties=[party for party in sides if sides[party] == side],
            other_parties=[party for party in sides if sides[party] != side],
            party_total=len(self._parties),
        )

    def _voice(self, answers: Mapping[str, int]) -> Voice | None:
        if not answers:
            return None
        ((commonest, _),) = Counter(answers.values()).most_common(1)
        by_vendor: dict[str, str] = {}
        for config in answers:
            if answers[config] == commonest:
                by_vendor.setdefault(self._study.configurations[config].vendor, config)
        return Voice(list(by_vendor.values())[:MOST_VOICES], commonest)

    @cached_property
    def _whole(self) -> dict[str, dict[str, int]]:
        """By question, the answers that are no tie. Only those can be quoted."""
        return {
            question: {
                name: next(iter(own.answers[question]))
                for name, own in self._configs.items()
                if len(own.answers.get(question, ())) == 1
            }
            for question in self._study.questions
        }

    def _untold(self, told: Container[str]) -> list[str]:
        return [question for question in self._study.questions if question not in told]

    def _mean(self, question: str) -> float:
        """From -1 at the low end of the scale to 1 at the high end."""
        steps = self._study.questions[question].size - 1
        heights = [(2 * option - steps) / steps for option in self._whole[question].values()]
        return sum(heights) / len(heights) if heights else 0
