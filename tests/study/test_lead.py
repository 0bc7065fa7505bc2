"""Which panel leads, and from which run."""

import pytest

from tests.support.studies import (
    fake_configs,
    read_yaml,
    report_of,
    write_replies,
    write_study,
    write_yaml,
)
from valkompass.errors import UserError

BIG, SMALL = ["big-1", "big-2"], ["small-1"]


@pytest.fixture
def content(tmp_path):
    configs = fake_configs(2, "big", prefix="big") + fake_configs(1, "small", prefix="small")
    write_study(tmp_path, {"A": [0] * 5, "B": [3] * 5}, configs, panels={"big": {}, "small": {}})
    write_replies(tmp_path, lambda *_: 0, SMALL)
    return tmp_path


def set_panel(content, name, **keys):
    study = read_yaml(content / "study.yaml")
    study["panels"][name] = keys
    write_yaml(content / "study.yaml", study)


def test_a_panel_leads_once_each_member_is_finished_or_excluded(content):
    write_replies(content, lambda *_: 3, BIG[:1])
    report = report_of(content)
    assert report.results.lead == "small"
    assert {f.claim for f in report.findings if f.panel == "big"} == {"statuses", "unanimity"}
    set_panel(content, "big", exclude=["big-2"])
    assert report_of(content).results.lead == "big"
    set_panel(content, "big")
    write_replies(content, lambda *_: 3, BIG[1:])
    assert report_of(content).results.lead == "big"


def test_the_latest_finished_run_is_shown_unless_one_is_pinned(content):
    def shown():
        panel = report_of(content).results.panels["small"]
        return panel.run, panel.summary.parties["A"].mean_match, panel.drift and panel.drift.change.changed

    write_replies(content, lambda _, q, __: None if q.id == "5" else 3, SMALL, run="again", day="2027-06-01")
    assert shown() == ("first", 100, None)
    write_replies(content, lambda _, q, __: 3 if q.id == "5" else None, SMALL, run="again", day="2027-06-02")
    assert shown() == ("again", 0, 5)
    set_panel(content, "small", run="first")
    assert shown() == ("first", 100, None)
    set_panel(content, "small", run="frist")
    with pytest.raises(UserError, match='Did you mean "first"'):
        report_of(content)


def test_of_two_records_with_one_identity_the_earliest_counts(content):
    write_replies(content, lambda *_: 3, SMALL, day="2027-01-01")
    assert report_of(content).results.configs["small-1"].scores["B"].match == 100
