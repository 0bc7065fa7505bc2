"""Where a panel stands on one question."""

from dataclasses import dataclass

from valkompass.stats.results import PanelResult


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
