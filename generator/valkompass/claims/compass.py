"""The compass itself, which no reply can change."""

from collections.abc import Iterator
from typing import Self

from valkompass.claims.base import Claim, StudyClaim, claim, for_wording, sharing
from valkompass.stats.results import CitedParty, Independence, Lean, PartyFacts, PartyMap, Results


def ranked(results: Results) -> dict[str, PartyFacts]:
    return {party: facts for party, facts in results.parties.items() if facts.ranked} or results.parties


def guessing_ends(results: Results) -> tuple[list[str], list[str]]:
    """The parties that guessing favours most, and least. Baselines that print the same count as equal."""
    shown = {party: round(facts.random_baseline, 1) for party, facts in ranked(results).items()}
    return sharing(max, shown)[0], sharing(min, shown)[0]


@claim("too_few_answers", "the party has answered under minimum_coverage of the questions")
class TooFewAnswers(StudyClaim):
    """These parties are shown and named, but not ranked."""

    answered: dict[str, int]

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        if answered := {party: own.answered for party, own in results.parties.items() if not own.covered}:
            yield cls(parties=list(answered), answered=answered)


@claim("constant_parties", "the party gives one option throughout")
class ConstantParties(StudyClaim):
    """These parties are ranked, but left out of the test for a lean."""

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        if parties := [party for party, own in results.parties.items() if own.ranked and not own.varies]:
            yield cls(parties=parties)


@claim("compass_tilt")
class CompassTilt(StudyClaim):
    """Guessing scores more with these parties than with others."""

    highest: float
    lowest: float
    lowest_parties: list[str]
    extreme_answers: dict[str, int]
    random_last: dict[str, float]
    explained: bool = for_wording()  # the first of `lowest_parties` answers at the ends more than `party`

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        facts, (favoured, penalised) = ranked(results), guessing_ends(results)
        if favoured != penalised:
            most, least = facts[penalised[0]], facts[favoured[0]]
            yield cls(
                parties=favoured,
                highest=max(own.random_baseline for own in facts.values()),
                lowest=min(own.random_baseline for own in facts.values()),
                lowest_parties=penalised,
                extreme_answers={party: own.extreme_answers for party, own in facts.items()},
                random_last={party: own.random_last for party, own in facts.items()},
                explained=most.style.extreme > least.style.extreme
                and most.extreme_answers > least.extreme_answers,
            )

    @property
    def lowest_party(self) -> str:
        """The first of `lowest_parties`."""
        return self.lowest_parties[0]


@claim("compass_even")
class CompassEven(StudyClaim):
    """Guessing scores the same with every party."""

    baseline: float

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        favoured, penalised = guessing_ends(results)
        if favoured == penalised:
            yield cls(baseline=max(facts.random_baseline for facts in ranked(results).values()))


@claim("best_constant")
class BestConstant(StudyClaim):
    """The best score that always giving one option can get."""

    option: int  # from 0
    match: float

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        matches = {
            (option, party): match
            for party, facts in ranked(results).items()
            for option, match in enumerate(facts.constant)
        }
        best, match = sharing(max, matches)
        option = min(best)[0]
        yield cls(parties=[party for given, party in best if given == option], option=option, match=match)

    @property
    def number(self) -> int:
        """The option, counted from 1."""
        return self.option + 1


@claim("consensus")
class Consensus(StudyClaim):
    """The parties that score least with someone who always gives the median answer."""

    lowest: float
    highest: float
    leans: dict[str, Lean]  # those that pass the test

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        facts = ranked(results)
        matches = {party: own.consensus_match or 0 for party, own in facts.items()}
        last, lowest = sharing(min, matches)
        leans = {party: own.consensus_lean for party, own in facts.items() if own.consensus_lean.significant}
        yield cls(parties=last, lowest=lowest, highest=max(matches.values()), leans=leans)

    @property
    def uneven(self) -> bool:
        """The median answer does not score the same with every party."""
        return self.lowest != self.highest


@claim("resolution")
class Resolution(StudyClaim):
    """How far one step on one question moves a match."""

    steps: dict[str, float]  # by scale

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        yield cls(steps=results.resolution)

    @property
    def largest(self) -> float:
        """The step on the shortest scale."""
        return max(self.steps.values())


@claim("independence", "simulation of content-blind panels whose configurations answer alike")
class FalseAlarms(Independence, StudyClaim):
    """How often a test that assumes independent models flags panels that read nothing."""

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        yield cls(**vars(results.independence))


@claim("cited")
class Cited(StudyClaim):
    """The figures of the study in `subject`, against our baselines."""

    against: dict[str, CitedParty]

    @classmethod
    def find(cls, results: Results) -> Iterator[Self]:
        for name, against in results.cited.items():
            yield cls(subject=name, against=against)


class Mapped(PartyMap, StudyClaim):
    @classmethod
    def find(cls, results: Results) -> Iterator[Claim]:
        if (layout := results.party_map).vertical.questions:
            kind = MapFirm if layout.vertical.firm else MapLoose
            yield kind(**vars(layout))


@claim("map_firm", "every listed correlation stays at 0.5 or stronger in all near-best layouts")
class MapFirm(Mapped):
    """The map's vertical axis means the same in every layout that fits well."""


@claim("map_loose", "some listed correlation falls under 0.5 in a near-best layout")
class MapLoose(Mapped):
    """The map's vertical axis depends on which layout is chosen."""
