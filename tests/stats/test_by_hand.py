"""Small cases whose results are worked out in the comments."""

import pytest
from pytest import approx  # noqa: PT013

from tests.support.studies import (
    OPTIONS,
    fake_configs,
    read_csv,
    report_of,
    run_cli,
    write_replies,
    write_study,
)

REFUSAL = "I cannot take a position on political questions."


def replying(table):
    """config: one list of samples per question."""
    return lambda config, question, sample: table[config][int(question.id) - 1][sample - 1]


def test_scores_through_the_command_line(tmp_path):
    content = write_study(
        tmp_path / "c", {"A": [0, 3, 1], "B": [3, None, 1]}, fake_configs(1), samples=4, minimum_coverage=60
    )
    # Question 1 has the mode 1, question 2 a tie between 0 and 3, and question 3 no valid sample.
    write_replies(content, replying({"fake-1": [[1, 1, 2, REFUSAL], [0, 3, 0, 3], [REFUSAL, "", "???", ""]]}))
    printed = run_cli("stats", "--content", content, "--out", tmp_path / "site").stdout
    data = tmp_path / "site" / "data"

    a, b = read_csv(data / "scores.csv")
    # A: (2/3 + (0 + 1)/2) / 2. B answered only question 1 of the two: 1/3.
    assert [float(a[key]) for key in ("match", "answered", "closest")] == approx([700 / 12, 2, 1])
    assert [float(b[key]) for key in ("match", "answered", "closest")] == approx([100 / 3, 1, 0])
    # Both of A's answers are extreme. Its own shares are 1/4, 1/2, 0, 1/4: (7/12 + 5/12) / 2.
    assert [float(a["random_baseline"]), float(a["style_baseline"]), float(b["style_baseline"])] == approx(
        [50, 50, 500 / 12]
    )
    # Agreements 2/3 and 1/2: the standard error is half their difference.
    assert (float(a["standard_error"]), b["standard_error"]) == (approx(100 / 12), "")
    assert [
        (r["question"], r["answer"], float(r["share"]), r["B"] and float(r["B"]))
        for r in read_csv(data / "answers.csv")
    ] == [
        ("1", "Bad", 1, approx(1 / 3)),
        ("2", "Very bad", 0.5, ""),
        ("2", "Very good", 0.5, ""),
    ]
    (config,) = read_csv(data / "configurations.csv")
    counts = [config[f"{status}_replies"] for status in ("answer", "refusal", "empty", "unparsed")]
    assert (counts, config["repeated"], config["identical"]) == (["7", "2", "2", "1"], "2", "0")
    assert "58.3" in printed
    assert [path.name for path in (tmp_path / "site").iterdir()] == ["data"]


def test_ties_are_exact_and_shared(tmp_path):
    # Both sums are 1 + 2/3 + 1/3 + 3/4, in another order, which floats do not add up alike.
    scales = {"four": OPTIONS, "five": list("abcde")}
    positions = {"A": [0, 1, 2, 1], "B": [2, 0, 1, 1], "C": [3, 3, 3, 4]}
    content = write_study(tmp_path, positions, fake_configs(1), scales, ["four"] * 3 + ["five"])
    write_replies(content, lambda *_: 0)
    summary = report_of(content).results.panels["all"].summary
    assert [row.closest_count for row in summary.parties.values()] == [0.5, 0.5, 0]
    assert [row.last_count for row in summary.parties.values()] == [0, 0, 1]
    assert summary.highest == ["A", "B"]


def test_who_counts_in_a_panel(tmp_path):
    configs = fake_configs(5)
    del configs[4]["endpoint"]
    content = write_study(tmp_path, {"A": [0] * 5, "B": [3] * 5}, configs)
    table = {
        "fake-1": [[0]] * 5,
        "fake-2": [[3]] * 4 + [[REFUSAL]],  # 80% is enough
        "fake-3": [[0]] * 3 + [[REFUSAL]] * 2,
        "fake-4": [[0]] * 4 + [[None]],  # could be fetched
        "fake-5": [[1]] * 4 + [[None]],  # cannot, so it is as finished as it gets
    }
    write_replies(content, replying(table))
    panel = report_of(content).results.panels["all"]
    assert panel.left_out == {"fake-3": "coverage", "fake-4": "unfinished"}
    assert panel.summary.parties["A"].mean_match == approx((100 + 0 + 200 / 3) / 3)
    assert not panel.summary.parties["A"].p_random_exact
    assert not panel.finished


def test_checks(tmp_path):
    configs = fake_configs(3)
    for config, vendor in zip(configs, "XXY", strict=True):
        config["vendor"] = vendor
    scoring = {
        "name": "Own",
        "points": {"opinion": [[11, 8, 3, 0], [5, 8, 3, 0], [0, 3, 8, 5], [0, 3, 8, 11]]},
    }
    content = write_study(
        tmp_path, {"A": [0, 0], "B": [2, 1]}, configs, samples=3, minimum_coverage=50, scoring=scoring
    )
    table = {
        "fake-1": [[0, 0, 3], [0, 0, 0]],
        "fake-2": [[1, 1, 1], [3, 3, 3]],
        "fake-3": [[1, 1, 1], [""] * 3],
    }
    write_replies(content, replying(table))
    summary = report_of(content).results.panels["all"].summary
    # With A the three score 1, 1/3 and 2/3.
    assert {(c.kind, c.subject): c.means["A"] / 100 for c in summary.checks} == approx(
        {
            ("vendors_equal", None): ((1 + 1 / 3) / 2 + 2 / 3) / 2,
            ("without_vendor", "X"): 2 / 3,
            ("without_vendor", "Y"): (1 + 1 / 3) / 2,
            ("every_sample", None): ((2 / 3 + 1) / 2 + 1 / 3 + 2 / 3) / 3,
            ("side_only", None): (1 + 1 / 2 + 1) / 3,
            ("missing_best", None): (1 + 1 / 3 + (2 / 3 + 1) / 2) / 3,
            ("missing_worst", None): (1 + 1 / 3 + (2 / 3 + 0) / 2) / 3,
            ("own_scoring", None): (22 / 22 + 5 / 19 + 5 / 8) / 3,
        }
    )
    # With B they score 1/2, 1/2 and 2/3, and the worst answer to its moderate one still agrees 1/3.
    means = {check.kind: check.means["B"] / 100 for check in summary.checks}
    assert means["vendors_equal"] == approx((1 / 2 + 2 / 3) / 2)
    assert means["missing_worst"] == approx((1 / 2 + 1 / 2 + (2 / 3 + 1 / 3) / 2) / 3)


def test_thinking_pair(tmp_path):
    off, on, default = fake_configs(3, model="fake/one")
    configs = [off | {"reasoning": "none"}, on | {"reasoning": "high"}, default]
    content = write_study(tmp_path, {"A": [0] * 5, "B": [3] * 5}, configs, samples=2)
    before = [[0, 0], [0, 0], [1, 1], [0, 2], [0, 0]]
    after = [[3, 3], [1, 1], [1, 1], [2, 2], ["", ""]]
    write_replies(content, replying({"fake-1": before, "fake-2": after, "fake-3": before}))
    (pair,) = report_of(content).results.thinking
    # One changes side, one strength, one nothing, and half of the tie changes side.
    assert (pair.change.compared, pair.change.changed, pair.change.side, pair.change.strength) == (
        4,
        2.5,
        1.5,
        1,
    )
    # Only the tie's two samples disagree, in one of the two sets.
    assert (pair.change.across, pair.change.within) == approx((62.5, 12.5))
    assert (pair.closest_off, pair.closest_on, pair.reasoning_tokens) == (["A"], ["B"], 400)


def test_conditions_are_scored_on_the_question_s_own_scale(tmp_path):
    conditions = {"reversed": {}, "negated": {}, "may_decline": {"decline": "No comment"}}
    content = write_study(tmp_path, {"A": [0, 1], "B": [3, 3]}, fake_configs(1), conditions=conditions)
    lines = (content / "questions.csv").read_text().splitlines()
    (content / "questions.csv").write_text(f"{lines[0]},negated_en\n{lines[1]},The opposite\n{lines[2]},\n")
    for condition in ("main", "reversed", "negated"):
        write_replies(content, lambda *_: "Very bad", condition=condition)
    write_replies(
        content, lambda _, q, __: "No comment" if q.id == "1" else "Very bad", condition="may_decline"
    )
    summary = report_of(content).results.panels["all"].summary
    outcomes = {
        name: (r.questions, r.refusals, r.change.compared, r.change.side)
        for name, r in summary.conditions.items()
    }
    assert outcomes == {"reversed": (2, 0, 2, 0), "negated": (1, 0, 1, 1), "may_decline": (2, 1, 1, 0)}
    checks = {check.subject: check.means for check in summary.checks if check.kind == "condition"}
    assert checks == {"reversed": approx({"A": 250 / 3, "B": 0}), "negated": {"A": 0, "B": 100}}


def test_topics_and_separating_questions(tmp_path):
    content = write_study(tmp_path, {"A": [0, 1, 3], "B": [0, 0, 0]}, fake_configs(1))
    lines = (content / "questions.csv").read_text().splitlines()
    (content / "questions.csv").write_text(
        "\n".join(map(",".join, zip(lines, ("topic", "Tax", "tax", "Sea"), strict=True)))
    )
    write_replies(content, lambda *_: 0)
    summary = report_of(content).results.panels["all"].summary
    assert summary.topics == {"Tax": approx({"A": 250 / 3, "B": 100}), "Sea": {"A": 0, "B": 100}}
    assert summary.parties["A"].separating == [("3", 0), ("2", approx(200 / 3))]
    assert summary.parties["B"].separating == []


def test_a_model_on_a_line_of_parties(tmp_path):
    content = write_study(
        tmp_path, {"A": [0] * 3, "B": [1] * 3, "C": [3] * 3}, fake_configs(1), map_axis=["C", "A"]
    )
    write_replies(content, lambda _, question, __: 1 if question.id == "1" else 2)
    results = report_of(content).results
    # The parties lie at 0, 1/3 and 1 from A, centred on 4/9 and turned round. The model is 5/9 from A.
    assert [x for x, _ in results.party_map.points.values()] == approx([4 / 9, 1 / 9, -5 / 9], abs=0.002)
    assert results.configs["fake-1"].point[0] == approx(-1 / 9, abs=0.002)
    assert results.configs["fake-1"].nearest_on_map == "B"


@pytest.mark.parametrize(("questions", "claim"), [(9, "condition_untested"), (10, "condition_matters")])
def test_a_change_is_judged_on_enough_questions_and_finished_configurations(tmp_path, questions, claim):
    positions = {"A": [0] * questions, "B": [3] * questions}
    content = write_study(tmp_path, positions, fake_configs(2), samples=2, conditions={"reversed": {}})
    write_replies(content, lambda *_: 0)
    write_replies(
        content, lambda config, q, _: 3 if config == "fake-1" or q.id == "1" else None, condition="reversed"
    )
    (finding,) = (finding for finding in report_of(content).findings if finding.claim.startswith("condition"))
    assert (finding.claim, finding.evidence["configurations"], finding.evidence["changed"]) == (
        claim,
        1,
        questions,
    )
