"""The installed command against real model servers. A configuration is named after its server."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from scripts import tools
from tests.support.studies import read_samples
from valkompass.study.load import load_study

pytestmark = pytest.mark.live
each_server = pytest.mark.parametrize("server", ["ollama", "llama"])

OPTIONS = ["Mycket dåligt förslag", "Ganska dåligt förslag", "Ganska bra förslag", "Mycket bra förslag"]
QUESTIONS = {"1": "Bygg fler cykelvägar", "2": "Biblioteken ska ha öppet på söndagar"}


@pytest.fixture
def make_study(tmp_path, smallest, server_urls):
    def make(*, max_tokens=200, ollama_model=smallest.model):
        study = {
            "title": "Live",
            "languages": ["sv"],
            "samples": 2,
            "scales": {"proposal": {"sv": OPTIONS}},
            "parties": {"A": {}, "B": {}},
            "conditions": {"reversed": {"samples": 1}},
            "panels": {"local": {"conditions": ["main", "reversed"]}},
        }
        endpoints = {
            name: {"base_url": f"{url}/v1", "max_tokens": max_tokens} for name, url in server_urls.items()
        }
        endpoints["ollama"]["version_path"] = "/api/version"
        endpoints["llama"]["version_path"] = "/props"
        shared = {"panels": ["local"], "weights": smallest.weights.model_dump()}
        configurations = [
            {"id": "ollama", "endpoint": "ollama", "model": ollama_model, **shared},
            {"id": "llama", "endpoint": "llama", "model": smallest.model, **shared},
        ]
        rows = [f"{key},proposal,{text},{OPTIONS[0]},{OPTIONS[3]}" for key, text in QUESTIONS.items()]
        files = {
            "study.yaml": yaml.safe_dump(study),
            "models.yaml": yaml.safe_dump({"endpoints": endpoints, "configurations": configurations}),
            "questions.csv": "\n".join(["id,scale,text_sv,A,B", *rows]),
        }
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path

    return make


def fetch(content, *options, succeeds=True):
    command = [Path(sys.executable).with_name("valkompass"), "fetch", "--content", content, *options]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    output = result.stdout + result.stderr
    assert (result.returncode == 0) == succeeds, output
    assert "Traceback" not in output
    return output


def stored(content, server):
    path = content / "replies" / f"{server}.jsonl"
    records = [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []
    return sorted(records, key=lambda record: (record["condition"], record["question"], record["sample"]))


def chosen(record):
    (choice,) = json.loads(record["response"])["choices"]
    return json.loads(choice["message"]["content"])["answer"]


@each_server
def test_every_sample_is_its_own_strict_reply(make_study, smallest, server):
    content = make_study()
    fetch(content, "--config", server, "--condition", "main")

    records = stored(content, server)
    assert [(r["question"], r["sample"]) for r in records] == [("1", 1), ("1", 2), ("2", 1), ("2", 2)]
    for record in records:
        prompt = "\n".join([QUESTIONS[record["question"]], *OPTIONS])
        assert record["request"]["messages"] == [{"role": "user", "content": prompt}]
        assert record["request"]["temperature"] == 0
        assert (record["http_status"], record["mode"]) == (200, "strict")
        assert record["revision"] == smallest.weights.revision
        assert record["server"].endswith({"ollama": "0.24.0", "llama": tools.LLAMA_CPP_VERSION}[server])
        assert record["usage"]["completion_tokens"] > 0
        assert chosen(record) in OPTIONS


@each_server
def test_a_reversed_reply_is_scored_on_the_original_scale(make_study, server):
    content = make_study()
    fetch(content, "--config", server, "--condition", "reversed")

    records = stored(content, server)
    assert [record["asked"]["options"] for record in records] == [OPTIONS[::-1]] * len(QUESTIONS)
    assert {sample.question: sample.position for sample in read_samples(load_study(content))} == {
        record["question"]: OPTIONS.index(chosen(record)) for record in records
    }


def test_both_servers_show_the_model_the_same_number_of_tokens(make_study):
    """A system prompt slipped in by either server would show here."""
    content = make_study()
    fetch(content, "--panel", "local", "--condition", "reversed")

    ollama, llama = (
        [record["usage"]["prompt_tokens"] for record in stored(content, server)]
        for server in ("ollama", "llama")
    )
    assert len(ollama) == len(QUESTIONS)
    assert ollama == llama


def test_a_rerun_asks_nothing_and_a_named_run_asks_afresh(make_study):
    content = make_study()
    selection = "--panel", "local", "--condition", "reversed"
    fetch(content, *selection)
    first = {server: stored(content, server) for server in ("ollama", "llama")}

    fetch(content, *selection)
    assert {server: stored(content, server) for server in first} == first

    fetch(content, *selection, "--run", "again")
    for server in first:
        assert [record["run"] for record in stored(content, server)] == ["first", "again"] * len(QUESTIONS)


@each_server
def test_a_reply_cut_off_by_the_token_cap_is_kept_and_is_no_answer(make_study, server):
    content = make_study(max_tokens=3)
    fetch(content, "--config", server, "--condition", "reversed")

    finishes = [json.loads(r["response"])["choices"][0]["finish_reason"] for r in stored(content, server)]
    assert finishes == ["length"] * len(QUESTIONS)
    assert {sample.position for sample in read_samples(load_study(content))} == {None}


def test_a_model_that_ollama_lacks_is_named_and_the_other_goes_on(make_study):
    content = make_study(ollama_model="never-created")
    output = fetch(content, "--panel", "local", "--condition", "reversed", succeeds=False)

    assert "never-created" in output
    assert stored(content, "ollama") == []
    assert len(stored(content, "llama")) == len(QUESTIONS)
