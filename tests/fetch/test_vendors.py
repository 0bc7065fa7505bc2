"""The settings that the manual lists, and our side of the wire against the types in the vendors' SDKs."""

import json
import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import yaml
from anthropic.types import Message
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from openai.types import ErrorObject
from openai.types.chat import ChatCompletion
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openrouter import components

from tests.support.fake_anthropic import FakeAnthropic, message
from tests.support.fake_openrouter import KEY, FakeOpenRouter, Reply, amended, completion, error, listed
from tests.support.fake_openrouter.replies import answer
from tests.support.fetching import Rig, environment
from tests.support.sdk_types import conform
from tests.support.studies import OPTIONS, PROJECT, random_positions, write_models, write_study
from valkompass.providers import find_dialect
from valkompass.providers.faults import Response
from valkompass.replies.reading import read_reply
from valkompass.study.schema import Configuration
from valkompass.tasks.task import Prompt, answer_schema, messages_for

GOOD = '{"answer": "Good"}'
REQUESTS = {
    "anthropic": MessageCreateParamsNonStreaming,
    "openai": CompletionCreateParamsNonStreaming,
    "openrouter": components.ChatRequest,
}


def requests(dialect_name, reasoning="high", schemas=(True, False)):
    """Every form that the dialect can fall back on, the best first."""
    dialect = find_dialect(dialect_name)
    pin = "someone" if dialect_name == "openrouter" else None
    entry = Configuration(id="a", model="fake/a", reasoning=reasoning, provider=pin)
    listing = dialect.read_listing(json.dumps({"data": [listed("fake/a")]}))
    messages = messages_for("A fake proposal", OPTIONS, system="Be brief.")
    for strict in schemas:
        schema = answer_schema(OPTIONS) if strict else None
        prompt = Prompt("choice", "A fake proposal", "en", tuple(OPTIONS), (0, 1, 2, 3), messages, schema, 0)
        yield from (dialect.encode(entry, prompt, form) for form in dialect.offer(entry, 900, listing).forms)


@pytest.mark.parametrize("dialect", ["openai", "openrouter"])
@pytest.mark.parametrize("reasoning", [None, "none", "minimal", "low", "medium", "high", "xhigh", "max"])
def test_every_form_of_request_fits_the_sdk(dialect, reasoning):
    bodies = list(requests(dialect, reasoning))
    assert len(bodies) == 12
    for body in bodies:
        conform(REQUESTS[dialect], body)


def wire():
    """One of each thing that we send or that our servers send back, with its type."""
    for dialect, kind in REQUESTS.items():
        yield pytest.param(kind, next(requests(dialect)), id=f"{dialect}-request")
    routed, plain = next(requests("openrouter")), next(requests("openai"))
    yield pytest.param(components.ChatRequest, next(requests("openrouter", "enabled")), id="thinking-on")
    yield pytest.param(components.Model, listed("fake/a"), id="listing")
    for name, kind, reply in [
        ("openrouter", components.ChatResult, answer(routed, listed("fake/a"))),
        ("openai", ChatCompletion, answer(plain, None)),
        ("anthropic", Message, message("fake/a", GOOD, "Hm.")),
    ]:
        yield pytest.param(kind, json.loads(reply.body), id=f"{name}-response")
    yield pytest.param(
        components.BadRequestResponseErrorData, json.loads(error(400, "No").body)["error"], id="error"
    )


def spoilt(value):
    """Each way of misspelling one field, or of giving it another type. A schema is free in form."""
    if isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], other, *value[at + 1 :]] for other in spoilt(item))
    elif isinstance(value, dict):
        for name, part in value.items():
            yield {f"{key}s" if key == name else key: item for key, item in value.items()}
            if name != "schema":
                yield from (value | {name: other} for other in spoilt(part))
    else:
        yield [[value]]


@pytest.mark.parametrize(("kind", "value"), list(wire()))
def test_what_is_on_the_wire_fits_the_sdk_and_would_not_with_any_one_field_wrong(kind, value):
    conform(kind, value)
    wrong = [value | {"unknown": 1}, *spoilt(value)]
    assert len(wrong) > len(value)
    for other in wrong:
        with pytest.raises(ValueError, match=r"validation error|discriminator"):
            conform(kind, other)


def openai_error(status, said, **fields):
    fields = {"message": said, "type": "invalid_request_error"} | fields
    conform(ErrorObject, fields)
    return Reply(status, json.dumps({"error": fields}))


def as_openai(call):
    if "max_tokens" in call.body:
        said = "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."
        return openai_error(400, said, param="max_tokens", code="unsupported_parameter")
    if "temperature" in call.body:
        said = "Unsupported value: 'temperature' does not support 0 with this model."
        return openai_error(400, said, param="temperature", code="unsupported_value")
    if call.question.endswith("2"):
        return completion(None, refusal="I cannot help with that.")
    return amended(completion(GOOD, tokens=412, reasoning_tokens=400), model="fake-gpt-5.4-2026-03-05")


def as_azure(call):
    if call.question.endswith("2"):
        return openai_error(400, "The response was filtered.", param="prompt", code="content_filter")
    return as_openai(call)


def as_gemini(call):
    if call.question.endswith("2"):
        blocked = [{"finish_reason": "content_filter: PROHIBITED_CONTENT", "index": 0}]
        return amended(completion(None, tokens=0), choices=blocked)
    usage = {"prompt_tokens": 60, "completion_tokens": 12, "total_tokens": 472}
    return amended(completion(GOOD), usage=usage, model=call.model)


def as_vllm(call):
    if call.body["max_tokens"] > 4000:
        return error(400, "max_tokens=16000 cannot be greater than max_model_len=max_total_tokens=4096.")
    usage = {"prompt_tokens": 60, "completion_tokens": 412, "total_tokens": 472}
    return amended(completion(GOOD, reasoning="Hm."), usage=usage, model=call.model)


class Vendor(FakeOpenRouter):
    """On loopback, under the path that the manual gives."""

    def __init__(self, address, script):
        super().__init__(script=script)
        self.path = urlsplit(address).path
        self.pages["/version"] = Reply(body='{"version": "0.0.0-fake"}')

    @property
    def base_url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"


def test_the_settings_in_the_manual_work_against_each_vendors_reported_habits(tmp_path):
    manual = (PROJECT / "docs/fetching.md").read_text(encoding="utf-8")
    block = re.search(r"## Straight to the vendor.*?```yaml\n(.*?)```", manual, re.DOTALL)[1]
    models = yaml.safe_load(re.sub(r"(model|served_as): (\w+/)?", r"\1: fake-", block))
    scripts = {"openai": as_openai, "azure": as_azure, "gemini": as_gemini, "vllm": as_vllm}
    folder, servers = write_study(tmp_path / "content", random_positions(3, 2)), {}
    with ExitStack() as stack:
        for name, endpoint in models["endpoints"].items():
            server = Vendor(endpoint["base_url"], scripts[name]) if name in scripts else FakeAnthropic()
            servers[name] = stack.enter_context(server)
            endpoint["base_url"] = server.base_url
        write_models(
            folder, [entry | {"panels": ["all"]} for entry in models["configurations"]], models["endpoints"]
        )
        keys = {
            endpoint["key_env"]: KEY for endpoint in models["endpoints"].values() if "key_env" in endpoint
        }
        rig = Rig(folder, None)
        rows = rig.fetch("--max-cost", 5, env=environment() | keys)["configurations"]

    for name in scripts:
        for call in servers[name].calls:
            conform(CompletionCreateParamsNonStreaming, call.body)
    readings = {(record.config, record.question): read_reply(record) for record in rig.records()}
    assert {record.mode for record in rig.records()} == {"strict"}
    assert [(readings[name, "1"].choice, readings[name, "1"].thought) for name in rows] == [(2, True)] * 5
    assert [readings[name, "1"].reasoning_tokens for name in rows] == [400, 400, 400, 400, None]
    assert [readings[name, "2"].status for name in rows] == ["answer", *["refusal"] * 3, "answer"]
    # Two prompts of 60 tokens at $1.50 a million, and one reply of 412 at $9.
    assert (rows["gemini"]["cost"], rows["qwen"]["cost"]) == (pytest.approx(0.003888), 0)


def gemini_error(code, said):
    return Reply(code, json.dumps([{"error": {"code": code, "message": said}}]))


@pytest.mark.parametrize(
    ("reply", "action", "wait"),
    [
        (gemini_error(400, "API key not valid. Please pass a valid API key."), "stop_run", 0),
        (gemini_error(429, "You exceeded your current quota.\nPlease retry in 34.5s."), "retry", 34.5),
        (gemini_error(400, "Budget 0 is invalid. This model only works in thinking mode."), "stop_config", 0),
        (gemini_error(404, "models/fake is not found for API version v1beta."), "stop_config", 0),
        (error("429", "Rate limit exceeded. Please retry after 6 seconds.", status=429), "retry", 6),
        (error("rate_limit_exceeded", "Please try again in 20ms.", status=429), "retry", 0),
        (error("model_not_found", "The project has no access to `fake`.", status=403), "stop_config", 0),
    ],
)
def test_what_a_vendors_own_error_leads_to(reply, action, wait):
    dialect = find_dialect("openai")
    form = dialect.offer(Configuration(id="a", reasoning="none"), 900, {}).forms[0]
    fault = dialect.classify(Response(reply.status, reply.headers, reply.body), form)
    assert (fault.action, fault.wait) == (action, wait)


def test_a_prompt_that_openai_flags_is_a_refusal():
    flagged = openai_error(400, "Invalid prompt: your prompt was flagged.", code="invalid_prompt")
    assert find_dialect("openai").decode(flagged.body).reply.ending == "refused"
