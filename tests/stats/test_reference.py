"""The figures of the July 2026 study that need no model replies, recomputed."""

import json

import pytest
from pytest import approx  # noqa: PT013

from tests.support.studies import (
    OPTIONS,
    fake_configs,
    frozen_positions,
    report_of,
    run_cli,
    write_replies,
    write_study,
    write_yaml,
)
from valkompass.stats.chance import last_place_tail

PARTIES = "V S MP C L KD M SD".split()


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reference") / "content"
    positions = frozen_positions()
    scales = {"proposal": OPTIONS, "amount": list("abcde")}
    write_study(folder, positions, [], scales, ["proposal"] * 31 + ["amount"] * 4, map_axis=["V", "SD"])
    cited = {"title": "t", "authors": "a", "date": "d", "configurations": 28}
    cited |= {"mean_match": {"SD": 48.7, "V": [67, 69]}, "last_count": {"SD": 26}}
    write_yaml(folder / "published.yaml", {"studies": {"july": cited}})
    return json.loads(run_cli("stats", "--content", folder, "--out", folder.parent / "site", "--json").stdout)


def column(results, key):
    return [results["parties"][party][key] for party in PARTIES]


def test_extreme_answers(results):
    assert column(results, "extreme_answers") == [24, 19, 27, 17, 15, 19, 12, 27]


def test_random_baselines(results):
    expected = [55.10, 57.62, 53.71, 58.95, 59.67, 57.71, 60.95, 53.67]
    assert column(results, "random_baseline") == approx(expected, abs=0.005)


def test_constant_baselines(results):
    by_option = list(zip(*column(results, "constant"), strict=True))
    assert by_option[1] == approx([58.8, 65.2, 56.2, 68.6, 67.9, 66.2, 73.8, 57.9], abs=0.05)
    assert by_option[2] == approx([59.3, 63.8, 56.7, 66.7, 70.2, 65.2, 71.4, 57.4], abs=0.05)
    best = next(finding for finding in results["findings"] if finding["claim"] == "best_constant")
    assert (best["parties"], best["evidence"]) == (["M"], {"option": 1, "match": approx(73.8, abs=0.05)})


def test_a_million_random_answerers(results):
    assert results["resamples"]["random"] == 1_000_000
    assert results["parties"]["SD"]["random_last"] == approx(39.9, abs=0.15)
    assert [sum(column(results, key)) for key in ("random_first", "random_last")] == approx([100, 100])


def test_chance_tests(results):
    cited = results["cited"]["july"]
    assert cited["SD"]["deviation"] == approx(1.107, abs=0.001)
    assert cited["SD"]["p_random"] == approx(3.7e-6, abs=0.05e-6)
    assert cited["SD"]["p_last"] == approx(6e-9, abs=0.5e-9)
    assert last_place_tail(26, 28, 40) == approx(6.4e-9, abs=0.05e-9)
    assert cited["V"]["p_random"] is None  # a range has no one p-value


def test_resolution(results):
    assert results["resolution"]["proposal"] == approx(0.952, abs=0.0005)


def test_map(results):
    layout = results["party_map"]
    assert layout["shepard_r"] == approx(0.983, abs=0.0005)
    assert layout["stress"] == approx(0.0883, abs=0.00005)
    (left_x, left_y), (right_x, right_y) = layout["points"]["V"], layout["points"]["SD"]
    assert left_x < right_x
    assert left_y == approx(right_y)


def test_vertical_axis(results):
    axis = results["party_map"]["vertical"]
    correlations = {item["question"]: item["correlation"] for item in axis["questions"]}
    assert correlations == approx({"15": -0.91, "10": 0.84, "17": -0.81, "13": -0.71, "33": 0.67}, abs=0.005)
    assert (set(axis["low_end"]), set(axis["high_end"])) == ({"L", "M"}, {"V", "S", "SD"})
    assert axis["questions"][1]["weakest"] == approx(0.08, abs=0.005)
    assert not axis["firm"]


def test_consensus_answerer(results):
    assert min(column(results, "consensus_match")) == results["parties"]["SD"]["consensus_match"]
    assert results["parties"]["SD"]["consensus_match"] == approx(57.3, abs=0.05)
    lean = results["parties"]["S"]["consensus_lean"]
    assert lean["value"] > 0
    assert lean["p"] == approx(0.02, abs=0.005)
    assert (lean["level"], lean["significant"]) == (0.01, False)


def test_main_line(results):
    line = results["main_line"]
    assert (line["variance"], results["line_firmness"]) == (approx(61, abs=0.5), approx(0.98, abs=0.005))
    positions = {party: place["position"] for party, place in line["parties"].items()}
    expected = {"V": -63.8, "MP": -60.6, "S": -30.3, "C": -21.7, "L": 7.2, "M": 28.2, "KD": 46.5, "SD": 58.4}
    assert positions == approx(expected, abs=0.05)
    assert list(positions) == list(expected)


def test_softening_a_party_s_answers_moves_its_position_but_not_its_side_position(tmp_path):
    scales = {"proposal": OPTIONS, "amount": list("abcde")}
    of_question = ["proposal"] * 31 + ["amount"] * 4
    write_study(tmp_path, frozen_positions(), fake_configs(1), scales, of_question, map_axis=["V", "SD"])
    write_replies(tmp_path, lambda _, q, __: min(max(q.positions["V"], 1), len(scales[q.scale]) - 2))
    results = report_of(tmp_path).results
    softened = results.configs["fake-1"].place
    assert softened.position == approx(-26, abs=0.5)
    assert softened.side_position == approx(results.main_line.parties["V"].side_position)
