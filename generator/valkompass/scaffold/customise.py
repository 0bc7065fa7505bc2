"""The built-in parts that a study can override, and where each copy goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from os.path import lexists
from pathlib import Path

from valkompass.errors import check_known, checked
from valkompass.packaged import ASSETS, TEMPLATES
from valkompass.publish.proofread import own_sections
from valkompass.study.fields import check_language
from valkompass.study.model import Study
from valkompass.wording.strings import (
    REFERENCE_LANGUAGE,
    built_in_folder,
    own_strings_file,
    section_folders,
    strings_to_edit,
)


def parts(study: Study) -> dict[str, dict[Path, Path]]:
    """By name: each copy's place in the content, and its source. A section has one per language."""
    folders = [section_folders(study.folder, language) for language in study.settings.languages]
    found = {
        section.stem: {own / section.name: built_in / section.name for own, built_in in folders}
        for section in sorted(folders[0][1].glob("*.md"))
    }
    for folder in (TEMPLATES, ASSETS):
        found |= {
            path.name: {study.folder / folder.name / path.name: path} for path in sorted(folder.iterdir())
        }
    return found


@dataclass(frozen=True)
class Copied:
    written: list[Path]
    kept: list[Path]  # the author's already


def customise(study: Study, names: Sequence[str], language: str | None) -> Copied:
    """Nothing of the author's is replaced. Their file of strings only gains those that it lacks."""
    known = parts(study)
    sources: dict[Path, Path] = {}
    for name in names:
        check_known("part", name, known)
        sources |= known[name]
    asked, files = list(sources), {}
    if language:
        language = checked(check_language, language, "--language")
        sources |= _sections_to_translate(study, language)
        path, strings = own_strings_file(study.folder, language), strings_to_edit(study.folder, language)
        asked.append(path)
        if not path.exists() or path.read_bytes() != strings:
            files[path] = strings
    files |= {target: source.read_bytes() for target, source in sources.items() if not lexists(target)}
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return Copied(sorted(files), sorted(path for path in asked if path not in files))


def _sections_to_translate(study: Study, language: str) -> dict[Path, Path]:
    """The study's own sections, from English where it has them so, and the built-in ones that need it."""
    own, built_in = section_folders(study.folder, language)
    sources = {} if built_in_folder(language) else {path.name: path for path in built_in.glob("*.md")}
    if not (own / "index.md").exists():
        others = sorted(study.settings.languages, key=lambda code: code != REFERENCE_LANGUAGE)
        articles = (own_sections(study.folder, code) for code in others if code != language)
        sources |= {path.name: path for path in next(filter(None, articles), [])}
    return {own / name: source for name, source in sources.items()}
