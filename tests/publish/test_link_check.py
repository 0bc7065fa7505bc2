"""No dead link is published."""

import re
import shutil

import pytest

from tests.support.pages import Page, files_of
from tests.support.scenarios import SCENARIOS
from tests.support.studies import read_yaml, run_cli, small_study, write_yaml

DEAD = {
    "[Gone](#bias)": 'en/index.html has nothing called "#bias". Put its section back',
    "[Misspelt](data.html#citaton)": 'Did you mean "#citation"?',
    "![](../assets/fotå.jgp)": 'the site has no assets/fotå.jgp. Did you mean "../assets/fot%C3%A5.jpg"?',
    "![](../assets/Fotå.jpg)": "the site has no assets/Fotå.jpg",
    "![](fotå.jpg)": 'Did you mean "../assets/fot%C3%A5.jpg"?',
    "![](/assets/fotå.jpg)": "a first / leaves a site that is served under a path",
    "![](../assets/draft.bak)": "the site has no assets/draft.bak",
    "<img srcset='../assets/fotå.jpg 1x, ../assets/big.jpg 2x'>": "the site has no assets/big.jpg",
    "<a\nhref=modles.html>Models</a>": 'Did you mean "models.html"?',
    "[No scheme](www.example.org)": "the site has no en/www.example.org",
}
ALIVE = """## Here

[A](#index) [B](models.html?a=1&b=2#panel-all) [C](../) [D](https://example.org/x) [E](mailto:a@example.org)
[F](#top) [G](/about) ![](../assets/fotå.jpg) `<a href="code.html">` and href="words.html" [H](#main)
[I](#limits)

<b title="&lt;img src=title.png&gt;">Words</b>

<script>document.write('<a href="script.html">')</script>
"""


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    folder = tmp_path_factory.mktemp("links")
    content = small_study(folder / "content", ALIVE)
    (content / "article/en/evidence.md").write_text('{{ section("limits") }}')
    (content / "assets").mkdir()
    for name in ("fotå.jpg", "draft.bak"):
        (content / "assets" / name).write_text("x")
    run_cli("build", cwd=folder)
    return folder


@pytest.fixture
def folder(good, tmp_path):
    return shutil.copytree(good, tmp_path / "study")


def test_each_dead_link_is_named_with_its_line_and_the_site_is_left(folder):
    text, before = "\n\n".join(DEAD), files_of(folder / "site")
    (folder / "content/article/en/index.md").write_text(text, encoding="utf-8")
    errors = run_cli("build", cwd=folder, check=False).stderr.splitlines()
    assert len(errors) == len(DEAD)
    for link, message in DEAD.items():
        line = text[: text.index(link) + len(link)].count("\n") + 1
        assert any(f"index.md, line {line}:" in error and message in error for error in errors), link
    assert files_of(folder / "site") == before


def test_a_link_follows_its_section_to_another_page(good):
    assert '<a href="evidence.html#limits">I</a>' in Page(good / "site/en/index.html").html


def test_a_picture_that_is_deleted_later_is_missed(folder):
    (folder / "content/assets/fotå.jpg").unlink()
    assert "the site has no assets/fotå.jpg" in run_cli("build", cwd=folder, check=False).stderr


def test_a_built_in_link_to_a_section_that_is_left_out_becomes_text(tmp_path):
    content = SCENARIOS["all_fail"](tmp_path / "content")
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"languages": ["en"]})
    shutil.rmtree(content / "article")
    run_cli("build", cwd=tmp_path)
    [words, *_] = re.findall(
        r'<a href="[\w.]*#controls">([a-z].*?)</a>', Page(tmp_path / "site/en/evidence.html").html
    )
    run_cli("customise", "finding", cwd=tmp_path)  # a copy's links are still the built-in ones
    (content / "article/en/controls.md").write_text("With no heading, this has no anchor.")
    run_cli("build", cwd=tmp_path)
    page = Page(tmp_path / "site/en/evidence.html")
    assert words in page.html
    assert "#controls" not in page.values("href")
