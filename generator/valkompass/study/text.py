"""Text as people type and save it."""

import re
import unicodedata
from functools import lru_cache
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from valkompass import limits
from valkompass.errors import user_error

# Patterns, since str.translate is ten times slower on any text that is not ASCII.
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u2060\ufeff\ufffe\uffff]")  # but not white space
PLAIN_MARKS = dict(zip("‘’‚“”„‐‑–—", "'''\"\"\"----", strict=True))
TYPESET_MARK = re.compile(f"[{''.join(PLAIN_MARKS)}]")


def tidy(text: str) -> str:
    """The text as it looks: composed letters, single ordinary spaces, nothing invisible."""
    return " ".join(INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def fold(text: str) -> str:
    """A key on which two ways of typing the same words are equal."""
    if text.isascii():
        return tidy(text).lower()
    normal = unicodedata.normalize("NFKC", tidy(text))
    return TYPESET_MARK.sub(lambda mark: PLAIN_MARKS[mark[0]], normal).casefold()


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
