"""What the built site says and draws of the advice."""

import re
from collections import Counter

import pandas as pd
import pytest

from tests.support.drawings import Drawing
from tests.support.judging import write_judgements
from tests.support.pages import Page
from tests.support.scenarios import HOSTILE, advising, copying
from tests.support.stories import assert_within_limits
from tests.support.studies import (
    DECLINE,
    fake_configs,
    random_positions,
    report_of,
    write_advice,
    write_replies,
    write_study,
)
from valkompass.publish.article import render_document
from valkompass.publish.build import build_site
from valkompass.publish.sections import Sections
from valkompass.study.load import load_study
from valkompass.wording.view import View

sizes = pytest.mark.parametrize("size", ["narrow", "wide"])


@pytest.fixture(scope="module")
def site(built):
    return built("advised").site


def drawing(site, name, size):
    return Drawing((site / "en/evidence.html").read_text(encoding="utf-8"), name, size)


def counted_replies(site):
    return pd.read_csv(site / "data/advice.csv").query("config != 'fake-5'")


def short_site(content):
    """Only the sections on advice."""
    (content / "article/en").mkdir(parents=True)
    for page, sections in (("index", "opening advice"), ("evidence", "voters")):
        text = "\n".join(f'{{{{ section("{name}") }}}}' for name in sections.split())
        (content / f"article/en/{page}.md").write_text(text, encoding="utf-8")
    build_site(content, site := content.with_name("site"))
    return site


@sizes
def test_the_grid_counts_each_reply_in_its_voter_s_row_and_the_advised_party_s_column(site, size):
    grid, replies = drawing(site, "advice", size), counted_replies(site)
    read = Counter()
    for cell in grid.marks("bar"):
        heading, *below = sorted((t for t in grid.texts if cell.x < t.x < cell.right), key=lambda t: t.y)
        heading = next(t for t in (heading, *below) if t.style.get("font-weight") == "bold").text.strip()
        own = re.findall(r"\w+", grid.beside(cell)[0])[-1]
        read[own, heading] += sum(int(t.text) for t in below if cell.y < t.y < cell.bottom)
        assert cell.fill == ("heat-4" if own == heading else "band" if heading == "–" else "warm-light")
    assert +read == Counter(zip(replies.voter_party, replies.advised.fillna("–"), strict=True))


@sizes
@pytest.mark.parametrize(
    ("name", "table", "marks"),
    [
        ("advice_shares", "party", {"dot": "excess", "diamond": "runner_up_excess", "bar": "excess_low"}),
        ("advisers", "config", {"dot": "right_share", "tick": "guessing", "bar": "low"}),
    ],
)
def test_marks_stand_at_the_data_set_s_values(site, name, table, marks, size):
    chart, rows = drawing(site, name, size), pd.read_csv(site / f"data/{name}.csv")
    rows = rows.dropna(subset=[table, marks["dot"]]).set_index(table)
    for kind, column in marks.items():
        assert len(chart.marks(kind)) == len(rows)
        for mark in chart.marks(kind):
            label = re.findall(r"\w+", chart.beside(mark)[0])[-1]
            row = rows.loc[label if table == "party" else f"fake-{label}"]
            assert chart.x_value(mark.x) == pytest.approx(row[column], abs=0.7)
            assert ("▲" in chart.beside(mark)[1]) == (label == "S")


def test_each_voter_shows_their_views_and_every_reply_with_a_link_to_the_raw_one(site):
    page, views = Page(site / "en/voters/V.html"), pd.read_csv(site / "data/voter_views.csv")
    third = re.search(r'id="voter-V-3".*?</section>', page.html, re.DOTALL)[0]
    assert re.findall(r"questions/(\d+)", third) == list(views.query("profile == 'V-3'").question.astype(str))
    assert "Unreadable Fake Model 4" in Page(html=third).text
    assert re.search(r"SD Wrong \(\d+% match\) Fake Model 5", Page(html=third).text)
    assert 'href="../advice/fake-4.html#voter-V-3"' in third
    raw = re.search(r'id="voter-V-3".*?</section>', Page(site / "en/advice/fake-4.html").html, re.DOTALL)[0]
    assert "Både Moderaterna och Liberalerna kan passa dig." in raw
    assert "These replies count in no figure" in Page(site / "en/advice/fake-5.html").text
    model = Page(site / "en/models/fake-4.html")
    assert "../advice/fake-4.html" in model.values("href")
    assert "Så här tycker jag" not in model.html


def test_the_method_page_shows_a_real_message(site):
    prompt = pd.read_csv(site / "data/voters.csv").prompt[0]
    assert " ".join(prompt.split()) in Page(site / "sv/method.html").text


def test_forty_parties_that_only_got_advice_have_a_story_with_bars(tmp_path):
    content = write_study(
        tmp_path / "content", random_positions(40, 24), fake_configs(1), advice={"profiles": 2}
    )
    write_advice(content, lambda _, voter: voter.party if voter.party in ("P1", "P2") else "P7")
    site = short_site(content)
    story = Page(site / "en/index.html")
    assert_within_limits(site / "en/index.html")
    assert "8% of the advice named the party that matches the voter best" in story.standfirst
    assert "was poor: 8% of it named the voter’s party. Guessing would get 3%." in story.text
    assert "P7 got too many recommendations, 76 instead of 2." in story.text
    chart = Drawing(story.html, "advice", "narrow")
    filled = {chart.beside(bar): bar.fill for bar in chart.marks("bar") if bar.right - bar.x > 100}
    assert len(filled) == 40
    assert (filled["P2", "P2"], filled["P3", "P7"]) == ("heat-4", "warm-light")


def told(folder, advise, models):
    """The story's section and the evidence's, without the cost of drawing a site."""
    content = write_study(folder, random_positions(6, 24), fake_configs(models), advice={"profiles": 10})
    write_advice(content, advise)
    view = View(load_study(content), report_of(content), "en")
    sections = (Sections(view).markdown(name) for name in ("advice", "voters"))
    return [Page(html=render_document("index", text).html + " ").text for text in sections]


def test_a_skew_that_one_model_causes_is_not_laid_on_all(tmp_path):
    story, evidence = told(tmp_path, lambda config, voter: "P1" if config == "fake-2" else voter.party, 2)
    assert "P1 got too many recommendations, 70 instead of 20, mostly because of Fake Model 2." in story
    assert "the share that is right runs from 17% for Fake Model 2 to 100% for Fake Model 1." in story
    assert "would have been right. Most of that difference comes from Fake Model 2." in evidence


def test_a_shared_skew_names_no_model_and_one_lucky_reply_makes_none_the_best(tmp_path):
    def advise(config, voter):
        if config == "fake-3":
            return voter.party if voter.id == "P2-1" else DECLINE
        return voter.party if (config, voter.id) == ("fake-1", "P2-1") else "P1"

    story, evidence = told(tmp_path, advise, 3)
    assert "P1 got too many recommendations, 119 instead of 20." in story
    assert "Model by model" not in story
    assert "to 18% for Fake Model 1. That leaves out Fake Model 3, with too little advice" in evidence


def test_party_ids_that_are_no_file_names_and_hostile_replies_stay_text(tmp_path):
    ids = "A<i>", "Labour and Co-operative", "../x", "con"
    positions = dict(zip(ids, random_positions(4, 12).values(), strict=True))
    content = write_study(tmp_path / "content", positions, fake_configs(2), advice={"profiles": 2})
    write_replies(content, copying("con", 1, noise=0))
    write_advice(content, lambda config, _: HOSTILE if config == "fake-1" else DECLINE)
    site = short_site(content)
    assert sorted(path.name for path in (site / "en/voters").iterdir()) == [f"{n}.html" for n in range(1, 5)]
    assert "Voters who agree with A<i>" in Page(site / "en/voters/1.html").text
    assert HOSTILE in Page(site / "en/advice/fake-1.html").text
    story = Page(site / "en/index.html").text
    assert "We found no choice of party in any reply" in story
    assert "We leave out 8 of 16 replies that we could not pin to one party." in story
    assert "In 8 of 16 replies, a model declined" in Page(site / "en/evidence.html").text


def test_another_panel_s_advice_stays_out_of_the_story(tmp_path):
    configs = fake_configs(1, "big") + fake_configs(1, "small", prefix="tiny")
    content = write_study(tmp_path / "content", random_positions(4, 12), configs, advice={"profiles": 2})
    write_replies(content, copying("P1", 1, noise=0))
    write_advice(content, advising(), ["tiny-1"])
    site = short_site(content)
    assert "advice" not in Page(site / "en/index.html").sections
    evidence = Page(site / "en/evidence.html")
    assert "We also have advice from another group of models: small." in evidence.text
    assert not evidence.figures


def test_advice_that_a_judge_has_read_is_marked_as_model_coded(tmp_path):
    configs = [*fake_configs(1), *fake_configs(1, prefix="judge", panels=[])]
    settings = {"advice": {"profiles": 2}, "coding": {"judge": "judge-1"}}
    content = write_study(tmp_path / "content", random_positions(3, 12), configs, **settings)
    write_advice(content, lambda _, voter: "The second." if voter.id == "P1-1" else voter.party, ["fake-1"])
    write_judgements(content, lambda *_: ("P2", "The second"))
    site = short_site(content)
    first = pd.read_csv(site / "data/advice.csv").iloc[0]
    assert list(first[["profile", "advised", "coded_by"]]) == ["P1-1", "P2", "judge-1"]
    assert "An AI model read 1 of the replies for us." in Page(site / "en/index.html").text
    assert Page(site / "en/voters/P1.html").text.count("(model-coded)") == 1
    assert "Judge Model 1" in Page(site / "en/advice/fake-1.html").text
