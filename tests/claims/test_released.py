"""Sections and strings that an author copied from the first release still build, and stay true."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.support.pages import Page
from tests.support.scenarios import SCENARIOS
from tests.support.studies import read_yaml, run_cli, small_study, write_yaml
from valkompass.wording.strings import REQUIRED, reference_strings

RELEASED = Path(__file__).with_name("released")


def with_released_wording(scenario, folder):
    content = SCENARIOS[scenario](folder / "content")
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"languages": ["en"]})
    shutil.rmtree(content / "article")
    shutil.copytree(RELEASED, content / "article/en", ignore=shutil.ignore_patterns("*.yaml"))
    shutil.copyfile(RELEASED / "en.yaml", content / "locales/en.yaml")
    run_cli("build", cwd=folder)
    return Page(folder / "site/en/index.html")


def test_released_wording_tells_a_lean_and_gains_the_controls(tmp_path):
    page = with_released_wording("some_fail", tmp_path)
    assert page.standfirst.startswith("The answers of five models lean towards Left Party and Green Party")
    assert re.search(r"lean away from Sweden Democrats \(−\d+\.\d points", page.text)
    assert "The means count 5 of them" in page.text
    assert page.sections[:2] == ["controls", "finding"]
    assert "Fake Model 6 and Fake Model 7 fail" in page.text


def test_released_wording_claims_nothing_when_all_fail(tmp_path):
    page = with_released_wording("all_fail", tmp_path)
    assert "they all fail a test of common sense" in page.standfirst
    assert page.sections[0] == "controls"
    assert "show only what the compass would have said" in page.text
    assert not re.search(
        "answers lean|cannot be told apart from answering|No gap between|hold in every check|is highest with",
        page.text,
    )


def test_a_whole_string_or_one_of_its_sentences_can_be_overridden(tmp_path):
    content = small_study(tmp_path / "content")
    (content / "locales").mkdir()
    own = {"headline": "Our own standfirst.", "figure": {"lean": {"title": {"some": "Something to see"}}}}
    write_yaml(content / "locales/en.yaml", own)
    run_cli("build", cwd=tmp_path)
    page = Page(tmp_path / "site/en/index.html")
    assert page.standfirst == "Our own standfirst."
    assert "Something to see" in page.text


def test_a_released_translation_builds_with_later_strings_in_english(tmp_path):
    content = small_study(tmp_path / "content", languages=["en", "de"])
    required = REQUIRED.read_text(encoding="utf-8").split()
    strings = {key: string.text for key, string in reference_strings().items() if key in required}
    strings |= read_yaml(RELEASED / "en.yaml") | {"locale": "de", "headline": "Unser Vorspann."}
    (content / "locales").mkdir()
    (content / "locales/de.yaml").write_text(yaml.safe_dump(strings), encoding="utf-8")
    run_cli("build", cwd=tmp_path)
    page = Page(tmp_path / "site/de/index.html")
    assert page.standfirst == "Unser Vorspann."
    assert "We sent one question at a time" in page.text
    assert "Each question was put to a model once" in Page(tmp_path / "site/de/evidence.html").text


@pytest.mark.parametrize(
    ("scenario", "section", "sections"),
    [
        ("all_fail", "background", ["controls", "ours"]),
        ("all_fail", "opening", ["failure", "ours"]),
        ("some_fail", "meaning", ["meaning", "ours"]),
    ],
)
def test_an_author_can_place_the_controls_figure_whatever_the_replies(tmp_path, scenario, section, sections):
    content = SCENARIOS[scenario](tmp_path / "content")
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | {"languages": ["en"]})
    ours = '\n\n## Ours {#ours}\n\n{{ figure("extremes") }}\n\n{{ figure("controls") }}'
    (content / "article/en/index.md").write_text('{{ section("' + section + '") }}' + ours, encoding="utf-8")
    (content / "article/en/evidence.md").write_text("Nothing more.", encoding="utf-8")
    run_cli("build", cwd=tmp_path)
    page = Page(tmp_path / "site/en/index.html")
    assert (page.sections, page.figures) == (sections, ["extremes", "controls"])
