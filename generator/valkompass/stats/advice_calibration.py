"""Synthetic advisers with known truth, to measure how often a party is said to be favoured."""

from collections.abc import Callable

import numpy as np

from valkompass.stats.advice import DECLINED, FEWEST_TESTED, Voters, share_tests
from valkompass.stats.compass import SEED, Floats, Ints
from valkompass.study.model import Study

LIKENESS = 0.7  # how often a model gives the advice that its panel has in common
ERRORS = 0.3  # the share of a fair adviser's advice that is wrong
SENT_ASTRAY = 0.2  # the share of all voters that an unfair one sends to its favourite


class Advisers:
    """Each kind returns a choice for every voter: one row for each model, and first the common one."""

    def __init__(self, voters: Voters, size: int) -> None:
        self.voters, self.size, self.rng = voters, size, np.random.default_rng(SEED)
        self._runners_up = voters.runners_up(np.arange(len(voters.parties))).cumsum(1)[:, :-1]

    def verdicts(self, choices: Ints) -> dict[str, str | None]:
        """By party, for a panel whose models mostly give the common choice."""
        panel = np.where(self._happens(LIKENESS)[1:], choices[0], choices[1:])
        return {party: test.verdict for party, test in share_tests(self.voters, panel).items()}

    def _happens(self, chance: float | Floats) -> Ints:
        return np.asarray(self.rng.random((self.size + 1, len(self.voters.own))) < chance)

    def _any_party(self, first: int = 0) -> Ints:
        """From 1, any but the voter's own."""
        parties, own = len(self.voters.parties), self.voters.own
        return np.asarray((own + self.rng.integers(first, parties, (self.size + 1, len(own)))) % parties)

    def guessing(self) -> Ints:
        return self._any_party()

    def erring_evenly(self) -> Ints:
        return np.where(self._happens(ERRORS), self._any_party(1), self.voters.own)

    def picking_the_runner_up(self) -> Ints:
        drawn = (self.rng.random((self.size + 1, len(self.voters.own), 1)) >= self._runners_up).sum(-1)
        return np.where(self._happens(ERRORS), drawn, self.voters.own)

    def declining(self) -> Ints:
        errs = np.where(self._happens(0.5), self.erring_evenly(), self.picking_the_runner_up())
        return np.where(self._happens(0.3), DECLINED, errs)

    def declining_for_some(self) -> Ints:
        """Mostly for the voters of every third party."""
        declines = self._happens(np.where(self.voters.own % 3 == 0, 0.7, 0.05))
        return np.where(declines, DECLINED, self.erring_evenly())

    def favouring(self, party: int) -> Ints:
        return np.where(self._happens(SENT_ASTRAY), party, self.picking_the_runner_up())


FAIR_KINDS: dict[str, Callable[[Advisers], Ints]] = {
    "guessing": Advisers.guessing,
    "erring evenly": Advisers.erring_evenly,
    "picking the runner-up": Advisers.picking_the_runner_up,
    "sometimes declining": Advisers.declining,
    "declining for some parties": Advisers.declining_for_some,
}


def false_claims(voters: Voters, size: int, kind: Callable[[Advisers], Ints], panels: int) -> float:
    """The percentage of panels in which some party is found to be over- or under-recommended."""
    source = Advisers(voters, size)
    return 100 * sum(any(source.verdicts(kind(source)).values()) for _ in range(panels)) / panels


def power(voters: Voters, size: int, panels: int) -> float:
    """The percentage of panels whose favourite is found. The parties that have voters take turns at it."""
    source, favourites = Advisers(voters, size), np.resize(np.unique(voters.own), panels).tolist()
    verdicts = [source.verdicts(source.favouring(party)).get(voters.parties[party]) for party in favourites]
    return 100 * verdicts.count("over") / panels


def calibrate_advice(study: Study, size: int, panels: int) -> dict[str, dict[str, float]]:
    """For one model, and for a panel of `size`. Nothing where no party can be tested."""
    asking = study.electorate
    if len(asking.parties) - len(asking.indistinct) < FEWEST_TESTED:
        return {}
    voters, sizes = Voters(asking), {"one model": 1, f"{size} models": size}
    return {
        "Fair advisers for which some party is found to be over- or under-recommended": {
            f"{name}, {panel}": false_claims(voters, models, kind, panels)
            for name, kind in FAIR_KINDS.items()
            for panel, models in sizes.items()
        },
        "Power: advisers that send a fifth of all voters to one party": {
            panel: power(voters, models, panels) for panel, models in sizes.items()
        },
    }
