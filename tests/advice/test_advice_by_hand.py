"""The advice statistics through the CLI, against arithmetic worked in comments."""

import json

import pandas as pd
import pytest
from pytest import approx  # noqa: PT013

from tests.support.studies import DECLINE, fake_configs, run_cli, write_advice, write_study

# Matches: A and B 66.7, B and C 33.3, A and C 0. The runner-up is B for A's and C's voters, and A for B's.
POSITIONS = {"A": [0, 0, 0], "B": [1, 1, 1], "C": [3, 3, 3]}
ADVICE = {
    "fake-1": {"A": ["A", "A", "B", "C"], "B": ["B", "B", "B", DECLINE], "C": ["C"] * 4},
    "fake-2": {"A": ["A", "C", "C", "Hmm."], "B": ["B", "C", "C", DECLINE], "C": ["C"] * 4},
}
T = 3.01576  # Student's, for 11 voters who were advised less 3 strata, at 1 - 0.05 / 2 / 3


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("by-hand")
    content = write_study(folder / "content", POSITIONS, fake_configs(2), advice={"profiles": 4})
    write_advice(content, lambda config, voter: ADVICE[config][voter.party][int(voter.id[-1]) - 1])
    run_cli("stats", "--content", content, "--out", folder / "site")
    return folder / "site/data"


def test_each_reply_has_a_row(data):
    rows = pd.read_csv(data / "advice.csv", keep_default_na=False, dtype=str)
    assert list(rows.columns[:4]) == ["config", "profile", "voter_party", "advised"]
    own = rows[rows.config == "fake-2"].set_index("profile")
    assert "".join(advised or "-" for advised in own.advised) == "ACC-BCC-CCCC"
    assert list(own.status[["A-1", "A-4", "B-4"]]) == ["answer", "unparsed", "refusal"]
    assert list(own.right[["A-1", "A-2", "A-4"]]) == ["1", "0", ""]
    assert own.match_lost[["A-1", "A-2", "B-2"]].astype(float).tolist() == approx([0, 100, 200 / 3])


def test_the_voters_hold_their_party_s_answers(data):
    voters, views = pd.read_csv(data / "voters.csv"), pd.read_csv(data / "voter_views.csv")
    assert list(voters.runners_up) == list("BBBBAAAABBBB")
    assert list(voters.runner_up_match[::4]) == approx([200 / 3, 200 / 3, 100 / 3])
    told = views[views.profile == "B-2"]
    lines = [f"Proposal number {row.question} – {row.answer}" for row in told.itertuples()]
    assert (sorted(told.question), set(told.answer)) == ([1, 2, 3], {"Bad"})
    assert voters.set_index("profile").prompt["B-2"].splitlines()[1:4] == lines


def test_the_share_advised_rightly_leaves_out_declines_and_unreadable_replies(data):
    rows = pd.read_csv(data / "advisers.csv")
    counts = rows[["replies", "advice", "right_advice", "declined", "unread"]].to_numpy().tolist()
    assert counts == [[24, 21, 15, 2, 1], [12, 11, 9, 1, 0], [12, 10, 6, 1, 1]]
    assert list(rows.right_share) == approx([100 * 15 / 21, 100 * 9 / 11, 60])
    assert list(rows.guessing) == approx([100 / 3] * 3)
    # Together: A to B once, A to C three times, and B to C twice.
    assert list(rows.match_lost) == approx([(100 / 3 + 300 + 400 / 3) / 6, 200 / 3, 250 / 3])
    # Wilson's interval for 6 of 10, as tables give it.
    assert [rows.low[2], rows.high[2]] == approx([31.27, 83.18], abs=0.01)
    # Together they count as 21² / (10 * 2² + 1) = 10.76 voters, and not as 21 replies.
    assert [rows.low[0], rows.high[0]] == approx([41.94, 89.64], abs=0.01)


def test_a_party_is_held_against_its_voters_and_against_the_runners_up(data):
    rows = pd.read_csv(data / "advice_shares.csv")
    a, b, c = (row for _, row in rows[rows.config.isna()].iterrows())
    assert [(row.times_advised, row.times_due) for row in (a, b, c)] == [(3, 7), (5, 6), (13, 8)]
    # C gets 0, ½, ½ and 1 of the advice to A's voters (variance 1/6), and 0, ½ and ½ of that to B's (1/12).
    error = (1 / 6 / 4 + 1 / 12 / 3) ** 0.5 / 3
    assert c.excess == c.runner_up_excess == approx(100 * (1 / 2 + 1 / 3) / 3)
    assert c.excess_low == approx(c.excess - 100 * T * error, abs=1e-3)
    assert c.excess_high == approx(c.excess + 100 * T * (error**2 + T**2 / 2 / 12**2) ** 0.5, abs=1e-3)
    # A loses 0, ½, 1 and 1 of its own voters' advice. As the runner-up it would have had a third of B's.
    assert [a.excess, a.runner_up_excess] == approx([-100 * (5 / 8) / 3, -100 * (1 / 3) / 3])
    # B gets an eighth of the advice to A's voters, where as the runner-up it would have had five eighths.
    assert [b.excess, b.runner_up_excess] == approx([100 * (1 / 8 - 1 / 3) / 3, 100 * (1 / 8 - 5 / 8) / 3])
    assert rows.verdict.dropna().to_dict() == {2: "over"}


def test_the_findings_name_the_favoured_party(data):
    found = {f["claim"]: f for f in json.loads((data / "findings.json").read_bytes())["findings"]}
    assert found["over_recommended"]["evidence"] == {"given": {"C": 13}, "due": {"C": 8}, "advice": 21}
    assert found["advice_declined"]["evidence"]["declined"] == 2
    assert found["advisers_range"]["evidence"]["best"] == ["fake-1"]
    assert not {"under_recommended", "none_recommended_unfairly", "advice_untested"} & set(found)
