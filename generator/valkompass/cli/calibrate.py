import json
from typing import Annotated

from typer import Option, echo

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, ContentOption, JsonOption


def calibrate(
    content: ContentOption = CONTENT,
    panels: Annotated[
        int, Option(min=1, max=100_000, metavar="N", help="Simulated panels of each kind.")
    ] = 600,
    as_json: JsonOption = False,
) -> None:
    """Measure the tests' error rates on this compass, with simulated panels. No replies are used."""
    rates = StudyFolder(content).calibrate(panels)
    if as_json:
        echo(json.dumps(rates))
        return
    for heading, rows in rates.items():
        echo(heading)
        for name, rate in rows.items():
            echo(f"  {name:<42}{rate:5.1f}%")
