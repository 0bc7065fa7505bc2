"""Where a panel stands on one question."""

from dataclasses import dataclass
from statistics import fmean

from valkompass.stats.results import PanelResult
from valkompass.study.model import Study, agreement


@dataclass(frozen=True)
class Stances:
    configs: list[dict[str, float]]  # for each option, who chose it and with what share of the question
    shares: list[float]  # percent of those that answered
    commonest: list[int]
    missed: dict[str, dict[str, int]]  # configuration, then status

    @property
    def refusals(self) -> int:
        return sum(counts.get("refusal", 0) for counts in self.missed.values())


def stances(panel: PanelResult, question: str, options: int) -> Stances:
    """Of every member with replies, also those left out of the panel's means."""
    configs: list[dict[str, float]] = [{} for _ in range(options)]
    for config, result in panel.configs.items():
        for option, share in result.answers.get(question, {}).items():
            configs[option][config] = share
    counts = [round(sum(chosen.values()), 9) for chosen in configs]
    return Stances(
        configs,
        [100 * count / (sum(counts) or 1) for count in counts],
        [option for option, count in enumerate(counts) if count == max(counts) > 0],
        {
            config: result.missed[question]
            for config, result in panel.configs.items()
            if question in result.missed
        },
    )


def party_agreement(study: Study, panel: PanelResult, question: str) -> dict[str, float]:
    """In percent, for the configurations in the panel's means, with each party that answered too."""
    asked = study.questions[question]
    size = len(study.options(asked.scale))
    given = [shares for own in panel.summarised if (shares := own.answers.get(question))]
    by_position = {
        theirs: fmean(
            sum(share * agreement(own, theirs, size) for own, share in shares.items()) for shares in given
        )
        for theirs in (set(asked.positions.values()) if given else ())
    }
    return {party: 100 * by_position[at] for party, at in asked.positions.items() if at in by_position}
