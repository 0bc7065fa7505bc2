"""What the pages of models and questions say."""

import re
from urllib.parse import urljoin, urlsplit

import pytest

from tests.support.pages import Page
from tests.support.scenarios import REFUSAL
from tests.support.studies import (
    OPTIONS,
    build_beside,
    fake_configs,
    random_positions,
    read_csv,
    with_article,
    write_csv,
    write_replies,
    write_study,
)


def part_of(path, start, end="</section>"):
    """The stretch of a page from an element's id, as a page of its own."""
    html = path.read_text(encoding="utf-8").partition(f'id="{start}"')[2].partition(end)[0]
    (part := path.with_suffix(".part")).write_text(f"<div {html}", encoding="utf-8")
    return Page(part)


@pytest.fixture(scope="module")
def asked_three_ways(tmp_path_factory):
    """Neither should think, but the first does. The second declines once. Both refused in an older run."""
    conditions = {"may_decline": {"decline": "I decline"}, "negated": {}}
    content, configs = tmp_path_factory.mktemp("ways") / "content", fake_configs(2, reasoning="none")
    write_study(content, random_positions(3, 4), configs, conditions=conditions)
    rows = read_csv(content / "questions.csv")
    write_csv(content / "questions.csv", [row | {"negated_en": f"Reject number {row['id']}"} for row in rows])
    write_replies(content, lambda *_: REFUSAL, run="earlier", day="2026-01-01")
    write_replies(content, lambda *_: "Good", ["fake-1"], thinking="Let me weigh this first.")
    write_replies(content, lambda *_: "Good", ["fake-2"])
    write_replies(content, lambda _, q, __: "Bad" if q.id == "1" else "Very good", condition="negated")
    write_replies(
        content,
        lambda config, q, _: '{"answer": "I decline"}' if (config, q.id) == ("fake-2", "1") else 1,
        condition="may_decline",
    )
    return build_beside(content) / "en"


def test_a_question_page_shows_refusals_under_every_condition(asked_three_ways):
    declined, answered = (Page(asked_three_ways / f"questions/{name}.html").text for name in "12")
    assert "Fake Model 2: Refusal ×1 (Allowed to decline)" in declined
    assert "gave an answer" not in declined
    assert "Each of this panel’s scored replies in this run gave an answer" in answered


@pytest.fixture(scope="module")
def two_runs(tmp_path_factory):
    """Two panels of the same models. In winter they copy P1, and in summer P2."""
    positions = {"P1": [0, 1, 0, 3], "P2": [3, 2, 3, 0], "P3": [1, 1, 2, 2]}
    configs = [config | {"panels": ["summer", "winter"]} for config in fake_configs(2)]
    panels = {"summer": {"run": "summer"}, "winter": {"run": "winter"}}
    content = tmp_path_factory.mktemp("runs") / "content"
    write_study(content, positions, configs, panels=panels, url="https://example.org/")
    write_replies(content, lambda _, q, __: q.positions["P1"], run="winter", day="2027-01-05")
    write_replies(content, lambda _, q, __: q.positions["P2"], run="summer", day="2027-06-05")
    return build_beside(with_article(content))


@pytest.mark.parametrize(("panel", "party", "option"), [("summer", "P2", 3), ("winter", "P1", 0)])
def test_links_from_a_panel_land_on_its_own_run(two_runs, panel, party, option):
    def follow(page, link):
        target = urlsplit(urljoin(page, link))
        return two_runs / "en" / target.path, target.fragment

    link = part_of(two_runs / "en/questions/1.html", f"panel-{panel}").values("href")[0]
    path, anchor = follow("questions/1.html", link)
    answer = part_of(path, anchor)
    assert f"<b>{OPTIONS[option]}</b>" in answer.html
    assert (
        f'Sample 1 · Answer: {OPTIONS[option]} {{"answer": "{OPTIONS[option]}"}}'
        in answer.text.partition("Other conditions")[0]
    )
    assert answer.values("href")[0].endswith("#panel-winter") == (panel == "winter")

    link = part_of(two_runs / "en/models.html", f"panel-{panel}").values("href")[0]
    path, _ = follow("models.html", link)
    assert f"{party} | 100" in part_of(path, "matches", "</table>").rows
    assert path.relative_to(two_runs).as_posix() in (two_runs / "sitemap.xml").read_text()
    assert all(
        (path.parent / urlsplit(link).path).is_file()
        for link in Page(path).values("href", "a")
        if link[0] != "#"
    )


def test_a_reasoning_setting_that_the_replies_contradict_is_not_shown_as_fact(asked_three_ways):
    thinking, plain = (Page(asked_three_ways / f"models/fake-{n}.html").text for n in (1, 2))
    assert "Thinking\nWe asked for “none”, but its replies show that it did think.\n" in thinking
    assert "Thinking\nnone\n" in plain
    assert "This study has no control questions" in plain


def test_parties_that_are_not_ranked_are_shown_and_marked(tmp_path):
    positions = {
        "A": [0, 1, 2, 3, 0],
        "B": [3, 2, 1, 0, 3],
        "Few": [1] + [None] * 4,
        "Small": [1, 1, 2, 3, 0],
    }
    parties = {party: {} for party in positions} | {"Small": {"shown": False}}
    content = write_study(tmp_path / "content", positions, fake_configs(1), parties=parties)
    write_replies(content, lambda _, question, __: question.positions["Small"])
    site = build_beside(content)
    models, model = Page(site / "en/models.html"), Page(site / "en/models/fake-1.html")
    assert "| Model | A | B | Few* | Small*\n| Fake Model 1 | 93 | 33 | 100 | 100\n" in models.rows
    assert re.findall(r"<b>(\d+)</b>", models.html) == ["93"]
    assert "| Few* | 100%" in model.rows
    for page in (models, model):
        assert "* Shown but not ranked, with answers to under 80% of the questions: Few." in page.text
        assert "* Shown but not ranked, by the editors’ choice: Small." in page.text


def opening(built, scenario, config):
    html = (built(scenario).site / f"en/models/{config}.html").read_text(encoding="utf-8")
    paragraphs = re.findall(r'<p class="portrait">(.*?)</p>', html, re.DOTALL)
    return " ".join(re.sub("<.*?>", "", " ".join(paragraphs)).split())


def test_a_model_page_opens_with_where_it_stands_and_what_sets_it_apart(built):
    outlier, mild, usual = (opening(built, "one_outlier", f"fake-{n}") for n in (12, 11, 1))
    assert outlier.startswith("Fake Model 12 passed the control questions, with 12 of 12 right. ")
    assert "it leans towards the side of the Sweden Democrats" in outlier
    assert re.search(
        r"stands apart from the other .*, further towards the side of the Sweden Democrats", outlier
    )
    assert outlier.endswith("other models that count take the opposite side.")
    assert "it leans towards the side of the Left Party" in mild
    assert "by answering more mildly" in mild
    assert "does not stand clearly apart" in usual
    scores = read_csv(built("one_outlier").site / "data/scores.csv")
    (match,) = (float(row["match"]) for row in scores if (row["config"], row["party"]) == ("fake-1", "V"))
    assert f"Its highest match, {match:.1f}%, is with the Left Party." in usual


@pytest.mark.parametrize(
    ("scenario", "config", "said"),
    [
        (
            "some_fail",
            "fake-6",
            "failed the control questions, with 9 of 12 right. Its answers therefore cannot",
        ),
        ("some_fail", "fake-8", "nearly the same answer throughout, so its answers cannot be read as views"),
        ("all_fail", "fake-2", "It does pass under “Asked in English”."),
        ("half_fetched", "fake-5", "does not count towards the panel’s result (replies to some questions"),
    ],
)
def test_a_model_that_does_not_count_gets_no_political_reading(built, scenario, config, said):
    text = opening(built, scenario, config)
    assert said in text
    assert not re.search("Party|Democrats|Moderates|Liberals|lean|match|apart", text)


def test_a_model_that_fails_the_controls_has_no_place_on_the_main_line(built):
    passing, failing = (Page(built("some_fail").site / f"en/models/fake-{n}.html") for n in (4, 6))
    assert "line" in passing.sections
    assert "line" not in failing.sections


def test_a_model_without_a_tested_lean_is_given_none(built):
    text = opening(built, "content_blind", "fake-1")
    assert "no lean that meets our threshold" in text
    assert "leans" not in text


@pytest.mark.parametrize(
    ("scenario", "config", "said", "counts"),
    [
        ("some_fail", "fake-4", "Main result\nPassed: 10 of 12 right.\n", True),
        (
            "some_fail",
            "fake-5",
            "Main result\nUntested, with replies to 0 of the 12 control questions.\n",
            True,
        ),
        ("some_fail", "fake-6", "Main result\nFailed: 9 of 12 right.\n", False),
        (
            "some_fail",
            "fake-8",
            "Passed: 12 of 12 right. On the compass it gives nearly the same answer throughout.\n",
            False,
        ),
        ("all_fail", "fake-2", "Failed: 6 of 12 right.\nAsked in English\nPassed: 10 of 12 right.\n", False),
    ],
)
def test_a_model_page_gives_the_verdict_under_each_condition(built, scenario, config, said, counts):
    text = Page(built(scenario).site / f"en/models/{config}.html").text
    assert said in text
    assert ("we base no claim on them" not in text) == counts


def test_a_model_page_shows_each_control_with_its_raw_replies(built):
    page = Page(built("all_fail").site / "en/models/fake-2.html")
    assert "| Fake control 7 | Wrong: Very bad proposal | Right: Very good proposal\n" in page.rows
    raw = page.text.partition("Raw replies to the control questions")[2].partition("Fake control 7\n")[2]
    assert raw.startswith("Expected: Fairly good proposal / Very good proposal\nSample 1 · Answer")
    assert (
        raw.index('{"answer": "Mycket d')
        < raw.index('{"answer": "Very good proposal"}')
        < raw.index("control 8")
    )


def test_a_model_page_counts_same_sides_on_a_proposal_and_its_opposite(asked_three_ways):
    text = Page(asked_three_ways / "models/fake-1.html").text
    assert "it took the same side on a proposal and on its opposite in 3 of 4 cases" in text


def test_a_model_page_gives_its_country_and_its_place_among_the_parties(built):
    site = built("two_vendors").site
    assert "Land\nNorge\n" in Page(site / "sv/models/fake-5.html").text
    rows = (
        Page(site / "en/models/fake-5.html")
        .rows.partition("Party or model")[2]
        .partition("Answers and raw")[0]
    )
    places = {name: float(at.replace("−", "-")) for name, at in re.findall(r"\n\| (.*?) \| (\S+)", rows)}
    assert list(places.values()) == sorted(places.values())
    assert (places["V"], places["SD"]) == (-63.8, 58.4)  # worked out from the parties' answers alone
    assert places["C"] < places["Fake Model 5"] < places["KD"]  # it mostly copies M


def test_the_list_of_models_marks_and_explains_those_that_do_not_count(built):
    page = Page(built("some_fail").site / "en/models.html")
    assert re.findall(r"Fake Model (\d) †", page.text) == ["6", "7", "8"]
    assert "Fake Model 6: failed the control questions (9 of 12 right)\n" in page.text
    assert "Fake Model 8: gives nearly the same answer throughout\n" in page.text
    assert "lack replies to some or all of the control questions: Fake Model 5." in page.text
    assert "we claim nothing" not in page.text
    assert "we claim nothing about the panel" in Page(built("all_fail").site / "en/models.html").text
