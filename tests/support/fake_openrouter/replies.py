"""What the server sends back."""

import json
import zlib
from dataclasses import dataclass, field, replace


@dataclass
class Reply:
    status: int = 200
    body: str = ""
    headers: dict = field(default_factory=dict)
    delay: float = 0
    # "drop" closes at once, "cut" halfway through the body; "stall" sends nothing, and "pad" only spaces.
    mishap: str | None = None
    cost: float = 0


def error(code, message, status=None, headers=None, **metadata):
    body = {"error": {"code": code, "message": message} | ({"metadata": metadata} if metadata else {})}
    return Reply(status or code, json.dumps(body), headers or {})


def completion(content, cost=None, finish="stop", tokens=12, reasoning_tokens=0, provider=None, **message):
    usage = {
        "prompt_tokens": 60,
        "completion_tokens": tokens,
        "total_tokens": 60 + tokens,
        "completion_tokens_details": {"reasoning_tokens": reasoning_tokens},
    }
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": content} | message,
    }
    body = {"id": "gen-fake", "object": "chat.completion", "choices": [choice], "usage": usage}
    body |= {"created": 0, "system_fingerprint": None}
    if cost is not None:
        usage["cost"] = cost
    if provider:
        served = {"available": [{"model": "fake", "provider": provider, "selected": True}], "total": 1}
        route = {"attempt": 1, "is_byok": False, "region": None, "requested": "fake", "strategy": "direct"}
        body["openrouter_metadata"] = route | {"endpoints": served, "summary": ""}
    return Reply(200, json.dumps(body), cost=cost or 0)


def options_of(body):
    schema = body.get("response_format", {}).get("json_schema", {}).get("schema", {})
    lines = body["messages"][-1]["content"].split("\n\n")[0].split("\n")
    return schema.get("properties", {}).get("answer", {}).get("enum") or lines[1:] or lines


def case_in(body):
    """What a judge is asked about, or None for any other request."""
    first_line = body["messages"][-1]["content"].partition("\n")[0]
    return json.loads(first_line) if first_line.startswith('{"question": ') else None


def _content(body):
    question, _, rest = body["messages"][-1]["content"].partition("\n")
    number = zlib.crc32(f"{body['model']}{question}".encode())
    if rest.startswith(("What do you think? Answer briefly", "Vad tycker du? Svara")):
        return f"This is made-up view number {number}. It comes from {body['model']}."
    if case := case_in(body):
        options = [*case["options"], "NO_POSITION"]
        return json.dumps(
            {"passage": case["reply"].partition(".")[0], "answer": options[number % len(options)]}
        )
    options = options_of(body)
    if question in ("These are my views:", "Så här tycker jag:"):
        number, options = zlib.crc32(rest.encode(), number), rest.split("\n\n")[1].split("\n")[1:]
    return json.dumps({"answer": options[number % len(options)]})


def answer(body, listing):
    """An arbitrary reply, the same for one model and question, billed at the listed price."""
    content = _content(body)
    if listing is None:
        return amended(completion(content), model=body["model"])
    reasoning = body.get("reasoning", {"enabled": False})
    thought = 100 if reasoning.get("enabled", reasoning.get("effort") != "none") else 0
    cost = 60 * float(listing["pricing"]["prompt"]) + (12 + thought) * float(listing["pricing"]["completion"])
    provider = body.get("provider", {}).get("order", ["Fake Provider"])[0]
    reply = completion(content, cost, tokens=12 + thought, reasoning_tokens=thought, provider=provider)
    return amended(reply, model=body["model"])


def amended(reply, **fields):
    """The reply with other top-level fields in its body."""
    return replace(reply, body=json.dumps(json.loads(reply.body) | fields))
