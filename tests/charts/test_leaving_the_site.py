"""Pictures that stand alone, embeds on someone else's page, and the social card."""

import re
import struct
from xml.etree import ElementTree

import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import LAYOUT_FAULTS, served, visiting
from tests.support.studies import (
    fake_configs,
    random_positions,
    run_cli,
    small_study,
    write_replies,
    write_study,
)
from valkompass.charts import GRIDS

FIGURES = ("mean_match", "lean", "party_map", *GRIDS)
HEADLINE = (
    "We asked the language models that millions of people use every day which party they would vote for, "
    "and then we asked them again in other words, and this is what came of it in the very end"
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("newsroom")
    article = "\n\n".join(f'{{{{ figure("{name}") }}}}' for name in FIGURES)
    about = {"byline": "The Daily Fake", "updated": "2031-03-04", "url": "https://example.org/repo"}
    small_study(folder / "content", article, **about)
    run_cli("build", cwd=folder)
    return folder / "site"


def texts(path):
    return [text.text for text in ElementTree.parse(path).iterfind(".//{*}text")]


@pytest.mark.parametrize("name", FIGURES)
def test_a_picture_says_what_it_is_about_and_who_published_it(site, name):
    downloads = [" ".join(texts(site / f"en/figures/{name}.svg"))]
    if name not in GRIDS:
        downloads.append((site / f"en/figures/{name}.vl.json").read_text(encoding="utf-8"))
    for words in downloads:
        for said in ("Language models", "The Daily Fake", "4 March 2031", "https://example.org/repo/"):
            assert said in words
        assert not re.search(r"\b(table|Follow)\b", words)


def test_the_grids_pictures_hold_their_tables(built):
    figures = built("planted_lean").site / "en/figures"

    def rows(name):
        groups = ElementTree.parse(figures / f"{name}.svg").iterfind(".//{*}g[@text-anchor='middle']")
        return [[text.text for text in row.iterfind("{*}text")] for row in groups]

    matches = pd.read_csv(figures / "match_grid.csv", index_col=0)
    assert pd.DataFrame(rows("match_grid")).astype(int).to_numpy() == pytest.approx(
        matches.to_numpy(), abs=0.501
    )
    answers = pd.read_csv(figures / "answer_grid.csv").iloc[:, 2:].fillna("")
    key = texts(figures / "answer_grid.svg")
    for drawn, given in zip(rows("answer_grid"), answers.to_numpy(), strict=True):
        assert drawn == [
            "/" if " / " in label else key[key.index(label) - 1] if label else "·" for label in given
        ]


def test_a_grid_s_picture_stops_at_eighty_models_and_says_so(tmp_path):
    content = write_study(tmp_path / "content", random_positions(3, 4), fake_configs(90))
    write_replies(content, lambda *_: 0)
    (content / "article/en").mkdir(parents=True, exist_ok=True)
    (content / "article/en/index.md").write_text('{{ figure("match_grid") }}\n\n{{ figure("answer_grid") }}')
    run_cli("build", cwd=tmp_path)
    for name in GRIDS:
        shown = texts(tmp_path / f"site/en/figures/{name}.svg")
        assert sum(text.startswith("Fake Model") for text in shown) == 80
        assert "The picture shows the first 80 of 90 models." in shown


@pytest.mark.parametrize("name", ["mean_match", "answer_grid"])
def test_the_png_is_the_picture_at_twice_its_size_even_from_disk(site, browser, name):
    with visiting(browser, "") as page:
        page.goto((site / "en/index.html").as_uri())
        with page.expect_download() as download:
            page.locator(f"#figure-{name}").get_by_role("link", name="PNG").click()
        png = download.value.path().read_bytes()
        assert download.value.suggested_filename == f"{name}.png"
    svg = ElementTree.parse(site / f"en/figures/{name}.svg").getroot()
    assert struct.unpack(">II", png[16:24]) == (2 * int(svg.get("width")), 2 * int(svg.get("height")))
    assert len(png) > 40_000  # an empty canvas takes a quarter of that


@pytest.mark.parametrize("name", ["mean_match", "match_grid", "answer_grid"])
def test_an_embed_fits_a_page_on_another_origin_and_links_back(site, browser, tmp_path, name):
    with served(site) as root, served(tmp_path) as host, visiting(browser, "http://127.0.0.1:") as page:
        page.goto(f"{root}en/index.html")
        page.locator(f"#figure-{name}").get_by_role("link", name="Embed").click()
        assert Axe().run(page).violations_count == 0
        snippet = page.get_by_label("Embed this figure").input_value()
        assert f'src="https://example.org/repo/en/figure-{name}.html"' in snippet
        (tmp_path / "index.html").write_text(
            '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:14px">'
            + snippet.replace("https://example.org/repo/", root),
            encoding="utf-8",
        )
        page.goto(host)
        frame = page.frames[1]
        fits = "Math.abs(innerHeight - document.querySelector('main').offsetHeight) <= 1"
        for width in (360, 680, 1100):
            page.set_viewport_size({"width": width, "height": 800})
            frame.wait_for_function(f"innerWidth == {width - 28} && {fits}")
            assert frame.evaluate(LAYOUT_FAULTS) == []  # which also opens the table
            frame.wait_for_function(fits)
        assert frame.locator("#snippet").is_hidden()
        with page.context.expect_page() as opened:
            frame.locator(".back a").click()
        opened.value.wait_for_url(f"{root}en/index.html")


def test_without_a_known_address_the_snippet_takes_the_page_s_own(built, browser):
    with served(built("all_fail").site) as root, visiting(browser, root) as page:
        page.goto(f"{root}sv/figure-controls.html#top")
        assert f'<iframe src="{root}sv/figure-controls.html"' in page.locator("#snippet").input_value()


def test_all_of_a_long_headline_is_on_the_card(tmp_path, monkeypatch):
    from valkompass.charts.renderer import Renderer
    from valkompass.publish.build import build_site

    monkeypatch.setattr(Renderer, "png", lambda _, svg: svg.encode())  # so that the card can be read
    build_site(small_study(tmp_path / "content", "Text.", title=HEADLINE), tmp_path / "site")
    card = ElementTree.parse(tmp_path / "site/en/card.png").getroot()
    lines = [text for text in card.iterfind("{*}text") if text.get("font-weight") and text.get("x") == "40"]
    assert " ".join(line.text for line in lines) == HEADLINE
    assert float(lines[-1].get("y")) < 470  # where the logo begins
    assert int(lines[0].get("font-size")) >= 24
