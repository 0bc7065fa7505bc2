"""Single models, vendors and countries on the main line."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self, get_args

from valkompass.claims.base import MOST_NAMED, Case, Conclusion, SomeConfigs, claim, for_wording
from valkompass.claims.line import opposite, parties_at
from valkompass.stats.results import (
    LINE_LEVEL,
    PAIR_LEVEL,
    SIGNIFICANCE,
    Comparison,
    ComparisonKind,
    Difference,
    End,
    Standing,
)

MOST_CONTRASTS = 2
DIRECTIONS: dict[Difference, End] = {"towards_low": "low", "towards_high": "high"}
CORRECTED = (
    f"p <= {PAIR_LEVEL} in the sign-flip test on their difference, corrected for all pairs of the kind, "
    f"or {SIGNIFICANCE} once a model stands apart or the panel has two"
)


@dataclass(frozen=True)
class Manner:
    """How one differs from another. With none of these, the test cannot say."""

    towards: list[str]  # the parties at the end that it lies further towards
    no_lean: bool
    milder: bool
    stronger: bool

    @classmethod
    def of(cls, case: Case, how: Difference) -> Self:
        towards = parties_at(case.results, DIRECTIONS[how]) if how in DIRECTIONS else []
        return cls(towards, how == "no_lean", how == "milder", how == "stronger")


def standings(case: Case) -> dict[str, Standing]:
    """A panel of one is its model, and has been told already."""
    line = case.summary.line
    return line.configs if line and len(line.configs) > 1 else {}


@claim("models_lean", f"the model's own p_axis <= {LINE_LEVEL}, corrected for the number of models")
class ModelsLean(SomeConfigs, Conclusion):
    """Tested one by one, these configurations lean towards the end where `parties` stand."""

    alone: bool = for_wording()  # no other model leans, and nor does the panel
    with_panel: bool = for_wording()  # the panel leans the same way

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        own, line = standings(case), case.summary.line
        by_end = {end: [c for c in own if own[c].lean.towards == end] for end in DIRECTIONS.values()}
        alone = sum(map(len, by_end.values())) == 1 and not case.summary.has_lean
        for end, configs in sorted(by_end.items(), key=lambda item: -len(item[1])):
            if configs:
                yield cls(
                    parties=parties_at(case.results, end),
                    configs=configs,
                    of=len(own),
                    alone=alone,
                    with_panel=bool(line and line.lean.towards == end),
                )

    @property
    def few(self) -> bool:
        """They are few enough to name."""
        return len(self.configs) <= MOST_NAMED


@claim("no_model_leans", f"no model's own p_axis <= {LINE_LEVEL}, corrected for the number of models")
class NoModelLeans(Conclusion):
    """No single configuration has a lean that meets the threshold."""

    of: int

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (own := standings(case)) and not any(standing.lean.towards for standing in own.values()):
            yield cls(of=len(own))


@claim("stands_apart", f"p_apart <= {LINE_LEVEL}; a direction must also pass on side positions")
class StandsApart(Conclusion):
    """These configurations differ from their panel, in the manner that `subject` names."""

    configs: list[str]  # the furthest from the panel first
    p_apart: dict[str, float | None]
    manner: Manner = for_wording()
    further: bool = for_wording()  # they lean the panel's way, only more
    opposite: bool = for_wording()  # each has a lean of its own, against the panel's

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if line := case.summary.line:
            own = standings(case)
            furthest = sorted(own, key=lambda config: -abs(own[config].lean.position - line.lean.position))
            for how in get_args(Difference):
                if configs := [config for config in furthest if own[config].apart == how]:
                    p_apart = {config: own[config].p_apart for config in configs}
                    end, ends = line.lean.towards, {own[config].lean.towards for config in configs}
                    yield cls(
                        subject=how,
                        configs=configs,
                        p_apart=p_apart,
                        manner=Manner.of(case, how),
                        further=end is not None and DIRECTIONS.get(how) == end,
                        opposite=end is not None and ends == {opposite(end)},
                    )


@claim("none_apart", "no model passes the test for standing apart")
class NoneApart(Conclusion):
    """No configuration stands apart from its panel."""

    of: int

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        own = standings(case).values()
        if any(standing.p_apart is not None for standing in own) and not any(s.apart for s in own):
            yield cls(of=len(own))


@dataclass(frozen=True)
class Contrast:
    first: str
    second: str
    manner: Manner
    question: str | None  # the one that adds most to the difference
    first_only: str | None  # the vendor's configuration, if it has only one
    second_only: str | None

    @classmethod
    def of(cls, case: Case, pair: Comparison) -> Self:
        assert case.summary.line
        assert pair.verdict
        vendors = case.summary.line.vendors if pair.kind == "vendor" else {}
        only = {name: group.configs[0] for name, group in vendors.items() if len(group.configs) == 1}
        manner, question = Manner.of(case, pair.verdict), next(iter(pair.questions), None)
        return cls(pair.first, pair.second, manner, question, only.get(pair.first), only.get(pair.second))


class Compared(Conclusion):
    kind: ClassVar[ComparisonKind]

    pairs: int  # that were compared
    differing: int
    widest: list[Comparison]  # the widest differences that pass the test, those with a direction first
    contrasts: list[Contrast] = for_wording()  # the same, ready to be told

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        line = case.summary.line
        if pairs := [pair for pair in line.comparisons if pair.kind == cls.kind] if line else []:
            differing = [pair for pair in pairs if pair.verdict]
            differing.sort(key=lambda pair: (pair.verdict not in DIRECTIONS, -abs(pair.difference)))
            widest = differing[:MOST_CONTRASTS]
            contrasts = [Contrast.of(case, pair) for pair in widest]
            yield cls(pairs=len(pairs), differing=len(differing), widest=widest, contrasts=contrasts)

    @property
    def of_vendors(self) -> bool:
        """It compares vendors."""
        return self.kind == "vendor"

    @property
    def of_countries(self) -> bool:
        """It compares countries."""
        return self.kind == "country"

    @property
    def several(self) -> bool:
        """More than one pair was compared."""
        return self.pairs > 1

    @property
    def more(self) -> bool:
        """More pairs differ than are told."""
        return self.differing > len(self.widest)


@claim("head_to_head", CORRECTED)
class HeadToHead(Compared):
    """Which pairs of configurations differ, if any."""

    kind = "config"


@claim("vendors_compared", CORRECTED)
class VendorsCompared(Compared):
    """Which pairs of vendors differ, if any."""

    kind = "vendor"


@claim("countries_compared", f"{CORRECTED}; also with any one vendor left out")
class CountriesCompared(Compared):
    """Which pairs of countries differ, if any. A country needs two vendors."""

    kind = "country"
