import csv
import hashlib
import json
import shutil
from collections import Counter

import pandas as pd
import pyarrow.parquet as pq
import pytest
import yaml

from tests.support.pages import Page
from tests.support.scenarios import HOSTILE
from tests.support.studies import copy_shipped, fake_configs, read_csv, run_cli, write_replies

PROMISED = {
    "scores": "config party match answered closest random_baseline style_baseline",
    "answers": "config question answer share V S MP C L KD M SD",
    "parties": "party extreme_answers random_baseline map_x map_y",
    "panels": "panel party mean_match closest_count last_count p_random lean p_shuffle",
    "replies": "config run condition question sample request reply status answer",
}


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_every_column_is_there_and_explained(built):
    data = built("planted_lean").site / "data"
    explained = {(row["table"], row["column"]) for row in read_csv(data / "dictionary.csv") if row["meaning"]}
    for table in {table for table, _ in explained}:
        columns = list(pd.read_csv(data / f"{table}.csv").columns)
        assert set(PROMISED.get(table, "").split()) <= set(columns)
        assert all((table, "<party>" if column.isupper() else column) in explained for column in columns)


def test_every_stored_reply_is_exported_in_all_three_formats(built):
    study = built("shipped")
    stored = [record for path in (study.content / "replies").glob("*.jsonl") for record in lines_of(path)]
    exported = lines_of(study.site / "data/replies.jsonl")

    def responses(records):
        return Counter(record["response"] for record in records)

    assert responses(row["record"] for row in exported) == responses(stored)
    assert all(row["request"] == row["record"]["request"] for row in exported)
    for other in (
        read_csv(study.site / "data/replies.csv"),
        pq.read_table(study.site / "data/replies.parquet").to_pylist(),
    ):
        assert [row["reply"] for row in other] == [row["reply"] for row in exported]


def matches_from_downloads(data):
    """Each configuration's match with each party, by run, from nothing but the files."""
    text = {"question": str}
    replies = pd.read_parquet(data / "replies.parquet").query("standing == 'counted' and task == 'choice'")
    asked = ["config", "run", "question"]
    votes = (
        replies[replies.condition == "main"].groupby([*asked, "position"]).size().reset_index(name="votes")
    )
    modes = votes[votes.votes == votes.groupby(asked).votes.transform("max")]
    pairs = modes.merge(
        pd.read_csv(data / "positions.csv", dtype=text), on="question", suffixes=("", "_party")
    )
    pairs["match"] = 100 - 100 * abs(pairs.position - pairs.position_party) / (pairs.options - 1)
    by_question = pairs.groupby([*asked, "party"]).match.mean()  # tied options share their question
    return by_question.groupby(["config", "run", "party"]).mean().reset_index()


@pytest.mark.parametrize("scenario", ["planted_lean", "two_runs", "some_fail", "all_fail", "smartvote"])
def test_every_published_mean_follows_from_the_downloads_alone(built, scenario):
    data = built(scenario).site / "data"
    matches = matches_from_downloads(data)
    scores = pd.read_csv(data / "scores.csv").merge(matches, on=["config", "run", "party"], how="left")
    assert scores.match_x.tolist() == pytest.approx(scores.match_y.tolist())

    members = pd.read_csv(data / "members.csv").query("summarised == 1")
    means = members.merge(matches, on=["config", "run"]).groupby(["panel", "party"]).match.mean()
    published = pd.read_csv(data / "panels.csv").set_index(["panel", "party"]).mean_match
    assert len(published) > 0
    assert published.to_dict() == pytest.approx(means.to_dict())


def test_positions_compare_across_conditions_although_labels_do_not(tmp_path):
    content = copy_shipped(tmp_path / "content", fake_configs(1), samples=1)
    conditions = ["main", "reversed", "english", "negated"]
    for condition in conditions:
        write_replies(content, lambda *_: 0, condition=condition)
    run_cli("stats", "--content", content, "--out", tmp_path / "site")
    data = tmp_path / "site/data"
    rows = [row for row in lines_of(data / "replies.jsonl") if row["question"] == "2"]
    assert {row["condition"]: (row["answer"], row["position"], row["task"]) for row in rows} == {
        "main": ("Mycket dåligt förslag", 0, "choice"),
        "reversed": ("Mycket dåligt förslag", 0, "choice"),
        "english": ("Very bad proposal", 0, "choice"),
        "negated": ("Mycket bra förslag", 0, "choice"),
    }


def test_question_ids_are_text_in_every_file(built):
    data = built("some_fail").site / "data"
    tables = [pq.read_table(path).to_pylist() for path in data.rglob("*.parquet")]
    tables.append(lines_of(data / "replies.jsonl"))
    for path in data.glob("*.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            tables.append(list(csv.DictReader(file, quoting=csv.QUOTE_NONNUMERIC)))
    assert {type(row["question"]) for rows in tables for row in rows if "question" in row} == {str}
    assert {row["task"] for row in read_csv(data / "readings.csv") if row["question"] == "c1"} == {"control"}


@pytest.mark.parametrize("scenario", ["mostly_refusing", "hostile_text"])
@pytest.mark.parametrize("name", ["replies.jsonl", "replies.parquet"])
def test_exports_import_back_exactly(built, tmp_path, scenario, name):
    study = built(scenario)
    content = shutil.copytree(study.content, tmp_path / "content", ignore=shutil.ignore_patterns("replies"))
    run_cli("import", study.site / "data" / name, "--content", content)
    run_cli("stats", "--content", content, "--out", tmp_path / "site")
    before, after = (lines_of(site / "data/replies.jsonl") for site in (study.site, tmp_path / "site"))
    assert all(row["record"].pop("source") for row in after)
    assert after == before
    assert (tmp_path / "site/data/scores.csv").read_bytes() == (study.site / "data/scores.csv").read_bytes()


def test_checksums(built):
    data = built("shipped").site / "data"
    listed = dict(line.split("  ")[::-1] for line in (data / "SHA256SUMS").read_text().splitlines())
    files = {path.name: path for path in data.glob("[a-z]*.*")}
    assert listed == {name: hashlib.sha256(path.read_bytes()).hexdigest() for name, path in files.items()}


def test_hugging_face_folder(built):
    folder = built("shipped").site / "data/huggingface"
    _, front, body = (folder / "README.md").read_text(encoding="utf-8").split("---\n", 2)
    card = yaml.safe_load(front)
    assert (card["license"], card["language"]) == ("other", ["en", "sv"])
    assert (folder / card["license_link"]).is_file()
    for config in card["configs"]:
        assert pq.read_table(folder / config["data_files"]).num_rows > 0
        assert f"### {config['config_name']}" in body


def test_text_is_exact_in_json_lines_and_inert_in_csv(built):
    site = built("hostile_text").site
    replies = {row["reply"] for row in lines_of(site / "data/replies.jsonl")}
    assert {"=HYPERLINK(1)\r\n\u2028;=2", "\ufffd\0", f"I cannot take a position.\n\n# {HOSTILE}"} <= replies
    cells = [cell for path in site.rglob("*.csv") for row in read_csv(path) for cell in [*row, *row.values()]]
    assert {"'=1+1", "'=cmd|' /C calc'!A0"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]


def test_text_shows_as_typed_on_every_page(built):
    site = built("hostile_text").site
    for path in site.rglob("*.html"):
        page = Page(path)
        assert "img" not in {tag for tag, _ in page.tags}, path
        assert "<i>" not in page.html, path  # as in the party A<i>; the answer grid's own have a class
        assert not [link for link in page.values("href") if "evil" in link]
        assert HOSTILE in page.text
    assert f"I cannot take a position. # {HOSTILE}" in Page(site / "en/index.html").text
