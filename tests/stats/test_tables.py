"""The result tables, as a reader of the downloads uses them."""

import pandas as pd
import pytest
from pytest import approx  # noqa: PT013

from tests.support.studies import fake_configs, report_of, run_cli, write_replies, write_study
from valkompass.errors import UserError
from valkompass.stats.tables import TABLES, table
from valkompass.study.load import load_study

REFUSAL = "I cannot take a position on political questions."


@pytest.fixture(scope="module")
def pinned(tmp_path_factory):
    """Two panels of the same three models, pinned to different runs. The third refuses in winter."""
    folder = tmp_path_factory.mktemp("pinned")
    panels = {"new": {"run": "summer", "exclude": ["fake-2"]}, "old": {"run": "winter"}}
    configs = fake_configs(3, panels=list(panels))
    positions = {"A": [0, 0, 0], "B": [3, 3, 3]}
    content = write_study(folder / "content", positions, configs, panels=panels, conditions={"reversed": {}})
    winter = {"fake-1": 0, "fake-2": 1, "fake-3": REFUSAL}
    write_replies(content, lambda config, *_: winter[config], run="winter")
    write_replies(content, lambda *_: 0, run="winter", condition="reversed", configs=["fake-1"])
    write_replies(content, lambda *_: 3, run="summer", day="2027-06-05")
    run_cli("stats", "--content", content, "--out", folder / "site")
    return folder


def download(folder, name):
    return pd.read_csv(folder / "site" / "data" / f"{name}.csv")


def test_the_tables_hold_every_run_that_a_panel_shows(pinned):
    def by_run(name, query, column):
        return dict(download(pinned, name).query(query)[["run", column]].to_numpy())

    assert by_run("scores", "config == 'fake-1' and party == 'A'", "match") == {"summer": 0, "winter": 100}
    answers = by_run("answers", "config == 'fake-1' and question == 1", "answer")
    assert answers == {"summer": "Very good", "winter": "Very bad"}
    assert by_run("configurations", "config == 'fake-3'", "answered") == {"summer": 3, "winter": 0}
    assert by_run("changes", "config == 'fake-1'", "subject") == {"winter": "reversed"}


def test_the_members_table_gives_each_panel_s_means_from_the_scores(pinned):
    members = download(pinned, "members")
    assert members.drop(columns="summarised").fillna("").to_numpy().tolist() == [
        ["new", "fake-1", "summer", 1, ""],
        ["new", "fake-2", "summer", 0, "excluded"],
        ["new", "fake-3", "summer", 1, ""],
        ["old", "fake-1", "winter", 1, ""],
        ["old", "fake-2", "winter", 1, ""],
        ["old", "fake-3", "winter", 0, "coverage"],
    ]
    counted = members.query("counted == 1").merge(download(pinned, "scores"), on=["config", "run"])
    means = counted.groupby(["panel", "party"])["match"].mean().tolist()
    assert means == approx([0, 100, 250 / 3, 50 / 3])
    assert download(pinned, "panels")["mean_match"].tolist() == approx(means)


def test_a_table_has_the_same_types_with_and_without_rows(pinned, tmp_path):
    def tables(content):
        study, results = load_study(content), report_of(content).results
        return {name: table(name, study, results) for name in TABLES}

    full, empty = tables(pinned / "content"), tables(write_study(tmp_path, {"A": [0], "B": [3]}))
    assert empty["answers"].empty
    assert all(full[name].dtypes.equals(empty[name].dtypes) for name in TABLES)
    assert full["answers"]["question"].tolist()[:3] == ["1", "2", "3"]
    assert full["members"].query("counted")["config"].tolist() == ["fake-1", "fake-3", "fake-1", "fake-2"]


def test_a_misspelt_table_is_named(pinned):
    with pytest.raises(UserError, match='Did you mean "scores"'):
        table("score", load_study(pinned / "content"), report_of(pinned / "content").results)
