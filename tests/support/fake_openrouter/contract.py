"""The requests that OpenRouter is documented to reject."""

import re

from tests.support.fake_openrouter.replies import error

PARAMETERS = ("temperature", "max_tokens", "response_format", "structured_outputs", "reasoning")
ROUTED_FIELDS = {"temperature", "max_tokens", "max_completion_tokens", "response_format", "reasoning", "seed"}
EFFORTS = (None, "none", "minimal", "low", "medium", "high", "xhigh", "max")
PLUGINS = ("web", "response-healing", "context-compression")
NO_ENDPOINTS = "No endpoints found that can handle the requested parameters."
UNREAD_FIELDS = {
    "name": "A fake model",
    "created": 0,
    "architecture": {"input_modalities": ["text"], "output_modalities": ["text"], "modality": None},
    "endpoints": [],
    "links": {"details": ""},
} | dict.fromkeys(["default_parameters", "per_request_limits", "supported_voices"])


def listed(model, without=(), also=(), price=0.000002, cap=None, **fields):
    """An entry of /models. `lacks` names parameters that are listed, yet that no provider serves."""
    return (
        UNREAD_FIELDS
        | {
            "id": model,
            "canonical_slug": model,
            "pricing": {"prompt": f"{price / 4:.10f}", "completion": f"{price:.10f}"},
            "context_length": 128_000,
            "top_provider": {"max_completion_tokens": cap, "is_moderated": False},
            "supported_parameters": [name for name in (*PARAMETERS, *also) if name not in without],
            "reasoning": None if "reasoning" in without else {"mandatory": False, "supported_efforts": None},
        }
        | fields
    )


def plain_rejection(body):
    if unknown := body.keys() & {"provider", "plugins", "reasoning"}:
        return error(400, f"Unrecognized request argument supplied: {', '.join(sorted(unknown))}")
    return _format_rejection(body)


def rejection(body, listing):
    if listing is None:
        return error(400, f"{body.get('model')} is not a valid model ID")
    if unknown := body.keys() - ROUTED_FIELDS - {"model", "messages", "provider", "plugins"}:
        return error(400, f"Unexpected fields: {', '.join(sorted(unknown))}")
    if any(plugin.get("id") not in PLUGINS for plugin in body.get("plugins", ())):
        return error(400, "Invalid plugin id")
    return _format_rejection(body) or _reasoning_rejection(body, listing) or _routing_rejection(body, listing)


def _format_rejection(body):
    if not body.get("messages"):
        return error(400, "Input required: specify messages")
    response_format = body.get("response_format", {})
    if response_format.get("type") == "json_object" and "json" not in body["messages"][-1]["content"].lower():
        raw = "'messages' must contain the word 'json' to use 'response_format' of type 'json_object'"
        return error(400, "Provider returned error", raw=raw, provider_name="Fake Provider")
    if response_format.get("type") == "json_schema":
        described = response_format.get("json_schema", {})
        schema = described.get("schema", {})
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", described.get("name", "")):
            return error(400, "Invalid json_schema name")
        closed = schema.get("additionalProperties") is False
        if described.get("strict") and not (closed and schema.get("required") == list(schema["properties"])):
            return error(400, "Invalid schema: a strict one must require every property and allow no other")
    return None


def _reasoning_rejection(body, listing):
    reasoning = body.get("reasoning", {})
    if reasoning.get("effort") not in EFFORTS or {"effort", "max_tokens"} <= reasoning.keys():
        return error(400, "Invalid reasoning settings")
    off = reasoning.get("effort") == "none" or reasoning.get("enabled") is False
    if off and (listing.get("reasoning") or {}).get("mandatory"):
        return error(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
    return None


def _routing_rejection(body, listing):
    needed = body.keys() & ROUTED_FIELDS
    if body.get("response_format", {}).get("type") == "json_schema":
        needed.add("structured_outputs")
    served = set(listing["supported_parameters"]) - set(listing.get("lacks", ()))
    if body.get("provider", {}).get("require_parameters") and needed - served:
        return error(404, NO_ENDPOINTS)
    cap = listing["top_provider"]["max_completion_tokens"]
    if cap and body.get("max_tokens", body.get("max_completion_tokens", 0)) > cap:
        return error(404, NO_ENDPOINTS)
    return None
