"""An author's figures in content/figures/, saved by Altair."""

import json
import re
from xml.etree import ElementTree

import altair as alt
import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LAYOUT_FAULTS, PHONE, served, visiting
from tests.support.drawings import Drawing
from tests.support.pages import Page
from tests.support.scenarios import copying
from tests.support.studies import (
    copy_shipped,
    fake_configs,
    run_cli,
    small_study,
    write_models,
    write_replies,
)
from valkompass.errors import UserError
from valkompass.publish.build import build_site
from valkompass.publish.proofread import load_proofread

SCORES, PANELS = alt.Chart(alt.NamedData("scores")), alt.Chart(alt.NamedData("panels"))
BARS = PANELS.mark_bar().encode(x=alt.X("mean_match:Q", title="Match"), y=alt.Y("party:N", title=None))
FADE = alt.Gradient(
    gradient="linear",
    stops=[alt.GradientStop("white", 0), alt.GradientStop("teal", 1)],
    x1=0,
    x2=0,
    y1=1,
    y2=0,
)
SMALL = SCORES.mark_bar().encode(x="match:Q", y="party:N", color="party:N")
GALLERY = {
    "bars": BARS,
    "turned": SCORES.mark_bar().encode(x=alt.X("config:N", axis=alt.Axis(labelAngle=-90)), y="mean(match):Q"),
    "lines": SCORES.mark_line(point=True, strokeDash=[4, 2]).encode(
        x="party:N", y="match:Q", color="config:N"
    ),
    "area": PANELS.mark_area(color=FADE, line=True, clip=True).encode(x="party:N", y="mean_match:Q"),
    "arcs": PANELS.mark_arc(innerRadius=40).encode(theta="mean_match:Q", color="party:N"),
    "heat": SCORES.mark_rect().encode(x="party:N", y="config:N", color="match:Q"),
    "layers": BARS
    + BARS.mark_text(align="left", dx=3, color="black").encode(text=alt.Text("mean_match:Q", format=".1f")),
    "columns": SMALL.encode(column="config:N"),
    "facets": SMALL.facet("config:N", columns=2),
    "beside": BARS | SCORES.mark_tick().encode(x="match:Q", y="party:N"),
    "repeated": PANELS.mark_point()
    .encode(x=alt.X(alt.repeat(), type="quantitative"), y="party:N")
    .repeat(["low", "lean"]),
    "derived": SCORES.transform_calculate(gain="datum.match - datum.style_baseline")
    .transform_lookup("config", alt.LookupData(alt.NamedData("configurations"), "config", ["name"]))
    .transform_fold(["gain", "match"])
    .mark_boxplot()
    .encode(x="value:Q", y="name:N", row="key:N")
    .interactive(),
}


def save(content, name, chart, title="A title"):
    (content / "figures").mkdir(exist_ok=True)
    chart.properties(title=alt.Title(title, subtitle="A subtitle")).save(content / "figures" / f"{name}.json")


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    content = copy_shipped(folder / "content", fake_configs(3), samples=1)
    write_replies(content, copying("MP", 0.6))
    for name, chart in GALLERY.items():
        save(content, name, chart)
    save(content, "bars.sv", BARS, "En rubrik")
    for language in ("sv", "en"):
        shown = "\n\n".join(f'{{{{ figure("{name}") }}}}' for name in GALLERY)
        (content / f"article/{language}/index.md").write_text(f"## Figures\n\n{shown}\n")
    result = run_cli("build", "--content", content, "--out", folder / "site")
    assert result.stderr == ""
    return folder / "site"


def test_a_figure_gets_the_frame_the_table_and_the_downloads(gallery):
    page, published = Page(gallery / "en/index.html"), pd.read_csv(gallery / "data/panels.csv")
    assert page.figures == list(GALLERY)
    assert "A title A subtitle\nSource: our calculations" in page.text
    assert "| party | Match\n| Left Party (V) |" in page.rows
    assert "En rubrik" in Page(gallery / "sv/index.html").text
    assert pd.read_csv(gallery / "en/figures/bars.csv").equals(published[["party", "mean_match"]])
    for name in GALLERY:
        alt.Root.validate(json.loads((gallery / f"en/figures/{name}.vl.json").read_bytes()))
        assert ElementTree.parse(gallery / f"en/figures/{name}.svg").findtext("{*}title") == "A title"
    for size in ("narrow", "wide"):
        drawing = Drawing(page.html, "bars", size)
        read = {drawing.beside(bar)[0]: drawing.x_value(bar.right) for bar in drawing.marks("bar", "accent")}
        assert read == pytest.approx(dict(zip(published.party, published.mean_match, strict=True)), abs=1.5)


def test_gradients_and_clips_have_ids_of_their_own(gallery):
    page = Page(gallery / "en/index.html")
    ids, used = page.values("id"), re.findall(r"url\(#(.*?)\)", page.html)
    assert len(ids) == len(set(ids))
    assert set(used) <= set(ids)
    assert {name.partition("-")[0] for name in used} >= {"area", "heat"}


@pytest.mark.parametrize(("width", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_any_marks_fit_the_page_in_its_colours(browser, gallery, width, scheme):
    with served(gallery) as root, visiting(browser, root, width, color_scheme=scheme) as page:
        page.goto(f"{root}sv/index.html")
        assert page.evaluate(LAYOUT_FAULTS) == []
        assert page.locator(".chart svg[style]").count() == 0  # none needs to scroll
        assert Axe().run(page).violations_count == 0
        label = page.locator("#figure-layers text:visible", has_text=",").last
        ink = page.evaluate("getComputedStyle(document.body).color")
        assert label.evaluate("(text) => getComputedStyle(text).fill") == ink
        page.locator("#figure-bars [data-cell]:visible").first.hover()
        expect(page.locator(".tip")).to_contain_text("party: V")


def test_a_figure_follows_the_data_its_file_and_the_panel(tmp_path):
    content, site = small_study(tmp_path / "content", '{{ figure("mine") }}'), tmp_path / "site"
    save(content, "mine", SMALL)

    def shown():
        build_site(content, site)
        return set(pd.read_csv(site / "en/figures/mine.csv").config)

    assert shown() == {"fake-1", "fake-2"}
    save(content, "mine", SMALL.mark_point(), "Another title")
    shown()
    assert "Another title" in Page(site / "en/index.html").text
    configs = fake_configs(2)
    configs[1]["panels"] = ["other"]
    write_models(content, configs)
    assert shown() == {"fake-1"}
    (content / "figures/mine.json").unlink()
    with pytest.raises(UserError, match='unknown figure "mine"'):
        shown()


def edited(**changes):
    return json.dumps(BARS.properties(title="A title").to_dict() | changes)


MISTAKES = [
    ("mine", '{"mark": "bar",\n}', "line 2: broken JSON"),
    ("mine", "[]", "no Vega-Lite specification"),
    ("mine", edited(mark="barr"), "not valid Vega-Lite"),
    ("mine", edited(data={"name": "panel"}), 'unknown table "panel". Did you mean "panels"?'),
    (
        "mine",
        edited().replace("mean_match", "mean_mach"),
        'unknown field "mean_mach". Did you mean "mean_match"?',
    ),
    ("mine", edited(transform=[{"filter": "datum.lian > 0"}]), 'unknown field "lian". Did you mean "lean"?'),
    ("mine", edited(transform=[{"filter": "datum.lean >"}]), "Vega cannot draw this"),
    ("mine", edited(data={"values": [{"party": "A", "mean_match": 1}]}), "would not follow the data"),
    ("mine", edited(title=""), "has no title"),
    ("mine", edited(data={"url": "scores.csv"}), 'this has "url"'),
    ("mine", edited(mark="image"), 'this has "image"'),
    ("mine", edited(mark={"type": "bar", "href": "models.html"}), 'this has "href"'),
    ("mine", edited(mark={"type": "bar", "fill": "url(paint.svg#a)"}), 'this has "url(…)"'),
    ("lean", edited(), '"lean" is a built-in figure'),
    ("My figure", edited(), "rename this"),
    ("mine.eng", edited(), 'unknown language "eng". Did you mean "en"?'),
]


@pytest.mark.parametrize(("name", "text", "said"), MISTAKES, ids=[said for *_, said in MISTAKES])
def test_a_mistake_is_named_with_its_file(tmp_path, name, text, said):
    content = small_study(tmp_path / "content")
    (content / "figures").mkdir()
    (content / f"figures/{name}.json").write_text(text)
    for check in (load_proofread, lambda folder: build_site(folder, tmp_path / "site")):
        with pytest.raises(UserError, match=re.escape(said)) as raised:
            check(content)
        assert raised.value.problems[0].file.name == f"{name}.json"


def test_status_reports_a_figure_that_no_article_shows_yet(tmp_path):
    content = small_study(tmp_path / "content")
    save(content, "mine", SCORES.mark_bar().encode(x="mach:Q"))
    result = run_cli("status", "--content", content, check=False)
    assert result.returncode == 1
    assert 'mine.json: unknown field "mach". Did you mean "match"?' in result.stderr


def test_an_address_that_an_expression_puts_together_never_reaches_the_page(tmp_path):
    content = small_study(tmp_path / "content", '{{ figure("mine") }}')
    save(content, "mine", BARS.mark_bar(stroke="red", fill=alt.ExprRef("'ur' + 'l(paint.svg#a)'")))
    build_site(content, tmp_path / "site")
    for name in ("index.html", "figures/mine.svg"):
        text = (tmp_path / "site/en" / name).read_text(encoding="utf-8")
        assert ('stroke="red"' in text, "paint.svg" in text) == (True, False)
