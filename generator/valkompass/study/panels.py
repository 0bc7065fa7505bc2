"""What each panel shows, and which panel leads. docs/content.md says it in a paragraph.

A member counts in a run once it has been asked every question and has answered enough of them. A panel is
finished when no member lacks a reply. A later run takes over when it counts everyone that the run before
it did, and the first finished panel leads.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from valkompass.errors import suggest, user_error
from valkompass.study.model import MAIN
from valkompass.study.runs import Progress, Runs

Absence = Literal["excluded", "no_replies", "unfinished", "coverage"]


@dataclass(frozen=True)
class PanelRun:
    """A panel as one run would show it."""

    run: str
    counted: list[str]
    left_out: dict[str, Absence]
    absent: list[str]  # awaited members with no reply at all
    gaps: dict[str, set[str]]  # the questions that the others can still be asked
    unasked: list[str]  # questions that no model has replied to in this run
    stale: Counter[str]  # by condition
    trial: bool  # too little of it has been asked to hold anything up

    @property
    def finished(self) -> bool:
        return not (self.absent or self.gaps)

    def takes_over_from(self, earlier: "PanelRun") -> bool:
        if len(self.counted) > len(earlier.counted):
            return self.finished or set(self.counted) > set(earlier.counted)
        return self.counted == earlier.counted and self._lacking <= earlier._lacking

    @property
    def _lacking(self) -> int:
        return len(self.absent) + len(self.gaps)


class Panels:
    def __init__(self, runs: Runs) -> None:
        self.study, self._runs = runs.study, runs
        self._asked: dict[str, set[str]] = {}  # by run: the questions that some model has replied to
        for config in self.study.configurations:
            for run, own in runs.progress(config).items():
                self._asked.setdefault(run, set()).update(own.replied[MAIN])

    @cached_property
    def runs(self) -> dict[str, list[PanelRun]]:
        """For each panel, the runs in which it was asked the questions as they stand, earliest first."""
        return {
            panel: [
                self._panel_run(panel, run)
                for run in self._runs.begun(members)
                if any(self._runs.of(config.id, run).reached for config in members)
            ]
            for panel in self.study.panels
            for members in [self.study.awaited(panel)]
        }

    @cached_property
    def shown(self) -> dict[str, PanelRun]:
        """The panels that have replies, in order of precedence."""
        return {panel: self._shown(panel, runs) for panel, runs in self.runs.items() if runs}

    @cached_property
    def lead(self) -> str | None:
        """Where none is finished, the first with a result leads, and a trial last of all."""
        with_result = {panel: shown for panel, shown in self.shown.items() if shown.counted}
        rank = {panel: (not shown.finished, shown.trial) for panel, shown in with_result.items()}
        return min(rank, key=lambda panel: rank[panel], default=None)

    def finished(self, config: str, run: str, condition: str = MAIN) -> bool:
        """A question that nobody has been asked yet, such as one just added, takes no result away."""
        if not self.study.configurations[config].endpoint:
            return True  # its replies can only be imported, so there is nothing to wait for
        wanted = self.study.wordings[condition].keys() & self._asked.get(run, set())
        return wanted <= self._runs.of(config, run).replied[condition]

    def covered(self, config: str, run: str, condition: str = MAIN) -> bool:
        answered = self._runs.of(config, run).answered[condition]
        return self.study.is_enough(len(answered), len(self.study.wordings[condition]))

    def _shown(self, panel: str, runs: list[PanelRun]) -> PanelRun:
        if pinned := self.study.panels[panel].run:
            by_name = {item.run: item for item in runs}
            if pinned not in by_name:
                message = f'the panel has no replies in a run "{pinned}". {suggest(pinned, by_name)}'
                raise user_error(message, self.study.folder / "study.yaml", f"panels.{panel}.run")
            return by_name[pinned]
        shown = runs[0]
        for later in runs[1:]:
            if later.takes_over_from(shown):
                shown = later
        return shown

    def _panel_run(self, panel: str, run: str) -> PanelRun:
        study, members = self.study, self.study.awaited(panel)
        progress = {config.id: self._runs.of(config.id, run) for config in members}
        absences = {config.id: self._absence(panel, config.id, run) for config in study.members(panel)}
        present = [config for config in members if progress[config.id].reached]
        gaps = {c.id: study.questions.keys() - progress[c.id].replied[MAIN] for c in present if c.endpoint}
        return PanelRun(
            run=run,
            counted=[config for config, absence in absences.items() if absence is None],
            left_out={config: absence for config, absence in absences.items() if absence},
            # A member without an endpoint can only be imported: it is awaited if it has other runs.
            absent=[c.id for c in members if c not in present and (c.endpoint or self._runs.progress(c.id))],
            gaps={config: questions for config, questions in gaps.items() if questions},
            unasked=[question for question in study.questions if question not in self._asked[run]],
            stale=sum((own.stale_gaps for own in progress.values()), Counter()),
            trial=self._is_trial(panel, progress.values()),
        )

    def _absence(self, panel: str, config: str, run: str) -> Absence | None:
        if config in self.study.panels[panel].exclude:
            return "excluded"
        if not self._runs.of(config, run).replied[MAIN]:
            return "no_replies"
        if not self.finished(config, run):
            return "unfinished"
        return None if self.covered(config, run) else "coverage"

    def _is_trial(self, panel: str, members: Collection[Progress]) -> bool:
        """Under half of the questions, or under half of the members and none asked for this panel."""
        under_way = [own for own in members if 2 * len(own.reached) >= len(self.study.questions)]
        meant = any(own.imported or panel in own.fetched_for for own in under_way)
        return not meant and 2 * len(under_way) < len(members)
