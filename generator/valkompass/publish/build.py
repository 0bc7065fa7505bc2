"""The build, from content to site."""

from contextlib import closing
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

from pydantic import TypeAdapter

from valkompass.charts.renderer import Renderer
from valkompass.errors import UserError, user_error
from valkompass.publish.figures import FigureJob
from valkompass.publish.fingerprints import Inputs, key_of
from valkompass.publish.frame import write_assets, write_frame
from valkompass.publish.layout import Layout
from valkompass.publish.output import Output, StagedFiles, open_output
from valkompass.publish.proofread import unused_files
from valkompass.publish.sections import documents_of
from valkompass.report import Report, check_publishable, make_report
from valkompass.study.fields import check_address
from valkompass.study.load import load_study
from valkompass.study.model import Study
from valkompass.wording.view import View


@dataclass(frozen=True)
class Built:
    study: Study
    report: Report
    changed: int  # files


def build_site(
    content: Path,
    out: Path,
    url: str | None = None,
    cache: Path | None = None,
    renderer: Renderer | None = None,
    publishing: bool = False,
) -> Built:
    """A caller that builds again and again can pass a renderer to keep it warm."""
    inputs = Inputs.of(content)
    study = _study(content, inputs.key("."))
    if inputs.changed():  # so the study may not be the one that the key is for
        _study.cache_clear()
    if problems := list(unused_files(content)):
        raise UserError(*problems)
    url = _checked(url) if url else study.settings.url
    data = inputs.key(".", "replies")
    look = key_of(data, inputs.key("locales", "templates"), url)
    with open_output(out, content, cache) as output, closing(Renderer()) as own_renderer:
        renderer = renderer or own_renderer
        if not output.has(data):
            renderer.warm_up()
        report = _report(output, data, study)
        if publishing:
            check_publishable(study, report)
        layouts = [Layout(View(study, report, language), url) for language in study.settings.languages]

        documents = [
            (layout, document)
            for layout in layouts
            for document in documents_of(output, key_of(look, layout.language), layout.view)
        ]

        # The charts are drawn in another process while this one writes the data set and the pages.
        wanted = {(layout, block) for layout, document in documents for block in document.blocks}
        wanted |= {(layout, layout.card_figure) for layout in layouts}
        jobs = {
            (layout, block): FigureJob(layout, block, key_of(look, layout.language, block), renderer)
            for layout, block in sorted(wanted, key=lambda pair: (pair[0].language, pair[1]))
        }
        for job in jobs.values():
            if not output.has(job.key):
                job.start()
        output.part(key_of(look, "pages"), partial(_write_pages, study, report, layouts))
        figures = {place: output.part(job.key, job.finish) for place, job in jobs.items()}

        for layout, document in documents:
            blocks = [figures[layout, block] for block in document.blocks]
            key = key_of(look, layout.language, document)
            output.part(key, partial(layout.write_document, document, blocks))
        output.part(key_of(look, "frame"), partial(write_frame, layouts))
        write_assets(output, study)
        changed = output.commit(remember=not inputs.changed())
    return Built(study, report, changed)


def build_data(content: Path, out: Path, cache: Path | None = None) -> Built:
    """Only data/, which needs no article and no strings in the site's languages."""
    inputs = Inputs.of(content)
    study = load_study(content)
    data = inputs.key(".", "replies")
    with open_output(out, content, cache) as output:
        report = _report(output, data, study)
        output.part(key_of(data, "data"), partial(_write_pages, study, report, []))
        changed = output.commit(within="data/", remember=not inputs.changed())
    return Built(study, report, changed)


@lru_cache(maxsize=1)
def _study(content: Path, _key: str) -> Study:
    """A preview builds again and again, mostly with the same study."""
    return load_study(content)


def _checked(url: str) -> str:
    try:
        return check_address(url)
    except ValueError as error:
        raise user_error(str(error), "--url") from None


@cache
def _report_json() -> TypeAdapter[Report]:
    return TypeAdapter(Report)


@lru_cache(maxsize=1)
def _parsed(report: str) -> Report:
    return _report_json().validate_json(report)


def _report(output: Output, key: str, study: Study) -> Report:
    """Always read back from JSON, so that a cold build sees just what a cached one does."""
    stored = output.part(key, lambda _: _report_json().dump_json(make_report(study)).decode())
    return _parsed(stored)


def _write_pages(study: Study, report: Report, layouts: list[Layout], files: StagedFiles) -> None:
    from valkompass.publish.pages import write_data_and_pages  # loads pandas

    write_data_and_pages(study, report, layouts, files)
