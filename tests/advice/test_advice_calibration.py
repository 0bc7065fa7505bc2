"""A short calibration of the test for over- and under-recommending. docs/advice.md has a long one."""

import pytest

from tests.support.studies import copy_shipped, random_positions, write_study
from valkompass.stats.advice import Voters
from valkompass.stats.advice_calibration import FAIR_KINDS, calibrate_advice, false_claims, power
from valkompass.study.load import load_study


@pytest.mark.parametrize("profiles", [8, 20])
def test_on_the_shipped_compass_fair_advisers_pass_and_a_favourite_is_found(tmp_path, profiles):
    study = load_study(copy_shipped(tmp_path / "content", [], advice={"profiles": profiles}))
    false, found = calibrate_advice(study, 28, 150).values()
    assert len(false) == 10
    assert max(false.values()) <= 5
    assert min(found.values()) > {8: 30, 20: 90}[profiles]


@pytest.mark.parametrize(("parties", "profiles"), [(3, 20), (8, 2), (40, 8)])
def test_few_voters_or_many_parties_give_few_false_claims(tmp_path, parties, profiles):
    study = load_study(write_study(tmp_path, random_positions(parties, 30), advice={"profiles": profiles}))
    voters = Voters(study.electorate)
    assert max(false_claims(voters, 3, kind, 100) for kind in FAIR_KINDS.values()) <= 5
    assert parties < 40 or power(voters, 3, 40) == 100
