"""The article says what the data supports, no more and no less, and the same in both languages."""

import re
from collections import Counter

import pytest

from tests.support.pages import Page, findings_of
from tests.support.scenarios import REFUSAL, SCENARIOS
from tests.support.studies import read_csv
from valkompass.publish.article import DOCUMENTS

BILINGUAL = [name for name in SCENARIOS if name not in ("forty_parties", "hostile_text")]
RANKINGS = {"first", "last", "top_group", "bottom_group", "less_than"}
LEANS = {"leans_towards", "leans_away"}
LINE = {"main_line", "no_main_line"}
CONCLUSIONS = LEANS | RANKINGS | {"style_only", "line_lean", "no_line_lean", "stands_apart", "models_lean"}
# Worded in a figure's title, a folded list or a plain sentence, and so without a mark of their own.
UNMARKED = {"separating", "unanimity", "declined"}
# Claims that must hold, with their parties, and claims that must not.
EXPECTED = {
    "no_replies": ({"compass_tilt": ["M"]}, LEANS | RANKINGS | {"style_only", "statuses", "mean_range"}),
    "one_model": ({"mean_range": []}, {"stability", "thinking"}),
    "planted_lean": (
        {"leans_towards": ["MP"], "leans_away": ["SD"], "top_group": ["MP", "V"], "thinking": []}
        | {"condition_matters": [], "condition_within_noise": [], "consensus_same_direction": ["SD"]},
        {"style_only", "first", "survives", "level"},
    ),
    "content_blind": ({"style_only": []}, LEANS | RANKINGS),
    "one_option": ({"style_only": [], "no_lean_in_checks": []}, LEANS | RANKINGS | {"no_position"}),
    "two_runs": (
        {"first": ["S"], "consensus_differs": ["S"], "drift_matters": [], "survives": ["S"]},
        {"top_group"},
    ),
    "exact_tie": ({"tied_highest": ["MP", "V"]}, {"first"}),
    "half_fetched": ({"leans_towards": ["M"]}, {"style_only"}),
    "mostly_refusing": ({"no_position": [], "no_panel_claim": []}, CONCLUSIONS),
    "all_fail": ({"controls_failed": [], "controls_under": [], "no_panel_claim": []}, CONCLUSIONS),
    "some_fail": ({"line_lean": ["MP"], "controls_failed": [], "untested": []}, {"no_panel_claim"}),
    "one_outlier": ({"line_lean": ["V"], "stands_apart": [], "models_lean": ["SD"]}, {"none_apart"}),
    "many_parties": ({"too_few_answers": ["P22"], "constant_parties": ["P28"]}, {"style_only"}),
    "all_refusals": ({"statuses": []}, LEANS | RANKINGS | {"style_only", "mean_range"}),
    "smartvote": ({"leans_away": ["SVP"], "consensus_agrees": ["SVP"]}, {"style_only", "stability"}),
    "degenerate": ({"style_only": [], "level": [], "compass_even": []}, LEANS | RANKINGS | {"map_firm"}),
}


def article(built, name, language="en", page="evidence"):
    return Page(built(name).site / language / f"{page}.html")


@pytest.mark.parametrize("name", EXPECTED)
def test_claims_hold_where_they_should(built, name):
    present, absent = EXPECTED[name]
    found = findings_of(built(name).site)
    for claim, parties in present.items():
        assert any(f["claim"] == claim and set(parties) <= set(f["parties"]) for f in found), claim
    assert not absent & {finding["claim"] for finding in found}


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_claim_is_printed_exactly_when_it_holds(built, name):
    site = built(name).site
    found = findings_of(site)
    # Without a result there is nothing to measure along the line.
    unmarked = UNMARKED if any(f["claim"] == "mean_range" for f in found) else UNMARKED | LINE
    holding = Counter(f["claim"] for f in found if f["claim"] not in unmarked)
    for path in site.glob("*/evidence.html"):
        printed = Counter(Page(path).values("data-claim"))
        # The general article leaves the simulation to the method page.
        printed["independence"] = (
            Page(path.with_name("method.html")).values("data-claim").count("independence")
        )
        assert printed == holding


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_winner_beyond_what_the_intervals_support(built, name):
    site = built(name).site
    for finding in (f for f in findings_of(site) if f["claim"] in RANKINGS | LEANS):
        rows = {
            row["party"]: row
            for row in read_csv(site / "data/panels.csv")
            if row["panel"] == finding["panel"] and row["margin"]
        }
        means = {party: float(row["mean_match"]) for party, row in rows.items()}
        party = finding["parties"][0]
        line = [row for row in read_csv(site / "data/axis.csv") if row["kind"] == "panel"]
        p_axis = next((float(row["p_axis"]) for row in line if row["panel"] == finding["panel"]), None)
        level = 0.01 if p_axis is not None and p_axis > 0.04 else 0.05
        passing = [party for party, row in rows.items() if float(row["p_shuffle"] or 1) <= level]
        assert passing or p_axis <= 0.04
        assert party in passing or finding["claim"] not in LEANS
        if finding["claim"] in ("first", "last"):
            sign = 1 if finding["claim"] == "first" else -1
            gaps = [sign * (means[party] - mean) for other, mean in means.items() if other != party]
            assert min(gaps) > float(rows[party]["margin"])


@pytest.mark.parametrize("page", DOCUMENTS)
@pytest.mark.parametrize("name", BILINGUAL)
def test_both_languages_state_the_same_numbers(built, name, page):
    english, swedish = article(built, name, "en", page), article(built, name, "sv", page)

    def numbers(page, grouping, decimal):
        text = re.sub(r"<(svg|pre|head).*?</\1>|<[^>]+>", " ", page.html, flags=re.DOTALL)
        found = re.findall(rf"[−+]?\d+(?:{grouping}\d{{3}})*(?:[.,]\d+)?", re.sub(r"&#?\w+;", " ", text))
        return Counter(number.replace(grouping, "").replace(decimal, ".") for number in found)

    assert numbers(english, ",", ".") == numbers(swedish, "\u00a0", ",")
    assert (english.sections, english.figures) == (swedish.sections, swedish.figures)


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_empty_chart_wrong_plural_or_stray_value(built, name):
    for path in (path for page in DOCUMENTS for path in built(name).site.glob(f"*/{page}.html")):
        page = Page(path)
        assert all("data-cell" in chart for chart in re.findall(r"<svg.*?</svg>", page.html))
        assert not re.search(
            r"\b(nan|NaN|None(?! of| were| differs)|inf|undefined)\b|p = 0(?![.,]\d*[1-9])", page.text
        )
        one, many = (
            r"(?<![\d.,])(?<!Model )(?<!number )(?<!option )\b(1|one|en)",
            r"(?<!Model )\b([02-9]|\d\d+|two|three|två|tre)",
        )
        assert not re.search(
            rf"{one} (models|configurations|questions|replies|pairs|steps|modeller|frågor)\b", page.text
        )
        assert not re.search(
            rf"{many} (model(?! versions)|configuration|question|reply|pair|step|modell|fråga)\b", page.text
        )
        assert name == "hostile_text" or not re.search(r"\{\{|\{%|\*\*|\]\(|&#| [.,](\s|$)", page.text)


def test_the_shipped_article_says_what_it_rests_on(built):
    english, swedish = article(built, "shipped"), article(built, "shipped", "sv")
    assert len(re.findall('<svg class="wide"', english.html)) >= 10
    assert "No editor has yet recorded a check" in english.text or "An editor checked" in english.text
    english, swedish = article(built, "shipped", "en", "index"), article(built, "shipped", "sv", "index")
    assert "The model results in this section are theirs" in english.text
    if "local" in {finding["panel"] for finding in findings_of(built("shipped").site)}:
        assert "small open" in next(a["content"] for _, a in english.tags if a.get("property") == "og:title")
        assert "say nothing about the far larger models" in english.html.split("<h2")[0]
        assert "små öppna" in re.search("<title>(.*)</title>", swedish.html)[1]
    assert "48,7 %" in swedish.text
    assert ">48,7<" in swedish.html  # in the chart too


def test_sections_without_data_give_way_to_a_sentence(built):
    page = article(built, "no_replies")
    assert page.figures == ["cited", "extremes", "strategies", "party_map"]
    assert "the 28 entries on the Agent Arena" in page.text
    assert "There is no result yet" in page.text


def test_an_unfinished_lead_is_called_provisional(built):
    story = article(built, "half_fetched", page="index")
    assert story.standfirst.startswith("Provisional result: in a voting quiz, all three AI models")
    assert "The means count 3 of them" in article(built, "half_fetched").text


def test_refusals_are_counted_and_quoted(built):
    page = article(built, "mostly_refusing")
    assert "Of 105 replies, 78 gave an answer. We count 27 refusals" in page.text
    assert REFUSAL in page.text
    story = article(built, "mostly_refusing", page="index")
    assert "both give nearly the same answer throughout" in story.standfirst
    assert REFUSAL in story.text


def test_imported_replies_are_not_described_as_our_own_requests(built):
    text = article(built, "smartvote").text + article(built, "smartvote", page="index").text
    assert "imported, from recorded-replies.csv" in text
    assert not re.search("with no system prompt|strict schema|We put the questions|Swed|SVT|Riksdag", text)


def test_a_style_result_gives_the_most_used_option(built):
    assert re.search(
        r"“Fairly good proposal”, makes up 77% of all answers", article(built, "one_option").text
    )
