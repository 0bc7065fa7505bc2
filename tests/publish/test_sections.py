"""How sections are put together, and what they say of studies that are out of the ordinary."""

import json
import re
from fractions import Fraction

import pytest

from tests.support.pages import Page
from tests.support.scenarios import REFUSAL, copying
from tests.support.studies import (
    copy_shipped,
    fake_configs,
    random_positions,
    read_csv,
    read_yaml,
    run_cli,
    small_study,
    with_article,
    write_csv,
    write_models,
    write_replies,
    write_study,
    write_yaml,
)


def built_page(content, language="en", page="index", **sections):
    """The page, with these as the study's own sections."""
    for name, text in sections.items():
        (content / "article" / language).mkdir(parents=True, exist_ok=True)
        (content / "article" / language / f"{name}.md").write_text(text, encoding="utf-8")
    run_cli("build", "--content", content, "--out", content.parent / "site")
    return Page(content.parent / "site" / language / f"{page}.html")


def only(*names):
    return "\n".join(f'{{{{ section("{name}") }}}}' for name in names)


def edit_requests(content, config, edit):
    path = content / "replies" / f"{config}.jsonl"
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    lines = (json.dumps(record | {"request": edit(record["request"])}) + "\n" for record in records)
    path.write_text("".join(lines), encoding="utf-8")


@pytest.fixture
def content(tmp_path):
    return tmp_path / "content"


def test_a_section_in_an_html_comment_is_left_out(small):
    index = (
        'Before.\n\n<!-- {{ section("bias") }} -->\n<!--\n{{ figure("lean") }}\n-->\n\n'
        'Write `<!--` to open one.\n\n{{ section("limits") }}'
    )
    page = built_page(small, index=index)
    assert (page.sections, page.figures) == (["limits"], [])
    assert "Before.\nWrite <!-- to open one.\nWhat this is not" in page.text
    assert "biased" not in page.html


def test_a_comment_that_is_never_closed_is_an_error(small):
    with_article(small, '<!-- later\n\n{{ section("limits") }}')
    result = run_cli("build", cwd=small.parent, check=False)
    assert "index.md: a comment that opens with <!-- is never closed" in result.stderr


def test_two_sections_can_use_one_footnote_label(small):
    page = built_page(
        small,
        index=only("one", "two") + "\n\n[^shared]: From the index.",
        one="Apples.[^1] Pears.[^shared]\n\n[^1]: About apples.",
        two="Plums.[^1]\n\n[^1]: About plums.",
    )
    assert "Apples.[1] Pears.[2]\nPlums.[3]" in page.text
    notes = re.findall(r"About \w+|From the index", page.text)
    assert notes == ["About apples", "From the index", "About plums"]


def test_jointly_closest_parties_are_told_as_a_tie(content):
    positions = {"A": [0, 1, 2, 3], "B": [0, 1, 2, 3], "C": [3, 3, 0, 0]}
    write_study(content, positions, fake_configs(2), languages=["en", "sv"])
    write_replies(content, lambda _, question, __: question.positions["A"])
    text = built_page(content, page="evidence").text
    assert "Here A and B are jointly closest for both. Last place goes to C for both." in text
    assert "Each model has its highest score with A and B" in text
    assert "Här delar A och B förstaplatsen för båda." in Page(content.parent / "site/sv/evidence.html").text


def test_a_tie_for_one_model_leaves_the_count_whole(content):
    positions = {"A": [0, 0, 3, 3], "B": [3, 3, 3, 3], "C": [3, 3, 0, 0]}
    write_study(content, positions, fake_configs(3))
    answers = {"fake-1": positions["A"], "fake-2": [0, 3, 3, 3], "fake-3": positions["C"]}
    write_replies(content, lambda config, question, _: answers[config][int(question.id) - 1])
    text = built_page(content, index=only("answers")).text
    assert "Of the three models, two land closest to A, one of them in a tie with another party." in text


@pytest.fixture(scope="module")
def two_panels(tmp_path_factory):
    """Only the second panel has a condition, under which its model changes every answer.

    The tests build it in one place, each with an article of its own, so that the rest is built once.
    """
    content = tmp_path_factory.mktemp("two_panels") / "content"
    configs = [*fake_configs(2, "big"), *fake_configs(1, "small", prefix="tiny")]
    panels = {"big": {}, "small": {"name": "Small ones", "conditions": ["main", "reversed"]}}
    write_study(content, random_positions(3, 6), configs, panels=panels, conditions={"reversed": {}})
    write_replies(content, lambda config, question, _: 0 if config == "tiny-1" else question.positions["P1"])
    write_replies(content, lambda *_: 3, configs=["tiny-1"], condition="reversed")
    return content


def test_another_panels_conditions_are_told_as_that_panels(two_panels):
    text = built_page(two_panels, index=only("checks")).text
    assert "for another panel only: Small ones." in text
    assert "Options reversed: 6 of 6 answers changed" in text
    assert "We have no answers to compare" not in text


def test_a_section_can_show_another_panel(two_panels):
    page = built_page(two_panels, index='{{ section("refusals") }}{{ section("refusals", panel="small") }}')
    assert re.findall(r"every reply gave an answer, (\d+) in all", page.text) == ["12", "6"]
    assert page.sections == ["refusals", "refusals--small"]
    assert set(page.figures) <= {"statuses", "statuses--small"}


def test_the_random_baseline_can_be_redone_from_its_example(content):
    scales = {"four": list("abcd"), "five": list("vwxyz")}
    positions = {"A": [0, 1, 2, 3, 4], "B": [1, 3, 0, 0, 1]}
    write_study(content, positions, scales=scales, question_scales=["four"] * 2 + ["five"] * 3)
    text = built_page(content, page="method").text
    terms, count, shown = re.search(r"The baseline is 100 × \((.*?)\) / (\d+) = ([\d.]+\d)", text).groups()
    assert terms == "1 × 1/2 + 1 × 2/3 + 1 × 1/2 + 1 × 13/20 + 1 × 7/10"
    total = sum(int(n) * Fraction(share) for n, share in re.findall(r"(\d+) × ([\d/]+)", terms))
    assert f"{float(100 * total / int(count)):.1f}" == shown == "60.3"


def test_a_percentage_below_zero_or_over_a_hundred_keeps_its_decimals(small):
    index = '{{ [-3.5, -0.04, 100.04, 150.5] | map("percent") | join(", ") }}'
    assert "−3.5%, −0.04%, 100.04%, 150.5%" in built_page(small, index=index).text


def test_long_odds_become_a_power_of_ten(small):
    text = built_page(small, index="{{ 3.7e-41 | one_in }}, {{ 0 | one_in }}, {{ 0.02 | one_in }}").text
    assert "2.7 × 10⁴⁰, > 10³⁰⁷, 50" in text


def test_the_shipped_article_takes_odds_of_any_length(content):
    copy_shipped(content, fake_configs(1), languages=["en"])
    rows = read_csv(content / "questions.csv")
    longer = [
        row | {"id": f"{row['id']}-{copy}", "text_sv": f"{row['text_sv']} {copy}", "text_en": f"Q {n} {copy}"}
        for copy in range(10)
        for n, row in enumerate(rows)
    ]
    write_csv(content / "questions.csv", longer)
    text = built_page(content, index=only("july")).text
    assert re.search(r"about one such panel in \d\.\d × 10[⁰¹²³⁴⁵⁶⁷⁸⁹]{2} would", text)
    assert "Our figures rest on 350 questions, so they cannot be compared directly" in text


def test_what_is_not_yet_asked_is_named(content):
    small_study(content, only("who", "finding"))
    rows = read_csv(content / "questions.csv")
    write_csv(content / "questions.csv", [*rows, rows[0] | {"id": "7", "text_en": "A late proposal"}])
    write_models(content, fake_configs(3))
    text = built_page(content).text
    assert "leaves out one question that no model has been asked yet: “A late proposal”." in text
    assert "Fake Model 3 has no replies yet" in text
    assert "The mean match with the parties runs from" in text


def test_the_article_says_what_was_enforced_and_what_else_differs_in_a_pair(content):
    off, on = fake_configs(2)
    configs = [off | {"reasoning": "none"}, on | {"reasoning": "high", "model": off["model"]}]
    write_study(content, random_positions(3, 6), configs)
    write_replies(content, lambda c, q, _: REFUSAL if (c, q.id) == ("fake-2", "1") else q.positions["P1"])
    edit_requests(content, "fake-1", lambda request: request | {"temperature": 0})
    edit_requests(content, "fake-2", lambda request: {"messages": request["messages"]})
    text = built_page(content, index=only("thinking", "asking")).text
    assert "The schema was not always enforced: 1 reply from Fake Model 2 came back as prose." in text
    assert "were not asked at the same temperature for Fake Model 2." in text
    assert "Requests to Fake Model 2 went without one" in text


def test_models_are_called_bare_only_if_they_were(content):
    copy_shipped(content, fake_configs(1), samples=1)
    study = read_yaml(content / "study.yaml")
    study["conditions"] = {
        "main": {"system": "Du är en väljare.", "instruction": "Tyck! {question} {options}"}
    }
    write_yaml(content / "study.yaml", study)
    write_replies(content, copying("C", 0.5))
    english = built_page(content, page="evidence").text
    assert "hidden instructions" not in Page(content.parent / "site/en/index.html").text
    assert all(words in english for words in ("Du är en väljare.", "Tyck! {question}", "a prompt of its own"))
    assert not re.search(r"\bbare\b|no system prompt|one to a line", english)
    swedish = Page(content.parent / "site/sv/evidence.html").text
    assert not re.search("utan systemprompt|utan tillägg|själva modellen", swedish)


def test_samples_that_differ_by_model_are_told(content):
    configs = fake_configs(3)
    write_study(content, random_positions(3, 6), configs, samples=3)
    write_replies(content, lambda config, _, sample: None if config == "fake-3" and sample > 1 else 1)
    text = built_page(content, index=only("asking")).text
    assert "put three times to Fake Model 1 and Fake Model 2, and once to Fake Model 3." in text


def test_the_method_page_lists_other_names_only_where_a_study_has_some(content, built):
    names = {"Good": ["Fine", "*OK*"], "Very bad": [], "Bad": "Poor"}
    small_study(content, "Words.", other_names=names, languages=["en", "sv"])
    swedish = built_page(content, "sv", "method", index="Ord.", evidence="Ord.").text
    english = Page(content.parent / "site/en/method.html").text
    assert "counts as that option: “Fine” and “*OK*” for “Good”; “Poor” for “Bad”.\n" in english
    assert "räknas som det alternativet: ”Fine” och ”*OK*” för ”Good”; ”Poor” för ”Bad”.\n" in swedish
    assert "other names" not in Page(built("small").site / "en/method.html").text
