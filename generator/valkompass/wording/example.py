"""Real figures to work the formulas through with."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass
from fractions import Fraction

from valkompass.stats.results import ConfigResult, PanelParty, PartyFacts, Results, Score, Summary
from valkompass.study.model import Study, agreement


@dataclass(frozen=True)
class Example:
    config: str
    party: str
    question: str
    scale: str
    options: int
    own: int
    theirs: int
    score: Score

    @property
    def steps(self) -> int:
        return abs(self.own - self.theirs)

    @property
    def own_number(self) -> int:
        return self.own + 1

    @property
    def their_number(self) -> int:
        return self.theirs + 1

    @property
    def most_steps(self) -> int:
        return self.options - 1

    @property
    def fraction(self) -> float:
        return float(agreement(self.own, self.theirs, self.options))

    @property
    def agreement(self) -> float:
        return 100 * self.fraction


@dataclass(frozen=True)
class Guess:
    """A guess against the answers that lie so many steps from the nearest end of a scale of one length."""

    options: int
    from_end: int
    answers: int
    terms: list[Fraction]  # each option's agreement with such an answer

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(self.terms), self.options)


@dataclass(frozen=True)
class Term:
    """One party's part in a position on the main line."""

    party: str
    weight: float
    excess: float

    @property
    def product(self) -> float:
        return self.weight * self.excess


@dataclass(frozen=True)
class Worked:
    """One party, followed through the method page."""

    party: str
    facts: PartyFacts
    guesses: list[Guess]
    row: PanelParty | None
    excess: float | None
    mean_excess: float | None
    terms: list[Term]  # of the panel's position on the main line


def worked_method(study: Study, results: Results, summary: Summary | None, example: Example | None) -> Worked:
    rows = summary.parties if summary else {}
    tested = [party for party, row in rows.items() if row.lean.level]
    preferred = [example.party] if example and example.party in tested else []
    party = [*preferred, *tested, *rows, *results.ranked, *results.parties][0]
    facts, guesses = results.parties[party], _guesses(study, party)
    if not (summary and party in tested):
        return Worked(party, facts, guesses, None, None, None, [])
    row = summary.parties[party]
    excess = row.mean_match - row.style_baseline
    return Worked(party, facts, guesses, row, excess, excess - row.lean.value, _terms(results, summary))


def _terms(results: Results, summary: Summary) -> list[Term]:
    """None where parties have skipped questions, since the sum is then only roughly the position."""
    if not (results.main_line and summary.line):
        return []
    weights = results.main_line.weights
    terms = [
        Term(party, weights[party], row.mean_match - row.style_baseline)
        for party, row in summary.parties.items()
    ]
    return terms if abs(sum(term.product for term in terms) - summary.line.place.position) < 0.01 else []


def _guesses(study: Study, party: str) -> list[Guess]:
    kinds: Counter[tuple[int, int]] = Counter()
    for question in study.questions.values():
        if (position := question.positions.get(party)) is not None:
            kinds[question.size, min(position, question.size - 1 - position)] += 1
    return [
        Guess(size, from_end, count, [agreement(Fraction(guess), from_end, size) for guess in range(size)])
        for (size, from_end), count in sorted(kinds.items())
    ]


def worked_example(study: Study, configs: list[ConfigResult], ranked: Container[str]) -> Example | None:
    """Partial agreement shows the formula best, so it is preferred."""
    if not configs:
        return None
    partial = (example for example in _examples(study, configs[0], ranked) if 0 < example.fraction < 1)
    return next(partial, None) or next(_examples(study, configs[0], ranked), None)


def _examples(study: Study, config: ConfigResult, ranked: Container[str]) -> Iterator[Example]:
    for name, asked in study.questions.items():
        modes = list(config.answers.get(name, ()))
        for party, theirs in asked.positions.items():
            if len(modes) == 1 and party in ranked:
                score = config.scores[party]
                yield Example(config.config, party, name, asked.scale, asked.size, modes[0], theirs, score)
