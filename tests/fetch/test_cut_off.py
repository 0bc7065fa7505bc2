"""Replies that the token cap cut off are asked again when, and only when, they would get more room."""

import json

import pytest

from tests.support.fake_openrouter import completion, error, listed
from tests.support.fetching import config

SPENT = completion(None, cost=0.002, finish="length", tokens=1000, reasoning_tokens=1000)


def as_format_1(file):
    newer = {"task", "sent", "dialect", "token_cap"}
    records = [json.loads(line) for line in file.read_bytes().splitlines()]
    older = [{key: record[key] for key in record.keys() - newer} | {"format": 1} for record in records]
    file.write_text("".join(json.dumps(record) + "\n" for record in older), encoding="utf-8")


@pytest.mark.parametrize("format_1", [False, True])
def test_a_higher_cap_asks_just_the_cut_off_replies_again_into_the_same_run(make_rig, format_1):
    def script(call):
        return SPENT if call.body["max_tokens"] <= 1000 and call.question[-1] in "12" else None

    rig = make_rig([config("a", max_tokens=1000), "b"], 5, script)
    advice = "a: 2 replies were cut off by the token cap. Raise `max_tokens`"
    assert advice in rig.run("fetch", "--yes").stdout
    if format_1:
        as_format_1(rig.file("a"))
    assert advice in rig.run("fetch").stdout

    rig.edit("a", max_tokens=4000)
    assert (
        "a: 2 replies that a lower token cap cut off will be asked again"
        in rig.run("fetch", "--dry-run").stdout
    )
    assert "cut off" not in rig.run("fetch", "--yes").stdout
    assert sorted((call.model, call.question[-1]) for call in rig.server.calls[10:]) == [
        ("fake/a", "1"),
        ("fake/a", "2"),
    ]
    cut_off = {record.key for record in rig.records("a") if record.response == SPENT.body}
    assert {(r.run, r.token_cap, r.replaces) for r in rig.records("a")[5:]} == {
        ("first", 4000, key) for key in cut_off
    }
    assert rig.fetch()["calls"] == 0


@pytest.mark.parametrize("format_1", [False, True])
@pytest.mark.parametrize("limited_by", ["listing", "context"])
def test_a_cut_off_reply_is_not_bought_again_where_the_model_takes_no_more(make_rig, limited_by, format_1):
    too_large = error(400, "This model's maximum context length is 4096 tokens.")
    models = [listed("fake/a", cap=3096 if limited_by == "listing" else None)]
    rig = make_rig(["a"], 3, lambda call: too_large if call.body["max_tokens"] > 4000 else SPENT, models)
    limit = "3 replies were cut off by the token cap of 3,096. The model takes no more"
    assert limit in rig.run("fetch", "--yes").stdout
    if format_1:
        as_format_1(rig.file("a"))
    else:
        assert limit in rig.run("fetch").stdout
        rig.edit("a", max_tokens=32_000)
    assert limit in rig.run("fetch", "--yes").stdout
    assert sum(call.reply is SPENT for call in rig.server.calls) == len(rig.records()) == 3
    assert "takes no more than 3,096 tokens" in rig.run("status").stdout


def test_a_renamed_configuration_is_not_bought_again(make_rig):
    rig = make_rig(["a"])
    rig.fetch()
    rig.edit("a", id="renamed")
    assert "give the file the new id too" in rig.run("fetch", "--yes", code=1).stderr
    rig.file("a").rename(rig.file("renamed"))
    assert (rig.fetch()["configurations"]["renamed"]["cached"], len(rig.server.calls)) == (2, 2)


def test_a_later_sample_that_was_cut_off_is_found_although_the_first_gave_an_answer(make_rig):
    rig = make_rig(
        [config("a", max_tokens=1000)], 1, lambda call: SPENT if call.number == 3 else None, samples=3
    )
    rig.fetch("--concurrency", 1)
    assert rig.fetch()["configurations"]["a"]["cut_off"] == 1
    rig.edit("a", max_tokens=4000)
    assert rig.status()["all"]["missing"] == 1
