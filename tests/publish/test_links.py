import gzip
import json
import shutil
import struct
from functools import cache
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import altair as alt
import pytest

from tests.support.pages import Page
from tests.support.scenarios import SCENARIOS
from tests.support.studies import read_yaml, run_cli, small_study, write_yaml

page_at = cache(Page)


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_link_and_anchor_leads_somewhere(built, name):
    site = built(name).site
    ids = cache(lambda path: page_at(path).values("id"))
    for path in site.rglob("*.html"):
        page = page_at(path)
        assert len(ids(path)) == len(set(ids(path))), path
        assert not [
            address for address in page.values("src") + page.values("href", "link") if "//" in address
        ]
        for link in map(urlsplit, set(page.values("href") + page.values("src"))):
            if not link.scheme:
                target = (path.parent / unquote(link.path)).resolve() if link.path else path
                assert target.is_file(), (path, link)
                assert target.is_relative_to(site.resolve())
                assert not link.fragment or unquote(link.fragment) in ids(target), (path, link)
    page_at.cache_clear()


@pytest.mark.parametrize("name", ["shipped", "planted_lean"])
def test_the_article_is_light(built, name):
    site = built(name).site
    for path in [*site.glob("*/index.html"), *site.glob("*/evidence.html")]:
        page = Page(path)
        loaded = [path, *(path.parent / link for link in page.values("src") + page.values("href", "link"))]
        assert sum(len(gzip.compress(file.read_bytes())) for file in loaded) <= 88_000


def test_downloads_are_valid(built):
    figures = built("planted_lean").site / "sv" / "figures"
    specs = list(figures.glob("*.vl.json"))
    assert len(specs) == 17
    for path in specs:
        alt.LayerChart.validate(json.loads(path.read_bytes()))
        drawing = ElementTree.parse(path.with_name(path.name.replace(".vl.json", ".svg")))
        assert any("Källa" in text for text in drawing.getroot().itertext())
    assert struct.unpack(">II", (figures.parent / "card.png").read_bytes()[16:24]) == (1200, 630)


def test_address_byline_dates_and_corrections(tmp_path):
    about = {"url": "https://example.org/repo", "byline": "The Daily Fake", "published": "2027-02-01"}
    about |= {
        "corrections": [
            {"date": "2027-03-04", "text": {"en": "A name was wrong.", "sv": "Ett namn var fel."}}
        ]
    }
    content = small_study(tmp_path / "content", languages=["en", "sv"], **about)
    shutil.copytree(content / "article/en", content / "article/sv")
    run_cli("build", "--content", content, "--out", site := tmp_path / "site")

    page = Page(site / "sv/models/fake-1.html")
    links = {(a["rel"], a.get("hreflang")): a["href"] for tag, a in page.tags if tag == "link"}
    assert (
        links["canonical", None]
        == links["alternate", "sv"]
        == "https://example.org/repo/sv/models/fake-1.html"
    )
    assert links["alternate", "en"] == "https://example.org/repo/en/models/fake-1.html"
    assert "https://example.org/repo/sv/card.png" in page.values("content")
    assert page.values("lang", "html") == ["sv"]
    assert "Av The Daily Fake Publicerad 1 februari 2027 Uppdaterad 4 mars 2027" in page.text
    assert "4 mars 2027: Ett namn var fel." in page.text
    listed = {element.text for element in ElementTree.parse(site / "sitemap.xml").findall(".//{*}loc")}
    assert listed == {
        f"https://example.org/repo/{path.relative_to(site).as_posix()}"
        for path in site.glob("*/**/*.html")
        if not path.match("*/figure-*")  # an embed is not for search engines
    }
    assert Page(site / "404.html").values("href", "a") == ["/repo/en/index.html", "/repo/sv/index.html"]

    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"url": None})
    run_cli("build", "--content", content, "--out", site)
    assert not (site / "sitemap.xml").exists()
