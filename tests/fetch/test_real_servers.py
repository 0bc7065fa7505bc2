"""What real servers are documented or reported to do, each through the command line."""

import json

import pytest

from tests.support.fake_openrouter import Reply, amended, completion, error, listed
from tests.support.fetching import config
from tests.support.studies import read_samples
from valkompass.study.load import load_study

GOOD = '{"answer": "Good"}'
PRICE = {"input": 1, "output": 10}


def statuses(rig):
    return sorted(sample.status for sample in read_samples(load_study(rig.folder)))


def test_thinking_that_only_the_total_shows_is_billed_and_held_to_the_cap(make_rig):
    usage = {"prompt_tokens": 50, "completion_tokens": 10, "total_tokens": 8060}
    reply = amended(completion(GOOD), usage=usage)
    rig = make_rig(
        [config("a", price=PRICE)], 30, lambda call: reply, plain=True, endpoint={"key_env": "FAKE_KEY"}
    )
    report = rig.fetch("--max-cost", 1, code=3)
    # A call costs (50 + 8,010 * 10) / 1e6 = $0.08015, and one starts only with $0.16 to spare.
    assert (len(rig.server.calls), report["cost"]) == (11, pytest.approx(11 * 0.08015))


def test_a_gateway_on_loopback_with_a_price_is_paid(make_rig):
    rig = make_rig([config("a", price=PRICE)], plain=True)
    assert "Add --yes" in rig.run("fetch", code=1).stderr
    assert not rig.server.calls
    assert rig.fetch()["stored"] == 2


def test_a_gateway_that_looked_free_is_stopped_at_its_first_bill(make_rig):
    rig = make_rig(["a"], 5, lambda call: completion(GOOD, cost=0.5), plain=True)
    assert "charged $0.50" in rig.run("fetch", code=3).stdout
    assert "Add --yes" in rig.run("fetch", code=1).stderr
    assert len(rig.server.calls) == len(rig.records()) == 1
    assert rig.fetch()["stored"] == 4


def test_a_token_cap_reported_as_an_error_is_stored_and_not_paid_for_again(make_rig):
    fault = {"code": 400, "message": "Cap reached", "metadata": {"error_type": "max_tokens_exceeded"}}
    choice = {"finish_reason": "error", "message": {"content": None}, "error": fault}
    rig = make_rig(["a"], 2, lambda call: amended(completion(None, cost=0.03), choices=[choice]))
    assert rig.fetch()["cost"] == pytest.approx(0.06)
    assert "2 replies were cut off by the token cap" in rig.run("fetch", "--yes").stdout
    assert (statuses(rig), len(rig.server.calls)) == (["empty", "empty"], 2)


def test_no_provider_for_the_parameters_changes_the_request_though_it_is_not_retryable(make_rig):
    availability = {"code": "constraint_filtered", "retryable": False}
    filtered = Reply(404, json.dumps({"error": {"message": "Nothing fits.", "availability": availability}}))
    rig = make_rig(["a"], 4, lambda call: filtered if "temperature" in call.body else None)
    assert rig.fetch()["stored"] == 4
    assert {record.mode for record in rig.records()} == {"strict"}


@pytest.mark.parametrize("content", ["", None])
def test_a_response_with_no_tokens_and_no_finish_reason_is_retried(make_rig, content):
    nothing = completion(content, cost=0, finish=None, tokens=0)
    rig = make_rig(["a"], 1, lambda call: nothing if call.number == 1 else None)
    rig.fetch()
    assert (statuses(rig), len(rig.server.calls)) == (["answer"], 2)


def test_a_reply_that_fails_the_servers_own_validation_is_that_calls_reply(make_rig):
    fault = {
        "message": "Generated JSON does not match the expected schema. See 'failed_generation'.",
        "type": "invalid_request_error",
        "code": "json_validate_failed",
        "failed_generation": "I'm sorry, but I can't help with that.",
    }
    failed = Reply(400, json.dumps({"error": fault}))
    rig = make_rig(["a"], 3, lambda call: failed if call.number == 1 else None, plain=True)
    rig.fetch()
    assert (statuses(rig), len(rig.server.calls)) == (["answer", "answer", "refusal"], 3)
    assert {record.mode for record in rig.records()} == {"strict"}


def test_a_filter_that_gives_its_reason_is_a_refusal(make_rig):
    blocked = amended(completion(None), choices=[{"finish_reason": "content_filter: PROHIBITED_CONTENT"}])
    rig = make_rig(["a"], 1, lambda call: blocked, plain=True)
    rig.fetch()
    assert statuses(rig) == ["refusal"]


@pytest.mark.parametrize(
    ("message", "cap"),
    [
        ("This model's maximum context length is 4096 tokens. However, you requested 16060 tokens.", 3096),
        (
            "'max_tokens' or 'max_completion_tokens' is too large: 16000. This model's maximum context "
            "length is 4096 tokens and your request has 60 input tokens (16000 > 4096 - 60).",
            3096,
        ),
        ("max_tokens=16000 cannot be greater than max_model_len=max_total_tokens=4096.", 3096),
        ("max_tokens is too large: 16000. This model supports at most 4000 completion tokens.", 4000),
        ("`max_tokens` must be less than or equal to `4000`, as it is less than the `context_window`", 4000),
    ],
)
def test_a_server_with_less_room_is_asked_with_a_cap_that_fits(make_rig, message, cap):
    too_large = Reply(400, json.dumps({"object": "error", "message": message, "code": 400}))
    rig = make_rig(["a"], 8, lambda call: too_large if call.body["max_tokens"] > 4036 else None, plain=True)
    rig.fetch("--concurrency", 4)
    assert [record.request["max_tokens"] for record in rig.records()] == [cap] * 8


def test_a_prompt_that_no_cap_makes_room_for_is_left_missing(make_rig):
    too_long = error(400, "This model's maximum context length is 4096 tokens.")
    rig = make_rig(["a"], 1, lambda call: too_long, plain=True)
    assert "context length" in rig.fetch(code=3)["configurations"]["a"]["reason"]
    assert [call.body["max_tokens"] for call in rig.server.calls] == [16_000, 3096, 2048, 1024]


def test_another_models_reply_stops_the_configuration_and_is_kept_but_not_scored(make_rig):
    loaded = amended(completion(GOOD), model="fake-8b")
    rig = make_rig(["2b", config("8b", model="fake-8b")], 4, lambda call: loaded, plain=True)
    rows = rig.fetch(code=3)["configurations"]
    assert (rows["2b"]["stored"], rows["8b"]["stored"], len(rig.calls("2b"))) == (0, 4, 1)
    assert "fake/2b was asked for, and fake-8b replied" in rows["2b"]["reason"]
    assert [record.asked.model for record in rig.records("2b")] == ["fake-8b"]
    assert {row["config"] for row in rig.built("scores")} == {"8b"}


def test_a_deployments_real_name_can_be_declared_and_the_kept_reply_then_counts(make_rig):
    reply = amended(completion(GOOD), model="fake-4o-2024-08-06")
    rig = make_rig([config("a", model="newsroom-prod")], 3, lambda call: reply, plain=True)
    assert "served_as: fake-4o-2024-08-06" in rig.run("fetch", code=3).stdout
    rig.edit("a", served_as="fake-4o-2024-08-06")
    rig.fetch()
    assert (statuses(rig), len(rig.server.calls)) == (["answer"] * 3, 3)


def test_the_listings_permanent_slug_is_the_same_model(make_rig):
    slug = "fake/a-17b-128e-instruct"
    rig = make_rig(
        ["a"], 2, lambda call: amended(completion(GOOD), model=slug), [listed("fake/a", canonical_slug=slug)]
    )
    assert rig.fetch()["stored"] == 2


def test_the_summary_says_when_replies_contradict_the_reasoning_setting(make_rig):
    def script(call):
        reply = completion(GOOD, reasoning_content="Let me think." if call.model[-1] in "ac" else None)
        return amended(reply, usage={"prompt_tokens": 60, "completion_tokens": 12, "total_tokens": 72})

    settings = {"a": "none", "b": "high", "c": "high", "d": "none"}
    rig = make_rig(
        [config(name, reasoning=setting) for name, setting in settings.items()], 2, script, plain=True
    )
    lines = [line.partition(". ")[0] for line in rig.run("fetch").stdout.splitlines() if "reasoning" in line]
    assert lines == [
        "a: 2 replies show thinking, though reasoning is off",
        "b: no reply shows thinking, though reasoning is high",
    ]


def test_account_identifiers_reach_no_file_message_or_page(make_rig):
    def script(call):
        if call.model == "fake/barred":
            return error(403, "Not available to organization org-Ab12Cd34")
        return amended(error(403, "Flagged for org-Ab12Cd34", reasons=["politics"]), user_id="user_2Xy34Zw")

    rig = make_rig(["flagged", "barred"], 2, script)
    result = rig.run("fetch", "--yes", code=3)
    assert statuses(rig) == ["refusal"] * 2
    assert "Not available to organization [id]" in result.stdout
    rig.built("scores")
    files = [path.read_bytes() for path in rig.folder.parent.rglob("*") if path.is_file()]
    everything = b"".join([result.stdout.encode(), result.stderr.encode(), *files])
    assert b"Ab12Cd34" not in everything
    assert b"2Xy34Zw" not in everything


def test_a_prompt_with_no_schema_gets_no_format_and_keeps_its_temperature(make_rig):
    conditions = {"free": {"schema": False, "temperature": 0.7}}
    models = [listed("fake/a", lacks=["structured_outputs"])]
    rig = make_rig(
        ["a"], 4, models=models, conditions=conditions, panels={"all": {"conditions": ["main", "free"]}}
    )
    rig.fetch()
    sent = {
        (
            r.mode,
            r.request["temperature"],
            "response_format" in r.request,
            "json" in str(r.request["messages"]).lower(),
        )
        for r in rig.records()
    }
    assert sent == {("soft", 0, True, True), ("free", 0.7, False, False)}
