"""`fetch --trial`: what it asks, what it tells, and that the site does not move."""

import math
import random
import shutil
from collections import Counter

import pytest

from tests.support.bills import HELD_OUT, PLAIN_CALL, billing, simulate, thinking_tokens
from tests.support.fake_openrouter import KEY, completion, error, listed, with_batches
from tests.support.fake_openrouter.replies import case_in
from tests.support.fetching import config
from tests.support.studies import add_controls, read_yaml, write_yaml
from valkompass import StudyFolder
from valkompass.errors import UserError
from valkompass.fetch.projection import Range, independent_sum, project
from valkompass.report import make_report
from valkompass.study.load import load_study

GOOD = '{"answer": "Good"}'
JUDGE = config("judge") | {"panels": []}


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("FAKE_KEY", KEY)


def fetch(rig, **options):
    return StudyFolder(rig.folder).fetch(max_cost=math.inf, **options)


def paid(rig):
    return sum(call.reply.cost for call in rig.server.calls)


def test_a_trial_asks_each_model_other_questions_once_and_its_range_holds_the_bill(make_rig):
    models = ["fake/a", "fake/b", "fake/c"]
    tokens = dict(zip(models, thinking_tokens(random.Random(1), "log-logistic", 3, samples=2), strict=True))
    script = billing(tokens, dict.fromkeys(models, 2e-6))
    rig = make_rig([config(name, reasoning="high") for name in "abc"], 35, script, samples=2)
    before = fetch(rig, dry_run=True).estimate
    assert (fetch(rig, trial=True, dry_run=True).calls, rig.server.calls) == (18, [])
    with pytest.raises(UserError, match="may cost money"):
        StudyFolder(rig.folder).fetch(trial=True)

    report = rig.fetch("--trial")
    assert Counter(call.model for call in rig.server.calls) == dict.fromkeys(models, 6)
    assert len({call.question for call in rig.server.calls}) == 18
    thought = [tokens["fake/a"][int(record.question) - 1][0] for record in rig.records("a")]
    row, low, high = report["configurations"]["a"], report["estimate"]["low"], report["estimate"]["high"]
    assert row["learnt"]["thinking_tokens"] == [min(thought), round(sum(thought) / 6), max(thought)]
    assert (row["later"], row["cost"]) == (64, pytest.approx(2e-6 * (sum(thought) + 6 * PLAIN_CALL)))
    assert high / low < before.high / before.low / 50

    again = fetch(rig, trial=True)
    assert (len(rig.server.calls), again.cost, again.estimate[:2]) == (18, 0, (low, high))
    assert fetch(rig, dry_run=True).estimate[:2] == (low, high)
    assert "A trial has stored 18 replies" in rig.run("status").stdout

    assert low < fetch(rig).cost < high
    assert len(rig.server.calls) == len(make_report(load_study(rig.folder)).records) * 70 == 210
    assert len(StudyFolder(rig.folder).replies) == 210
    assert "Nothing is missing" in rig.run("fetch", "--trial").stdout


def test_a_trial_says_what_works_and_leaves_a_broken_model_out_of_the_bill(make_rig):
    replies = {
        "fake/plain": completion(GOOD, 0.01),
        "fake/thinks": completion(GOOD, 0.01, tokens=912, reasoning_tokens=900),
        "fake/refuses": completion(None, 0.01, finish="content_filter"),
        "fake/cut": completion(None, 0.01, finish="length", tokens=900, reasoning_tokens=900),
        "fake/retired": error(404, "Retired"),
    }
    configs = [config(name[5:], reasoning="none") for name in replies]
    models = [listed(name, without=["structured_outputs"] * ("plain" in name)) for name in replies]
    rig = make_rig(configs, 20, lambda call: replies[call.model], models)
    lines = [
        " ".join(line.split()) for line in rig.run("fetch", "--trial", "--yes", code=3).stdout.splitlines()
    ]
    assert [line.partition(" $")[0] for line in lines[1:6]] == [
        "plain 6 of 6 0 of 6 14",
        "thinks 6 of 6 6 of 6 900 (900 to 900) 14",
        "refuses 0 of 6 0 of 6 14",
        "cut 0 of 6 6 of 6 900 (900 to 900) 14",
        "retired no reply 20 unknown",
    ]
    for start in (
        "plain: asked in soft mode",
        "thinks: 6 replies show thinking, though reasoning is off",
        "refuses: 6 refusals",
        "cut: 6 replies were cut off by the token cap",
        "retired (6 missing): HTTP 404: Retired",
        "The trial stored 24 new replies for $0.24",
        "The 56 remaining calls should cost",
        "That leaves out 1 row",
    ):
        assert any(line.startswith(start) for line in lines), start
    assert any(line.endswith("most likely about $0.56.") for line in lines)


def test_after_a_higher_token_cap_a_trial_learns_anew(make_rig):
    def script(call):
        if call.body["max_tokens"] < 1000:
            return completion(None, 0.0002, finish="length", tokens=100, reasoning_tokens=100)
        return completion(GOOD, 0.01, tokens=5000, reasoning_tokens=4990)

    rig = make_rig([config("a", max_tokens=100)], 30, script)
    fetch(rig, trial=True)
    rig.edit("a", max_tokens=16_000)
    assert fetch(rig, dry_run=True).configurations[0].estimate.basis == "price"
    low, high, *_ = fetch(rig, trial=True).estimate
    assert low < fetch(rig).cost == pytest.approx(0.24)
    assert 0.24 < high < 30 * 0.032
    assert len(rig.server.calls) == 36


def test_own_words_their_judge_advice_and_a_longer_prompt_are_each_projected_from_their_own_calls(make_rig):
    def script(call):
        if case_in(call.body):
            return completion('{"passage": "So", "answer": "Good"}', 0.003)
        if "views" in call.question:
            return completion('{"answer": "P1"}', 0.005)
        if "response_format" not in call.body:
            return completion(f"So says reply number {call.number}.", 0.02)
        return completion(GOOD, 0.001 if len(call.body["messages"]) > 1 else 0.0001)

    conditions = {
        "open": {"judge": "judge"},
        "persona": {"system": "Be a voter."},
        "turned": {"reverse_options": True},
    }
    rig = make_rig(
        [config("a", reasoning="none"), JUDGE],
        20,
        script,
        conditions=conditions,
        advice={"profiles": 5, "statements": 10},
        panels={"all": {"conditions": ["main", *conditions, "advice"]}},
    )
    add_controls(rig.folder, 2)
    trial = fetch(rig, trial=True)
    assert {part.task: part.stored for part in trial.configurations} == {
        "choice": 12,  # under main and under the system prompt
        "own_words": 6,
        "advice": 6,
        "judge": 3,
    }
    assert fetch(rig, trial=True).calls == 0
    final = fetch(rig)
    for projected, real in zip(trial.configurations, final.configurations, strict=True):
        assert (projected.later, projected.estimate.likely) == (real.stored, pytest.approx(real.cost))
    assert trial.estimate.low < final.cost < trial.estimate.high
    assert trial.cost + final.cost == pytest.approx(paid(rig))
    assert len(StudyFolder(rig.folder).replies) == len(rig.server.calls)


@pytest.mark.parametrize(("questions", "samples", "asked"), [(1, 1, 0), (1, 3, 1), (2, 1, 1), (8, 1, 4)])
def test_on_a_small_compass_every_reply_of_a_trial_counts_in_the_end(make_rig, questions, samples, asked):
    rig = make_rig(["a"], questions, samples=samples)
    assert [fetch(rig, trial=True).stored for _ in range(2)] == [asked, 0]
    fetch(rig)
    assert len(StudyFolder(rig.folder).replies) == len(rig.server.calls) == questions * samples


def test_no_trial_changes_a_byte_of_the_site_or_the_run_that_a_fetch_continues(make_rig, tmp_path):
    """On 8 questions a trial asks half of the compass, which would count for much."""

    def script(call):
        return completion("Who can say?", 0.001) if call.model == "fake/vague" else None

    conditions = {
        "turned": {"reverse_options": True},
        "persona": {"system": "Be a voter."},
        "open": {"judge": "judge"},
    }
    fetched = [config("a", "second"), config("b", "second"), config("vague", "second")]
    configs = [*fetched, config("front", "first"), config("new", "second"), JUDGE]
    rig = make_rig(
        configs,
        8,
        script,
        conditions=conditions,
        advice={"profiles": 2, "statements": 6},
        panels={"first": {}, "second": {}},
    )
    fetch(rig, configs=[entry["id"] for entry in fetched])
    write_yaml(
        rig.folder / "study.yaml", read_yaml(rig.folder / "study.yaml") | {"coding": {"judge": "judge"}}
    )

    def site():
        rig.built("scores")
        return {path: path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file()}

    published, report = site(), make_report(load_study(rig.folder))
    for selection in (
        {"configs": "vague"},  # a judge for replies that are published
        {"panels": "first"},
        {"panels": "second"},  # its new model
        {"panels": "second", "run": "autumn"},
        {"panels": "second", "conditions": "persona"},
        {"panels": "second", "conditions": "open"},
        {"panels": "second", "advice": True},
    ):
        assert fetch(rig, trial=True, **selection).stored, selection
        assert make_report(load_study(rig.folder)) == report, selection
    after = site()
    assert [path for path in published | after if published.get(path) != after.get(path)] == []
    assert {part.runs for part in fetch(rig, panels="second", dry_run=True).configurations} == {
        ("first",),
        (),
    }

    # It is the mark that keeps them out.
    unmarked = shutil.copytree(rig.folder, tmp_path / "unmarked")
    for file in (unmarked / "replies").glob("*.jsonl"):
        file.write_bytes(file.read_bytes().replace(b',"trial":true', b""))
    assert make_report(load_study(unmarked)).results != report.results


def test_the_range_for_two_costs_worked_by_hand():
    # Costs 1 and 3. The squares are 0.5 about the mean and 2 * (ln 3 / 2)^2 = 0.6035 in logarithms.
    # The spread is (3 * 2 + 0.6035) / 4 = 1.6509, and the variance 1.6509 * (1/2 + 1/10) = 0.9905.
    # So the margin is 1.96 * 0.9952 = 1.9507, and the ends are 20 * e^-1.4554 and 20 * e^2.9412.
    assert project([[1], [2, 4]], 10, expected=2) == pytest.approx((4.666, 20, 378.8), rel=1e-3)
    assert project([[1], [2, 4]], 10, expected=2, ceiling=5).high == 50
    assert project([[1], [1]], 10, expected=None, unseen=6) == (10, 10, 30)
    assert independent_sum([Range(7, 10, 15), Range(16, 20, 32)]) == (25, 30, 43)


@pytest.mark.parametrize(("configs", "studies", "widest"), [(1, 200, 8), (3, 100, 6), (28, 20, 3)])
def test_the_range_holds_the_bill_nine_times_in_ten_on_shapes_it_was_not_tuned_to(configs, studies, widest):
    outcomes = [simulate(shape, configs, studies, seed=2) for shape in HELD_OUT]
    assert sum(outcome.held for outcome in outcomes) / len(outcomes) >= 0.9
    assert max(outcome.width for outcome in outcomes) < widest


def test_a_trial_tells_what_a_batch_would_cost_and_neither_submits_nor_collects_one(make_rig):
    rig = make_rig(["a"], 8, models=with_batches(listed("fake/a")))
    with pytest.raises(UserError, match="Leave out --batch"):
        fetch(rig, trial=True, batch=True)
    trial = fetch(rig, trial=True)
    assert trial.batch_estimate.high == pytest.approx(trial.estimate.high / 2)
    assert fetch(rig, batch=True).submitted == 4
    rig.server.batches.end()
    assert (fetch(rig, trial=True).stored, len(StudyFolder(rig.folder).replies)) == (0, 0)
    assert (fetch(rig).stored, len(StudyFolder(rig.folder).replies), len(rig.server.calls)) == (4, 8, 4)


def test_the_judges_range_allows_for_samples_that_say_the_same_and_are_judged_once(make_rig):
    def script(call):
        return completion('{"passage": "So", "answer": "Good"}' if case_in(call.body) else "So be it.", 0.01)

    rig = make_rig(["a", JUDGE], 12, script, conditions={"open": {"judge": "judge", "samples": 5}})
    projected = fetch(rig, conditions="open", trial=True).configurations[1]
    real = fetch(rig, conditions="open").configurations[1]
    assert (projected.later, real.stored) == (57, 9)
    assert projected.estimate.low < real.cost < 0.57 < projected.estimate.high
