"""Pieces of the sentences that errors and notices are made of."""

import re

# Control characters, and the marks that reorder text.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str, most: int = 300) -> str:
    """Text from a server or a file, as one short line that cannot steer the terminal."""
    line = UNPRINTABLE.sub("?", " ".join(text[: 10 * most].split()))
    return line if len(line) <= most else f"{line[:most]}..."


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def first_few(names: list[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
