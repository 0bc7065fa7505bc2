"""An edition as it lies in content/editions/NAME/. Every later version must be able to read this."""

import datetime
import hashlib
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from valkompass.errors import user_error

FOLDER = "editions"
MANIFEST = "edition.json"
FORMAT = 1
NOTICE_MARK = "<!--edition notice-->"  # where a build says how old the edition is
RESTORE = "An edition never changes. Restore it from git, or from a backup."
WithinFolder = Annotated[str, Field(pattern=r"^[^./\\:][^/\\]*(/[^./\\][^/\\]*)*$")]


class Front(BaseModel, frozen=True, defer_build=True):
    """How the edition began, in one language."""

    title: str
    standfirst: str
    byline: str


class Edition(BaseModel, frozen=True, defer_build=True):
    format: int
    name: WithinFolder
    number: int  # its place among the editions, whatever the clocks said
    date: datetime.date
    url: str | None  # its own address when it was frozen
    languages: dict[str, Front]
    files: dict[WithinFolder, str]  # with their SHA-256 checksums

    @property
    def folder(self) -> str:
        """Within the content, and within the site."""
        return f"{FOLDER}/{self.name}"

    def language_for(self, language: str) -> str:
        return language if language in self.languages else next(iter(self.languages))

    def read(self, content: Path, name: str) -> bytes:
        path = content / self.folder / name
        if not path.is_file():
            raise user_error(f"the file is missing. {RESTORE}", path)
        if checksum(stored := path.read_bytes()) != self.files[name]:
            raise user_error(f"the file has changed since the edition was frozen. {RESTORE}", path)
        return stored


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def stored_editions(content: Path) -> list[Edition]:
    """From the oldest to the newest."""
    editions = [_load(folder) for folder in (content / FOLDER).glob("[!.]*") if folder.is_dir()]
    return sorted(editions, key=lambda edition: (edition.number, edition.date, edition.name))


def _load(folder: Path) -> Edition:
    path = folder / MANIFEST
    if not path.is_file():
        raise user_error(f"the file is missing. If the folder is no edition, move it. {RESTORE}", path)
    try:
        edition = Edition.model_validate_json(path.read_bytes())
    except ValidationError:
        raise user_error(f"the file is damaged. {RESTORE}", path) from None
    if edition.format > FORMAT:
        raise user_error("a later version of valkompass froze this edition. Upgrade the program.", path)
    named = folder.parent / edition.name
    if not (named.exists() and named.samefile(folder)):
        raise user_error(f'an edition keeps its address. Call the folder "{edition.name}" again.', folder)
    return edition
