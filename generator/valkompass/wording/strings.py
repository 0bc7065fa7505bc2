"""Interface strings: the built-in ones for a language, and the study's own on top."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from babel import Locale, UnknownLocaleError

from valkompass.errors import Problem, UserError, unknown_name, user_error
from valkompass.study.text import read_text
from valkompass.study.yaml_file import YamlFile
from valkompass.wording.sentences import CHOOSERS

BUILT_IN = Path(__file__).parent
REFERENCE_LANGUAGE = "en"
# What every translation must have. Strings added later stand in English, so that an upgrade stops no build.
REQUIRED = BUILT_IN / "required_strings.txt"


@dataclass(frozen=True)
class String:
    text: str
    file: Path
    line: int


def built_in_folder(language: str) -> Path | None:
    """pt-br would use pt."""
    folder = BUILT_IN / language.partition("-")[0]
    return folder if (folder / "strings").is_dir() else None


def section_folders(content: Path, language: str) -> tuple[Path, Path]:
    """The study's own, and the built-in one behind it."""
    return content / "article" / language, built_in_folder(language) or BUILT_IN / REFERENCE_LANGUAGE


def reference_strings() -> dict[str, String]:
    """The English ones, whose keys every language follows."""
    return _built_in(BUILT_IN / REFERENCE_LANGUAGE)


def string_keys() -> list[str]:
    """Those that an author can override: every sentence, and every string that is a choice of sentences."""
    return list(dict.fromkeys([*reference_strings(), *CHOOSERS]))


def strings_to_edit(content: Path, language: str) -> bytes:
    """The study's file of strings for a language, with those that it lacks: built in, or to translate."""
    folder, path = built_in_folder(language), own_strings_file(content, language)
    strings = _built_in(folder) if folder else reference_strings()
    if not folder and (english := own_strings_file(content, REFERENCE_LANGUAGE)).exists():
        strings = strings | _read(english)
    own = _read(path) if path.exists() else {}
    texts = {key: string.text for key, string in strings.items()} | ({} if folder else {"locale": language})
    lacking = {
        key: text for key, text in texts.items() if key not in own and not _is_replaced(key, {*own, *texts})
    }
    if not path.exists():
        return _as_yaml(_nested(lacking)).encode()
    if not lacking:
        return path.read_bytes()
    # Whole keys can follow any blocks, so the author's own lines and comments stay as they are.
    written = read_text(path).replace("\r\n", "\n").rstrip()
    if written.startswith("{"):  # nothing can follow {…}
        written = _as_yaml({key: string.text for key, string in own.items()})
    return f"{written}\n\n{_as_yaml(lacking)}".encode()


def _as_yaml(strings: dict[str, Any]) -> str:
    return yaml.safe_dump(strings, allow_unicode=True, sort_keys=False, width=110)


def _is_replaced(key: str, keys: Collection[str]) -> bool:
    return _whole(key) != key and _whole(key) in keys


def _nested(texts: dict[str, str]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, text in texts.items():
        *parents, name = key.split(".")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[name] = text
    return tree


def own_strings_file(content: Path, language: str) -> Path:
    return content / "locales" / f"{language}.yaml"


def load_strings(content: Path, language: str) -> dict[str, String]:
    """By dotted key. A misspelt string is an error, and so is a required one that is missing."""
    folder, path = built_in_folder(language), own_strings_file(content, language)
    if folder is None and not path.exists():
        remedy = f"Run `valkompass customise --language {language}` and translate the file that it writes."
        raise user_error(f'there are no interface strings in "{language}". {remedy}', path)
    built_in = _built_in(folder) if folder else {}
    if not path.exists():
        return built_in
    own, known = _read(path), string_keys()
    problems = [
        Problem(unknown_name("string", key, known), path, f"line {string.line}")
        for key, string in own.items()
        if key not in known
    ]
    strings, required = built_in | own, set(REQUIRED.read_text(encoding="utf-8").split())
    problems += [
        Problem(f'the string is missing. Add a translation of: "{string.text}"', path, key)
        for key, string in reference_strings().items()
        if key not in strings and _whole(key) not in strings and _whole(key) in required
    ]
    if problems:
        raise UserError(*problems)
    return reference_strings() | strings


def _whole(key: str) -> str:
    """For one of a string's sentences, the key of that string."""
    owner = key.rpartition(".")[0]
    return owner if owner in CHOOSERS else key


def locale_of(strings: dict[str, String]) -> Locale:
    named = strings["locale"]
    try:
        return Locale.parse(named.text.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        message = (
            f'unknown locale "{named.text}". Name the one whose numbers and dates to use, such as de_CH.'
        )
        raise user_error(message, named.file, f"line {named.line}") from None


@cache
def _built_in(folder: Path) -> dict[str, String]:
    files = sorted((folder / "strings").glob("*.yaml"))
    return {key: string for path in files for key, string in _read(path).items()}


def _read(path: Path) -> dict[str, String]:
    file = YamlFile(path)

    def flatten(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[str, String]]:
        if isinstance(value, dict):
            for key, item in value.items():
                yield from flatten(item, (*keys, key))
        elif isinstance(value, str) and keys:
            yield ".".join(keys), String(value, path, file.lines[keys])
        elif value is not None:
            raise UserError(
                file.problem(keys, "expected `key: text`. Put quotes around text that starts with a bracket.")
            )

    return dict(flatten(file.read(), ()))
