"""No dead link is published."""

import pytest

from tests.support.pages import Page, files_of
from tests.support.studies import small_study
from valkompass.errors import UserError
from valkompass.publish.build import build_site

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

<b title="&lt;img src=title.png&gt;">Words</b>

<script>document.write('<a href="script.html">')</script>
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory, renderer):
    folder = tmp_path_factory.mktemp("links")
    content = small_study(folder / "content")
    (content / "assets").mkdir()
    for name in ("fotå.jpg", "draft.bak"):
        (content / "assets" / name).write_text("x")

    def with_article(text):
        (content / "article/en/index.md").write_text(text, encoding="utf-8")
        build_site(content, folder / "site", renderer=renderer)
        return folder / "site"

    return with_article


@pytest.mark.parametrize("link", DEAD)
def test_a_dead_link_is_named_with_its_line_and_leaves_the_site(build, link):
    site = build(ALIVE)
    before = files_of(site)
    with pytest.raises(UserError) as raised:
        build(f"One\n\n{link}\n")
    [problem] = raised.value.problems
    assert (problem.file.name, problem.place) == ("index.md", f"line {3 + link.count(chr(10))}")
    assert DEAD[link] in problem.message
    assert files_of(site) == before


def test_a_picture_that_is_deleted_later_is_missed(build):
    picture = build(ALIVE).parent / "content/assets/fotå.jpg"
    picture.unlink()
    with pytest.raises(UserError, match=r"the site has no assets/fotå\.jpg"):
        build(ALIVE)
    picture.write_text("x")


def test_a_built_in_link_to_a_section_that_is_left_out_becomes_text(tmp_path, renderer, monkeypatch):
    from valkompass.publish import sections

    content = small_study(tmp_path / "content", '{{ section("limits") }}')
    page = sections.Sections.page
    monkeypatch.setattr(sections.Sections, "page", lambda *given: page(*given) + "\n\nSee [the part](#gone).")
    build_site(content, tmp_path / "site", renderer=renderer)
    assert "See the part." in Page(tmp_path / "site/en/index.html").html
