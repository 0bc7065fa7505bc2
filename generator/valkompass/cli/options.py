"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from valkompass.errors import user_error

ContentOption = Annotated[Path, Option("--content", metavar="DIR", help="The study's content folder.")]
OutOption = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write the site to.")]
JsonOption = Annotated[bool, Option("--json", help="Print the result as JSON, for scripts.")]
UrlOption = Annotated[
    str | None,
    Option("--url", metavar="ADDRESS", help="The site's address, in place of `url` in study.yaml."),
]
CacheOption = Annotated[
    Path | None, Option("--cache", metavar="DIR", help="Where to keep the cache. [default: beside --out]")
]
CONTENT = Path("content")
SITE = Path("site")


def pairs(option: str, given: list[str] | None) -> list[tuple[str, str]]:
    found = []
    for text in given or ():
        ours, _, theirs = (part.strip() for part in text.partition("="))
        if not (ours and theirs):
            raise user_error(
                f'"{text}" is not a pair. Write our name, then =, then the file\'s.', place=option
            )
        found.append((ours, theirs))
    return found
