"""The request for one question: the bare model, held to the options by a schema."""

from typing import Any

from valkompass.study.model import Prompt
from valkompass.study.schema import Configuration, Endpoint


def request_body(config: Configuration, endpoint: Endpoint, prompt: Prompt) -> dict[str, Any]:
    schema = {
        "type": "object",
        "properties": {"answer": {"type": "string", "enum": list(prompt.options)}},
        "required": ["answer"],
        "additionalProperties": False,
    }
    body: dict[str, Any] = {
        "model": config.model,
        "messages": [{"role": "user", "content": "\n".join([prompt.wording, *prompt.options])}],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "answer", "strict": True, "schema": schema},
        },
        "temperature": 0,
        "max_tokens": endpoint.max_tokens,
    }
    if config.reasoning:
        body["reasoning_effort"] = config.reasoning
    return body
