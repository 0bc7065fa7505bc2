"""OpenRouter: chat completions, with a list of models that says what each takes and costs, and batches."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from difflib import get_close_matches
from typing import Any

from pydantic import AliasPath, BaseModel, Field, ValidationError

from valkompass.json_text import as_object, parse_json
from valkompass.plain_text import printable
from valkompass.providers.batches import Batches, BatchState, Request
from valkompass.providers.dialect import Format, Offer, RequestForm, Usage
from valkompass.providers.faults import Fault, Response, fault_of_status, seconds_to_wait
from valkompass.providers.openai import OpenAI, amount, cap_within, read_error
from valkompass.replies.record import Batched
from valkompass.study.schema import Configuration, Price
from valkompass.tasks.task import Prompt

# An account's defaults can switch these on.
PLUGINS = ("web", "response-healing", "context-compression")
NOT_A_BARE_MODEL = re.compile(r"^(openrouter/|perplexity/|~)|@preset/|:online\b")
ROUTING_SUFFIX = re.compile(r":(nitro|floor|exacto)$")  # chooses among providers, and is not listed
BATCH_SUFFIX = ":batch"  # of the entry in the list that has a model's terms in a batch
USUAL_BATCH_SHARE = 0.5  # of the price
NO_PROVIDER_FITS = re.compile(r"no endpoints.*(parameter|data policy)")
FORMAT_NEEDS: dict[Format, str | None] = {
    "json_schema": "structured_outputs",
    "json_object": "response_format",
    "text": None,
}


class ListedReasoning(BaseModel):
    mandatory: bool | None = False
    supported_efforts: list[str | None] | None = []  # null allows any, and absent allows no choice


class ListedModel(BaseModel):
    id: str
    canonical_slug: str | None = None
    supported_parameters: list[str] = []
    reasoning: ListedReasoning | None = None
    context_length: int | None = None
    cap: int | None = Field(None, validation_alias=AliasPath("top_provider", "max_completion_tokens"))
    pricing: dict[str, Any] = {}  # USD per token, as text

    @property
    def reasons(self) -> bool:
        return "reasoning" in self.supported_parameters

    @property
    def price(self) -> Price | None:
        try:
            thinking = float(self.pricing.get("internal_reasoning") or 0)
            output = max(float(self.pricing["completion"]), thinking)
            return Price(input=float(self.pricing["prompt"]) * 1e6, output=output * 1e6)
        except (KeyError, TypeError, ValueError):
            return None

    def offer(self, config: Configuration, token_cap: int) -> Offer:
        """With `require_parameters`, one parameter that is not listed would rule out every provider."""
        listed = self.supported_parameters
        cap_field = next((name for name in ("max_tokens", "max_completion_tokens") if name in listed), None)
        room = cap_within(self.context_length) if self.context_length else None
        caps = self.cap, room, token_cap if cap_field else None
        best = RequestForm(
            token_cap=min(filter(None, caps), default=token_cap),
            cap_field=cap_field,
            temperature="temperature" in listed,
            reasoning=_reasoning(config, self),
        )
        formats = [kind for kind, needs in FORMAT_NEEDS.items() if needs is None or needs in listed]
        names = self.id, self.canonical_slug or self.id
        return Offer(best.with_fallbacks(formats), self.price, self.reasons, names)


class ListedBatch(BaseModel, defer_build=True):
    id: str
    status: str
    model: str | None = None
    provider: str | None = None
    finalized_at: datetime | None = None
    size: int | None = Field(None, validation_alias=AliasPath("request_counts", "total"))
    problem: str | None = Field(None, validation_alias=AliasPath("error", "message"))
    usage: dict[str, Any] | None = None
    results: list[Any] | None = None


class OpenRouterBatches(Batches):
    kept_days = 30
    shown_at = "the Batches tab at openrouter.ai/logs"

    def offer(self, config: Configuration, token_cap: int, listing: dict[str, ListedModel]) -> Offer | None:
        if not (model := listing.get(config.model)) or not (usual := model.price):
            return None
        if not (usual.input and usual.output):
            return None
        variant, share = model, USUAL_BATCH_SHARE
        # A list that names no batch at all says nothing of this model, and a refused batch costs nothing.
        if any(name.endswith(BATCH_SUFFIX) for name in listing):
            if not (listed := listing.get(model.id + BATCH_SUFFIX)) or not (price := listed.price):
                return None
            variant, share = listed, max(price.input / usual.input, price.output / usual.output)
        if not 0 < share < 1:
            return None
        terms = Batched(price_share=round(share, 6), without=("provider_check", "add_ons_off"))
        with suppress(Fault):  # the reasoning setting never gives way
            return replace(variant.offer(config, token_cap), batch=terms)
        return None

    def path(self, batch_id: str = "") -> str:
        return f"batches/{batch_id}".removesuffix("/")

    def carried(self, request: Request) -> Request:
        """A batch rejects `require_parameters` and the web plugin, and pins its provider as a whole."""
        return {name: part for name, part in request.items() if name not in ("provider", "plugins")}

    def kind(self, request: Request) -> str:
        """Google takes one schema for a whole batch."""
        return json.dumps(request.get("response_format")) if request["model"].startswith("google/") else ""

    def encode(self, config: Configuration, requests: dict[str, Request]) -> dict[str, Any]:
        body: dict[str, Any] = {"endpoint": "/v1/chat/completions", "model": config.model}
        if config.provider:
            body["provider"] = {"only": [config.provider], "allow_fallbacks": False}
        # Last, since OpenRouter reads the body as a stream.
        return body | {"requests": [{"custom_id": name, "body": own} for name, own in requests.items()]}

    def decode(self, text: str) -> BatchState:
        batch = ListedBatch.model_validate(parse_json(text))
        cut_short = batch.status in ("failed", "expired", "cancelled")
        rows = map(as_object, batch.results or ())
        return BatchState(
            batch.id,
            # It can be completed a moment before its results are there.
            ended=cut_short or (batch.status == "completed" and batch.results is not None),
            model=batch.model,
            size=batch.size,
            responses={str(row.get("custom_id")): _batch_response(row) for row in rows},
            cost=DIALECT.usage(batch.usage or {}).cost,
            provider=batch.provider,
            ended_at=batch.finalized_at,
            problem=": ".join(filter(None, [batch.status, batch.problem])) if cut_short else "",
        )


class OpenRouter(OpenAI):
    always_paid = True
    listing_path = "models"
    batches = OpenRouterBatches()

    def headers(self, key: str) -> dict[str, str]:
        return super().headers(key) | {"X-OpenRouter-Cache": "false", "X-OpenRouter-Metadata": "enabled"}

    def read_listing(self, text: str) -> dict[str, ListedModel]:
        """By id and by permanent slug. One entry of an unexpected form does not spoil the rest."""
        models = []
        with suppress(ValueError, TypeError):
            for entry in as_object(parse_json(text)).get("data", ()):
                with suppress(ValidationError):
                    models.append(ListedModel.model_validate(entry))
        if not models:
            raise Fault("retry", "the response is not a list of models. Check base_url in models.yaml.")
        # A variant, such as a batch or a free one, has its model's slug but terms of its own.
        by_slug = {model.canonical_slug or model.id: model for model in models if ":" not in model.id}
        return by_slug | {model.id: model for model in models}

    def offer(self, config: Configuration, token_cap: int, listing: dict[str, ListedModel]) -> Offer:
        return _find_model(listing, config.model).offer(config, token_cap)

    def encode(self, config: Configuration, prompt: Prompt, form: RequestForm) -> dict[str, Any]:
        pin = {"order": [config.provider], "allow_fallbacks": False} if config.provider else {}
        return super().encode(config, prompt, form) | {
            "provider": {"require_parameters": True} | pin,
            "plugins": [{"id": plugin, "enabled": False} for plugin in PLUGINS],
        }

    def providers(self, body: dict[str, Any], error: dict[str, Any]) -> list[Any]:
        routing = as_object(as_object(body.get("openrouter_metadata")).get("endpoints")).get("available")
        candidates = map(as_object, routing if isinstance(routing, list) else ())
        return [
            body.get("provider"),
            *(candidate.get("provider") for candidate in candidates if candidate.get("selected")),
            as_object(error.get("metadata")).get("provider_name"),
        ]

    def usage(self, reported: dict[str, Any]) -> Usage:
        usage = super().usage(reported)
        if usage.cost is None or not reported.get("is_byok"):
            return usage
        # With the user's own provider key, `cost` is only OpenRouter's fee.
        upstream = amount(as_object(reported.get("cost_details")).get("upstream_inference_cost"))
        return usage._replace(cost=usage.cost + (upstream or 0))

    def objection(self, response: Response) -> Fault | None:
        if response.headers.get("x-openrouter-cache-status", "").upper() != "HIT":
            return None
        message = "the reply came from a response cache, so it is no new sample. Switch the cache off."
        return Fault("stop_config", message)

    def classify(self, response: Response, form: RequestForm | None) -> Fault:
        error = read_error(response)
        metadata, availability = (as_object(error.fields.get(name)) for name in ("metadata", "availability"))
        wait = (
            response.retry_after
            or seconds_to_wait(availability.get("retry_after"))
            or seconds_to_wait(as_object(metadata.get("headers")).get("Retry-After"))
        )
        none_fits = availability.get("code") == "constraint_filtered" or NO_PROVIDER_FITS.search(error.words)
        if form and none_fits:
            return Fault("change_request", error.said)
        if error.status == 402 and metadata.get("limit_source") == "openrouter_in_flight_budget":
            return fault_of_status(429, error.said, wait)

        fault = super().classify(response, form)
        if fault.action == "stop_run":
            # One provider's trouble with its own key or credit is no reason to stop the others.
            return replace(fault, action="stop_config") if metadata.get("provider_name") else fault
        lasting = availability.get("retryable") is False or "per-day" in error.words
        if lasting and fault.action != "change_request":
            return Fault("stop_config", fault.message)
        if fault.action == "retry" or availability.get("retryable"):
            fault = fault_of_status(429 if error.status == 429 else 503, error.said, wait)
            if fault.crowded and (metadata.get("provider_name") or availability):
                fault.crowded = "model"
        return fault


DIALECT = OpenRouter()


def _batch_response(row: dict[str, Any]) -> Response:
    """A request that failed has an error and no status, like a call that fails inside HTTP 200."""
    response = as_object(row.get("response"))
    body, status = response.get("body") or {"error": row.get("error")}, response.get("status_code")
    return Response(status if isinstance(status, int) else 200, {}, json.dumps(body, ensure_ascii=False))


def _find_model(listing: dict[str, ListedModel], name: str) -> ListedModel:
    if NOT_A_BARE_MODEL.search(name):
        message = f"{name} searches the web or stands for changing models. Name one model in models.yaml."
        raise Fault("stop_config", message)
    if name.endswith(BATCH_SUFFIX):
        message = f"{name} takes no calls. Leave out {BATCH_SUFFIX} in models.yaml, and use fetch --batch."
        raise Fault("stop_config", message)
    if model := listing.get(name) or listing.get(ROUTING_SUFFIX.sub("", name)):
        return model
    similar = get_close_matches(name, {model.id for model in listing.values()}, n=1, cutoff=0.85)
    remedy = "Correct it in models.yaml, or add it to the panel's `exclude` in study.yaml."
    nearest = f" The nearest listed name is {printable(similar[0])}." if similar else ""
    raise Fault("stop_config", f"{name} is not in the endpoint's list of models. {remedy}{nearest}")


def _reasoning(config: Configuration, model: ListedModel) -> dict[str, Any]:
    """OpenRouter would quietly move an unsupported effort to the nearest, under the configuration's name."""
    setting = config.reasoning
    efforts = model.reasoning.supported_efforts if model.reasoning else None
    if setting is None or (setting == "none" and not model.reasons):
        return {}
    if not model.reasons:
        cause = "takes no reasoning setting"
    elif setting == "none" and model.reasoning and model.reasoning.mandatory:
        cause = "cannot switch reasoning off"
    elif setting == "enabled" or (setting == "none" and "none" not in (efforts or ())):
        return {"reasoning": {"enabled": setting == "enabled"}}
    elif efforts is None or setting in efforts:
        return {"reasoning": {"effort": setting}}
    else:
        offered = printable(", ".join(filter(None, [*efforts, "enabled"])))
        cause = f'has no reasoning effort "{setting}", only: {offered}'
    raise Fault("stop_config", f"{config.model} {cause}. Change `reasoning` in models.yaml.")
