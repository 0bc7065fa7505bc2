import json
from collections import Counter
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from tests.support.fake_openrouter import KEY, FakeOpenRouter, Reply, completion, error
from tests.support.fetching import config, environment
from tests.support.studies import shared_file, write_models
from tests.support.wire import fetched_record
from valkompass import limits
from valkompass.providers.dialect import RequestForm
from valkompass.providers.faults import Response
from valkompass.providers.openrouter import DIALECT
from valkompass.replies.reading import read_reply

FORM = RequestForm(100, reasoning={"reasoning": {"enabled": False}})
SWEDISH = ("Mycket dåligt förslag", "Ganska dåligt förslag", "Ganska bra förslag", "Mycket bra förslag")
CHOICE_ERROR = {"choices": [{"finish_reason": "error", "message": {"content": "Go"}, "error": {"code": 502}}]}
PASSING = {
    **{f"http-{code}": error(code, "Try later") for code in (408, 429, 500, 502, 503, 504, 524, 529)},
    "html": Reply(502, "<html>Bad gateway</html>"),
    "held": error(402, "Held", limit_source="openrouter_in_flight_budget"),
    "inside-200": error("429", "Provider returned error", status=200, provider_name="Fake"),
    "without-code": Reply(200, '{"error": "overloaded"}'),
    "in-choice": Reply(200, json.dumps(CHOICE_ERROR)),
    "no-choices": Reply(200, '{"choices": []}'),
    "null-choices": Reply(200, '{"choices": null}'),
    "padding-only": Reply(200, "\n  \n  "),
    "deep": Reply(
        200, '{"choices": [{"message": {"content": "Good"}}], "usage": ' + "[" * 60 + "]" * 60 + "}"
    ),
    "bad-gzip": Reply(200, "not gzip", {"content-encoding": "gzip"}),
    "dropped": Reply(mishap="drop"),
    "cut": Reply(body=completion("Good").body, mishap="cut"),
    "stalled": Reply(mishap="stall"),
    "padded-for-ever": Reply(mishap="pad"),
}


def outcome(reply, options=SWEDISH):
    response = Response(reply.status, reply.headers, reply.body)
    if fault := DIALECT.objection(response):
        return fault.action
    if not DIALECT.decode(reply.body).reply:
        return DIALECT.classify(response, FORM).action
    reading = read_reply(fetched_record(reply.body, options))
    return reading.status if reading.choice is None else f"answer:{options[reading.choice]}"


def test_the_reported_responses_are_each_handled_as_their_kind():
    allowed = {"unsupported": {"change_request", "stop_config"}, "fatal": {"stop_run", "stop_config"}}
    cases = [json.loads(line) for line in shared_file("wire-cases.jsonl").read_bytes().splitlines()]
    found = {case["name"]: outcome(Reply(case["status"], case["body"], case["headers"])) for case in cases}
    for case in cases:
        assert found[case["name"]] in allowed.get(case["expect"], {case["expect"]}), case["name"]
    assert {name for name in found if found[name] == "stop_config"} == {
        "400_unknown_model",
        "400_reasoning_mandatory",
    }


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (error(401, "No auth"), "stop_run"),
        (error(402, "Insufficient credits"), "stop_run"),
        (error(402, "Insufficient credits", status=200), "stop_run"),
        (error(403, "Key limit exceeded"), "stop_run"),
        (error("insufficient_quota", "You exceeded your quota", status=429), "stop_run"),
        (error(401, "Provider returned error", provider_name="Fake"), "stop_config"),
        (error(400, "fake/typo is not a valid model ID"), "stop_config"),
        (error(404, "No endpoints found for fake/old."), "stop_config"),
        (error(429, "Rate limit exceeded: free-models-per-day"), "stop_config"),
        (error(429, "Slow down", headers={"retry-after": "86400"}), "stop_config"),
        (Reply(503, '{"error": {"availability": {"retryable": false}}}'), "stop_config"),
        (Reply(body=completion("Good").body, headers={"x-openrouter-cache-status": "HIT"}), "stop_config"),
        (error(404, "No endpoints found matching your data policy"), "change_request"),
        (error(422, "response_format is not supported in thinking mode"), "change_request"),
        (error(403, "Not available in your region"), "skip"),
        (error(413, "Too large"), "skip"),
        (error(400, "Provider returned error"), "skip"),
        (error(403, "Flagged", reasons=["politics"]), "refusal"),
        (error(400, "Blocked", error_type="content_policy_violation"), "refusal"),
        (error(403, "Blocked", error_type="refusal"), "refusal"),
        (error(400, "Provider returned error", raw='{"code": "data_inspection_failed"}'), "refusal"),
        (completion(None, finish="content_filter"), "refusal"),
        (completion(None, finish="length"), "empty"),
    ],
)
def test_what_a_response_leads_to(reply, expected):
    assert outcome(reply) == expected


def test_retry_after_may_be_a_date():
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    assert 100 < DIALECT.classify(Response(503, {"retry-after": date}, ""), FORM).wait <= 200


def test_every_passing_fault_is_retried_and_never_stored(make_rig):
    seen = Counter()

    def first_call_fails(call):
        seen[call.model] += 1
        return PASSING[call.model.removeprefix("fake/")] if seen[call.model] == 1 else None

    rig = make_rig(list(PASSING), 1, first_call_fails, endpoint={"timeout": 1.5})
    rig.fetch()
    assert sorted((r.config, read_reply(r).status) for r in rig.records()) == sorted(
        (n, "answer") for n in PASSING
    )
    assert min(seen.values()) == 2


def test_bad_models_are_given_up_on_while_the_others_finish_and_status_recalls_why(make_rig):
    lasting = {
        "fake/down": error(503, "[bold]Down\x1b[2J for good"),
        "fake/huge": completion("x" * limits.RESPONSE_BYTES),
        "fake/retired": error(404, "Retired"),
        "fake/flagged": error(403, "Flagged", reasons=["politics"]),
    }
    names = ["down", "huge", "retired", "flagged", "good"]
    rig = make_rig(names, 10, lambda call: lasting.get(call.model), endpoint={"attempts": 2})
    summary = rig.run("fetch", "--yes", "--concurrency", 1, code=3).stdout
    assert [len(rig.calls(name)) for name in names] == [6, 3, 1, 10, 10]
    assert {read_reply(record).status for record in rig.records("flagged")} == {"refusal"}
    assert "30 replies are still missing" in summary
    assert "down (10 missing): HTTP 503: [bold]Down?[2J for good." in summary
    assert "over the limit of 10 MB" in summary

    panel = rig.status()["all"]
    assert (panel["cached"], panel["missing"], panel["failed"]) == (20, 30, 7)
    assert "Retired" in panel["configurations"][2]["reason"]
    note = rig.folder / "replies/.retired.failed"
    note.write_text(note.read_text().replace("Retired", "Retired for org-Ab12Cd34"))  # as 0.1.0 could
    assert "Retired for [id]" in rig.status()["all"]["configurations"][2]["reason"]
    lasting.clear()
    assert rig.fetch()["stored"] == 30
    assert not list(rig.folder.glob("replies/*.failed"))


def test_questions_that_are_always_rejected_never_bar_the_way_for_the_rest(make_rig):
    barred = error(403, "Blocked by a guardrail")
    rig = make_rig(["a"], 9, lambda call: None if call.question[-1] in "49" else barred)
    assert [rig.fetch("--concurrency", 1, code=3)["stored"] for _ in range(2)] == [0, 2]


def test_a_stalled_model_holds_only_its_share_of_the_slots(make_rig):
    rig = make_rig(
        ["stuck", "good"], 30, lambda call: Reply(mishap="stall") if "stuck" in call.model else None
    )
    with rig.start_fetch("--concurrency", "4") as fetch:
        try:
            rig.server.wait_for_calls(32)
        finally:
            fetch.kill()
    assert Counter(call.model for call in rig.server.calls[:32]) == {"fake/good": 30, "fake/stuck": 2}


def test_retry_after_is_waited_out_while_other_models_go_on(make_rig):
    busy = error(429, "Busy", headers={"retry-after": "1"})
    rig = make_rig(["busy", "good"], 3, lambda call: busy if call.number == 1 else None)
    rig.fetch("--concurrency", 1)
    first, second, *_ = rig.calls("busy")
    assert second.time - first.time >= 1
    assert rig.server.calls[1].model == "fake/good"


def test_concurrency_backs_off_to_what_the_server_takes(make_rig):
    crowded = error(429, "Too many at once")
    rig = make_rig(list("abcdef"), 25, lambda call: crowded if call.in_flight > 4 else None, latency=0.02)
    rig.fetch("--concurrency", 32)
    assert max(call.in_flight for call in rig.server.calls) <= 32
    assert max(call.in_flight for call in rig.server.calls[-60:]) <= 8


def test_a_stalled_call_does_not_block_a_window_that_has_shrunk_to_one(make_rig):
    mishaps = {3: error(429, "Slow down"), 4: error(429, "Slow down"), 5: Reply(mishap="stall")}
    rig = make_rig(["a"], 8, lambda call: mishaps.get(call.number), latency=0.02)
    with rig.start_fetch("--concurrency", "2") as fetch:
        try:
            rig.server.wait_for_calls(10)
        finally:
            fetch.kill()
    assert len(rig.records()) >= 6


def test_empty_credit_stops_all_at_once_and_keeps_what_is_in_flight(make_rig):
    script = lambda call: error(402, "No credit") if call.number > 6 else None  # noqa: E731
    rig = make_rig(list("abc"), 20, script, latency=0.02)
    report = rig.fetch("--concurrency", 4, code=3)
    assert report["stored"] == 6
    assert len(rig.server.calls) <= 6 + 4
    assert all("Add credit" in row["reason"] for row in report["configurations"].values())


def test_a_key_that_the_server_quotes_reaches_no_file_or_message(make_rig):
    rig = make_rig(["a"], 20, lambda call: completion(f"Your key is {KEY}") if call.number > 4 else None)
    wrong = "sk-wrong-0123456789"
    refused = rig.run("fetch", "--yes", "--concurrency", 2, key=wrong, code=3)
    assert len(rig.server.calls) <= 2
    assert "Check the key" in refused.stdout
    written = b"".join(file.read_bytes() for file in rig.folder.glob("replies/*")).decode()
    accepted = rig.run("fetch", "--yes")
    written += b"".join(file.read_bytes() for file in rig.folder.glob("replies/*")).decode()
    everything = written + refused.stdout + refused.stderr + accepted.stdout + accepted.stderr
    assert "Your key is [key]" in everything
    assert KEY not in everything
    assert wrong not in everything


def test_the_key_follows_no_redirect_and_no_proxy_on_loopback(make_rig):
    with FakeOpenRouter() as other:
        moved = Reply(307, headers={"location": f"{other.base_url}/chat/completions"})
        rig = make_rig(["a"], script=lambda call: moved)
        proxied = environment() | {"http_proxy": other.base_url, "no_proxy": "", "NO_PROXY": ""}
        assert "redirect" in rig.fetch(code=3, env=proxied)["configurations"]["a"]["reason"]
    assert (other.calls, other.gets) == ([], [])


def test_a_missing_key_or_server_is_reported_first_and_blocks_no_other_endpoint(make_rig):
    rig = make_rig(["a"])
    with FakeOpenRouter() as local, FakeOpenRouter() as closing:
        closed = closing.endpoint(version_path="/api/version")
        closing.stop()
        endpoints = {"fake": rig.server.endpoint(), "local": local.endpoint(), "closed": closed}
        write_models(
            rig.folder,
            [config("a"), config("b", endpoint="local"), config("c", endpoint="closed")],
            endpoints,
        )
        result = rig.run("fetch", key="", code=3)
    assert result.stderr.index("Set the environment variable FAKE_KEY") < result.stderr.index("2 calls to 1")
    assert "that the server is running" in result.stderr
    assert (rig.server.calls, rig.server.gets, len(rig.records("b"))) == ([], [], 2)


def test_nothing_is_spent_without_the_list_of_models(make_rig):
    rig = make_rig(["a"], endpoint={"attempts": 2})
    rig.server.pages["/api/v1/models"] = error(503, "Down")
    assert "list of models cannot be read" in rig.run("fetch", "--yes", code=3).stdout
    assert (len(rig.server.gets), rig.server.calls) == (2, [])
