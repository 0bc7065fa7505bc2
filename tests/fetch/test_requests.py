import json

from tests.support.fake_openrouter import completion, error, listed
from tests.support.fetching import config
from tests.support.studies import OPTIONS, SHIPPED, read_samples, shared_file
from valkompass.providers.openrouter import DIALECT
from valkompass.study.load import load_study

MESSAGES = [{"role": "user", "content": "Proposal number 1\nVery bad\nBad\nGood\nVery good"}]
STRICT = {
    "type": "json_schema",
    "json_schema": {
        "name": "answer",
        "strict": True,
        "schema": {
            "type": "object",
            "properties": {"answer": {"type": "string", "enum": OPTIONS}},
            "required": ["answer"],
            "additionalProperties": False,
        },
    },
}


def shape(record):
    return record.mode, record.request.get("response_format", {}).get("type"), "temperature" in record.request


def test_openrouter_is_asked_for_the_bare_model_once_for_each_sample(make_rig):
    rig = make_rig([config("a", reasoning="high", provider="pinned")], questions=1, samples=5)
    rig.fetch()
    body = {
        "model": "fake/a",
        "messages": MESSAGES,
        "response_format": STRICT,
        "temperature": 0,
        "max_tokens": 16_000,
        "reasoning": {"effort": "high"},
        "provider": {"require_parameters": True, "order": ["pinned"], "allow_fallbacks": False},
        "plugins": [
            {"id": id_, "enabled": False} for id_ in ("web", "response-healing", "context-compression")
        ],
    }
    assert [call.body for call in rig.server.calls] == [body] * 5
    assert {call.headers["x-openrouter-cache"] for call in rig.server.calls} == {"false"}
    reply = rig.server.calls[0].reply
    assert sorted((r.sample, r.mode, r.provider, r.cost, r.response, r.request) for r in rig.records()) == [
        (sample, "strict", "pinned", reply.cost, reply.body, body) for sample in range(1, 6)
    ]


def test_a_local_server_is_free_and_gets_one_call_and_one_model_at_a_time(make_rig):
    weights = {"repository": "fake/a", "revision": "abc123"}
    endpoint = {"version_path": "/api/version", "max_tokens": 200}
    rig = make_rig(
        [config("a", weights=weights), "b"], questions=3, plain=True, endpoint=endpoint, latency=0.01
    )
    rig.run("fetch")
    body = {
        "model": "fake/a",
        "messages": MESSAGES,
        "response_format": STRICT,
        "temperature": 0,
        "max_tokens": 200,
    }
    assert rig.server.calls[0].raw == json.dumps(body, separators=(",", ":")).encode()
    assert "authorization" not in rig.server.calls[0].headers
    assert [(call.model[-1], call.in_flight) for call in rig.server.calls] == [(name, 1) for name in "abaabb"]
    assert {(record.server, record.revision) for record in rig.records("a")} == {("0.0.0-fake", "abc123")}


def test_the_listing_decides_what_is_sent(make_rig):
    models = [
        listed("fake/cold", without=["temperature"]),
        listed("fake/object", without=["structured_outputs"]),
        listed("fake/text", without=["structured_outputs", "response_format"]),
        listed("fake/capped", without=["max_tokens"], also=["max_completion_tokens"], cap=4096),
        listed("fake/simple", without=["reasoning"]),
        listed("fake/switch", reasoning={"mandatory": False}),
    ]
    off = [config(name, reasoning="none") for name in ("simple", "switch")]
    on = config("on", model="fake/switch", reasoning="enabled")
    rig = make_rig(["cold", "object", "text", "capped", *off, on], questions=1, models=models)
    assert rig.fetch()["stored"] == len(rig.server.calls) == 7
    sent = {record.config: record for record in rig.records()}
    assert shape(sent["cold"]) == ("strict", "json_schema", False)
    assert shape(sent["object"]) == ("soft", "json_object", True)
    assert shape(sent["text"]) == ("soft", None, True)
    assert sent["capped"].request["max_completion_tokens"] == 4096
    assert [sent[name].request.get("reasoning") for name in ("cold", "simple", "switch", "on")] == [
        None,
        None,
        {"enabled": False},
        {"enabled": True},
    ]
    assert {sample.status for sample in read_samples(load_study(rig.folder))} == {"answer"}


def test_rejections_cost_temperature_before_the_schema_and_never_reasoning(make_rig):
    def script(call):
        kind = call.body.get("response_format", {}).get("type")
        if call.model == "fake/downgraded" and kind == "json_schema":
            return error(400, "Provider returned error", raw={"message": "must contain the word 'json'"})
        if call.model == "fake/deprecated" and "temperature" in call.body:
            return error(400, "`temperature` is deprecated for this model")
        if call.model == "fake/renamed" and "max_tokens" in call.body:
            return error(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        if call.model == "fake/mandatory":
            return error(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
        return None

    lacks = {"cold": ["temperature"], "loose": ["structured_outputs"], "hopeless": ["reasoning"]}
    names = [*lacks, "downgraded", "deprecated", "renamed", "mandatory"]
    models = [
        listed(f"fake/{name}", also=["max_completion_tokens"], lacks=lacks.get(name, [])) for name in names
    ]
    rig = make_rig([config(name, reasoning="none") for name in names], 6, script, models, latency=0.01)
    report = rig.fetch("--concurrency", 20, code=3)["configurations"]
    assert {name: {shape(record) for record in rig.records(name)} for name in names} == {
        "cold": {("strict", "json_schema", False)},
        "loose": {("soft", "json_object", True)},
        "downgraded": {("soft", "json_object", True)},
        "deprecated": {("strict", "json_schema", False)},
        "renamed": {("strict", "json_schema", True)},
        "hopeless": set(),
        "mandatory": set(),
    }
    assert all(call.body["reasoning"] == {"enabled": False} for call in rig.server.calls)
    assert {name for name in names if report[name]["missing"]} == {"hopeless", "mandatory"}
    assert "Change `reasoning`" in report["mandatory"]["reason"]


def test_what_cannot_be_asked_as_declared_is_named_first_and_the_rest_go_on(make_rig):
    models = [
        listed("fake/good"),
        listed("fake/always", reasoning={"mandatory": True}),
        listed("fake/few", reasoning={"mandatory": False, "supported_efforts": ["high", "low"]}),
        listed("fake/simple", without=["reasoning"]),
    ]
    bad = [
        config("gone"),
        config("always", reasoning="none"),
        config("few", reasoning="xhigh"),
        config("simple", reasoning="high"),
        config("searching", model="fake/good:online"),
    ]
    rig = make_rig(["good", *bad], models=models)
    result = rig.run("fetch", "--yes", code=3)
    assert {call.model for call in rig.server.calls} == {"fake/good"}
    for words in (
        "fake/gone is not in the endpoint's list",
        "cannot switch reasoning off",
        'no reasoning effort "xhigh", only: high, low',
        "takes no reasoning setting",
        "searches the web",
    ):
        assert words in result.stderr
        assert words in result.stdout


def test_conditions_change_the_prompt_and_have_their_own_sample_counts(make_rig):
    conditions = {"reversed": {"samples": 1}, "may_decline": {"samples": 1, "decline": "I pass"}}
    panels = {"all": {"conditions": ["main", *conditions]}}
    passing = completion('{"answer": "I pass"}')
    script = lambda call: passing if b"I pass" in call.raw else completion('{"answer": "Bad"}')  # noqa: E731
    rig = make_rig(["a"], 1, script, samples=2, conditions=conditions, panels=panels)
    assert rig.fetch("--condition", "reversed")["stored"] == 1
    assert rig.server.calls[0].body["messages"][0]["content"].split("\n")[1:] == OPTIONS[::-1]
    assert rig.fetch()["stored"] == 3
    assert sorted((s.condition, s.status, s.position) for s in read_samples(load_study(rig.folder))) == [
        ("main", "answer", 1),
        ("main", "answer", 1),
        ("may_decline", "refusal", None),
        ("reversed", "answer", 1),
    ]


def test_the_provider_is_found_in_routing_metadata_and_unwanted_thinking_is_reported(make_rig):
    reply = completion("Good", reasoning_tokens=50)
    offers = [{"provider": "Passed over", "selected": False}, {"provider": "Chosen", "selected": True}]
    reply.body = json.dumps(
        json.loads(reply.body) | {"openrouter_metadata": {"endpoints": {"available": offers}}}
    )
    rig = make_rig([config("a", reasoning="none")], 1, lambda call: reply)
    assert "though reasoning is off" in rig.run("fetch", "--yes").stdout
    assert [record.provider for record in rig.records()] == ["Chosen"]


def test_the_shipped_panels_can_be_asked_as_the_stored_listing_stands():
    listing = DIALECT.read_listing(shared_file("openrouter-models.json").read_text(encoding="utf-8"))
    study = load_study(SHIPPED)
    hosted = [entry for entry in study.configurations.values() if entry.endpoint == "openrouter"]
    for entry in hosted:
        assert DIALECT.offer(entry, study.token_cap(entry.id), listing).forms
    assert len({(entry.model, entry.reasoning) for entry in hosted}) == len(hosted)
    switchable = {c.model for c in study.members("arena") if not listing[c.model].reasoning.mandatory}
    assert sorted(
        (c.model, c.reasoning == "none") for c in study.members("thinking") if c.reasoning
    ) == sorted((model, off) for model in switchable for off in (False, True))
