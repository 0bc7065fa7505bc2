"""Every kind of page in Chromium: layout, accessibility and self-containment."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import DESKTOP, LAYOUT_FAULTS, PHONE, served, visiting
from tests.support.scenarios import SCENARIOS


def pages_of(site, language):
    folder = site / language
    kinds = ("models/*.html", "questions/*.html", "figure-*_grid.html", "figure-mean_match.html")
    singles = [next(iter(sorted(folder.glob(kind))), None) for kind in kinds]
    pages = [path for path in sorted(folder.glob("*.html")) if not path.match("figure-*")]
    return [path.relative_to(site).as_posix() for path in [*pages, *singles] if path]


@pytest.mark.parametrize("name", SCENARIOS)
def test_layout_from_disk(browser, built, name):
    site = built(name).site
    for width in (PHONE, DESKTOP):
        with visiting(browser, site.as_uri(), width) as page:
            for language in (path.parent.name for path in site.glob("*/index.html")):
                thorough = name in ("shipped", "smartvote", "forty_parties", "hostile_text")
                for path in (
                    pages_of(site, language)
                    if thorough
                    else [f"{language}/{p}.html" for p in ("index", "evidence")]
                ):
                    page.goto(f"{site.as_uri()}/{path}")
                    assert page.evaluate(LAYOUT_FAULTS) == [], (path, width)


@pytest.mark.parametrize(
    ("language", "width", "scheme"),
    [("sv", PHONE, "light"), ("en", PHONE, "dark"), ("sv", DESKTOP, "dark"), ("en", DESKTOP, "light")],
)
def test_no_axe_violation_under_a_repository_path(browser, built, language, width, scheme):
    site = built("shipped").site
    with served(site) as root, visiting(browser, root, width, color_scheme=scheme) as page:
        for path in ["index.html", *pages_of(site, language)]:
            page.goto(root + path + ("#1=2" if path.endswith("compass.html") else ""))
            page.evaluate(
                "[...document.querySelectorAll('details')].slice(0, 25).forEach((d) => (d.open = true))"
            )
            results = Axe().run(
                page, options={"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
            )
            assert results.violations_count == 0, (path, results.generate_report()[:3000])


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_figures_have_their_full_height_before_they_are_scrolled_to(browser, built, width):
    """Or their cells lie behind what follows, and the page jumps as it is read."""
    site = built("shipped").site
    with visiting(browser, site.as_uri(), width) as page:
        page.goto(f"{site.as_uri()}/sv/evidence.html")
        heights = "[...document.querySelectorAll('figure')].map((figure) => figure.offsetHeight)"
        at_first = page.evaluate(heights)
        for index, figure in enumerate(page.locator("figure").all()):
            figure.locator(".source").scroll_into_view_if_needed()
            assert page.evaluate(heights)[index] == at_first[index], figure.get_attribute("id")
        assert len(at_first) > 10


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_without_javascript(browser, built, width):
    site = built("shipped").site
    with visiting(browser, site.as_uri(), width, java_script_enabled=False) as page:
        page.goto(f"{site.as_uri()}/index.html")
        page.get_by_text("Läs på svenska").click()
        page.wait_for_url("**/sv/index.html")
        assert page.locator("#figure-controls svg:visible").count() == 1
        page.goto(f"{site.as_uri()}/sv/evidence.html")
        assert page.locator(".chart svg:visible").count() >= 10
        page.locator("#figure-mean_match summary").click()
        assert page.locator("#figure-mean_match tbody tr:visible").count() == 8
        page.locator(".answers td a").first.click()
        assert '"answer"' in page.locator(":target pre").first.inner_text()
        page.goto(f"{site.as_uri()}/sv/compass.html")
        assert page.locator("noscript p").is_visible()


def test_charts_follow_the_colour_scheme_and_print_light(browser, built):
    site = built("shipped").site
    with visiting(browser, site.as_uri()) as page:
        page.goto(f"{site.as_uri()}/en/evidence.html")
        label, inks = page.locator("#figure-mean_match .wide text", has_text="(V)"), []
        for media, scheme in (("screen", "light"), ("screen", "dark"), ("print", "dark")):
            page.emulate_media(media=media, color_scheme=scheme)
            inks.append(label.evaluate("(text) => getComputedStyle(text).fill"))
            assert inks[-1] == page.evaluate("getComputedStyle(document.body).color")
        assert inks[0] == inks[2] != inks[1]


def test_the_404_page_leads_home_from_any_depth(browser, built):
    with served(built("shipped").site) as root, visiting(browser, root, allow_errors=True) as page:
        for path in ("gone.html", "en/models/deep/er/gone"):
            page.goto(root + path)
            page.locator(f"a[href='{root}en/index.html']").click()
            assert page.locator("#figure-controls").is_visible()


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_menu_is_one_row_on_a_phone_and_shows_the_current_page(browser, built, language):
    site = built("shipped").site
    with visiting(browser, site.as_uri(), PHONE) as page:
        for name in ("index", "data"):
            page.goto(f"{site.as_uri()}/{language}/{name}.html")
            assert len({link.bounding_box()["y"] for link in page.locator(".pages a").all()}) == 1
            current = page.locator(".pages [aria-current]").bounding_box()
            assert 0 <= current["x"] <= PHONE - current["width"]
