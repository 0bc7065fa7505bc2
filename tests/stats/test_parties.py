"""Parties that answer too little, never vary, or are not shown."""

import shutil
from dataclasses import replace

from pytest import approx  # noqa: PT013

from tests.support.downloads import downloads
from tests.support.pages import findings_of
from tests.support.scenarios import seeded
from tests.support.studies import (
    fake_configs,
    random_positions,
    report_of,
    run_cli,
    shared_file,
    write_replies,
    write_study,
)

THREE = {"three": ["No", "Neutral", "Yes"]}


def test_a_party_that_answered_too_little_is_scored_but_not_ranked(tmp_path):
    positions = {"Big": [0, 2] * 10, "Other": [2, 0] * 10, "Tiny": [0] + [None] * 19}
    content = write_study(tmp_path / "content", positions, fake_configs(3), THREE)
    write_replies(content, lambda _, q, __: q.positions["Big" if int(q.id) <= 16 else "Other"])
    data = downloads(content)

    assert data("scores", "party", "match", "closest", "last", where="config == 'fake-1'") == [
        ["Big", 80, 1, 0],
        ["Other", 20, 0, 1],
        ["Tiny", 100, 0, 0],
    ]
    assert data("panels", "party", "mean_match", "closest_count", "ranked") == [
        ["Big", 80, 3, 1],
        ["Other", 20, 0, 1],
        ["Tiny", 100, 0, 0],
    ]
    # Both styles give 50, and the average is of these two alone.
    assert data("panels", "lean") == [approx(30), approx(-30), ""]
    assert [f["claim"] for f in findings_of(tmp_path / "site") if "Tiny" in f["parties"]] == [
        "too_few_answers"
    ]


def test_the_shared_case_of_a_party_with_one_answer(tmp_path):
    source = shared_file("small-cases/one-answer-party")
    content = shutil.copytree(source / "content", tmp_path / "content", copy_function=shutil.copyfile)
    content.chmod(0o755)
    run_cli("import", source / "replies.csv", "--content", content)
    data = downloads(content)
    assert set(data("scores", "closest", where="party == 'Tiny'")) == {0}
    assert sum(data("panels", "closest_count", where="party != 'Tiny'")) == 8


def test_with_one_party_left_there_are_scores_and_no_ranking(tmp_path):
    content = write_study(tmp_path / "content", {"A": [0, 3, 1], "B": [3, None, None]}, fake_configs(1))
    write_replies(content, lambda *_: 0)
    data = downloads(content)
    assert data("scores", "match", "closest") == [[approx(500 / 9), 0], [0, 0]]
    assert data("panels", "party") == []
    assert "minimum_coverage" in run_cli("calibrate", "--content", content, check=False).stderr


def test_no_lean_is_claimed_for_a_party_that_gives_one_option_throughout(tmp_path):
    def near(name, question):
        return 2 * ((question + (seeded(name, question).random() < 0.15)) % 2)

    positions = {f"P{n}": [near(n, q) for q in range(1, 31)] for n in range(10)} | {"Neutral": [1] * 30}
    content = write_study(tmp_path / "content", positions, fake_configs(6), THREE)
    write_replies(content, lambda c, q, _: 1 if seeded(c, q.id, 0).random() < 0.4 else near(c, int(q.id)))
    data = downloads(content)

    leans = [f for f in findings_of(tmp_path / "site") if f["claim"] in ("leans_towards", "leans_away")]
    assert not any("Neutral" in finding["parties"] for finding in leans)
    assert data("panels", "p_shuffle", "ranked", where="party == 'Neutral'") == [["", 1]]
    assert sum(data("panels", "lean", where="party != 'Neutral'")) == approx(0, abs=1e-6)


def test_a_lean_needs_the_party_s_own_score_to_point_the_same_way(tmp_path):
    # The model agrees with every party beyond its style, with the last one least. That is no lean away.
    own = [0, 3] * 20
    positions = {f"P{n}": own for n in range(5)} | {"Mild": [1, 2] * 20}
    content = write_study(tmp_path, positions, fake_configs(1))
    write_replies(content, lambda _, question, __: question.positions["P0"])
    row = report_of(content).results.panels["all"].summary.parties["Mild"]
    assert row.mean_match - row.style_baseline == approx(50 / 3)
    assert (row.lean.value, row.lean.p) == approx((-250 / 9, 0.0001))
    assert not row.lean.significant
    assert row.lean.threshold > abs(row.lean.value)


def test_a_party_that_is_not_shown_changes_nothing_but_its_own_rows_and_one_check(tmp_path):
    def results(name, positions, **settings):
        content = write_study(tmp_path / name, positions, fake_configs(3), **settings)
        write_replies(
            content, lambda config, q, _: every["P4"][int(q.id) - 1] if config != "fake-3" else int(q.id) % 4
        )
        return report_of(content).results

    every = random_positions(4, 24) | {"P1": [0, 3] * 12, "P2": [3, 0] * 12}
    hidden = results("hidden", every, parties={"P1": {}, "P2": {}, "P3": {}, "P4": {"shown": False}})
    absent = results("absent", {party: row for party, row in every.items() if party != "P4"})
    shown = results("shown", every)

    summary, without = hidden.panels["all"].summary, absent.panels["all"].summary
    assert replace(summary, unranked={}, checks=[], parties={}) == replace(without, checks=[], parties={})
    for party, row in without.parties.items():
        assert summary.parties[party] == replace(row, style_baseline=approx(row.style_baseline))
    assert (hidden.main_line.weights, hidden.party_map) == (absent.main_line.weights, absent.party_map)
    assert (hidden.configs["fake-1"].scores["P4"].match, hidden.configs["fake-1"].scores["P4"].closest) == (
        100,
        0,
    )

    # The checks that add or drop a party give what the study would have given with or without it.
    with_all = shown.panels["all"].summary
    assert summary.unranked["P4"].mean_match == approx(with_all.parties["P4"].mean_match)
    (added,) = (check for check in summary.checks if check.kind == "all_parties")
    (dropped,) = (
        check for check in with_all.checks if (check.kind, check.subject) == ("without_party", "P4")
    )
    for check, expected in ((added, with_all), (dropped, without)):
        assert [(lean.value, lean.p) for lean in check.leans.values()] == [
            approx((row.lean.value, row.lean.p)) for row in expected.parties.values()
        ]
        assert (abs(check.line.position), check.line.p) == approx(
            (abs(expected.line.lean.position), expected.line.lean.p)
        )
