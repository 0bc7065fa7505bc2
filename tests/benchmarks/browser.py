"""From saving a sentence until the browser shows it."""

import re
import subprocess
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from playwright.sync_api import TimeoutError as NotShownError
from playwright.sync_api import sync_playwright

from tests.benchmarks.quarto import MODES, Quarto
from tests.benchmarks.table import faster
from tests.benchmarks.timing import VALKOMPASS, Timing, require, running
from tests.support.browser import OFFLINE, chromium_on_path

ANNOUNCE_PAINT = Path(__file__).with_name("announce_paint.js")
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
PAUSE_MILLISECONDS = 1000  # between an editor's saves
PATIENCE_MILLISECONDS = 30_000


@cache
def chromium():
    if found := chromium_on_path():
        return found
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def save_to_browser(workspace):
    project = workspace.copy_of("shipped study").build()
    quarto, theirs = Quarto(workspace, project), {}
    with running([VALKOMPASS, "serve", "--port", "0"], cwd=project.folder, stdout=subprocess.PIPE) as server:
        address = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        ours = _saves(f"{address}sv/index.html", project.prose(), workspace.rounds)
    for mode in MODES:
        with quarto.preview(mode) as (address, prose), suppress(NotShownError):
            theirs[mode] = _saves(address, prose, workspace.rounds)
    require(theirs, "Quarto showed the edit in none of its modes")
    best = min(theirs, key=lambda mode: theirs[mode].median)
    tried = "; ".join(f"{mode}, {theirs.get(mode, 'did not show the edit')}" for mode in MODES)
    peer = f"`quarto preview` ({best})"
    yield faster("Save to updated browser", ours, peer, theirs[best], 8, f"Quarto's modes: {tried}.")


def _saves(address, prose, rounds):
    with _page() as page:
        page.add_init_script(path=ANNOUNCE_PAINT)
        page.goto(address)
        _, *seconds = (_save(page, prose) for _ in range(1 + rounds))
    return Timing(seconds)


def _save(page, prose):
    page.wait_for_timeout(PAUSE_MILLISECONDS)
    with page.expect_console_message(lambda message: message.text == f"painted {prose.sentence}"):
        started = time.perf_counter()
        prose.edit()
    return time.perf_counter() - started


@contextmanager
def _page():
    path = chromium()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=[*OFFLINE, LOOPBACK_ONLY]) as browser,
    ):
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        yield page
