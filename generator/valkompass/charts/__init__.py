"""Figures: each is one function that gives a table and an Altair chart, and is registered here.

Only names stand here, so that an article can be checked against them without importing Altair.
"""

from pathlib import Path

FIGURES = {
    "controls": "controls",
    "main_line": "axis",
    "panel_figures": "mean_match lean closest topics answer_style above_random null_distribution checks",
    "reply_figures": "statuses stability thinking conditions",
    "own_words": "own_words",
    "compass_figures": "strategies extremes party_map cited",
    "advice_figures": "advice advice_shares advisers",
}
MODULE_OF = {name: f"{__name__}.{module}" for module, names in FIGURES.items() for name in names.split()}
GRIDS = ("match_grid", "answer_grid")  # HTML tables, not charts


def own_figure_files(content: Path) -> list[Path]:
    """An author's figures: NAME.json, and NAME.sv.json where a language has its own."""
    return sorted(content.glob("figures/[!.]*.json"))


def figure_names(content: Path) -> list[str]:
    """All that `figure("…")` can show in this study."""
    own = (path.name.partition(".")[0] for path in own_figure_files(content))
    return list(dict.fromkeys([*MODULE_OF, *GRIDS, *own]))
