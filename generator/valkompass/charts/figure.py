"""What a figure consists of, and the result tables that it is made from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import altair as alt
import pandas as pd

from valkompass.stats.tables import table
from valkompass.wording.view import View

Chart = alt.Chart | alt.LayerChart | alt.FacetChart
NOT_COUNTED = "\u00a0†"


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    show: Callable[[Any], str] = str


@dataclass(frozen=True)
class Figure:
    """In the table, `link` leads to the replies behind a row, and `subtotal` marks a sum of other rows."""

    table: pd.DataFrame
    columns: list[Column]  # those that readers get; the first names the row
    chart: Chart
    facts: dict[str, Any] = field(default_factory=dict)  # for its title and subtitle
    panels: list[str] | None = None  # whose replies it draws, where that is not just the panel in focus
    words: dict[str, str] = field(default_factory=dict)  # an author's own title, subtitle and description


def columns(view: View, **shown: Callable[[Any], str]) -> list[Column]:
    return [Column(key, view.t(f"label.{key}"), show) for key, show in shown.items()]


def model_label(view: View, config: str) -> str:
    """Marked if it does not count in the panel."""
    return view.model(config) + (NOT_COUNTED if view.panel and config in view.panel.left_out else "")


def party_table(view: View, name: str) -> pd.DataFrame:
    rows = result_table(view, name)
    return rows[rows["party"].isin(view.results.ranked)].reset_index(drop=True)


def result_table(view: View, name: str) -> pd.DataFrame:
    """A table of the data set, less the rows of other panels than the one in focus."""
    return _in_focus(view, name).copy(deep=False)


@lru_cache(maxsize=8)
def _in_focus(view: View, name: str) -> pd.DataFrame:
    """Kept, since several figures draw on one table, and each at two widths."""
    rows = table(name, view.study, view.results)
    if "panel" in rows:
        rows = rows[rows["panel"] == view.panel_id]
    elif "config" in rows and view.panel:
        rows = rows[rows["config"].isin(view.panel.configs) & (rows["run"] == view.panel.run)]
    return rows.reset_index(drop=True)
