"""A figure on its way to the page: drawn at two widths, with its table and its downloads."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from valkompass.charts import GRIDS, MODULE_OF, theme
from valkompass.charts.catalogue import figure_of, specification, title_of
from valkompass.charts.figure import Figure
from valkompass.charts.own import fitted_svg
from valkompass.charts.own_files import own_file
from valkompass.charts.renderer import Renderer
from valkompass.charts.svg import Drawing, slim, unmeasured
from valkompass.publish.csv_text import csv_text
from valkompass.publish.grids import write_grid
from valkompass.publish.layout import Layout
from valkompass.publish.output import StagedFiles
from valkompass.publish.standalone import credit, picture, write_standalone
from valkompass.stats.tables import tabulate
from valkompass.wording.view import View

CARD = {"width": 1200, "height": 630}
CARD_CHART = 480  # wide; it is enlarged, so that its labels can be read in a feed
WIDTHS = (theme.NARROW, theme.WIDE)
# Writes a figure's files and returns its HTML, once the renderer has drawn it.
Finish = Callable[[StagedFiles], str]


@dataclass(frozen=True)
class Started:
    figure: Figure
    spec: dict[str, Any]
    svg: Callable[[], str]
    width: int

    def drawing(self, slug: str) -> Drawing:
        drawing = slim(self.svg(), f"{slug}-{self.width}")
        return replace(drawing, width=max(drawing.width, self.width))


def start_figure(layout: Layout, name: str, panel: str, renderer: Renderer) -> Finish:
    """`panel` is empty for the leading one. A figure without data has no files and no HTML."""
    view, slug = layout.view, f"{name}--{panel}" if panel else name
    if panel:
        layout = Layout(View(view.study, view.report, view.language, panel), layout.url)
    if name in GRIDS:
        return lambda files: write_grid(files, layout, name, slug)
    started = [one for width in WIDTHS if (one := _start(layout, name, width, renderer))]
    return partial(_write_figure, layout, name, slug, started) if started else lambda _: ""


def start_card(layout: Layout, renderer: Renderer) -> Finish:
    """The social card shows the article's lead figure."""
    started = _start(layout, layout.view.story.lead_figure, CARD_CHART, renderer)

    def finish(files: StagedFiles) -> str:
        words = started.figure.words if started else {"title": "", "subtitle": ""}
        words = words | {"caveat": layout.view.caveat}  # the card speaks for the whole article
        drawing = started.drawing("card") if started else Drawing(1, 1, Markup())
        card = picture(layout, "card.svg", drawing, **CARD, **words)
        files.write(f"{layout.language}/card.png", renderer.png(card))
        return ""

    return finish


def _start(layout: Layout, name: str, width: int, renderer: Renderer) -> Started | None:
    if (figure := figure_of(layout.view, name, width)) is None:
        return None
    spec = specification(figure.chart)
    if name in MODULE_OF:
        return Started(figure, spec, renderer.svg(unmeasured(spec)).result, width)
    path = own_file(layout.view.study.folder, name, layout.language)
    return Started(figure, spec, partial(fitted_svg, spec, width, path, renderer), width)


def _write_figure(layout: Layout, name: str, slug: str, started: list[Started], files: StagedFiles) -> str:
    stem, wide = f"{layout.language}/figures/{slug}", started[-1]
    figure, drawings = wide.figure, [one.drawing(slug) for one in started]
    keys = [column.key for column in figure.columns]
    _, rows = tabulate(figure.table.reindex(columns=["link", "subtotal", *keys]))

    header = [key.removeprefix("party:") for key in keys]
    files.write(f"{stem}.csv", csv_text(header, (cells for _, subtotal, *cells in rows if not subtotal)))
    origin = f"{layout.view.t('picture.subject')}. {credit(layout)}"
    # A built-in description points to the table on the page.
    described = figure.words["subtitle" if name in MODULE_OF else "description"]
    about = {"title": title_of(figure, wide.width, origin), "description": described}
    spec = json.dumps(about | wide.spec, ensure_ascii=False)
    files.write(f"{stem}.vl.json", layout.brand.recoloured(spec))

    shown = [
        (link, ["–" if cell is None else c.show(cell) for c, cell in zip(figure.columns, cells, strict=True)])
        for link, _, *cells in rows
    ]
    labels = [column.label for column in figure.columns]
    html = layout.render(
        "figure.html", slug=slug, drawings=drawings, widths=WIDTHS, header=labels, rows=shown, **figure.words
    )
    write_standalone(files, layout, slug, drawings[-1], figure.words, html)
    return html
