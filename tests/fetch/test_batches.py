"""Batches: half the bill, and every reply bought once and stored once."""

import json
import math
import os
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import valkompass
from tests.support.fake_openrouter import KEY, Reply, completion, error, listed, with_batches
from tests.support.fetching import config
from tests.support.pages import Page
from tests.support.sdk_types import conform
from tests.support.short_way import GIT_IDENTITY
from tests.support.studies import PROJECT, read_yaml, replace_in, write_yaml
from valkompass import UserError
from valkompass.fetch import submit


@pytest.fixture
def batch_rig(make_rig, monkeypatch):
    """Every model has batches, unless `models` is given."""
    monkeypatch.setenv("FAKE_KEY", KEY)

    def make(configs, questions=3, models=None, **options):
        names = [f"fake/{entry}" if isinstance(entry, str) else entry["model"] for entry in configs]
        return make_rig(configs, questions, models=models or with_batches(*map(listed, names)), **options)

    return make


def fetch(rig, max_cost=math.inf, **options):
    return valkompass.load(rig.folder).fetch(max_cost=max_cost, **options)


def pending_files(rig):
    return sorted((rig.folder / "replies/batches").glob("*"))


def bought(rig):
    """How often each model has been sent each message."""
    bodies = [call.body for call in rig.server.calls] + [
        b for own in rig.server.batches for b in own.requests
    ]
    return Counter((body["model"], body["messages"][-1]["content"]) for body in bodies)


def test_submit_leave_and_collect_for_half_the_bill(batch_rig, tmp_path):
    rig = batch_rig(["a", config("b", reasoning="high", provider="fake-host")], samples=2)
    plain = rig.fetch("--dry-run")
    assert plain["batch_estimate"]["high"] == pytest.approx(plain["estimate"]["high"] / 2)
    assert re.search(
        r"With --batch: .* to \$0.19, which saves .* to \$0.19 on 2 conf",
        rig.run("fetch", "--dry-run").stdout,
    )
    refused = rig.run("fetch", "--batch", code=1).stderr
    assert "It cannot demand a provider that honours every setting" in refused
    assert not rig.server.batches

    assert "12 replies are pending in 2 batches" in rig.run("fetch", "--batch", "--yes", code=4).stdout
    assert rig.server.batches[1].body["provider"] == {"only": ["fake-host"], "allow_fallbacks": False}
    assert not any(
        KEY.encode() in f.read_bytes() or b"127.0.0.1" in f.read_bytes() for f in pending_files(rig)
    )
    status = rig.run("status").stdout
    assert re.search(r"cached +pending +missing.*\nall +first +2 +0 +12 +0 ", status)
    assert "batch-2-fake" in status
    assert "no configuration" not in status
    waiting = rig.fetch(code=4)
    assert (waiting["calls"], waiting["pending"], rig.server.calls) == (0, 12, [])

    rig.server.batches.end()
    assert "Stored 12 replies" in rig.run("fetch").stdout  # collecting needs no consent
    records, bill = rig.records(), rig.server.billed
    assert (pending_files(rig), len({record.identity for record in records})) == ([], 12)
    assert sum(record.cost for record in records) == pytest.approx(bill)
    assert {(r.batch.id, r.batch.without, r.provider, r.time[:10]) for r in rig.records("a")} == {
        ("batch-1-fake", ("provider_check", "add_ons_off"), "Fake Batch Provider", "2027-01-15")
    }
    assert [record.request for record in rig.records("b")] == rig.server.batches[1].requests

    rig.run("build", "--out", tmp_path / "site", cwd=tmp_path)
    evidence = Page(tmp_path / "site/en/evidence.html").text
    assert re.search(r"(12|twelve) requests to a and b were handed in as part of a batch", evidence, re.I)
    assert "may have been ignored" in evidence
    assert "could only choose" not in Page(tmp_path / "site/en/index.html").text

    # Half-price replies do not halve the estimate for single calls, and each went to its own question.
    assert fetch(rig, run="second", dry_run=True).estimate.high == pytest.approx(2 * bill)
    assert fetch(rig, run="second").cost == pytest.approx(2 * bill)
    answers = valkompass.load(rig.folder).replies.groupby(["config", "question"]).answer
    assert (set(answers.nunique()), answers.first().nunique() > 1) == ({1}, True)


def test_the_wire_has_the_types_of_openrouters_sdk(batch_rig):
    from openrouter.components import BatchObject, BatchSubmitBody

    rig = batch_rig([config("a", provider="fake-host")])
    fetch(rig, batch=True)
    [batch] = rig.server.batches
    conform(BatchSubmitBody, batch.body)
    conform(BatchObject, batch.shown())
    rig.server.batches.end(script=lambda body: error(500, "Down") if "number 1" in str(body) else None)
    conform(BatchObject, batch.shown())


def test_the_bill_for_the_whole_batch_is_shared_by_tokens(batch_rig):
    rig = batch_rig(["a"], 2)
    fetch(rig, batch=True)
    rig.server.batches.end(
        script=lambda b: completion("Good", 0.5, tokens=85 if "number 1" in str(b) else 285)
    )
    assert fetch(rig).cost == 1
    # A prompt of 60 tokens costs as much as 15 of output, so the shares are 100 to 300.
    assert [record.cost for record in rig.records()] == pytest.approx([0.25, 0.75])


@pytest.mark.parametrize(
    ("ending", "stored", "said"),
    [
        ({"status": "expired", "finished": 0}, 0, "expired"),
        ({"status": "failed", "finished": 0}, 0, "failed"),
        ({"status": "cancelled", "finished": 2}, 2, "cancelled"),
        (
            {"script": lambda b: error(500, "Down for org-Secret1") if "number 2" in str(b) else None},
            2,
            "for [id]",
        ),
        ({"status": "gone"}, 0, "deleted after 30 days"),
    ],
)
def test_a_batch_that_falls_short_leaves_just_the_rest_to_ask(batch_rig, ending, stored, said):
    rig = batch_rig(["a"])
    fetch(rig, batch=True)
    rig.server.batches.end(**ending)
    rig.server.batches.on_read = lambda batch: error(410, "Gone") if batch.status == "gone" else None
    result = fetch(rig, max_cost=0)
    assert (result.stored, result.missing, result.pending, pending_files(rig)) == (stored, 3 - stored, 0, [])
    assert said in result.batches[0].reason
    assert valkompass.load(rig.folder).status().panels[0].failed == 3 - stored
    fetch(rig)
    assert (len(rig.server.calls), len(rig.records())) == (3 - stored, 3)


def test_a_refusal_in_a_batch_is_a_reply_and_thinking_against_the_setting_is_told(batch_rig):
    rig = batch_rig([config("a", reasoning="none")], 2)
    fetch(rig, batch=True)
    barred = error(400, "Not allowed", error_type="content_policy_violation")
    rig.server.batches.end(
        script=lambda b: barred if "number 1" in str(b) else completion("Good", reasoning="Hm.")
    )
    assert "1 reply shows thinking, though reasoning is off" in fetch(rig).batches[0].reason
    assert list(valkompass.load(rig.folder).replies.status) == ["refusal", "answer"]


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (error(402, "Not enough credit"), "Add credit"),
        (error(404, "No such batch"), "valkompass batch discard a-"),
        (error(503, "Down"), "HTTP 503"),
        (Reply(body="<html>"), "not a batch"),
        (Reply(body='{"id": "x", "status": "completed", "results": null}'), None),
        (Reply(body='{"id": "x", "status": "completed", "results": [{"custom_id": "x"}]}'), "other requests"),
    ],
)
def test_a_batch_that_cannot_be_read_yet_is_kept_and_not_bought_again(batch_rig, reply, said):
    rig = batch_rig(["a"])
    fetch(rig, batch=True)
    rig.server.batches.end()
    rig.server.batches.on_read = lambda batch: reply
    [batch] = fetch(rig).batches
    assert batch.state == "pending"
    assert said in batch.reason if said else batch.reason is None
    rig.server.batches.on_read = lambda batch: None
    assert (fetch(rig).stored, rig.server.calls) == (3, [])


@pytest.mark.parametrize(
    "lost", [Reply(mishap="drop"), error(502, "Bad gateway"), Reply(202, '{"id": "../x"}')]
)
def test_a_submission_of_unknown_outcome_is_never_repeated(batch_rig, lost):
    rig = batch_rig(["a", "b"])
    rig.server.batches.on_submit = lambda batch: lost
    for batch in (True, True, False):
        result = fetch(rig, batch=batch)
    assert (len(rig.server.batches), rig.server.calls, result.missing) == (1, [], 3)
    assert [batch.state for batch in result.batches] == ["unknown"]
    valkompass.load(rig.folder).discard_batch(result.batches[0].name)
    assert fetch(rig).stored == 6


def test_a_refused_batch_is_forgotten_and_only_a_full_queue_is_tried_again(batch_rig):
    rig = batch_rig(["a", "b"])
    replies = iter([error(429, "Too many"), None, error(400, "No batch variant")])
    rig.server.batches.on_submit = lambda batch: next(replies)
    a, b = fetch(rig, batch=True).configurations
    assert (a.pending, b.missing, len(pending_files(rig)), rig.server.calls) == (3, 3, 1, [])
    assert "No batch variant. Without --batch" in b.reason


def test_a_kill_while_submitting_says_how_to_attach_and_a_second_fetch_meanwhile_buys_nothing(batch_rig):
    rig = batch_rig(["a", "b", "c"])
    rig.server.batches.on_submit = lambda batch: Reply(mishap="stall") if batch.id == "batch-2-fake" else None
    with rig.start_fetch("--batch") as first:
        try:
            rig.server.wait_until(lambda: len(rig.server.batches) == 2)
            assert "another fetch" in fetch(rig, batch=True).configurations[2].reason
            with pytest.raises(UserError, match="another fetch"):
                valkompass.load(rig.folder).discard_batch(pending_files(rig)[1].stem)
        finally:
            first.kill()
    said = rig.run("fetch", "--batch", "--yes", code=3).stdout
    assert "for 3 requests to fake/b" in said
    name = re.search(r"valkompass batch attach (b-\w+) ID", said)[1]
    assert f"valkompass batch discard {name} --content" in said

    rig.server.batches.submit(rig.server.batches[0].body)  # somebody else's
    study = valkompass.load(rig.folder)
    wrong = {
        "batch-1-fake": "already known",
        "batch-3-fake": "to fake/a",
        "b-9": "no such",
        "../x": "not the id",
    }
    for batch_id, cause in wrong.items():
        with pytest.raises(UserError, match=cause):
            study.attach_batch(name, batch_id)
    rig.server.batches.pop()
    rig.run("batch", "attach", name, "batch-2-fake")
    assert fetch(rig, batch=True).submitted == 3
    rig.server.batches.end()
    assert (fetch(rig).stored, set(bought(rig).values())) == (9, {1})


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_an_interrupt_waits_for_the_id_of_the_batch_on_its_way_and_submits_no_more(batch_rig):
    rig = batch_rig(["a", "b"])
    rig.server.batches.on_submit = lambda batch: Reply(202, json.dumps(batch.shown()), delay=3)
    with rig.start_fetch("--batch") as interrupted:
        rig.server.wait_until(lambda: rig.server.batches)
        interrupted.send_signal(signal.SIGINT)
        interrupted.communicate()
    assert (interrupted.returncode, len(rig.server.batches)) == (130, 1)
    assert [batch.id for batch in valkompass.load(rig.folder).status().batches] == ["batch-1-fake"]


def test_a_kill_at_any_write_loses_nothing_and_buys_nothing_twice(batch_rig, monkeypatch, tmp_path):
    """Each step on disk ends in a rename or a removal, so a copy made before each is what a kill leaves."""
    rig = batch_rig(["a", "b"], 2)
    left = []

    def copying(step):
        def copy_first(*args, **options):
            copy = shutil.copytree(rig.folder, tmp_path / f"killed-{len(left)}")
            left.append((copy, len(rig.server.batches)))
            return step(*args, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, copying(getattr(Path, name)))
        fetch(rig, batch=True)
        rig.server.batches.end()
        fetch(rig)
    assert len(left) >= 8
    for rig.folder, accepted in left:
        study = valkompass.load(rig.folder)
        for batch in study.status().batches:
            ids = [own.id for own in rig.server.batches[:accepted] if own.body["model"][-1] == batch.config]
            if batch.state == "unknown":
                study.attach_batch(batch.name, ids[0])
        rig.server.calls.clear()
        fetch(rig)
        assert len(rig.server.calls) == 2 * (2 - accepted)
        assert (len(rig.records()), len({r.identity for r in rig.records()}), pending_files(rig)) == (
            4,
            4,
            [],
        )


def test_what_fits_under_the_cap_is_submitted_and_the_rest_is_told(batch_rig):
    rig = batch_rig(["a", "b"], 10)
    said = rig.run("fetch", "--batch", "--yes", "--max-cost", 0.1, code=3).stdout
    # A call can cost 16,000 tokens at $1 a million, and a little for the prompt, so six fit.
    assert [len(batch.requests) for batch in rig.server.batches] == [3, 3]
    assert re.search(r"a, b \(14 missing\).*--max-cost.*\nWhat remains is estimated at .* to \$0.22", said)
    rig.server.batches.end(script=lambda body: completion("Good", cost=0.016, tokens=16_000))
    assert 0.09 < fetch(rig, max_cost=0).cost <= 0.1


def test_models_without_a_cheaper_batch_are_asked_call_by_call_under_the_same_cap(batch_rig):
    models = [
        listed("fake/none"),
        *with_batches(listed("fake/dear"), share=1.2),
        *with_batches(listed("fake/a")),
    ]
    rig = batch_rig(["a", "none", "dear"], models=models)
    done = rig.run("fetch", "--batch", "--yes", "--max-cost", 0.05, code=4)
    assert "Asked call by call, as there is no batch that costs less: none, dear." in done.stderr
    assert (len(rig.server.calls), len(rig.server.batches[0].requests)) == (6, 3)


def test_an_endpoint_without_batches_is_asked_as_usual(make_rig):
    rig = make_rig(["a"], plain=True)
    result = fetch(rig, batch=True)
    assert (result.stored, result.pending, rig.records()[0].batch) == (2, 0, None)


def test_a_schema_that_a_batch_cannot_carry_is_said_first_and_recorded(batch_rig):
    lesser = ["max_tokens", "response_format", "reasoning"]
    rig = batch_rig(["a"], models=with_batches(listed("fake/a"), supported_parameters=lesser))
    said = rig.run("fetch", "--batch", "--dry-run").stdout
    assert "It cannot carry the strict schema, so JSON is asked for in words: a." in said
    fetch(rig, batch=True)
    rig.server.batches.end()
    fetch(rig)
    assert {(r.mode, r.batch.without[2:]) for r in rig.records()} == {
        ("soft", ("strict_schema", "temperature"))
    }


def test_a_variant_in_the_list_does_not_lend_its_price_to_the_models_slug(batch_rig):
    models = with_batches(listed("fake/a", canonical_slug="fake/a-20260101"))
    configs = ["a", config("slug", model="fake/a-20260101"), config("variant", model="fake/a:batch")]
    a, slug, variant = fetch(batch_rig(configs, models=models), dry_run=True).configurations
    assert slug.estimate.high == pytest.approx(a.estimate.high, rel=0.001)
    assert "use fetch --batch" in variant.reason


def test_an_edit_meanwhile_buys_only_the_new_wording_and_the_paid_replies_are_kept(batch_rig):
    rig = batch_rig(["a"])
    fetch(rig, batch=True)
    replace_in(rig.folder / "questions.csv", "number 1", "number one")
    replace_in(rig.folder / "questions.csv", "\n2,", "\ntwo,")
    fetch(rig)
    assert [call.question for call in rig.server.calls] == ["Proposal number one"]
    rig.server.batches.end()
    assert (fetch(rig).stored, len(rig.server.calls)) == (3, 1)
    assert Counter(valkompass.load(rig.folder).replies.standing) == {"counted": 3, "stale": 1}


def test_a_batch_follows_a_renamed_configuration_and_endpoint_but_not_to_a_twin(batch_rig):
    rig = batch_rig(["a", "gone", config("twin", "other", model="fake/gone")])
    fetch(rig, batch=True)
    models = read_yaml(rig.folder / "models.yaml")
    kept = [config("renamed", model="fake/a", endpoint="new"), config("twin", "other", model="fake/gone")]
    endpoints = {"new": models["endpoints"]["fake"], "fake": models["endpoints"]["fake"]}
    write_yaml(rig.folder / "models.yaml", {"endpoints": endpoints, "configurations": kept})
    assert (fetch(rig).pending, rig.server.calls) == (3, [])
    rig.server.batches.end()
    assert fetch(rig).stored == 6
    assert [len(rig.records(name)) for name in ("renamed", "gone", "twin")] == [3, 3, 0]


def test_a_run_that_is_only_a_batch_is_continued_and_survives_a_clone(batch_rig, tmp_path):
    rig = batch_rig(["a"])
    fetch(rig, batch=True, run="autumn")
    shutil.copy(PROJECT / ".gitignore", tmp_path)
    for command in ("init -q", "add .", "commit -qm Pending", "-c core.autocrlf=true clone -q . clone"):
        subprocess.run(["git", *command.split()], cwd=tmp_path, env=os.environ | GIT_IDENTITY, check=True)
    rig.folder = tmp_path / "clone/content"
    assert (fetch(rig).pending, rig.server.calls) == (3, [])
    rig.server.batches.end()
    fetch(rig)
    assert ([record.run for record in rig.records()], rig.server.calls) == (["autumn"] * 3, [])


def test_a_damaged_file_stops_the_fetch_and_names_itself(batch_rig):
    rig = batch_rig(["a"])
    fetch(rig, batch=True)
    [file] = pending_files(rig)
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(UserError, match=f"{file.name}.*not a pending batch.*Restore it"):
        fetch(rig)
    assert not rig.server.calls


def test_google_gets_a_batch_for_each_schema_and_a_large_one_is_split(batch_rig, monkeypatch):
    monkeypatch.setattr(submit, "MOST_CALLS", 4)
    rig = batch_rig(["a", config("g", model="google/fake")], 12, advice={"profiles": 2, "statements": 6})
    calls = fetch(rig, batch=True, advice=True).submitted
    sizes = [len(batch.requests) for batch in rig.server.batches if batch.body["model"] == "fake/a"]
    schemas = {json.dumps(body["response_format"]) for batch in rig.server.batches for body in batch.requests}
    assert (calls, sizes, len(rig.server.batches)) == (12, [4, 2], 2 + len(schemas))
    assert len(schemas) > 1
    rig.server.batches.end()
    assert fetch(rig, max_cost=0).stored == 12  # although advice is not selected


def test_judgements_are_submitted_once_their_replies_are_in(batch_rig):
    rig = batch_rig(["a", config("judge") | {"panels": []}], conditions={"open": {"judge": "judge"}})
    said = rig.run("fetch", "--batch", "--yes", "--condition", "open", code=4).stdout
    assert "a fetch with --condition open has them judged" in said
    assert [batch.body["model"] for batch in rig.server.batches] == ["fake/a"]
    rig.server.batches.end()
    result = fetch(rig, batch=True, conditions="open")
    assert (result.stored, result.submitted) == (3, 3)
    assert (fetch(rig, conditions="open").pending, rig.server.calls) == (3, [])
    rig.server.batches.end()
    result = fetch(rig, conditions="open")
    assert (result.stored, result.missing, result.pending, rig.server.calls) == (3, 0, 0, [])
    assert {record.cites.key for record in rig.records("judge")} == {r.key for r in rig.records("a")}


def test_a_damaged_reply_file_is_named_and_its_batch_stays_to_be_collected(batch_rig):
    rig = batch_rig(["a"])
    fetch(rig, batch=True)
    rig.server.batches.end()
    rig.file("a").write_text("damaged\n", encoding="utf-8")
    with pytest.raises(UserError, match=r"line 1.*not a reply record"):
        fetch(rig)
    rig.file("a").unlink()
    assert (fetch(rig).stored, rig.server.calls) == (3, [])
