from typing import Annotated

from typer import Argument, Option, echo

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
    from valkompass.scaffold.customise import copies, parts
    from valkompass.scaffold.files import write_new
    from valkompass.study.load import load_study

    study = load_study(content)
    if not names and not language:
        echo("\n".join(parts(study)))
        return
    files = copies(study, names or [], language)
    write_new(files)
    echo("\n".join(f"Wrote {path}" for path in sorted(files)))
