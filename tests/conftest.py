import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.support.browser import OFFLINE, chromium_on_path
from tests.support.scenarios import SCENARIOS
from tests.support.studies import run_cli, small_study

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@dataclass(frozen=True)
class BuiltSite:
    content: Path
    site: Path


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """A scenario's site, built once for all test processes. Tests must not change it."""
    shared = (
        tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    )

    studies = SCENARIOS | {"small": small_study}

    def build(name):
        folder = shared / "scenarios" / name
        folder.parent.mkdir(exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not (folder / "site" / "index.html").exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                run_cli("build", "--content", studies[name](folder / "content"), "--out", folder / "site")
        return BuiltSite(folder / "content", folder / "site")

    return build


@pytest.fixture
def small(built, tmp_path):
    """The small study's content in tmp_path, built already: a build there redoes only what a test changes."""
    return shutil.copytree(built("small").site.parent, tmp_path, dirs_exist_ok=True) / "content"


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright keeps an event loop running, which async code elsewhere minds.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_on_path(), args=OFFLINE)
        yield chromium
        chromium.close()
