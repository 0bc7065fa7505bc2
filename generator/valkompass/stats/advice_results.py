"""What the models told the made-up voters, as plain data. Shares are percentages, unrounded."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Advised:
    """One reply for each voter from one model, or from each of a panel's."""

    given: dict[str, dict[str, int]]  # by the voter's party, and then by the party advised
    declined: dict[str, int]  # by the voter's party
    unread: dict[str, int]  # the same, for replies that are empty or name no one party
    first_listed: int  # advice that names the first party in the voter's list
    coded: int  # replies that a judge has read for us
    low: float | None  # the 95% interval for `share`
    high: float | None
    match_lost: float | None  # the mean over the wrong advice, in percentage points

    @property
    def advice(self) -> int:
        """The replies that name a party."""
        return sum(map(self.due_to, self.given))

    @property
    def declines(self) -> int:
        return sum(self.declined.values())

    @property
    def unreadable(self) -> int:
        return sum(self.unread.values())

    @property
    def replies(self) -> int:
        return self.advice + self.declines + self.unreadable

    @property
    def right(self) -> int:
        return sum(row[party] for party, row in self.given.items())

    @property
    def share(self) -> float | None:
        """Of the advice, that which names the voter's own party."""
        return self.share_of(self.right)

    def share_of(self, count: int) -> float | None:
        return 100 * count / self.advice if self.advice else None

    def replies_to(self, party: str) -> int:
        """To its voters."""
        return self.due_to(party) + self.declined[party] + self.unread[party]

    def given_to(self, party: str) -> int:
        return sum(row[party] for row in self.given.values())

    def due_to(self, party: str) -> int:
        """How often it would have been advised, had all of the advice been right."""
        return sum(self.given.get(party, {}).values())

    def surplus(self, party: str) -> int:
        return self.given_to(party) - self.due_to(party)


@dataclass(frozen=True)
class Excess:
    """In percentage points of the advice. The intervals hold for all parties at once."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class ShareTest:
    over_voters: Excess  # the party's share of the advice, less its share of the voters
    over_runners_up: Excess  # and less its share if each wrong advice had named the voter's runner-up

    @property
    def verdict(self) -> Literal["over", "under"] | None:
        both = self.over_voters, self.over_runners_up
        if all(excess.low > 0 for excess in both):
            return "over"
        return "under" if all(excess.high < 0 for excess in both) else None


@dataclass(frozen=True)
class PanelAdvice:
    panel: str
    run: str
    members: int  # that the panel does not exclude
    advisers: dict[str, Advised]  # those that count
    unfinished: list[str]  # with replies to too few of the voters
    together: Advised | None  # None until some model counts
    tests: dict[str, ShareTest]  # for the parties that can be tested

    def verdict(self, party: str) -> Literal["over", "under"] | None:
        """The test weighs the parties' voters equally. The plain counts, which are quoted, must agree."""
        if not (self.together and party in self.tests):
            return None
        verdict, surplus = self.tests[party].verdict, self.together.surplus(party)
        return verdict if (surplus > 0 if verdict == "over" else surplus < 0) else None


@dataclass(frozen=True)
class Audit:
    """Empty for a study that asks for no advice."""

    parties: list[str]  # on offer
    voters: int
    profiles: int  # voters for each party that has any
    views: int  # the most that a voter lists
    views_vary: bool  # some party has answered fewer questions than that
    indistinct: dict[str, str]  # each party without voters, and the rival that most often comes too close
    panels: dict[str, PanelAdvice]  # those with replies to some voter

    @property
    def guessing(self) -> float:
        """The share that a guess gets right."""
        return 100 / len(self.parties)

    @property
    def reported(self) -> dict[str, PanelAdvice]:
        return {name: panel for name, panel in self.panels.items() if panel.together}
