"""A text of the study is in the page's language, however a template uses it."""

from html import unescape

from tests.support.pages import Page
from tests.support.studies import read_yaml, run_cli, small_study, write_yaml

USES = {
    "study.title | upper": ("A <FAKE> COMPASS", "EN PÅHITTAD KOMPASS"),
    "study.title | truncate(9, leeway=0)": ("A...", "En..."),
    "study.title | urlencode": ("A%20%3Cfake%3E%20compass", "En%20p%C3%A5hittad%20kompass"),
    "study.title | upper_first": ("A <fake> compass", "En påhittad kompass"),
    'study.title ~ "!"': ("A <fake> compass!", "En påhittad kompass!"),
    '"(" + study["title"] + ")"': ("(A <fake> compass)", "(En påhittad kompass)"),
    '"%s?" | format(study.title)': ("A <fake> compass?", "En påhittad kompass?"),
    '[study] | join(attribute="title")': ("A <fake> compass", "En påhittad kompass"),
    "[study.title, study.title.en] | listed": (
        "A <fake> compass and A <fake> compass",
        "En påhittad kompass och A <fake> compass",
    ),
    "study.title | language_of": ("en", "sv"),
}


def test_a_text_is_in_the_language_of_the_page_through_filters_and_operators(tmp_path):
    content = small_study(tmp_path / "content", languages=["en", "sv"])
    title = {"en": "A <fake> compass", "sv": "En påhittad kompass"}
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"title": title})
    for folder in ("templates", "locales", "article/en", "article/sv"):
        (content / folder).mkdir(parents=True, exist_ok=True)
    (content / "templates/byline.html").write_text("By {{ study.title | upper }}", encoding="utf-8")
    for language in title:
        article = " / ".join("{{ " + use + " }}" for use in USES)
        (content / "article" / language / "index.md").write_text(article, encoding="utf-8")
        (content / "article" / language / "evidence.md").write_text("Nothing more.", encoding="utf-8")
        write_yaml(content / f"locales/{language}.yaml", {"headline": "On {{ study.title | lower }}"})
    run_cli("build", cwd=tmp_path)
    for column, language in enumerate(title):
        page = Page(tmp_path / "site" / language / "index.html")
        assert " / ".join(printed[column] for printed in USES.values()) in page.text
        assert f"By {title[language].upper()}" in page.text
        assert unescape(page.standfirst) == f"On {title[language].lower()}"
