"""Which run a fetch continues. The histories are written as fetch and import would leave them."""

import json

import pytest

from tests.support.fake_openrouter import error
from tests.support.fetching import config
from tests.support.studies import random_positions, write_replies, write_study
from valkompass.errors import UserError
from valkompass.fetch.plan import Planner, select
from valkompass.study.load import load_study

CONFIGS = [config("a", "lead"), config("shared", "lead", "side"), config("b", "side"), config("c", "apart")]


class History:
    def __init__(self, folder, **lead):
        panels = {"lead": lead, "side": {}, "apart": {}}
        self.folder = write_study(folder, random_positions(3, 2), CONFIGS, panels=panels)
        self.days = iter(range(10, 29))

    def add(self, run, names, only=("1", "2"), **fields):
        answer = lambda name, question, sample: 0 if question.id in only else None  # noqa: E731
        write_replies(self.folder, answer, names, run=run, day=f"2027-01-{next(self.days)}")
        for file in (self.folder / "replies" / f"{name}.jsonl" for name in names):
            records = map(json.loads, file.read_bytes().splitlines())
            lines = [
                json.dumps(record | fields if record["run"] == run else record) + "\n" for record in records
            ]
            file.write_text("".join(lines), encoding="utf-8")
        return self

    def missing(self, panels=(), configs=(), everything=False, run=None):
        study = load_study(self.folder)
        jobs = Planner(select(study, panels, configs, everything, run=run)).jobs()
        return {job.config.id: sorted(call.run for call in job.calls) for job in jobs if job.calls}


@pytest.fixture
def finished(tmp_path):
    return History(tmp_path).add("first", ["a", "shared", "b", "c"])


def test_a_configuration_in_two_panels_is_asked_once(tmp_path):
    assert History(tmp_path).missing(everything=True) == {
        name: ["first"] * 2 for name in ("a", "shared", "b", "c")
    }


def test_a_new_run_of_other_panels_asks_nothing_of_this_one(finished):
    finished.add("second", ["c"], panels=["apart"]).add("third", ["shared", "b"], panels=["side"])
    assert finished.missing() == finished.missing(everything=True) == {}


def test_a_run_of_one_configuration_is_continued_for_it_alone(finished):
    finished.add("longer", ["a"], only=["1"])
    assert finished.missing() == {}
    assert finished.missing(configs=["a"]) == {"a": ["longer"]}


def test_a_run_interrupted_after_one_reply_is_continued(finished):
    finished.add("second", ["shared"], only=["1"], panels=["lead"])
    assert finished.missing() == {"a": ["second"] * 2, "shared": ["second"]}
    assert finished.missing(configs=["a"]) == {"a": ["second"] * 2}
    assert finished.missing(["side"]) == {}


def test_an_imported_run_does_not_displace_the_panels_own(finished):
    finished.add("july", ["a", "shared"], only=["1"], source="july.csv", panels=["lead"])
    assert finished.missing() == finished.missing(configs=["a"]) == {}
    assert finished.missing(run="july") == {"a": ["july"], "shared": ["july"]}


def test_a_panel_with_only_an_imported_run_is_not_paid_for_again(tmp_path):
    assert History(tmp_path).add("july", ["a", "shared"], source="july.csv").missing() == {}


def test_a_new_panel_joins_the_run_of_the_members_it_shares(tmp_path):
    history = History(tmp_path).add("winter", ["a"], panels=["lead"])
    assert history.missing(["lead", "side"]) == {"shared": ["winter"] * 2, "b": ["winter"] * 2}
    assert history.add("winter", ["shared"], panels=["lead"]).missing(["side"]) == {"b": ["winter"] * 2}


def test_a_pin_names_a_first_run_but_holds_no_later_one_back(tmp_path):
    history = History(tmp_path, run="spring")
    assert history.missing() == {"a": ["spring"] * 2, "shared": ["spring"] * 2}
    history.add("spring", ["a", "shared"], panels=["lead"]).add("autumn", ["a"], panels=["lead"])
    assert history.missing() == {"shared": ["autumn"] * 2}


def test_an_excluded_configuration_is_asked_only_by_name_or_for_another_panel(tmp_path):
    history = History(tmp_path, exclude=["shared"])
    assert list(history.missing()) == ["a"]
    assert list(history.missing(configs=["shared"])) == ["shared"]
    assert list(history.missing(["side"])) == ["shared", "b"]


@pytest.mark.parametrize(
    ("selection", "words"),
    [
        ({"panels": ["leed"]}, 'Did you mean "lead"'),
        ({"configs": ["shard"]}, 'Did you mean "shared"'),
        ({"panels": ["lead"], "configs": ["c"]}, "not in the panel lead"),
        ({"panels": ["lead"], "everything": True}, "--all selects every panel"),
        ({"run": "First"}, "only in letter case"),
        ({"run": "../up"}, "cannot be an id"),
    ],
)
def test_a_mistaken_selection_is_refused(finished, selection, words):
    with pytest.raises(UserError, match=words):
        finished.missing(**selection)


def test_a_named_run_asks_afresh_and_is_resumed_without_its_name(make_rig):
    script = lambda call: error(402, "No credit") if call.number == 10 else None  # noqa: E731
    rig = make_rig(CONFIGS, 2, script, panels={"lead": {}, "side": {}, "apart": {}})
    assert rig.fetch("--all")["stored"] == 8
    assert rig.fetch("--run", "later", "--concurrency", 1, code=3)["stored"] == 1
    assert rig.fetch("--all")["stored"] == 3
    assert {name: (panel["run"], panel["missing"]) for name, panel in rig.status().items()} == {
        "lead": ("later", 0),
        "side": ("first", 0),
        "apart": ("first", 0),
    }
