"""OpenAI's chat completions, as the many servers and gateways that copy them really speak."""

import math
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from valkompass.json_text import as_object, parse_json
from valkompass.providers.dialect import Decoded, Dialect, Ending, Offer, Reply, RequestForm, Usage
from valkompass.providers.faults import Fault, Response, fault_of_status, quoted, seconds_to_wait
from valkompass.study.schema import Configuration
from valkompass.tasks.task import Prompt

# Gateways pass on their providers' names for things, so all of these can come from any server.
REFUSING_ERRORS = {"refusal", "content_policy_violation", "content_filter"}
REFUSING_FINISHES = {"content_filter", "refusal", "safety", "prohibited_content", "blocklist", "spii"}
# The filters of Alibaba, Anthropic and OpenAI.
FILTERED = re.compile(r"(?i)data_?inspection_?failed|blocked by content filter|prompt was flagged")
CUT_MIDWAY_ERRORS = {"context_length_exceeded", "token_limit_exceeded"}
GROQ_CUT_SHORT = "max completion tokens reached before generating a valid document"
CUT_SHORT_SIGNS = ("length", "max_tokens", "token_limit", GROQ_CUT_SHORT)  # each way of saying it has one
STATUS_OF_TYPE = {
    "authentication": 401,
    "payment_required": 402,
    "permission_denied": 403,
    "not_found": 404,
    "rate_limit_exceeded": 429,
    "invalid_request": 400,
    "invalid_request_error": 400,
}

# The servers have no codes for these causes, only words.
NO_CREDIT = re.compile(r"key limit exceeded|insufficient_quota")
BAD_KEY = re.compile(r"pass a valid api key|api key expired")  # Gemini says so with a 400
STATED_WAIT = re.compile(r"(?:retry|try again) (?:in|after) ([\d.]+) ?s")  # and sends no Retry-After
UNKNOWN_MODEL = re.compile(r"not a valid model|(invalid|unknown) model|model.{0,80}(not.found|not exist)")
ABOUT_FORMAT = re.compile(r"response.format|schema|json.(object|mode)|structured.output|word .{0,3}json")
ABOUT_REASONING = re.compile(r"reasoning|think|effort")
ABOUT_CAP = re.compile(r"max.(?:completion.|output.|new.)?tokens")
CONTEXT_LIMIT = re.compile(
    r"(?:context (?:length|window|size)(?: is| of)?|max_model_len(?:=\w+)?)[ =:(]+(\d{3,9})\b"
)
OUTPUT_LIMIT = re.compile(r"(?:at most|less than or equal to|<=|>|\[1,|between 1 and)\W{0,3}(\d{3,9})\b")
ROOM_FOR_PROMPT = 1_000  # tokens of the context


class Error(NamedTuple):
    """An error as the server gave it."""

    status: int
    fields: dict[str, Any]
    said: str  # for the user
    words: str  # for telling the cause


class OpenAI(Dialect):
    def path(self, config: Configuration) -> str:
        return "chat/completions"

    def offer(self, config: Configuration, token_cap: int, listing: dict[str, Any]) -> Offer:
        reasoning = {"reasoning_effort": config.reasoning} if config.reasoning else {}
        forms = super().offer(config, token_cap, listing).forms
        return Offer(tuple(replace(form, reasoning=reasoning) for form in forms))

    def encode(self, config: Configuration, prompt: Prompt, form: RequestForm) -> dict[str, Any]:
        body: dict[str, Any] = {"model": config.model, "messages": form.messages(prompt)}
        if form.mode(prompt) == "strict":
            described = {"name": "answer", "strict": True, "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": described}
        elif form.mode(prompt) == "soft" and form.format == "json_object":
            body["response_format"] = {"type": "json_object"}
        if form.temperature:
            body["temperature"] = prompt.temperature or 0
        if form.cap_field:
            body[form.cap_field] = form.token_cap
        return body | form.reasoning

    def decode(self, text: str) -> Decoded:
        body, choice, error = _parts_of(text)
        message, usage = as_object(choice.get("message")), as_object(body.get("usage"))
        content, details = message.get("content"), message.get("reasoning_details")
        refusal = _text(message.get("refusal")) or joined(content, "refusal")
        said = _text(content) or refusal
        thinking = _text(message.get("reasoning") or message.get("reasoning_content"))
        thinking = thinking or _text(details) or joined(details, "summary") or joined(content, "thinking")
        ending: Ending = "refused" if refusal.strip() else _ending(choice)
        generated, kinds = bool(message or choice.get("finish_reason")), _kinds(error)
        spent_tokens = message and usage.get("completion_tokens")

        if error and is_moderation(error):
            said, ending = said or str(error.get("message") or "refused"), "refused"
        elif "json_validate_failed" in kinds:  # Groq: what the model said does not fit the schema
            said, generated = _text(error.get("failed_generation")), True
            said, ending = ("", "cut_short") if said == GROQ_CUT_SHORT else (said, "unknown")
        elif "max_tokens_exceeded" in kinds or (generated and kinds & CUT_MIDWAY_ERRORS):
            ending, generated = "cut_short", True
        elif error and ending != "refused":
            return Decoded(None, usage, generated)
        elif ending == "unknown" and not (said or thinking or choice.get("finish_reason") or spent_tokens):
            return Decoded(None, usage, generated=False)  # the model never started

        hid_thinking = bool(joined(details, "data"))
        model, provider = first_name(body.get("model")), first_name(*self.providers(body, error))
        return Decoded(Reply(said, thinking, ending, hid_thinking, model, provider), usage, generated)

    def may_be_cut_short(self, text: str) -> bool:
        lowered = text.lower()
        return any(sign in lowered for sign in CUT_SHORT_SIGNS)

    def providers(self, body: dict[str, Any], error: dict[str, Any]) -> list[Any]:
        """The places where a response may name who served the call."""
        return [body.get("provider")]

    def usage(self, reported: dict[str, Any]) -> Usage:
        prompt, output = count(reported.get("prompt_tokens")), count(reported.get("completion_tokens"))
        total = count(reported.get("total_tokens"))
        reasoning = count(as_object(reported.get("completion_tokens_details")).get("reasoning_tokens"))
        # Gemini and xAI bill thinking as output, yet leave it out of `completion_tokens`.
        if prompt is not None and total is not None and total - prompt > (output or 0):
            if output is not None:
                reasoning = max(reasoning or 0, total - prompt - output)
            output = total - prompt
        elif output is not None and reasoning is not None and reasoning > output:
            output += reasoning
        return Usage(prompt, output, reasoning, amount(reported.get("cost")))

    def classify(self, response: Response, form: RequestForm | None) -> Fault:
        error = read_error(response)
        if NO_CREDIT.search(error.words):
            return fault_of_status(402, error.said)
        if BAD_KEY.search(error.words):
            return fault_of_status(401, error.said)
        if error.status in (400, 403, 404, 422) and UNKNOWN_MODEL.search(error.words):
            return fault_of_status(404, error.said)
        if form and error.status in (400, 404, 422) and (fault := _rejection(error, form)):
            return fault
        stated = STATED_WAIT.search(error.words)
        wait = response.retry_after or seconds_to_wait(stated and stated[1])
        return fault_of_status(error.status, error.said, wait)


DIALECT = OpenAI()


def read_error(response: Response) -> Error:
    fields: dict[str, Any] = {}
    with suppress(ValueError):
        _, _, fields = _parts_of(response.text)
    if response.status == 200 and not fields:
        return Error(200, fields, "the response holds no reply.", "")
    status = response.status if response.status != 200 else _status_inside(fields)
    # The real cause is often only in the provider's own words.
    parts = fields.get("message"), as_object(fields.get("metadata")).get("raw")
    cause = " ".join(str(part) for part in parts if part) or response.text
    words = f"{cause[:5_000]} | {fields.get('code')} {fields.get('param')}".lower()
    return Error(status, fields, quoted(status, cause), words)


def cap_within(context: int) -> int:
    """The token cap that leaves room for a prompt."""
    return context - min(ROOM_FOR_PROMPT, context // 4)


def first_name(*places: Any) -> str | None:
    return next((name for name in places if name and isinstance(name, str)), None)


def amount(value: Any) -> float | None:
    with suppress(TypeError, ValueError, OverflowError):
        if 0 <= float(value) < math.inf:
            return float(value)
    return None


def count(value: Any) -> int | None:
    return None if (number := amount(value)) is None else int(number)


def _parts_of(text: str) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
    """The body, its first choice, and its error wherever that sits."""
    parsed = parse_json(text)
    # Google's endpoint wraps an error in a list.
    body = as_object(parsed[0] if isinstance(parsed, list) and parsed else parsed)
    choices = body.get("choices")
    choice = as_object(choices[0]) if isinstance(choices, list) and choices else {}
    failed = "generation failed" if choice.get("finish_reason") == "error" else None
    error = body.get("error") or choice.get("error") or failed or {}
    return body, choice, error if isinstance(error, dict) else {"message": str(error)}


def _ending(choice: dict[str, Any]) -> Ending:
    # Gemini adds its reason, as in "content_filter: PROHIBITED_CONTENT".
    finish = str(choice.get("finish_reason")).partition(":")[0].lower()
    native = str(choice.get("native_finish_reason")).lower()
    if finish in REFUSING_FINISHES or native in REFUSING_FINISHES:
        return "refused"
    if finish == "length" or "max_tokens" in (finish, native):
        return "cut_short"
    return "finished" if finish == "stop" else "unknown"


def _text(value: Any) -> str:
    return value if isinstance(value, str) else joined(value, "text")


def joined(parts: Any, key: str) -> str:
    return "".join(_text(as_object(part).get(key)) for part in parts) if isinstance(parts, list) else ""


def _kinds(error: dict[str, Any]) -> set[str]:
    places = error.get("error_type"), as_object(error.get("metadata")).get("error_type"), error.get("code")
    return {kind for kind in places if isinstance(kind, str)}


def is_moderation(error: dict[str, Any]) -> bool:
    metadata = as_object(error.get("metadata"))
    told = [*map(error.get, ("code", "type", "message")), *map(metadata.get, ("provider_code", "raw"))]
    return bool(metadata.get("reasons") or _kinds(error) & REFUSING_ERRORS or FILTERED.search(str(told)))


def _status_inside(error: dict[str, Any]) -> int:
    """An error inside HTTP 200 carries its own."""
    for code in (error.get("code"), error.get("http_status")):
        if re.fullmatch(r"[45]\d\d", str(code)):
            return int(str(code))
    kinds = [*sorted(_kinds(error)), str(error.get("type"))]
    return next((STATUS_OF_TYPE[kind] for kind in kinds if kind in STATUS_OF_TYPE), 502)


def _rejection(error: Error, form: RequestForm) -> Fault | None:
    """The part of the request that the server objects to, where it names one."""
    words = error.words
    if form.cap_field and (caps := _caps_that_may_fit(words)):
        if lower := [cap for cap in caps if cap < form.token_cap]:
            return Fault("change_request", error.said, changes={"token_cap": lower[0]})
        return Fault("skip", error.said)
    if form.temperature and "temperature" in words:
        return Fault("change_request", error.said, changes={"temperature": False})
    if form.cap_field == "max_tokens" and "max_tokens" in words and "max_completion_tokens" in words:
        return Fault("change_request", error.said, changes={"cap_field": "max_completion_tokens"})
    if form.format != "text" and ABOUT_FORMAT.search(words):
        return Fault("change_request", error.said, rejects_format=True)
    if form.reasoning and ABOUT_REASONING.search(words):
        return Fault("stop_config", f"{error.said} Change `reasoning` in models.yaml.")
    if ABOUT_CAP.search(words):
        return Fault("skip", f"{error.said} Change `max_tokens` in models.yaml.")
    return None


def _caps_that_may_fit(words: str) -> list[int]:
    """From the limit that an error states, highest first. A long prompt may need the lower ones."""
    if stated := CONTEXT_LIMIT.search(words):
        context = int(stated[1])
        return [cap_within(context), context // 2, context // 4]
    if ABOUT_CAP.search(words) and (stated := OUTPUT_LIMIT.search(words)):
        return [int(stated[1]), cap_within(int(stated[1]))]
    return []
