"""What a response shows of which model replied, and of whether it thought."""

import json

import pytest

from tests.support.fake_openrouter import amended, completion, error
from tests.support.studies import shared_file
from tests.support.wire import fetched_record
from valkompass.providers import openai
from valkompass.providers.model_names import is_same_model
from valkompass.replies.reading import read_reply

SAME = """
gpt-5.4                         gpt-5.4-2026-03-05
gpt-4o-2024-08-06               gpt-4o
gpt-4                           gpt-4-0613
openai/gpt-5.4                  GPT-5.4
claude-opus-4-8                 anthropic/claude-4.8-opus-20260528
claude-sonnet-4-0               claude-sonnet-4@20250514
claude-3-5-sonnet-latest        us.anthropic.claude-3-5-sonnet-20241022-v2:0
gemini-flash-latest             models/gemini-3.5-flash
gemini-2.0-flash                gemini-2.0-flash-001
gemini-2.5-pro                  gemini-2.5-pro-preview-06-05
mistral-large-latest            mistral-large-2512
command-a                       command-a-03-2025
deepseek/deepseek-r1-0528:free  deepseek/deepseek-r1-0528
smollm3-3b                      smollm3-3b:latest
granite3.3:2b                   granite-3.3-2b-instruct
granite-3.3-8b-instruct         /srv/weights/ibm-granite_granite-3.3-8b-instruct-Q4_K_M.gguf
smollm2-1.7b-instruct           C:\\weights\\SmolLM2-1.7B-Instruct.Q8_0.gguf
llama-3.1-70b                   Meta-Llama-3.1-70B-Instruct-IQ4_XS-00001-of-00002.gguf
qwen3-4b                        hf.co/unsloth/Qwen3-4B-GGUF:UD-Q4_K_XL
qwen3-4b                        qwen3-4b@q8_0:2
qwen3-4b                        /weights/qwen3-4b/ggml-model-f16.gguf
Qwen/Qwen3-4B                   /hub/models--Qwen--Qwen3-4B/snapshots/1cfa9a7208912126459214e8b04321603b3df60c
anything                        model.gguf
"""
DIFFERENT = """
gpt-5.4                  gpt-5.4-mini
gpt-5.4-mini             gpt-5.4-2026-03-05
gpt-5                    gpt-5.4
gpt-5.4                  gpt-4.5
gpt-5.2                  gpt-5.2-chat
gpt-4                    gpt-4o
gpt-4o-2024-05-13        gpt-4o-2024-08-06
claude-sonnet-4          claude-sonnet-4-5-20250929
gemini-flash-latest      gemini-3.1-flash-lite
granite-3.3-2b-instruct  /srv/granite-3.3-2b-instruct/granite-3.3-8b-instruct-Q8_0.gguf
granite3.3:2b            granite3.3:8b
granite3.3:latest        granite3.3:8b
smollm2-135m             smollm2-360m
qwen3-1.7b               qwen3-7b
qwen3-4b-instruct-2507   qwen3-4b-thinking-2507
qwen3-4b-instruct        qwen3-4b-base
llama-8b                 deepseek-r1-distill-llama-8b
command-r                command-r+
model                    qwen3-4b
"""


@pytest.mark.parametrize(("pairs", "same"), [(SAME, True), (DIFFERENT, False)], ids=["same", "different"])
def test_names_are_of_one_model_only_where_they_differ_in_packaging(pairs, same):
    assert [pair for pair in pairs.strip().splitlines() if is_same_model(*pair.split()) != same] == []


def test_no_two_listed_models_are_taken_for_one():
    names = [model["id"] for model in json.loads(shared_file("openrouter-models.json").read_bytes())["data"]]
    assert [(a, b) for a in names for b in names if a != b and is_same_model(a, b)] == []


def tokens(completion, total=None, reasoning=None):
    details = {} if reasoning is None else {"completion_tokens_details": {"reasoning_tokens": reasoning}}
    return {
        "prompt_tokens": 50,
        "completion_tokens": completion,
        "total_tokens": total or 50 + completion,
    } | details


@pytest.mark.parametrize(
    ("message", "usage", "thought", "count"),
    [
        ({}, tokens(412, reasoning=400), True, 400),
        ({}, tokens(10, total=8060), True, 8000),
        ({}, tokens(900), True, None),
        ({"reasoning_content": "Hm."}, tokens(20, reasoning=0), True, None),
        ({"reasoning_details": [{"type": "reasoning.encrypted", "data": "abc"}]}, None, True, None),
        ({"content": "<think>Hm.</think>Good"}, None, True, None),
        ({"content": "Hm.</think>Good"}, None, True, None),
        ({"content": "<think>\n\n</think>Good"}, tokens(8), False, None),
        ({}, tokens(12, reasoning=0), False, 0),
        ({}, tokens(12), False, None),
        ({}, tokens(900, reasoning=0), None, None),
        ({"content": "Good. " * 200}, tokens(700), None, None),
        ({}, None, None, None),
    ],
)
def test_a_reply_counts_as_thinking_or_not_only_where_it_shows_that(message, usage, thought, count):
    choice = {"message": {"content": '{"answer": "Good"}'} | message, "finish_reason": "stop"}
    reading = read_reply(fetched_record(json.dumps({"choices": [choice], "usage": usage}), ("Bad", "Good")))
    assert (reading.thought, reading.reasoning_tokens) == (thought, count)


@pytest.mark.parametrize(
    "reply",
    [
        completion(None, finish="length"),
        completion(None, finish="MAX_TOKENS"),
        amended(completion(None), choices=[{"finish_reason": "stop", "native_finish_reason": "max_tokens"}]),
        error(400, "Spent", error_type="max_tokens_exceeded"),
        *(amended(completion("Half"), error={"code": code}) for code in sorted(openai.CUT_MIDWAY_ERRORS)),
        amended(
            error(400, "Bad"),
            error={"code": "json_validate_failed", "failed_generation": openai.GROQ_CUT_SHORT},
        ),
    ],
)
def test_no_reply_that_was_cut_short_is_passed_over_unread(reply):
    assert openai.DIALECT.decode(reply.body).reply.ending == "cut_short"
    assert openai.DIALECT.may_be_cut_short(reply.body)
