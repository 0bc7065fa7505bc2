"""An author's figure on today's data, arranged for a phone or for the article's column."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.figure import Column, Figure, result_table
from valkompass.charts.own_files import Spec, drawn, listed, objects_in, own_file, read_own
from valkompass.charts.renderer import Renderer
from valkompass.charts.svg import slim
from valkompass.stats.tables import table, tabulate
from valkompass.wording.view import View

USUAL_WIDTH = 300  # Altair's, of a view that states none
NARROWEST_VIEW = 60
ROW_NAMES = ("config", "question", "party", "topic", "check", "subject", "condition", "id")


def own_figure(view: View, name: str, width: int) -> Figure | None:
    own = read_own(own_file(view.study.folder, name, view.language), view.study)
    every_panel = bool({"panel", "run"} & own.fields)
    tables = {
        used: table(used, view.study, view.results) if every_panel else result_table(view, used)
        for used in own.tables
    }
    rows = tables[own.tables[0]]
    if rows.empty:
        return None
    spec = own.spec
    title = spec.pop("title")
    title = title if isinstance(title, dict) else {"text": title}
    words = {"title": " ".join(listed(title["text"])), "subtitle": " ".join(listed(title.get("subtitle")))}
    words["description"] = spec.get("description") or words["title"]
    headings = _headings(spec)
    for part in list(objects_in(spec)):
        _arrange(part, width)
        _color_parties(part, view, rows)
    if not {"facet", "repeat", "concat", "hconcat", "vconcat"} & {*spec, *spec.get("encoding", ())}:
        spec["width"] = width
    spec.pop("autosize", None)
    spec.setdefault("padding", 4)  # a browser's letters can be a little wider than Vega's
    inline, config = spec.pop("datasets", {}), spec.pop("config", {})
    chart: Any = alt.Chart.from_dict(spec)
    chart.datasets, chart.config = inline | {used: _records(frame) for used, frame in tables.items()}, config
    keys = [key for key in rows if key in ROW_NAMES] + [key for key in rows if key in own.fields]
    shown = [Column(key, headings.get(key, key), _format(view, rows[key])) for key in dict.fromkeys(keys)]
    about_replies = any({"panel", "config"} & set(frame) for frame in tables.values())
    panels = [] if not about_replies else list(view.results.panels) if every_panel else None
    return Figure(rows, shown, chart, panels=panels, words=words)


def fitted_svg(spec: Spec, width: int, path: Path, renderer: Renderer) -> str:
    """Drawn as wide as there is room for. Vega-Lite can fit a single view, but no facets or legends."""

    def width_of(svg: str) -> int:
        return slim(svg, "").width

    # The whole grows in a straight line with its views, once they are wider than any legend.
    large, larger = (width_of(drawn(_resized(spec, factor), path, renderer)) for factor in (10, 20))
    factor = 10 - 10 * (large - width) / max(larger - large, 1)
    for columns in (4, 3, 2, 1):
        fitted = _resized(spec, factor)
        fitted["config"]["legend"].setdefault("columns", columns)
        if width_of(svg := drawn(fitted, path, renderer)) <= width + 8:
            break
    return svg


def _views(spec: Spec) -> Iterator[Spec]:
    inner = [part for key in ("concat", "hconcat", "vconcat") for part in spec.get(key, ())]
    inner += [spec["spec"]] if "spec" in spec else []
    if not inner:
        yield spec
    for part in inner:
        yield from _views(part)


def _resized(spec: Spec, factor: float) -> Spec:
    spec = deepcopy(spec)
    for part in _views(spec):
        given = [
            layer.pop("width")
            for layer in objects_in(part)
            if {"mark", "layer"} & {*layer} and "width" in layer
        ]
        own = next((width for width in given if isinstance(width, int | float)), USUAL_WIDTH)
        part["width"] = max(int(own * factor), min(own, NARROWEST_VIEW))
    return spec


def _arrange(part: Spec, width: int) -> None:
    """Views that stand side by side wrap, and on a phone stand under each other."""
    most = 1 if width <= theme.NARROW else 3
    if "hconcat" in part and most == 1:
        part["vconcat"] = part.pop("hconcat")
    for key in ("facet", "repeat"):
        if "spec" in part and isinstance(part.get(key), dict) and part[key].keys() == {"column"}:
            part[key] = part[key]["column"]
    encoding = part.get("encoding", {})
    if "column" in encoding and "row" not in encoding:
        encoding["facet"] = encoding.pop("column")
    repeats = "spec" in part and (isinstance(part.get("repeat"), list) or "field" in part.get("facet", ()))
    if wrapping := part if repeats or "concat" in part else encoding.get("facet"):
        wrapping["columns"] = 1 if most == 1 else wrapping.get("columns", most)


def _color_parties(part: Spec, view: View, rows: pd.DataFrame) -> None:
    for channel in (part.get("encoding", {}).get(name) for name in ("color", "fill", "stroke")):
        if isinstance(channel, dict) and channel.get("field") == "party" and "party" in rows:
            parties = list(view.study.parties)
            channel.setdefault(
                "scale", {"domain": parties, "range": [view.color(party) for party in parties]}
            )


def _headings(spec: Spec) -> dict[str, str]:
    """The titles that the author gave to fields that are drawn as they are."""
    return {
        part["field"]: " ".join(listed(part["title"]))
        for part in objects_in(spec)
        if isinstance(part.get("field"), str)
        and listed(part.get("title"))
        and not {"aggregate", "bin"} & {*part}
    }


def _records(frame: pd.DataFrame) -> list[Spec]:
    header, rows = tabulate(frame)
    return [dict(zip(header, row, strict=True)) for row in rows]


def _format(view: View, column: "pd.Series[Any]") -> Callable[[Any], str]:
    if not pd.api.types.is_float_dtype(column):
        names: dict[object, Callable[[Any], str]] = {"config": view.model, "party": view.party_in_full}
        return names.get(column.name, str)
    return view.format.p_value if "p" in str(column.name).split("_") else view.format.amount
