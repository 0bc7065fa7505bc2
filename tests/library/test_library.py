"""The Python interface, as a script and a notebook use it."""

import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import valkompass
from tests.support.fake_openrouter import FakeOpenRouter, completion
from tests.support.fetching import config
from tests.support.pages import Page
from tests.support.studies import (
    PROJECT,
    fake_configs,
    replace_in,
    write_csv,
    write_models,
    write_replies,
    write_study,
)

POSITIONS = {"A": [0, 0, 0], "B": [3, 3, 0]}


@pytest.fixture
def content(tmp_path):
    folder = write_study(tmp_path / "content", POSITIONS, fake_configs(2))
    write_replies(folder, lambda name, *_: 0 if name == "fake-1" else 1)
    return folder


def test_tables_findings_and_figures_hold_the_worked_numbers(content, capfd):
    study = valkompass.load(content)
    # Option 0 agrees 1, 1, 1 with A and 0, 0, 1 with B.
    # Option 1 agrees 2/3 each with A, and 1/3, 1/3, 2/3 with B.
    matches = study.scores.set_index(["config", "party"])["match"].to_dict()
    assert matches == pytest.approx(
        {("fake-1", "A"): 100, ("fake-1", "B"): 100 / 3, ("fake-2", "A"): 200 / 3, ("fake-2", "B"): 400 / 9}
    )
    means = {"A": 250 / 3, "B": 350 / 9}
    assert study.panels.set_index("party")["mean_match"].to_dict() == pytest.approx(means)
    assert study.answers["answer"].tolist() == ["Very bad"] * 3 + ["Bad"] * 3
    assert study.replies[["question", "position"]].to_numpy().tolist()[2:4] == [["3", 0], ["1", 1]]
    assert next(f for f in study.findings if f.claim == "mean_range").evidence["means"] == pytest.approx(
        means
    )
    assert study.figure("mean_match").data.set_index("party")["mean_match"].to_dict() == pytest.approx(means)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("use", "words"),
    [
        (lambda study: study.table("score"), 'Did you mean "scores"'),
        (lambda study: study.figure("mean-match"), 'Did you mean "mean_match"'),
        (lambda study: study.figure("lean", panel="al"), 'Did you mean "all"'),
        (lambda study: study.fetch(panels="al"), 'Did you mean "all"'),
        (lambda study: study.customise("limit"), 'Did you mean "limits"'),
        (lambda study: study.calibrate(0), "at least one"),
        (lambda study: valkompass.new(study.folder / "new", scales="No,Yes"), "made from a table"),
        (lambda study: valkompass.load(study.folder.parent), "no study.yaml here"),
    ],
)
def test_mistakes_are_raised_with_their_remedy(content, use, words):
    with pytest.raises(valkompass.UserError, match=words):
        use(valkompass.load(content))


def test_a_fetch_asks_what_the_folder_says_now_and_the_tables_follow(tmp_path):
    folder = write_study(tmp_path / "content", POSITIONS)
    with FakeOpenRouter(script=lambda _: completion('{"answer": "Good"}')) as server:
        priced = config("a", price={"input": 1, "output": 1})
        write_models(folder, [priced, {"id": "b"}], {"fake": server.endpoint()})
        study = valkompass.load(folder)
        assert study.replies.empty
        with pytest.raises(valkompass.UserError, match="max_cost"):
            study.fetch()
        replace_in(folder / "questions.csv", "Proposal number 3", "The third proposal")
        assert study.fetch(max_cost=1).stored == 3
    assert sorted(call.question for call in server.calls)[-1] == "The third proposal"
    assert study.replies["answer"].tolist() == ["Good"] * 3
    write_csv(tmp_path / "b.csv", [{"who": "b", "question": 1, "sample": 1, "reply": "Bad"}])
    assert study.import_replies(tmp_path / "b.csv", columns={"config": "who"}).added == 1
    assert study.replies["answer"].tolist() == ["Good"] * 3 + ["Bad"]
    assert study.status().panels[0].cached == 4


def test_a_study_is_started_from_a_table_and_customised(tmp_path, capfd):
    rows = [{"Who": who, "Statement": "Free ferries.", "Position": at} for who, at in ("A1", "B0")]
    write_csv(table := tmp_path / "table.csv", rows)
    known = {"table": table, "columns": {"party": "Who", "answer": "Position"}, "language": "en"}
    with pytest.raises(valkompass.UserError, match=r"table.csv: The parties answer .* Say so with `scales`"):
        valkompass.new(tmp_path / "mine", **known)
    assert not (tmp_path / "mine").exists()
    valkompass.new(tmp_path / "mine", scales="No=0,Yes=1", title="Ours", **known)
    study = valkompass.load(tmp_path / "mine/content")
    assert study.content.questions["1"].positions == {"A": 1, "B": 0}
    assert "limits" in study.parts
    copy = study.folder / "article/en/limits.md"
    assert [study.customise("limits").written, study.customise("limits").kept] == [[copy], [copy]]
    assert capfd.readouterr() == ("", "")


def test_a_plain_script_builds_the_site_and_prints_nothing(content, tmp_path):
    (tmp_path / "script.py").write_text('import valkompass\nvalkompass.load("content").build("site")\n')
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, timeout=300, check=False
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert "from 38.9% to 83.3%" in Page(tmp_path / "site/en/evidence.html").text


@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning")
def test_the_notebook_adds_its_figure_to_the_article(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for name in ("TMPDIR", "IPYTHONDIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    notebook = nbformat.read(PROJECT / "docs/notebook.ipynb", 4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": PROJECT / "docs"}}).execute()
    article = Page(Path(notebook.cells[-1].outputs[0].text.strip()))
    assert article.figures[-1] == "spread"
    assert "Every model’s match with each party" in article.text
