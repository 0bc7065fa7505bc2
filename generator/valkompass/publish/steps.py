"""The steps of a build. Each is a part of the output, redone only when what it depends on has changed.

The heavy libraries are imported by the step that needs them, so that an edit to the prose loads none.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from importlib import import_module

from valkompass.charts import GRIDS, MODULE_OF, figure_names, own_figure_files
from valkompass.charts.renderer import Renderer
from valkompass.editions.serving import write_editions
from valkompass.editions.stored import stored_editions
from valkompass.hashes import key_of
from valkompass.publish.article import Block, Document
from valkompass.publish.brand import Brand
from valkompass.publish.cross_references import with_links_mended
from valkompass.publish.fingerprints import Inputs
from valkompass.publish.frame import write_assets, write_frame
from valkompass.publish.layout import Layout
from valkompass.publish.output import Output, StagedFiles
from valkompass.publish.sections import documents_of
from valkompass.report import Report, make_report
from valkompass.study.load import load_study
from valkompass.study.model import Study

Articles = list[tuple[Layout, Document]]
# Each with its key, and a function that waits for its drawings and gives its HTML.
Figures = dict[tuple[Layout, Block], tuple[str, Callable[[], str]]]
CARD: Block = ("", "")


def read_study(inputs: Inputs) -> Study:
    study = _study(inputs.folder, inputs.key("."))
    if inputs.changed():  # so the study may not be the one that the key is for
        _study.cache_clear()
    return study


class Steps:
    def __init__(self, site: Output, inputs: Inputs, study: Study) -> None:
        self._site, self._inputs, self._study = site, inputs, study
        self._editions = stored_editions(study.folder)
        self._data, self._own_figures = inputs.results_key, inputs.key(".", "figures")
        self._wording = key_of(inputs.key("locales", "templates"), Brand.of(study), bool(self._editions))

    def check_own_figures(self, renderer: Renderer) -> None:
        def check(_: StagedFiles) -> None:
            from valkompass.charts.own_files import check_own_figures

            check_own_figures(self._study, renderer)

        if own_figure_files(self._study.folder):
            self._site.part(self._own_figures, check)

    def report(self, renderer: Renderer | None = None) -> Report:
        """Always read back from JSON, so that a cold build sees just what a cached one does."""
        analysed = self._site.start_part(self._data, lambda _: make_report(self._study).to_json())
        if renderer and not self._site.has(self._data):
            # New results mean new charts and pages, so their libraries are loaded during the wait.
            renderer.start()
            import_module("valkompass.publish.figures")
            import_module("valkompass.publish.pages")
        return _parsed(analysed())

    def articles(self, layouts: list[Layout]) -> Articles:
        names = figure_names(self._study.folder)
        return [
            (layout, document)
            for layout in layouts
            for document in documents_of(self._site, self._key(layout, names), layout.view)
        ]

    def start_figures(self, articles: Articles, renderer: Renderer) -> Figures:
        wanted = [(layout, block) for layout, document in articles for block in (CARD, *document.blocks)]
        figures: Figures = {}
        for layout, block in dict.fromkeys(wanted):
            built_in = block == CARD or block[0] in (*MODULE_OF, *GRIDS)
            key = self._key(layout, block, built_in or self._own_figures)
            finish = (lambda _: "") if self._site.has(key) else _started(layout, block, renderer)
            figures[layout, block] = key, partial(self._site.part, key, finish)
        return figures

    def start_data_and_pages(self, report: Report, layouts: list[Layout]) -> Callable[[], list[str]]:
        """Gives a function that waits for the names of the files."""

        def write(files: StagedFiles) -> list[str]:
            from valkompass.publish.pages import write_data_and_pages

            write_data_and_pages(self._study, report, layouts, files)
            return list(dict.fromkeys(files.names))

        return self._site.start_part(key_of(self._data, "pages", *map(self._key, layouts)), write)

    def write_articles(self, articles: Articles, figures: Figures) -> None:
        # The cards come last, since they go back to the renderer, and would wait for all its other work.
        in_turn = sorted(figures.items(), key=lambda item: item[0][1] == CARD)
        html = {place: finish() for place, (_, finish) in in_turn}
        for layout in dict(articles):
            documents = [document for owner, document in articles if owner is layout]
            filling = [[html[layout, block] for block in document.blocks] for document in documents]
            mended = with_links_mended(documents, filling, self._study.folder, layout.language)
            for document, blocks in zip(mended, filling, strict=True):
                key = self._key(layout, document, [figures[layout, block][0] for block in document.blocks])
                self._site.part(key, partial(layout.write_document, document, blocks))

    def write_frame(self, layouts: list[Layout]) -> None:
        """All that surrounds the pages, with the assets and the editions."""
        names = sorted(self._site.names())
        self._site.part(self._key(layouts[0], "frame", names), partial(write_frame, layouts, names))
        write_assets(self._site, self._study)
        if self._editions:
            write_editions(self._site, layouts, self._editions, self._key(layouts[0], "editions"))

    def commit(self, within: str = "") -> list[str]:
        """The files that changed. Nothing is remembered if the content was edited meanwhile."""
        return self._site.commit(within, remember=not self._inputs.changed())

    def _key(self, layout: Layout, *more: object) -> str:
        return key_of(self._data, self._wording, layout.url, layout.language, *more)


def _started(layout: Layout, block: Block, renderer: Renderer) -> Callable[[StagedFiles], str]:
    from valkompass.publish.figures import start_card, start_figure

    return start_card(layout, renderer) if block == CARD else start_figure(layout, *block, renderer)


# A preview builds again and again, mostly with the same study and results.
_study = lru_cache(maxsize=1)(lambda content, _key: load_study(content))
_parsed = lru_cache(maxsize=1)(Report.from_json)
