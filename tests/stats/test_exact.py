"""The statistics against brute-force enumeration on tiny studies, and against scipy."""

from fractions import Fraction
from itertools import permutations, product
from statistics import fmean, pstdev

import numpy as np
import pytest
from pytest import approx  # noqa: PT013
from scipy import stats

from valkompass.stats import baselines, bootstrap
from valkompass.stats.chance import RandomPanel, last_place_tail
from valkompass.stats.compass import SKIPPED, Compass
from valkompass.stats.lean import LeanTest, Shuffles, party_leans
from valkompass.stats.match import by_question, standard_errors

SEEDS = range(4)
SIZES = [4, 4, 4, 4, 3, 3]


def compass_of(sizes, positions):
    names = [str(q) for q in range(len(sizes))]
    parties = [f"P{p}" for p in range(len(positions[0]))]
    return Compass(names, parties, [f"s{size}" for size in sizes], np.array(sizes), np.array(positions))


def tiny(seed, sizes=SIZES, configs=3):
    """Three parties and some configurations, with a hole on each side."""
    rng = np.random.default_rng(seed)
    positions, choices = (
        rng.integers(sizes, size=(3, len(sizes))).T,
        rng.integers(sizes, size=(configs, len(sizes))),
    )
    positions[1, 2], choices[0, 0] = SKIPPED, SKIPPED
    return compass_of(sizes, positions), choices


def plain_match(compass, answers, party):
    rows = zip(answers, compass.positions[:, party].tolist(), compass.sizes.tolist(), strict=True)
    agreements = [
        1 - Fraction(abs(int(own) - theirs), size - 1)
        for own, theirs, size in rows
        if SKIPPED not in (own, theirs)
    ]
    return 100 * sum(agreements) / len(agreements)


def leans_under(orders, compass, shares):
    return party_leans(Shuffles(np.array(orders)).excess(compass, shares), 0.05)


def orders_within_scales():
    return [[*fours, *threes] for fours in permutations(range(4)) for threes in permutations((4, 5))]


@pytest.mark.parametrize("seed", SEEDS)
def test_random_answerer(seed):
    compass, _ = tiny(seed)
    every = [[plain_match(compass, answers, p) for p in range(3)] for answers in product(*map(range, SIZES))]
    assert baselines.random_baseline(compass) == approx(np.array(every, dtype=float).mean(0))
    for simulated, end in zip(baselines.random_first_and_last(compass), (max, min), strict=True):
        shares = [[(value == end(row)) / row.count(end(row)) for value in row] for row in every]
        assert simulated == approx(100 * np.mean(shares, axis=0), abs=0.2)


@pytest.mark.parametrize("seed", SEEDS)
def test_style_baseline(seed):
    compass, (answers, *_) = tiny(seed)
    shuffled = [answers[order] for order in orders_within_scales() if order[0] == 0]  # the hole stays
    expected = [fmean(plain_match(compass, row, p) for row in shuffled) for p in range(3)]
    assert baselines.style_baseline(compass, compass.shares_of(answers)) == approx(expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_p_random(seed):
    compass, _ = tiny(seed, [4, 3, 2])
    one = [plain_match(compass, answers, 2) for answers in product(range(4), range(3), range(2))]
    means = [sum(panel) / 3 for panel in product(one, repeat=3)]
    null, centre = RandomPanel.complete(compass, 2, 3), sum(means) / len(means)
    assert (null.mean, null.deviation) == approx((float(centre), pstdev(map(float, means))))
    for observed in {*means, min(means) + Fraction(1, 7)}:
        beyond = [mean <= observed if observed < centre else mean >= observed for mean in means]
        assert null.tail(float(observed)) == approx(fmean(beyond))


def test_far_tails_against_scipy():
    # On two options the total is binomial.
    null = RandomPanel.complete(compass_of([2] * 30, [[0, 1]] * 30), 0, 28)
    for agreed in (420, 450, 600, 839, 840):
        assert null.tail(100 * agreed / 840) == approx(stats.binom.sf(agreed - 1, 840, 0.5), rel=1e-6, abs=0)
    assert RandomPanel.complete(null.compass, 0, 800).tail(100) > 0
    assert last_place_tail(9, 28, 12.5) == approx(stats.binomtest(9, 28, 0.125, "greater").pvalue)
    assert sum(share for _, _, share in null.histogram()) == approx(100, abs=0.02)


@pytest.mark.parametrize("seed", SEEDS)
def test_shuffle_test(seed):
    compass, choices = tiny(seed)

    def residual(answers, q, k):
        on_scale = [
            own for own, size in zip(answers, SIZES, strict=True) if size == SIZES[q] and own != SKIPPED
        ]
        return 0 if answers[q] == SKIPPED else (answers[q] == k) - on_scale.count(k) / len(on_scale)

    def excess(answers, order, p):
        theirs = compass.positions[:, p].tolist()
        earned = sum(
            residual(answers, order[q], k) * (1 - abs(k - theirs[q]) / (size - 1))
            for q, size in enumerate(SIZES)
            for k in range(size)
            if theirs[q] != SKIPPED
        )
        return 100 * earned / sum(SKIPPED not in pair for pair in zip(answers, theirs, strict=True))

    orders = orders_within_scales()
    table = [[fmean(excess(row, order, p) for row in choices.tolist()) for p in range(3)] for order in orders]
    leans = [[value - fmean(row) for value in row] for row in table]
    deviations = [pstdev(column) for column in zip(*leans, strict=True)]
    scores = [
        [abs(value) / deviation for value, deviation in zip(row, deviations, strict=True)] for row in leans
    ]
    expected = [fmean(max(row) >= own - 1e-9 for row in scores) for own in scores[0]]

    shares = compass.shares_of(choices)
    exhaustive = leans_under(orders, compass, shares).values()
    assert [lean.value for lean in exhaustive] == approx(leans[0])
    assert [lean.p for lean in exhaustive] == approx(expected)
    # Two of the three answered the first question, which leaves it alone in its quarter.
    in_quarters = Shuffles(np.array([order for order in orders if order[0] == 0])).excess(compass, shares)
    test = LeanTest(compass, None)
    assert [lean.p for lean in test.run(shares).leans.values()] == approx(
        [lean.p for lean in test.run(shares, excess=in_quarters).leans.values()], abs=0.03
    )
    # The observed lean is match minus style baseline, centred.
    matched = np.array([[float(plain_match(compass, row, p)) for p in range(3)] for row in choices])
    over_style = (matched - baselines.style_baseline(compass, shares)).mean(0)
    assert leans[0] == approx(over_style - over_style.mean())


def test_shuffle_test_against_scipy():
    # With two parties there is one lean, so the test is a plain two-sided permutation test.
    rng = np.random.default_rng(1)
    compass, answers = compass_of([4] * 6, rng.integers(4, size=(6, 2))), rng.integers(4, size=6)

    def gap(shuffled):
        return float(plain_match(compass, shuffled, 0) - plain_match(compass, shuffled, 1))

    centre = fmean(map(gap, permutations(answers)))
    theirs = stats.permutation_test(
        (answers,), lambda x: abs(gap(x) - centre), permutation_type="pairings", alternative="greater"
    )
    ours = leans_under(list(permutations(range(6))), compass, compass.shares_of(answers[None]))
    assert ours["P0"].p == approx(theirs.pvalue)


def test_intervals_against_scipy():
    rng = np.random.default_rng(2)
    compass = compass_of([5] * 60, rng.integers(5, size=(60, 2)))
    earned, possible = by_question(compass, compass.shares_of(rng.integers(5, size=60)))
    low, high = bootstrap.interval(bootstrap.resampled(bootstrap.question_draws(60), earned, possible))
    theirs = stats.bootstrap((100 * earned[:, 0],), np.mean, method="percentile", rng=rng).confidence_interval
    assert (low[0], high[0]) == approx(theirs, abs=0.7)
    assert standard_errors(earned, possible) == approx(100 * stats.sem(earned))


@pytest.mark.parametrize("seed", SEEDS)
def test_panel_bootstrap_and_margin(seed):
    compass, choices = tiny(seed)
    picks = [pick for pick in np.random.default_rng(seed).integers(6, size=(80, 6)) if set(pick) - {0, 1}]
    resampled = [compass_of(compass.sizes[pick], compass.positions[pick]) for pick in picks]
    expected = np.array(
        [
            [
                fmean(plain_match(drawn, row[pick], p) for row in choices)
                for drawn, pick in zip(resampled, picks, strict=True)
            ]
            for p in range(3)
        ]
    )
    draws = np.array([np.bincount(pick, minlength=6) for pick in picks], dtype=float)
    assert bootstrap.resampled_means(compass, draws, compass.shares_of(choices)) == approx(expected)
    means = np.array([fmean(plain_match(compass, row, p) for row in choices) for p in range(3)])
    errors = [
        max(abs(draw[a] - draw[b] - (means[a] - means[b])) for a, b in permutations(range(3), 2))
        for draw in expected.T
    ]
    assert bootstrap.margin(means, expected) == approx(np.percentile(errors, 95))
