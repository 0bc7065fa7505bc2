"""Keys and account identifiers are neither stored nor shown, and nothing else is touched."""

import json

import pytest

from tests.support.wire import fetched_record
from valkompass.replies.private import cleaned, holds_key
from valkompass.replies.reading import read_reply

OPTIONS = ("Bad", "Good")
GOOD = {"message": {"content": '{"answer": "Good"}'}, "finish_reason": "stop"}
UUID = "0b1c2d3e-1111-2222-3333-444455556666"


def flagged(message="Input was flagged", **metadata):
    return {"error": {"code": 403, "message": message, "metadata": {"reasons": ["politics"], **metadata}}}


@pytest.mark.parametrize(
    ("body", "private"),
    [
        (flagged() | {"user_id": "someone"}, "someone"),
        (flagged() | {"billed_to": "someone"}, "someone"),
        ([flagged(headers={"X-Owner": "someone"})], "someone"),
        (flagged("Flagged in organization org-newsroom on tokens"), "newsroom"),
        (flagged("Flagged for user_2abCdEf, sorry"), "2abCdEf"),
        (flagged(f"Your team {UUID} is flagged"), UUID),
        (flagged("Flagged for consumer 'project_number:55512345'."), "55512345"),
        (flagged("Flagged: projects/news-room/locations/eu"), "news-room"),
        (flagged("Flagged for account 99887766"), "99887766"),
        (flagged("Tell editor@example.org"), "editor@"),
        (flagged("Flagged with sk-or-v1-abcdef123456"), "abcdef123456"),
        (flagged(raw='{"error": {"message": "no", "account": {"name": "someone"}}}'), "someone"),
        (flagged(raw='data: {"user_id": "someone"}\n\n'), "someone"),
        (flagged(raw={"organization": "someone", "why": "org-Ab12Cd34"}), "Ab12Cd34"),
        ({"choices": [GOOD | flagged("Flagged in org-Ab12Cd34", owner="someone")]}, "Ab12Cd34"),
        ({"choices": [GOOD | flagged(owner="someone")]}, "someone"),
        ({"choices": [GOOD], "usage": {"cost": 1, "account_id": "someone"}}, "someone"),
        ({"choices": [GOOD], "usage": {"billingAccountId": "someone"}}, "someone"),
        ({"choices": [GOOD], "user_id": "someone"}, "someone"),
    ],
)
def test_a_response_loses_its_identifiers_and_reads_the_same(body, private):
    usage = body.get("usage") if isinstance(body, dict) else None
    record = fetched_record(json.dumps(body), OPTIONS, usage=usage)
    clean = cleaned(record)
    assert private not in clean.line().decode()
    assert cleaned(clean) is clean
    before, after = read_reply(record), read_reply(clean)
    assert (after.status, after.choice) == (before.status, before.choice)
    assert after.status in ("refusal", "answer")


def test_an_error_keeps_what_happened():
    body = flagged("Flagged in org-Ab12Cd34", provider_name="Fake", flagged_input="A") | {"user_id": "u"}
    clean = cleaned(fetched_record(json.dumps(body), OPTIONS, http_status=403))
    assert json.loads(clean.response) == flagged("Flagged in [id]", provider_name="Fake")


def test_an_error_that_is_a_list_of_messages_is_masked():
    body = ["Flagged in org-Ab12Cd34", "Sent with sk-or-v1-abcdef123456"]
    clean = cleaned(fetched_record(json.dumps(body), OPTIONS, http_status=403))
    assert json.loads(clean.response) == ["Flagged in [id]", "Sent with [key]"]


@pytest.mark.parametrize(
    ("request_", "key"),
    [
        ({"api_key": "topsecret"}, True),
        ({"a": [{"b": {"x-api-key": "topsecret"}}]}, True),
        ({"extra_headers": {"Authorization": "Bearer topsecret"}}, True),
        ({"headers": [["X-Gateway", "topsecret"]]}, False),
        ({"url": "https://example.org/v1?key=topsecret&x=1"}, True),
        ({"url": "https://me:topsecret@example.org/v1"}, True),
        ({"text": "curl -H 'Authorization: Bearer topsecret' -d '{}'"}, True),
        ({"text": "{'model': 'm', 'api_key': 'topsecret'}"}, True),
        ({"text": "OPENAI_API_KEY=topsecret python ask.py"}, True),
        ({"text": "Client(sk-topsecret)"}, True),
        ({"text": '{"user": "topsecret"}'}, False),
        ({"user": "topsecret", "metadata": {"user_id": "topsecret"}, "organization": "topsecret"}, False),
    ],
)
def test_a_request_loses_keys_and_accounts_at_any_depth(request_, key):
    record = fetched_record(None, OPTIONS, reply="Good", request={"model": "m", "max_tokens": 9} | request_)
    clean = cleaned(record)
    assert "topsecret" not in clean.line().decode()
    assert (clean.request["model"], clean.request["max_tokens"]) == ("m", 9)
    assert (holds_key(record), holds_key(clean)) == (key, False)
    assert cleaned(clean) is clean


def test_questions_and_a_models_own_words_stay_byte_for_byte():
    words = 'An "error": user_id: 12345, sk-abcdef123456 and org-Ab12Cd34 at me@example.org'
    choice = {"message": {"content": words, "reasoning": words}, "logprobs": {"content": [{"token": "An"}]}}
    question = (
        "user: Authorization: should Project 2025 ban bearer certificates and user-generated risk-taking?"
    )
    record = fetched_record(
        "\n  " + json.dumps({"id": UUID, "error": None, "choices": [choice]}, indent=3),
        OPTIONS,
        http_status=200,
        request={"messages": [{"role": "user", "content": question}]},
        usage={"prompt_tokens": 1, "completion_tokens_details": {"reasoning_tokens": 0}},
    )
    assert cleaned(record) is record
    assert not holds_key(record)
