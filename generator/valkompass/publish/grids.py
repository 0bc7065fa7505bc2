"""The two large grids. As HTML tables they are figure, data and links in one, and far smaller than SVG."""

from dataclasses import dataclass
from math import ceil

from valkompass.publish.csv_text import csv_text
from valkompass.publish.grid_pictures import answer_grid, drawing_of, match_grid, option_mark
from valkompass.publish.layout import Layout
from valkompass.publish.output import StagedFiles
from valkompass.publish.standalone import write_standalone

MOST_COLUMNS = 36  # that fit a desktop screen, and a sheet of A4


@dataclass(frozen=True)
class Columns:
    """Those of one table of the answer grid."""

    parties: list[str]
    configs: list[str]

    @property
    def width(self) -> int:
        return len(self.parties) + len(self.configs)


def write_grid(files: StagedFiles, layout: Layout, name: str, slug: str) -> str:
    view = layout.view
    if not view.panel or not any(config.scores for config in view.panel.configs.values()):
        return ""
    # A party that answered too little to be ranked is still shown here, and marked.
    parties = [party for party, about in view.study.parties.items() if about.shown]
    grid = (match_grid if name == "match_grid" else answer_grid)(view, view.panel, parties)
    files.write(f"{view.language}/figures/{slug}.csv", csv_text(None, grid.table))
    blocks = _in_blocks(parties, list(view.panel.configs))
    html = layout.render(f"{name}.html", slug=slug, mark=option_mark, parties=parties, blocks=blocks)
    words = {part: view.t(f"figure.{name}.{part}") for part in ("title", "subtitle")}
    words |= {"source": view.t("figure.source"), "caveat": view.caveat}
    write_standalone(files, layout, slug, drawing_of(layout, grid), words, html)
    return html


def _in_blocks(parties: list[str], configs: list[str]) -> list[Columns]:
    """Each table repeats the parties, unless they would take more than half of it."""
    if len(parties) + len(configs) <= MOST_COLUMNS or len(parties) <= MOST_COLUMNS / 2:
        return [Columns(parties, part) for part in _even_parts(configs, MOST_COLUMNS - len(parties))]
    return [
        *(Columns(part, []) for part in _even_parts(parties, MOST_COLUMNS)),
        *(Columns([], part) for part in _even_parts(configs, MOST_COLUMNS)),
    ]


def _even_parts(names: list[str], most: int) -> list[list[str]]:
    size = ceil(len(names) / ceil(len(names) / most))
    return [names[start : start + size] for start in range(0, len(names), size)]
