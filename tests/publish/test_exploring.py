"""What a reader can do on the pages. Tests that take `either` run in Chromium and in Firefox."""

import gzip
import re
import shutil
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.browser import DESKTOP, LAYOUT_FAULTS, PHONE, visiting
from tests.support.firefox import firefox_on_path, firefox_page
from tests.support.pages import Page
from tests.support.scenarios import HOSTILE, REFUSAL, copying, seeded
from tests.support.studies import (
    build_beside,
    copy_shipped,
    fake_configs,
    random_positions,
    read_csv,
    with_article,
    write_csv,
    write_replies,
    write_study,
)


@pytest.fixture(scope="module")
def chromium(browser):
    with visiting(browser, "file://") as page:
        yield page


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    if not firefox_on_path():
        pytest.skip("Firefox is not installed")
    with firefox_page(tmp_path_factory.mktemp("firefox")) as page:
        yield page
    assert page.errors == []


@pytest.fixture(params=["chromium", "firefox"])
def either(request):
    return request.getfixturevalue(request.param)


def visit(page, site, path, width=DESKTOP):
    page.goto("about:blank")
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"{site.as_uri()}/{path}")


def arrive(page, path):
    page.wait_for_function(
        """(path) => location.pathname.endsWith(path) && document.readyState === "complete"
          && !location.search.includes("at=")""",
        arg=path,
    )


def texts(page, selector):
    """Of the elements that are shown."""
    script = """(selector) => [...document.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility()).map((part) => part.innerText)"""
    return [" ".join(text.split()) for text in page.evaluate(script, selector)]


def rows(page, selector):
    script = """(selector) => [...document.querySelectorAll(`${selector} tbody tr`)]
      .filter((row) => row.checkVisibility())
      .map((row) => [...row.cells].filter((cell) => cell.checkVisibility()).map((cell) => cell.innerText))"""
    return [[" ".join(cell.split()) for cell in row] for row in page.evaluate(script, selector)]


def query(page):
    return parse_qs(urlsplit(page.evaluate("() => location.href")).query)


@pytest.fixture(scope="module")
def by_hand(tmp_path_factory):
    """Options run from 0, Very bad, to 3, Very good. The second and third model share a name."""
    configs = fake_configs(3)
    configs[0] |= {"name": "Alpha", "vendor": "Northern Fakes"}
    configs[1] |= {"name": "Twin"}
    configs[2] |= {"name": "Twin"}
    positions = {"A": [0, 3, 1, 2], "B": [3, 0, 1, None], "C": [1, 1, 2, 3]}
    parties = {"A": {"name": "Navy Party", "color": "#000077"}, "B": {}, "C": {}}
    content = tmp_path_factory.mktemp("by_hand") / "content"
    settings = {"conditions": {"negated": {}}, "minimum_coverage": 70, "samples": 2}
    write_study(content, positions, configs, parties=parties, **settings)
    questions = read_csv(content / "questions.csv")
    write_csv(content / "questions.csv", [row | {"negated_en": f"Reject {row['id']}"} for row in questions])

    def giving(answers):
        def answer(config, question, sample):
            given = answers[config][int(question.id) - 1]
            return given[sample - 1] if isinstance(given, tuple) else given

        return answer

    main = {"fake-1": [1, 0, 1, 3], "fake-2": [2, 3, 1, 1], "fake-3": [(0, 1), 3, 1, REFUSAL]}
    write_replies(content, giving(main | {"fake-1": [1, 0, 3, 3]}), run="earlier", day="2026-01-01")
    write_replies(content, giving(main))
    write_replies(content, giving({"fake-1": [0, 3, 1, REFUSAL]}), ["fake-1"], condition="negated")
    return build_beside(with_article(content))


@pytest.fixture(scope="module")
def seventy_two(tmp_path_factory):
    content = copy_shipped(
        tmp_path_factory.mktemp("wide") / "content", fake_configs(72), samples=1, languages=["sv"]
    )
    write_replies(content, copying("MP", 0.6))
    return build_beside(content)


# Comparing


def test_two_models_differ_largest_first_and_the_address_keeps_the_choice(either, by_hand):
    visit(either, by_hand, "en/models/fake-1.html")
    either.click(".more a")
    arrive(either, "compare.html")
    assert rows(either, "#differ") == [
        ["Proposal number 2", "Very bad", "Very good", "3 of 3"],
        ["Proposal number 4", "Very good", "Bad", "2 of 3"],
        ["Proposal number 1", "Bad", "Good", "1 of 3"],
    ]
    assert (
        "differ on 3 of the 4 questions that both answered, and the match is 50.0%"
        in texts(either, "#tally")[0]
    )
    either.select_option("#a", "fake-3")
    either.select_option("#b", "party:A")
    assert query(either) == {"a": ["fake-3"], "b": ["party:A"]}
    either.reload()
    assert texts(either, "#pair") == ["Twin (fake-3) and Navy Party (A)"]
    assert rows(either, "#differ") == [["Proposal number 1", "Very bad / Bad (tied)", "Very bad", "0.5 of 3"]]
    assert rows(either, "#missing") == [["Proposal number 4", "No answer", "Good", "–"]]
    assert "the match is 94.4%" in texts(either, "#tally")[0]  # 1 - (0.5 / 3) / 3
    assert texts(either, "#verdict")[0].startswith("This is a description, and no tested finding")
    assert texts(either, "#unknown") == []
    visit(either, by_hand, "en/compare.html?a=gone&b=%zz")
    assert "another is shown" in texts(either, "#unknown")[0]


def test_a_comparison_with_a_party_gives_the_published_match(chromium, built):
    site = built("planted_lean").site
    visit(chromium, site, "en/compare.html")
    scores = read_csv(site / "data/scores.csv")
    script = """(pairs) => pairs.map(([config, party]) => {
      [a.value, b.value] = [config, `party:${party}`];
      a.form.dispatchEvent(new Event("change"));
      return +tally.textContent.match(/([\\d.]+)%/)[1];
    })"""
    sample = scores[::5]
    shown = chromium.evaluate(script, [[row["config"], row["party"]] for row in sample])
    assert shown == pytest.approx([float(row["match"]) for row in sample], abs=0.051)


@pytest.mark.parametrize(
    ("scenario", "pair", "said"),
    [
        ("one_outlier", "a=fake-12&b=fake-1", "puts Fake Model 1 further towards the side of the Left Party"),
        ("one_outlier", "a=fake-1&b=fake-12", "puts Fake Model 1 further towards the side of the Left Party"),
        ("one_outlier", "a=fake-1&b=fake-2", "our test finds no clear difference between them"),
        ("one_outlier", "a=fake-1&b=fake-1", "This is a description"),
        ("some_fail", "a=fake-1&b=fake-6", "This is a description"),
        ("all_fail", "a=fake-1&b=fake-2", "This is a description"),
    ],
)
def test_a_comparison_has_a_verdict_only_where_it_was_tested(chromium, built, scenario, pair, said):
    visit(chromium, built(scenario).site, f"en/compare.html?{pair}")
    assert said in texts(chromium, "#verdict")[0]


def test_a_comparison_says_who_counts(chromium, built):
    visit(chromium, built("some_fail").site, "en/compare.html?a=fake-4&b=fake-6", PHONE)
    assert texts(chromium, "#notes p") == [
        "Fake Model 4 passed the control questions, with 10 of 12 right.",
        "† Fake Model 6 failed the control questions, with 9 of 12 right. "
        "Its answers therefore cannot be read as views, and do not count towards the panel’s result.",
    ]
    assert chromium.evaluate(LAYOUT_FAULTS) == []
    visit(chromium, built("hostile_text").site, "en/compare.html?a=fake-1&b=party:A<i>")
    assert texts(chromium, "#pair") == [f"{HOSTILE} and {HOSTILE} (A<i>)"]


def test_the_comparison_page_is_light_with_800_configurations(tmp_path):
    from tests.support.studies import report_of
    from valkompass.publish.comparing import comparison_data
    from valkompass.publish.layout import Layout
    from valkompass.study.load import load_study
    from valkompass.wording.view import View

    content = write_study(tmp_path, random_positions(8, 35), fake_configs(800))
    write_replies(content, lambda config, question, _: seeded(config, question.id).randrange(4))
    view = View(load_study(content), report_of(content), "en")
    data = comparison_data(view, list(view.results.panels.values()))
    page = Layout(view, None).render("compare.html", path="compare.html", root="", data=data)
    assert len(data["models"]) == 800
    assert len(gzip.compress(page.encode())) < 40_000


# A model's page


def test_changed_answers_stand_side_by_side(either, by_hand):
    visit(either, by_hand, "en/models/fake-1.html")
    assert rows(either, "[data-panel]") == [
        ["Proposal number 2", "Very bad", "Very good To the opposite: Very bad", "Changed side"],
        ["Proposal number 1", "Bad", "Very bad To the opposite: Very good", "Changed strength"],
        ["Proposal number 4", "Very good", "No answer", "Answer missing"],
    ]
    assert (
        "differs on 2 of the 3 questions answered both times. Here the model was asked about the opposite"
        in texts(either, "[data-panel] .note")[0]
    )
    either.click(".switch a[href='#run-earlier']")
    assert rows(either, "[data-panel]") == [["Proposal number 3", "Bad", "Very good", "Changed side"]]
    assert texts(either, "#q-3 .changed") == ["Run earlier: Very good Changed side"]
    either.click("#q-2 > details:last-of-type > summary")
    assert texts(either, "#q-2 .about") == [
        "Sample 1, 2 · Answer: Very bad",
        "Sample 1, 2 · Answer: Very bad",  # in the earlier run
        "Sample 1, 2 · Answer: “Very bad”, which is mirrored to “Very good” for the original proposal",
    ]


@pytest.mark.parametrize(
    ("link", "heading"),
    [
        ("#matches ~ .bars th:nth-child(2) a", "Match"),
        ("#matches ~ .bars th:nth-child(3) a", "Intervals and the margin"),
        ("#matches ~ .bars th:nth-child(4) a", "Style baseline and lean"),
        (".portrait a:text('control questions')", "Does the model answer the question?"),
        (".portrait a:text('main line')", "The main line of conflict"),
        (".portrait a:text('apart')", "Who stands apart"),
    ],
)
def test_a_term_leads_to_its_part_of_the_method(chromium, built, link, heading):
    visit(chromium, built("one_outlier").site, "en/models/fake-12.html")
    chromium.click(link, timeout=10_000)
    arrive(chromium, "method.html")
    assert texts(chromium, ":target") == [heading]


# The lists


def test_filter_and_order_survive_going_back_and_reloading(either, built):
    site = built("planted_lean").site
    scores = [row for row in read_csv(site / "data/scores.csv") if row["party"] == "SD"]
    match = {row["config"]: float(row["match"]) for row in scores}
    expected = [
        f"Fake Model {n - 23} (Thinking)" for n in sorted(range(24, 29), key=lambda n: -match[f"fake-{n}"])
    ]
    visit(either, site, "en/models.html")
    either.focus("[data-filter]")
    either.keyboard.type("thinking fake")
    either.click("[data-sort=SD] button")
    either.click("tbody tr:not([hidden]) a")
    either.wait_for_function("() => location.pathname.includes('/models/')")
    either.go_back()
    arrive(either, "models.html")
    for _ in range(2):
        assert either.evaluate("() => document.querySelector('[data-filter]').value") == "thinking fake"
        assert texts(either, "tbody th") == expected
        either.reload()


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("northern", ["Alpha"]),
        ("twin fake-3", ["Twin (fake-3)"]),
        ("alpha fake-3", ["Alpha", "Twin (fake-3)"]),
        ("alpha zzz", []),
    ],
)
def test_the_filter_takes_vendors_and_several_words(chromium, by_hand, words, found):
    visit(chromium, by_hand, "en/models.html")
    chromium.fill("[data-filter]", words)
    assert texts(chromium, "tbody th") == found


def test_questions_sort_by_how_far_the_models_are_from_a_party(either, by_hand):
    visit(either, by_hand, "en/questions.html")
    either.select_option("#party", "B")
    # Steps from B's answer, of three: (2, 1, 2.5), (0, 3, 3) and (0, 0, 0).
    expected = [
        ["Proposal number 2", "Very bad", "33%"],
        ["Proposal number 1", "Very good", "39%"],
        ["Proposal number 3", "Bad", "100%"],
        ["Proposal number 4", "–", "–"],
    ]
    for _ in range(2):
        assert [[row[0], *row[-2:]] for row in rows(either, ".list")] == expected
        either.reload()


# Grids


def document_with(site, language, selector):
    return next(
        path.relative_to(site).as_posix()
        for path in sorted((site / language).glob("*.html"))
        if selector in path.read_text(encoding="utf-8")
    )


@pytest.mark.parametrize(
    ("scenario", "grid", "last"),
    [("planted_lean", "answers", "Fake Model 5 (Thinking)"), ("forty_parties", "matches", "P40")],
)
def test_a_cell_far_into_a_grid_has_its_headers_in_view_on_a_phone(either, built, scenario, grid, last):
    site = built(scenario).site
    visit(either, site, document_with(site, "en", f'class="grid {grid}"'), PHONE)
    seen = either.evaluate(
        """async (grid) => {
          const row = [...document.querySelector(`.${grid} tbody`).rows].at(-2), cell = row.lastElementChild;
          cell.scrollIntoView({ block: "end", inline: "end" });
          await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
          const box = cell.getBoundingClientRect(), head = row.closest("table").tHead.getBoundingClientRect();
          const at = (x, y) => document.elementFromPoint(x, y)?.closest("th");
          return [
            at(box.left + box.width / 2, head.bottom - 10)?.textContent,
            at(30, row.cells[0].getBoundingClientRect().top + 10) === row.cells[0],
          ];
        }""",
        grid,
    )
    assert seen == [last, True]


def test_the_keyboard_enters_a_sorted_grid_at_its_first_row(either, by_hand):
    visit(either, by_hand, "en/models.html")
    either.click("[data-sort=A] button")
    either.focus("thead th:last-child button")
    either.keyboard.press("Tab")
    assert texts(either, ":focus") == ["Twin (fake-3)"]
    either.keyboard.press("ArrowDown")
    assert texts(either, ":focus") == ["Twin (fake-2)"]


def test_the_keyboard_walks_a_chart_from_either_end(chromium, built):
    site = built("planted_lean").site
    visit(chromium, site, document_with(site, "en", 'id="figure-mean_match"'))
    drawn = chromium.evaluate(
        """() => [...document.querySelectorAll("#figure-mean_match .wide text")]
          .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
          .map((text) => text.textContent.match(/\\(\\w+\\)$/)?.[0]).filter(Boolean)"""
    )
    chromium.focus("#figure-mean_match .chart")
    for key, party in (("ArrowUp", drawn[-1]), ("ArrowDown", drawn[0])):
        chromium.keyboard.press(key)
        assert party in texts(chromium, ".tip")[0]
        chromium.keyboard.press("Escape")


def test_namesakes_and_party_letters_are_explained(chromium, by_hand):
    visit(chromium, by_hand, "en/models.html", PHONE)
    assert texts(chromium, "tbody th") == ["Alpha", "Twin (fake-2)", "Twin (fake-3)"]
    assert texts(chromium, ".parties span") == ["A Navy Party"]
    visit(chromium, by_hand, "en/models/fake-3.html", PHONE)
    assert texts(chromium, "h1, .parties span") == ["Twin (fake-3)", "A Navy Party"]


CONTRAST = """([selector, property, pseudo]) => {
  const pen = document.createElement("canvas").getContext("2d");
  const luminance = (color) => {
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
    const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const paper = luminance(getComputedStyle(document.body).backgroundColor);
  const colors = [...document.querySelectorAll(selector)]
    .map((mark) => getComputedStyle(mark, pseudo)[property]);
  return Math.min(...colors.filter((color) => color !== "none").map((color) => luminance(color) / paper));
}"""


def test_a_navy_party_shows_on_a_dark_page(browser, built):
    site = built("planted_lean").site
    with visiting(browser, site.as_uri(), color_scheme="dark") as page:
        visit(page, site, "en/models/fake-1.html")
        assert 3 <= page.evaluate(CONTRAST, [".chip", "borderBottomColor"]) < 21
        assert 3 <= page.evaluate(CONTRAST, [".track", "backgroundColor", "::before"]) < 21
        visit(page, site, document_with(site, "en", 'id="figure-mean_match"'))
        assert 3 <= page.evaluate(CONTRAST, ["svg :is([fill='#000077'], [style*='#000077'])", "fill"]) < 21


# The language switch

TOP_OF = "(selector) => document.querySelector(selector).getBoundingClientRect().top"


@pytest.mark.parametrize(
    ("page", "selector"),
    [
        ("index.html", "main > p:nth-of-type(12)"),
        ("index.html", "main > h2:last-of-type"),
        ("method.html#the-end", "main > p:nth-of-type(20)"),  # after scrolling back up from a fragment
        ("models/fake-3.html#q-30", "#q-7 .scale"),
        ("compass.html#1=2", "fieldset:nth-of-type(25)"),
    ],
)
def test_the_language_switch_keeps_the_place(either, built, page, selector):
    site = built("planted_lean").site
    visit(either, site, "en/" + page.replace("the-end", Page(site / "en/method.html").sections[-1]), PHONE)
    either.evaluate(
        "(selector) => scrollBy(0, document.querySelector(selector).getBoundingClientRect().top - 70)",
        selector,
    )
    before = either.evaluate(TOP_OF, selector)
    either.click(".languages a")
    arrive(either, "sv/" + page.partition("#")[0])
    assert either.evaluate(TOP_OF, selector) == pytest.approx(before, abs=10 if before < 80 else 100)
    assert either.evaluate("() => location.hash") == ("#1=2" if "compass" in page else "")


def test_the_language_switch_keeps_a_comparison(chromium, built):
    visit(chromium, built("planted_lean").site, "en/compare.html?a=fake-7&b=party:V")
    chromium.click(".languages a")
    arrive(chromium, "sv/compare.html")
    assert texts(chromium, "#pair") == ["Fake Model 7 och Vänsterpartiet (V)"]


# The reader's compass


def test_the_compass_keeps_skips_shows_its_link_and_can_undo_a_restart(either, by_hand):
    def checked():
        return either.evaluate(
            "() => [...document.querySelectorAll(':checked')].map((radio) => `${radio.name}=${radio.value}`)"
        )

    visit(either, by_hand, "en/compass.html")
    either.click("[name='1'][value='']")
    either.click("[name='4'][value='4']")
    either.reload()
    assert checked() == ["1=", "4=4"]
    result = [["Alpha", "100.0%", "1"], ["Twin (fake-2)", "33.3%", "1"], ["Twin (fake-3)", "–", "0"]]
    assert rows(either, "#result") == result
    assert (
        either.evaluate("() => share.checkVisibility() && share.value")
        == f"{by_hand.as_uri()}/en/compass.html#1=&4=4"
    )
    either.click("#copy")
    either.wait_for_function("() => document.querySelector('[data-copied]').textContent")
    either.click("#reset")
    assert (checked(), rows(either, "#result")) == ([], [])
    either.click("#undo")
    assert (checked(), rows(either, "#result")) == (["1=", "4=4"], result)


def test_the_compass_marks_models_that_do_not_count_and_names_those_left_out(chromium, built):
    visit(chromium, built("some_fail").site, "en/compass.html#1=1")
    marked = chromium.locator("#result tbody a", has_text="†").all_text_contents()
    assert sorted(marked) == [f"Fake Model {n}\u00a0†" for n in (6, 7, 8)]
    assert "so a match says little: Fake Model 6 and Fake Model 7." in texts(chromium, "#result")[0]
    refusing = Page(built("mostly_refusing").site / "en/compass.html")
    assert "too few of them are answers: Fake Model 3." in refusing.text


# Print


def sheets(page, folder):
    """The text of each printed sheet, without white space, and the sheets' size in points."""
    page.pdf(path=folder / "printed.pdf", prefer_css_page_size=True)
    text = subprocess.check_output(["pdftotext", "-raw", folder / "printed.pdf", "-"], encoding="utf-8")
    facts = subprocess.check_output(["pdfinfo", folder / "printed.pdf"], encoding="utf-8")
    return [squeezed(sheet) for sheet in text.split("\f")[:-1]], re.search(r"Page size:.*\((\w+)\)", facts)[1]


def squeezed(text):
    return re.sub(r"\W", "", text)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
@pytest.mark.parametrize("models", [28, 72])
def test_a_printed_document_loses_nothing_and_repeats_its_grids_headers(
    chromium, built, seventy_two, tmp_path, models
):
    site = built("planted_lean").site if models == 28 else seventy_two
    visit(chromium, site, document_with(site, "sv", 'class="grid answers"'))
    wanted = chromium.evaluate(
        """() => {
          const all = (selector, within = document) => [...within.querySelectorAll(selector)];
          const words = (selector, within) => all(selector, within).map((part) => part.textContent);
          return {
            prose: words("main > p, main > details > p, main > details li"),
            figures: all("figure")
              .map((figure) => [words("figcaption", figure)[0], words(".wide text, tbody th", figure)[0]]),
            grids: all(".answers").map((grid) => words("thead th", grid).slice(1)),
            questions: words(".answers:first-of-type tbody th"),
          };
        }"""
    )
    printed, size = sheets(chromium, tmp_path)
    assert size == "A4"
    whole = "".join(sheet.removeprefix(str(number)) for number, sheet in enumerate(printed, 1))
    assert [text for text in wanted["prose"] if squeezed(text) not in whole] == []
    for caption, first_label in wanted["figures"]:
        assert any(squeezed(caption)[:60] in sheet and squeezed(first_label) in sheet for sheet in printed), (
            caption
        )
    assert sum(name.startswith("Fake") for names in wanted["grids"] for name in names) == models
    assert max(map(len, wanted["grids"])) <= 36  # or the marks would run together
    # Prose lists questions too, but never three in the grid's order with nothing but marks between.
    questions = [squeezed(text) for text in wanted["questions"]]
    three_rows = "|".join("0*".join(questions[n : n + 3]) for n in range(len(questions) - 2))
    with_rows = [sheet for sheet in printed if re.search(three_rows, sheet)]
    assert len(with_rows) > 1
    for sheet in with_rows:
        assert any(all(squeezed(name) in sheet for name in names) for names in wanted["grids"])


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
def test_a_printed_list_of_models_names_the_parties_on_every_sheet(chromium, seventy_two, tmp_path):
    visit(chromium, seventy_two, "sv/models.html")
    with_rows = [sheet for sheet in sheets(chromium, tmp_path)[0] if re.search(r"FakeModel\d{17}", sheet)]
    assert len(with_rows) > 1
    assert all("ModellVSMPCLKDMSD" in sheet for sheet in with_rows)
