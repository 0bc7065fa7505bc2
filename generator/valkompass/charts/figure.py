"""What every figure consists of: a table, and a way to draw it at any width."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import altair as alt

Row = dict[str, Any]


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    show: Callable[[Any], str] = str


@dataclass(frozen=True)
class Figure:
    """The first column names the row; a row's "href" leads to the replies behind it."""

    columns: list[Column]
    rows: list[Row]
    draw: Callable[[int], "alt.LayerChart"]
    facts: dict[str, Any] = field(default_factory=dict)  # for its title and subtitle
