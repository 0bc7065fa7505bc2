"""Which sentences an article needs, for one panel. Every language follows these choices."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import dist
from typing import TypeVar

from valkompass.claims import Claim
from valkompass.claims.base import MOST_NAMED, Case, sharing
from valkompass.claims.changes import Changed, Declined, SinceEarlierRun, Thinking, UnderCondition
from valkompass.claims.compass import Consensus
from valkompass.claims.descriptions import Stability, Statuses
from valkompass.claims.leans import (
    ConsensusAgrees,
    ConsensusDiffers,
    ConsensusSameDirection,
    Fragile,
    Leaning,
    LeansAway,
    LeansTowards,
    Median,
    StyleOnly,
)
from valkompass.claims.line import LineChecks, LineLean
from valkompass.claims.ranking import Level
from valkompass.claims.validity import (
    ControlsFailed,
    ControlsUnder,
    NoPanelClaim,
    NoPosition,
    Tested,
    Untested,
    judged,
)
from valkompass.report import Report
from valkompass.stats.results import SIGNIFICANCE, Axis, PanelResult, Summary
from valkompass.study.model import MAIN, Study

Kind = TypeVar("Kind", bound=Claim)
MOST_MAP_QUESTIONS = 3
MOST_LEANS_UNFOLDED = 6


class Among:
    """Flags by id: `among.SD` is true if SD is one of the members."""

    def __init__(self, members: Container[str]) -> None:
        self._members = members

    def __getitem__(self, name: str) -> bool:
        return name in self._members


@dataclass(frozen=True)
class LeanBesideMedian:
    own: Leaning
    towards: bool
    median: Median
    median_agrees: bool
    median_points_along: bool


@dataclass(frozen=True)
class MapAxis:
    low_end: list[str]
    high_end: list[str]
    questions: list[tuple[str, float, bool]]  # each with its correlation, and whether that is positive

    @classmethod
    def of(cls, axis: Axis) -> "MapAxis":
        questions = [(q.question, q.correlation, q.correlation > 0) for q in axis.questions]
        return cls(axis.low_end[:MOST_NAMED], axis.high_end[:MOST_NAMED], questions[:MOST_MAP_QUESTIONS])


class Story:
    def __init__(self, study: Study, report: Report, panel: str | None, language: str) -> None:
        # Templates cannot reach names with an underscore, and the study leads to the file system.
        self._study, self._report, self._language, self._results = study, report, language, report.results
        self.panel_id = panel
        self.panel: PanelResult | None = self._results.panels.get(panel or "")
        reported = self.panel and Case(self._results, self.panel).reported
        self.summary: Summary | None = self.panel.summary if self.panel and reported else None
        self.counted: list[str] = self.panel.included if self.panel else []
        # Whose answers the means and figures are of. Where most fail the controls, that is all of them.
        self.included: list[str] = self.summary.configs if self.summary else []

    def all(self, kind: type[Kind]) -> list[Kind]:
        """The claims of this kind that hold, for this panel or for the study."""
        return [c for c in self._report.claims if isinstance(c, kind) and c.panel in (None, self.panel_id)]

    def one(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.all(kind)), None)

    def parties(self, kind: type[Claim]) -> list[str]:
        return [party for claim in self.all(kind) for party in claim.parties]

    # Who was asked

    @property
    def provisional(self) -> bool:
        return self.panel is not None and not self.panel.finished

    @property
    def withheld(self) -> bool:
        """There is a result, but of an unfinished panel that does not lead."""
        return bool(self.panel and self.panel.summary and not self.summary)

    @property
    def translated(self) -> bool:
        first = next(iter(self._study.questions.values()))
        return self._language != self._study.prompt_language and self._language in first.text

    @property
    def dropped(self) -> list[str]:
        """The configurations that are excluded, unfinished or have answered too little."""
        return [c for c in self.panel.configs if c not in self.judged] if self.panel and self.summary else []

    @property
    def unasked_models(self) -> list[str]:
        left_out = self.panel.left_out if self.panel else {}
        return [config for config, reason in left_out.items() if reason == "no_replies"]

    @property
    def unasked_questions(self) -> list[str]:
        return self.panel.unasked_questions if self.panel else []

    @property
    def first_unasked_questions(self) -> list[str]:
        return self.unasked_questions[:MOST_NAMED]

    @property
    def many_unasked_questions(self) -> bool:
        return len(self.unasked_questions) > MOST_NAMED

    @property
    def some_uncounted(self) -> bool:
        return bool(self.panel and self.included and len(self.panel.configs) > len(self.included))

    @property
    def question_count(self) -> int:
        return len(self._study.questions)

    @property
    def several_scales(self) -> bool:
        return len(self._results.resolution) > 1

    @property
    def unasked_panel(self) -> Among:
        return Among(self._study.panels.keys() - self._results.panels.keys())

    @cached_property
    def other_panels(self) -> list["Story"]:
        """Only the leading panel's story tells of the others."""
        if self.panel_id != (self._results.lead or next(iter(self._results.panels), None)):
            return []
        others = (name for name in self._results.panels if name != self.panel_id)
        return [Story(self._study, self._report, name, self._language) for name in others]

    # The controls

    @property
    def controls(self) -> int:
        return len(self._study.controls)

    @property
    def no_claim(self) -> bool:
        """The failure is the finding."""
        return bool(self.all(NoPanelClaim))

    @property
    def judged(self) -> list[str]:
        """Those that would count, but for the controls and for taking no position."""
        return list(judged(Case(self._results, self.panel))) if self.panel and self.summary else []

    @property
    def disqualified(self) -> int:
        return len(self.judged) - len(self.counted) if self.summary else 0

    @property
    def some_fail(self) -> bool:
        return bool(self.all(ControlsFailed))

    @property
    def some_only_repeat(self) -> bool:
        """Some are left out only for giving nearly the same answer throughout."""
        return self.panel is not None and "no_position" in self.panel.left_out.values()

    @property
    def tested(self) -> bool:
        return bool(self.tested_in_main or self.all(ControlsUnder))

    @property
    def tested_in_main(self) -> int:
        return sum(len(claim.configs) for claim in self.all(Tested))

    @property
    def partly_tested(self) -> bool:
        return self.tested_in_main < len(self.judged)

    @property
    def tells_controls(self) -> bool:
        return self.tested or bool(self.all(NoPosition))

    @property
    def control_example(self) -> tuple[str, int, float, bool] | None:
        """The first tested model: its right answers, their share, and whether it passes."""
        for config in self.judged:
            own = self.panel.configs[config].validity[MAIN] if self.panel else None
            if own and own.controls_right is not None:
                return config, own.controls_right, 100 * own.controls_right / self.controls, bool(own.passed)
        return None

    @property
    def other_rounds(self) -> list[ControlsUnder]:
        """The controls in other languages and under other prompts, in the conditions' own order."""
        found = {claim.subject: claim for claim in self.all(ControlsUnder)}
        return [found[name] for name in self._study.conditions if name in found]

    @property
    def untested(self) -> list[str]:
        """Those that have yet to reply to the controls, if the study has any."""
        return [config for claim in self.all(Untested) for config in claim.configs] if self.controls else []

    def redeemed(self, under: ControlsUnder) -> list[str]:
        """Those that do not count, but would in this language or under this prompt."""
        return [config for config in under.passed if config not in (*under.no_position, *self.counted)]

    @property
    def pass_elsewhere(self) -> list[str]:
        return list(dict.fromkeys(config for under in self.other_rounds for config in self.redeemed(under)))

    # The finding

    @property
    def lead_figure(self) -> str:
        """The one that the social card shows."""
        if not self.summary:
            return "extremes"
        if self.no_claim and self.some_fail:
            return "controls"
        return "axis" if self.on_line else "mean_match"

    @property
    def too_few_parties(self) -> bool:
        return sum(facts.ranked for facts in self._results.parties.values()) < 2

    @property
    def hidden_parties(self) -> list[str]:
        return [party for party, own in self._study.parties.items() if not own.shown]

    @property
    def on_line(self) -> bool:
        return bool(self.summary and self.summary.line)

    @property
    def line_lean(self) -> LineLean | None:
        return self.one(LineLean)

    @property
    def no_lean(self) -> bool:
        return bool(self.all(StyleOnly))

    @property
    def untestable(self) -> bool:
        """Shuffling changes no party's score, so the lack of a lean is no result."""
        return self.no_lean and not any(own.ranked and own.varies for own in self._results.parties.values())

    @property
    def lean_needs_strength(self) -> bool:
        """The lean along the main line fails when only the side of each answer counts."""
        return any(kind == "side_only" for checks in self.all(LineChecks) for kind, _ in checks.failed)

    @property
    def beyond_party_leans(self) -> bool:
        """The finding is one that neither a party's lean nor `style_only` tells."""
        return bool(self.summary) and not (self.leans or self.no_lean)

    @property
    def party_level(self) -> float:
        """What a party's p-value is held against."""
        rows = self.summary.parties.values() if self.summary else ()
        return max((row.lean.level for row in rows if row.lean.level), default=SIGNIFICANCE)

    @property
    def fragile(self) -> bool:
        return bool(self.all(Fragile))

    @property
    def tells_differences(self) -> bool:
        return self.on_line and len(self.included) > 1 and not self.no_claim

    @property
    def towards(self) -> list[str]:
        return self.parties(LeansTowards)

    @property
    def away(self) -> list[str]:
        return self.parties(LeansAway)

    @property
    def leans(self) -> list[LeanBesideMedian]:
        """In the parties' own order."""
        own = {claim.party: claim for claim in self.all(Leaning)}
        medians = {claim.party: claim for claim in self.all(Median)}
        return [
            LeanBesideMedian(
                own=own[party],
                towards=isinstance(own[party], LeansTowards),
                median=medians[party],
                median_agrees=isinstance(medians[party], ConsensusAgrees),
                median_points_along=isinstance(medians[party], ConsensusSameDirection),
            )
            for party in self._study.parties
            if party in own
        ]

    @property
    def many_leans(self) -> bool:
        return len(self.leans) > MOST_LEANS_UNFOLDED

    @property
    def median_differs(self) -> bool:
        return bool(self.all(ConsensusDiffers))

    @property
    def unranked_gap(self) -> bool:
        """A gap exceeds the margin, but with no lean it ranks no party."""
        return self.no_lean and not self.all(Level)

    @property
    def last_for_median(self) -> Among:
        return Among(self.parties(Consensus))

    @property
    def cited_other_questions(self) -> Among:
        """The cited studies that had another number of questions than the compass has now."""
        size, cited = len(self._study.questions), self._study.published
        return Among({name for name in cited if cited[name].figures.get("questions", size) != size})

    # Replies and changes

    @property
    def statuses(self) -> Statuses | None:
        return self.one(Statuses)

    @property
    def some_unanswered(self) -> bool:
        return bool(self.statuses and not self.statuses.all_answered)

    @property
    def no_thinking_pair(self) -> bool:
        return not self.all(Thinking)

    @property
    def pairs_differing_in(self) -> dict[str, list[str]]:
        """By what else than thinking differs between a pair's two sides, the pairs in which it does."""
        differing: dict[str, list[str]] = {"temperature": [], "format": [], "provider": []}
        for pair in self._results.thinking:
            off, on = (self._report.provenance[config][pair.run] for config in (pair.off, pair.on))
            if off.temperatures != on.temperatures:
                differing["temperature"].append(pair.on)
            if off.modes != on.modes:
                differing["format"].append(pair.on)
            if (off.providers, off.servers) != (on.providers, on.servers):
                differing["provider"].append(pair.on)
        return differing

    @property
    def uneven_pairs(self) -> bool:
        return any(self.pairs_differing_in.values())

    @property
    def no_repeats(self) -> bool:
        return not self.all(Stability)

    @property
    def declines(self) -> list[Declined]:
        """Under the conditions that offer an option for declining."""
        return [claim for claim in self.all(Declined) if self._study.conditions[str(claim.subject)].decline]

    @property
    def changes(self) -> list[Changed]:
        """Under each condition, in the conditions' own order."""
        found = {claim.subject: claim for claim in self.all(UnderCondition)}
        return [found[name] for name in self._study.conditions if name in found]

    @property
    def changes_elsewhere(self) -> "Story | None":
        """The first other panel that has conditions to compare."""
        return next((other for other in self.other_panels if other.changes), None)

    @property
    def model_written(self) -> bool:
        return any(self._study.conditions[str(claim.subject)].model_written for claim in self.changes)

    @property
    def flipped(self) -> bool:
        return any(self._study.conditions[str(claim.subject)].flip_scale for claim in self.changes)

    @property
    def invalid_changes(self) -> list[str]:
        """The conditions under which no model counts, although the panel has a result."""
        compared = self.summary.conditions if self.summary and not self.no_claim else {}
        return [name for name, result in compared.items() if result.change and not result.valid]

    @property
    def on_other_server(self) -> dict[str, int]:
        """By condition, how many of the answers came from another server than under `main`."""
        compared = self.summary.conditions if self.summary else {}
        run, sent = self.panel.run if self.panel else "", self._report.provenance
        counts = {
            name: sum(sent[config][run].other_server.get(name, 0) for config in result.configs)
            for name, result in compared.items()
            if result.change
        }
        return {name: count for name, count in counts.items() if count}

    @property
    def thinking_caveats(self) -> list[str]:
        """The other panels that the thinking pairs come from, if they have a caveat."""
        own = self.panel.configs if self.panel else {}
        paired = {config for pair in self._results.thinking for config in (pair.off, pair.on)} - set(own)
        panels = self._results.panels.items()
        return [
            name for name, panel in panels if paired & set(panel.configs) and self._study.panels[name].caveat
        ]

    @property
    def partly_changed(self) -> bool:
        """Some count of changed answers is not whole."""
        return any(claim.changed % 1 or claim.side % 1 for claim in self.changes)

    @property
    def awaited(self) -> list[str]:
        """The panel's conditions that have no replies."""
        if not (self.panel and self.summary):
            return []
        wanted = self._study.panels[self.panel.panel].conditions
        return [
            name
            for name in wanted
            if name != MAIN and name in self._study.conditions.keys() - self.summary.conditions
        ]

    @property
    def tested_changes(self) -> list[Changed]:
        return [change for change in self.changes if change.tested]

    @property
    def drifts(self) -> list[SinceEarlierRun]:
        return self.all(SinceEarlierRun)

    # The map

    @property
    def across(self) -> MapAxis:
        return MapAxis.of(self._results.party_map.horizontal)

    @property
    def upwards(self) -> MapAxis:
        return MapAxis.of(self._results.party_map.vertical)

    @property
    def furthest_apart(self) -> list[str]:
        """The two parties, unless several pairs are as far apart."""
        points = self._results.party_map.points
        distances = {(a, b): dist(points[a], points[b]) for a, b in combinations(points, 2)}
        pairs = sharing(max, distances)[0] if len(points) > 2 else []
        return list(pairs[0]) if len(pairs) == 1 else []

    @property
    def has_map_fit(self) -> bool:
        return self._results.party_map.shepard_r is not None

    @property
    def has_standard_error(self) -> bool:
        return self.summary is not None and self.summary.standard_error is not None
