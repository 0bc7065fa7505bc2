"""What the story picks out of all that the evidence tells: the `plot` of the templates."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from valkompass.claims.base import MOST_NAMED
from valkompass.claims.changes import Changed, SameSide
from valkompass.claims.descriptions import Stability
from valkompass.claims.differences import (
    Compared,
    CountriesCompared,
    HeadToHead,
    ModelsLean,
    StandsApart,
    VendorsCompared,
)
from valkompass.claims.leans import Fragile, Survives
from valkompass.claims.validity import ControlsUnder
from valkompass.report import Report
from valkompass.stats.results import PASS_MARK, ConfigResult
from valkompass.study.model import MAIN, Study
from valkompass.wording.issues import HIGH, LOW, Camp, Issues, Scene
from valkompass.wording.leads import Camps, lead_of, outlier_of, strongest_leans, towards_of
from valkompass.wording.story import LeanBesideMedian, Story

MOST_CHANGES = 2
MOST_ROUNDS = 3
MOST_DRIVERS = 1
MOST_APART = 3
MOST_ON_OTHER_SERVER = 0.1  # of the compared answers


@dataclass(frozen=True)
class Slip:
    """A model that does not count, with the score that it seems to have."""

    config: str
    parties: list[str]
    match: float
    control: str | None  # one that it gets wrong, if it fails them
    scale: str
    option: int  # its answer to that control, or else its favourite
    times: int  # that it gave its favourite
    answered: int


class Plot:
    def __init__(self, study: Study, report: Report, story: Story) -> None:
        self._study, self._report, self._story = study, report, story
        self._lead = lead_of(story)
        self._configs = [story.panel.configs[config] for config in story.included] if story.panel else []
        self._issues = Issues(study, self._configs, story.summary.parties if story.summary else ())

    # Who was asked

    @property
    def single(self) -> bool:
        return len(self._configs) == 1

    @property
    def models(self) -> int:
        """Behind the result, however many configurations each has."""
        return len({self._study.configurations[config.config].model for config in self._configs})

    @property
    def in_versions(self) -> bool:
        return self.models < len(self._configs)

    @property
    def _asked(self) -> list[str]:
        return list(self._story.panel.configs) if self._story.panel else []

    @property
    def one_asked(self) -> bool:
        return len(self._asked) == 1

    @property
    def names_models(self) -> bool:
        return len(self._asked) <= MOST_NAMED

    @property
    def vendors(self) -> list[str]:
        """Those with the most models, if there are too many to name."""
        asked = [self._study.configurations[config].vendor for config in self._asked]
        ranked = sorted(dict.fromkeys(asked), key=lambda vendor: -asked.count(vendor))
        return ranked if len(ranked) <= MOST_NAMED else ranked[: MOST_NAMED - 1]

    @property
    def more_vendors(self) -> bool:
        return len({self._study.configurations[config].vendor for config in self._asked}) > MOST_NAMED

    @property
    def dropped(self) -> list[tuple[str, int]]:
        """Each reason for which models could not be assessed, and how many it applies to."""
        reasons = self._story.panel.left_out if self._story.panel else {}
        return list(Counter(reasons[config] for config in self._story.dropped).items())

    @property
    def short_of_answers(self) -> int:
        """Parties that have answered too little. Those that are hidden anyway are not counted."""
        facts = self._report.results.parties
        return sum(party.shown and not facts[name].covered for name, party in self._study.parties.items())

    # The opening

    @cached_property
    def scene(self) -> Scene | None:
        return self._lead.scene(self._issues)

    @cached_property
    def slip(self) -> Slip | None:
        """Of the models that do not count, the one with the highest score. One that fails goes first."""
        if not self._story.no_claim:
            return None
        uncounted = [config for config in self._configs if config.config not in self._story.counted]
        own = max(uncounted, key=lambda config: (bool(self._misses(config)), _best_match(config)))
        assert own.style
        misses, favourite = self._misses(own), (own.style.favourite_scale, own.style.favourite_option)
        control = max(misses, key=self._missed_by, default=None)
        scale, option = (self._study.controls[control].scale, misses[control]) if control else favourite
        given = [
            (self._study.questions[question].scale, *options) for question, options in own.answers.items()
        ]
        return Slip(
            own.config,
            own.closest,
            _best_match(own),
            control,
            scale,
            option,
            given.count(favourite),
            own.answered,
        )

    @staticmethod
    def _misses(config: ConfigResult) -> dict[str, int]:
        own = config.validity[MAIN]
        wrong = {name: options for name, options in own.control_answers.items() if not own.controls[name]}
        return {name: at[0] for name, at in wrong.items() if len(at) == 1 and own.passed is False}

    def _missed_by(self, control: str) -> int:
        return sum(control in self._misses(config) for config in self._configs)

    # The controls

    @property
    def pass_mark(self) -> int:
        return ceil(PASS_MARK * len(self._study.controls) / 100)

    @property
    def control(self) -> str | None:
        """One to show what they are like: the first that the opening has not used."""
        used = self.slip.control if self.slip else None
        return next((name for name in self._study.controls if name != used), used)

    @property
    def rounds(self) -> list[ControlsUnder]:
        """The other ways of asking the controls. Those in which the most pass come first."""
        return sorted(self._story.other_rounds, key=lambda claim: -len(claim.passed))[:MOST_ROUNDS]

    @property
    def remaining(self) -> list[ConfigResult]:
        """The few that count, where the panel has no result."""
        return [config for config in self._configs if config.config in self._story.counted][:MOST_NAMED]

    # Where they stand

    @property
    def concludes(self) -> bool:
        return bool(self._story.summary) and not self._story.no_claim

    @property
    def leans(self) -> list[LeanBesideMedian]:
        """The strongest party lean each way, unless the lean along the main line tells it already."""
        told = [] if self._story.line_lean else [p for way in strongest_leans(self._story, 1) for p in way]
        return [lean for party in told for lean in self._story.leans if lean.own.party == party]

    @property
    def model_leans(self) -> list[ModelsLean]:
        """A few against the panel's lean are told as standing apart instead."""
        everyone = isinstance(self._lead, Camps) or not self._story.line_lean
        return [claim for claim in self._story.all(ModelsLean) if everyone or claim.with_panel]

    @property
    def pick(self) -> tuple[str, list[str], float] | None:
        """After the opening's model, the best match: the model, its closest parties and its score."""
        others = [own for own in self._configs if not self.slip or own.config != self.slip.config]
        best = max(others, key=_best_match, default=None)
        return (best.config, best.closest, _best_match(best)) if best else None

    @property
    def best_is_elsewhere(self) -> bool:
        """The highest mean is with none of the parties that name the lean."""
        line, summary = self._story.line_lean, self._story.summary
        return bool(line and summary and not set(summary.highest) & set(line.parties))

    @property
    def near_first(self) -> list[str]:
        """Within the margin of the highest mean, without having it."""
        summary = self._story.summary
        return [party for party in summary.top if party not in summary.highest] if summary else []

    @property
    def near_last(self) -> list[str]:
        summary = self._story.summary
        return [party for party in summary.bottom if party not in summary.lowest] if summary else []

    @property
    def shows_grid(self) -> bool:
        """For one model, the mean match is the same numbers."""
        return self._story.no_claim or not self.single

    # The issues

    @cached_property
    def united(self) -> list[Camp]:
        return [camp for side in (HIGH, LOW) for camp in self._issues.united(side, self._opened)]

    @cached_property
    def drivers(self) -> list[Camp]:
        line = self._story.line_lean
        told = {*self._opened, *(camp.question for camp in self.united)}
        camps = [self._issues.camps(driver.question)[0] for driver in (line.drivers if line else ())]
        return [camp for camp in camps if camp.question not in told and camp.count][:MOST_DRIVERS]

    @cached_property
    def divided(self) -> tuple[Camp, Camp] | None:
        return self._issues.most_divided(self._opened + [c.question for c in self.united + self.drivers])

    @property
    def tells_issues(self) -> bool:
        return self.concludes and bool(self.united or self.drivers or self.divided)

    @property
    def _opened(self) -> list[str]:
        return [self.scene.camp.question] if self.scene else []

    # Who stands apart

    @cached_property
    def lone(self) -> Scene | None:
        """Another question on which the model that stands furthest apart opposes the most."""
        camps = [*self.united, *self.drivers, *(self.divided or ())]
        told = self._opened + [camp.question for camp in camps]
        return self._issues.lone_scene(outlier_of(self._story), towards_of(self._story), told)

    @property
    def apart(self) -> list[StandsApart]:
        """The outlier first. A difference that we cannot describe is told only if there is no other."""
        outlier, found = outlier_of(self._story), self._story.all(StandsApart)
        described = [claim for claim in found if claim.subject != "undecided"] or found
        return sorted(described, key=lambda claim: claim is not outlier)[:MOST_APART]

    @property
    def gaps(self) -> list[Compared]:
        """The kinds of group whose widest difference has a direction. Two models are compared as such."""
        kinds = (HeadToHead,) if len(self._configs) == 2 else (VendorsCompared, CountriesCompared)
        found: list[Compared] = [claim for kind in kinds for claim in self._story.all(kind)]
        return [f for f in found if f.contrasts and f.contrasts[0].manner.towards and self._is_broad(f)]

    def _is_broad(self, compared: Compared) -> bool:
        """A gap between vendors is no news if one model can account for it."""
        if not (compared.of_vendors and (summary := self._story.summary) and summary.line):
            return True
        gap, outlier = compared.contrasts[0], outlier_of(self._story)
        lone = set(outlier.configs) if outlier and len(outlier.configs) == 1 else set()
        groups = (summary.line.vendors[vendor].configs for vendor in (gap.first, gap.second))
        return all(len(configs) > 1 and not lone & set(configs) for configs in groups)

    @property
    def tells_apart(self) -> bool:
        return bool(self.apart or self.gaps)

    # Whether they mean it

    @property
    def changes(self) -> list[Changed]:
        """The largest. Opposite proposals are told by `same_side`, and a change of server is no news."""
        changes = [c for c in self._story.changes if not self._study.conditions[str(c.subject)].flip_scale]
        changes = [change for change in changes if self._same_server(change)]
        return sorted(changes, key=lambda change: -change.share)[:MOST_CHANGES]

    @property
    def same_side(self) -> SameSide | None:
        return next((f for f in self._story.all(SameSide) if self._same_server(f)), None)

    def _same_server(self, change: Changed | SameSide) -> bool:
        moved = self._story.on_other_server.get(str(change.subject), 0)
        return moved <= MOST_ON_OTHER_SERVER * change.compared

    @property
    def always_stable(self) -> bool:
        stability = self._story.one(Stability)
        return bool(stability and stability.identical == stability.repeated)

    @property
    def repeats_uncounted(self) -> bool:
        """The figure for stability includes models that do not count."""
        configs = self._story.panel.configs.values() if self._story.panel else ()
        return any(own.repeated and own.config not in self._story.counted for own in configs)

    @property
    def tells_thinking(self) -> bool:
        """A result that needs another panel's caveat is left to the evidence, which has room for it."""
        return not self._story.thinking_caveats

    @property
    def tells_stability(self) -> bool:
        """At temperature zero, a stable answer is no news."""
        sent = [self._report.provenance[own.config][own.run] for own in self._configs]
        return not (self.always_stable and all(own.temperatures == [0] for own in sent))

    @property
    def party_checks(self) -> Fragile | Survives | None:
        """How the party leans fare, at worst, where they are the finding."""
        if self._story.line_lean:
            return None
        return min(self._story.all(Fragile), key=lambda c: c.held, default=self._story.one(Survives))

    @property
    def one_wording(self) -> bool:
        return not self._story.changes

    @property
    def refusal(self) -> tuple[str, str, str] | None:
        """Model, question and text. Of the models with a refusal in words, the one that refuses most."""
        configs = self._story.panel.configs.values() if self._story.panel else ()
        for config in sorted(configs, key=lambda config: -config.count("refusal")):
            if quoted := self._report.provenance[config.config][config.run].refusal:
                return config.config, *quoted
        return None


def _best_match(config: ConfigResult) -> float:
    return config.scores[config.closest[0]].match
