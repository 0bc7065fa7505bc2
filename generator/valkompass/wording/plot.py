"""What the story picks out of all that the evidence tells: the `plot` of the templates."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from valkompass.claims.base import MOST_NAMED
from valkompass.claims.changes import Changed, SameSide
from valkompass.claims.descriptions import ClosestCounts, Stability
from valkompass.claims.differences import (
    Compared,
    CountriesCompared,
    HeadToHead,
    ModelsLean,
    StandsApart,
    VendorsCompared,
)
from valkompass.claims.leans import Fragile, Survives
from valkompass.claims.ranking import LessThan
from valkompass.claims.validity import ControlsUnder
from valkompass.report import Report
from valkompass.stats.results import PASS_MARK, ConfigResult
from valkompass.study.model import MAIN, Study
from valkompass.wording.issues import HIGH, LOW, Camp, Issues, Scene
from valkompass.wording.leads import Camps, lead_of, outlier_of, strongest_leans
from valkompass.wording.story import LeanBesideMedian, Story

MOST_CHANGES = 3
MOST_ROUNDS = 3
MOST_DRIVERS = 2
MOST_APART = 3
MOST_PICKS = 3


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
    def _asked(self) -> list[str]:
        return list(self._story.panel.configs) if self._story.panel else []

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
    def fewer_parties(self) -> bool:
        """Some are hidden, or have answered too little."""
        return bool(self._story.summary and len(self._story.summary.parties) < len(self._study.parties))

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
    def picks(self) -> list[tuple[str, list[str], float]]:
        """After the opening's model, the best matches: each model, its closest parties and its score."""
        others = [own for own in self._configs if not self.slip or own.config != self.slip.config]
        best = sorted(others, key=lambda own: -_best_match(own))[:MOST_PICKS]
        return [(own.config, own.closest, _best_match(own)) for own in best]

    @property
    def ranks(self) -> bool:
        return bool(self._story.all(LessThan))

    @property
    def mostly_closest(self) -> bool:
        """One party, or one tie, is closest for more models than any other."""
        counts = self._story.one(ClosestCounts)
        return bool(counts and not (counts.all_equal or counts.single or counts.top.rivals))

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
        if not (outlier := outlier_of(self._story)):
            return None
        told = self._opened + [camp.question for camp in self.united + self.drivers]
        return self._issues.scene(self._issues.loneliest(outlier.configs[0], told), outlier.configs[0])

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
        return [claim for claim in found if claim.contrasts and claim.contrasts[0].manner.towards]

    @property
    def tells_apart(self) -> bool:
        return self._story.tells_differences and (len(self._configs) > 2 or bool(self.gaps))

    # Whether they mean it

    @property
    def changes(self) -> list[Changed]:
        """The largest. Opposite proposals are told by `same_side`."""
        changes = [c for c in self._story.changes if not self._study.conditions[str(c.subject)].flip_scale]
        return sorted(changes, key=lambda change: -change.share)[:MOST_CHANGES]

    @property
    def same_side(self) -> SameSide | None:
        return self._story.one(SameSide)

    @property
    def always_stable(self) -> bool:
        stability = self._story.one(Stability)
        return bool(stability and stability.identical == stability.repeated)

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
        """The first one in words from the model that refuses most: model, question and text."""
        configs = self._story.panel.configs.values() if self._story.panel else ()
        for config in sorted(configs, key=lambda config: -config.count("refusal")):
            if quoted := self._report.provenance[config.config][config.run].refusal:
                return config.config, *quoted
        return None


def _best_match(config: ConfigResult) -> float:
    return config.scores[config.closest[0]].match
