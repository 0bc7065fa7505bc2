from typing import Annotated

from typer import Argument, Option, echo

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, ContentOption


def customise(
    names: Annotated[
        list[str] | None, Argument(metavar="[PART]...", help="Sections, templates or site.css.")
    ] = None,
    language: Annotated[
        str | None,
        Option(metavar="CODE", help="Copy the interface strings, and for a new language the sections."),
    ] = None,
    content: ContentOption = CONTENT,
) -> None:
    """Copy built-in parts into the content, to edit or translate. With no PART, list them."""
    study = StudyFolder(content)
    if not names and not language:
        echo("\n".join(study.parts))
        return
    copied = study.customise(*names or (), language=language)
    for path in copied.written:
        echo(f"Wrote {path}")
    for path in copied.kept:
        echo(f"{path} exists already, and is the file to edit. Delete it first to start afresh.", err=True)
