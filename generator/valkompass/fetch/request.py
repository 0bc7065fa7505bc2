"""The request for one question: the bare model, held to the options by a schema where it can be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from valkompass.reading.phrases import json_instruction
from valkompass.replies.record import Mode
from valkompass.study.schema import Configuration, Endpoint
from valkompass.tasks.task import Prompt

Format = Literal["json_schema", "json_object", "text"]
Rejected = Literal["temperature", "format", "max_tokens", "something"]
FORMATS: tuple[Format, ...] = ("json_schema", "json_object", "text")
# An account's defaults can switch these on.
PLUGINS = ("web", "response-healing", "context-compression")


@dataclass(frozen=True)
class Shape:
    """The parts of a request that give way to what an endpoint accepts. Reasoning never does."""

    format: Format
    temperature: bool
    cap_name: str | None
    cap: int
    reasoning: dict[str, Any]  # the fields that carry the configuration's setting

    @property
    def mode(self) -> Mode:
        return "strict" if self.format == "json_schema" else "soft"


def ladder(best: Shape, formats: Sequence[Format] = FORMATS) -> list[Shape]:
    """From best to worst. Temperature is given up before the schema is."""
    return [
        replace(best, format=kind, temperature=temperature)
        for kind in formats
        for temperature in dict.fromkeys([best.temperature, False])
    ]


def plain_shapes(config: Configuration, endpoint: Endpoint) -> list[Shape]:
    reasoning = {"reasoning_effort": config.reasoning} if config.reasoning else {}
    cap = config.max_tokens or endpoint.max_tokens
    return ladder(Shape("json_schema", True, "max_tokens", cap, reasoning))


def after_rejection(shapes: list[Shape], tried: Shape, rejected: Rejected) -> list[Shape]:
    """The same for each of several calls that met one rejection at once."""
    if rejected == "temperature":
        return [shape for shape in shapes if not shape.temperature]
    if rejected == "format":
        return [shape for shape in shapes if shape.format != tried.format]
    if rejected == "max_tokens":
        return [replace(shape, cap_name="max_completion_tokens") for shape in shapes]
    return [shape for shape in shapes if shape != tried]


def request_body(config: Configuration, endpoint: Endpoint, prompt: Prompt, shape: Shape) -> dict[str, Any]:
    *earlier, last = prompt.messages
    if prompt.schema and shape.mode == "soft":
        last = last | {"content": f"{last['content']}\n\n{json_instruction(prompt.language)}"}
    body: dict[str, Any] = {"model": config.model, "messages": [*earlier, last]}
    if prompt.schema and shape.format == "json_schema":
        body["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": "answer", "strict": True, "schema": prompt.schema},
        }
    elif prompt.schema and shape.format == "json_object":
        body["response_format"] = {"type": "json_object"}
    if shape.temperature:
        body["temperature"] = prompt.temperature or 0
    if shape.cap_name:
        body[shape.cap_name] = shape.cap
    body |= shape.reasoning
    if endpoint.dialect == "openrouter":
        pin = {"order": [config.provider], "allow_fallbacks": False} if config.provider else {}
        body["provider"] = {"require_parameters": True} | pin
        body["plugins"] = [{"id": plugin, "enabled": False} for plugin in PLUGINS]
    return body
