"""What an author can change from the content, and what they are told when they get it wrong."""

import pytest

from tests.support.pages import Page, files_of
from tests.support.studies import read_yaml, replace_in, run_cli, write_yaml

MISTAKES = {
    "name": (
        "article/en/index.md",
        "One\n\n{{ resluts.lead }}",
        'index.md, line 3: unknown name "resluts". Did you mean "results"?',
    ),
    "attribute": (
        "article/en/index.md",
        "{% if true %}\n{{ summary.margn | number }}\n{% endif %}",
        'line 2: unknown name "margn". Did you mean "margin"?',
    ),
    "branch not taken": (
        "article/en/index.md",
        "{% if false %}{{ sumary }}{% endif %}",
        'Did you mean "summary"?',
    ),
    "figure": (
        "article/en/index.md",
        '{{ figure("mean_mach") }}',
        'line 1: unknown figure "mean_mach". Did you mean "mean_match"?',
    ),
    "section": ("article/en/index.md", '{{ section("findng") }}', 'Did you mean "finding"?'),
    "include": (
        "article/en/index.md",
        '\n{% include "findng.md" %}',
        'line 2: unknown template "findng.md". Did you mean "finding.md"?',
    ),
    "claim": ("article/en/index.md", '{{ holds("leans_toward") }}', 'Did you mean "leans_towards"?'),
    "party": ("article/en/index.md", '{{ "p1" | party }}', 'line 1: unknown party "p1". Did you mean "P1"?'),
    "filter": ("article/en/index.md", "{{ 1 | percnt }}", 'Did you mean "percent"?'),
    "syntax": ("article/en/index.md", "\n\n{% if summary %}", "index.md, line 3: broken template"),
    "no value": ("article/en/index.md", "{{ panel.drift }}", "line 1: this has no value to print"),
    "sandbox": ("article/en/index.md", "{{ results.__class__.__init__.__globals__ }}", "index.md, line 1:"),
    "files": ("article/en/index.md", '{% include "../../study.yaml" %}', "unknown template"),
    "itself": (
        "article/en/index.md",
        '{{ section("index") }}',
        'index.md: the section "index" includes itself',
    ),
    "template": (
        "templates/byline.html",
        "\n{{ study.bylin }}",
        'byline.html, line 2: unknown name "bylin". Did you mean "byline"?',
    ),
    "template's name": ("templates/bylin.html", "", "bylin.html: no built-in template has this name"),
    "string": (
        "locales/en.yaml",
        "nav:\n  modles: M",
        'en.yaml, line 2: unknown string "nav.modles". Did you mean "nav.models"?',
    ),
    "in a string": (
        "locales/en.yaml",
        "headline: '{{ titel }}'",
        'line 1 (headline): unknown name "titel". Did you mean "title"?',
    ),
    "study": ("study.yaml", "title: [", "study.yaml, line"),
}


@pytest.fixture
def folder(small):
    return small.parent


def write(folder, name, text):
    (folder / "content" / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / "content" / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_gives_one_message_and_leaves_the_site(folder, mistake):
    name, text, message = MISTAKES[mistake]
    write(folder, name, text)
    before = files_of(folder / "site")
    result = run_cli("build", cwd=folder, check=False)
    assert message in result.stderr
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert files_of(folder / "site") == before


def test_status_reports_the_mistakes_of_every_file_at_once(folder):
    write(folder, "article/en/index.md", '{{ resluts }}\n{{ figure("leen") }}')
    write(folder, "locales/en.yaml", "nav: {modles: M}")
    result = run_cli("status", cwd=folder, check=False)
    assert result.returncode == 1
    assert all(name in result.stderr for name in ('"results"', '"lean"', '"nav.models"'))


def test_sections_can_be_reordered_dropped_and_reworded(folder):
    write(
        folder,
        "article/en/index.md",
        '{{ section("limits") }}\n{{ section("mine") }}\n{{ section("refusals") }}',
    )
    write(
        folder, "article/en/mine.md", "## Our view\n\n{{ included | length }} took part.[^1]\n\n[^1]: So far."
    )
    run_cli("customise", "limits", "byline.html", "site.css", cwd=folder)
    replace_in(folder / "content/article/en/limits.md", "What this is not", "Caveats")
    write(folder, "templates/byline.html", "<p>Our own byline</p>")
    write(folder, "assets/site.css", "body { color: teal }")
    run_cli("build", cwd=folder)
    page = Page(folder / "site/en/index.html")
    assert page.sections == ["limits", "mine", "refusals"]
    assert all(words in page.text for words in ("Caveats", "2 took part.", "So far.", "Our own byline"))
    assert (folder / "site/assets/site.css").read_text() == "body { color: teal }"
    assert "exists already" in run_cli("customise", "limits", cwd=folder, check=False).stderr


def test_a_third_language_needs_no_code(folder):
    study = folder / "content/study.yaml"
    write_yaml(study, read_yaml(study) | {"languages": ["en", "no"]})
    replace_in(study, "'no'", "no")
    assert "valkompass customise --language no" in run_cli("build", cwd=folder, check=False).stderr

    write(folder, "article/en/index.md", '{{ section("finding") }}\n{{ section("bias") }}')
    run_cli("customise", "--language", "no", cwd=folder)
    strings = folder / "content/locales/no.yaml"
    replace_in(strings, "  contents: Contents\n", "")
    assert (
        'nav.contents: the string is missing. Add a translation of: "Contents"'
        in run_cli("build", cwd=folder, check=False).stderr
    )

    replace_in(strings, "nav:\n", "nav:\n  contents: Innhold\n")
    replace_in(folder / "content/article/no/finding.md", "## The finding", "## Funnet")
    (folder / "content/article/no/bias.md").unlink()
    run_cli("build", cwd=folder)
    page = Page(folder / "site/no/index.html")
    assert all(words in page.text for words in ("Innhold", "Funnet", "5. januar 2027"))
    assert page.html.count('<div lang="en">') == 1  # the section that was not translated
    assert "Norsk" in Page(folder / "site/en/index.html").text


def test_an_unchanged_copy_of_the_strings_changes_nothing(folder):
    before = Page(folder / "site/en/index.html").text
    run_cli("customise", "--language", "en", cwd=folder)
    run_cli("build", cwd=folder)
    assert Page(folder / "site/en/index.html").text == before


def test_a_figure_can_show_another_panel(folder):
    replace_in(folder / "content/models.yaml", "- all", "- other")
    write(
        folder, "article/en/index.md", '{{ figure("match_grid") }}\n{{ figure("match_grid", panel="all") }}'
    )
    run_cli("build", cwd=folder)
    assert Page(folder / "site/en/index.html").figures == ["match_grid", "match_grid--all"]
    assert "fake-2" in (folder / "site/en/figures/match_grid--all.csv").read_text()
    assert "fake-2" not in (folder / "site/en/figures/match_grid.csv").read_text()
