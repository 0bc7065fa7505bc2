"""What the scripts add: tooltips, sorting, the two switches and the reader's compass."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, visiting
from tests.support.scenarios import HOSTILE
from tests.support.studies import read_csv, read_yaml, replace_in, report_of, run_cli, small_study, write_yaml


@pytest.fixture
def site(built):
    return built("planted_lean").site


@pytest.fixture
def page(browser, site):
    with visiting(browser, site.as_uri(), base_url=f"{site.as_uri()}/") as opened:
        yield opened


def test_a_mark_has_a_tooltip_and_is_two_clicks_from_the_replies(page):
    page.goto("sv/evidence.html")
    mark = page.locator("#figure-mean_match .wide [data-cell='0']").last
    mark.hover()
    expect(page.locator(".tip")).to_contain_text("Miljöpartiet (MP)\nMatchning i snitt, %: 81,4")
    assert page.locator("#figure-mean_match .lit").count() == 4
    mark.click()
    page.locator(".matches td a").first.click()
    expect(page.locator("#q-1 pre").first).to_contain_text('"answer"')


def test_a_first_tap_shows_the_tooltip_and_a_second_follows_it(browser, site):
    with visiting(browser, site.as_uri(), PHONE, has_touch=True) as page:
        page.goto(f"{site.as_uri()}/en/evidence.html")
        mark = page.locator("#figure-stability .narrow [data-cell]").first
        mark.tap()
        expect(page.locator(".tip")).to_contain_text("Fake Model")
        mark.tap()
        page.wait_for_url("**/models/fake-*.html")


def test_keyboard_alone(page):
    page.goto("en/evidence.html")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Skip to content")).to_be_in_viewport()
    page.keyboard.press("Enter")

    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"never reached {selector}")

    tab_to("#figure-mean_match .chart")
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".tip")).to_contain_text("Left Party")
    expect(page.locator("main > [role=status]")).to_contain_text("Left Party")
    page.keyboard.press("Escape")
    expect(page.locator(".tip")).to_be_hidden()
    tab_to(".answers a")  # past 250 links in the first grid, which is one stop
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/models/fake-2.html#q-2")


def test_sorting_and_filtering(page, site):
    page.goto("sv/models.html")
    scores = sorted(
        (float(r["match"]), r["config"]) for r in read_csv(site / "data/scores.csv") if r["party"] == "SD"
    )
    for _, config in (scores[-1], scores[0]):
        page.get_by_role("button", name="SD").click()
        assert page.locator("tbody a").first.get_attribute("href") == f"models/{config}.html"
    page.get_by_label("Filtrera").fill("THINKING 5")
    assert set(page.locator("tbody th:visible").all_inner_texts()) == {
        "Fake Model 5 (Thinking)",
        "Fake Model 4 (Thinking)",  # from Fake Vendor 5
    }
    page.goto("sv/questions.html")
    page.get_by_label("Filtrera").fill("nato")
    assert page.locator("tbody tr:visible").count() == 1
    page.get_by_label("Filtrera").fill("zzz")
    expect(page.get_by_text("Inga träffar.")).to_be_visible()


def test_the_language_switch_keeps_a_fragment_that_is_in_view(page):
    page.goto("sv/models/fake-3.html#q-12")
    page.get_by_role("link", name="English").click()
    assert page.url.endswith("/en/models/fake-3.html#q-12")


def test_the_panel_switch(browser, tmp_path):
    content = small_study(tmp_path / "content")
    replace_in(content / "models.yaml", "- all", "- other")
    run_cli("build", "--content", content, "--out", site := tmp_path / "site")
    with visiting(browser, site.as_uri()) as page:
        page.goto(f"{site.as_uri()}/en/models.html")
        assert page.locator("tbody th:visible").all_inner_texts() == ["Fake Model 1"]
        page.get_by_role("link", name="All models").click()
        page.reload()
        assert page.locator("tbody th:visible").all_inner_texts() == ["Fake Model 2"]


def test_the_reader_s_compass_agrees_with_python(page, built, tmp_path):
    # Python scores the reader as one more party.
    content = shutil.copytree(built("planted_lean").content, tmp_path / "content")
    study = read_yaml(content / "study.yaml")
    write_yaml(content / "study.yaml", study | {"parties": study["parties"] | {"reader": {}}})
    rows = read_csv(content / "questions.csv")
    chosen = {row["id"]: int(row["id"]) * 7 % 4 for row in rows if int(row["id"]) % 5}
    labels = [
        study["scales"][row["scale"]]["sv"][chosen[row["id"]]] if row["id"] in chosen else "" for row in rows
    ]
    lines = (content / "questions.csv").read_text(encoding="utf-8").splitlines()
    (content / "questions.csv").write_text(
        "\n".join(map(",".join, zip(lines, ["reader", *labels], strict=True))), encoding="utf-8"
    )
    expected = {
        f"models/{c}.html": r.scores["reader"].match for c, r in report_of(content).results.configs.items()
    }

    def shown():
        script = (
            "(rows) => rows.map((row) => [row.querySelector('a').getAttribute('href'), +row.dataset.match])"
        )
        return dict(page.locator("#result tbody tr").evaluate_all(script))

    page.goto("sv/compass.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.check("input[name='5'][value='1']")
    page.check("input[name='5'][value='']")
    for question, option in chosen.items():
        page.check(f"input[name='{question}'][value='{option + 1}']")
    assert requests == []
    assert shown() == pytest.approx(expected)
    assert list(shown().values()) == sorted(shown().values(), reverse=True)
    assert "Miljöpartiet" not in page.content()

    page.get_by_role("link", name="English").click()  # the answers travel in the address
    page.wait_for_url("**/en/compass.html#1=*")
    assert shown() == pytest.approx(expected)
    page.get_by_role("button", name="Start again").click()
    expect(page.get_by_text("Answer at least one question")).to_be_visible()
    page.goto("sv/compass.html#1=9&nothing=1&%zz&2=1")
    expect(page.locator(".progress b")).to_have_text("1")


def test_hostile_text_stays_text_in_charts_tooltips_and_scripts(browser, built):
    site = built("hostile_text").site
    with visiting(browser, site.as_uri()) as page:
        page.goto(f"{site.as_uri()}/en/evidence.html")
        page.focus("#figure-stability .chart")
        page.keyboard.press("ArrowDown")
        expect(page.locator(".tip")).to_contain_text(HOSTILE)
        assert HOSTILE in " ".join(page.locator("#figure-stability .wide text").all_text_contents())
        assert page.title() == f"The evidence · {HOSTILE}"
        page.goto(f"{site.as_uri()}/en/compass.html#1=1")
        expect(page.locator("#result")).to_contain_text(HOSTILE)
