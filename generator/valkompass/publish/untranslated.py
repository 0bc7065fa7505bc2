"""What a language's pages still show in another language."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from valkompass.errors import Problem, UserError
from valkompass.plain_text import first_few
from valkompass.publish.proofread import own_sections
from valkompass.study.fields import ANY_LANGUAGE
from valkompass.study.model import Study
from valkompass.study.schema import TRANSLATED_KEYS
from valkompass.study.text import read_text
from valkompass.wording.strings import (
    REFERENCE_LANGUAGE,
    built_in_folder,
    load_strings,
    own_strings_file,
    reference_strings,
    section_folders,
)

NOT_PROSE = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?\}|<!--.*?-->|<[^<>]*>|\]\([^)]*\)|https?://\S+", re.DOTALL
)
WORD = re.compile(r"[^\W\d_]{2,}")
SURELY_PROSE = 4  # words; fewer can be the same in two languages
MOST_NAMED = 40


class Unfinished(Problem):
    """Bars publishing. The rest is marked with its true language, or quotes what the models were asked."""


def check_translated(study: Study) -> None:
    if problems := [found for found in _untranslated(study) if isinstance(found, Unfinished)]:
        raise UserError(*problems)


def translation_notices(study: Study) -> list[str]:
    return [
        f"{found} Publishing waits for this." if isinstance(found, Unfinished) else str(found)
        for found in _untranslated(study)
    ]


def _untranslated(study: Study) -> Iterator[Problem]:
    for language in study.settings.languages:
        for check in (_texts, _compass, _strings, _sections):
            yield from check(study, language)


def _texts(study: Study, language: str) -> Iterator[Problem]:
    for file, content in (("study.yaml", study.settings), ("published.yaml", {"studies": study.published})):
        keys = [key for key, text in _texts_in(content, ()) if not _has(text, language)]
        if keys:
            remedy = f"Add `{language}:` to each, or write one plain text that suits all languages."
            message = f'texts with no translation into "{language}" ({len(keys)}): {_named(keys)}. {remedy}'
            yield Unfinished(message, study.folder / file)


def _texts_in(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[str, dict[str, str]]]:
    if isinstance(value, dict) and all(isinstance(item, str) for item in value.values()):
        if value and (keys[-1] in TRANSLATED_KEYS or keys[0] == "topics"):
            yield ".".join(keys), value
    elif isinstance(value, BaseModel | dict | tuple):
        for key, item in enumerate(value, 1) if isinstance(value, tuple) else dict(value).items():
            yield from _texts_in(item, (*keys, str(key)))


def _has(codes: Collection[str], language: str) -> bool:
    """A page in pt-br can show a text in pt."""
    return ANY_LANGUAGE in codes or language.partition("-")[0] in (code.partition("-")[0] for code in codes)


def _compass(study: Study, language: str) -> Iterator[Problem]:
    original = f'are shown in "{study.prompt_language}" on the pages in "{language}"'
    if questions := [name for name, question in study.questions.items() if not _has(question.text, language)]:
        message = (
            f"{len(questions)} of the questions {original}. To translate them, fill a column text_{language}."
        )
        yield Problem(message, study.folder)
    if scales := [name for name, scale in study.settings.scales.items() if not _has(scale, language)]:
        yield Problem(f"the scales {_named(scales)} {original}.", study.folder / "study.yaml")


def _strings(study: Study, language: str) -> Iterator[Problem]:
    if built_in_folder(language):
        return
    path, english = own_strings_file(study.folder, language), reference_strings()
    strings = load_strings(study.folder, language)
    same = [key for key, string in english.items() if strings[key].text == string.text]
    prose = [key for key in same if len(_words(english[key].text)) >= SURELY_PROSE]
    if copied := [key for key in prose if strings[key].file == path]:
        message = f"strings that are still in English ({len(copied)}): {_named(copied)}. Translate them."
        yield Unfinished(message, path)
    if lacking := [
        key for key in same if strings[key].file != path and key.rpartition(".")[0] not in strings
    ]:
        remedy = f"`valkompass customise --language {language}` adds them."
        message = f"newer strings that the file lacks stand in English ({len(lacking)}). {remedy}"
        yield Problem(message, path)


def _sections(study: Study, language: str) -> Iterator[Problem]:
    own, built_in = section_folders(study.folder, language)
    languages = study.settings.languages
    # Of two languages with the same text, the one that we have wording for is taken as the original.
    ranked = sorted(languages, key=lambda code: (code != REFERENCE_LANGUAGE, not built_in_folder(code)))
    earlier = dict.fromkeys([REFERENCE_LANGUAGE, *ranked[: ranked.index(language)]])
    originals = (code for code in earlier if not _has([code], language))
    folders = [folder for code in originals for folder in section_folders(study.folder, code)]
    for path in own_sections(study.folder, language):
        if sources := [folder / path.name for folder in folders if _is_copy(path, folder / path.name)]:
            origin = sources[0] if sources[0].is_relative_to(study.folder) else "the built-in section"
            yield Unfinished(f"most of this is still the text of {origin}. Translate it, or delete it.", path)
    missing = [path.stem for path in sorted(built_in.glob("*.md")) if not (own / path.name).exists()]
    if missing and not built_in_folder(language):
        message = (
            f"these sections are missing, and are shown in English where they are used: {_named(missing)}."
        )
        yield Problem(message, own)
    others = (section_folders(study.folder, code)[0] / "index.md" for code in languages)
    if not (own / "index.md").exists() and any(path.exists() for path in others):
        remedy = f"`valkompass customise --language {language}` copies yours."
        yield Problem(f"this language has the built-in article. {remedy}", own)


def _is_copy(path: Path, source: Path) -> bool:
    """By runs of words, so that line breaks and small edits make no difference."""
    own = _runs(path)
    return source.is_file() and len(own & _runs(source)) > len(own) / 2


def _runs(path: Path) -> set[tuple[str, ...]]:
    words = _words(read_text(path))
    return {tuple(words[start : start + SURELY_PROSE]) for start in range(len(words) - SURELY_PROSE + 1)}


def _words(text: str) -> list[str]:
    return WORD.findall(NOT_PROSE.sub(" ", text))


def _named(names: list[str]) -> str:
    return first_few(names, MOST_NAMED)
