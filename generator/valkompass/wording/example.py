"""One real answer beside one party's, to work the formula through."""

from dataclasses import dataclass

from valkompass.stats.results import ConfigResult, Score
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
    steps: int
    agreement: float
    score: Score


def worked_example(study: Study, configs: list[ConfigResult]) -> Example | None:
    """Partial agreement shows the formula best, so it is preferred."""
    first = None
    for config in configs[:1]:
        for name, question in study.questions.items():
            if len(modes := list(config.answers.get(name, ()))) != 1:
                continue
            own, size = modes[0], len(study.options(question.scale))
            for party, theirs in question.positions.items():
                steps, agreed = abs(own - theirs), 100 * agreement(own, theirs, size)
                example = Example(
                    config.config,
                    party,
                    name,
                    question.scale,
                    size,
                    own,
                    theirs,
                    steps,
                    agreed,
                    config.scores[party],
                )
                if 0 < agreed < 100:
                    return example
                first = first or example
    return first
