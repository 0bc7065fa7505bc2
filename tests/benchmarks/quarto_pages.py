"""Our article as a Quarto project: the same prose, and the same charts as finished specifications."""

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
CUT = "CUTFORAFIGURE"


def write_project(content, folder, pandoc):
    """Returns how many drawings each language's page must have."""
    study = load_study(content)
    report = make_report(study)
    page = Template((SOURCES / "page.qmd.jinja").read_text(encoding="utf-8"))
    shutil.copy(SOURCES / "_quarto.yml", folder)
    drawings = {}
    for language in study.settings.languages:
        view = View(study, report, language)
        document = render_document("index", Sections(view, lambda _, render: render()).markdown("index"))
        charts = [
            _specs(View(study, report, language, panel or None), name) for name, panel in document.blocks
        ]
        markdown = subprocess.check_output(
            [pandoc, "--from=html-native_divs-native_spans", "--to=markdown-raw_html"],
            input=GAP.sub(f"<p>{CUT}</p>", document.html),
            encoding="utf-8",
        )
        numbers = [number if specs else None for number, specs in enumerate(charts)]
        parts = zip(markdown.split(CUT), [*numbers, None], strict=True)
        text = page.render(title=str(view.title), language=language, parts=parts)
        (folder / f"{language}.qmd").write_text(text, encoding="utf-8")
        (folder / f"{language}.json").write_text(json.dumps(charts), encoding="utf-8")
        drawings[language] = sum(map(len, charts))
    return drawings


def _specs(view, name):
    """None for the grids, which are HTML tables, or for a figure without data."""
    figures = [figure_of(view, name, width) for width in (theme.NARROW, theme.WIDE) if name in MODULE_OF]
    return [specification(figure.chart) for figure in figures if figure]
