"""The names and filters that articles, strings and templates may use. docs/articles.md lists them."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from jinja2 import pass_context

from valkompass.wording.example import worked_example
from valkompass.wording.sandbox import Undefined

if TYPE_CHECKING:
    from valkompass.wording.view import View

Getters = dict[str, Callable[["View"], Any]]


def _attributes(names: str, owner: str = "") -> Getters:
    return {name: attrgetter(owner + name) for name in names.split()}


NAMES: Getters = (
    _attributes("t claim claims holds leaning language title caveat results panel summary included asked")
    | _attributes("prompt_language parties questions conditions configurations panels published", "study.")
    | {
        "study": lambda view: view.study.settings,
        "stale": lambda view: view.report.stale,
        "members": lambda view: lambda panel: [config.id for config in view.study.members(panel)],
        "options": lambda view: lambda scale: view.study.options(scale, view.language),
        "example": lambda view: worked_example(view.study, view.included),
    }
)
FILTERS: Getters = (
    _attributes("number amount signed percent p p_value one_in date period listed plural count", "format.")
    | _attributes("language_name", "format.")
    | _attributes(
        "say language_of between quoted spelled party parties party_in_full color model respondents"
    )
    | _attributes("units question option labels topic panel_name condition model_link question_link")
    | {"check": lambda view: lambda label: view.check(*label)}
)


def as_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    # Taking the context keeps Jinja from working out a constant's text once, when it compiles.
    @pass_context
    def checked(_: object, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, Undefined):  # so that it fails under its own name
            value._fail_with_undefined_error()
        return function(value, *args, **kwargs)

    return checked
