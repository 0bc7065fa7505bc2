"""The build, from content to site."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from valkompass.charts.renderer import Renderer
from valkompass.errors import UserError
from valkompass.publish.address import checked_address
from valkompass.publish.fingerprints import Inputs
from valkompass.publish.hosting import check_fits
from valkompass.publish.layout import Layout
from valkompass.publish.link_check import check_links
from valkompass.publish.misplaced import unused_files
from valkompass.publish.output import open_output
from valkompass.publish.steps import Steps, read_study
from valkompass.publish.untranslated import check_translated
from valkompass.report import Report, check_publishable
from valkompass.study.model import Study
from valkompass.wording.view import View


@dataclass(frozen=True)
class Built:
    study: Study
    report: Report
    changed: Sequence[str]  # the files
    url: str | None = None
    browsing_files: Sequence[str] = ()  # the data set, and the pages behind the article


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
    study = read_study(inputs)
    url = checked_address(url) if url else study.settings.url
    with open_output(out, content, cache) as site, closing(Renderer()) as own_renderer:
        steps, renderer = Steps(site, inputs, study), renderer or own_renderer
        if problems := list(unused_files(content, study.settings.languages)):
            raise UserError(*problems)
        report = steps.report(renderer)
        if publishing:
            check_publishable(study, report)
            check_translated(study)
        layouts = [Layout(View(study, report, language), url) for language in study.settings.languages]
        # Other processes write the data set with the pages behind the article, and draw the charts.
        data_and_pages = steps.start_data_and_pages(report, layouts)
        steps.check_own_figures(renderer)
        articles = steps.articles(layouts)
        figures = steps.start_figures(articles, renderer)
        steps.write_articles(articles, figures)
        own_renderer.close()  # its memory is wanted for a large study's pages
        browsing_files = data_and_pages()
        steps.write_frame(layouts)
        check_links(site, content, url)
        if publishing:
            check_fits(site.sizes())
        return Built(study, report, steps.commit(), url, browsing_files)


def build_data(content: Path, out: Path, cache: Path | None = None) -> Built:
    """Only data/, which needs no article and no strings in the site's languages."""
    inputs = Inputs.of(content)
    study = read_study(inputs)
    with open_output(out, content, cache) as site:
        steps = Steps(site, inputs, study)
        report = steps.report()
        steps.start_data_and_pages(report, layouts=[])()
        return Built(study, report, steps.commit(within="data/"))
