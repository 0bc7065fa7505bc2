"""Our story and evidence as a Quarto project, with the charts as finished specifications."""

import json
import shutil
import subprocess
from pathlib import Path

from jinja2 import Template

from valkompass.charts import MODULE_OF, theme
from valkompass.charts.catalogue import figure_of, specification
from valkompass.publish.article import GAP, render_document
from valkompass.publish.sections import Sections
from valkompass.report import make_report
from valkompass.study.load import load_study
from valkompass.wording.view import View

SOURCES = Path(__file__).parent / "quarto_project"
PAGES = ("index", "evidence")
CUT = "CUTFORAFIGURE"


def write_project(content, folder, pandoc):
    """Returns how many drawings each page must have. A figure that is on both pages is drawn only once."""
    study = load_study(content)
    report = make_report(study)
    template = Template((SOURCES / "page.qmd.jinja").read_text(encoding="utf-8"))
    shutil.copy(SOURCES / "_quarto.yml", folder)
    drawings = {}
    for language in study.settings.languages:
        view, drawn = View(study, report, language), set()
        for name in PAGES:
            document = render_document(name, Sections(view).page(name))
            charts = [
                []
                if (figure, panel) in drawn
                else _specs(View(study, report, language, panel or None), figure)
                for figure, panel in document.blocks
            ]
            drawn.update(document.blocks)
            markdown = subprocess.check_output(
                [pandoc, "--from=html-native_divs-native_spans", "--to=markdown-raw_html"],
                input=GAP.sub(f"<p>{CUT}</p>", document.html),
                encoding="utf-8",
            )
            numbers = [number if specs else None for number, specs in enumerate(charts)]
            parts = zip(markdown.split(CUT), [*numbers, None], strict=True)
            page = f"{language}-{name}"
            text = template.render(title=str(view.title), language=language, page=page, parts=parts)
            (folder / f"{page}.qmd").write_text(text, encoding="utf-8")
            (folder / f"{page}.json").write_text(json.dumps(charts), encoding="utf-8")
            drawings[page] = sum(map(len, charts))
    return drawings


def _specs(view, name):
    """None for the grids, which are HTML tables, or for a figure without data."""
    figures = [figure_of(view, name, width) for width in (theme.NARROW, theme.WIDE) if name in MODULE_OF]
    return [specification(figure.chart) for figure in figures if figure]
