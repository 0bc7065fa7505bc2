"""One function per figure, and their rendering to SVG.

The names stand here, so that an article can be checked against them without importing Altair.
"""

FIGURES = {
    "panel_figures": (
        "mean_match",
        "lean",
        "closest",
        "topics",
        "answer_style",
        "above_random",
        "null_distribution",
        "checks",
    ),
    "reply_figures": ("statuses", "stability", "thinking", "conditions"),
    "compass_figures": ("strategies", "extremes", "party_map", "cited"),
}
MODULE_OF = {name: f"{__name__}.{module}" for module, names in FIGURES.items() for name in names}
GRIDS = ("match_grid", "answer_grid")  # HTML tables, not charts
