"""What the story picks out of all that the evidence tells: the `plot` of the templates."""

from collections import Counter
from functools import cached_property
from math import ceil

from valkompass.claims import differences
from valkompass.claims.base import MOST_NAMED
from valkompass.claims.changes import SameSide, UnderCondition
from valkompass.claims.compass import TooFewAnswers
from valkompass.claims.descriptions import Stability
from valkompass.claims.leans import Fragile, Survives
from valkompass.stats.results import PASS_MARK
from valkompass.study.model import MAIN, Study
from valkompass.wording.issues import Issues
from valkompass.wording.leads import strongest_leans
from valkompass.wording.story import LeanBesideMedian, Story

MOST_CHANGES = 2
MOST_ROUNDS = 3
MOST_APART = 3
MOST_ON_OTHER_SERVER = 0.1  # of the compared answers


class Slip:
    """Of the models that do not count, the one that seems to score highest. One that fails goes first."""

    def __init__(self, study: Study, story: Story) -> None:
        uncounted = [own for own in story.summarised if own.config not in story.counted]
        own = max(uncounted, key=lambda own: (bool(own.validity[MAIN].misses), own.best_match))
        self.config, self.parties, self.match = own.config, own.closest, own.best_match
        assert own.style
        misses, favourite = own.validity[MAIN].misses, (own.style.favourite_scale, own.style.favourite_option)
        missed = Counter(control for other in uncounted for control in other.validity[MAIN].misses)
        # A control that it gets wrong and its answer to that, or else its favourite option.
        self.control = control = max(misses, key=lambda control: missed[control], default=None)
        self.scale, self.option = (study.controls[control].scale, misses[control]) if control else favourite
        self.times = sum((study.questions[q].scale, *given) == favourite for q, given in own.answers.items())
        self.answered = own.answered


class Plot(Issues):
    def __init__(self, study: Study, story: Story) -> None:
        super().__init__(study, story)
        summary, line, configs = story.summary, story.line_lean, story.summarised

        # Who was asked
        self.single, self.one_asked = len(configs) == 1, len(story.replied) == 1
        self.names_models = len(story.replied) <= MOST_NAMED
        # Behind the result, however many configurations each has.
        self.models = len({study.configurations[config].model for config in story.included})
        self.in_versions = self.models < len(configs)
        vendors = Counter(study.configurations[config].vendor for config in story.replied)
        self.more_vendors = len(vendors) > MOST_NAMED  # and so only those with the most models are named
        self.vendors = list(dict(vendors.most_common(MOST_NAMED - 1 if self.more_vendors else None)))
        # Each reason for which models could not be assessed, and how many it applies to.
        self.dropped = list(Counter(story.left_out[config] for config in story.dropped).items())
        # Parties that have answered too little. Those that are hidden anyway are not counted.
        self.short_of_answers = sum(study.parties[party].shown for party in story.parties(TooFewAnswers))

        # The controls
        self.pass_mark = ceil(PASS_MARK * len(study.controls) / 100)
        self.rounds = sorted(story.other_rounds, key=lambda claim: -len(claim.passed))[:MOST_ROUNDS]
        # The few that count, where the panel has no result.
        self.remaining = [own for own in configs if own.config in story.counted][:MOST_NAMED]

        # Where they stand
        self.concludes = bool(summary) and not story.no_claim
        # The highest mean is with none of the parties that name the lean.
        self.best_is_elsewhere = bool(line and summary and not set(summary.highest) & set(line.parties))
        # Within the margin of the highest or the lowest mean, without having it.
        self.near_first = [party for party in summary.top if party not in summary.highest] if summary else []
        self.near_last = [party for party in summary.bottom if party not in summary.lowest] if summary else []
        self.shows_grid = story.no_claim or not self.single  # for one model, it repeats the mean match

        # Whether they mean it
        self.one_wording = not story.changes
        self.always_stable = any(own.identical == own.repeated for own in story.all(Stability))
        # The figure for stability includes models that do not count.
        self.repeats_uncounted = any(story.replied[c].repeated for c in story.replied.keys() - story.counted)
        # A result that needs another panel's caveat is left to the evidence, which has room for it.
        self.tells_thinking = not story.thinking_caveats

    # The opening

    @cached_property
    def slip(self) -> Slip | None:
        return Slip(self._study, self._story) if self._story.no_claim else None

    @property
    def control(self) -> str | None:
        """One to show what they are like: the first that the opening has not used."""
        used = self.slip.control if self.slip else None
        return next((name for name in self._study.controls if name != used), used)

    # Where they stand

    @property
    def leans(self) -> list[LeanBesideMedian]:
        """The strongest party lean each way, unless the lean along the main line tells it already."""
        told = [] if self._story.line_lean else [p for way in strongest_leans(self._story, 1) for p in way]
        return [lean for party in told for lean in self._story.leans if lean.own.party == party]

    @property
    def model_leans(self) -> list[differences.ModelsLean]:
        """A few against the panel's lean are told as standing apart instead."""
        everyone = self._lead.both_ways or not self._story.line_lean
        return [claim for claim in self._story.all(differences.ModelsLean) if everyone or claim.with_panel]

    @property
    def pick(self) -> tuple[str, list[str], float] | None:
        """After the opening's model, the best match: the model, its closest parties and its score."""
        others = [own for own in self._story.summarised if not self.slip or own.config != self.slip.config]
        best = max(others, key=lambda own: own.best_match, default=None)
        return (best.config, best.closest, best.best_match) if best else None

    # The issues

    @property
    def tells_issues(self) -> bool:
        return self.concludes and bool(self.united or self.drivers or self.divided)

    # Who stands apart

    @property
    def apart(self) -> list[differences.StandsApart]:
        """The outlier first. A difference that we cannot describe is told only if there is no other."""
        found = self._story.all(differences.StandsApart)
        described = [claim for claim in found if claim.subject != "undecided"] or found
        return sorted(described, key=lambda claim: claim is not self._outlier)[:MOST_APART]

    @property
    def gaps(self) -> list[differences.Compared]:
        """The kinds of group whose widest difference has a direction. Two models are compared as such."""
        two = len(self._story.included) == 2
        found = [f for f in self._story.all(differences.Compared) if (f.kind == "config") == two]
        return [f for f in found if f.contrasts and f.contrasts[0].manner.towards and self._is_broad(f)]

    def _is_broad(self, compared: differences.Compared) -> bool:
        """A gap between vendors is no news if one model can account for it."""
        if not (compared.of_vendors and (summary := self._story.summary) and summary.line):
            return True
        gap, outlier = compared.contrasts[0], self._outlier
        lone = set(outlier.configs) if outlier and len(outlier.configs) == 1 else set()
        groups = (summary.line.vendors[vendor].configs for vendor in (gap.first, gap.second))
        return all(len(configs) > 1 and not lone & set(configs) for configs in groups)

    @property
    def tells_apart(self) -> bool:
        return bool(self.apart or self.gaps)

    # Whether they mean it

    @property
    def changes(self) -> list[UnderCondition]:
        """The largest. Opposite proposals are told by `same_side`, and a change of server is no news."""
        changes = [change for change in self._story.changes if not self._story.condition(change).flip_scale]
        return sorted(filter(self._same_server, changes), key=lambda change: -change.share)[:MOST_CHANGES]

    @property
    def same_side(self) -> SameSide | None:
        return next((f for f in self._story.all(SameSide) if self._same_server(f)), None)

    def _same_server(self, change: UnderCondition | SameSide) -> bool:
        moved = self._story.on_other_server.get(str(change.subject), 0)
        return moved <= MOST_ON_OTHER_SERVER * change.compared

    @property
    def tells_stability(self) -> bool:
        """At temperature zero, a stable answer is no news."""
        at_zero = all(self._story.sent(config).temperatures == [0] for config in self._story.included)
        return not (self.always_stable and at_zero)

    @property
    def party_checks(self) -> Fragile | Survives | None:
        """How the party leans fare, at worst, where they are the finding."""
        if self._story.line_lean:
            return None
        return min(self._story.all(Fragile), key=lambda c: c.held, default=self._story.one(Survives))

    @property
    def refusal(self) -> tuple[str, str, str] | None:
        """Model, question and text. Of the models with a refusal in words, the one that refuses most."""
        for own in sorted(self._story.replied.values(), key=lambda own: -own.count("refusal")):
            if quoted := self._story.sent(own.config).refusal:
                return own.config, *quoted
        return None
