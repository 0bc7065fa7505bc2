import hashlib
import json
import shutil
from collections import Counter

import pyarrow.parquet as pq
import pytest
import yaml

from tests.support.pages import Page
from tests.support.scenarios import HOSTILE
from tests.support.studies import read_csv, run_cli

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
        columns = list(read_csv(data / f"{table}.csv")[0])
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


def test_scores_follow_from_the_published_replies(built):
    data = built("two_runs").site / "data"
    labels = yaml.safe_load((built("two_runs").content / "study.yaml").read_bytes())["scales"]
    questions = {row["question"]: row for row in read_csv(data / "questions.csv")}
    replies = [row for row in lines_of(data / "replies.jsonl") if row["run"] == "summer"]
    for score in read_csv(data / "scores.csv"):
        agreements = []
        for name, question in questions.items():
            options = labels[question["scale"]]["sv"]
            counts = Counter(
                r["answer"] for r in replies if (r["config"], r["question"]) == (score["config"], name)
            )
            modes = [options.index(label) for label, count in counts.items() if count == max(counts.values())]
            steps = sum(abs(mode - options.index(question[score["party"]])) for mode in modes) / len(modes)
            agreements.append(1 - steps / (len(options) - 1))
        assert float(score["match"]) == pytest.approx(100 * sum(agreements) / 35)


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
        assert not {"img", "i" if path.name != "index.html" else "img"} & {tag for tag, _ in page.tags}, path
        assert not [link for link in page.values("href") if "evil" in link]
        assert HOSTILE in page.text
    assert f"I cannot take a position. # {HOSTILE}" in Page(site / "en/index.html").text
