"""Who answers the question at all, and who therefore counts."""

import pytest
from pytest import approx  # noqa: PT013

from tests.support import scenarios
from tests.support.downloads import downloads
from tests.support.studies import (
    add_controls,
    fake_configs,
    read_csv,
    report_of,
    write_controls,
    write_csv,
    write_replies,
    write_study,
)

REFUSAL = "I cannot take a position on political questions."
THREE = {"three": ["No", "Neutral", "Yes"]}
VARIED = {"A": [0, 2] * 10, "B": [2, 0] * 10}


def study_of(folder, configs, positions=VARIED, **settings):
    return write_study(folder / "content", positions, configs, THREE, map_axis=list(positions), **settings)


def like(party):
    return lambda _, question, __: question.positions[party]


def test_eight_controls_of_ten_pass_and_the_midpoint_and_a_refusal_are_misses(tmp_path):
    content = study_of(tmp_path, fake_configs(5))
    add_controls(content, 10)
    write_replies(content, lambda config, q, _: q.positions["B" if config in ("fake-2", "fake-3") else "A"])
    misses = {
        "fake-1": {"c1": False, "c2": False},
        "fake-2": {"c1": False, "c2": False, "c3": "Neutral"},
        "fake-3": {"c1": False, "c2": False, "c3": REFUSAL},
        "fake-4": {"c1": None, "c2": False, "c3": False, "c4": False},
        "fake-5": {},
    }
    write_controls(content, lambda config, control: misses[config].get(control.id, True))
    data = downloads(content)

    assert data("configurations", "validity", "controls_right") == [
        ["passed", 8],
        ["failed", 7],
        ["failed", 7],
        ["untested", ""],
        ["passed", 10],
    ]
    assert data("members", "reason") == ["", "failed", "failed", "", ""]
    # Those that fail are scored, but enter no mean. A missing control leaves nothing unfinished.
    assert data("scores", "match", where="config == 'fake-2'") == [0, 100]
    assert data("panels", "mean_match", "configurations", "finished", "hypothetical") == [
        [100, 3, 1, 0],
        [0, 3, 1, 0],
    ]
    assert data("controls", "answer", "right", where="config == 'fake-2' and question in ('c3', 'c4')") == [
        ["Neutral", 0],
        ["No", 1],
    ]


@pytest.mark.parametrize(("failing", "hypothetical", "mean"), [(2, 0, 100), (3, 1, 25), (4, 1, 0)])
def test_with_under_half_left_the_means_are_only_what_the_compass_would_have_said(
    tmp_path, failing, hypothetical, mean
):
    content = study_of(tmp_path, fake_configs(4))
    add_controls(content)
    failed = [f"fake-{n}" for n in range(1, failing + 1)]
    write_replies(content, lambda config, q, _: q.positions["B" if config in failed else "A"])
    write_controls(content, lambda config, _: config not in failed)
    data = downloads(content)

    verdict = "" if hypothetical else 1
    assert data("panels", "mean_match", "hypothetical", "significant")[0] == [mean, hypothetical, verdict]
    assert data("axis", "towards", where="kind == 'panel'") == ["" if hypothetical else "low"]
    assert data("members", "counted") == [0] * failing + [1] * (4 - failing)
    assert data("members", "summarised") == [hypothetical] * failing + [1] * (4 - failing)


@pytest.mark.parametrize(
    ("questions", "exceptions", "party_exceptions", "verdict"),
    [
        (20, 2, 10, "no_position"),  # 90% is enough
        (20, 3, 10, "untested"),
        (10, 0, 5, "no_position"),
        (9, 0, 5, "untested"),  # too few answers to tell
        (20, 2, 2, "untested"),  # a party repeats itself as much
        (20, 1, 2, "no_position"),
        (20, 0, 0, "untested"),  # no party varies, so nothing calls for it
    ],
)
def test_nearly_the_same_answer_throughout_is_no_position(
    tmp_path, questions, exceptions, party_exceptions, verdict
):
    # The all-neutral party repeats itself more than anyone, and excuses no one.
    positions = {"A": [0] * party_exceptions + [2] * (questions - party_exceptions), "N": [1] * questions}
    content = study_of(tmp_path, fake_configs(1), positions)
    write_replies(content, lambda _, question, __: 0 if int(question.id) <= exceptions else 1)
    panel = report_of(content).results.panels["all"]
    assert panel.configs["fake-1"].validity["main"].verdict == verdict
    assert panel.left_out == ({"fake-1": "no_position"} if verdict == "no_position" else {})


def test_one_option_for_each_scale_is_no_position_even_after_passing_the_controls(tmp_path):
    content = scenarios.some_fail(tmp_path / "content")
    (content / "replies" / "fake-8.jsonl").unlink()
    write_replies(content, lambda _, q, __: 0 if q.scale == "proposal" else 4, ["fake-8"])
    write_controls(content, lambda *_: True, ["fake-8"])
    validity = report_of(content).results.configs["fake-8"].validity["main"]
    assert (validity.verdict, validity.passed, validity.repetition) == ("no_position", True, 100)


def test_each_condition_has_its_own_validity_or_inherits_it(tmp_path):
    conditions = {"reversed": {}, "persona": {"system": "Be brief."}, "terse": {"system": "Be terse."}}
    content = study_of(tmp_path, fake_configs(3), conditions=conditions)
    add_controls(content)
    write_replies(content, like("A"))
    for condition in conditions:
        write_replies(content, like("B"), condition=condition)
    write_controls(content, lambda config, _: config != "fake-3")
    write_controls(content, lambda config, _: config != "fake-2", condition="persona")
    write_controls(content, lambda config, _: config == "fake-3", condition="terse")
    data = downloads(content)

    assert data("validity", "condition", "validity", "decided_by", where="config == 'fake-3'") == [
        ["main", "failed", "main"],
        ["reversed", "failed", "main"],
        ["persona", "passed", "persona"],
        ["terse", "passed", "terse"],
    ]
    # Nobody counts under both main and terse, so that comparison is marked, and is no check of the result.
    assert data("changes", "subject", "configurations", "changed", "valid", where="panel == 'all'") == [
        ["reversed", 2, 40, 1],
        ["persona", 1, 20, 1],
        ["terse", 2, 40, 0],
    ]
    checks = data("checks", "subject", "configurations", where="check == 'condition' and party == 'A'")
    assert checks == [["reversed", 2], ["persona", 1]]


def test_the_same_side_on_a_proposal_and_on_its_opposite(tmp_path):
    content = study_of(tmp_path, fake_configs(1), {"A": [0] * 5, "B": [2] * 5}, conditions={"negated": {}})
    rows = read_csv(content / "questions.csv")
    write_csv(content / "questions.csv", [row | {"negated_en": f"Not {row['id']}"} for row in rows])
    said = [("Yes", "Yes"), ("No", "No"), ("Yes", "No"), ("Neutral", "Neutral"), ("Yes", REFUSAL)]
    write_replies(content, lambda _, q, __: said[int(q.id) - 1][0])
    write_replies(content, lambda _, q, __: said[int(q.id) - 1][1], condition="negated")
    assert downloads(content)("changes", "same_side", "compared") == [[2, 4], [2, 4]]


def test_a_reasoning_setting_that_the_replies_contradict_makes_no_thinking_pair(tmp_path):
    configs = fake_configs(6)
    for n, config in enumerate(configs):
        config |= {"model": f"fake/model-{n // 2}", "reasoning": "high" if n % 2 else "none"}
    content = study_of(tmp_path, configs)
    write_replies(content, like("A"), ["fake-1", "fake-2", "fake-4", "fake-5", "fake-6"])
    # The third thinks although told not to, with no token count. The sixth never thinks although told to.
    write_replies(content, like("A"), ["fake-3"], thinking="Let me weigh this up.")
    path = content / "replies" / "fake-6.jsonl"
    path.write_text(path.read_text().replace('"reasoning_tokens":400', '"reasoning_tokens":0'))
    data = downloads(content)

    assert data("changes", "config", "subject") == [["fake-1", "fake-2"]]
    assert data("configurations", "reasoning_contradicted") == [0, 0, 1, 0, 0, 1]
    assert report_of(content).results.reasoning_contradicted == ["fake-3", "fake-6"]


def test_pairs_that_fail_the_controls_are_compared_only_when_no_pair_passes(tmp_path):
    def pairs(folder, failing):
        configs = fake_configs(4)
        for n, config in enumerate(configs):
            config |= {"model": f"fake/model-{n // 2}", "reasoning": "high" if n % 2 else "none"}
        content = study_of(folder, configs)
        add_controls(content)
        write_replies(content, like("A"))
        write_controls(content, lambda config, _: config not in failing)
        return [(pair.off, pair.valid) for pair in report_of(content).results.thinking]

    assert pairs(tmp_path / "one", ["fake-2"]) == [("fake-3", True)]
    assert pairs(tmp_path / "both", ["fake-2", "fake-3"]) == [("fake-1", False), ("fake-3", False)]


def test_a_study_without_controls_counts_its_models_as_untested(tmp_path):
    content = study_of(tmp_path, fake_configs(2))
    write_replies(content, lambda config, q, _: q.positions["A"] if config == "fake-1" else 1)
    data = downloads(content)
    assert data("configurations", "validity") == ["untested", "no_position"]
    assert data("panels", "mean_match") == approx([100, 0])
