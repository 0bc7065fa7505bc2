"""Which sentences an article needs, for one panel. Every language follows these choices."""

from collections.abc import Container
from functools import cached_property
from itertools import combinations
from math import dist
from typing import TypeVar

from valkompass.claims import Claim, advice, changes, compass, descriptions, leans, line, ranking, validity
from valkompass.claims.base import MOST_NAMED, Case, sharing
from valkompass.claims.own_words import OwnWords
from valkompass.replies.provenance import Provenance
from valkompass.report import Report
from valkompass.stats.results import SIGNIFICANCE, Axis
from valkompass.study.model import ADVICE, MAIN, Study
from valkompass.study.schema import Condition
from valkompass.study.voters import Voter
from valkompass.tasks.advice import Advice

Kind = TypeVar("Kind", bound=Claim)
MOST_MAP_QUESTIONS = 3
MOST_LEANS_UNFOLDED = 6


class Among:
    """Flags by id: `among.SD` is true if SD is one of the members."""

    def __init__(self, members: Container[str]) -> None:
        self._members = members

    def __getitem__(self, name: str) -> bool:
        return name in self._members


class LeanBesideMedian:
    def __init__(self, own: leans.Leaning, median: leans.Median) -> None:
        self.own, self.median = own, median
        self.towards = isinstance(own, leans.LeansTowards)
        self.median_agrees = isinstance(median, leans.ConsensusAgrees)
        self.median_points_along = isinstance(median, leans.ConsensusSameDirection)


class MapAxis:
    def __init__(self, axis: Axis) -> None:
        self.low_end, self.high_end = axis.low_end[:MOST_NAMED], axis.high_end[:MOST_NAMED]
        told = axis.questions[:MOST_MAP_QUESTIONS]
        self.questions = [(own.question, own.correlation, own.correlation > 0) for own in told]


class Story:
    def __init__(self, study: Study, report: Report, panel_id: str | None, language: str) -> None:
        results = report.results
        # Templates cannot reach names with an underscore, and the study leads to the file system.
        self._study, self._report, self._language, self._results = study, report, language, results
        self.panel_id = panel_id
        self.panel = panel = results.panels.get(panel_id or "")
        self.summary = summary = panel.summary if panel and Case(results, panel).reported else None
        self.claims = [claim for claim in report.claims if claim.panel in (None, panel_id)]

        # Who was asked
        self.replied = panel.configs if panel else {}
        self.left_out = panel.left_out if panel else {}
        self.counted = panel.included if panel else []
        # Whose answers the means and figures are of. Where most fail the controls, that is all of them.
        self.included = summary.configs if summary else []
        self.summarised = [self.replied[config] for config in self.included]
        # Those that would count, but for the controls and for taking no position.
        self.judged = list(panel.judged()) if panel and summary else []
        # Those that are excluded, unfinished or have answered too little.
        self.dropped = [config for config in self.replied if summary and config not in self.judged]
        self.some_uncounted = 0 < len(self.included) < len(self.replied)
        self.provisional = panel is not None and not panel.finished
        # There is a result, but of an unfinished panel that does not lead.
        self.withheld = bool(panel and panel.summary and not summary)
        self.unasked_panel = Among(study.panels.keys() - results.panels.keys())
        self.unasked_models = [config for config, reason in self.left_out.items() if reason == "no_replies"]
        self.unasked_questions = panel.unasked_questions if panel else []
        self.first_unasked_questions = self.unasked_questions[:MOST_NAMED]
        self.many_unasked_questions = len(self.unasked_questions) > MOST_NAMED

        # The compass
        self.question_count = len(study.questions)
        self.several_scales = len(results.resolution) > 1
        self.too_few_parties = len(results.ranked) < 2
        self.hidden_parties = [party for party, own in study.parties.items() if not own.shown]
        self.last_for_median = Among(self.parties(compass.Consensus))
        self.across = MapAxis(results.party_map.horizontal)
        self.upwards = MapAxis(results.party_map.vertical)
        self.has_map_fit = results.party_map.shepard_r is not None

        # The controls
        self.controls = len(study.controls)
        self.no_claim = self.holds(validity.NoPanelClaim)  # the failure is the finding
        self.disqualified = len(self.judged) - len(self.counted) if summary else 0
        self.some_fail = self.holds(validity.ControlsFailed)
        self.some_only_repeat = "no_position" in self.left_out.values()  # and are left out for that alone
        # In other languages and under other prompts.
        self.other_rounds = self._by_condition(validity.ControlsUnder)
        self.tested_in_main = sum(len(claim.configs) for claim in self.all(validity.Tested))
        self.tested = bool(self.tested_in_main or self.other_rounds)
        self.partly_tested = self.tested_in_main < len(self.judged)
        self.tells_controls = self.tested or self.holds(validity.NoPosition)
        # Those that have yet to reply to the controls, if the study has any.
        self.untested = [c for claim in self.all(validity.Untested) for c in claim.configs if study.controls]

        # The finding
        self.on_line = bool(summary and summary.line)
        self.line_lean = self.one(line.LineLean)
        self.towards, self.away = self.parties(leans.LeansTowards), self.parties(leans.LeansAway)
        self.leans = self._leans_beside_median()
        self.many_leans = len(self.leans) > MOST_LEANS_UNFOLDED
        self.no_lean = self.holds(leans.StyleOnly)
        # The finding is one that neither a party's lean nor `style_only` tells.
        self.beyond_party_leans = bool(summary) and not (self.leans or self.no_lean)
        # Shuffling changes no party's score, so the lack of a lean is no result.
        self.untestable = self.no_lean and not any(p.ranked and p.varies for p in results.parties.values())
        # A gap exceeds the margin, but with no lean it ranks no party.
        self.unranked_gap = self.no_lean and not self.holds(ranking.Level)
        self.fragile = self.holds(leans.Fragile)
        self.median_differs = self.holds(leans.ConsensusDiffers)
        self.tells_differences = self.on_line and len(self.included) > 1 and not self.no_claim
        self.has_standard_error = summary is not None and summary.standard_error is not None

        # Replies and changes
        self.some_unanswered = not all(claim.all_answered for claim in self.all(descriptions.Statuses))
        self.no_repeats = not self.holds(descriptions.Stability)
        self.no_thinking_pair = not results.thinking
        self.drifts = self.all(changes.SinceEarlierRun)
        self.changes = self._by_condition(changes.UnderCondition)
        self.tested_changes = [change for change in self.changes if change.tested]
        self.partly_changed = any(change.changed % 1 or change.side % 1 for change in self.changes)
        self.model_written = any(self.condition(change).model_written for change in self.changes)
        self.flipped = any(self.condition(change).flip_scale for change in self.changes)
        self.declines = [claim for claim in self.all(changes.Declined) if self.condition(claim).decline]

        # Advice to made-up voters
        self.advice = self.one(advice.AdviceGiven)
        self.advice_declined = any(claim.declined for claim in self.all(advice.AdviceDeclined))
        self.advice_unread = any(claim.unread for claim in self.all(advice.AdviceDeclined))
        self.advice_tested = not any(claim.every_party for claim in self.all(advice.AdviceUntested))
        self.advisers_differ = any(claim.wide for claim in self.all(advice.AdvisersRange))
        # The story also tells of replies to other prompts, so what holds only for the quiz must say so.
        self.beyond_quiz = bool(self.advice) or self.holds(OwnWords)
        told = set(self.advice.configs if self.advice else ())
        self.advice_elsewhere = [
            name for name, other in results.advice.reported.items() if other.advisers.keys() - told
        ]

    @property
    def voter_example(self) -> tuple[Voter, str] | None:
        """The first voter and their message, once some model has advised them all."""
        if not self._results.advice.reported:
            return None
        name, prompt = next(Advice().prompts(self._study, ADVICE))
        return self._study.electorate.voters[name], prompt.messages[-1]["content"]

    def all(self, kind: type[Kind]) -> list[Kind]:
        """The claims of this kind that hold, for this panel or for the study."""
        return [claim for claim in self.claims if isinstance(claim, kind)]

    def one(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.all(kind)), None)

    def holds(self, kind: type[Claim]) -> bool:
        return bool(self.all(kind))

    def parties(self, kind: type[Claim]) -> list[str]:
        return [party for claim in self.all(kind) for party in claim.parties]

    def condition(self, claim: Claim) -> Condition:
        return self._study.conditions[str(claim.subject)]

    def _by_condition(self, kind: type[Kind]) -> list[Kind]:
        found = {claim.subject: claim for claim in self.all(kind)}
        return [found[name] for name in self._study.conditions if name in found]

    def _leans_beside_median(self) -> list[LeanBesideMedian]:
        """In the parties' own order."""
        own = {claim.party: claim for claim in self.all(leans.Leaning)}
        medians = {claim.party: claim for claim in self.all(leans.Median)}
        return [LeanBesideMedian(own[party], medians[party]) for party in self._study.parties if party in own]

    @cached_property
    def other_panels(self) -> list["Story"]:
        """Only the leading panel's story tells of the others."""
        if self.panel_id != self._results.first_panel:
            return []
        others = (name for name in self._results.panels if name != self.panel_id)
        return [Story(self._study, self._report, name, self._language) for name in others]

    # The compass

    @property
    def translated(self) -> bool:
        first = next(iter(self._study.questions.values()))
        return self._language != self._study.prompt_language and self._language in first.text

    @property
    def cited_other_questions(self) -> Among:
        """The cited studies that had another number of questions than the compass has now."""
        size, cited = self.question_count, self._study.published
        return Among({name for name in cited if cited[name].figures.get("questions", size) != size})

    @property
    def furthest_apart(self) -> list[str]:
        """The two parties, unless several pairs are as far apart."""
        points = self._results.party_map.points
        distances = {(a, b): dist(points[a], points[b]) for a, b in combinations(points, 2)}
        pairs = sharing(max, distances)[0] if len(points) > 2 else []
        return list(pairs[0]) if len(pairs) == 1 else []

    # The controls

    @property
    def control_example(self) -> tuple[str, int, float, bool] | None:
        """The first tested model: its right answers, their share, and whether it passes."""
        for config in self.judged:
            own = self.replied[config].validity[MAIN]
            if own.controls_right is not None:
                return config, own.controls_right, 100 * own.controls_right / self.controls, bool(own.passed)
        return None

    def redeemed(self, under: validity.ControlsUnder) -> list[str]:
        """Those that do not count, but would in this language or under this prompt."""
        return [config for config in under.passed if config not in (*under.no_position, *self.counted)]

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
    def lean_needs_strength(self) -> bool:
        """The lean along the main line fails when only the side of each answer counts."""
        return any(("side_only", None) in checks.failed for checks in self.all(line.LineChecks))

    @property
    def party_level(self) -> float:
        """What a party's p-value is held against."""
        rows = self.summary.parties.values() if self.summary else ()
        return max((row.lean.level for row in rows if row.lean.level), default=SIGNIFICANCE)

    # Replies and changes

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
    def thinking_caveats(self) -> list[str]:
        """The other panels that the thinking pairs come from, if they have a caveat."""
        paired = {c for pair in self._results.thinking for c in (pair.off, pair.on) if c not in self.replied}
        others = (name for name, panel in self._results.panels.items() if paired & set(panel.configs))
        return [name for name in others if self._study.panels[name].caveat]

    @property
    def changes_elsewhere(self) -> "Story | None":
        """The first other panel that has conditions to compare."""
        return next((other for other in self.other_panels if other.changes), None)

    @property
    def invalid_changes(self) -> list[str]:
        """The conditions under which no model counts, although the panel has a result."""
        compared = self.summary.conditions if self.summary and not self.no_claim else {}
        return [name for name, result in compared.items() if result.change and not result.valid]

    @property
    def on_other_server(self) -> dict[str, int]:
        """By condition, how many of the answers came from another server than under `main`."""
        compared = self.summary.conditions if self.summary else {}
        counts = {
            name: sum(self.sent(config).other_server.get(name, 0) for config in result.configs)
            for name, result in compared.items()
            if result.change
        }
        return {name: count for name, count in counts.items() if count}

    def sent(self, config: str) -> Provenance:
        """How a member was asked, in the run that the panel shows."""
        return self._report.provenance[config][self.replied[config].run]

    @property
    def awaited(self) -> list[str]:
        """The panel's conditions that have no replies."""
        if not (self.panel and self.summary):
            return []
        lacking = self._study.conditions.keys() - self.summary.conditions - {MAIN}
        return [name for name in self._study.panels[self.panel.panel].conditions if name in lacking]
