"""A new language starts from the study's own article, and is published only once it is translated."""

import re
import shutil

import yaml

from tests.support.pages import Page
from tests.support.studies import SHIPPED, read_yaml, replace_in, run_cli, small_study, write_yaml

ENGLISH = "We put two fake models through a compass that no one has ever voted by."


def translated(strings):
    if isinstance(strings, dict):
        return {key: text if key == "locale" else translated(text) for key, text in strings.items()}
    return f"{strings} (de)"


def test_a_translation_of_the_shipped_study_starts_from_its_own_article(tmp_path):
    content = shutil.copytree(SHIPPED, tmp_path / "content", ignore=shutil.ignore_patterns("replies"))
    said = run_cli("status", cwd=tmp_path).stdout
    assert not re.search("translat|Publishing waits", said, re.IGNORECASE)
    run_cli("customise", "--language", "de", cwd=tmp_path)
    for path in (content / "article/en").iterdir():
        assert (content / "article/de" / path.name).read_bytes() == path.read_bytes()
    replace_in(content / "study.yaml", "languages: [sv, en]", "languages: [sv, en, de]")
    said = run_cli("status", cwd=tmp_path).stdout
    listed = (
        "title, parties.V.name",
        "panels.local.caveat",
        "sources.1.note",
        "topics.law",
        "studies.july.date",
    )
    assert all(words in said for words in (*listed, "de/july.md", "de/finding.md", "35 of the questions"))


def test_publishing_waits_for_each_kind_of_text(tmp_path):
    content = small_study(tmp_path / "content", ENGLISH, languages=["en", "de"], title={"en": "A title"})
    run_cli("customise", "--language", "de", cwd=tmp_path)
    refusal = run_cli("build", "--for-publishing", cwd=tmp_path, check=False).stderr
    kinds = 'into "de" (1): title', "de.yaml: strings that are still in English", "de/index.md: most of this"
    assert all(kind in refusal for kind in kinds)
    assert not (tmp_path / "site").exists()

    for path in (content / "article/de").iterdir():
        path.unlink()
    (content / "article/de/index.md").write_text(
        "Wir haben zwei erfundene Modelle durch den Kompass geschickt."
    )
    write_yaml(
        content / "study.yaml", read_yaml(content / "study.yaml") | {"title": {"en": "A", "de": "Titel"}}
    )
    strings = content / "locales/de.yaml"
    strings.write_text(yaml.safe_dump(translated(read_yaml(strings))), encoding="utf-8")
    run_cli("build", "--for-publishing", cwd=tmp_path)
    assert "Wir haben zwei" in Page(tmp_path / "site/de/index.html").text
    said = run_cli("status", cwd=tmp_path).stdout
    assert ("shown in English" in said, "Publishing waits" in said) == (True, False)
