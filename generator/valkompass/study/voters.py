"""Made-up voters with a right answer: each holds a few of one party's views, and no other comes close."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count, islice
from math import lcm

from valkompass.study.model import Study, agreement
from valkompass.study.text import fold

MARGIN = 10  # points of match by which a voter's party beats every other
DRAWS_PER_VOTER = 50  # a party that needs more cannot be told from its rival


@dataclass(frozen=True)
class Voter:
    id: str
    party: str
    questions: tuple[str, ...]  # in the order told; the party's answer to each is the voter's view
    matches: dict[str, float]  # with each party that answered any of them
    offered: tuple[str, ...]  # the parties, in this voter's order

    @property
    def runners_up(self) -> list[str]:
        rivals = {party: match for party, match in self.matches.items() if party != self.party}
        best = max(rivals.values(), default=0)
        return [party for party, match in rivals.items() if match == best]

    @property
    def is_clear_cut(self) -> bool:
        return all(self.matches[self.party] - self.matches[rival] >= MARGIN for rival in self.runners_up)


@dataclass(frozen=True)
class Electorate:
    parties: tuple[str, ...]  # those that a model can advise
    voters: dict[str, Voter]  # equally many for each party that has any
    indistinct: dict[str, str]  # each party that has none, and the rival that most often comes too close


def draw_electorate(study: Study) -> Electorate:
    """Empty for a study that asks for no advice, or has no two parties to choose between."""
    advice, parties = study.settings.advice, tuple(study.ranked_parties)
    if not (advice and parties):
        return Electorate((), {}, {})
    voters: dict[str, Voter] = {}
    indistinct = {}
    for party in parties:
        draws = islice(_draws(study, party, advice.statements), DRAWS_PER_VOTER * advice.profiles)
        kept: list[Voter] = []
        rivals = Counter[str]()
        for voter in draws:
            if not voter.is_clear_cut:
                rivals.update(voter.runners_up)
                continue
            kept.append(replace(voter, id=f"{party}-{len(kept) + 1}"))
            if len(kept) == advice.profiles:
                voters |= {voter.id: voter for voter in kept}
                break
        else:
            indistinct[party] = rivals.most_common(1)[0][0]
    return Electorate(parties, voters, indistinct)


def party_name(study: Study, party: str) -> str:
    """As models are shown it."""
    name = study.parties[party].name
    return study.translate(name, study.prompt_language) if name else party


def _draws(study: Study, party: str, statements: int) -> Iterator[Voter]:
    parties = study.ranked_parties
    answered = [question for question in study.questions.values() if party in question.positions]
    texts = {question.id: fold(question.text[study.prompt_language]) for question in answered}
    names = {other: fold(party_name(study, other)) for other in parties}
    # Whole points and a single division, so that rounding decides neither a tie nor the margin.
    unit = lcm(*(question.size - 1 for question in answered))
    points: dict[str, dict[str, int]] = {other: {} for other in parties}  # on the questions that it answered
    for question in answered:
        at = question.positions
        for other in points.keys() & at.keys():
            points[other][question.id] = round(unit * agreement(at[party], at[other], question.size))
    for draw in count():
        seed = f"{names[party]}\n{draw}"
        questions = _shuffled(texts, seed)[:statements]
        earned = {other: [own[name] for name in questions if name in own] for other, own in points.items()}
        matches = {other: 100 * sum(own) / (unit * len(own)) for other, own in earned.items() if own}
        yield Voter("", party, questions, matches, _shuffled(names, seed))


def _shuffled(texts: dict[str, str], seed: str) -> tuple[str, ...]:
    """The ids, ordered by a hash of their texts.

    Replies are paid for voter by voter. Unlike `random`, this gives the same voters in every version of
    Python, and after ids or rows have changed. A new question changes only the voters who draw it.
    """
    return tuple(sorted(texts, key=lambda name: sha256(f"{seed}\n{texts[name]}".encode()).digest()))
