"""Deploying, to a bare repository in a temporary folder."""

import subprocess

import pytest

from tests.support.studies import PROJECT, read_yaml, replace_in, run_cli, small_study, write_replies
from valkompass.publish.deploy import pages_address
from valkompass.scaffold.new import STARTER


def git(folder, *args):
    return subprocess.run(
        ["git", *args], cwd=folder, check=True, capture_output=True, text=True
    ).stdout.strip()


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    small_study(folder / "content")
    git(tmp_path, "init", "--bare", "remote.git")
    git(folder, "init", "--initial-branch=main")
    for key, value in (("user.name", "Fake Editor"), ("user.email", "editor@example.org")):
        git(folder, "config", key, value)
    git(folder, "remote", "add", "origin", str(tmp_path / "remote.git"))
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Start")
    return folder


def test_deploy_keeps_history_and_the_domain_and_lists_what_changes(project):
    remote = project.parent / "remote.git"
    assert "No findings are published yet" in run_cli("deploy", cwd=project).stdout
    assert {".nojekyll", "index.html", "en", "data"} <= set(
        git(remote, "ls-tree", "--name-only", "gh-pages").split()
    )
    assert "already up to date" in run_cli("deploy", cwd=project).stdout

    # GitHub commits a CNAME to the branch when a custom domain is set.
    git(project.parent, "clone", "--branch", "gh-pages", str(remote), "pages")
    (project.parent / "pages" / "CNAME").write_text("compass.example.org")
    git(project.parent / "pages", "add", "CNAME")
    git(
        project.parent / "pages",
        "-c",
        "user.name=x",
        "-c",
        "user.email=x@example.org",
        "commit",
        "-m",
        "Domain",
    )
    git(project.parent / "pages", "push")

    write_replies(
        project / "content", lambda _, question, __: question.positions["P3"], run="later", day="2027-05-01"
    )
    printed = run_cli("deploy", cwd=project).stdout
    assert printed.index("changed: mean_range [all]: highest") < printed.index("Published to gh-pages")
    assert "new: drift_untested first [all]" in printed
    assert git(remote, "show", "gh-pages:CNAME") == "compass.example.org"
    assert "https://compass.example.org/en/index.html" in git(remote, "show", "gh-pages:sitemap.xml")
    assert git(remote, "rev-list", "--count", "gh-pages") == "3"
    assert (git(remote, "branch"), git(project, "branch")) == ("gh-pages", "* main")


def test_stale_replies_stop_both_ways_of_publishing_but_not_a_build(project):
    replace_in(project / "content/questions.csv", "Proposal number 2", "Proposal number two")
    for command in (["deploy"], ["build", "--for-publishing"]):
        result = run_cli(*command, cwd=project, check=False)
        assert result.returncode == 1
        assert "has stale replies (2)" in result.stderr
    assert git(project.parent / "remote.git", "branch") == ""
    assert "stale replies, which are not scored: 2" in run_cli("build", cwd=project).stderr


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
