"""A figure by its name: built in or an author's own, with the theme and its words."""

import json
from dataclasses import replace
from importlib import import_module
from typing import Any

import altair as alt
from altair.utils import update_nested
from altair.utils.schemapi import debug_mode
from babel.numbers import get_decimal_symbol, get_group_symbol

from valkompass.charts import GRIDS, MODULE_OF, figure_names, theme
from valkompass.charts.figure import Chart, Figure
from valkompass.errors import suggest, user_error
from valkompass.wording.view import FALLBACK_COLORS, View


def figure_of(view: View, name: str, width: int) -> Figure | None:
    """With its chart themed, and all its words. None where there is no data for it."""
    # Altair's validation takes longer than drawing; the tests hold every figure to the schema.
    with debug_mode(False):
        if name in MODULE_OF:
            figure: Figure | None = getattr(import_module(MODULE_OF[name]), name)(view, width)
        else:
            from valkompass.charts.own import own_figure

            figure = own_figure(view, name, width)
    if figure is None:
        return None
    own_config = figure.chart.config
    figure.chart.config = update_nested(
        _config(view), {} if own_config is alt.Undefined else own_config, copy=True
    )
    return replace(figure, words=_words(view, name, figure))


def chart_of(view: View, name: str, width: int = theme.WIDE) -> Chart:
    """The figure as a chart that stands alone, with its title and source."""
    charts = [known for known in figure_names(view.study.folder) if known not in GRIDS]
    if name not in charts:
        cause = f'"{name}" is an HTML table, not a chart.' if name in GRIDS else f'unknown figure "{name}".'
        raise user_error(f"{cause} {suggest(name, charts)}")
    if (figure := figure_of(view, name, width)) is None:
        raise user_error(f'there is no data for the figure "{name}". Fetch replies, or choose another panel.')
    return figure.chart.properties(title=title_of(figure, width))


def title_of(figure: Figure, width: int, credit: str = "") -> dict[str, Any]:
    words = figure.words
    notes = (words["subtitle"], f"{words['source']} {words['caveat']}".strip(), credit)
    lines = [line for note in notes if note for line in theme.wrap(note, width)]
    return {"text": theme.wrap(words["title"], width, 17, bold=True), "fontSize": 17, "subtitle": lines}


def specification(chart: Chart) -> dict[str, Any]:
    """Whatever theme or data transformer a notebook has enabled."""
    with debug_mode(False), alt.theme.enable("none"), alt.data_transformers.enable("valkompass"):
        return chart.to_dict(validate=False)


def _values(data: Any) -> dict[str, Any]:
    """Altair's own conversion of a DataFrame takes ten times as long, and refuses long tables."""
    return {"values": json.loads(data.to_json(orient="records", double_precision=15))}


alt.data_transformers.register("valkompass", _values)


def _config(view: View) -> dict[str, Any]:
    locale = view.format.locale
    numbers = {"decimal": get_decimal_symbol(locale), "thousands": get_group_symbol(locale), "grouping": [3]}
    numbers |= {"currency": ["", ""], "percent": view.format.percent(0).partition("0")[2]}
    return theme.CONFIG | {
        "locale": {"number": numbers},
        "range": theme.CONFIG["range"] | {"category": FALLBACK_COLORS},
    }


def _words(view: View, name: str, figure: Figure) -> dict[str, str]:
    parts = ("title", "subtitle", "description")
    words = figure.words or {part: view.t(f"figure.{name}.{part}", **figure.facts) for part in parts}
    source = f"figure.{name}.source" if f"figure.{name}.source" in view.strings else "figure.source"
    panels = [view.panel_id] if figure.panels is None else figure.panels
    caveats = dict.fromkeys(view.say(view.study.panels[panel].caveat) for panel in panels if panel)
    return words | {"source": view.t(source, **figure.facts), "caveat": " ".join(filter(None, caveats))}
