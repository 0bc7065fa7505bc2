"""Every word and number of the story, the evidence and the method page, in both languages."""

import re

import pytest

from tests.support.golden import GOLDEN_SCENARIOS, assert_golden
from tests.support.pages import Page


@pytest.mark.parametrize("language", ["sv", "en"])
@pytest.mark.parametrize("scenario", GOLDEN_SCENARIOS)
def test_the_evidence_reads_as_reviewed(built, scenario, language):
    page = Page(built(scenario).site / language / "evidence.html")
    assert_golden(f"articles/{scenario}.{language}.txt", page.rows)


@pytest.mark.parametrize("language", ["sv", "en"])
@pytest.mark.parametrize("scenario", GOLDEN_SCENARIOS)
def test_the_story_reads_as_reviewed(built, scenario, language):
    """Without its tables, which are the evidence's too."""
    page = Page(built(scenario).site / language / "index.html")
    assert_golden(f"articles/{scenario}.story.{language}.txt", page.prose + "\n")


@pytest.mark.parametrize("language", ["sv", "en"])
def test_the_method_page_reads_as_reviewed(built, language):
    page = Page(built("planted_lean").site / language / "method.html")
    assert_golden(f"articles/method.{language}.txt", page.rows)


@pytest.mark.parametrize("language", ["sv", "en"])
def test_the_method_of_judging_reads_as_reviewed(built, language):
    html = Page(built("as_people_ask").site / language / "method.html").html
    section = re.search(r'<h2 id="own-words".*?(?=<h2|</main>)', html, re.DOTALL)[0]
    assert_golden(f"articles/method_judge.{language}.txt", Page(html=section).rows)
