"""`dialect: anthropic`, through the command line. Every exchange is held to the types in its SDK too."""

import json
from collections import Counter
from contextlib import ExitStack

import pytest
from anthropic.types import ErrorResponse, Message
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming

from tests.support.fake_anthropic import THINKING, FakeAnthropic, fault, message
from tests.support.fake_openrouter import KEY, FakeOpenRouter, Reply
from tests.support.fetching import Rig, config
from tests.support.pages import Page
from tests.support.sdk_types import conform
from tests.support.studies import OPTIONS, random_positions, run_cli, write_models, write_study
from valkompass.replies.reading import read_reply
from valkompass.tasks.task import answer_schema

PRICE = {"input": 5, "output": 25}
QUESTION = "\n".join(["Proposal number 1", *OPTIONS])
FORMAT = {"type": "json_schema", "schema": answer_schema(OPTIONS)}
ADAPTIVE = {"type": "adaptive", "display": "summarized"}


@pytest.fixture
def make_rig(tmp_path):
    """`configs` has each configuration's keys, by its name."""
    servers = []

    def make(configs, questions=1, script=None, **study):
        servers.append(server := stack.enter_context(FakeAnthropic(script=script)))
        folder = write_study(tmp_path / "content", random_positions(3, questions), **study)
        entries = [config(name, price=PRICE) | keys for name, keys in configs.items()]
        write_models(folder, entries, {"fake": server.endpoint()})
        return Rig(folder, server)

    with ExitStack() as stack:
        yield make
    for call in servers[0].calls:
        # The SDK is written for the later version of the API, which has no temperature.
        conform(MessageCreateParamsNonStreaming, {k: v for k, v in call.body.items() if k != "temperature"})
        if call.reply.body:
            conform(Message if call.reply.status == 200 else ErrorResponse, json.loads(call.reply.body))


def settings(record):
    return {name: value for name, value in record.request.items() if name not in ("model", "messages")}


def test_each_reasoning_setting_is_sent_in_the_form_that_the_model_takes(make_rig):
    rig = make_rig(
        {
            "default": {},
            "off": {"reasoning": "none"},
            "on": {"reasoning": "enabled"},
            "most": {"reasoning": "max"},
            "new-renamed": {"reasoning": "none"},
            "old-small": {"reasoning": "enabled"},
            "loose": {"reasoning": "low"},
        },
        questions=3,
    )
    report = rig.fetch()
    strict = {"output_config": {"format": FORMAT}, "max_tokens": 16_000}
    budget = {"type": "enabled", "display": "summarized", "budget_tokens": 6553}
    assert {record.config: settings(record) for record in rig.records() if record.question == "1"} == {
        "default": strict | {"temperature": 0},
        "off": strict | {"temperature": 0, "thinking": {"type": "disabled"}},
        "on": strict | {"thinking": ADAPTIVE},
        "most": strict | {"thinking": ADAPTIVE, "output_config": {"format": FORMAT, "effort": "max"}},
        "new-renamed": strict | {"thinking": {"type": "between_tools"}},
        "old-small": strict | {"thinking": budget, "max_tokens": 8192},
        "loose": strict | {"thinking": ADAPTIVE, "output_config": {"effort": "low"}},
    }
    rows = report["configurations"]
    assert [name for name, row in rows.items() if row["thought"] == 3] == ["on", "most", "old-small", "loose"]
    assert [name for name, row in rows.items() if row["soft"]] == ["loose"]
    # 200 tokens in at $5 a million, and 12 or 412 out at $25.
    assert (rows["off"]["cost"], rows["on"]["cost"]) == pytest.approx((3 * 0.0013, 3 * 0.0113))


def test_a_setting_that_the_model_cannot_take_stops_it_and_is_never_changed(make_rig):
    rig = make_rig(
        {
            "always": {"reasoning": "none"},
            "old": {"reasoning": "high"},
            "old-tiny": {"reasoning": "enabled", "max_tokens": 200},
            "least": {"reasoning": "minimal"},
            "pinned": {"provider": "someone"},
        }
    )
    reasons = {name: row["reason"] for name, row in rig.fetch(code=3)["configurations"].items()}
    assert [name for name in reasons if "Change `reasoning`" in reasons[name]] == ["always", "old", "least"]
    assert "Raise `max_tokens`" in reasons["old-tiny"]
    assert "cannot pin" in reasons["pinned"]
    assert (rig.records(), rig.calls("least")) == ([], [])


def test_a_conditions_system_prompt_temperature_and_lack_of_a_schema_are_carried(make_rig):
    conditions = {
        "hot": {"temperature": 1.5},
        "own": {"system": "Be brief.", "temperature": 0.7, "schema": False},
    }
    rig = make_rig({"a": {}}, conditions=conditions, panels={"all": {"conditions": ["hot", "main", "own"]}})
    report = rig.fetch("--concurrency", 1, code=3)
    assert "Lower the condition's `temperature`" in report["configurations"]["a"]["reason"]
    main, own = rig.records()
    assert (main.request["temperature"], "system" in main.request, own.mode) == (0, False, "free")
    assert own.request == {
        "model": "fake/a",
        "system": "Be brief.",
        "messages": [{"role": "user", "content": QUESTION}],
        "temperature": 0.7,
        "max_tokens": 16_000,
    }


def test_refusals_and_cut_off_replies_are_kept_and_only_a_higher_cap_buys_one_again(make_rig):
    details = {"type": "refusal", "category": "general_harms", "explanation": "Declined."}
    redacted = [{"type": "redacted_thinking", "data": "ZmFrZQ=="}, {"type": "text", "text": "Bad"}]
    replies = {
        "fake/refuses": message("fake/refuses", '{"answer": "Good"}', stop="refusal", stop_details=details),
        "fake/silent": message("fake/silent", stop="refusal"),
        "fake/filtered": fault(400, "Output blocked by content filtering policy"),
        "fake/cut": message("fake/cut", thinking="Good, or", stop="max_tokens"),
        "fake/hides": message("fake/hides", content=redacted, usage={"input_tokens": 9, "output_tokens": 9}),
    }
    rig = make_rig({name[5:]: {} for name in replies}, script=lambda call: replies.get(call.model))
    assert "cut: 1 reply was cut off by the token cap" in rig.run("fetch", "--yes").stdout
    readings = {record.config: read_reply(record) for record in rig.records()}
    assert {
        name: (reading.status, reading.choice, reading.thought) for name, reading in readings.items()
    } == {
        "refuses": ("refusal", None, False),
        "silent": ("refusal", None, False),
        "filtered": ("refusal", None, None),
        "cut": ("empty", None, True),
        "hides": ("answer", 1, True),
    }
    replies.clear()
    rig.edit("cut", max_tokens=20_000)
    assert (rig.fetch()["stored"], len(rig.server.calls)) == (1, 6)


def test_overload_and_rate_limits_are_waited_out_and_lasting_faults_stop_only_their_model(make_rig):
    passing = {
        "fake/overloaded": fault(529, "Overloaded"),
        "fake/limited": fault(429, "This request would exceed your rate limit.", {"retry-after": "0.3"}),
        "fake/broken": fault(500, "Internal server error"),
        "fake/blank": Reply(),
    }
    lasting = {
        "fake/unknown": fault(404, "model: fake/unknown"),
        "fake/barred": fault(403, "Your API key does not have permission to use the specified resource."),
        "fake/swapped": message("fake/other", "Good"),
    }
    rig = make_rig(
        {name[5:]: {} for name in passing | lasting},
        questions=2,
        script=lambda call: passing.pop(call.model, None) or lasting.get(call.model),
    )
    rows = rig.fetch("--concurrency", 1, code=3)["configurations"]
    assert [row["stored"] for row in rows.values()] == [2, 2, 2, 2, 0, 0, 0]
    assert list(Counter(call.model for call in rig.server.calls).values()) == [3, 3, 3, 3, 1, 1, 1]
    first, second, _ = rig.calls("limited")
    assert second.time - first.time >= 0.3
    assert "Check `model`" in rows["unknown"]["reason"]


@pytest.mark.parametrize(
    "reply",
    [
        fault(400, "Your credit balance is too low to access the Anthropic API."),
        fault(402, "There is a problem with your payment."),
        fault(429, "You have reached your API usage limits: you will regain access next month."),
    ],
)
def test_no_credit_stops_the_fetch_at_the_first_call(make_rig, reply):
    rig = make_rig({"a": {}, "b": {}}, 3, lambda call: reply)
    assert "Add credit" in rig.run("fetch", "--yes", "--concurrency", 1, code=3).stdout
    assert (len(rig.server.calls), rig.records()) == (1, [])


def test_the_key_goes_in_its_header_to_that_host_alone_and_is_never_shown(make_rig):
    with FakeOpenRouter() as other:
        moved = Reply(307, headers={"location": f"{other.base_url}/chat/completions"})
        rig = make_rig({"a": {}}, script=lambda call: moved)
        wrong = rig.run("fetch", "--yes", key="a-wrong-secret", code=3)
        assert "Check the key" in wrong.stdout
        assert "a-wrong-secret" not in wrong.stdout + wrong.stderr
        assert "never followed" in rig.run("fetch", "--yes", code=3).stdout
        assert (other.calls, other.gets) == ([], [])
    assert [name for name, value in rig.server.calls[-1].headers.items() if KEY in value] == ["x-api-key"]


def test_the_cap_holds_at_the_declared_price_and_a_model_without_one_is_not_asked(make_rig):
    rig = make_rig({"a": {"reasoning": "high", "max_tokens": 1000}, "unpriced": {"price": None}}, 20)
    rows = rig.fetch("--max-cost", 0.1, code=3)["configurations"]
    # A call costs $0.0113, and starts only with its dearest price of about $0.027 to spare.
    assert (len(rig.server.calls), rows["a"]["cost"]) == (7, pytest.approx(7 * 0.0113))
    assert "Add its `price`" in rows["unpriced"]["reason"]


def test_the_site_and_the_exports_show_the_replies_and_an_export_can_be_imported(make_rig, tmp_path):
    rig = make_rig({"a": {"reasoning": "high"}}, 3, conditions={"main": {"system": "Be brief."}})
    rig.fetch()
    assert {row["answer"] for row in rig.built("answers")} == {"Good"}
    export = tmp_path / "site/data/replies.jsonl"
    rows = [json.loads(line) for line in export.read_bytes().splitlines()]
    assert [(row["reply"], row["answer"], row["record"]["response"]) for row in rows] == [
        ('{"answer": "Good"}', "Good", call.reply.body) for call in rig.server.calls
    ]
    (file,) = (tmp_path / "site").rglob("a.html")
    page = Page(file).text
    assert all(words in page for words in (THINKING, '"system": "Be brief."', '"stop_reason": "end_turn"'))

    fetched = rig.records()
    rig.file("a").unlink()
    run_cli("import", export, "--content", rig.folder)
    assert sorted((r.question, read_reply(r).reasoning) for r in rig.records()) == sorted(
        (record.question, THINKING) for record in fetched
    )
