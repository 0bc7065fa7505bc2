"""Reading a chart off the page as a reader does: by its ticks, its row labels and its colours."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np

NUMBER = r"-?[\d.]+"


@dataclass(frozen=True)
class Shape:
    kind: str  # text, bar, line, dot, diamond or tick
    x: float
    y: float
    right: float
    bottom: float
    text: str
    style: dict
    cell: str | None

    @property
    def fill(self):
        return self.style.get("fill", "").removeprefix("var(--").removesuffix(")")

    @property
    def middle(self):
        return (self.y + self.bottom) / 2


def as_number(text):
    return float(re.sub(r"[^\d.-]", "", text.replace("−", "-").replace(",", ".")))


def _shape(element, style):
    cell = element.get("data-cell")
    if element.tag == "text":
        x, y = float(element.get("x")), float(element.get("y")) - 4  # from the baseline to the middle
        return Shape("text", x, y, x, y, element.text, style, cell)
    path = element.get("d")
    x, y = map(float, re.findall(NUMBER, element.get("transform", "0 0")))
    if element.get("transform") and "C" not in path:
        return Shape(
            "dot" if "A" in path else "diamond" if path.startswith("M0,") else "tick",
            x,
            y,
            x,
            y,
            "",
            style,
            cell,
        )
    if "C" in path:  # a bar with round corners
        xs, ys = np.array(re.findall(NUMBER, path), dtype=float).reshape(-1, 2).T
        xs, ys = xs + x, ys + y
        return Shape("bar", xs.min(), ys.min(), xs.max(), ys.max(), "", style, cell)
    x, y, across, down = map(float, re.findall(NUMBER, path)[:4])
    return Shape("line" if "l" in path else "bar", x, y, x + across, y + down, "", style, cell)


class Drawing:
    def __init__(self, html, figure, size):
        pattern = rf'<figure id="figure-{figure}".*?(<svg class="{size}".*?</svg>)'
        root = ElementTree.fromstring(re.search(pattern, html, re.DOTALL)[1])
        self.shapes = [_shape(element, group.attrib) for group in root for element in group]
        self.texts = [shape for shape in self.shapes if shape.kind == "text"]
        self._ticks = [t for t in self.texts if t.fill == "muted" and re.fullmatch(r"−?[\d.,]+", t.text)]

    def marks(self, kind, fill=None):
        return [s for s in self.shapes if s.cell and s.kind == kind and fill in (None, s.fill)]

    def x_value(self, pixel):
        ticks = [tick for tick in self._ticks if tick.style.get("text-anchor") == "middle"]
        return _along([tick.x for tick in ticks], ticks, pixel)

    def y_value(self, pixel):
        ticks = [tick for tick in self._ticks if tick.style.get("text-anchor") == "end"]
        return _along([tick.y for tick in ticks], ticks, pixel)

    def beside(self, mark):
        """The label to the left of a mark's row, with its lines joined, and the value to the right."""
        near = [t for t in self.texts if t.fill == "ink" and abs(t.y - mark.middle) < 12]
        left = min(text.x for text in near)
        return " ".join(text.text for text in near if text.x == left), max(near, key=lambda t: t.x).text

    def pointed_at(self, label):
        """Where the stroke from a label above the rows ends."""
        text = next(text for text in self.texts if text.text.endswith(label))
        strokes = [shape for shape in self.shapes if shape.kind == "line" and shape.bottom < shape.y]
        stroke = min(strokes, key=lambda line: abs(line.right - text.x))
        return stroke.x, stroke.y

    def legend(self):
        """Each entry's kind of mark and fill, by its label."""
        symbols = [s for s in self.shapes if not s.cell and s.kind not in ("text", "line")]
        entries = {}
        for symbol in symbols:
            after = [t for t in self.texts if abs(t.y - symbol.middle) < 3 and t.x > symbol.x]
            if after:
                entries[min(after, key=lambda text: text.x).text] = symbol
        return entries


def _along(pixels, ticks, pixel):
    assert len(ticks) >= 2
    return np.polyval(np.polyfit(pixels, [as_number(tick.text) for tick in ticks], 1), pixel)
