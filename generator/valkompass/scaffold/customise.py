"""The built-in parts that a study can override, and where each copy goes."""

from pathlib import Path

from valkompass.errors import suggest, user_error
from valkompass.publish.frame import ASSETS
from valkompass.publish.proofread import TEMPLATES
from valkompass.study.fields import check_language
from valkompass.study.model import Study
from valkompass.wording.strings import built_in_folder, own_strings_file, section_folders, strings_to_edit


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


def copies(study: Study, names: list[str], language: str | None) -> dict[Path, bytes]:
    known = parts(study)
    chosen: dict[Path, Path] = {}
    for name in names:
        if name not in known:
            raise user_error(f'unknown part "{name}". {suggest(name, known)}')
        chosen |= known[name]
    files = {target: source.read_bytes() for target, source in chosen.items()}
    return files | (_language_files(study.folder, language) if language else {})


def _language_files(content: Path, code: str) -> dict[Path, bytes]:
    try:
        language = check_language(code)
    except ValueError as error:
        raise user_error(str(error), "--language") from None
    own, built_in = section_folders(content, language)
    strings = strings_to_edit(language)
    if built_in_folder(language):
        return {own_strings_file(content, language): strings}
    files = {
        own / path.name: path.read_bytes() for path in built_in.glob("*.md") if not (own / path.name).exists()
    }
    return files | {own_strings_file(content, language): strings}
