"""A stand-in for Anthropic's Messages API on loopback. A model's name says what it rejects."""

import json

from tests.support.fake_openrouter import KEY, FakeOpenRouter, Reply

# By a word in the model's name: the kinds of thinking that it rejects, and in what words.
NOT_SUPPORTED = '"thinking.type.disabled" is not supported for this model. Use "thinking.type.adaptive".'
REJECTED_THINKING = {
    "old": {"adaptive": "adaptive thinking is not supported on this model"},
    "renamed": {"disabled": 'To turn thinking off on this model, send "thinking": {"type": "between_tools"}'},
    "always": {"disabled": NOT_SUPPORTED},
}
KINDS = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    500: "api_error",
    529: "overloaded_error",
}
THINKING = "Weighing the <b>fake</b> proposal."


def fault(status, message, headers=None):
    body = {"type": "error", "error": {"type": KINDS[status], "message": message}, "request_id": "req_fake"}
    return Reply(status, json.dumps(body), headers or {})


def message(model, text=None, thinking=None, stop="end_turn", **fields):
    """It is billed for 200 tokens in and 12 out, and 400 more with thinking."""
    thought = 0 if thinking is None else 400
    content = [{"type": "thinking", "thinking": thinking, "signature": "ZmFrZQ=="}] if thought else []
    content += [] if text is None else [{"type": "text", "text": text}]
    usage = {"input_tokens": 200, "output_tokens": 12 + thought}
    usage["output_tokens_details"] = {"thinking_tokens": thought}
    body = {"id": "msg_fake", "type": "message", "role": "assistant", "model": model, "content": content}
    return Reply(body=json.dumps(body | {"stop_reason": stop, "usage": usage} | fields))


class FakeAnthropic(FakeOpenRouter):
    chat_path = "/messages"

    def endpoint(self, **settings):
        return super().endpoint(dialect="anthropic", key_env="FAKE_KEY", **settings)

    def _reply(self, call):
        if call.headers.get("x-api-key") != KEY:
            return fault(401, f"invalid x-api-key {call.headers.get('x-api-key')}")
        if cause := _rejection(call):
            return fault(400, cause)
        return (self.script and self.script(call)) or _answer(call)


def _rejection(call):
    body, model = call.body, call.model.removeprefix("fake/").split("-")
    thinking, output = body.get("thinking", {}), body.get("output_config", {})
    rules = {
        "anthropic-version: header is required": "anthropic-version" not in call.headers,
        "temperature: Extra inputs are not permitted": "temperature" in body
        and call.headers.get("anthropic-version") != "2023-06-01",
        "`temperature` is deprecated for this model.": "temperature" in body and "new" in model,
        "`temperature` may only be set to 1 when thinking is enabled.": "temperature" in body
        and _thinks(body),
        "temperature: range: 0..1": body.get("temperature", 0) > 1,
        'messages: Unexpected role "system".': body["messages"][0]["role"] != "user",
        f"'{call.model}' does not support output format.": "format" in output and "loose" in model,
        f"max_tokens: {body['max_tokens']} > 8192, which is the maximum allowed number of output tokens": (
            body["max_tokens"] > 8192 and "small" in model
        ),
        "`max_tokens` must be greater than `thinking.budget_tokens`.": thinking.get("budget_tokens", 0)
        >= body["max_tokens"],
    }
    causes = [cause for cause, broken in rules.items() if broken]
    causes += [REJECTED_THINKING.get(word, {}).get(thinking.get("type")) for word in model]
    causes += ["This model does not support the effort parameter."] * ("effort" in output and "old" in model)
    return next(filter(None, causes), None)


def _thinks(body):
    return body.get("thinking", {}).get("type") in ("adaptive", "enabled")


def _answer(call):
    shown = THINKING if call.body.get("thinking", {}).get("display") == "summarized" else ""
    return message(call.model, '{"answer": "Good"}', shown if _thinks(call.body) else None)
