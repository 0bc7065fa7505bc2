"""Text as people type and save it."""

import unicodedata
from functools import lru_cache
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from valkompass import limits
from valkompass.errors import user_error

CONTROL_CODES = [*range(9), *range(14, 28), 127]  # those that are not white space
INVISIBLE = dict.fromkeys([*CONTROL_CODES, *map(ord, "\u00ad\u200b\u2060\ufeff\ufffe\uffff")])
PLAIN_PUNCTUATION = str.maketrans("‘’‚“”„‐‑–—", "'''\"\"\"----")


def tidy(text: str) -> str:
    """The text as it looks: composed letters, single ordinary spaces, nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", text).translate(INVISIBLE).split())


def fold(text: str) -> str:
    """A key on which two ways of typing the same words are equal."""
    return unicodedata.normalize("NFKC", tidy(text)).translate(PLAIN_PUNCTUATION).casefold()


@lru_cache(maxsize=8192)
def folded(*texts: str) -> tuple[str, ...]:
    """For the same few texts over and over, as when records are held against the content."""
    return tuple(map(fold, texts))


def check_size(path: Path, most_bytes: int) -> None:
    if not path.is_file():
        raise user_error("the file is missing. Create it, or check the path.", path)
    if path.stat().st_size > most_bytes:
        limit = f"{most_bytes // limits.MEGABYTE} MB"
        raise user_error(f"the file is over the limit of {limit}. Check that it is the right file.", path)


def read_text(path: Path, most_bytes: int = limits.CONTENT_FILE_BYTES) -> str:
    check_size(path, most_bytes)
    # Left to choose, the library reads Swedish as Central European, and some UTF-8 as Windows-1252.
    readings = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf)
    decoded = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if decoded is None:
        raise user_error("the file is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8.", path)
    return str(decoded)
