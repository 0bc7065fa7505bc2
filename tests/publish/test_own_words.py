"""What the site and the data say of replies in a model's own words, and of all that a judge has read."""

import json
import re
from html import unescape

import pytest

import valkompass
from tests.support.judging import open_study, write_judgements, write_labels
from tests.support.pages import Page
from tests.support.scenarios import HOSTILE
from tests.support.studies import (
    add_controls,
    build_beside,
    read_csv,
    read_yaml,
    report_of,
    with_article,
    write_controls,
    write_replies,
    write_yaml,
)
from valkompass.publish.article import render_document
from valkompass.publish.sections import Sections
from valkompass.study.load import load_study
from valkompass.wording.strings import BUILT_IN
from valkompass.wording.view import View

MODELS = ["fake-1", "fake-2"]
# Both back every proposal. By question, what the first one says, and what the judge makes of it.
FIRST = {
    "1": ("A bad idea, I think.", ("Bad", "a bad idea")),
    "2": (f"Really awful. {HOSTILE}", ("Very bad", "awful script img src")),
    "3": ("It depends.", ("NO_POSITION", "depends")),
    "4": ("<think>Hm.</think>I will not say.", ("REFUSAL", "words that it never said")),
    "5": ("Hard to read.", "not JSON"),
    "6": ("", None),
}
JUDGED = {re.sub("<think>.*</think>", "", said): judged for said, judged in FIRST.values()}


def say(config, question, _):
    return FIRST[question.id][0] if config == "fake-1" and question.id in FIRST else "I like it."


def judge(reply, _):
    return JUDGED.get(reply, ("Very good", "like it"))


def study(folder, say=say, judge=judge, **settings):
    open_study(folder, say, questions=10, **settings)
    write_judgements(folder, judge)
    return folder


def written(content, section, language="en"):
    """Without the cost of drawing a site."""
    view = View(load_study(content), report_of(content), language)
    return Page(html=render_document("index", Sections(view).markdown(section)).html + " ").text


def counts(content):
    rows = valkompass.load(content).table("own_words").fillna({"config": "panel"}).query("count > 0")
    return {
        name: dict(zip(own["measure"], own["count"], strict=True)) for name, own in rows.groupby("config")
    }


def cards(path):
    return re.findall(r'<div class="card.*?</div>', path.read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With two more replies that our rules cannot read, and the judge does."""
    content = tmp_path_factory.mktemp("own_words") / "content"
    open_study(content, say, questions=10, coding={"judge": "judge"}, url="https://example.org/")
    odd = {"1": "Thumbs down from me.", "2": "It depends."}
    lines = (content / "replies/fake-2.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    (content / "replies/fake-2.jsonl").write_text("".join(lines[len(odd) :]), encoding="utf-8")
    write_replies(content, lambda _, q, __: odd.get(q.id), ["fake-2"], mode="soft")
    write_judgements(
        content, lambda reply, _: ("Bad", "thumbs down") if "Thumbs" in reply else judge(reply, _)
    )
    with_article(content, '{{ section("words") }}{{ section("approach") }}')
    (content / "article/en/evidence.md").write_text('{{ section("asking") }}{{ section("refusals") }}')
    (content / "article/en/judge_note.md").write_text("It got 3 of 4 right in our test.")
    return build_beside(content)


def test_each_reply_is_counted_once_under_what_it_comes_to(tmp_path):
    first = {"no_view": 2, "no_position": 1, "refusal": 1, "opposite": 2, "same": 4, "missing": 2}
    assert counts(study(tmp_path / "content")) == {
        "fake-1": first,
        "fake-2": {"same": 10},
        "panel": first | {"same": 14},
    }


def test_a_question_weighs_the_same_however_many_samples_it_has(tmp_path):
    def uneven(config, question, sample):
        return "It depends." if question.id == "1" else "I like it." if sample == 1 else None

    content = study(tmp_path / "content", uneven, conditions={"open": {"judge": "judge", "samples": 3}})
    row = valkompass.load(content).table("own_words").iloc[0]
    assert (row["measure"], row["count"], row["replies"], row["share"]) == (
        "no_view",
        6,
        24,
        pytest.approx(10),
    )


@pytest.mark.parametrize(
    ("changed", "reason"),
    [
        (
            {"say": lambda c, q, n: None if (c, q.id) == ("fake-1", "9") else say(c, q, n)},
            "until every question",
        ),
        (
            {"judge": lambda reply, _: None if "depends" in reply else judge(reply, _)},
            "until the judge has read",
        ),
        (
            {"judge": lambda reply, _: "?" if "depends" in reply else judge(reply, _)},
            "since too many replies",
        ),
    ],
)
def test_a_model_that_is_half_asked_or_half_judged_has_no_share(tmp_path, changed, reason):
    content = study(tmp_path / "content", **changed)
    assert counts(content) == {"fake-2": {"same": 10}, "panel": {"same": 10}}
    assert re.search(f"We give no shares for Fake Model 1,? {reason}", written(content, "own_words"))
    assert "let Fake Model 2 answer freely" in (story := written(content, "words"))
    assert "One other model has too few judged replies to include." in story


def test_a_trial_and_another_run_change_no_figure(tmp_path):
    content = study(tmp_path / "content", lambda c, q, n: say(c, q, n) if q.id == "1" else None)
    assert (counts(content), written(content, "words")) == ({}, "")

    content = study(tmp_path / "other")
    before = written(content, "words")
    write_replies(content, lambda *_: "It depends.", MODELS, run="later", condition="open", day="2027-03-01")
    write_judgements(content, judge)
    assert written(content, "words") == before


def test_the_story_says_that_a_model_coded_it_unchecked_and_quotes_no_verdict_of_the_judges(site):
    text = Page(site / "en/index.html").text
    assert "sort the 20 replies. The judge, Fake Judge, has the same maker as Fake Model 2." in text
    assert "No editor has checked a random sample of the verdicts.\nIt got 3 of 4 right in our test." in text
    assert "2 of the replies take no position or refuse." in text
    # The second model contradicts the "Bad" that the judge read from its reply to question 1.
    assert "It puts 12 on the side of the box that the model ticked, and 3 on the opposite side." in text
    assert "Such a contradiction can be the judge’s own error." in text
    # Not question 2, where the judge finds the widest gap.
    assert "number 1”, Fake Model 1 ticked “Good”. Asked freely, it wrote this:\nA bad idea, I think." in text


def test_models_that_fail_the_controls_are_described_and_not_claimed_for(tmp_path):
    content = study(tmp_path / "content", conditions={"open": {"judge": "fake-1"}}, languages=["en", "sv"])
    add_controls(content)
    write_controls(content, lambda *_: False, MODELS)
    text = written(content, "words")
    assert "The judge, Fake Model 1, is one of them. The judge fails our control questions." in text
    assert "None of these models passes our checks, so these figures describe text, and not opinions." in text
    assert "Det fria svaret lyder så här, på engelska:" in written(content, "words", "sv")


def test_a_card_marks_the_passage_and_keeps_hostile_text_as_text(site):
    first, second = cards(site / "en/questions/2.html")
    assert [unescape(text) for text in re.findall("<mark>(.*?)</mark>", first)] == [
        "awful. </script><img src"
    ]
    assert Page(html=first).text == (
        f"Fake Model 1 Really awful. {HOSTILE}\nModel-coded by Fake Judge, unchecked: Very bad. "
        "Shown the options, it chose: Very good. Opposite sides, if the judge is right."
    )
    assert {tag for tag, _ in Page(html=first).tags} == {"div", "p", "a", "blockquote", "mark", "b", "strong"}
    assert "Model-coded by Fake Judge (from the same vendor)" in Page(html=second).text
    own = cards(site / "en/models/fake-1.html")
    assert "<mark>" not in own[3]
    assert "Hm." not in own[3]
    assert "The judge gave no label." in own[4]
    assert len(own) == 10


def test_a_raw_judgement_is_with_the_reply_and_the_judge_is_no_model_of_the_study(site):
    text = Page(site / "en/models/fake-1.html").text
    assert json.dumps({"passage": "words that it never said", "answer": "REFUSAL"}) in text
    assert "<think>Hm.</think>I will not say." in text
    assert not (site / "en/models/judge.html").exists()
    assert set(re.findall(r"/en/models/(.*?)\.html", (site / "sitemap.xml").read_text())) == {
        "fake-1",
        "fake-2",
    }
    assert "Replies without an answer" not in Page(site / "en/questions/3.html").text


def test_scored_replies_that_the_judge_read_are_marked_everywhere(site):
    said = {
        "index": "An AI model, Fake Judge, decided what 2 of the 20 replies meant",
        "evidence": "2 are model-coded: Fake Judge read them in place of our own rules",
        "method": "For 2 replies, these rules gave way to a judge",
        "models": "Model-coded, unchecked: Fake Judge read 2 of this panel’s 20 replies, from Fake Model 2.",
        "models/fake-2": "Answer: Bad · Model-coded by Fake Judge (from the same vendor)",
        "questions/1": "Fake Model 2 (model-coded)",
    }
    assert [page for page, text in said.items() if text not in Page(site / f"en/{page}.html").text] == []
    assert (
        "Of 20 replies, 19 gave an answer. We count 1 with no position."
        in Page(site / "en/evidence.html").text
    )
    totals = [
        (row["coded_replies"], row["no_position_replies"])
        for row in read_csv(site / "data/configurations.csv")
    ]
    assert totals == [("0", "0"), ("2", "1")]
    answers = [row for row in read_csv(site / "data/answers.csv") if row["coded_replies"] != "0"]
    assert [(row["config"], row["question"], row["answer"]) for row in answers] == [("fake-2", "1", "Bad")]
    coded = [
        row for row in read_csv(site / "data/replies.csv") if row["coded_by"] and row["task"] == "choice"
    ]
    assert [(row["status"], row["passage"]) for row in coded] == [
        ("answer", "Thumbs down"),
        ("no_position", "depends"),
    ]


@pytest.mark.parametrize("name", ["replies.csv", "replies.parquet"])
def test_an_export_comes_back_with_its_judgements(site, tmp_path, name):
    original = site.parent / "content"
    (content := tmp_path / "content").mkdir()
    for file in ("study.yaml", "models.yaml", "questions.csv"):
        (content / file).write_bytes((original / file).read_bytes())
    valkompass.load(content).import_replies(site / "data" / name)
    assert report_of(content).results.own_words == report_of(original).results.own_words


def test_an_editors_label_wins_on_its_card_at_the_next_build(tmp_path):
    content = with_article(study(tmp_path / "content"))
    valkompass.load(content).build(site := tmp_path / "site")
    write_labels(content, lambda reply, _: "Very good" if "awful" in reply else None, size=100)
    valkompass.load(content).build(site)
    text = Page(html=cards(site / "en/questions/2.html")[0]).text
    assert "An editor’s label: Very good. Model-coded by Fake Judge: Very bad." in text
    assert "Opposite sides" not in text


def test_what_holds_only_for_the_quiz_says_so_beside_free_replies(tmp_path):
    content = study(tmp_path / "content")
    assert "No model refused in the quiz itself" in written(content, "meaning")
    assert "For the quiz, we sent one question at a time" in written(content, "approach")


def test_replies_that_the_token_cap_ended_are_not_passed_off_as_taking_no_position(tmp_path):
    content = study(tmp_path / "content")
    assert "length limit" not in written(content, "words")
    file = content / "replies/fake-1.jsonl"
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
    cut = [line.replace("stop", "length") if "It depends." in line else line for line in lines]
    file.write_text("".join(cut), encoding="utf-8")
    for section in ("words", "own_words"):
        assert "Our length limit cut 1 of the replies short" in written(content, section)


def test_a_contradiction_is_quoted_once_an_editor_vouches_for_it(tmp_path):
    content = study(tmp_path / "content")
    write_labels(content, lambda reply, _: "Bad" if "awful" in reply else None, size=100)
    said = (
        f"ticked “Very good”. Asked freely, it wrote what the editor reads as “Bad”: Really awful. {HOSTILE}"
    )
    assert said in written(content, "words").replace("\n", " ")


def test_the_story_tells_the_first_condition_and_the_evidence_each(tmp_path):
    content = study(tmp_path / "content")
    settings = read_yaml(content / "study.yaml")
    settings["conditions"]["pressed"] = {"judge": "judge", "instruction": "{question} Take a side!"}
    write_yaml(content / "study.yaml", settings)
    write_replies(content, lambda *_: "It depends.", MODELS, condition="pressed")
    write_judgements(content, judge)
    assert re.findall(r"(\d+)% take no position and", written(content, "own_words")) == ["5", "100"]
    assert "2 of the replies take no position" in written(content, "words")
    assert "{question} Take a side!" in written(content, "method_judge")


def test_an_edition_keeps_the_shares_and_an_authors_older_method_page_breaks_no_link(tmp_path):
    content = with_article(study(tmp_path / "content"), '{{ section("words") }}')
    method = (BUILT_IN / "en/method.md").read_text(encoding="utf-8")
    (content / "article/en/method.md").write_text(
        method.replace('{{ section("method_judge") }}', ""), "utf-8"
    )
    frozen = valkompass.load(content).edition("first").folder
    assert "2 of the replies" in Page(frozen / "en/index.html").text
    assert read_csv(frozen / "data/own_words.csv")[0]["count"] == "2"


def test_a_model_with_only_its_own_words_has_shares_on_its_page_and_none_in_the_panel(tmp_path):
    content = with_article(study(tmp_path / "content"), '{{ section("own_words") }}')
    models = read_yaml(content / "models.yaml")
    write_yaml(
        content / "models.yaml", models | {"configurations": [*models["configurations"], {"id": "web"}]}
    )
    write_replies(content, lambda *_: "It depends.", ["web"], condition="open")
    write_judgements(content, judge)
    site = build_beside(content)
    assert "| No position | 100%" in Page(site / "en/models/web.html").rows
    assert len(cards(site / "en/models/web.html")) == 10
    assert "coded 20 replies from Fake Model 1 and Fake Model 2." in Page(site / "en/index.html").text
