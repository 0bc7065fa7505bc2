"""Real figures to work the formulas through with."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from valkompass.stats.results import ConfigResult, Results, Summary
from valkompass.study.model import Question, Study, agreement
from valkompass.wording.story import Story


class Example:
    """One answer of a model's, beside a party's."""

    def __init__(self, config: ConfigResult, asked: Question, party: str) -> None:
        self.config, self.party, self.score = config.config, party, config.scores[party]
        self.question, self.scale, self.options = asked.id, asked.scale, asked.size
        (self.own,) = config.answers[asked.id]
        self.theirs = asked.positions[party]
        self.own_number, self.their_number = self.own + 1, self.theirs + 1
        self.steps, self.most_steps = abs(self.own - self.theirs), self.options - 1
        self.fraction = float(agreement(self.own, self.theirs, self.options))
        self.agreement = 100 * self.fraction


def worked_example(study: Study, story: Story) -> Example | None:
    """Partial agreement shows the formula best, so it is preferred."""
    if not (story.summary and story.summarised):
        return None
    config, first = story.summarised[0], None
    for name, asked in study.questions.items():
        for party in asked.positions:
            if len(config.answers.get(name, ())) == 1 and party in story.summary.parties:
                example = Example(config, asked, party)
                if 0 < example.fraction < 1:
                    return example
                first = first or example
    return first


class Guess:
    """A guess against the answers that lie so many steps from the nearest end of a scale of one length."""

    def __init__(self, options: int, from_end: int, answers: int) -> None:
        self.options, self.from_end, self.answers = options, from_end, answers
        self.terms = [agreement(Fraction(guess), from_end, options) for guess in range(options)]
        self.mean = Fraction(sum(self.terms), options)


@dataclass(frozen=True)
class Term:
    """One party's part in a position on the main line."""

    party: str
    weight: float
    excess: float

    @property
    def product(self) -> float:
        return self.weight * self.excess


class Worked:
    """One party, followed through the method page."""

    def __init__(
        self, study: Study, results: Results, summary: Summary | None, example: Example | None
    ) -> None:
        rows = summary.parties if summary else {}
        tested = [party for party, row in rows.items() if row.lean.level]
        preferred = [example.party] if example and example.party in tested else []
        self.party = party = [*preferred, *tested, *rows, *results.ranked, *results.parties][0]
        self.facts, self.guesses = results.parties[party], _guesses(study, party)
        self.row = row = rows[party] if tested else None
        self.excess = row.mean_match - row.style_baseline if row else None
        self.mean_excess = row.mean_match - row.style_baseline - row.lean.value if row else None
        self.terms = _terms(results, summary) if summary and row else []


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
    return [Guess(size, from_end, count) for (size, from_end), count in sorted(kinds.items())]
