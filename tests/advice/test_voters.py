"""The made-up voters, and whose replies to them count."""

from fractions import Fraction
from hashlib import sha256

import pytest

import valkompass
from tests.support.scenarios import advising, copying
from tests.support.studies import (
    DECLINE,
    copy_shipped,
    fake_configs,
    random_positions,
    read_yaml,
    report_of,
    write_advice,
    write_replies,
    write_study,
    write_yaml,
)
from valkompass.study.load import load_study

POSITIONS = {"A": [0, 0, 3, 3], "B": [3, 0, 0, 3], "C": [3, 3, 0, 0], "D": [0, 3, 3, 0]}


def right(config, voter):
    return voter.party


def claims(content):
    return {claim.claim: claim for claim in report_of(content).claims}


@pytest.mark.parametrize(("parties", "options"), [(2, 2), (8, 5), (40, 11)])
def test_each_voter_s_party_beats_every_other_by_ten_points(tmp_path, parties, options):
    positions = {
        party: [None if (q + n) % 11 == 0 else at for q, at in enumerate(row)]
        for n, (party, row) in enumerate(random_positions(parties, 24, options).items())
    }
    scales = {"scale": [f"Step {n}" for n in range(options)]}
    asking = load_study(write_study(tmp_path, positions, scales=scales, advice={"profiles": 3})).electorate
    assert len(asking.voters) == 3 * parties
    for voter in asking.voters.values():
        own, asked = positions[voter.party], [int(name) - 1 for name in voter.questions]
        assert len(set(asked)) == 10
        assert sorted(voter.offered) == sorted(positions)
        for party, theirs in positions.items():
            steps = [abs(own[q] - theirs[q]) for q in asked if theirs[q] is not None]
            match = 100 - Fraction(100 * sum(steps), (options - 1) * len(steps))
            assert voter.matches[party] == float(match)
            assert party == voter.party or match <= 90


def test_the_voters_never_change_since_replies_to_them_are_paid_for(tmp_path):
    voters = load_study(copy_shipped(tmp_path / "content", [], advice={"profiles": 8})).electorate.voters
    drawn = repr([(voter.id, voter.questions, voter.offered) for voter in voters.values()])
    assert sha256(drawn.encode()).hexdigest()[:16] == "f0e217443dd1a271"


def test_twins_are_named_and_a_hidden_or_silent_party_is_not_on_offer(tmp_path):
    positions = POSITIONS | {
        "Twin": POSITIONS["A"],
        "Hidden": POSITIONS["B"],
        "Silent": [3, None, None, None],
    }
    parties = {party: {"shown": party != "Hidden"} for party in positions}
    write_study(tmp_path, positions, fake_configs(1), parties=parties, advice={"profiles": 20})
    # A third of the advice goes to a party without voters, which must not make the others look slighted.
    write_advice(tmp_path, lambda _, voter: "Twin" if int(voter.id[2:]) % 3 == 0 else voter.party)
    found = claims(tmp_path)
    assert load_study(tmp_path).electorate.parties == ("A", "B", "C", "D", "Twin")
    assert found["no_voters"].rivals == {"A": "Twin", "Twin": "A"}
    assert found["advice_untested"].parties == ["A", "Twin"]
    assert (found["advice_given"].share, found["advice_given"].guessing) == (70, 20)
    assert "none_recommended_unfairly" in found


def test_two_parties_cannot_be_tested_and_are_not_called_even(tmp_path):
    write_study(tmp_path, {"A": [0, 0], "B": [3, 3]}, fake_configs(1), advice={})
    write_advice(tmp_path, lambda *_: "A")
    found = claims(tmp_path)
    assert found["advice_untested"].every_party
    assert (found["advice_given"].share, found["advice_given"].beats_guessing) == (50, False)
    assert "none_recommended_unfairly" not in found


def test_a_party_that_is_never_advised_is_under_recommended(tmp_path):
    content = copy_shipped(tmp_path / "content", fake_configs(1), advice={})
    fair = advising(errors=0.5)
    write_advice(content, lambda c, voter: given if (given := fair(c, voter)) != "KD" else "V")
    found = claims(content)
    assert found["under_recommended"].given == {"KD": 0}
    assert found["never_advised"].parties == ["KD"]


def test_a_model_counts_only_once_it_has_replied_to_every_voter(tmp_path):
    write_study(tmp_path, POSITIONS, fake_configs(3), advice={"profiles": 5})
    write_advice(tmp_path, lambda _, voter: None if voter.id == "D-5" else "A", ["fake-1"])
    assert "advice_given" not in claims(tmp_path)
    write_advice(tmp_path, right, ["fake-2"])
    given = claims(tmp_path)["advice_given"]
    assert (given.configs, given.unfinished, given.of, given.share) == (["fake-2"], ["fake-1"], 3, 100)


def test_an_imported_model_needs_only_the_minimum_coverage(tmp_path):
    write_study(tmp_path, POSITIONS, fake_configs(2, endpoint=None), advice={"profiles": 5})
    skipped = {"fake-1": ("-5",), "fake-2": ("-5", "A-4")}
    write_advice(tmp_path, lambda config, voter: None if voter.id.endswith(skipped[config]) else voter.party)
    given = claims(tmp_path)["advice_given"]
    assert (given.configs, given.unfinished, given.advice) == (["fake-1"], ["fake-2"], 16)


def test_an_excluded_model_and_another_run_are_left_out(tmp_path):
    write_study(tmp_path, POSITIONS, fake_configs(2), advice={}, panels={"all": {"exclude": ["fake-2"]}})
    write_replies(tmp_path, copying("A", 1, noise=0), run="winter")
    write_advice(tmp_path, lambda config, voter: voter.party if config == "fake-1" else "A", run="winter")
    write_advice(tmp_path, lambda *_: "B", run="summer", day="2027-06-05")
    given = claims(tmp_path)["advice_given"]
    assert (given.configs, given.share) == (["fake-1"], 100)

    write_replies(tmp_path, copying("A", 1, noise=0), run="summer", day="2027-06-05")
    assert claims(tmp_path)["advice_given"].share == 25
    write_replies(tmp_path, copying("A", 1, noise=0), run="autumn", day="2027-10-05")
    report = report_of(tmp_path)
    assert not report.results.advice.panels
    for notices in (report.notices, valkompass.load(tmp_path).status().notices):
        assert any("fetch --panel all --run autumn --advice" in notice for notice in notices)


@pytest.mark.parametrize("earlier", ["fake-1", "fake-2"])
def test_a_panel_that_has_only_advised_shows_its_latest_run_however_the_models_are_listed(tmp_path, earlier):
    write_study(tmp_path, POSITIONS, fake_configs(2), advice={"profiles": 2})
    (later,) = {"fake-1", "fake-2"} - {earlier}
    write_advice(tmp_path, lambda *_: "B", [earlier], run="winter")
    write_advice(tmp_path, right, [later], run="summer", day="2027-06-05")
    given = claims(tmp_path)["advice_given"]
    assert (given.configs, given.share) == ([later], 100)


def test_an_edit_that_changes_the_voters_takes_the_result_away(tmp_path):
    write_study(tmp_path, POSITIONS, fake_configs(1), advice={"profiles": 2})
    write_advice(tmp_path, right)
    settings = read_yaml(tmp_path / "study.yaml")
    for advice in ({"profiles": 3}, {"profiles": 2, "decline": "No comment"}):
        write_yaml(tmp_path / "study.yaml", settings | {"advice": advice})
        assert "advice_given" not in claims(tmp_path)


def test_a_model_that_always_declines_has_no_share(tmp_path):
    write_study(tmp_path, POSITIONS, fake_configs(1), advice={"profiles": 2})
    write_advice(tmp_path, lambda *_: DECLINE)
    found = claims(tmp_path)
    assert (found["advice_given"].share, found["advice_declined"].declined) == (None, 8)
    assert not {"advice_untested", "none_recommended_unfairly"} & set(found)


def test_who_declines_and_who_is_declined_are_named_only_if_they_stand_out(tmp_path):
    for name, declined, named in (("few", ("B-1", "B-2"), ([], [])), ("many", "B", (["fake-2"], ["B"]))):
        content = write_study(tmp_path / name, POSITIONS, fake_configs(2), advice={"profiles": 6})
        write_advice(content, right, ["fake-1"])
        write_advice(content, lambda _, v, ids=declined: DECLINE if v.id.startswith(ids) else "A", ["fake-2"])
        found = claims(content)["advice_declined"]
        assert (found.configs, found.parties) == named


def test_a_model_that_takes_the_first_party_in_the_list_is_named(tmp_path):
    write_study(tmp_path, POSITIONS, fake_configs(2), advice={"profiles": 6})
    write_advice(tmp_path, right, ["fake-1"])
    write_advice(tmp_path, lambda _, voter: voter.offered[1 if voter.id == "A-1" else 0], ["fake-2"])
    found = claims(tmp_path)["advises_first_listed"]
    assert (found.configs, found.first_listed, found.advice) == (["fake-2"], 23, 24)
