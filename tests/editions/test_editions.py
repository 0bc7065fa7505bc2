"""Editions, from freezing through git to the published site."""

import json
import shutil
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

import valkompass
from tests.publish.test_deploy import git, project, published, published_text  # noqa: F401
from tests.support.browser import served, visiting
from tests.support.pages import Page, files_of
from tests.support.studies import (
    add_controls,
    fake_configs,
    read_csv,
    read_yaml,
    replace_in,
    run_cli,
    small_study,
    write_controls,
    write_models,
    write_replies,
    write_yaml,
)
from valkompass.editions.stored import stored_editions

ARTICLE = """First words. ![A photo](../assets/old/photo.svg) See [a model]({{ "fake-2" | model_link }}),
[the replies](../data/replies.csv) and [the scores](../data/scores.csv).

{{ figure("match_grid") }}
"""
URL = "https://example.org/compass/"
SAMPLE = Path(__file__).with_name("format_1")


def with_picture(content):
    (content / "assets/old").mkdir(parents=True)
    (content / "assets/old/photo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>\n')
    (content / "assets/unused.txt").write_text("Nothing links here")
    return content


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    """Two editions, with a model replaced between them, and one more added since."""
    folder = tmp_path_factory.mktemp("weeks")
    settings = {"languages": ["en", "sv"], "url": URL, "byline": "The Daily Fake"}
    content = with_picture(small_study(folder / "content", ARTICLE, **settings))
    (content / "article/sv").mkdir()
    (content / "article/sv/index.md").write_text("Några ord.")
    run_cli("edition", "week-1", cwd=folder)
    first = files_of(content / "editions/week-1")

    configs = fake_configs(4)
    write_models(content, [configs[0], configs[2]])
    (content / "replies/fake-2.jsonl").unlink()
    write_replies(content, lambda _, question, __: question.positions["P1"], ["fake-3"])
    (content / "article/en/index.md").write_text("Second words.")
    shutil.rmtree(content / "assets")
    valkompass.load(content).edition("week-2")

    write_models(content, [configs[0], *configs[2:]])
    write_replies(content, lambda _, question, __: question.positions["P3"], ["fake-4"])
    correction = {"date": "2999-01-01", "text": "A name was wrong."}
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"corrections": [correction]})
    run_cli("build", "--for-publishing", cwd=folder)
    assert files_of(content / "editions/week-1") == first
    return folder


def mean(folder, party):
    return next(
        float(row["mean_match"]) for row in read_csv(folder / "data/panels.csv") if row["party"] == party
    )


def test_an_edition_keeps_its_words_and_numbers_and_no_replies(weeks):
    edition = weeks / "site/editions/week-1"
    assert "First words" in Page(edition / "en/index.html").text
    assert [row["config"] for row in read_csv(edition / "data/configurations.csv")] == ["fake-1", "fake-2"]
    stored, served_files = files_of(weeks / "content/editions/week-1"), files_of(edition)
    assert {"en/method.html", "sv/index.html", "en/card.png", "assets/old/photo.svg"} <= stored.keys()
    assert all(served_files[name] == data for name, data in stored.items() if not name.endswith(".html"))
    assert not [name for name in stored if any(word in name for word in ("replies", "models/", "unused"))]
    assert f"{URL}editions/week-1/en/index.html" in Page(edition / "en/index.html").values("href", "link")


def test_every_link_stays_inside_the_edition_or_is_marked(weeks):
    edition, left = (weeks / "site/editions/week-1").resolve(), set()
    for path in edition.rglob("*.html"):
        page = Page(path)
        for _, attributes in page.tags:
            link = urlsplit(attributes.get("href") or attributes.get("src") or "")
            if link.path and not link.scheme:
                target = (path.parent / unquote(link.path)).resolve()
                assert target.is_file(), (path, link)
                in_notice = "style" in attributes
                if not target.is_relative_to(edition) and not in_notice:
                    assert "data-current" in attributes, (path, link)
                    left.add(target.relative_to(edition.parents[1]).as_posix())
    assert {"data/replies.csv", "en/models/fake-1.html"} <= left
    assert "data/scores.csv" not in left


def test_an_old_edition_says_so_and_leads_to_the_newest(weeks, browser):
    with served(weeks / "site") as root, visiting(browser, root) as page:
        page.goto(f"{root}editions/week-1/sv/method.html")
        assert "Det här är en äldre utgåva, ”week-1”" in page.locator("aside").first.inner_text()
        page.goto(f"{root}editions/week-1/en/")
        assert "Later corrections" in page.locator("aside").first.inner_text()
        page.get_by_role("link", name="Newest edition, “week-2”").click()
        assert page.url == f"{root}editions/week-2/en/index.html"
        page.go_back()
        page.get_by_role("link", name="a model\u2060↗").click()  # whose page is gone
        assert page.url == f"{root}en/index.html"
        page.get_by_role("link", name="Editions and changes").first.click()
        assert page.url == f"{root}en/editions.html"


def test_the_live_site_lists_the_editions_and_says_what_changed(weeks):
    site = weeks / "site"
    was, now = mean(site / "editions/week-2", "P3"), mean(site, "P3")
    english, swedish = (Page(site / language / "editions.html") for language in ("en", "sv"))
    since, _, earlier = english.text.partition("Read this edition")
    assert english.sections[:3] == ["changes", "edition-week-2", "edition-week-1"]
    assert "Fake Model 4 now counts." in since
    assert f"The mean match with P3 has gone from {was:.1f}% to {now:.1f}%." in since
    assert "Fake Model 2 is no longer included." in earlier
    assert f"matchningen med P3 har gått från {was:.1f} % till {now:.1f} %".replace(".", ",") in swedish.text
    assert "The Daily Fake. “A fake compass”. Edition week-1, " in english.text
    assert f"{URL}editions/week-1/sv/" in swedish.text


def test_readers_are_told_no_mean_that_is_no_result(tmp_path):
    content = small_study(tmp_path / "content", "Words.")
    shutil.copytree(SAMPLE, content / "editions")
    add_controls(content)
    write_models(content, fake_configs(3))
    write_replies(content, lambda _, question, __: question.positions["P3"], ["fake-3"])
    write_controls(content, lambda *_: False)
    run_cli("build", cwd=tmp_path)
    said = Page(tmp_path / "site/en/editions.html").text
    assert "We no longer report a result." in said
    assert "Fake Model 1 and Fake Model 2 no longer count." in said
    assert "Fake Model 3 has been added, but does not count." in said
    assert "mean match" not in said.partition("Read this edition")[0]


def test_an_edition_from_the_first_format_is_still_served(tmp_path):
    content = small_study(tmp_path / "content", "Words.", url="https://example.org/moved")
    shutil.copytree(SAMPLE, content / "editions")
    run_cli("build", cwd=tmp_path)
    stored, served_files = files_of(SAMPLE / "first"), files_of(tmp_path / "site/editions/first")
    assert served_files.keys() == stored.keys()
    assert all(served_files[name] == data for name, data in stored.items() if not name.endswith(".html"))
    page = Page(tmp_path / "site/editions/first/en/index.html")
    assert all(words in page.text for words in ("“first”, from 2 January 2027", "First words"))
    assert "https://example.org/moved/editions/first/en/index.html" in page.values("href")

    replace_in(content / "editions/first/data/scores.csv", "100.0", "99.0")
    assert "scores.csv: the file has changed since" in run_cli("build", cwd=tmp_path, check=False).stderr


def test_an_edition_is_never_overwritten_and_refuses_what_publishing_does(tmp_path):
    content = small_study(tmp_path / "content", "Words.")
    shutil.copytree(SAMPLE, content / "editions")
    before = files_of(content / "editions")
    replace_in(content / "questions.csv", "Proposal number 2", "Proposal number two")
    for name, message in (("First", "exists already"), ("a/b", "cannot be an id"), ("next", "stale replies")):
        assert message in run_cli("edition", name, cwd=tmp_path, check=False).stderr
    assert files_of(content / "editions") == before


def test_an_edition_survives_git_and_no_deploy_takes_it_down(project, tmp_path):  # noqa: F811
    content = with_picture(project / "content")
    (content / "article/en/index.md").write_text(ARTICLE)
    (project / ".gitignore").write_text("*.png\ndata/\n*.old\n")
    (project / ".gitattributes").write_text("*.csv text eol=crlf\n*.html text eol=crlf\n")
    run_cli("edition", "v1.old", cwd=project)
    git(project, "add", ".")
    git(project, "commit", "-m", "Freeze")
    git(tmp_path, "clone", "--config", "core.autocrlf=true", str(project), "clone")
    assert files_of(tmp_path / "clone/content/editions") == files_of(content / "editions")

    run_cli("deploy", cwd=project)
    assert "This is the newest edition" in published_text(project, "editions/v1.old/en/index.html")
    assert "The result is the same as in that edition" in published_text(project, "en/editions.html")
    assert json.loads(published_text(project, "editions/v1.old/data/findings.json"))["lead"] == "all"
    before = published(project)
    shutil.rmtree(content / "editions")
    assert "is published, but is missing here" in run_cli("deploy", "--yes", cwd=project, check=False).stderr
    assert published(project) == before


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"files": {"../../study.yaml": ""}}, "the file is damaged"),
        ({"files": {"en/../../index.html": ""}}, "the file is damaged"),
        ({"name": "../first"}, "the file is damaged"),
        ({"name": "second"}, 'Call the folder "second" again'),
        ({"name": "2027/01"}, "an edition keeps its address"),
    ],
)
def test_an_edited_manifest_is_refused(tmp_path, edit, message):
    manifest = shutil.copytree(SAMPLE, tmp_path / "editions") / "first/edition.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | edit))
    with pytest.raises(valkompass.UserError, match=message):
        stored_editions(tmp_path)
