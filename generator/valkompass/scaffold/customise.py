"""The built-in parts that a study can override, and where each copy goes."""

from pathlib import Path

from valkompass.errors import refuse, suggest
from valkompass.publish.frame import ASSETS
from valkompass.publish.layout import TEMPLATES
from valkompass.study.fields import check_language
from valkompass.study.model import Study
from valkompass.wording.strings import BUILT_IN, REFERENCE_LANGUAGE, built_in_folder, own_strings_file


def _wording(language: str) -> Path:
    return built_in_folder(language) or BUILT_IN / REFERENCE_LANGUAGE


def parts(study: Study) -> dict[str, dict[Path, Path]]:
    """By name: each copy's place in the content, and its source. A section has one per language."""
    found = {
        section.stem: {
            study.folder / "article" / language / section.name: _wording(language) / section.name
            for language in study.settings.languages
        }
        for section in sorted(_wording(REFERENCE_LANGUAGE).glob("*.md"))
    }
    for folder in (TEMPLATES, ASSETS):
        found |= {
            path.name: {study.folder / folder.name / path.name: path} for path in sorted(folder.iterdir())
        }
    return found


def copies(study: Study, names: list[str], language: str | None) -> dict[Path, bytes]:
    known = parts(study)
    chosen: dict[Path, Path] = {}
    for name in names:
        if name not in known:
            raise refuse(f'unknown part "{name}". {suggest(name, known)}')
        chosen |= known[name]
    if language:
        try:
            language = check_language(language)
        except ValueError as error:
            raise refuse(str(error), "--language") from None
        chosen[own_strings_file(study.folder, language)] = _wording(language) / "strings.yaml"
        if built_in_folder(language) is None:
            chosen |= {
                study.folder / "article" / language / path.name: path
                for path in _wording(language).glob("*.md")
            }
    files = {target: source.read_bytes() for target, source in chosen.items()}
    if language and built_in_folder(language) is None:
        strings = own_strings_file(study.folder, language)
        files[strings] = files[strings].replace(b"\nlocale: en_GB", f"\nlocale: {language}".encode())
    return files
