import http.client
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import altair as alt
import pytest
from playwright.sync_api import expect

from tests.support.browser import visiting
from tests.support.studies import run_cli, with_article

PATIENCE = 60_000


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "valkompass", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            server.send_signal(signal.SIGINT)
            assert "Traceback" not in server.communicate(timeout=60)[0]


def test_an_edit_reloads_the_page_and_an_error_shows_until_it_is_fixed(browser, small, tmp_path):
    article = with_article(small, "{{ <b>") / "article/en/index.md"
    with serving(tmp_path) as root, visiting(browser, root, allow_errors=True) as page:
        page.goto(f"{root}en/")
        for text, shown in (
            (None, "index.md, line 1: broken template"),
            ("A first draft", "A first draft"),
            ("{{ figure('<b>lean') }}", 'unknown figure "<b>lean". Did you mean "lean"?'),
            ("A first draft", "A first draft"),
            ("A second draft", "A second draft"),
        ):
            if text:
                article.write_text(text)
            expect(page.locator("main")).to_contain_text(shown, timeout=PATIENCE)
    assert ".changes" not in (tmp_path / "site/en/index.html").read_text(encoding="utf-8")


def test_prose_is_put_into_the_open_page_and_all_else_reloads_it(browser, small, tmp_path):
    content = with_article(small, "One\n\nTwo\n\nThree")
    article, figure = content / "article/en/index.md", '\n\n{{ figure("extremes") }}\n\n'
    with serving(tmp_path) as root, visiting(browser, root) as page:
        page.goto(f"{root}en/")
        for text, paragraphs, stays_open in (
            ("One\n\nNew\n\n*Newer*\n\nThree", ["One", "New", "Newer", "Three"], True),
            ("One\n\nThree\n\nThree", ["One", "Three", "Three"], True),
            ("One", ["One"], True),
            (f"One{figure}Two", ["One", "Two"], False),
            (f"One{figure}Two\n\nLast", ["One", "Two", "Last"], True),
        ):
            page.evaluate("window.stayedOpen = true")
            article.write_text(text)
            expect(page.locator("main > p:not([class])")).to_have_text(paragraphs, timeout=PATIENCE)
            assert page.evaluate("'stayedOpen' in window") == stays_open
        expect(page.locator(".chart")).to_have_attribute("tabindex", "0")  # so its script has run

        (content / "assets").mkdir()
        (content / "assets/site.css").write_text("h1 { color: rgb(1, 2, 3) }")
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)", timeout=PATIENCE)


def test_an_edit_to_an_author_s_figure_reloads_the_page(browser, small, tmp_path):
    path = with_article(small, '{{ figure("mine") }}') / "figures/mine.json"
    path.parent.mkdir()
    bars = alt.Chart(alt.NamedData("panels"), title="First title").mark_bar().encode(x="lean:Q", y="party:N")
    bars.save(path)
    with serving(tmp_path) as root, visiting(browser, root, allow_errors=True) as page:
        page.goto(f"{root}en/")
        expect(page.locator("main")).to_contain_text("First title")
        bars.encode(x="leen:Q").save(path)
        expect(page.locator("main")).to_contain_text('unknown field "leen"', timeout=PATIENCE)
        bars.properties(title="Second title").save(path)
        expect(page.locator("main")).to_contain_text("Second title", timeout=PATIENCE)


def test_only_the_site_is_served_and_only_on_loopback(small, tmp_path):
    with_article(small, "Short")
    with serving(tmp_path) as root:
        address = urlsplit(root)
        (tmp_path / "site/outside").symlink_to(tmp_path / "content")

        def status(path, **headers):
            with closing(http.client.HTTPConnection(address.netloc)) as connection:
                connection.request("GET", path, headers=headers)
                return connection.getresponse().status

        assert address.hostname == "127.0.0.1"
        assert [status(path) for path in ("/", "/en", "/en/", "/data/scores.csv")] == [200, 302, 200, 200]
        hidden = [
            "/../content/study.yaml",
            "/%2e%2e/content/study.yaml",
            "/outside/study.yaml",
            "/data/",
            "/data/.written.json",
            "/" + "x" * 999,
        ]
        assert {status(path) for path in hidden} == {404}
        assert status("/", Host="elsewhere.example") == 403
        assert (
            "Choose another with --port"
            in run_cli("serve", "--port", address.port, cwd=tmp_path, check=False).stderr
        )


def test_the_readers_place_is_kept_through_a_save_and_an_error(browser, small, tmp_path):
    figures = "".join(f'{{{{ figure("{name}") }}}}\n' for name in ("extremes", "strategies", "answer_grid"))
    text = "Opening\n\n" + figures + "".join(f"\n## Part {n}\n\n{'Words. ' * 150}\n" for n in range(8))
    article = with_article(small, text) / "article/en/index.md"
    with serving(tmp_path) as root, visiting(browser, root, allow_errors=True) as page:
        page.goto(f"{root}en/index.html#figure-extremes")
        page.locator("figure summary").first.click()
        heading = page.get_by_role("heading", name="Part 5")
        heading.evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top - 200)")
        for opening, shown in (
            ("Second opening", "Second opening"),
            ("A taller opening. " * 60, "A taller opening"),
            ("{{ broken", "broken template"),
            ("{{ brokn }}", "unknown name"),
            ("A much longer opening. " * 80, "A much longer opening"),
        ):
            article.write_text(text.replace("Opening", opening))
            expect(page.locator("main")).to_contain_text(shown, timeout=PATIENCE)
            page.wait_for_load_state()
            page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
            if "{{" not in opening:
                assert heading.bounding_box()["y"] == pytest.approx(200, abs=2)
                assert page.locator("figure details[open]").count() == 1


def test_no_mistake_ends_the_preview(browser, small, tmp_path):
    content = with_article(small, "A draft")
    run_cli("customise", "card.svg", cwd=tmp_path)
    card = (content / "templates/card.svg").read_text()
    last = len(card.splitlines())
    huge = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900000 900000000"/>'
    with serving(tmp_path) as root, visiting(browser, root, allow_errors=True) as page:
        page.goto(f"{root}en/")
        for name, text, shown in (
            (
                "templates/card.svg",
                card.replace("</svg>", "<text>Q & A</text></svg>"),
                f"line {last}: broken SVG",
            ),
            (
                "templates/card.svg",
                '<svg xmlns="http://www.w3.org/2000/svg" width="0"/>',
                "card.svg: the picture's width is 0",
            ),
            # More pixels than any memory holds, which stops the process that draws.
            ("templates/card.svg", huge, "the process that draws the charts has stopped"),
            ("templates/card.svg", card, "A draft"),
            ("article/en/index.md", '{{ section(["a"]) }}', "index.md, line 1"),
            ("article/en/index.md", "Mended", "Mended"),
        ):
            (content / name).write_text(text)
            expect(page.locator("main")).to_contain_text(shown, timeout=PATIENCE)
