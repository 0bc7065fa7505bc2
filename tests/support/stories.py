"""The limits that a story keeps, whatever the data."""

import re
from html import unescape

from tests.support.pages import Page

# Of 2,000 words and ten figures, the built-in story leaves some for what an author adds.
MOST_WORDS, MOST_FIGURES, MOST_STANDFIRST_WORDS = 1750, 9, 35


def assert_within_limits(path):
    page, evidence = Page(path), Page(path.with_name("evidence.html"))
    assert len(page.prose.split()) <= MOST_WORDS
    assert len(page.figures) <= MOST_FIGURES
    assert len(unescape(page.standfirst).split()) <= MOST_STANDFIRST_WORDS
    assert not re.search(r"\bp [=<]|p-v[aä]|[ck]onfiguration|schema", page.prose)
    assert "<details" not in re.sub(r"<(nav|figure).*?</\1>", "", page.html, flags=re.DOTALL)
    for claim, said in re.findall(r'<span data-claim="(.*?)">(.*?)</span>', unescape(page.html), re.DOTALL):
        assert f'href="evidence.html#claim-{claim}"' in said
        assert f"claim-{claim}" in evidence.values("id")
