"""A figure on its way to the page: drawn at two widths, with its table and its downloads."""

import json
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any

from valkompass.charts import GRIDS, MODULE_OF, theme
from valkompass.charts.figure import Figure
from valkompass.charts.renderer import Renderer
from valkompass.publish.layout import Layout
from valkompass.publish.output import StagedFiles
from valkompass.wording.view import View

CARD = {"width": 1200, "height": 630}


@dataclass
class FigureJob:
    home: Layout
    block: tuple[str, str]
    key: str
    renderer: Renderer
    _figure: Figure | None = None
    _specs: list[dict[str, Any]] = field(default_factory=list)
    _drawn: list[Future[str]] = field(default_factory=list)

    @cached_property
    def layout(self) -> Layout:
        view, panel = self.home.view, self.block[1]
        return (
            Layout(View(view.study, view.report, view.language, panel), self.home.url) if panel else self.home
        )

    @property
    def is_card(self) -> bool:
        return self.block == self.home.card_figure

    @property
    def name(self) -> str:
        """The social card shows the lead figure, or the compass itself until there is one."""
        return ("mean_match" if self.layout.view.summary else "extremes") if self.is_card else self.block[0]

    def start(self) -> None:
        if self.name in GRIDS:
            return
        from altair.utils.schemapi import debug_mode

        from valkompass.charts.svg import unmeasured

        self._figure = getattr(import_module(MODULE_OF[self.name]), self.name)(self.layout.view)
        if self._figure:
            widths = (theme.WIDE,) if self.is_card else (theme.NARROW, theme.WIDE)
            # Validation takes longer than drawing; the tests hold every figure to the schema.
            with debug_mode(False):
                self._specs = [self._figure.draw(width).to_dict(validate=False) for width in widths]
            self._drawn = [self.renderer.svg(unmeasured(spec)) for spec in self._specs]

    def finish(self, files: StagedFiles) -> str:
        """Writes the downloads, and returns the HTML: none for a figure without data."""
        from valkompass.charts.svg import slim
        from valkompass.publish.csv_text import csv_text
        from valkompass.publish.grids import write_grid

        layout, view = self.layout, self.layout.view
        slug = "--".join(filter(None, self.block))
        stem = f"{view.language}/figures/{slug}"
        if self.name in GRIDS:
            return write_grid(files, layout, self.name, slug)
        if (figure := self._figure) is None:
            return ""
        drawings = [slim(drawn.result()) for drawn in self._drawn]
        words = {part: view.t(f"figure.{self.name}.{part}", **figure.facts) for part in ("title", "subtitle")}
        words["source"] = view.t(
            "figure.cited.source" if self.name == "cited" else "figure.source", **figure.facts
        )
        if self.is_card:
            card = layout.render(
                "card.svg", drawing=drawings[-1], wrap=theme.wrap, palette=theme.PALETTE, **CARD, **words
            )
            files.write(f"{view.language}/card.png", self.renderer.png(card).result())
            return ""
        keys = [column.key for column in figure.columns]
        files.write(f"{stem}.csv", csv_text(keys, ([row.get(key) for key in keys] for row in figure.rows)))
        files.write(
            f"{stem}.svg",
            layout.render(
                "figure.svg", drawing=drawings[-1], wrap=theme.wrap, palette=theme.PALETTE, **words
            ),
        )
        spec = self._specs[-1] | {"description": f"{words['title']}. {words['subtitle']}"}
        files.write(f"{stem}.vl.json", json.dumps(spec, ensure_ascii=False))
        rows = [
            (row.get("href"), ["–" if row.get(c.key) is None else c.show(row[c.key]) for c in figure.columns])
            for row in figure.rows
        ]
        description = view.t(f"figure.{self.name}.description", **figure.facts)
        header = [column.label for column in figure.columns]
        return layout.render(
            "figure.html",
            slug=slug,
            drawings=drawings,
            description=description,
            header=header,
            rows=rows,
            **words,
        )
