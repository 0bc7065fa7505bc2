"""Deploying, to a bare repository in a temporary folder."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from statistics import fmean
from tempfile import mkdtemp

import pytest

import valkompass
from tests.support.pages import files_of
from tests.support.studies import (
    OPTIONS,
    PROJECT,
    fake_configs,
    random_positions,
    read_yaml,
    replace_in,
    run_cli,
    small_study,
    write_models,
    write_replies,
    write_study,
)
from valkompass.errors import UserError
from valkompass.publish import hosting
from valkompass.publish.address import own_domain, pages_address
from valkompass.publish.build import build_site
from valkompass.scaffold.new import STARTER


def git(folder, *args):
    return subprocess.run(
        ["git", *args], cwd=folder, check=True, capture_output=True, text=True
    ).stdout.strip()


def start_project(place):
    """Its remote lies beside it, and is named so, which lets the two be copied together."""
    folder = place / "project"
    small_study(folder / "content")
    git(place, "init", "--bare", "remote.git")
    git(folder, "init", "--initial-branch=main")
    for key, value in (("user.name", "Fake Editor"), ("user.email", "editor@example.org")):
        git(folder, "config", key, value)
    git(folder, "remote", "add", "origin", "../remote.git")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Start")
    return folder


@pytest.fixture
def project(tmp_path):
    return start_project(tmp_path)


@pytest.fixture
def built_project(project, built):
    """With the site and the cache of a build, so that the next one redoes only what a test changes."""
    without_content = shutil.ignore_patterns("content")
    return shutil.copytree(built("small").site.parent, project, ignore=without_content, dirs_exist_ok=True)


@pytest.fixture(scope="module")
def first_deploy(tmp_path_factory):
    """The place of a project that has been deployed once, and what that said."""
    place = tmp_path_factory.mktemp("first_deploy")
    return place, run_cli("deploy", cwd=start_project(place))


@pytest.fixture
def deployed(first_deploy, tmp_path):
    return shutil.copytree(first_deploy[0], tmp_path, dirs_exist_ok=True) / "project"


def commit_by_hand(project, files, subject="By hand"):
    """Someone else's commit to the remote's gh-pages branch. A file of None is deleted."""
    clone = Path(mkdtemp(dir=project.parent))
    git(clone, "init")
    if published(project):
        git(clone, "pull", str(project.parent / "remote.git"), "gh-pages")
    for name, text in files.items():
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            (clone / name).unlink()
        else:
            (clone / name).write_text(text)
    git(clone, "add", ".")
    git(clone, "-c", "user.name=x", "-c", "user.email=x@example.org", "commit", "-m", subject)
    git(clone, "push", str(project.parent / "remote.git"), "HEAD:refs/heads/gh-pages")


def published(project):
    """The commit at the tip of the remote's branch, or nothing."""
    return git(project.parent / "remote.git", "branch", "--format=%(objectname)")


def published_files(project):
    return set(git(project.parent / "remote.git", "ls-tree", "-rz", "--name-only", "gh-pages").split("\0"))


def copy_a_later_run(project):
    write_replies(project / "content", lambda _, q, __: q.positions["P3"], run="later", day="2027-05-01")


def test_deploy_keeps_history_and_the_domain(first_deploy, deployed):
    remote = deployed.parent / "remote.git"
    assert "No findings are published yet" in first_deploy[1].stdout
    assert {".nojekyll", "index.html", "en/index.html", "data/findings.json"} <= published_files(deployed)
    assert "already up to date" in run_cli("deploy", cwd=deployed).stdout

    commit_by_hand(deployed, {"CNAME": "compass.example.org\n"})  # as GitHub does when a domain is set
    assert "The findings are the same" in run_cli("deploy", cwd=deployed).stdout
    assert git(remote, "show", "gh-pages:CNAME") == "compass.example.org"
    assert "https://compass.example.org/en/index.html" in git(remote, "show", "gh-pages:sitemap.xml")
    assert git(remote, "rev-list", "--count", "gh-pages") == "3"
    assert (git(remote, "branch"), git(deployed, "branch")) == ("gh-pages", "* main")
    assert git(deployed, "status", "--porcelain") == ""


def test_a_changed_result_is_not_published_without_a_terminal_unless_told(deployed):
    before = published(deployed)
    copy_a_later_run(deployed)
    refused = run_cli("deploy", cwd=deployed, check=False)
    assert (refused.returncode, published(deployed)) == (1, before)
    assert "--yes" in refused.stderr
    run_cli("deploy", "--yes", cwd=deployed)
    assert published(deployed) != before


def test_from_python_a_changed_result_waits_for_approval(project, capfd):
    study = valkompass.load(project / "content")
    with pytest.raises(UserError, match="not approved"):
        study.deploy(approve=lambda _: False)
    assert published(project) == ""
    assert study.deploy().changes is None
    before, change = published(project), "The replies now come from the run “later” instead of “first”."
    copy_a_later_run(project)
    with pytest.raises(UserError, match=change):
        study.deploy()
    assert published(project) == before != ""
    assert change in study.deploy(approve=True).changes
    assert published(project) != before
    assert capfd.readouterr() == ("", "")


def test_deploy_says_in_words_what_changes(project):
    content = project / "content"
    shutil.rmtree(content / "replies")
    positions = random_positions(4, 30)
    write_study(content, positions, fake_configs(2))
    write_replies(content, lambda _, question, __: question.positions["P1"])
    run_cli("deploy", cwd=project)

    positions["P2"][0], was = (positions["P2"][0] + 1) % 4, positions["P2"][0]
    write_study(content, positions, fake_configs(3))
    copy_a_later_run(project)
    said = [line.strip() for line in run_cli("deploy", "--yes", cwd=project).stdout.splitlines()]
    match = 100 - 100 * fmean(abs(a - b) / 3 for a, b in zip(positions["P1"], positions["P3"], strict=True))
    assert {
        "On question 1, the answer that we give for P2 has changed from "
        f"“{OPTIONS[was]}” to “{OPTIONS[positions['P2'][0]]}”.",
        "The replies now come from the run “later” instead of “first”.",
        "The number of models that count has gone from 2 to 3.",
        "Fake Model 3 now counts.",
        f"The mean match with P1 has gone from 100% to {match:.1f}%.",
        f"The mean match with P3 has gone from {match:.1f}% to 100%.",
        "We now find that the answers lean towards P3.",
        "We no longer find that the answers lean towards P1.",
    } <= set(said)
    assert said[-1] == "Published to gh-pages on origin."

    write_models(content, fake_configs(3, panel="renamed"))
    said = run_cli("deploy", cwd=project, check=False).stdout
    assert "The article now leads with the panel “renamed” instead of “all”." in said


@pytest.mark.parametrize("page", ["index.html", "index.md"])
def test_a_branch_that_holds_another_site_is_left_alone(project, page):
    commit_by_hand(project, {page: "Another site"}, subject="Publish the site")
    before = published(project)
    result = run_cli("deploy", "--yes", cwd=project, check=False)
    assert (result.returncode, published(project)) == (1, before)
    assert f"holds a site that valkompass did not publish ({page})" in result.stderr


def test_others_files_are_kept_and_our_outdated_ones_removed(project):
    commit_by_hand(project, {"README.md": "Ours to keep"})
    assets = project / "content/assets"
    assets.mkdir()
    (assets / 'å "b".txt').write_text("Soon gone")
    run_cli("deploy", cwd=project)
    assert 'assets/å "b".txt' in published_files(project)
    commit_by_hand(project, {"en/extra.html": "Added by hand"})
    shutil.rmtree(assets)
    for _ in range(2):  # our own commit must not make them ours
        replace_in(project / "content/article/en/index.md", "Result", "Result again")
        run_cli("deploy", cwd=project)
        assert {"README.md", "en/extra.html"} <= published_files(project)
    assert 'assets/å "b".txt' not in published_files(project)

    commit_by_hand(project, {"en/index.html": "Corrected by hand"})
    before = published(project)
    result = run_cli("deploy", "--yes", cwd=project, check=False)
    assert (result.returncode, published(project)) == (1, before)
    assert "someone else added or changed (en/index.html)" in result.stderr
    commit_by_hand(project, {"en/index.html": None})
    run_cli("deploy", cwd=project)
    assert "en/index.html" in published_files(project)


def test_a_branch_from_the_first_release_is_still_ours(project):
    files = {"index.html": "Old", "en/gone.html": "Old"}
    files |= {"data/.written.json": json.dumps(list(files)), "CNAME": "compass.example.org"}
    commit_by_hand(project, files, subject="Publish the site")
    run_cli("deploy", cwd=project)
    assert {"en/gone.html", "en/index.html", "CNAME"} & published_files(project) == {"en/index.html", "CNAME"}


@pytest.mark.parametrize("place", ["in a repository", "in an ignored folder", "outside a repository"])
def test_ignored_hidden_and_backup_files_are_not_published(built_project, place):
    private = [
        "notes/sources.txt",
        ".env",
        "photo.jpg~",
        "photo.jpg.bak",
        "#a.txt#",
        "~$plan.docx",
        "Thumbs.db",
    ]
    (built_project / "content/.gitignore").write_text("notes/\n")
    if place == "in a repository":
        (built_project / ".gitignore").write_text("*.psd\n")
        private.append("utkäst.psd")
    elif place == "in an ignored folder":
        git(built_project, "rm", "-r", "--cached", "content")
        (built_project / ".gitignore").write_text("content/\n")
    else:
        shutil.rmtree(built_project / ".git")
    (built_project / "content/assets/notes").mkdir(parents=True)
    for name in [*private, "photo.jpg"]:
        (built_project / "content/assets" / name).write_text("x")
    run_cli("build", cwd=built_project)
    assert files_of(built_project / "site/assets").keys() & {*private, "photo.jpg"} == {"photo.jpg"}


def add_large_asset(project, name, megabytes):
    (project / "content/assets").mkdir(exist_ok=True)
    with (project / "content/assets" / name).open("wb") as file:
        file.truncate(megabytes * 10**6)


def test_a_file_too_large_for_a_branch_stops_deploy_alone(built_project):
    add_large_asset(built_project, "film.mp4", 105)
    result = run_cli("deploy", cwd=built_project, check=False)
    assert (result.returncode, published(built_project)) == (1, "")
    assert "assets/film.mp4: GitHub takes no file over 100 MB in a branch" in result.stderr
    run_cli("build", "--for-publishing", cwd=built_project)


def test_a_site_too_large_for_the_host_leaves_the_last_good_one(built_project, monkeypatch):
    content, site = built_project / "content", built_project / "site"
    before = files_of(site)
    monkeypatch.setattr(hosting, "SITE_BYTES", 5 * 10**6)
    add_large_asset(built_project, "film.mp4", 5)
    refusal = r"takes at most 5 MB.*assets/film.mp4 \(5 MB\).*another host"
    with pytest.raises(UserError, match=refusal):
        valkompass.load(content).deploy()
    with pytest.raises(UserError, match=refusal):
        build_site(content, site, publishing=True)
    assert (files_of(site), published(built_project)) == (before, "")


def test_stale_replies_stop_both_ways_of_publishing_but_not_a_build(project):
    replace_in(project / "content/questions.csv", "Proposal number 2", "Proposal number two")
    for command in (["deploy"], ["build", "--for-publishing"]):
        result = run_cli(*command, cwd=project, check=False)
        assert result.returncode == 1
        assert "has stale replies (2)" in result.stderr
    assert git(project.parent / "remote.git", "branch") == ""
    assert "stale replies, which are not scored: 2" in run_cli("build", cwd=project).stderr


def published_text(project, name):
    return git(project.parent / "remote.git", "show", f"gh-pages:{name}")


def test_with_no_address_what_needs_one_is_left_out_until_it_is_given(first_deploy, deployed):
    assert "address is unknown" in first_deploy[1].stderr
    assert all("og:image" not in published_text(deployed, page) for page in ("index.html", "en/index.html"))
    run_cli("deploy", "--url", "https://example.org/compass", cwd=deployed)
    card = 'og:image" content="https://example.org/compass/en/card.png"'
    assert all(card in published_text(deployed, page) for page in ("index.html", "en/index.html"))
    assert "already up to date" in run_cli("deploy", cwd=deployed).stdout


def test_in_a_terminal_deploy_asks_for_an_unknown_address(project):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"example.org\nhttps://example.org/asked\n")
    said = run_cli("deploy", cwd=project, stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert '"example.org" is not a web address' in said.stderr
    assert "https://example.org/asked/en/card.png" in published_text(project, "en/index.html")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])  # the last from Windows PowerShell
def test_the_domain_is_read_however_its_file_is_saved(tmp_path, encoding):
    (tmp_path / "CNAME").write_bytes("compass.example.org\r\n".encode(encoding))
    assert own_domain(tmp_path) == "compass.example.org"


def test_a_missing_remote_is_named(project):
    assert (
        "git remote add upstream"
        in run_cli("deploy", "--remote", "upstream", cwd=project, check=False).stderr
    )


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("git@github.com:Paper/compass.git", "https://paper.github.io/compass/"),
        ("https://user:secret@github.com/paper/paper.github.io", "https://paper.github.io/"),
        ("https://notgithub.com/paper/compass", None),
    ],
)
def test_the_address_follows_from_the_remote(remote, address):
    assert pages_address(remote, None) == address


@pytest.mark.parametrize("path", [PROJECT / ".github/workflows/pages.yml", STARTER / "workflow/pages.yml"])
def test_workflows_have_least_permissions_and_refuse_stale_replies(path):
    workflow = read_yaml(path)
    writing = {name for name, job in workflow["jobs"].items() if "write" in job["permissions"].values()}
    assert (workflow["permissions"], writing) == ({}, {"deploy"})
    assert any("--for-publishing" in step.get("run", "") for step in workflow["jobs"]["build"]["steps"])
    assert "secrets." not in path.read_text().replace("no secrets.", "")
