"""The steps of a build. Each is a part of the output, redone only when what it depends on has changed.

The heavy libraries are imported by the step that needs them, so that an edit to the prose loads none.
"""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path

from valkompass.charts import GRIDS, MODULE_OF, figure_names, own_figure_files
from valkompass.charts.renderer import Renderer
from valkompass.editions.serving import write_editions
from valkompass.editions.stored import stored_editions
from valkompass.errors import UserError
from valkompass.hashes import key_of
from valkompass.publish.article import Block, Document
from valkompass.publish.brand import Brand
from valkompass.publish.cross_references import with_links_mended
from valkompass.publish.fingerprints import Inputs
from valkompass.publish.frame import write_assets, write_frame
from valkompass.publish.layout import Layout
from valkompass.publish.output import Output, StagedFiles
from valkompass.publish.proofread import unused_files
from valkompass.publish.sections import documents_of
from valkompass.report import Report, make_report, report_json
from valkompass.study.load import load_study
from valkompass.study.model import Study
from valkompass.wording.view import View

Articles = list[tuple[Layout, Document]]
Figures = dict[tuple[Layout, Block], Callable[[], str]]  # each waits for its drawings, and gives its HTML
CARD: Block = ("", "")


class Steps:
    def __init__(self, content: Path) -> None:
        self._content, self._inputs = content, Inputs.of(content)
        self._settings = self._inputs.key(".")
        self._data = self._inputs.results_key
        self._wording = self._inputs.key("locales", "templates")
        self._own_figures = self._inputs.key("figures")
        self._editions = stored_editions(content)

    def study(self) -> Study:
        study = _study(self._content, self._settings)
        if self._inputs.changed():  # so the study may not be the one that the key is for
            _study.cache_clear()
        self._wording = key_of(self._wording, Brand.of(study), bool(self._editions))
        return study

    def proofread(self, site: Output, study: Study, renderer: Renderer) -> None:
        def check_figures(_: StagedFiles) -> None:
            from valkompass.charts.own_files import check_own_figures

            check_own_figures(study, renderer)

        if problems := list(unused_files(self._content, study.settings.languages)):
            raise UserError(*problems)
        if own_figure_files(self._content):
            site.part(key_of(self._settings, self._own_figures), check_figures)

    def report(self, site: Output, study: Study, renderer: Renderer | None = None) -> Report:
        """Always read back from JSON, so that a cold build sees just what a cached one does."""

        analysed = site.start_part(self._data, lambda _: report_json().dump_json(make_report(study)).decode())
        if renderer and not site.has(self._data):
            # New results mean new charts and pages, so their libraries are loaded during the wait.
            renderer.start()
            import_module("valkompass.publish.figures")
            import_module("valkompass.publish.pages")
        return _parsed(analysed())

    def articles(self, site: Output, layouts: list[Layout]) -> Articles:
        names = figure_names(self._content)
        return [
            (layout, document)
            for layout in layouts
            for document in documents_of(site, self._key(layout, names), layout.view)
        ]

    def start_figures(self, site: Output, articles: Articles, renderer: Renderer) -> Figures:
        wanted = [(layout, block) for layout, document in articles for block in (CARD, *document.blocks)]
        figures: Figures = {}
        for layout, block in dict.fromkeys(wanted):
            built_in = block == CARD or block[0] in (*MODULE_OF, *GRIDS)
            key = self._key(layout, block, built_in or self._own_figures)
            finish = (lambda _: "") if site.has(key) else _started(layout, block, renderer)
            figures[layout, block] = partial(site.part, key, finish)
        return figures

    def start_data_and_pages(
        self, site: Output, study: Study, report: Report, layouts: list[Layout]
    ) -> Callable[[], list[str]]:
        """Gives a function that waits for the names of the files."""

        def write(files: StagedFiles) -> str:
            from valkompass.publish.pages import write_data_and_pages

            write_data_and_pages(study, report, layouts, files)
            return json.dumps(list(dict.fromkeys(files.names)))

        written = site.start_part(key_of(self._data, "pages", *map(self._key, layouts)), write)
        return lambda: json.loads(written())

    def write_articles(self, site: Output, articles: Articles, figures: Figures) -> None:
        # The cards come last, since they go back to the renderer, and would wait for all its other work.
        html = {place: figures[place]() for place in sorted(figures, key=lambda place: place[1] == CARD)}
        for layout in dict(articles):
            documents = [document for owner, document in articles if owner is layout]
            filling = [[html[layout, block] for block in document.blocks] for document in documents]
            mended = with_links_mended(documents, filling, self._content, layout.language)
            for document, blocks in zip(mended, filling, strict=True):
                write = partial(layout.write_document, document, blocks)
                site.part(self._key(layout, document, blocks), write)

    def write_frame(self, site: Output, study: Study, layouts: list[Layout]) -> None:
        site.part(self._key(layouts[0], "frame"), partial(write_frame, layouts))
        write_assets(site, study)

    def write_editions(self, site: Output, layouts: list[Layout]) -> None:
        if self._editions:
            write_editions(site, layouts, self._editions, self._key(layouts[0], "editions"))

    def commit(self, site: Output, within: str = "") -> int:
        """How many files changed. Nothing is remembered if the content was edited meanwhile."""
        return site.commit(within, remember=not self._inputs.changed())

    def _key(self, layout: Layout, *more: object) -> str:
        return key_of(self._data, self._wording, layout.url, layout.language, *more)


def _started(layout: Layout, block: Block, renderer: Renderer) -> Callable[[StagedFiles], str]:
    from valkompass.publish.figures import start_card, start_figure
    from valkompass.publish.grids import write_grid

    (name, panel), slug, view = block, "--".join(filter(None, block)), layout.view
    if block == CARD:
        return start_card(layout, renderer)
    if panel:
        layout = Layout(View(view.study, view.report, view.language, panel), layout.url)
    if name in GRIDS:
        return lambda files: write_grid(files, layout, name, slug)
    return start_figure(layout, name, slug, renderer)


@lru_cache(maxsize=1)
def _study(content: Path, _key: str) -> Study:
    """A preview builds again and again, mostly with the same study."""
    return load_study(content)


@lru_cache(maxsize=1)
def _parsed(report: str) -> Report:
    return report_json().validate_json(report)
