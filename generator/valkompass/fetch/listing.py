"""OpenRouter's list of models, and the requests that it allows."""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError

from valkompass.fetch.faults import Fault
from valkompass.fetch.request import Format, Shape, ladder
from valkompass.json_text import as_object, parse_json
from valkompass.study.schema import Configuration, Endpoint, Price
from valkompass.terminal import printable

NOT_A_BARE_MODEL = re.compile(r"^(openrouter/|perplexity/|~)|@preset/|:online\b")
ROUTING_SUFFIX = re.compile(r":(nitro|floor|exacto)$")  # chooses among providers, and is not listed
FORMAT_NEEDS: dict[Format, str | None] = {
    "json_schema": "structured_outputs",
    "json_object": "response_format",
    "text": None,
}
ROOM_FOR_PROMPT = 1_000  # tokens of the context


class ListedReasoning(BaseModel):
    mandatory: bool | None = False
    supported_efforts: list[str | None] | None = []  # null allows any, and absent allows no choice


class TopProvider(BaseModel):
    max_completion_tokens: int | None = None


class ListedModel(BaseModel):
    id: str
    canonical_slug: str | None = None
    supported_parameters: list[str] = []
    reasoning: ListedReasoning | None = None
    context_length: int | None = None
    top_provider: TopProvider | None = None
    pricing: dict[str, Any] = {}  # USD per token, as text

    @property
    def reasons(self) -> bool:
        return "reasoning" in self.supported_parameters

    @property
    def price(self) -> Price | None:
        try:
            output = max(
                float(self.pricing["completion"]), float(self.pricing.get("internal_reasoning") or 0)
            )
            return Price(input=float(self.pricing["prompt"]) * 1e6, output=output * 1e6)
        except (KeyError, TypeError, ValueError):
            return None


def parse_listing(text: str) -> dict[str, ListedModel]:
    """By id and by permanent slug. One entry of an unexpected form does not spoil the rest."""
    models = []
    with suppress(ValueError, TypeError):
        for entry in as_object(parse_json(text)).get("data", ()):
            with suppress(ValidationError):
                models.append(ListedModel.model_validate(entry))
    if not models:
        raise Fault("retry", "the response is not a list of models. Check base_url in models.yaml.")
    return {model.canonical_slug or model.id: model for model in models} | {m.id: m for m in models}


def find_model(listing: dict[str, ListedModel], name: str) -> ListedModel:
    if NOT_A_BARE_MODEL.search(name):
        message = f"{name} searches the web or stands for changing models. Name one model in models.yaml."
        raise Fault("stop_config", message)
    if model := listing.get(name) or listing.get(ROUTING_SUFFIX.sub("", name)):
        return model
    similar = get_close_matches(name, {model.id for model in listing.values()}, n=1, cutoff=0.85)
    remedy = "Correct it in models.yaml, or add it to the panel's `exclude` in study.yaml."
    nearest = f" The nearest listed name is {printable(similar[0])}." if similar else ""
    raise Fault("stop_config", f"{name} is not in the endpoint's list of models. {remedy}{nearest}")


def listed_shapes(config: Configuration, endpoint: Endpoint, model: ListedModel) -> list[Shape]:
    """With `require_parameters`, one parameter that is not listed would rule out every provider."""
    listed = model.supported_parameters
    cap_name = next((name for name in ("max_tokens", "max_completion_tokens") if name in listed), None)
    own_caps = [
        model.top_provider.max_completion_tokens if model.top_provider else None,
        max(model.context_length - ROOM_FOR_PROMPT, 1) if model.context_length else None,
    ]
    wanted = config.max_tokens or endpoint.max_tokens
    cap = min(filter(None, [*own_caps, wanted if cap_name else None]), default=wanted)
    formats = [kind for kind, needs in FORMAT_NEEDS.items() if needs is None or needs in listed]
    return ladder(
        Shape(formats[0], "temperature" in listed, cap_name, cap, _reasoning(config, model)), formats
    )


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
