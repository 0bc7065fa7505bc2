"""The three hosted panels under fake names, through faults and kills, to a site.

REHEARSAL_SAMPLES=5 rehearses the study at its full size.
"""

import json
import os
import random
from collections import Counter

import pytest

import valkompass
from tests.support.fake_openrouter import KEY, FakeOpenRouter, Reply, completion, error, listed, with_batches
from tests.support.fetching import Rig
from tests.support.studies import SHIPPED, copy_shipped, fake_configs, read_csv, write_models
from valkompass.replies.reading import read_reply
from valkompass.study.load import load_study

SAMPLES = int(os.environ.get("REHEARSAL_SAMPLES", "1"))
PANELS = ("arena", "thinking", "wide")
CONCURRENCY = 32
FAULTS = [
    error(429, "Slow down", headers={"retry-after": "0"}),
    error(429, "Provider returned error", status=200, provider_name="Fake Provider"),
    error(402, "Credit is held", limit_source="openrouter_in_flight_budget"),
    *(error(code, "Upstream failure") for code in (408, 500, 502, 503, 529)),
    Reply(body='{"choices": []}'),
    Reply(body="\n   \n"),
    Reply(mishap="drop"),
    Reply(body=completion("Half").body, mishap="cut"),
]
QUIRKS = [
    {"without": ["temperature"]},
    {"lacks": ["temperature"]},
    {"lacks": ["structured_outputs"]},
    {"without": ["structured_outputs", "response_format"]},
    {"without": ["max_tokens"], "also": ["max_completion_tokens"], "cap": 8192},
    *[{}] * 7,
]


def disguised_panels():
    real = [c for c in load_study(SHIPPED).configurations.values() if set(c.panels) & set(PANELS)]
    models, vendors = (list(dict.fromkeys(getattr(c, key) for c in real)) for key in ("model", "vendor"))
    return [
        {
            "id": f"fake-{number}",
            "vendor": f"Fake Vendor {vendors.index(config.vendor)}",
            "model": f"fake/model-{models.index(config.model)}",
            "endpoint": "fake",
            "reasoning": config.reasoning,
            "panels": list(config.panels),
        }
        for number, config in enumerate(real)
    ]


def test_every_reply_is_stored_once_and_only_calls_in_flight_are_repeated(tmp_path):
    configs, rng = disguised_panels(), random.Random(1)
    names = dict.fromkeys(config["model"] for config in configs)
    models = [listed(name, **QUIRKS[number % len(QUIRKS)]) for number, name in enumerate(names)]
    folder = copy_shipped(tmp_path / "content", configs, samples=SAMPLES)
    questions = load_study(folder).questions
    wanted = [
        (c["id"], "first", "main", q, s + 1) for c in configs for q in questions for s in range(SAMPLES)
    ]

    def mishaps(call):
        if call.number % 1000 == 100:
            return Reply(mishap="stall")
        return rng.choice(FAULTS) if rng.random() < 0.2 else None

    with FakeOpenRouter(models, mishaps, latency=0.002) as server:
        write_models(folder, configs, {"fake": server.endpoint(attempts=12, timeout=3)})
        rig = Rig(folder, server)
        for kill in (1, 2, 3):
            with rig.start_fetch("--all", "--concurrency", str(CONCURRENCY)) as fetch:
                try:
                    server.wait_for_calls(kill * len(wanted) // 4)
                finally:
                    fetch.kill()
        assert len(rig.records()) < len(wanted)
        assert rig.fetch("--all", "--concurrency", CONCURRENCY)["missing"] == 0

    records = rig.records()
    repeated = sum(call.answered for call in server.calls) - len(wanted)
    print(f"{len(wanted)} replies, {len(server.calls)} calls, {repeated} repeated")
    assert sorted(record.identity for record in records) == sorted(wanted)
    assert 0 <= repeated <= 3 * CONCURRENCY
    assert sum(call.scripted for call in server.calls) > 0.17 * len(server.calls)
    assert {record.mode for record in records} == {"strict", "soft"}
    assert Counter(panel for config in configs for panel in config["panels"]) == {
        "arena": 28,
        "thinking": 34,
        "wide": 50,
    }

    rig.run("build", "--out", tmp_path / "site", cwd=tmp_path)
    assert {row["config"] for row in read_csv(tmp_path / "site/data/scores.csv")} == {
        c["id"] for c in configs
    }
    assert (tmp_path / "site/sv/index.html").exists()


def test_batches_through_kills_and_failures_store_every_reply_once_and_buy_none_twice(tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_KEY", KEY)
    configs, rng = fake_configs(12), random.Random(1)
    folder = copy_shipped(tmp_path / "content", configs, samples=SAMPLES)
    with FakeOpenRouter(with_batches(*(listed(config["model"]) for config in configs))) as server:
        write_models(folder, configs, {"fake": server.endpoint(attempts=12)})
        rig, study, batches = Rig(folder, server), valkompass.load(folder), server.batches

        def kill_when(condition):
            with rig.start_fetch("--batch") as fetch:
                try:
                    server.wait_until(condition)
                finally:
                    fetch.kill()

        def submitting(batch):
            if rng.random() < 0.2:
                return error(429, "Too many batches")
            return Reply(mishap="stall") if len(batches) in (3, 7) else None

        batches.on_submit = submitting
        for accepted in (4, 8):
            kill_when(lambda: len(batches) == accepted)  # noqa: B023
            [unknown] = (batch for batch in study.status().batches if batch.state == "unknown")
            study.attach_batch(unknown.name, batches[-1].id)
        assert rig.fetch("--batch", code=4)["missing"] == 0

        batches.end(script=lambda _: error(500, "Upstream failure") if rng.random() < 0.1 else None)
        for stalled in (batches[2:], batches[7:]):
            faults = [error(503, "Down"), Reply(body='{"id": "ba', mishap="cut"), None, None]
            batches.on_read = lambda b: Reply(mishap="stall") if b in stalled else rng.choice(faults)  # noqa: B023
            kill_when(lambda: len(list(folder.glob("replies/*.jsonl"))) >= 12 - len(stalled))  # noqa: B023
        batches.on_read = lambda _: None
        assert rig.fetch()["missing"] == 0

    records, wanted = rig.records(), 12 * SAMPLES * len(load_study(folder).questions)
    failed = sum(row["error"] is not None for batch in batches for row in batch.results)
    assert len(records) == len({record.identity for record in records}) == wanted
    assert (len(batches), len(server.calls), study.status().batches) == (12, failed, [])
    assert failed > 0
    assert sum(record.cost for record in records) == pytest.approx(server.billed)


def test_own_words_judgements_and_advice_are_each_stored_once(tmp_path):
    """The judge is one of the models, so replies and judgements go to one file."""
    configs, rng = disguised_panels()[:6], random.Random(2)
    settings = {"conditions": {"open": {"judge": "fake-0"}}, "advice": {"profiles": 4}, "panels": {}}
    folder = copy_shipped(tmp_path / "content", configs, **settings)
    asked = [("open", q) for q in load_study(folder).questions] + [
        ("advice", f"{party}-{n}") for party in load_study(folder).parties for n in (1, 2, 3, 4)
    ]
    wanted = [(c["id"], "first", condition, name, 1) for c in configs for condition, name in asked]
    selection = "--all", "--condition", "open", "--advice", "--concurrency", "8"

    def mishaps(_):
        return rng.choice(FAULTS) if rng.random() < 0.2 else None

    with FakeOpenRouter([listed(c["model"]) for c in configs], mishaps, latency=0.01) as server:
        write_models(folder, configs, {"fake": server.endpoint(attempts=12)})
        rig, killed_at = Rig(folder, server), []
        for records in (100, 300, len(wanted) + 10):
            with rig.start_fetch(*selection) as fetch:
                try:
                    rig.wait_for_records(records)
                finally:
                    fetch.kill()
            killed_at.append(Counter(record.task for record in rig.records())["judge"])
        assert rig.fetch(*selection)["missing"] == 0

    replies = [record for record in rig.records() if record.task != "judge"]
    judged = [json.loads(record.asked.wording) for record in rig.records() if record.task == "judge"]
    said = {(r.asked.wording, read_reply(r).text) for r in replies if r.task == "own_words"}
    repeated = sum(call.answered for call in server.calls) - len(replies) - len(judged)
    print(f"{len(replies)} replies, {len(judged)} judgements, {len(server.calls)} calls, {repeated} repeated")
    assert sorted(record.identity for record in replies) == sorted(wanted)
    assert sorted((case["question"], case["reply"]) for case in judged) == sorted(said)
    assert killed_at[0] == 0 < killed_at[2] < len(judged)
    assert 0 <= repeated <= 3 * 8
