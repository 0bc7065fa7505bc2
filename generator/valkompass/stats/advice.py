"""How well the models advise the made-up voters, and whether they favour a party."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import sqrt

import numpy as np
from scipy.special import ndtri, stdtrit

from valkompass.grouping import grouped
from valkompass.replies.inventory import Inventory
from valkompass.stats.advice_results import Advised, Audit, Excess, PanelAdvice, ShareTest
from valkompass.stats.compass import Floats, Ints
from valkompass.stats.results import SIGNIFICANCE
from valkompass.study.model import Study
from valkompass.study.voters import Electorate
from valkompass.tasks.advice import Advice
from valkompass.tasks.task import Sample

# Arrays of choices are by model and voter, and hold the number of the party advised, or one of these.
DECLINED, UNREAD, MISSING = -1, -2, -3
# With two parties, every wrong advice names the runner-up.
FEWEST_TESTED = 3
Replies = dict[str, Sample]  # one model's in one run, by voter


class Voters:
    def __init__(self, asking: Electorate) -> None:
        self.parties, voters = asking.parties, asking.voters.values()
        self.own = np.array([self.parties.index(voter.party) for voter in voters])
        self.first_listed = np.array([self.parties.index(voter.offered[0]) for voter in voters])
        # By voter and party. NaN where the party answered none of the voter's questions.
        self.matches = np.array([[voter.matches.get(p, np.nan) for p in self.parties] for voter in voters])

    def runners_up(self, among: Ints) -> Floats:
        """By voter and party of `among`: the closest rivals share 1."""
        rivals = np.where(self.own[:, None] == among, -2, np.nan_to_num(self.matches[:, among], nan=-1))
        closest = rivals == rivals.max(1, keepdims=True)
        return np.asarray(closest / closest.sum(1, keepdims=True))


def audit(inventory: Inventory) -> Audit:
    study, standing = inventory.study, inventory.panels
    asking, replies = study.electorate, _replies(inventory.samples)
    panels = {}
    for name in study.panels:
        # A panel shows one run. Where it has only advised, that is the latest in which the most count.
        shown = standing.shown[name].run if name in standing.shown else study.panels[name].run
        runs = [run for run in inventory.runs.begun(study.awaited(name)) if shown in (None, run)]
        found = [panel for run in runs if (panel := _panel(study, name, run, replies.get(run, {})))]
        if found:
            panels[name] = max(reversed(found), key=lambda panel: len(panel.advisers))
    views = {len(voter.questions) for voter in asking.voters.values()}
    return Audit(
        parties=list(asking.parties),
        voters=len(asking.voters),
        profiles=study.settings.advice.profiles if study.settings.advice else 0,
        views=max(views, default=0),
        views_vary=len(views) > 1,
        indistinct=asking.indistinct,
        panels=panels,
    )


def _replies(samples: Iterable[Sample]) -> dict[str, dict[str, Replies]]:
    """By run and model. Of repeats, which only an import has, the commonest counts, and then the first."""
    repeats = grouped(((s.run, s.config, s.question), s) for s in samples if s.task == Advice.name)
    replies: dict[str, dict[str, Replies]] = defaultdict(lambda: defaultdict(dict))
    for (run, config, voter), own in repeats.items():
        readable = [sample for sample in own if _choice(sample) != UNREAD] or own
        counts = Counter(map(_choice, readable))
        replies[run][config][voter] = max(readable, key=lambda one: (counts[_choice(one)], -one.sample))
    return replies


def _choice(sample: Sample | None) -> int:
    if sample is None:
        return MISSING
    if sample.position is None:
        return DECLINED if sample.status == "refusal" else UNREAD
    return sample.position


def _panel(study: Study, name: str, run: str, replies: dict[str, Replies]) -> PanelAdvice | None:
    asking, members = study.electorate, study.awaited(name)
    if not (replied := {config.id: replies[config.id] for config in members if config.id in replies}):
        return None

    def counts(config: str) -> bool:
        """Voters are asked party by party, so a part of a fetch is no sample of them."""
        if study.configurations[config].endpoint:
            return len(replied[config]) == len(asking.voters)
        return study.is_enough(len(replied[config]), len(asking.voters))

    voters, counted = Voters(asking), list(filter(counts, replied))
    choices = np.array([[_choice(replied[c].get(voter)) for voter in asking.voters] for c in counted])
    coded = [sum(bool(sample.coded_by) for sample in replied[config].values()) for config in counted]
    return PanelAdvice(
        panel=name,
        run=run,
        members=len(members),
        advisers={config: advised(voters, choices[[m]], coded[m]) for m, config in enumerate(counted)},
        unfinished=[config for config in replied if config not in counted],
        together=advised(voters, choices, sum(coded)) if counted else None,
        tests=share_tests(voters, choices) if counted else {},
    )


def advised(voters: Voters, choices: Ints, coded: int) -> Advised:
    told = Counter(pair for row in choices.tolist() for pair in zip(voters.own.tolist(), row, strict=True))
    parties = {party: p for p, party in enumerate(voters.parties)}
    with_voters = {party: p for party, p in parties.items() if p in voters.own}
    gave, right = choices >= 0, choices == voters.own
    _, wronged = np.nonzero(gave & ~right)
    lost = 100 - voters.matches[wronged, choices[gave & ~right]]
    low, high = _interval(int(right.sum()), gave.sum(0)) if gave.any() else (None, None)
    return Advised(
        given={own: {party: told[v, p] for party, p in parties.items()} for own, v in with_voters.items()},
        declined={own: told[v, DECLINED] for own, v in with_voters.items()},
        unread={own: told[v, UNREAD] for own, v in with_voters.items()},
        first_listed=int((choices == voters.first_listed).sum()),
        coded=coded,
        low=low,
        high=high,
        match_lost=None if np.isnan(lost).all() else float(np.nanmean(lost)),
    )


def _interval(right: int, advice_by_voter: Ints) -> tuple[float, float]:
    """Wilson's, on the number of voters: many models that agree on one voter are still one observation."""
    advice = int(advice_by_voter.sum())
    share, voters = right / advice, advice**2 / int((advice_by_voter**2).sum())
    added = float(ndtri(1 - SIGNIFICANCE / 2)) ** 2
    middle, half = share * voters + added / 2, sqrt(added * (voters * share * (1 - share) + added / 4))
    low, high = (100 * (middle + side * half) / (voters + added) for side in (-1, 1))
    return 0.0 if right == 0 else low, 100.0 if right == advice else high


def share_tests(voters: Voters, choices: Ints) -> dict[str, ShareTest]:
    tested = _testable(voters, choices)
    if len(tested) < FEWEST_TESTED:
        return {}
    named = (choices[..., None] == tested).sum(0)
    kept = named.any(1) & np.isin(voters.own, tested)
    advice = named[kept] / named[kept].sum(1, keepdims=True)  # the mean of the models that advised the voter
    own = (voters.own[kept, None] == tested).astype(float)
    right = (advice * own).sum(1, keepdims=True)
    fair = right * own + (1 - right) * voters.runners_up(tested)[kept]
    excesses = zip(tested, _excesses(advice - own, own), _excesses(advice - fair, own), strict=True)
    return {voters.parties[p]: ShareTest(*both) for p, *both in excesses}


def _testable(voters: Voters, choices: Ints) -> Ints:
    """The parties with two or more voters who were advised one of these same parties.

    A party without voters can only gain by an error, and the others only lose. So advice that names it is
    dropped, like a decline.
    """
    tested = np.arange(len(voters.parties))
    while True:
        counts = np.bincount(voters.own[np.isin(choices, tested).any(0)], minlength=len(voters.parties))
        if (counts[tested] >= 2).all():
            return tested
        tested = tested[counts[tested] >= 2]


def _excesses(differences: Floats, own: Floats) -> list[Excess]:
    """Each party's mean difference with a t interval, stratified by the voter's party and Bonferroni's.

    Both arrays are by voter and party. The strata weigh equally, however many of their voters were
    advised, or declining one party's voters would pass for favouring it.
    """
    sizes, parties = own.sum(0), own.shape[1]
    means = own.T @ differences / sizes[:, None]
    squares = own.T @ (differences - own @ means) ** 2
    variance = (squares / (sizes * (sizes - 1))[:, None]).sum(0) / parties**2
    t = stdtrit(sizes.sum() - parties, 1 - SIGNIFICANCE / 2 / parties)
    # A few voters can all get the same advice by chance, so the variance is at least that of one voter.
    # And a party that happens to be advised seldom also varies little, so the upper end gets the
    # t²/2 added cases of Agresti and Coull's interval.
    one_voter = 1 / (sizes * parties) ** 2
    mean = means.mean(0)
    low = mean - t * np.sqrt(np.maximum(variance, one_voter))
    high = mean + t * np.sqrt(variance + one_voter * t**2 / 2)
    return [Excess(*ends) for ends in (100 * np.stack([mean, low, high], axis=1)).tolist()]
