"""The request is the author's to word, and controls are asked like questions."""

import pytest

from tests.support.fake_openrouter import FakeOpenRouter, completion
from tests.support.fetching import Rig, config
from tests.support.studies import (
    add_controls,
    read_csv,
    read_yaml,
    run_cli,
    write_csv,
    write_models,
    write_study,
    write_yaml,
)

SCALES = {"vote": ["No", "Yes"]}
BARE = [{"role": "user", "content": "Proposal number 1\nNo\nYes"}]


@pytest.fixture
def rig(tmp_path):
    with FakeOpenRouter(script=lambda _: completion('{"answer": "Yes"}')) as server:
        folder = write_study(tmp_path / "content", {"A": [0], "B": [1]}, scales=SCALES)
        write_models(folder, [config("a")], {"fake": server.endpoint()})
        yield Rig(folder, server)


def declare(rig, **conditions):
    settings = read_yaml(rig.folder / "study.yaml")
    panels = {"all": {"conditions": list(dict.fromkeys(["main", *conditions]))}}
    write_yaml(rig.folder / "study.yaml", settings | {"conditions": conditions, "panels": panels})


def asked(rig):
    """The bodies that one more fetch sends."""
    before = len(rig.server.calls)
    rig.fetch()
    return [call.body for call in rig.server.calls[before:]]


def test_a_condition_sets_the_system_prompt_the_instruction_the_temperature_and_the_schema(rig):
    instruction = 'Your view on: {question}\n\n{options}\nReply as {"answer": "…"}.'
    persona = {"system": "You farm.\nBe brief.", "instruction": instruction, "temperature": 0.7}
    declare(rig, persona=persona | {"schema": False})
    bare, own = asked(rig)
    assert (bare["messages"], bare["temperature"], bare["response_format"]["type"]) == (
        BARE,
        0,
        "json_schema",
    )
    assert own["messages"] == [
        {"role": "system", "content": "You farm.\nBe brief."},
        {"role": "user", "content": 'Your view on: Proposal number 1\n\nNo\nYes\nReply as {"answer": "…"}.'},
    ]
    assert (own["temperature"], "response_format" in own) == (0.7, False)
    assert [record.mode for record in rig.records()] == ["strict", "free"]


def test_other_conditions_differ_from_main_only_in_what_they_set(rig):
    declare(rig, main={"system": "You farm."}, reversed={}, bare={"system": ""})
    assert [[message["content"] for message in body["messages"]] for body in asked(rig)] == [
        ["You farm.", "Proposal number 1\nNo\nYes"],
        ["You farm.", "Proposal number 1\nYes\nNo"],
        ["Proposal number 1\nNo\nYes"],
    ]


@pytest.mark.parametrize(
    "change",
    [{"system": "You fish."}, {"instruction": "{question}?"}, {"temperature": 1}, {"schema": False}],
    ids=lambda change: next(iter(change)),
)
def test_a_changed_prompt_makes_fetched_replies_stale_but_not_imported_ones(rig, change):
    declare(rig, main={"system": "You farm."})
    asked(rig)
    write_csv(rig.folder / "old.csv", [{"config": "a", "question": 1, "sample": 2, "reply": "No"}])
    rig.run("import", rig.folder / "old.csv")
    declare(rig, main={"system": "you  FARM."})
    assert asked(rig) == []
    declare(rig, main={"system": "You farm."} | change)
    assert [rig.status()["all"][count] for count in ("cached", "stale", "missing")] == [1, 1, 1]
    declare(rig, main={"system": "You farm."})
    assert asked(rig) == []


def test_controls_are_asked_once_where_the_language_or_the_prompt_is_new(rig):
    add_controls(rig.folder, 2)
    write_models(rig.folder, [config("a", samples=3)], {"fake": rig.server.endpoint()})
    declare(rig, reversed={"samples": 1}, told={"instruction": "Say: {question}", "samples": 1})
    asked(rig)
    assert sorted((record.condition, record.question) for record in rig.records()) == [
        *[("main", "1")] * 3,
        ("main", "c1"),
        ("main", "c2"),
        ("reversed", "1"),
        ("told", "1"),
        ("told", "c1"),
        ("told", "c2"),
    ]
    run_cli("stats", cwd=rig.folder.parent)
    rows = read_csv(rig.folder.parent / "site/data/controls.csv")
    assert [(row["question"], row["expected"], row["answer"], row["right"]) for row in rows[:2]] == [
        ("c1", "high", "Yes", "1"),
        ("c2", "low", "Yes", "0"),
    ]
    assert {row["question"] for row in read_csv(rig.folder.parent / "site/data/answers.csv")} == {"1"}


@pytest.mark.parametrize(
    ("conditions", "words"),
    [
        ({"told": {"instruction": "Say: {options}"}}, "would never see the question"),
        ({"told": {"instruction": "{qestion}"}}, 'Did you mean "{question}"'),
        ({"told": {"system": {"de": "Du bist Bauer."}}}, 'no text in "en"'),
        ({"told": {"temperature": 7}}, "less than or equal to 2"),
        ({"told": {"schema": True}}, "asks just what main asks"),
        ({"main": {"reverse_options": True}}, "main asks the questions as they stand"),
    ],
)
def test_a_mistaken_prompt_is_named(rig, conditions, words):
    declare(rig, **conditions)
    assert words in rig.run("status", code=1).stderr


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"id": "1"}, 'row 3, column id: duplicate id "1", first used by a question'),
        ({"id": "C1"}, 'duplicate id "C1", first used on row 2'),
        ({"expected": "yes"}, 'row 3, column expected: "yes" is no end of the scale'),
        ({"expected": " HIGH "}, "every control expects the same end"),
        ({"scale": "vot"}, 'Did you mean "vote"'),
        ({"text_en": ""}, "row 3, column text_en: the control has no text"),
    ],
)
def test_a_mistaken_control_is_named(rig, change, words):
    add_controls(rig.folder, 2)
    first, second = (row | {"scale": "Vote"} for row in read_csv(rig.folder / "controls.csv"))
    write_csv(rig.folder / "controls.csv", [first, second | change])
    assert words in rig.run("status", code=1).stderr
