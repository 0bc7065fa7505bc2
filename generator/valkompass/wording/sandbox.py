"""Jinja for authors: sandboxed, with unknown names as errors that say where they are."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager, suppress
from dataclasses import fields, is_dataclass
from functools import wraps
from pathlib import Path
from types import CodeType
from typing import Any, ClassVar, NoReturn

from jinja2 import (
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
    pass_context,
)
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing
from pydantic import BaseModel

from valkompass.errors import UserError, suggest, unknown_name, user_error
from valkompass.hashes import code_key, key_of
from valkompass.packaged import PACKAGE
from valkompass.study.fields import is_text
from valkompass.study.text import read_text
from valkompass.untouched import kept_while_untouched

TEMPLATE_SUFFIXES = (".md", ".html", ".xml", ".svg")
BUILT_IN = "built-in-"  # starts the key of a compiled template that is the package's own
# The filters that want a string, and would take a text by language for a mapping.
STRING_FILTERS = ("truncate", "wordwrap", "indent", "urlencode", "upper_first")
Say = Callable[[Mapping[str, str]], str]


class UnknownName(UndefinedError):
    def __init__(self, kind: str, name: object, known: Iterable[object] | None) -> None:
        super().__init__(f'unknown {kind} "{name}".')
        self.name, self.known = str(name), None if known is None else [str(choice) for choice in known]


class Undefined(StrictUndefined):
    __slots__ = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self._undefined_hint is None:
            self._undefined_exception = self._unknown  # type: ignore[assignment]

    def _unknown(self, _: str) -> NoReturn:
        owner = self._undefined_obj
        if owner is None:
            raise UndefinedError(
                f'"{self._undefined_name}" is read from a value that this data does not have.'
            )
        raise UnknownName("name", self._undefined_name, None if owner is missing else names_of(owner))


def names_of(owner: Any) -> list[str]:
    if isinstance(owner, Mapping):
        return list(map(str, owner))
    names = [field.name for field in fields(owner)] if is_dataclass(owner) else []
    inherited = dir(BaseModel) if isinstance(owner, BaseModel) else []
    names += [name for name in dir(owner) if name not in (*names, *inherited)]
    return [name for name in names if not name.startswith("_")]


def _as_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    # Taking the context keeps Jinja from working out a constant's text once, when it compiles.
    @pass_context
    def checked(_: object, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, Undefined):  # so that it fails under its own name
            value._fail_with_undefined_error()
        return function(value, *args, **kwargs)

    return checked


def templates_in(*folders: Path) -> dict[str, Path]:
    """By file name. The first folder that has a name wins, so content overrides what is built in."""
    return {
        path.name: path
        for folder in reversed(folders)
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix in TEMPLATE_SUFFIXES
    }


_source = kept_while_untouched(files=256)(read_text)


def loader(*folders: Path) -> FunctionLoader:
    """FileSystemLoader takes one encoding, and authors' editors save in several."""
    files = templates_in(*folders)

    def load(name: str) -> tuple[str, str, None]:
        if name not in files:
            raise TemplateNotFound(name, unknown_name("template", name, files))
        return _source(files[name]), str(files[name]), None

    return FunctionLoader(load)


class CompiledTemplates(FileSystemBytecodeCache):
    """All are kept for the life of the process, so that a preview compiles only the file that was edited.

    The package's own are also kept in Jinja's folder for this user, as compiling is a seventh of a build.
    """

    def __init__(self) -> None:
        super().__init__(pattern="valkompass-%s.jinja")
        self._by_file: dict[str, tuple[str, CodeType | None]] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        built_in = filename and Path(filename).is_relative_to(PACKAGE)
        return (BUILT_IN if built_in else "") + super().get_cache_key(name, filename)

    def get_source_checksum(self, source: str) -> str:
        return key_of(code_key(), source)

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._by_file.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code
        elif bucket.key.startswith(BUILT_IN):
            super().load_bytecode(bucket)
            self._by_file[bucket.key] = bucket.checksum, bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._by_file[bucket.key] = bucket.checksum, bucket.code
        if bucket.key.startswith(BUILT_IN):
            with suppress(OSError):  # temporary files may be cleared away under a long preview
                super().dump_bytecode(bucket)


_compiled = CompiledTemplates()


class Text(dict[str, str]):
    """A text by language, which is in the page's wherever it is used as a string."""

    def __init__(self, by_language: Mapping[str, str], say: Say) -> None:
        super().__init__(by_language)
        self._said = say(by_language)

    def __str__(self) -> str:
        return self._said

    def __add__(self, other: object) -> str:
        return self._said + str(other)

    def __radd__(self, other: str) -> str:
        return other + self._said


class Sandbox(ImmutableSandboxedEnvironment):
    # These depend on the type and the name alone, and are slow to reach.
    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}

    def __init__(
        self, names: Mapping[str, Any], filters: Mapping[str, Callable[..., Any]], say: Say, **options: Any
    ) -> None:
        super().__init__(
            undefined=Undefined, auto_reload=False, optimized=False, bytecode_cache=_compiled, **options
        )
        self.say = say
        self.globals.update(names)
        self.filters.update({name: _as_filter(function) for name, function in filters.items()})
        self.filters.update({name: _taking_texts(self.filters[name]) for name in STRING_FILTERS})

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every render copies them, which takes far longer from Jinja's own ChainMap."""
        return {**self.globals, **d} if d else self.globals

    def getattr(self, obj: Any, attribute: str) -> Any:
        value = super().getattr(obj, attribute)
        return Text(value, self.say) if type(value) is dict and is_text(value) else value

    def getitem(self, obj: Any, argument: Any) -> Any:
        value = super().getitem(obj, argument)
        return Text(value, self.say) if type(value) is dict and is_text(value) else value

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]


def _taking_texts(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def on_strings(*args: Any, **kwargs: Any) -> Any:
        return function(*(str(value) if isinstance(value, Text) else value for value in args), **kwargs)

    return on_strings


@contextmanager
def explained(names: Iterable[str], file: Path | None = None, place: str | None = None) -> Iterator[None]:
    """Turns a failure inside a template into an error with its file and line."""
    try:
        yield
    except (UserError, OSError) as error:
        if not isinstance(error, TemplateNotFound):
            raise
        raise user_error(str(error), *_where(error, file, place)) from None
    except TemplateSyntaxError as error:
        # For a comment that is never closed, Jinja gives the file as the error's name.
        message = f"broken template: {str(error.message).rstrip('.')}. Check the braces and tags there."
        raise user_error(
            message, file or error.filename or error.name, place or f"line {error.lineno}"
        ) from None
    except UnknownName as error:
        remedy = suggest(error.name, names if error.known is None else error.known)
        raise user_error(f"{error} {remedy}", *_where(error, file, place)) from None
    except Exception as error:
        where = _where(error, file, place)
        if where == (None, None):
            raise
        remedy = "Correct the expression, or guard it with {% if … %}."
        raise user_error(f"{str(error).rstrip('.')}. {remedy}", *where) from None


def _where(error: Exception, file: Path | None, place: str | None) -> tuple[Path | str | None, str | None]:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(TEMPLATE_SUFFIXES)]
    return (frames[-1].filename, f"line {frames[-1].lineno}") if frames else (file, place)
