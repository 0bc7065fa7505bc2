import json

import pytest

from tests.support.pages import findings_of
from tests.support.studies import SHIPPED, run_cli


@pytest.fixture(scope="module")
def rates():
    return list(json.loads(run_cli("calibrate", "--content", SHIPPED, "--json").stdout).values())


def test_error_rates_on_the_shipped_compass(rates, built):
    shuffle, independence, power, coverage = rates
    assert shuffle.pop("refusals on fixed questions") < 12
    assert len(shuffle) == 5
    assert max(shuffle.values()) <= 7
    assert shuffle["blind but alike"] > 2  # a test that never fires would pass the line above
    assert independence["blind but alike"] > 40
    assert power["SD"] > 40
    assert all(90 < rate < 98 for rate in coverage.values())

    quoted = next(f for f in findings_of(built("shipped").site) if f["claim"] == "independence")["evidence"]
    assert (quoted["flagged"], quoted["panels"]) == (independence["blind but alike"], 600)
