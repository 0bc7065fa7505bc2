"""The story keeps within its limits on any data, leads on the right finding, and quotes real answers."""

import json
import re
from html import unescape

import pytest

from tests.support.pages import Page, findings_of
from tests.support.scenarios import SCENARIOS, copying, number_of
from tests.support.stories import assert_within_limits
from tests.support.studies import (
    copy_shipped,
    fake_configs,
    frozen_positions,
    read_yaml,
    report_of,
    write_replies,
    write_study,
    write_yaml,
)
from valkompass.publish.article import render_document
from valkompass.publish.sections import Sections
from valkompass.study.load import load_study
from valkompass.wording.view import View


def story(built, name, language="en"):
    return Page(built(name).site / language / "index.html")


def written(content, page="index"):
    """The English standfirst and text, without the cost of drawing a site."""
    view = View(load_study(content), report_of(content), "en")
    return view.t("headline"), Page(html=render_document(page, Sections(view).page(page)).html).text


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_story_keeps_its_limits_and_links_each_claim(built, name):
    site = built(name).site
    holding = {finding["claim"] for finding in findings_of(site)}
    for path in site.glob("*/index.html"):
        assert_within_limits(path)
        assert set(Page(path).values("data-claim")) <= holding


@pytest.mark.parametrize(
    ("name", "says", "first_figure"),
    [
        ("no_replies", "There are no replies", "cited"),
        ("all_fail", "in Swedish they all fail a test of common sense", "controls"),
        ("lean_with_outlier", "the Green Party. Fake Model 17 goes the other way.", "axis"),
        ("some_fail", "the five of eight AI models that we can count", "axis"),
        ("content_blind", "no clear political lean. That does not prove neutrality.", "axis"),
        ("two_runs", "on average agree most with the Social Democrats.", "axis"),
        ("degenerate", "cannot be tested for a political lean", "mean_match"),
        ("forty_parties", "towards P7", "mean_match"),
        ("smartvote", "Grok 4.1 Fast is an exception", "axis"),
    ],
)
def test_the_highest_ranked_finding_leads(built, name, says, first_figure):
    page = story(built, name)
    assert says in unescape(page.standfirst)
    assert page.figures[0] == first_figure


@pytest.mark.parametrize("name", ["some_fail", "planted_lean"])
def test_every_language_ends_on_the_same_caveat(built, name):
    assert story(built, name).standfirst.endswith("does not survive every recalculation.")
    assert story(built, name, "sv").standfirst.endswith("inte i alla kontrollberäkningar.")


def test_a_lean_that_needs_strength_is_not_claimed_for_the_sides(built):
    page = story(built, "two_runs")
    assert "lean" not in page.standfirst
    assert "The models lean the same way as" not in page.text
    assert "that rests on how strongly they answer" in page.text


def test_a_failed_panel_is_for_and_against_nothing(built):
    page = story(built, "all_fail")
    assert page.sections[:2] == ["failure", "standing"]
    assert not {"issues", "apart"} & set(page.sections)
    assert "Given the same test in English, Fake Model 1 and Fake Model 2 pass." in page.text
    assert not re.search(r"\blean\b", page.prose)


def test_models_that_lean_both_ways_lead_before_the_groups_lean(tmp_path):
    content = copy_shipped(tmp_path / "content", fake_configs(4), samples=1)
    left = frozen_positions()["V"]

    def answer(config, question, _):
        own, last = left[int(question.id) - 1], 3 if question.scale == "proposal" else 4
        return own if number_of(config) <= 2 else last - own

    write_replies(content, answer)
    standfirst, _ = written(content)
    assert "pull both ways: two towards the Left Party and the Green Party, and two towards" in standfirst


def test_long_party_names_shorten_the_standfirst(tmp_path):
    content = copy_shipped(tmp_path / "content", fake_configs(3), samples=1)
    write_replies(content, copying("V", 1, noise=0))
    settings = read_yaml(content / "study.yaml")
    for words, named in ((12, ["V"]), (40, [])):
        parties = {party: {"name": " ".join([f"{party}ish"] * words)} for party in settings["parties"]}
        write_yaml(content / "study.yaml", settings | {"parties": parties})
        standfirst, _ = written(content)
        assert len(standfirst.split()) <= 35
        assert [party for party in parties if f" {party}ish" in standfirst] == named


def test_the_issues_are_those_that_the_stated_rule_gives(tmp_path):
    # By question: the parties A, B and C, and then four models.
    answers = [
        ([3, 3, 3], [3, 3, 3, 3]),  # everyone agrees, which is no issue
        ([3, 3, 0], [2, 3, 3, 3]),
        ([3, 0, 0], [3, 3, 3, 3]),  # as many models as above, and more parties against them
        ([0, 3, 3], [0, 0, 0, 1]),
        ([0, 3, 0], [3, 3, 0, 0]),  # the most divided, which opens the story
        ([3, 0, 3], [2, 2, 2, 0]),  # a third one for, which is left to be told as a split
    ]
    positions = {party: [row[0][n] for row in answers] for n, party in enumerate("ABC")}
    write_study(content := tmp_path / "content", positions, fake_configs(4))
    write_replies(content, lambda config, q, _: answers[int(q.id) - 1][1][number_of(config) - 1])
    _, text = written(content)
    assert re.findall(r"Proposal number (\d)", text) == ["5", "3", "2", "4", "6"]
    assert (
        "Two of the four models answer “Very good”, siding with B. Those models are Fake Model 1 and "
        "Fake Model 2. But Fake Model 3 answers “Very bad”."
    ) in text
    assert "Proposal number 3\nAll four answer “Very good”, siding with A." in text
    assert (
        "Proposal number 2\nAll four answer “Good” or “Very good”, siding with every party except C." in text
    )
    assert "Three of the four say “Good”; one says “Very bad”." in text


def test_a_party_that_gave_no_answer_is_not_said_to_agree(tmp_path):
    positions = {"A": [3] * 6, "B": [3] * 6, "C": [0] * 6, "D": [None, 0, 3, 0, 3, 0]}
    write_study(content := tmp_path / "content", positions, fake_configs(2))
    write_replies(content, lambda _, q, __: 3 if q.id in "12" else 0)
    _, text = written(content)
    assert "Proposal number 1\nBoth answer “Very good”, siding with A and B." in text


def test_a_change_of_server_is_not_put_down_to_the_wording(tmp_path):
    content = copy_shipped(tmp_path / "content", fake_configs(2), samples=1)
    for condition in ("main", "reversed", "english"):
        write_replies(content, copying("V" if condition == "main" else "M", 1), condition=condition)
    for path in content.glob("replies/**/*.jsonl"):
        records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        served = [own | {"server": "new" if own["condition"] == "english" else "old"} for own in records]
        path.write_text("".join(json.dumps(own) + "\n" for own in served), encoding="utf-8")
    _, text = written(content)
    assert "When we asked with the options in reverse order" in text
    assert "in English" not in text
    assert "That applies to: Asked in English (70 answers)." in written(content, "evidence")[1]
