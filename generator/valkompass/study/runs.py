"""How far each configuration has come in each run, and which run a fetch continues.

A run is one asking of the study. Runs are never pooled, and continuing the wrong one would pay for a
whole run again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from valkompass.grouping import grouped
from valkompass.study.model import MAIN, Study
from valkompass.study.schema import Configuration

DEFAULT_RUN = "first"


@dataclass
class Progress:
    """One configuration in one run. The sets hold the compass's questions, by condition."""

    begun: str  # when the model first replied, which for an import can be long before it was stored
    cached: int = 0
    stale: int = 0
    fetched: bool = False
    imported: bool = False
    fetched_for: set[str] = field(default_factory=set)  # panels
    replied: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    answered: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    gone_stale: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # By condition, the stale replies that the study still asks for, and that nothing has replaced.
    stale_gaps: Counter[str] = field(default_factory=Counter)

    @property
    def reached(self) -> set[str]:
        """The questions that it has been asked under `main`, if only in an earlier wording."""
        return self.replied[MAIN] | self.gone_stale[MAIN]


@dataclass(frozen=True)
class Runs:
    study: Study
    progress: Callable[[str], dict[str, Progress]]  # a configuration's, by run

    def of(self, config_id: str, run: str) -> Progress:
        """Empty where the run has not come to the configuration."""
        return self.progress(config_id).get(run) or Progress("")

    def begun(self, configs: Iterable[Configuration]) -> dict[str, str]:
        """When each run of these configurations began, earliest first."""
        starts = sorted((own.begun, run) for c in configs for run, own in self.progress(c.id).items())
        return {run: times[0] for run, times in grouped((run, time) for time, run in starts).items()}

    def cached(self, configs: Iterable[Configuration]) -> Counter[str]:
        counts = Counter[str]()
        for config in configs:
            counts.update({run: own.cached for run, own in self.progress(config.id).items() if own.cached})
        return counts

    def continued_by_panel(self, panel: str) -> str:
        """The panel's own latest run. A panel with none takes the run that leaves least to ask."""
        if own := self._own_run(panel) or self.study.panels[panel].run:
            return own
        members = self.study.awaited(panel)
        if begun := self.begun(members):
            cached = self.cached(members)
            return max(begun, key=lambda run: (cached[run], begun[run]))
        # A shared member that is yet to be asked should serve both panels with one set of replies.
        neighbours = (other for other in self.study.panels if any(other in c.panels for c in members))
        return next(filter(None, map(self._own_run, neighbours)), DEFAULT_RUN)

    def continued_by_config(self, config: Configuration) -> str:
        """For a configuration named alone: the latest of its own runs and its panels' runs."""
        begun = {run: own.begun for run, own in self.progress(config.id).items() if own.fetched}
        for panel in config.panels:
            run = self.continued_by_panel(panel)
            begun.setdefault(run, self.begun(self.study.awaited(panel)).get(run, ""))
        return max(begun, key=lambda run: begun[run])

    def _own_run(self, panel: str) -> str | None:
        """A run that reached some members through another panel, --config or an import is not the panel's."""
        members = [config for config in self.study.awaited(panel) if config.endpoint]
        for run in reversed(self.begun(members)):
            found = [self.of(config.id, run) for config in members]
            if any(panel in own.fetched_for for own in found) or all(own.fetched for own in found):
                return run
        return None
