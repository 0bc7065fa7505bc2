"""Vega's SVG, cut down to what a page needs. Only shapes and text are kept, so nothing can load or link."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from markupsafe import Markup, escape

from valkompass.charts.theme import FONT_SIZE, PALETTE

# Each with the value that goes without saying.
STYLE = dict.fromkeys(("fill", "stroke", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"), "")
STYLE |= dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stroke-width"), "1")
STYLE |= {
    "text-anchor": "start",
    "font-weight": "normal",
    "font-style": "normal",
    "font-size": f"{FONT_SIZE}px",
}
DEFINITIONS = ("defs", "linearGradient", "radialGradient", "stop", "pattern", "clipPath", "rect", "path")
VARIABLES = {color: name for name, color in PALETTE.items()}
VARIABLES |= dict.fromkeys(("black", "#000", "#000000"), "ink")
VARIABLES |= dict.fromkeys(("white", "#fff", "#ffffff"), "paper")
TRANSLATE = re.compile(r"translate\(([^,]+),([^)]+)\)(.*)")
DECIMAL = re.compile(r"-?\d+\.\d+(?:e-?\d+)?")
BOX = re.compile(r"M(-?[\d.e-]+),(-?[\d.e-]+)([hl][^A-Y]*)")
PLAIN_VALUE = re.compile(r"[\w#., %-]*|(rgba?|hsla?)\([\d., %]*\)|url\(#\w+\)")


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    shapes: Markup

    @property
    def themed(self) -> Markup:
        """With the palette as CSS variables, for light and dark."""
        shapes = str(self.shapes)
        for color, name in VARIABLES.items():
            shapes = shapes.replace(f'="{color}"', f'="var(--{name})"')
        return Markup(shapes)


def unmeasured(spec: dict[str, Any]) -> dict[str, Any]:
    """A built-in chart with labels of size zero, which `slim` restores.

    Measuring text takes most of Vega's time. These charts reserve the room for their labels themselves.
    """
    config = spec["config"]
    sizes = {"text": config["text"] | {"fontSize": 0}, "axis": config["axis"] | {"labelFontSize": 0}}
    return spec | {"config": config | sizes}


def slim(svg: str, name: str) -> Drawing:
    """Flattens the groups, rounds to a tenth of a pixel, and states each style once.

    `name` starts the ids of gradients and clips, which must be unique on a page.
    """
    root = fromstring(svg)
    shapes = "".join(map(_definition, root.iterfind("{*}defs"))) + _grouped(root, count())
    for number, element in enumerate(root.iterfind(".//*[@id]")):
        for before, after in ((' id="', '"'), ('="url(#', ')"')):
            shapes = shapes.replace(before + element.attrib["id"] + after, f"{before}{name}-{number}{after}")
    return Drawing(round(float(root.attrib["width"])), round(float(root.attrib["height"])), Markup(shapes))


def _grouped(parent: Element, marks: Iterator[int]) -> str:
    runs = groupby(_shapes(parent, 0, 0, marks), key=lambda item: item[0])
    return "".join(f"<g{style}>{''.join(shape for _, shape in run)}</g>" for style, run in runs)


def _shapes(parent: Element, left: float, top: float, marks: Iterator[int]) -> Iterator[tuple[str, str]]:
    """Each with its style."""
    for element in parent:
        tag, given = _tag(element), element.attrib
        moved = TRANSLATE.match(given.get("transform", ""))
        x, y, turned = (left + float(moved[1]), top + float(moved[2]), moved[3]) if moved else (left, top, "")
        if given.get("font-size") == "0px":  # on its middle, as all of `unmeasured` text is
            y, given["font-size"] = y + round(0.3 * FONT_SIZE), STYLE["font-size"]
        placed = f' transform="translate({_short(x)} {_short(y)}){escape(_rounded(turned))}"'
        style = _attributes(
            {key: given[key] for key, usual in STYLE.items() if given.get(key, usual) != usual}
        )
        if tag == "g" and "clip-path" in given:
            yield placed + _attributes({"clip-path": given["clip-path"]}), _grouped(element, marks)
        elif tag == "g":
            yield from _shapes(element, x, y, marks)
        elif given.get("opacity") == "0" or not {"fill", "stroke"} & given.keys():
            continue
        elif tag == "text":
            for number, line in enumerate(list(element) or [element]):
                down = number * float(line.get("dy", 0))
                where = (
                    f'{placed} y="{_short(down)}"' if turned else f' x="{_short(x)}" y="{_short(y + down)}"'
                )
                yield style, f"<text{where}>{escape(line.text)}</text>" if line.text else ""
        elif tag in ("line", "path"):
            path = given.get("d", "") if tag == "path" else f"M0,0l{given['x2']},{given['y2']}"
            if not turned and (box := BOX.fullmatch(path)):
                placed, path = "", f"M{_short(x + float(box[1]))} {_short(y + float(box[2]))}{box[3]}"
            unfilled = "" if "fill" in given else ' fill="none"'
            yield style + unfilled, f'<path{_tooltip(given, marks)}{placed} d="{escape(_rounded(path))}"/>'


def _tooltip(given: dict[str, str], marks: Iterator[int]) -> str:
    """A built-in mark is described by its cell in the figure's table, and an author's by Vega-Lite."""
    label = given.get("aria-label", "")
    if re.fullmatch(r"\d+( \d+)?", label):
        return f' data-cell="{label}"'
    return f' data-cell="{next(marks)}" data-tip="{escape(label)}"' if label else ""


def _definition(element: Element) -> str:
    tag, inner = _tag(element), "".join(map(_definition, element))
    return f"<{tag}{_attributes(element.attrib)}>{inner}</{tag}>" if tag in DEFINITIONS else ""


def _attributes(given: dict[str, str]) -> str:
    return "".join(f' {name}="{value}"' for name, value in given.items() if PLAIN_VALUE.fullmatch(value))


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _short(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def _rounded(path: str) -> str:
    return DECIMAL.sub(lambda number: _short(float(number[0])), path)
