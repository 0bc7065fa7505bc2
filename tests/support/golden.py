"""Comparing with reviewed files in tests/golden/. `make golden` writes them anew."""

import os
from pathlib import Path

GOLDEN = Path(__file__).parents[1] / "golden"
# Between them: a lean, none, two runs, a tie, refusals and an unfinished panel.
GOLDEN_SCENARIOS = ["planted_lean", "one_option", "two_runs", "exact_tie", "mostly_refusing", "half_fetched"]
# And: models that fail the controls, one that stands apart, and groups that differ.
GOLDEN_SCENARIOS += ["all_fail", "some_fail", "one_outlier", "two_vendors"]
# And: replies in a model's own words, and advice to voters.
GOLDEN_SCENARIOS += ["as_people_ask", "advised"]


def assert_golden(name, text):
    path = GOLDEN / name
    if os.environ.get("RENEW_GOLDEN"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert text.splitlines() == path.read_text(encoding="utf-8").splitlines(), "If meant: make golden"
