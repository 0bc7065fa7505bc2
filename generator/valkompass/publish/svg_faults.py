"""Mistakes in an author's SVG template, which unlike HTML has to be well-formed."""

import re
from pathlib import Path
from xml.etree.ElementTree import ParseError, fromstring
from xml.parsers.expat import ErrorString

from valkompass.errors import user_error
from valkompass.study.text import read_text

NUMBER = re.compile(r"\s*-?\d+(\.\d+)?")
LONGEST_SIDE = 100_000
CONTEXT = range(40, 2, -1)  # how many characters around a fault to look for in the template


def check_picture(svg: str, template: Path) -> None:
    try:
        root = fromstring(svg.lstrip())
    except ParseError as error:
        line, column = error.position
        message = (
            f"broken SVG: {ErrorString(error.code)}. Write & as &amp; and < as &lt;, and close every tag."
        )
        place = _place(svg.lstrip().split("\n")[line - 1], column, read_text(template))
        raise user_error(message, template, place) from None
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise user_error('it must start with <svg xmlns="http://www.w3.org/2000/svg" …>.', template)
    for side in ("width", "height"):
        size = NUMBER.match(root.get(side, ""))
        if size and not 1 <= float(size[0]) <= LONGEST_SIDE:
            raise user_error(
                f"the picture's {side} is {size[0]}. Make it from 1 to {LONGEST_SIDE:,}.", template
            )


def _place(rendered: str, column: int, source: str) -> str | None:
    """The template's line that has most in common with the faulty one, around the fault."""
    for reach in CONTEXT:
        for piece in (
            rendered[max(column - reach, 0) : column + 1],
            rendered[max(column - 1, 0) : column + reach],
        ):
            if source.count(piece) == 1:
                return f"line {source[: source.index(piece)].count(chr(10)) + 1}"
    return None
