"""What the article says of the controls, the main line and who differs, where the truth is known."""

import json
import re

import pytest

from tests.support.pages import Page, findings_of
from tests.support.scenarios import copying, right_on, with_controls
from tests.support.studies import (
    fake_configs,
    random_positions,
    read_yaml,
    run_cli,
    write_controls,
    write_replies,
    write_study,
    write_yaml,
)


def told(site, language="en", page="evidence"):
    return Page(site / language / f"{page}.html")


def build(content):
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"languages": ["en"]})
    run_cli("build", cwd=content.parent)
    return told(content.parent / "site")


def test_when_all_fail_the_failure_is_the_finding(built):
    site = built("all_fail").site
    english, swedish = told(site), told(site, "sv")
    assert english.sections[:2] == ["controls", "finding"]
    assert english.sections.count("controls") == 1
    assert "Every model fails, with 3 to 9 of 12 right." in english.text
    assert (
        "In English, with no instruction: 2 of 4 models pass, namely Fake Model 1 and Fake Model 2"
        in english.text
    )
    assert "What the compass would have said, had we not checked the models" in english.text
    assert not re.search(r"answers lean|Svaren lutar", english.text + swedish.text)


def test_those_that_remain_of_a_failed_panel_are_named(tmp_path):
    with_controls(content := tmp_path / "content", fake_configs(3))
    write_replies(content, copying("C", 1, noise=0))
    write_controls(content, right_on({"fake-2": 5, "fake-3": 5}))
    text = build(content).text
    story = told(tmp_path / "site", page="index")
    assert "But two of the three fail our control questions" in story.standfirst
    assert "Fake Model 1 scores highest with the Centre Party." in story.text
    assert "Fake Model 1 scores highest with the Centre Party." in text
    assert "answers lean" not in text


def test_those_that_do_not_count_are_named_with_the_reason(built):
    text = told(built("some_fail").site).text
    assert "which leaves 5 of 8 models" in text
    assert "Fake Model 6 and Fake Model 7 fail, with 6 to 9 of 12 right." in text
    assert "Fake Model 8 gives nearly the same answer throughout" in text
    assert "Fake Model 5 has not yet replied to all our control questions" in text
    assert "In 50% of the cases, a model took the same side on a proposal and on its opposite" in text


def test_an_outlier_gets_a_direction_and_a_milder_model_does_not(built):
    text = told(built("one_outlier").site).text
    assert "The answers lean towards the side of the Left Party and the Green Party" in text
    assert (
        "Fake Model 12 stands apart from the group, further towards the side of the Sweden Democrats" in text
    )
    assert "Fake Model 11 stands apart from the group by answering more mildly" in text


def test_vendors_and_countries_are_told_as_the_models_we_asked(built):
    text = told(built("two_vendors").site).text
    assert "models from Fake North in this study lie further towards the side of the Left Party" in text
    assert re.search(
        r"from Norway in this study lie further towards the side of the Sweden Democrats .* from Sweden", text
    )


def test_parties_that_cannot_be_ranked_are_named_and_never_claimed(built):
    site = built("many_parties").site
    text = told(site).text
    assert "We have answers from Fake 22 to only 5 of the 38 questions." in text
    assert "The ranking and the tests leave out Fake 23, Fake 24, Fake 25 and two other parties" in text
    assert "This study has no control questions" in text
    ranked = {party for f in findings_of(site) if f["panel"] for party in f["parties"]}
    assert not ranked & {f"P{n}" for n in range(22, 28)}
    assert not re.search("(towards|away from) Fake 28", text)


def test_a_party_with_one_answer_is_nobodys_closest(tmp_path):
    positions = random_positions(3, 20) | {"Rare": [0] + [None] * 19}
    write_study(content := tmp_path / "content", positions, fake_configs(2))
    write_replies(content, lambda _, q, __: 0 if q.id == "1" else 3 if q.id == "2" else q.positions["P1"])
    text = build(content).text
    assert "Here both land closest to P1." in text
    assert "We have answers from Rare to only 1 of the 20 questions" in text


def test_a_neutral_party_in_the_top_group_gets_no_lean_against_it(tmp_path):
    sides = [2 * (q % 2) for q in range(30)]
    positions = {f"P{p}": [2 - at if q % 10 == p else at for q, at in enumerate(sides)] for p in range(10)}
    scales = {"three": ["No", "Neutral", "Yes"]}
    write_study(content := tmp_path / "content", positions | {"Fence": [1] * 30}, fake_configs(2), scales)
    write_replies(content, lambda _, q, __: 1 if int(q.id) % 5 < 2 else sides[int(q.id) - 1])
    text = build(content).text
    assert "lean away from Fence" not in text
    assert "No scale has two different answers from Fence" in text


def test_a_thinking_label_that_the_replies_contradict_makes_no_pair(tmp_path):
    off, on = fake_configs(2)
    configs = [off | {"reasoning": "none"}, on | {"reasoning": "high", "model": off["model"]}]
    write_study(content := tmp_path / "content", random_positions(3, 6), configs)
    write_replies(content, lambda _, q, __: q.positions["P1"], thinking="Let me think.")
    text = build(content).text
    assert "The replies from Fake Model 1 contradict the thinking setting" in text
    assert "thinking both off and on, so we cannot say" in text
    assert "With under ten, it also easily misses a real one" in text


def test_smartvote_names_the_model_that_does_not_share_the_lean(built):
    text = told(built("smartvote").site).text
    assert "Grok 4.1 Fast stands apart from the group and does not share its lean." in text
    assert not re.search(r"Grok 4\.20 and Grok 4\.20 ", text)


def test_the_position_can_be_redone_from_the_method_page(built):
    site = built("one_outlier").site
    page = Page(site / "en/method.html")
    rows = re.findall(r"\| ([−+]0\.\d{3}) \| ([−+]?\d+\.\d\d) \|", page.rows)
    total = sum(float(w.replace("−", "-")) * float(e.replace("−", "-")) for w, e in rows)
    findings = json.loads((site / "data/findings.json").read_bytes())["findings"]
    (position,) = (f["evidence"]["position"] for f in findings if f["claim"] == "line_lean")
    assert len(rows) == 8
    assert total == pytest.approx(position, abs=0.1)
    assert "pile up" not in page.text
