import re

from tests.support.pages import Page, files_of
from tests.support.studies import PROJECT, run_cli


def test_a_new_study_builds_at_once_and_says_nothing_of_sweden(tmp_path):
    run_cli("new", tmp_path / "mine")
    run_cli("build", cwd=tmp_path / "mine")
    assert {"Makefile", ".github/workflows/pages.yml", ".gitignore"} <= set(files_of(tmp_path / "mine"))
    for language in ("en", "sv"):
        page = Page(tmp_path / "mine/site" / language / "index.html")
        assert page.figures == ["extremes", "party_map"]
        assert "Harbour Party" in page.text


def test_the_package_knows_nothing_of_sweden():
    for name, content in files_of(PROJECT / "generator").items():
        assert name.endswith(".pyc") or not re.search(
            r"Sweden|Sverige|SVT|[Rr]iksdag|Nordan", content.decode()
        ), name


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "Makefile").write_text("mine")
    assert "Makefile: exists already" in run_cli("new", tmp_path, check=False).stderr
    assert files_of(tmp_path) == {"Makefile": b"mine"}


def test_an_unknown_example(tmp_path):
    assert (
        'Did you mean "sweden-2026"?' in run_cli("new", tmp_path, "--example", "sweden", check=False).stderr
    )
