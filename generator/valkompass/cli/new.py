from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to put the study.")],
    example: Annotated[
        str | None, Option(metavar="NAME", help="Start from a finished study instead.")
    ] = None,
) -> None:
    """Start a study in DIR/content, with a Makefile and a GitHub Pages workflow."""
    from valkompass.scaffold.new import new_study

    new_study(folder, example)
    echo(f"Started a study in {folder}. Next, in that folder: valkompass serve")
