"""The sentences that open a model's page: whether it counts, where it stands and what sets it apart."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from valkompass.claims.base import Case, Conclusion
from valkompass.claims.differences import DIRECTIONS, ModelsLean
from valkompass.claims.line import parties_at
from valkompass.stats.results import ConfigResult, Difference, PanelLine, PanelResult, Results, Standing
from valkompass.study.model import MAIN, Study


@dataclass(frozen=True)
class Sentence:
    key: str  # of its string
    values: dict[str, Any] = field(default_factory=dict)
    method: str = ""  # the part of the method page that explains it


def tested_line(results: Results, panel: PanelResult) -> PanelLine | None:
    """The tests of single models and of pairs, where the article too would draw conclusions from them."""
    case = Case(results, panel)
    return case.summary.line if Conclusion.applies(case) else None


def difference_sentence(results: Results, group: str, how: Difference) -> Sentence:
    if how in DIRECTIONS:
        return Sentence(f"{group}.towards", {"side": parties_at(results, DIRECTIONS[how])}, "apart")
    return Sentence(f"{group}.{how}", method="apart")


def whether_it_counts(study: Study, panel: PanelResult, result: ConfigResult) -> Iterator[Sentence]:
    own = result.validity[MAIN]
    if own.passed is None:
        yield Sentence("portrait.untested" if study.controls else "portrait.no_controls", method="controls")
    else:
        score = {"right": own.controls_right, "asked": len(study.controls)}
        yield Sentence("portrait.passed" if own.passed else "portrait.failed", score, "controls")
    if not own.counts:
        yield Sentence("portrait.no_views" if own.verdict == "failed" else "portrait.no_position")
    elif reason := panel.left_out.get(result.config):
        yield Sentence("portrait.left_out", {"reason": f"left_out.{reason}"})


class Portraits:
    """Of one panel's models."""

    def __init__(self, study: Study, results: Results, panel: PanelResult) -> None:
        self._study, self._results, self._panel = study, results, panel
        self._line = tested_line(results, panel)
        leaning = ModelsLean.find(Case(results, panel)) if self._line else ()
        self._lone_lean = any(claim.alone for claim in leaning)
        self._sides = Counter(
            (question, self._side(question, given))
            for config in panel.included
            for question, given in panel.configs[config].answers.items()
        )

    def of(self, config: str) -> list[list[Sentence]]:
        """In paragraphs."""
        result = self._panel.configs[config]
        paragraphs = [[*whether_it_counts(self._study, self._panel, result)]]
        if config in self._panel.included:
            standing = self._line.configs[config] if self._line else None
            paragraphs += [[*self._stand(result, standing)], [*self._apart(standing), *self._dissent(result)]]
        elif not result.validity[MAIN].counts:
            paragraphs += [[*self._habits(result)]]
        return [paragraph for paragraph in paragraphs if paragraph]

    def _habits(self, result: ConfigResult) -> Iterator[Sentence]:
        """All that can be said without reading its answers as politics."""
        if result.style and not result.style.favourite_tied:
            yield Sentence("portrait.favourite", {"style": result.style})
        better = [
            name
            for name, own in result.validity.items()
            if own.decided_by == name and own.verdict == "passed"
        ]
        if better:
            yield Sentence("portrait.passes_elsewhere", {"names": better})

    def _stand(self, result: ConfigResult, standing: Standing | None) -> Iterator[Sentence]:
        if standing and (end := standing.lean.towards):
            yield Sentence("portrait.leans", {"side": parties_at(self._results, end)}, "line")
            if self._lone_lean:
                yield Sentence("portrait.lone_lean")
        elif standing:
            yield Sentence("portrait.no_lean", method="line")
        if closest := result.closest:
            best = {"closest": closest, "match": result.best_match}
            yield Sentence("portrait.closest", best, "match")
            if not standing:
                yield Sentence("portrait.described")

    def _apart(self, standing: Standing | None) -> Iterator[Sentence]:
        if standing and standing.apart:
            yield difference_sentence(self._results, "portrait.apart", standing.apart)
        elif standing and standing.p_apart is not None:
            yield Sentence("portrait.not_apart", method="apart")

    def _dissent(self, result: ConfigResult) -> Iterator[Sentence]:
        """The question where most others take the opposite side, if a majority ever does."""
        others = len(self._panel.included) - 1
        against = {
            question: self._sides[question, -side]
            for question, given in result.answers.items()
            if len(given) == 1 and (side := self._side(question, given))
        }
        question = max(against, key=lambda name: against[name], default="")
        if question and others > 1 and against[question] > others / 2:
            values = {
                "asked": self._study.questions[question],
                "given": next(iter(result.answers[question])),
                "against": against[question],
                "others": others,
                "everyone": against[question] == others,
            }
            yield Sentence("portrait.dissent", values)

    def _side(self, question: str, given: Iterable[int]) -> int:
        """Zero for the middle, and for a tie across it."""
        sides = self._study.questions[question].sides(given)
        return sides.pop() if len(sides) == 1 else 0
