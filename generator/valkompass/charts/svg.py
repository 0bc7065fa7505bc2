"""Vega's SVG, cut down to what a page needs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

from markupsafe import Markup, escape

from valkompass.charts.theme import FONT_SIZE, PALETTE

STYLE = ("fill", "stroke", "stroke-width", "text-anchor", "font-weight")
DEFAULTS = {("text-anchor", "start"), ("font-weight", "normal"), ("stroke-width", "1")}
TRANSLATE = re.compile(r"translate\(([^,]+),([^)]+)\)")
DECIMAL = re.compile(r"-?\d+\.\d+(?:e-?\d+)?")
START_OF_PATH = re.compile(r"M(-?[\d.e-]+),(-?[\d.e-]+)(h.*)")
Style = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    shapes: Markup

    @property
    def themed(self) -> Markup:
        """With the palette as CSS variables, for light and dark."""
        shapes = str(self.shapes)
        for name, color in PALETTE.items():
            shapes = shapes.replace(f'="{color}"', f'="var(--{name})"')
        return Markup(shapes)


def unmeasured(spec: dict[str, Any]) -> dict[str, Any]:
    """The same chart for `slim`, three times as fast to draw.

    Vega spends most of its time measuring text, which it skips at size zero. Our labels are laid out
    already and get their size from the page, so only the shift to the baseline has to be made up.
    """
    config, to_middle, to_top = spec["config"], round(0.3 * FONT_SIZE), round(0.79 * FONT_SIZE)
    return spec | {
        "config": config
        | {
            "text": {"fontSize": 0, "dy": to_middle},
            "axis": config["axis"] | {"labelFontSize": 0},
            "axisX": {"labelPadding": config["axis"]["labelPadding"] + to_top},
            "axisY": {"labelOffset": to_middle},
        }
    }


def slim(svg: str) -> Drawing:
    """Flattens the groups, rounds to a tenth of a pixel, and states each style once."""
    root = ElementTree.fromstring(svg)
    groups = []
    for style, run in groupby(_shapes(root, 0, 0), key=lambda item: item[0]):
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in style)
        groups.append(f"<g{attributes}>{''.join(shape for _, shape in run)}</g>")
    return Drawing(int(root.attrib["width"]), int(root.attrib["height"]), Markup("".join(groups)))


def _shapes(parent: ElementTree.Element, left: float, top: float) -> Iterator[tuple[Style, str]]:
    for element in parent:
        tag, given = element.tag.rpartition("}")[2], element.attrib
        moved = TRANSLATE.match(given.get("transform", ""))
        x, y = (left + float(moved[1]), top + float(moved[2])) if moved else (left, top)
        if tag == "g":
            yield from _shapes(element, x, y)
            continue
        if given.get("class") in ("background", "foreground") or given.get("opacity") == "0":
            continue
        style = tuple(
            (name, given[name]) for name in STYLE if name in given and (name, given[name]) not in DEFAULTS
        )
        label = given.get("aria-label", "")
        cell = f' data-cell="{label}"' if re.fullmatch(r"\d+( \d+)?", label) else ""
        if tag == "text" and element.text:
            yield style, f'<text x="{_short(x)}" y="{_short(y)}">{escape(element.text)}</text>'
        elif tag == "line":
            across, down = _short(float(given["x2"])), _short(float(given["y2"]))
            yield style, f'<path d="M{_short(x)} {_short(y)}l{across} {down}"/>'
        elif tag == "path" and (box := START_OF_PATH.fullmatch(given["d"])):
            start = f"M{_short(x + float(box[1]))} {_short(y + float(box[2]))}"
            yield style, f'<path{cell} d="{start}{_rounded(box[3])}"/>'
        elif tag == "path":
            yield (
                style,
                f'<path{cell} transform="translate({_short(x)} {_short(y)})" d="{_rounded(given["d"])}"/>',
            )


def _short(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def _rounded(path: str) -> str:
    return DECIMAL.sub(lambda number: _short(float(number[0])), path)
