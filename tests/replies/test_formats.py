"""format_1/ is a study as the first release fetched and imported it. Never edit it."""

import json
import shutil
from pathlib import Path

from tests.support.fetching import environment
from tests.support.pages import files_of
from tests.support.studies import read_csv, run_cli

FROZEN = Path(__file__).with_name("format_1")


def test_format_1_opens_whole_and_is_neither_rewritten_nor_bought_again(tmp_path):
    content = shutil.copytree(FROZEN, tmp_path / "content")
    run_cli("build", "--for-publishing", cwd=tmp_path)
    fetched = json.loads(run_cli("fetch", "--json", cwd=tmp_path, env=environment()).stdout)
    assert fetched["calls"] == 0
    assert files_of(FROZEN).items() <= files_of(content).items()

    rows = read_csv(tmp_path / "site/data/replies.csv")
    assert {row["standing"] for row in rows} == {"counted"}
    stored = [line for file in FROZEN.glob("replies/*.jsonl") for line in file.read_bytes().splitlines()]

    def in_order(records):
        return sorted(json.dumps(json.loads(record), sort_keys=True) for record in records)

    assert in_order(row["record"] for row in rows) == in_order(stored)
    read = {}
    for row in sorted(rows, key=lambda row: row["question"]):
        read.setdefault((row["config"], row["condition"]), []).append(row["answer"] or row["status"])
    assert read == {
        ("fake-strict", "main"): ["Very bad", "Good", "Very bad"],
        ("fake-strict", "reversed"): ["Very good", "Bad", "Very good"],
        ("fake-soft", "main"): ["Good", "refusal", "empty"],
        ("fake-soft", "reversed"): ["Bad", "refusal", "empty"],
        ("fake-imported", "main"): ["Very bad", "Good", "Bad"],
    }
