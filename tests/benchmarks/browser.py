"""What an editor or a reader waits for in the browser."""

import re
import subprocess
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.inputs import SIZES
from tests.benchmarks.table import Row, under
from tests.benchmarks.timing import VALKOMPASS, Timing, require, running, sampling
from tests.support.browser import OFFLINE, chromium_on_path

HERE = Path(__file__).parent
PAUSE_MILLISECONDS = 500  # between an editor's saves


@cache
def chromium():
    if found := chromium_on_path():
        return found
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def save_to_browser(workspace):
    project = workspace.copy_of("shipped study")
    prose, memory = project.prose(), [0]
    command = [VALKOMPASS, "serve", "--port", "0"]
    with running(command, cwd=project.folder, stdout=subprocess.PIPE) as server, _page() as page:
        with sampling(server, memory):
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            page.add_init_script(path=HERE / "announce_paint.js")
            page.goto(f"{address}sv/index.html")
            _save(page, prose)
        timing = Timing([_save(page, prose) for _ in range(workspace.rounds)], max(memory))
    yield under("Save to updated browser under `serve`", timing, 0.3)


def pages(workspace):
    for size in (*SIZES, "80 configurations", "800 configurations"):
        site = workspace.project(size).build().site
        with _page() as page:
            for work, name, act in (
                ("Sorting", "models.html", _sort),
                ("Answering", "compass.html", _answer),
            ):
                page.goto((site / "en" / name).as_uri())
                _, *seconds = (act(page, turn) for turn in range(1 + workspace.rounds))
                yield Row(f"{work} in `{name}`, {size}", Timing(seconds))


@contextmanager
def _page():
    path = chromium()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=OFFLINE) as browser,
    ):
        yield browser.new_page()


def _save(page, prose):
    page.wait_for_timeout(PAUSE_MILLISECONDS)
    with page.expect_console_message(lambda message: message.text == "painted"):
        started = time.perf_counter()
        prose.edit()
    seconds = time.perf_counter() - started
    require(prose.sentence in page.inner_text("main"), "The browser reloaded without the edit")
    return seconds


def _sort(page, turn):
    """By the first party, down and up in turn."""
    table = page.locator("[data-sortable]:visible").first
    seconds = _click(table.locator("thead button").nth(1))
    shown = [int(text) for text in table.locator("tbody td:nth-child(2)").all_text_contents()]
    require(len(set(shown)) > 1 and shown == sorted(shown, reverse=turn % 2 == 0), "The table is not sorted")
    return seconds


def _answer(page, turn):
    """Changes the last answer with all others given, when there is most to add up."""
    questions = page.locator("#compass fieldset")
    if turn == 0:
        names = [radio.get_attribute("name") for radio in page.locator("#compass input[value='1']").all()]
        page.goto(f"{page.url}#{'&'.join(f'{name}=2' for name in names)}")
        page.wait_for_selector("#result tbody tr")
    before = page.inner_html("#result tbody")
    seconds = _click(questions.last.locator("input").nth(2 * (turn % 2)))
    require(page.inner_text(".progress b") == str(questions.count()), "Some answers are not counted")
    require(page.inner_html("#result tbody") != before, "The answer did not change the result")
    return seconds


def _click(element):
    return element.evaluate((HERE / "timed_click.js").read_text(encoding="utf-8"))
