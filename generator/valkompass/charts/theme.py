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
