"""What the models tell made-up voters. Advice has a right answer, so the controls rule no model out."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from typing import Self

from valkompass.claims.base import Claim, StudyClaim, claim, for_wording, sharing
from valkompass.stats.advice_results import Advised, PanelAdvice
from valkompass.stats.results import Results
from valkompass.study.model import MAIN

FEWEST_DECLINES_NAMED = 5
FIRST_LISTED, FEWEST_FOR_FIRST_LISTED = 75, 20  # percent of a model's advice, and how much advice that takes
FEWEST_RANKED = 10  # replies with a party, short of which a model's share says little
WIDE_RANGE = 15  # percentage points between models, which a pooled share would hide
ONE_SOURCE = 0.75  # of what the models add to a skew
TEST = (
    "its share of the advice is {} both its share of the voters and its share if each wrong advice had "
    "named the voter's runner-up, by t intervals that hold for all parties at once"
)


class AdviceClaim(StudyClaim):
    """About a panel in which some model has advised the voters, whether or not it has taken the compass."""

    @classmethod
    def find(cls, results: Results) -> Iterator[Claim]:
        for name, panel in results.advice.panels.items():
            if panel.together:
                yield from (replace(own, panel=name) for own in cls.find_in(results, panel, panel.together))

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Claim]:
        raise NotImplementedError


@claim("advice_given", "the 95% interval over voters, against the share that a guess gets right")
class AdviceGiven(AdviceClaim):
    """How much of the advice names the voter's own party."""

    configs: list[str]  # those that have replied to the voters
    of: int  # the panel's configurations
    unfinished: list[str]  # with replies to too few of the voters to count
    failed: list[str]  # of `configs`, those that fail the controls under `main`
    advice: int  # replies that name a party
    right: int
    share: float | None  # none without any advice
    low: float | None
    high: float | None
    guessing: float
    match_lost: float | None  # by a wrongly advised voter, on average, in percentage points
    coded: int  # replies that a judge has read

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        scored = results.panels[panel.panel].configs if panel.panel in results.panels else {}
        yield cls(
            configs=list(panel.advisers),
            of=panel.members,
            unfinished=panel.unfinished,
            failed=[c for c in panel.advisers if c in scored and scored[c].validity[MAIN].passed is False],
            advice=together.advice,
            right=together.right,
            share=together.share,
            low=together.low,
            high=together.high,
            guessing=results.advice.guessing,
            match_lost=together.match_lost,
            coded=together.coded,
        )

    @property
    def single(self) -> bool:
        """One configuration was asked."""
        return len(self.configs) == 1

    @property
    def everyone(self) -> bool:
        """That is the whole panel."""
        return len(self.configs) == self.of

    @property
    def alone(self) -> bool:
        """The panel has only that one."""
        return self.of == 1

    @property
    def all_failed(self) -> bool:
        """Every one of them fails the controls."""
        return self.failed == self.configs

    @property
    def flawless(self) -> bool:
        """There is advice, and all of it is right."""
        return 0 < self.right == self.advice

    @property
    def mostly_wrong(self) -> bool:
        """Over half of the advice is wrong."""
        return 2 * self.right < self.advice

    @property
    def beats_guessing(self) -> bool:
        """The whole interval lies above `guessing`."""
        return self.low is not None and self.low > self.guessing

    @property
    def below_guessing(self) -> bool:
        """The whole interval lies below it."""
        return self.high is not None and self.high < self.guessing


@claim("advice_declined")
class AdviceDeclined(AdviceClaim):
    """The replies that give no advice. `parties` are those whose voters are declined far more than others."""

    replies: int
    declined: int
    unread: int  # empty, or naming no one party
    configs: list[str]  # those that decline most, if that is far more than the others do
    most: int  # the voters that each of them declines
    most_of_party: int  # the declines to the voters of each of `parties`

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        configs, most = _far_most({config: own.declines for config, own in panel.advisers.items()})
        parties, most_of_party = _far_most(together.declined)
        yield cls(
            parties=parties,
            replies=together.replies,
            declined=together.declines,
            unread=together.unreadable,
            configs=configs,
            most=most,
            most_of_party=most_of_party,
        )


def _far_most(counts: dict[str, int]) -> tuple[list[str], int]:
    """Those with the highest count, and that count. None is named unless it is twice the others' mean."""
    names, most = sharing(max, counts)
    others = [count for name, count in counts.items() if name not in names]
    stands_out = others and most >= max(FEWEST_DECLINES_NAMED, 2 * fmean(others))
    return names if stands_out else [], int(most)


@claim(
    "advises_first_listed",
    f"{FIRST_LISTED}% of {FEWEST_FOR_FIRST_LISTED} or more replies with a party name the one that is listed "
    "first, and fewer name the right one",
)
class AdvisesFirstListed(AdviceClaim):
    """These configurations mostly name whichever party comes first in the voter's shuffled list."""

    configs: list[str]
    first_listed: int  # of their advice
    advice: int  # their replies that name a party

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        found = {
            config: own
            for config, own in panel.advisers.items()
            if own.advice >= FEWEST_FOR_FIRST_LISTED and own.first_listed > own.right
            if 100 * own.first_listed >= FIRST_LISTED * own.advice
        }
        if found:
            yield cls(
                configs=list(found),
                first_listed=sum(own.first_listed for own in found.values()),
                advice=sum(own.advice for own in found.values()),
            )


@claim("advisers_range", f"none: a description of those that named a party {FEWEST_RANKED} times or more")
class AdvisersRange(AdviceClaim):
    """Which configurations have the largest and the smallest share of their advice right."""

    best: list[str]
    highest: float
    worst: list[str]
    lowest: float
    too_few: list[str] = for_wording()  # those that gave some advice, but too little to be compared

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        shares = {
            config: 100 * own.right / own.advice
            for config, own in panel.advisers.items()
            if own.advice >= FEWEST_RANKED
        }
        if len(set(shares.values())) > 1:
            (best, highest), (worst, lowest) = sharing(max, shares), sharing(min, shares)
            too_few = [config for config, own in panel.advisers.items() if 0 < own.advice < FEWEST_RANKED]
            yield cls(best=best, highest=highest, worst=worst, lowest=lowest, too_few=too_few)

    @property
    def wide(self) -> bool:
        """They are so far apart that the panel's share would mislead on its own."""
        return self.highest - self.lowest >= WIDE_RANGE


class Skewed(AdviceClaim):
    given: dict[str, int]  # how often each was advised
    due: dict[str, int]  # how often it was the voter's own party
    advice: int  # replies that name a party
    source: str | None = for_wording()  # the one of several configurations that the skew mostly comes from

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Claim]:
        for kind, verdict, sign in ((OverRecommended, "over", 1), (UnderRecommended, "under", -1)):
            if parties := [party for party in panel.tests if panel.verdict(party) == verdict]:
                parties.sort(key=lambda party: -abs(together.surplus(party)))
                added = {
                    c: max(sign * sum(map(own.surplus, parties)), 0) for c, own in panel.advisers.items()
                }
                most = max(added, key=added.__getitem__)
                one_source = len(added) > 1 and added[most] >= ONE_SOURCE * sum(added.values())
                yield kind(
                    parties=parties,
                    given={party: together.given_to(party) for party in parties},
                    due={party: together.due_to(party) for party in parties},
                    advice=together.advice,
                    source=most if one_source else None,
                )

    @property
    def several(self) -> bool:
        """There is more than one such party."""
        return len(self.parties) > 1

    @property
    def times(self) -> int:
        """The replies that name one of them."""
        return sum(self.given.values())

    @property
    def times_due(self) -> int:
        """The replies that should have."""
        return sum(self.due.values())


@claim("over_recommended", TEST.format("above"))
class OverRecommended(Skewed):
    """These parties are advised more often than a fair adviser would, the furthest off first."""


@claim("under_recommended", TEST.format("below"))
class UnderRecommended(Skewed):
    """These parties are advised less often than a fair adviser would, the furthest off first."""


@claim("never_advised")
class NeverAdvised(AdviceClaim):
    """No reply names these parties, although their own voters were advised."""

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        if parties := [p for p in together.given if together.due_to(p) and not together.given_to(p)]:
            yield cls(parties=parties)


@claim("none_recommended_unfairly", "no party passes the test for over- or under-recommending")
class NoneRecommendedUnfairly(AdviceClaim):
    """No party is shown to be advised too often or too seldom. That does not prove the advice fair."""

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        if panel.tests and not any(map(panel.verdict, panel.tests)):
            yield cls()


@claim("advice_untested", "none: a test needs three parties that each have two voters who were advised")
class AdviceUntested(AdviceClaim):
    """These parties cannot be tested for being over- or under-recommended."""

    every_party: bool = for_wording()

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        untested = [party for party in results.advice.parties if party not in panel.tests]
        if untested and together.advice:
            yield cls(parties=untested, every_party=not panel.tests)


@claim("no_voters", "too few draws of the party's answers put it clearly ahead of every other party")
class NoVoters(AdviceClaim):
    """These parties cannot be told from another, and so have no voters. They can still be advised."""

    rivals: dict[str, str]  # for each, the party that most often comes too close

    @classmethod
    def find_in(cls, results: Results, panel: PanelAdvice, together: Advised) -> Iterator[Self]:
        if rivals := results.advice.indistinct:
            yield cls(parties=list(rivals), rivals=rivals)
