"""A new claim is one class, and a sentence in each language."""

import json

import pytest

from tests.support.pages import Page
from tests.support.studies import small_study
from valkompass.claims import CLAIMS
from valkompass.claims.base import Conclusion, claim
from valkompass.publish import steps
from valkompass.publish.build import build_site

SENTENCES = {
    "en": '{% call(f) claim("well_matched") %}It passes half with {{ f.parties | parties }}.{% endcall %}',
    "sv": '{% call(f) claim("well_matched") %}Över hälften med {{ f.parties | parties }}.{% endcall %}',
}


@pytest.fixture
def _new_claim():
    @claim("well_matched", "the highest mean match is over 50")
    class WellMatched(Conclusion):
        mean: float

        @classmethod
        def find(cls, case):
            if (mean := max(case.means.values())) > 50:
                yield cls(parties=case.summary.highest, mean=mean)

    # The process keeps its last report, with the claims that were known then.
    steps._parsed.cache_clear()
    yield
    del CLAIMS["well_matched"]
    steps._parsed.cache_clear()


@pytest.mark.usefixtures("_new_claim")
def test_a_new_claim_reaches_both_articles_and_the_findings(tmp_path):
    content, site = small_study(tmp_path / "content", languages=["en", "sv"]), tmp_path / "site"
    for language, sentence in SENTENCES.items():
        (content / "article" / language).mkdir(exist_ok=True)
        (content / "article" / language / "index.md").write_text(sentence, encoding="utf-8")
    build_site(content, site)
    assert "It passes half with P1 and P2." in Page(site / "en/index.html").text
    assert "Över hälften med P1 och P2." in Page(site / "sv/index.html").text
    findings = json.loads((site / "data/findings.json").read_bytes())["findings"]
    (found,) = (finding for finding in findings if finding["claim"] == "well_matched")
    assert 50 < found["evidence"].pop("mean") < 100
    assert found == {
        "claim": "well_matched",
        "panel": "all",
        "parties": ["P1", "P2"],
        "subject": None,
        "evidence": {},
        "test": "the highest mean match is over 50",
    }
