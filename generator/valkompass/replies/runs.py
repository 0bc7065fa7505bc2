"""Which run each panel is shown from, and which panel leads. Runs are never pooled."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from valkompass.replies.ledger import Sample
from valkompass.study.model import MAIN, Study


@dataclass(frozen=True)
class PanelRun:
    run: str
    unfinished: tuple[str, ...]  # members with an endpoint, not excluded, that lack a reply to some question

    @property
    def finished(self) -> bool:
        return not self.unfinished


def panel_runs(study: Study, samples: Iterable[Sample]) -> dict[str, list[PanelRun]]:
    """For each panel the runs in which it has replies under `main`, in the order they were begun."""
    replied: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    begun: dict[tuple[str, str], str] = {}
    for sample in samples:
        if sample.condition == MAIN:
            replied[sample.config][sample.run].add(sample.question)
            key = sample.config, sample.run
            asked = sample.time or sample.stored  # an imported run may be older than its import
            begun[key] = min(begun.get(key, asked), asked)

    runs = {}
    for name, panel in study.panels.items():
        members = [config for config in study.members(name) if config.id not in panel.exclude]
        starts = sorted((begun[config.id, run], run) for config in members for run in replied[config.id])
        runs[name] = [
            PanelRun(
                run,
                tuple(
                    config.id
                    for config in members
                    # A member without an endpoint can only be imported: it is awaited if it has other runs.
                    if (
                        len(replied[config.id].get(run, ())) < len(study.questions)
                        if config.endpoint
                        else replied[config.id] and run not in replied[config.id]
                    )
                ),
            )
            for run in dict.fromkeys(run for _, run in starts)
        ]
    return runs


def shown_run(study: Study, panel: str, runs: list[PanelRun]) -> PanelRun | None:
    """The pinned run, or the latest finished one, or else the one that has come furthest."""
    if pinned := study.panels[panel].run:
        return next((run for run in runs if run.run == pinned), None)
    return min(reversed(runs), key=lambda run: len(run.unfinished), default=None)
