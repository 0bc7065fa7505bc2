"""Mistakes that would leave a page wrong without a word, and what looks like one but should work."""

import re
import shutil

import pytest

from tests.support.pages import Page
from tests.support.studies import PROJECT, SHIPPED, read_yaml, run_cli, small_study, write_yaml

INDEX = "article/en/index.md"
NEVER = '{%% call(f) claim("drift_matters") %%}\n%s\n{%% endcall %%}'
MISTAKES = {
    "open comment": (INDEX, "One\n\n{# a note\nTwo", "index.md, line 3: broken template"),
    "comment closed by the next": (INDEX, "\n{# one\nLost\n{# two #}", "index.md, line 2: a comment that"),
    "comment in a template": ("templates/byline.html", "\n{# a note\n", "byline.html, line 2: broken"),
    "one id twice": (INDEX, "## A {#a}\n## B {#a}", 'index.md: 2 headings on this page have the id "a"'),
    "list for a name": (INDEX, '{{ section(["a"]) }}', "index.md, line 1: unknown section"),
    "field": (INDEX, NEVER % "{{ f.partys }}", 'line 2: unknown field "partys". Did you mean "party"?'),
    "field in a loop": (
        INDEX,
        '{% for f in claims("line_lean") %}{% for d in f.drivers %}{{ d.qestion }}{% endfor %}{% endfor %}',
        'Did you mean "question"?',
    ),
    "field of a name": (
        INDEX,
        '{% set f = holds("drift_matters") %}{% if f %}{{ f.subjet }}{% endif %}',
        'Did you mean "subject"?',
    ),
    "panel": (INDEX, '{{ holds("first", panel="al") or "" }}', 'unknown panel "al". Did you mean "all"?'),
    "a list printed": (INDEX, "{{ study.languages }}", "line 1: this is a list"),
    "parts printed": (INDEX, "{{ parties.P1 }}", "line 1: this has several parts"),
    "flags printed": (INDEX, "{{ asked }}", "line 1: this has several parts. Name one of them:"),
    "yml": ("locales/en.yml", "nav: {}", 'en.yml: nothing reads this file. Did you mean "en.yaml"?'),
    "language": (
        "article/eng/index.md",
        "Words",
        'no language "eng", so nothing reads this. Did you mean "en"?',
    ),
    "no language": ("article/index.md", "Words", "Move it to its language's folder"),
    "folder": ("template/base.html", "", 'Did you mean "templates"?'),
    "suffix": ("article/en/limits.md.txt", "Words", 'Did you mean "limits.md"?'),
}


@pytest.fixture
def build(small):
    folder = small.parent

    def with_file(name, text, fails=False):
        (folder / "content" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "content" / name).write_text(text, encoding="utf-8")
        result = run_cli("build", cwd=folder, check=not fails)
        return result if fails else Page(folder / "site/en/index.html")

    return with_file


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_named_with_its_likely_meaning(build, mistake):
    name, text, message = MISTAKES[mistake]
    result = build(name, text, fails=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert message in result.stderr


def test_a_heading_can_have_an_id_of_its_own(build):
    page = build(
        INDEX, "## One {#first}\n\n[Down](#två) {# a note #} [up](#index)\n\n## Two {#två}\n\n## Three"
    )
    assert page.sections == ["first", "två", "index-3"]
    assert page.text.count("One\nDown up\nTwo\nThree") == 1


def test_a_text_prints_as_text_and_a_claim_can_open_with_a_heading(build):
    claim = '{% call(f) claim("mean_range") %}\n## The range\n\n- Of {{ study.title }}\n{% endcall %}'
    page = build(INDEX, f"Before\n{claim}\nAfter")
    assert re.search(r'<div data-claim="mean_range">\s*<h2 id="index">The range</h2>', page.html)
    assert "Before\nThe range\nOf A fake compass\nAfter" in page.text
    assert "From A fake compass" in build("templates/byline.html", "From {{ study.title }}").text
    assert build("locales/en.yaml", "headline: On {{ study.title }}").standfirst == "On A fake compass"


def test_a_correction_can_hold_links_and_nothing_else(tmp_path):
    text = "See [the method](method.html), https://example.org/a_b. <b>2*3*4</b> [x](javascript:alert(1))"
    content = small_study(tmp_path / "content", "Words", corrections=[{"date": "2027-02-01", "text": text}])
    run_cli("build", "--content", content, cwd=tmp_path)
    assert (
        'See <a href="../method.html">the method</a>, '
        '<a href="https://example.org/a_b">https://example.org/a_b</a>. '
        "&lt;b&gt;2*3*4&lt;/b&gt; [x](javascript:alert(1))"
    ) in Page(tmp_path / "site/en/models/fake-1.html").html


def test_every_example_in_the_manual_works_on_the_shipped_study(tmp_path):
    manual = (PROJECT / "docs/articles.md").read_text(encoding="utf-8")
    content = shutil.copytree(SHIPPED, tmp_path / "content")
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"languages": ["en"]})
    (content / "assets").mkdir(exist_ok=True)
    (content / "assets/photo.jpg").write_text("x")
    examples = re.findall(r"```jinja\n(.*?)```", manual, re.DOTALL)
    calls = re.findall(r'`(?:\{\{ )?((?:section|figure)\("(?!name")[^`]*\))(?: \}\})?`', manual)
    commands = re.findall(r"`valkompass (customise [^`A-Z]+)`", manual)
    assert min(map(len, (examples, calls, commands))) >= 1
    for example in [*examples, *(f"{{{{ {call} }}}}" for call in calls)]:
        (content / INDEX).write_text(example, encoding="utf-8")
        run_cli("build", cwd=tmp_path)
    own = (content / "article/en/introduction.md").read_bytes()
    for command in dict.fromkeys([*commands, "customise introduction"]):
        run_cli(*command.split(), cwd=tmp_path)
    run_cli("build", cwd=tmp_path)
    assert (content / "article/en/introduction.md").read_bytes() == own
    strings = read_yaml(content / "locales/en.yaml")
    assert (strings["party_in_prose"], strings["nav.contents"]) == ("the {{ name }}", "Contents")
