"""The commands in the README and the tutorial, run against loopback and a local repository."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import BaseModel

from tests.support import short_way
from tests.support.fake_openrouter import FakeOpenRouter
from tests.support.fake_openrouter.contract import listed
from tests.support.fake_openrouter.replies import completion
from tests.support.pages import Page
from tests.support.studies import PROJECT, read_csv, read_yaml, replace_in
from valkompass import load
from valkompass.charts import GRIDS, MODULE_OF
from valkompass.scaffold.new import STARTER
from valkompass.study import schema
from valkompass.wording.names import FILTERS, NAMES

DOCS = PROJECT / "docs"
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if not re.search("^MAKE|^ARGS$|_API_KEY$", name)
}
ENVIRONMENT |= short_way.GIT_IDENTITY | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
}


def blocks(path, end=None):
    """Each code block before `end`, with the last file that the text before it names."""
    text = path.read_text(encoding="utf-8")
    part = text[: text.index(end)] if end else text
    for before, kind, code in re.findall(r"(.*?)```(\w+)\n(.*?)```", part, re.DOTALL):
        yield kind, code, next(reversed(re.findall(r"`(content/\S+)`", before)), None)


def run(line, folder):
    command = shlex.split(line, comments=True)
    if "serve" in command:
        command += ["ARGS=--port 0"] if command[0] == "make" else ["--port", "0"]
    options = {
        "cwd": folder,
        "env": ENVIRONMENT,
        "text": True,
        "stdin": subprocess.DEVNULL,
        "start_new_session": True,
    }
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options) as process:
        if "serve" in command:
            assert any("Serving on http://127.0.0.1" in printed for printed in process.stdout)
            os.killpg(process.pid, signal.SIGTERM)  # a job in the background ignores SIGINT
        printed = process.communicate()[0]
    assert "serve" in command or process.returncode == 0, (line, printed)
    return printed


def pass_the_controls(call):
    for control in read_csv(STARTER / "content/controls.csv"):
        if call.question == control["text_en"]:
            return completion(json.dumps({"answer": "Yes" if control["expected"] == "high" else "No"}))
    return None


def test_the_tutorial_and_then_next_weeks_model(tmp_path):
    run("git init --bare remote.git", folder := tmp_path)
    with FakeOpenRouter(script=pass_the_controls) as server:
        for kind, code, file in blocks(DOCS / "tutorial.md", end=short_way.HEADING):
            if kind != "sh":
                faked = re.sub(
                    r"(?i)smollm2", "fake", code.replace("http://localhost:11434/v1", server.base_url)
                )
                (folder / file).write_text(faked, encoding="utf-8")
            for line in code.splitlines() if kind == "sh" else ():
                if line.startswith("cd "):
                    folder /= line[3:]
                else:
                    run(line.replace("ADDRESS", str(tmp_path / "remote.git")), folder)
        assert "every reply gave an answer, 12 in all" in Page(folder / "site/en/evidence.html").text
        assert not (folder / "site/sv").exists()
        assert "Exampleton" in run("git show gh-pages:en/index.html", tmp_path / "remote.git")

        server.calls.clear()
        (_, entry, file), (_, commands, _) = blocks(DOCS / "adding-a-model.md")
        with (folder / file).open("a", encoding="utf-8") as models:
            models.write(re.sub("(?i)qwen3|alibaba", "fake-next", entry))
        fetch, deploy = commands.splitlines()
        run(fetch, folder)
    assert {call.model for call in server.calls} == {"fake-next:4b"}
    said = run(f"{deploy} --yes", folder)
    assert "  fake-next 4B now counts." in said.splitlines()
    assert "fake-next 4B" in run("git show gh-pages:en/models.html", tmp_path / "remote.git")


def test_the_tutorials_short_way(tmp_path):
    short_way.follow_the_short_way(tmp_path, run)


def test_the_readme(tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(PROJECT / "content", clone / "content")
    (clone / ".venv").mkdir()
    (clone / ".venv/bin").symlink_to(Path(sys.executable).parent)
    for name in ("Makefile", "pyproject.toml", "hatch_build.py", "requirements.lock"):
        shutil.copy2(PROJECT / name, clone)
    (clone / ".venv/installed").touch()
    for line in ("git init --bare ../remote.git", "git init", "git remote add origin ../remote.git"):
        run(line, clone)
    replies = sorted((clone / "content/replies").glob("*.jsonl"))
    models = {config["model"] for config in read_yaml(clone / "content/models.yaml")["configurations"]}

    # The dry run only reads this list of models.
    with FakeOpenRouter([listed(model) for model in models]) as server:
        replace_in(clone / "content/models.yaml", "https://openrouter.ai/api/v1", server.base_url)
        lines = [line for _, code, _ in blocks(PROJECT / "README.md") for line in code.splitlines()]
        lines = [line.replace("--trial", "--trial --dry-run") for line in lines]
        printed = "".join(run(line, clone) for line in lines if not line.startswith("make test"))
    assert all(
        words in printed
        for words in (
            "Built site/index.html",
            "p_shuffle",
            "Published to gh-pages",
            "make clean",
            "168 calls",
        )
    )
    run("make clean", clone)
    assert [path.name for path in (clone / "site").iterdir()] == [".nojekyll"]
    assert sorted((clone / "content/replies").glob("*.jsonl")) == replies


def test_the_examples_in_the_content_reference_make_a_study(tmp_path):
    examples = {
        "study.yaml": ["study.yaml", "Logo and colour", "The compass's own scoring", "Panels", "Conditions"],
        "questions.csv": ["Questions"],
        "controls.csv": ["Controls"],
        "models.yaml": ["models.yaml"],
        "published.yaml": ["published.yaml"],
    }
    manual = (DOCS / "content.md").read_text(encoding="utf-8")
    for name, headings in examples.items():
        found = (re.search(rf"# {heading}\n.*?```\w+\n(.*?)```", manual, re.DOTALL) for heading in headings)
        (tmp_path / name).write_text("".join(block[1] for block in found), encoding="utf-8")
    study = load(tmp_path).content
    assert [own.positions for own in study.questions.values()] == [{"Oak": 2, "Elm": 0}, {"Oak": 1}]
    assert [config.id for config in study.members("small")] == ["smollm2"]
    assert study.published["spring"].mean_match == {"Oak": (61.5, 61.5), "Elm": (44, 47)}


def test_every_name_and_key_is_in_the_manual():
    articles = (DOCS / "articles.md").read_text(encoding="utf-8")
    assert [
        name for name in (*NAMES, *FILTERS, *MODULE_OF, *GRIDS) if not re.search(f"`{name}[`(]", articles)
    ] == []
    reference = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("content.md", "fetching.md"))
    models = [
        model for model in vars(schema).values() if isinstance(model, type) and issubclass(model, BaseModel)
    ]
    keys = [field.alias or name for model in models for name, field in model.model_fields.items()]
    assert [key for key in keys if not re.search(f"[`{{ ]{key}[`:]", reference)] == []


@pytest.mark.parametrize(
    "path", [PROJECT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda path: path.name
)
def test_links_between_the_docs(path):
    prose = re.sub(r"```.*?```|`[^`]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = path.parent / name if name else path
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in anchors, (name, anchor)
