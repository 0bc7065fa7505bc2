"""Plain output for people and for scripts."""

import json
import re
import sys
from collections.abc import Iterable, Sequence

# Control characters, and the marks that reorder text.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str, most: int = 300) -> str:
    """Text from a server or a file, as one short line that cannot steer the terminal."""
    line = UNPRINTABLE.sub("?", " ".join(text[: 10 * most].split()))
    return line if len(line) <= most else f"{line[:most]}..."


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def table(header: Sequence[str], rows: Iterable[Sequence[str | int]]) -> str:
    """Columns that never wrap or cut an id, with numbers to the right."""
    body = list(rows)
    aligns = [">" if isinstance(cell, int) else "<" for cell in (body[0] if body else header)]
    lines = [header, *([f"{cell:,}" if isinstance(cell, int) else cell for cell in row] for row in body)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    layout = "  ".join(f"{{:{align}{width}}}" for align, width in zip(aligns, widths, strict=True))
    return "\n".join(layout.format(*line).rstrip() for line in lines)


def notify(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))  # ASCII, so it is valid in any terminal encoding
