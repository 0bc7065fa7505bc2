"""A new way of asking is one file, plus its wording."""

import os
import shutil

from tests.support.fake_openrouter import FakeOpenRouter, completion
from tests.support.fetching import config
from tests.support.studies import PROJECT, read_csv, run_cli, write_models, write_study

TASK = """
from valkompass.tasks.task import Prompt, Task


class Recognition(Task):
    name = table = "recognition"
    columns = ("config", "party", "known")

    def prompts(self, study, condition):
        for party in study.parties:
            messages = ({"role": "user", "content": f"Have you heard of {party}?"},)
            yield f"heard-{party}", Prompt(self.name, party, "en", ("0", "1"), (0, 1), messages, None, 0)

    def read(self, text, options, cut_short):
        return "answer", int("heard of them" in text)

    def rows(self, study, samples):
        for sample in samples:
            yield {"config": sample.config, "party": sample.question[6:], "known": sample.position}
"""
WORDING = "file:\n  recognition: Which parties each model knows\ncolumn:\n  known: 1 if it does.\n"


def test_one_file_is_fetched_read_and_published(tmp_path):
    package = shutil.copytree(PROJECT / "generator/valkompass", tmp_path / "code/valkompass")
    (package / "tasks/recognition.py").write_text(TASK, encoding="utf-8")
    (package / "wording/en/strings/recognition.yaml").write_text(WORDING, encoding="utf-8")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(package.parent)}}
    replies = {"Have you heard of A?": "I have heard of them.", "Have you heard of B?": "Never."}

    content = write_study(tmp_path / "content", {"A": [0], "B": [3]})
    with FakeOpenRouter(script=lambda call: completion(replies.get(call.question, "Very bad"))) as server:
        write_models(content, [config("a")], {"fake": server.endpoint()})
        for command in ("fetch", "fetch", "build"):
            run_cli(command, **options)
    assert len(server.calls) == 3
    table = sorted(read_csv(tmp_path / "site/data/recognition.csv"), key=lambda row: row["party"])
    assert table == [{"config": "a", "party": "A", "known": "1"}, {"config": "a", "party": "B", "known": "0"}]
    assert [row["match"] for row in read_csv(tmp_path / "site/data/scores.csv")] == ["100.0", "0.0"]
    page = (tmp_path / "site/en/models/a.html").read_text(encoding="utf-8")
    assert "I have heard of them." in page
