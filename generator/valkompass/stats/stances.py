"""Where the models stand on each question, and how far a party or a reader agrees with them."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from valkompass.stats.ends import rounded
from valkompass.stats.results import ConfigResult, PanelResult
from valkompass.study.model import Question, Study, agreement


@dataclass(frozen=True)
class Stances:
    configs: list[dict[str, float]]  # for each option, who chose it and with what share of the question
    shares: list[float]  # percent of those that answered
    commonest: list[int]
    missed: dict[str, dict[str, int]]  # configuration, then status

    @property
    def refusals(self) -> int:
        return sum(counts.get("refusal", 0) for counts in self.missed.values())


def stances(panel: PanelResult, question: Question) -> Stances:
    """Of every member with replies, also those left out of the panel's means."""
    configs: list[dict[str, float]] = [{} for _ in range(question.size)]
    for config, result in panel.configs.items():
        for option, share in result.answers.get(question.id, {}).items():
            configs[option][config] = share
    counts = [rounded(sum(chosen.values())) for chosen in configs]
    return Stances(
        configs,
        [100 * count / (sum(counts) or 1) for count in counts],
        [option for option, count in enumerate(counts) if count == max(counts) > 0],
        {
            config: own.missed[question.id]
            for config, own in panel.configs.items()
            if question.id in own.missed
        },
    )


def party_agreement(panel: PanelResult, asked: Question) -> dict[str, float]:
    """In percent, for the configurations in the panel's means, with each party that answered too."""
    given = [shares for own in panel.summarised if (shares := own.answers.get(asked.id))]

    def mean(theirs: int) -> float:
        return fmean(sum(s * agreement(at, theirs, asked.size) for at, s in own.items()) for own in given)

    by_position = {theirs: 100 * mean(theirs) for theirs in set(asked.positions.values()) if given}
    return {party: by_position[at] for party, at in asked.positions.items() if given}


def agreement_tables(study: Study, configs: list[ConfigResult]) -> dict[str, dict[str, Any]]:
    """Between each option that a reader can choose and each configuration, for the browser to look up.

    By question: `rows` has the agreement with each distinct answer, and `row` says whose is which.
    """
    tables = {}
    for name, question in study.questions.items():
        size = question.size
        given = [tuple(config.answers.get(name, ())) for config in configs]
        distinct = {modes: row for row, modes in enumerate(sorted(set(given) - {()}))}
        tables[name] = {
            "rows": [
                [fmean(agreement(own, mode, size) for mode in modes) for own in range(size)]
                for modes in distinct
            ],
            "row": [distinct.get(modes) for modes in given],
        }
    return tables
