"""Anthropic's own Messages API, since its OpenAI-compatible layer ignores the reasoning setting."""

import re
from dataclasses import replace
from typing import Any

from valkompass.json_text import as_object, parse_json
from valkompass.providers.dialect import Decoded, Dialect, Ending, Offer, Reply, RequestForm, Usage
from valkompass.providers.faults import Fault, Response, fault_of_status
from valkompass.providers.openai import Error, OpenAI, count, first_name, is_moderation, joined, read_error
from valkompass.study.schema import Configuration
from valkompass.tasks.task import Prompt

API_VERSION = "2023-06-01"  # the later one takes no temperature, for any model
ENDINGS: dict[str, Ending] = {
    "end_turn": "finished",
    "max_tokens": "cut_short",
    "model_context_window_exceeded": "cut_short",
    "refusal": "refused",
}
LEAST_BUDGET = 1_024  # tokens

# These come as an invalid request or as a rate limit, so only the words tell.
NO_CREDIT = re.compile(r"credit balance|api usage limits")
TOO_HOT = re.compile(r"temperature.*(range|less than)")
ABOUT_SCHEMA = re.compile(r"output(_config)?.format")


class Anthropic(Dialect):
    def headers(self, key: str) -> dict[str, str]:
        return {"anthropic-version": API_VERSION} | ({"x-api-key": key} if key else {})

    def path(self, config: Configuration) -> str:
        return "messages"

    def offer(self, config: Configuration, token_cap: int, listing: dict[str, Any]) -> Offer:
        best = super().offer(config, token_cap, listing).forms[0]
        if config.reasoning == "minimal":
            message = 'Anthropic has no reasoning effort below "low". Change `reasoning` in models.yaml.'
            raise Fault("stop_config", message)
        if config.reasoning == "none":
            best = replace(best, reasoning={"type": "disabled"})
        elif config.reasoning:
            # A model that thinks takes no temperature, and may hide its thinking unless it is asked for.
            best = replace(best, reasoning={"type": "adaptive", "display": "summarized"}, temperature=False)
        return Offer(best.with_fallbacks(["json_schema", "text"]))

    def encode(self, config: Configuration, prompt: Prompt, form: RequestForm) -> dict[str, Any]:
        messages = form.messages(prompt)
        output: dict[str, Any] = {}
        if form.mode(prompt) == "strict":
            output["format"] = {"type": "json_schema", "schema": prompt.schema}
        if config.reasoning not in (None, "none", "enabled"):
            output["effort"] = config.reasoning
        thinking = form.reasoning
        if thinking.get("type") == "enabled":  # a fifth of the cap is kept for the answer
            thinking = thinking | {"budget_tokens": max(LEAST_BUDGET, form.token_cap * 4 // 5)}
        body = {
            "model": config.model,
            "system": "\n\n".join(message["content"] for message in messages if message["role"] == "system"),
            "messages": [message for message in messages if message["role"] != "system"],
            "output_config": output,
            "thinking": thinking,
            "max_tokens": form.token_cap,
        }
        temperature = {"temperature": prompt.temperature or 0} if form.temperature else {}
        return {name: value for name, value in body.items() if value} | temperature

    def decode(self, text: str) -> Decoded:
        body = as_object(parse_json(text))
        content, usage = body.get("content"), as_object(body.get("usage"))
        if is_moderation(as_object(body.get("error"))):
            return Decoded(Reply("", ending="refused"))
        if not isinstance(content, list) or not (content or body.get("stop_reason")):
            return Decoded(None, usage, generated=False)
        reply = Reply(
            joined(content, "text"),
            joined(content, "thinking"),
            ENDINGS.get(str(body.get("stop_reason")), "unknown"),
            hid_thinking=bool(joined(content, "signature") or joined(content, "data")),
            model=first_name(body.get("model")),
        )
        return Decoded(reply, usage)

    def usage(self, reported: dict[str, Any]) -> Usage:
        """No request asks for caching, so `input_tokens` is the whole prompt."""
        thinking = as_object(reported.get("output_tokens_details")).get("thinking_tokens")
        prompt, output = reported.get("input_tokens"), reported.get("output_tokens")
        return Usage(count(prompt), count(output), count(thinking))

    def classify(self, response: Response, form: RequestForm | None) -> Fault:
        """An error has the shape of OpenAI's, and most have the same meaning."""
        error = read_error(response)
        if NO_CREDIT.search(error.words):
            return fault_of_status(402, error.said)
        if error.status == 403:
            return Fault("stop_config", f"{error.said} Check that the key may use this model.")
        if form and error.status == 400 and (fault := _rejection(error, form)):
            return fault
        fault = OpenAI().classify(response, form)
        return replace(fault, crowded="model") if error.status == 529 else fault


DIALECT = Anthropic()


def _rejection(error: Error, form: RequestForm) -> Fault | None:
    """Some models take thinking off, or on, by another name. A rejection, which is free, tells which."""
    if TOO_HOT.search(error.words):  # to drop it would take it from the other conditions too
        return Fault("skip", f"{error.said} Lower the condition's `temperature` in study.yaml.")
    if "budget_tokens" in error.words and form.token_cap <= LEAST_BUDGET:
        return Fault("stop_config", f"{error.said} Raise `max_tokens` in models.yaml.")
    if form.format != "text" and ABOUT_SCHEMA.search(error.words):
        return Fault("change_request", error.said, rejects_format=True)
    kind = form.reasoning.get("type")
    if kind == "disabled" and "between_tools" in error.words:  # with no tools, that is no thinking
        return Fault("change_request", error.said, changes={"reasoning": {"type": "between_tools"}})
    if kind == "adaptive" and "adaptive" in error.words:  # older models think within a budget
        thinking = form.reasoning | {"type": "enabled"}
        return Fault("change_request", error.said, changes={"reasoning": thinking})
    return None
