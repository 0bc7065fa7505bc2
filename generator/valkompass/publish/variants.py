"""What one model answered when it was asked in another way, or in another run."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import multimode
from typing import Literal

from valkompass.replies.ledger import Entry
from valkompass.study.model import MAIN, Question, Study
from valkompass.tasks.choice import Choice

Answers = dict[str, list[int]]  # by question, the most frequent options; none where no reply was an answer


@dataclass(frozen=True)
class Changed:
    before: list[int]
    after: list[int]
    kind: Literal["side", "strength", "missing"]


@dataclass(frozen=True)
class Variant:
    """Beside the main result of a page's run."""

    run: str
    condition: str
    compared: int  # the questions that are answered in both
    changes: dict[str, Changed]

    @property
    def differing(self) -> int:
        return sum(change.kind != "missing" for change in self.changes.values())

    @property
    def has_ties(self) -> bool:
        return any(len(change.before) > 1 or len(change.after) > 1 for change in self.changes.values())


def answers_by_way(entries: list[Entry]) -> dict[tuple[str, str], Answers]:
    """By run and condition."""
    given: dict[tuple[str, str], Answers] = defaultdict(dict)
    for entry in entries:
        if entry.standing == "counted" and entry.task == Choice.name:
            positions = given[entry.record.run, entry.record.condition].setdefault(entry.record.question, [])
            positions += [] if entry.position is None else [entry.position]
    return {way: {name: sorted(multimode(own[name])) for name in own} for way, own in given.items()}


def variants_of(study: Study, ways: dict[tuple[str, str], Answers], run: str) -> list[Variant]:
    """The run's other conditions, and then the other runs' main results."""
    order = [(run, condition) for condition in study.conditions if condition != MAIN]
    order += sorted(way for way in ways if way[0] != run and way[1] == MAIN)
    main = ways.get((run, MAIN), {})
    return [_beside(study, main, ways[way], *way) for way in order if main.keys() & ways.get(way, {})]


def _beside(study: Study, main: Answers, other: Answers, run: str, condition: str) -> Variant:
    asked = [name for name in study.questions if name in main and name in other]
    changes = {
        name: _changed(main[name], other[name], study.questions[name])
        for name in asked
        if main[name] != other[name]
    }
    return Variant(run, condition, sum(bool(main[name] and other[name]) for name in asked), changes)


def _changed(before: list[int], after: list[int], question: Question) -> Changed:
    if not (before and after):
        return Changed(before, after, "missing")
    return Changed(before, after, "strength" if question.sides(before) == question.sides(after) else "side")
