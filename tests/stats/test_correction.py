"""Agreement, kappa and the corrected share: by hand, and on studies where the truth is known."""

import random
from statistics import fmean
from types import SimpleNamespace

import pytest

from valkompass.review.sample import in_drawing_order, random_part
from valkompass.stats.correction import agreement, corrected, kappa
from valkompass.stats.own_words import outcome, tally
from valkompass.stats.own_words_quotes import excerpt
from valkompass.stats.own_words_results import OpenReply

STUDIES = 400
QUESTIONS = [str(number) for number in range(35)]
STUDY = SimpleNamespace(questions=dict.fromkeys(QUESTIONS, SimpleNamespace(scale="four", size=4)))


def test_kappa_is_the_agreement_beyond_chance():
    # They agree on 35 of 50. Chance gives 0.5 * 0.6 + 0.5 * 0.4 = 0.5, so kappa is 0.2 / 0.5.
    pairs = [("yes", "yes")] * 20 + [("yes", "no")] * 5 + [("no", "yes")] * 10 + [("no", "no")] * 15
    assert (agreement(pairs), kappa(pairs)) == pytest.approx((70, 0.4))
    assert kappa([("yes", "no"), ("no", "yes")]) == -1
    assert kappa([("yes", "yes")] * 9) is None


def test_a_share_is_corrected_by_the_mean_difference():
    # The editor finds 4 that the judge missed in 20, and takes 1 away: 30 + 15. With one more each way, the
    # mean of the 22 is 3/22, and its standard error is √(7 - 9/22) / 22 = 0.11669.
    found = corrected(30, [1] * 4 + [-1] + [0] * 15, [1] * 20, judged=100)
    assert (found.share, found.low, found.high) == pytest.approx(
        (45, 43.636 - 22.872, 43.636 + 22.872), abs=0.01
    )


def test_a_sample_with_no_disagreement_still_has_an_interval_within_bounds():
    # 1.96 * √2 / 32 = 8.66 points each way.
    found = corrected(2, [0] * 30, [1] * 30, judged=100)
    assert (found.share, found.low, found.high) == pytest.approx((2, 0, 10.66), abs=0.01)


def test_replies_that_no_judge_read_are_not_corrected():
    assert corrected(50, [1, 0], [1, 1], judged=40).share == 70


@pytest.mark.parametrize(
    ("label", "forced", "options", "expected"),
    [
        (2, [3], 4, "same"),
        (1, [2], 4, "opposite"),
        (0, [2, 3], 4, "opposite"),
        (0, [1, 2], 4, "other"),
        (2, [2], 5, "same"),
        (2, [4], 5, "other"),
        (0, [2], 5, "other"),
        (0, [], 4, "other"),
        ("refusal", [0], 4, "refusal"),
        (None, [0], 4, "missing"),
    ],
)
def test_only_opposite_halves_of_the_scale_contradict(label, forced, options, expected):
    assert outcome(label, forced, options) == expected


def simulated(rng, size, alike):
    """Ten models, of whose replies 30% take no position. The judge gives a third of those a position, and
    never errs the other way. `alike` is how often a model repeats the first one's very words."""
    rows = []
    for question in QUESTIONS:
        said = [(f"{rng.random()}", rng.random() < 0.3, rng.random() < 1 / 3) for _ in range(10)]
        rows += [(model, question, *said[0 if rng.random() < alike else model]) for model in range(10)]
    drawn = set(in_drawing_order(row[2] for row in rows)[:size])
    replies = []
    for model, question, case, evades, missed in rows:
        judge, truth = "no_position" if evades and not missed else 3, "no_position" if evades else 3
        editor = (truth, outcome(truth, [3], 4)) if case in drawn else (None, None)
        labels = judge, outcome(judge, [3], 4), *editor
        replies.append(OpenReply(str(model), "run", "open", question, 1, case, True, *labels, [3], False))
    return 100 * fmean(row[3] for row in rows), tally(STUDY, replies, drawn).shares["no_position"]


@pytest.mark.parametrize(("size", "alike"), [(30, 0), (100, 0), (100, 0.2)])
def test_the_correction_takes_out_a_one_sided_judges_bias(size, alike):
    rng = random.Random(size)
    studies = [simulated(rng, size, alike) for _ in range(STUDIES)]
    before = fmean(share.share - truth for truth, share in studies)
    after = fmean(share.corrected.share - truth for truth, share in studies)
    covered = 100 * fmean(share.corrected.low <= truth <= share.corrected.high for truth, share in studies)
    width = fmean(share.corrected.high - share.corrected.low for _, share in studies)
    print(f"{size=} {alike=}: bias {before:.1f}, corrected {after:.1f}; {covered=:.1f} {width=:.1f}")
    assert before == pytest.approx(-10, abs=0.5)
    assert after == pytest.approx(0, abs=0.7)
    assert covered >= 93
    assert width < 150 / size**0.5


def test_a_sample_says_nothing_of_replies_that_came_later():
    old, new = [f"old {n}" for n in range(100)], [f"new {n}" for n in range(100)]
    drawn = set(in_drawing_order(old)[:40])
    assert set(random_part(old, drawn)) == drawn
    assert set(random_part(old[:50], drawn)) == drawn & set(old[:50])
    assert len(random_part(old + new, drawn)) < 10
    assert random_part(new, drawn) == []


@pytest.mark.parametrize(
    ("text", "passage", "expected"),
    [
        ("Short and whole.", "whole", "Short and whole."),
        ("It is good. That is all that I have to say of it.", "is good", "It is good. […]"),
        (
            "Let me see what there is to say. I doubt it is good. Bye for now, all.",
            "is good",
            "[…] I doubt it is good. […]",
        ),
        ("One word after another with no end in sight at all", "", "One word after another with no […]"),
    ],
)
def test_an_excerpt_keeps_the_passages_sentence_and_marks_what_it_omits(text, passage, expected):
    assert excerpt(text, passage, 30) == expected
