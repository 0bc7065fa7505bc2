"""The build, from content to site."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from valkompass.charts.renderer import Renderer
from valkompass.publish.address import checked_address
from valkompass.publish.hosting import check_fits
from valkompass.publish.layout import Layout
from valkompass.publish.link_check import check_links
from valkompass.publish.output import open_output
from valkompass.publish.steps import Steps
from valkompass.publish.untranslated import check_translated
from valkompass.report import Report, check_publishable
from valkompass.study.model import Study
from valkompass.wording.view import View


@dataclass(frozen=True)
class Built:
    study: Study
    report: Report
    changed: int  # files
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
    steps = Steps(content)
    study = steps.study()
    url = checked_address(url) if url else study.settings.url
    with open_output(out, content, cache) as site, closing(Renderer()) as own_renderer:
        renderer = renderer or own_renderer
        steps.proofread(site, study, renderer)
        report = steps.report(site, study, renderer)
        if publishing:
            check_publishable(study, report)
            check_translated(study)
        layouts = [Layout(View(study, report, language), url) for language in study.settings.languages]
        # Other processes write the data set with the pages behind the article, and draw the charts.
        data_and_pages = steps.start_data_and_pages(site, study, report, layouts)
        articles = steps.articles(site, layouts)
        figures = steps.start_figures(site, articles, renderer)
        browsing_files = data_and_pages()
        steps.write_articles(site, articles, figures)
        steps.write_frame(site, study, layouts)
        steps.write_editions(site, layouts)
        check_links(site, content, url)
        if publishing:
            check_fits(site.sizes())
        return Built(study, report, steps.commit(site), url, browsing_files)


def build_data(content: Path, out: Path, cache: Path | None = None) -> Built:
    """Only data/, which needs no article and no strings in the site's languages."""
    steps = Steps(content)
    study = steps.study()
    with open_output(out, content, cache) as site:
        report = steps.report(site, study)
        steps.start_data_and_pages(site, study, report, layouts=[])()
        return Built(study, report, steps.commit(site, within="data/"))
