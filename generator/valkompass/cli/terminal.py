"""Plain output for people and for scripts."""

import json
import sys
from collections.abc import Iterable, Sequence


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
