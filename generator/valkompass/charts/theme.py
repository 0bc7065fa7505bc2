"""Colours and type. Charts are drawn in the light palette; on a page each colour becomes a CSS variable."""

import unicodedata
from functools import cache
from typing import Any

NARROW, WIDE = 328, 680  # a 360 px phone less its margins, and the article's column
FONT_SIZE = 12
LINE = 15
OVERHANG = 14  # room for the label of a tick at the very end of an axis
WITH_OVERHANG = {"top": 5, "bottom": 3, "left": OVERHANG, "right": OVERHANG}

PALETTE = {
    "ink": "#1c1f24",
    "muted": "#596069",
    "soft": "#a7adb6",
    "band": "#cdd2d9",
    "rule": "#dfe2e6",
    "wash": "#eef0f2",
    "paper": "#fffefd",
    "accent": "#2a5c8a",
    "accent-light": "#9dbbd6",
    "warm": "#b5542c",
    "warm-light": "#e9c3a6",
    "heat-0": "#f5f7f9",
    "heat-1": "#dfe9f2",
    "heat-2": "#c2d7e8",
    "heat-3": "#9fc0dc",
    "heat-4": "#79a6cd",
}
INK, MUTED, SOFT, RULE, WASH, PAPER = (
    PALETTE[name] for name in ("ink", "muted", "soft", "rule", "wash", "paper")
)
ACCENT, ACCENT_LIGHT, WARM, WARM_LIGHT = (
    PALETTE[name] for name in ("accent", "accent-light", "warm", "warm-light")
)
BAND = PALETTE["band"]
HEAT_STEPS = 5
RAMP = ["#dce8f3", "#3d6fb4"]  # both ends show on light and on dark paper

_GUIDE = {
    "labelFontSize": FONT_SIZE,
    "titleFontSize": FONT_SIZE,
    "titleFontWeight": "normal",
    "titleColor": MUTED,
}
CONFIG: dict[str, Any] = {
    "font": "sans-serif",
    "background": PAPER,
    "padding": {"top": 5, "bottom": 3},
    "view": {"stroke": None},
    "mark": {"color": ACCENT},
    "point": {"filled": True, "size": 130, "opacity": 1, "stroke": INK, "strokeWidth": 1},
    "rule": {"color": INK},
    "text": {"color": INK, "fontSize": FONT_SIZE, "lineHeight": LINE},
    "range": {"ramp": RAMP, "heatmap": RAMP},
    "title": {"color": INK, "subtitleColor": MUTED, "anchor": "start", "offset": 12},
    "header": _GUIDE | {"labelColor": INK, "labelFontWeight": "bold"},
    "axis": _GUIDE
    | {"labelColor": MUTED, "labelPadding": 6, "labelLineHeight": LINE, "ticks": False, "labelFlush": False}
    | {"gridColor": RULE, "domain": False, "domainColor": MUTED, "tickColor": MUTED},
    "axisDiscrete": {"labelColor": INK},
    "legend": _GUIDE
    | {"labelColor": MUTED, "orient": "top", "offset": 6, "symbolSize": 100, "columnPadding": 9},
}


def heat_step(value: float, low: float, high: float) -> int:
    return min(int(HEAT_STEPS * (value - low) / (high - low)), HEAT_STEPS - 1) if high - low > 1e-9 else 0


def ink_on(color: str) -> str:
    """For letters on a party's colour. Neither is in the palette, since dark mode must not swap them."""
    return "#111111" if luminance(color) > 0.19 else "#fdfdfd"


def luminance(color: str) -> float:
    """As WCAG 2 defines it."""
    parts = (part / 255 for part in bytes.fromhex(color[1:]))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def text_width(text: str, size: float = FONT_SIZE, bold: bool = False) -> float:
    """A slight overestimate for Arial and its look-alikes, the same on every machine."""
    return size * (1.09 if bold else 1.02) * sum(map(_letter_width, text))


@cache
def _letter_width(letter: str) -> float:
    if letter in "iljI.,:;'’|! \u00a0":
        return 0.28
    if letter in "ftr()-/":
        return 0.34
    if letter in "mwMW%@…▲▼" or unicodedata.east_asian_width(letter) in "WF":
        return 0.95
    return 0.72 if letter.isupper() else 0.57


def shortened(text: str, width: float, bold: bool = False) -> str:
    while len(text) > 2 and text_width(text, bold=bold) > width:
        text = text[:-2] + "…"
    return text


def wrap(text: str, width: float, size: float = FONT_SIZE, bold: bool = False) -> list[str]:
    """Lines that fit, broken inside a word only where the word alone is too long."""
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and text_width(f"{lines[-1]} {word}", size, bold) > width:
            lines.append("")
        spaced = (" " if lines[-1] else "") + word
        for piece in [spaced] if text_width(word, size, bold) <= width else spaced:
            if text_width(lines[-1] + piece, size, bold) > width:
                lines.append("")
            lines[-1] += piece
    return lines


def fitted(text: str, width: float, height: float, largest: int, bold: bool = False) -> tuple[int, list[str]]:
    """The largest type at which all of the text fits a box, with no word broken if that can be helped."""
    longest = max(text_width(word, 1, bold) for word in text.split(" "))
    for size in range(largest, 1, -1):
        lines = wrap(text, width, size, bold)
        if 1.2 * size * len(lines) <= height and (size * longest <= width or size <= largest / 2):
            break
    return size, lines
