"""The output folder. A build stages its files, and moves them in only when all of it has succeeded."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar, cast

from filelock import FileLock

from valkompass.errors import user_error
from valkompass.hashes import file_hash
from valkompass.publish.second_core import started
from valkompass.untouched import kept_while_untouched

CACHE_FOLDER = ".valkompass-cache"
# What builds have written here, and so all that they may replace or delete.
WRITTEN_LIST = "data/.written.json"


@dataclass
class StagedFiles:
    """The files of one part of the site, on their way in."""

    staging: Path
    names: list[str] = field(default_factory=list)

    def path(self, name: str) -> Path:
        path = self.staging / name
        path.parent.mkdir(parents=True, exist_ok=True)
        self.names.append(name)
        return path

    def write(self, name: str, content: str | bytes) -> None:
        self.path(name).write_bytes(encoded(content) if isinstance(content, str) else content)


def encoded(text: str) -> bytes:
    """A reply can hold half a surrogate pair, which is written as its JSON escape."""
    return text.encode(errors="backslashreplace")


Note = TypeVar("Note")  # what later parts need of one, in the types that JSON has
Produce = Callable[[StagedFiles], Note]  # writes a part's files, and returns its note


@dataclass(frozen=True)
class Part:
    files: dict[str, str]  # with their hashes
    note: Any


class Output:
    """The site is its own cache: a part is kept when its key is known and its files are intact."""

    def __init__(self, folder: Path, cache: Path, at_end: ExitStack) -> None:
        self.folder, self._cache, self._at_end = folder, cache, at_end
        # A folder of its own, as a killed build's second process may still be writing to another.
        shutil.rmtree(cache / "staging", ignore_errors=True)
        self._staging = cache / "staging" / str(os.getpid())
        self._staging.mkdir(parents=True, exist_ok=True)
        at_end.callback(shutil.rmtree, cache / "staging", ignore_errors=True)
        self._parts: dict[str, Part] = {}
        self._made: set[str] = set()

    def has(self, key: str) -> bool:
        part = None if key in self._parts else _stored_part(self._cache / f"{key}.part")
        if part and all(self._holds(name, digest) for name, digest in part.files.items()):
            self._parts[key] = part
        return key in self._parts

    def part(self, key: str, produce: Produce[Note]) -> Note:
        """The note that `produce` returns, now or when it last ran with this key."""
        return cast(Note, self._note(key, partial(self._make, produce)))

    def forget(self, key: str) -> None:
        """For a part whose own note shows that it is out of date."""
        del self._parts[key]
        (self._cache / f"{key}.part").unlink(missing_ok=True)

    def start_part(self, key: str, produce: Produce[Note]) -> Callable[[], Note]:
        """The same on another core. Gives a function that waits for the note."""
        if self.has(key):
            return partial(self.part, key, produce)
        return partial(self._note, key, self._at_end.enter_context(started(partial(self._make, produce))))

    def _note(self, key: str, make: Callable[[], Part]) -> Any:
        if not self.has(key):
            self._parts[key] = make()
            self._made.add(key)
        return self._parts[key].note

    def _make(self, produce: Produce[Any]) -> Part:
        files = StagedFiles(self._staging)
        note = produce(files)
        return Part({name: file_hash(self._staging / name) for name in files.names}, note)

    def names(self) -> set[str]:
        """Of the files that the site will have."""
        return {name for part in self._parts.values() for name in part.files}

    def path(self, name: str) -> Path:
        """Where one of them can be read now."""
        return staged if (staged := self._staging / name).is_file() else self.folder / name

    def sizes(self) -> dict[str, int]:
        return {name: self.path(name).stat().st_size for name in sorted(self.names())}

    def hashes(self) -> list[dict[str, str]]:
        """Of each part's files."""
        return [part.files for part in self._parts.values()]

    def commit(self, within: str = "", remember: bool = True) -> list[str]:
        """Moves the new files in and removes the outdated ones under `within`. Returns all that changed."""
        before, wanted = self._written(), self.names()
        staged = {name: digest for key in self._made for name, digest in self._parts[key].files.items()}
        moving = [name for name, digest in staged.items() if not self._holds(name, digest)]
        for name in moving:
            self._check_replaceable(name, before)
        outdated = {name for name in before - wanted if name.startswith(within)}
        self._list_written(before | wanted, before)
        # Outdated files go first: where letter case is ignored, a renamed page is the same file.
        for name in outdated:
            self._remove(name)
        for name in staged:
            target = self.folder / name
            if name in moving or not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(self._staging / name, target)
        self._list_written((before | wanted) - outdated, before | wanted)
        for key in self._made if remember else ():
            body = json.dumps([self._parts[key].files, self._parts[key].note]).encode()
            (self._cache / f"{key}.part").write_bytes(hashlib.sha256(key.encode() + body).digest() + body)
        for path in () if within else self._cache.glob("*.part"):
            if path.stem not in self._parts:
                path.unlink()
        return [*moving, *outdated]

    def _holds(self, name: str, digest: str) -> bool:
        try:
            return file_hash(self.folder / name) == digest
        except OSError:
            return False

    def _written(self) -> set[str]:
        path = self.folder / WRITTEN_LIST
        try:
            names = {str(name) for name in json.loads(path.read_bytes())}
        except FileNotFoundError:
            return set()
        except (ValueError, TypeError):
            raise user_error(
                "the list of built files is damaged. Empty the output folder and build again.", path
            ) from None
        return names

    def _list_written(self, names: set[str], listed: set[str]) -> None:
        if names != listed:
            draft = self._staging / "written.json"
            draft.write_text(json.dumps(sorted(names), indent=0), encoding="ascii")
            (self.folder / WRITTEN_LIST).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft, self.folder / WRITTEN_LIST)

    def _check_replaceable(self, name: str, written: set[str]) -> None:
        target = self.folder / name
        in_the_way = [
            path for parent in PurePosixPath(name).parents if (path := self.folder / parent).is_file()
        ]
        if target.is_dir() or (
            target.exists() and name not in written and not self._renamed(target, written)
        ):
            in_the_way.append(target)
        if in_the_way:
            message = (
                "the build did not write this, and will not replace it. Move it, or choose another --out."
            )
            raise user_error(message, in_the_way[0])

    def _renamed(self, target: Path, written: set[str]) -> bool:
        name = target.relative_to(self.folder).as_posix().casefold()
        twins = (self.folder / other for other in written if other.casefold() == name)
        return any(twin.exists() and twin.samefile(target) for twin in twins)

    def _remove(self, name: str) -> None:
        root, path = self.folder.resolve(), self.folder / name
        folder = path.parent.resolve()
        if folder.is_relative_to(root) and path.is_file():
            path.unlink()
            with suppress(OSError):  # stops at the first folder that holds something
                while folder != root:
                    folder.rmdir()
                    folder = folder.parent


def check_apart(folder: Path, content: Path) -> None:
    out, source = folder.resolve(), content.resolve()
    if out.is_relative_to(source) or source.is_relative_to(out):
        raise user_error(
            f"the output folder overlaps the content in {content}. Choose another --out.", folder
        )


@contextmanager
def open_output(folder: Path, content: Path, cache: Path | None = None) -> Iterator[Output]:
    check_apart(folder, content)
    out = folder.resolve()
    root = cache or out.parent / CACHE_FOLDER
    own = root / f"{out.name}.cache"
    if not (ignoring := own / ".gitignore").exists():
        own.mkdir(parents=True, exist_ok=True)
        ignoring.write_text("*\n", encoding="ascii")
    with FileLock(own / "lock"), ExitStack() as at_end:
        yield Output(folder, own, at_end)


def cached_note(beside: Path, key: str) -> Any:
    """From the build of any site in this folder, if its cache is in the usual place."""
    parts = (_stored_part(path) for path in beside.glob(f"{CACHE_FOLDER}/*.cache/{key}.part"))
    return next((part.note for part in parts if part), None)


def _stored_part(path: Path) -> Part | None:
    try:
        return _read_part(path)
    except OSError:
        return None


@kept_while_untouched(files=256)
def _read_part(path: Path) -> Part | None:
    stored = path.read_bytes()
    intact = hashlib.sha256(path.stem.encode() + stored[32:]).digest() == stored[:32]
    return Part(*json.loads(stored[32:])) if intact else None
