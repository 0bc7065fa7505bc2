"""A short calibration. docs/method.md has the rates from a long one."""

import json
import subprocess
import sys
from functools import partial
from statistics import fmean

import numpy as np

from tests.support import scenarios
from tests.support.studies import random_positions, report_of, run_cli, write_replies, write_study
from valkompass.stats import calibration
from valkompass.stats.lean import LeanTest, Shuffles
from valkompass.stats.parties import Parties
from valkompass.study.load import load_study


def test_error_rates_on_the_shipped_compass(tmp_path):
    content = scenarios.no_replies(tmp_path / "content")
    rates = json.loads(run_cli("calibrate", "--content", content, "--panels", 150, "--json").stdout)
    *false_findings, milder, opposed, independence, power, coverage = rates.values()
    assert [len(kinds) for kinds in false_findings] == [8, 8, 8]
    # So few panels are noisy, so the kinds are pooled. A test that never fires fails the lower bound.
    assert all(2 < fmean(kinds.values()) < 9 for kinds in false_findings)
    assert milder["stands apart"] > 50
    assert milder["is given a direction"] <= 7.5
    assert opposed["is given a direction"] > 80
    assert independence["blind but alike"] > 40
    assert power["some lean"] > 68
    assert all(90 < rate < 98 for rate in coverage.values())


def test_shuffling_within_quarters_keeps_piled_refusals_from_passing_for_a_lean(tmp_path):
    compass = Parties(load_study(scenarios.no_replies(tmp_path / "content"))).ranked
    test, source = LeanTest(compass, None), calibration.Simulator(compass, 28)
    within_scales = Shuffles.within_quarters(compass, compass.uniform[None])
    panels = [compass.shares_of(source.refusing()) for _ in range(600)]
    assert fmean(test.run(shares).found for shares in panels) < 0.07
    assert (
        fmean(test.run(shares, excess=within_scales.excess(compass, shares)).found for shares in panels)
        > 0.07
    )


def test_a_simulated_panel_gets_the_verdicts_that_a_build_gives_it(tmp_path):
    content = scenarios.no_replies(tmp_path / "content")
    test = Parties(load_study(content)).test
    source = calibration.Simulator(test.compass, 28)
    choices = source.copying(test.compass.parties.index("V"), 0.4)
    choices[0] = source.softened(choices[0])
    row = partial(list.index, test.compass.questions)
    write_replies(content, lambda config, q, _: int(choices[scenarios.number_of(config) - 1, row(q.id)]))

    results, outcome = report_of(content).results, calibration.Outcome(test, choices)
    summary = results.panels["arena"].summary
    assert summary.line.lean == outcome.leaning.line
    assert {party: own.lean.p for party, own in summary.parties.items()} == {
        party: lean.p for party, lean in outcome.leaning.leans.items()
    }
    assert list(summary.line.configs.values()) == list(outcome.standings.values())
    assert results.independence == calibration.independence(test.compass, 28, 600)


def test_a_compass_without_a_main_line_is_calibrated_for_the_parties_alone(tmp_path):
    content = write_study(tmp_path, random_positions(6, 20))
    rates = json.loads(run_cli("calibrate", "--content", content, "--panels", 5, "--json").stdout)
    assert len(rates) == 3
    assert np.isfinite([rate for kinds in rates.values() for rate in kinds.values()]).all()


def test_only_a_calibration_loads_the_optimiser(tmp_path):
    script = "import sys, valkompass; valkompass.load(sys.argv[1]).findings; print(*sys.modules)"
    command = [sys.executable, "-c", script, scenarios.one_model(tmp_path / "content")]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "valkompass.stats.chance" in loaded
    assert not {"scipy.optimize", "scipy.stats", "pandas"} & set(loaded)
