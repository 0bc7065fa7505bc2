"""What takes a figure out of the site: a picture that stands alone, and a page that others can embed."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from valkompass.charts import theme
from valkompass.charts.svg import Drawing
from valkompass.publish.layout import Layout
from valkompass.publish.output import StagedFiles, encoded


def credit(layout: Layout) -> str:
    """Who published it, when and where."""
    view = layout.view
    publisher = view.say(view.study.settings.byline)
    return view.t("picture.credit", publisher=publisher, day=view.updated, address=layout.url)


def picture(layout: Layout, template: str, drawing: Drawing, **values: Any) -> str:
    tools = {"wrap": theme.wrap, "fitted": theme.fitted, "palette": theme.PALETTE}
    return layout.render(template, drawing=drawing, credit=credit(layout), **tools, **values)


def write_standalone(
    files: StagedFiles, layout: Layout, slug: str, drawing: Drawing, words: Mapping[str, str], html: str
) -> None:
    """`html` is the figure as the article shows it.

    The page turns the SVG into a PNG when a reader asks. Drawing them all here would make a build a
    third slower, and each edition ten megabytes larger.
    """
    svg = picture(layout, "figure.svg", drawing, **words)
    files.write(f"{layout.language}/figures/{slug}.svg", svg)
    # A script may not read a picture beside a page that was opened from disk, so the page holds its own.
    inline = "data:image/svg+xml;charset=utf-8," + quote(encoded(svg), safe=" =/")
    layout.write_page(
        files,
        f"figure-{slug}.html",  # beside the article, so that the figure's links stay as they are
        "embed.html",
        slug=slug,
        body=Markup(html),
        picture=inline,
        height=drawing.height,
        credit=credit(layout),
        words=words,
    )
