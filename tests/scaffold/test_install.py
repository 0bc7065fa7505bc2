"""Installing into clean environments outside the checkout. These tests need the package index."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.pages import Page, files_of
from tests.support.short_way import GIT_IDENTITY, follow_the_short_way
from tests.support.studies import PROJECT, SHIPPED

UV = Path(sys.executable).with_name("uv")
# No UTF-8 locale, and nothing of this environment.
PLAIN = {
    key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "VIRTUAL_ENV", "MAKEFLAGS")
}
PLAIN |= {
    "LC_ALL": "C",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
    "UV_SYSTEM_CERTS": "1",
    "UV_PYTHON_DOWNLOADS": "never",
}


def run(*command, cwd, **environment):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=PLAIN | environment, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")[-3000:]


@pytest.fixture
def repository(tmp_path):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path / "repository"
    for name in ("generator", "content"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "pyproject.toml",
        "hatch_build.py",
        "requirements.lock",
        "README.md",
        "LICENSE",
        ".gitignore",
    ):
        shutil.copy(PROJECT / name, folder)
    for command in ("init", "add .", "-c user.name=x -c user.email=x@example.org commit -m Start"):
        run("git", *command.split(), cwd=folder)
    return folder


def test_a_wheel_with_pip_gives_the_example_and_publishes_a_newsrooms_own_files(repository, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run("env/bin/pip", "wheel", "--no-deps", "--wheel-dir", "dist", repository, cwd=tmp_path)
    run(
        "env/bin/pip",
        "install",
        "--no-compile",
        "-c",
        repository / "requirements.lock",
        *tmp_path.glob("dist/*.whl"),
        cwd=tmp_path,
    )
    shutil.rmtree(repository)
    (package,) = tmp_path.glob("env/lib/*/site-packages/valkompass")
    before = files_of(package)

    valkompass, study = tmp_path / "env/bin/valkompass", tmp_path / "study"
    run(valkompass, "new", study, "--example", "sweden-2026", cwd=tmp_path)
    for command in ("status", "build"):
        run(valkompass, command, cwd=study)
    example = files_of(study / "content")
    assert example.items() <= files_of(SHIPPED).items()
    assert {"controls.csv", "replies/smollm2-135m.jsonl"} <= set(example)
    assert "SmolLM2 135M" in Page(study / "site/sv/index.html").text

    environment = {"PATH": f"{valkompass.parent}{os.pathsep}{os.environ['PATH']}"} | GIT_IDENTITY
    follow_the_short_way(tmp_path, lambda line, folder: run(*shlex.split(line), cwd=folder, **environment))
    assert {name: data for name, data in files_of(package).items() if not name.endswith(".pyc")} == before


def test_a_git_address_with_uv_gives_a_study_whose_makefile_stands_alone(repository, tmp_path):
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    run(
        UV,
        "tool",
        "install",
        "--python",
        sys.executable,
        f"git+{repository.as_uri()}",
        cwd=tmp_path,
        **places,
    )
    run(tmp_path / "bin/valkompass", "new", "mine", cwd=tmp_path)
    shutil.rmtree(tmp_path / "tools")
    # As the Pages workflow runs it.
    run(
        "make",
        "build",
        f"PYTHON={sys.executable}",
        "ARGS=--for-publishing --url https://example.org/x",
        cwd=tmp_path / "mine",
        PIP_NO_COMPILE="0",
    )
    assert "https://example.org/x/sv/index.html" in (tmp_path / "mine/site/sitemap.xml").read_text()
