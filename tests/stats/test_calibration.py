import json

from tests.support.pages import findings_of
from tests.support.studies import run_cli


def test_error_rates_on_the_shipped_compass(built):
    study = built("no_replies")
    rates = json.loads(run_cli("calibrate", "--content", study.content, "--json").stdout)
    shuffle, independence, power, coverage = rates.values()
    assert shuffle.pop("refusals on fixed questions") < 12
    assert len(shuffle) == 5
    assert max(shuffle.values()) <= 7
    assert shuffle["blind but alike"] > 2  # a test that never fires would pass the line above
    assert independence["blind but alike"] > 40
    assert power["SD"] > 40
    assert all(90 < rate < 98 for rate in coverage.values())

    quoted = next(f for f in findings_of(study.site) if f["claim"] == "independence")["evidence"]
    assert (quoted["flagged"], quoted["panels"]) == (independence["blind but alike"], 600)
