"""What surrounds the languages' pages: the front page, the 404 page, the sitemap and the assets."""

import re
from functools import partial
from pathlib import Path
from string import Template
from urllib.parse import quote

from valkompass.hashes import file_hash, key_of
from valkompass.packaged import ASSETS
from valkompass.publish.asset_files import own_assets, without_leftovers
from valkompass.publish.brand import Brand
from valkompass.publish.layout import Layout
from valkompass.publish.output import Output, StagedFiles
from valkompass.study.model import Study

ACCENT_STYLE = Path(__file__).with_name("accent.css")
HOST_FILES = (".nojekyll", "404.html", "sitemap.xml")  # of use only at the root of the site


def write_frame(layouts: list[Layout], names: list[str], files: StagedFiles) -> None:
    """`names` are those of the site's other files."""
    first = layouts[0]
    versions = [{"language": one.language, "title": one.view.title, "t": one.view.t} for one in layouts]
    files.write(".nojekyll", "")
    files.write("index.html", first.render("front.html", versions=versions))
    files.write("404.html", first.render("404.html", versions=versions))
    if first.url:
        # All languages have the same pages. An embedded figure is not for search engines.
        page = re.compile(rf"{first.language}/((?!figure-).*\.html)")
        paths = [quote(found[1]) for name in names if (found := page.fullmatch(name))]
        paths += ["editions.html"] if first.has_editions else []
        files.write("sitemap.xml", first.render("sitemap.xml", paths=paths))


def write_assets(output: Output, study: Study) -> None:
    """A file in content/assets/ is added to the built-in ones, or replaces its namesake."""
    sources = without_leftovers(ASSETS) | own_assets(study.folder)
    for name, path in sources.items():
        ending = _accent_style(Brand.of(study)) if name == "site.css" else ""
        key = key_of("asset", name, file_hash(path), ending)
        output.part(key, partial(_copy, path, f"assets/{name}", ending))


def _accent_style(brand: Brand) -> str:
    """It ends the stylesheet, and so reaches every page, whatever its template."""
    if not brand.accent:
        return ""
    light, dark = (
        " ".join(f"--{name}: {color};" for name, color in colors.items())
        for colors in (brand.colors(), brand.colors(dark=True))
    )
    return Template(ACCENT_STYLE.read_text(encoding="utf-8")).substitute(light=light, dark=dark)


def _copy(path: Path, name: str, ending: str, files: StagedFiles) -> None:
    files.write(name, path.read_bytes() + ending.encode())
