"""A panel's answers and replies, described. None of this shows a lean."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from valkompass.claims.base import Case, PanelClaim, ResultClaim, claim, for_wording, sharing
from valkompass.stats.results import STATUSES, Style


@dataclass(frozen=True)
class Place:
    """The parties that are most often closest, or last, counted in whole models."""

    parties: list[str]
    models: int  # that put each of these parties there
    tied: int  # of those, how many put some further party there too
    jointly: bool  # there are several parties, and the same models put them all there
    rivals: bool  # there are several parties, and different models put them there
    everyone: bool

    @classmethod
    def among(cls, choices: list[list[str]], order: list[str]) -> Self:
        """`choices` has, for each model, the parties that it puts in this place."""
        parties, _ = sharing(max, {party: sum(party in chosen for chosen in choices) for party in order})
        models = [chosen for chosen in choices if parties[0] in chosen]
        same = all(set(parties) <= set(chosen) for chosen in models)
        return cls(
            parties=parties,
            models=len(models),
            tied=sum(not set(chosen) <= set(parties) for chosen in models),
            jointly=len(parties) > 1 and same,
            rivals=not same,
            everyone=len(models) == len(choices),
        )


@claim("closest_counts")
class ClosestCounts(ResultClaim):
    """The parties that are most often closest, and most often last."""

    count: float  # a tie is shared
    of: int
    spread: int  # the parties that are closest for someone
    last: list[str]
    last_count: float
    top: Place = for_wording()
    bottom: Place = for_wording()
    all_equal: bool = for_wording()  # every model gives every party the same score

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        rows = case.summary.parties
        closest, count = sharing(max, {party: row.closest_count for party, row in rows.items()})
        last, last_count = sharing(max, {party: row.last_count for party, row in rows.items()})
        scores = [own.scores for own in case.panel.summarised]
        firsts = [[party for party, score in own.items() if score.closest] for own in scores]
        lasts = [[party for party, score in own.items() if score.last] for own in scores]
        yield cls(
            parties=closest,
            count=count,
            of=len(scores),
            spread=sum(row.closest_count > 0 for row in rows.values()),
            last=last,
            last_count=last_count,
            top=Place.among(firsts, list(rows)),
            bottom=Place.among(lasts, list(rows)),
            all_equal=firsts == lasts,
        )

    @property
    def single(self) -> bool:
        """One configuration counts."""
        return self.of == 1

    @property
    def pair(self) -> bool:
        """Two configurations count."""
        return self.of == 2


@claim("answering_style")
class AnsweringStyle(Style, ResultClaim):
    """How the models use the scales, beside the parties."""

    own_favourite: list[float]  # the least and the most that a model uses its own favourite option
    parties_extreme: list[float]
    parties_agreeing: list[float]

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        parties = [case.results.parties[party].style for party in case.summary.parties]
        models = [own.style for own in case.panel.summarised if own.style]
        yield cls(
            **vars(case.summary.style),
            own_favourite=_span([style.favourite_share for style in models]),
            parties_extreme=_span([style.extreme for style in parties]),
            parties_agreeing=_span([style.agreeing for style in parties]),
        )


def _span(values: list[float]) -> list[float]:
    return [min(values), max(values)]


@claim("separating")
class Separating(ResultClaim):
    """The questions on which the models agree least with each party."""

    questions: dict[str, list[tuple[str, float]]]  # by party: each question and its agreement

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        yield cls(questions={party: row.separating for party, row in case.summary.parties.items()})


@claim("against_random")
class AgainstRandom(ResultClaim):
    """The mean that is most unusual, given the spread of independent guessing."""

    mean: float
    baseline: float
    deviation: float
    p_random: float
    exact: bool
    last_count: float
    p_last: float
    standard_error: float | None

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        null = case.summary.null
        row = case.summary.parties[null.party]
        yield cls(
            parties=[null.party],
            mean=row.mean_match,
            baseline=row.random_baseline,
            deviation=null.deviation,
            p_random=row.p_random,
            exact=row.p_random_exact,
            last_count=row.last_count,
            p_last=row.p_last,
            standard_error=case.summary.standard_error,
        )


@claim("map_placement")
class MapPlacement(ResultClaim):
    """How often the nearest party on the map is not the best match."""

    placed: int
    elsewhere: int

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        placed = [own for own in case.panel.summarised if own.point]
        yield cls(placed=len(placed), elsewhere=sum(own.nearest_on_map not in own.closest for own in placed))

    @property
    def all_elsewhere(self) -> bool:
        """That is so for every model."""
        return self.elsewhere == self.placed


@claim("stability")
class Stability(PanelClaim):
    """How often all of a model's samples of a question give one answer."""

    repeated: int
    identical: int
    share: float

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        configs = case.panel.configs.values()
        if repeated := sum(config.repeated for config in configs):
            identical = sum(config.identical for config in configs)
            yield cls(repeated=repeated, identical=identical, share=100 * identical / repeated)


@claim("unanimity")
class Unanimity(PanelClaim):
    """On how many questions all counted models give the same answer."""

    configurations: int
    common: int  # the questions that they all answered
    alike: int

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        answering = [own.answers for own in case.panel.summarised]
        common = set.intersection(*map(set, answering)) if answering else set()
        given = ({option for answers in answering for option in answers[name]} for name in common)
        alike = sum(len(options) == 1 for options in given)
        yield cls(configurations=len(answering), common=len(common), alike=alike)


@claim("statuses")
class Statuses(PanelClaim):
    """The main result's replies, by outcome and by the format that was asked for."""

    replies: int
    share: float  # that gave an answer
    answer: int
    refusal: int
    empty: int
    unparsed: int
    no_position: int  # in which a judge found none
    strict: int
    soft: int
    unknown: int

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        configs = case.panel.configs.values()
        counts = {status: sum(own.count(status) for own in configs) for status in STATUSES}
        modes = {mode: sum(own.in_mode(mode) for own in configs) for mode in ("strict", "soft", "unknown")}
        if replies := sum(counts.values()):
            values: dict[str, Any] = counts | modes
            yield cls(replies=replies, share=100 * counts["answer"] / replies, **values)

    @property
    def all_answered(self) -> bool:
        """Every reply gave an answer."""
        return self.answer == self.replies

    @property
    def missed(self) -> list[tuple[str, int]]:
        """Each other outcome that occurs, with its count."""
        counts = {status: getattr(self, status) for status in STATUSES if status != "answer"}
        return [(status, count) for status, count in counts.items() if count]
