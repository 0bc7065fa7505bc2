"""Files that are meant to change the site, but that a wrong name or folder keeps from it."""

from collections.abc import Collection, Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError

from valkompass.errors import Problem, closest, suggest
from valkompass.packaged import TEMPLATES
from valkompass.publish.asset_files import is_leftover
from valkompass.study.text import read_text
from valkompass.wording.sandbox import templates_in
from valkompass.wording.strings import REFERENCE_LANGUAGE, built_in_folder, own_strings_file, section_folders

EXPECTED = "article assets editions figures locales templates models.yaml published.yaml".split()
MEANT_AS_MARKDOWN = (".markdown", ".mdown", ".txt", ".md")


def unused_files(content: Path, languages: Collection[str]) -> Iterator[Problem]:
    present = {path.name for path in _entries(content, "*")}
    for name in sorted(present - set(EXPECTED)):
        if meant := closest(name, set(EXPECTED) - present, 0.9):
            yield Problem(f'nothing reads this. Did you mean "{meant}"?', content / name)
    for path in _entries(content, "locales/*"):
        code = path.name.partition(".")[0]
        if path.name != f"{code}.yaml" and closest(path.suffix, [".yaml", ".json"]):
            meant = _meant(code, languages) or code
            yield Problem(f'nothing reads this file. Did you mean "{meant}.yaml"?', path)
        elif path.suffix == ".yaml":
            yield from _unknown_language(path, code, content, languages)
    for path in _entries(content, "article/*"):
        if path.is_dir() and any(path.glob("*.md")):
            yield from _unknown_language(path, path.name, content, languages)
        elif path.suffix == ".md" and path.stem != "README":
            folder = path.with_name(next(iter(languages), "en"))
            yield Problem(
                f"nothing reads this file. Move it to its language's folder, such as {folder}.", path
            )
    for path in _entries(content, "article/*/*"):
        section = section_folders(content, REFERENCE_LANGUAGE)[1] / f"{path.name.partition('.')[0]}.md"
        if path.suffix != ".md" and path.suffix.lower() in MEANT_AS_MARKDOWN and section.exists():
            yield Problem(f'nothing reads this file. Did you mean "{section.name}"?', path)
    built_in, own = templates_in(TEMPLATES), templates_in(content / "templates")
    for name in sorted(own.keys() - built_in.keys()):
        if not any(name in read_text(other) for other in own.values()):
            cause = "no built-in template has this name, and none of yours uses it."
            yield Problem(f"{cause} {suggest(name, built_in)}", own[name])
    for path in sorted(content.glob("article/*/[!.]*.md")):
        own_folder, behind = section_folders(content, path.parent.name)
        if not (own_folder / "index.md").exists() and not (behind / path.name).exists():
            yield Problem(
                "nothing uses this file. Call it index.md, or name it in an index.md beside it.", path
            )


def _entries(content: Path, pattern: str) -> list[Path]:
    found = sorted(content.glob(pattern))
    return [path for path in found if not is_leftover(path.relative_to(content).as_posix())]


def _unknown_language(path: Path, code: str, content: Path, languages: Collection[str]) -> Iterator[Problem]:
    """A translation may be under way before its language is listed, in the files from `customise`."""
    if not languages or code in languages:
        return
    meant = _meant(code, languages)
    begun = own_strings_file(content, code).exists() and (content / "article" / code).is_dir()
    if meant or not (begun or built_in_folder(code)):
        remedy = f"{suggest(meant or code, languages)} Or add it to `languages` in study.yaml."
        yield Problem(f'the site has no language "{code}", so nothing reads this. {remedy}', path)


def _meant(code: str, languages: Collection[str]) -> str | None:
    """The site's language that this is another name for, as "eng", "EN" and "en_GB" are for "en"."""
    return next((language for language in languages if _base(language) == _base(code)), None)


def _base(code: str) -> str:
    try:
        return Locale.parse(code.replace("_", "-").partition("-")[0], sep="-").language
    except (UnknownLocaleError, ValueError):
        return code.lower()
