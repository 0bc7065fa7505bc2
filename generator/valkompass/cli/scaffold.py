"""The commands that write content for an author to edit: a new study, and copies of built-in parts."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, echo, prompt

from valkompass import StudyFolder, library
from valkompass.cli.options import CONTENT, ContentOption, pairs
from valkompass.errors import Problem, UserError
from valkompass.plain_text import counted, printable
from valkompass.scaffold.choices import Choices, Unknown, Unknowns

if TYPE_CHECKING:
    from valkompass.scaffold.from_table import Draft

OPTION_FOR = {
    "columns": ("--column", "COLUMN"),
    "scales": ("--scale", "LOWEST,...,HIGHEST"),
    "language": ("--language", "CODE"),
    "sheet": ("--sheet", "SHEET"),
}


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to put the study.")],
    example: Annotated[
        str | None, Option(metavar="NAME", help="Start from a finished study instead.")
    ] = None,
    table: Annotated[
        Path | None,
        Option("--from", metavar="FILE", help="Take questions and parties from this table (CSV, .xlsx)."),
    ] = None,
    column: Annotated[
        list[str] | None,
        Option(metavar="OURS=THEIRS", help="The table's column for party, question, text, answer or topic."),
    ] = None,
    scale: Annotated[
        list[str] | None,
        Option(metavar="OPTIONS", help='From low to high, as in "No,Neutral,Yes". Once for each scale.'),
    ] = None,
    no_answer: Annotated[
        list[str] | None, Option(metavar="TEXT", help="How the table marks a missing answer. Repeatable.")
    ] = None,
    language: Annotated[str | None, Option(metavar="CODE", help="The language of the questions.")] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The sheet, where several would do.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="The article's title.")] = None,
    remote: Annotated[
        str | None, Option(metavar="ADDRESS", help="Make DIR a git repository that deploys to this one.")
    ] = None,
) -> None:
    """Start a study in DIR/content, with a Makefile and a GitHub Pages workflow."""
    choices = Choices(pairs("--column", column), scale or [], no_answer or [], language, sheet)
    started = None
    while not started:
        try:
            started = library.new(
                folder, example=example, table=table, title=title, remote=remote, **vars(choices)
            )
        except Unknowns as error:
            if not sys.stdin.isatty():
                raise _without_terminal(table, error.unknowns) from None
            for unknown in error.unknowns:
                choices = unknown.answered(choices, prompt(unknown.question, default=unknown.suggestion))
    if started.draft:
        _describe(started.draft, has_controls="content/controls.csv" in started.files)
    following = (
        "valkompass import FILE, or name models in content/models.yaml" if table else "valkompass serve"
    )
    echo(f"Started a study in {folder}. Next, in that folder: {following}")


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


def _without_terminal(table: Path | None, unknowns: Sequence[Unknown]) -> UserError:
    command, gaps = ["valkompass", *sys.argv[1:]], []
    for unknown in unknowns:
        option, placeholder = OPTION_FOR[unknown.choice]
        value = unknown.suggestion or placeholder
        command += [option, f"{unknown.role}={value}" if unknown.role else value]
        if not unknown.suggestion:
            gaps.append(placeholder)
    advice = f"Fill in {' and '.join(gaps)}" if gaps else "Check the last options"
    remedy = Problem(f"there is no terminal to ask in. {advice}, and run:\n  {shlex.join(command)}")
    return UserError(*(Problem(unknown.question, table) for unknown in unknowns), remedy)


def _describe(draft: "Draft", has_controls: bool) -> None:
    sheet = f' from the sheet "{printable(draft.sheet)}"' if draft.sheet else ""
    parties = (id_ if id_ == name else f"{id_} ({name})" for id_, name in draft.parties.items())
    echo(f"Read {counted(len(draft.questions), 'question')}{sheet}. The first is:")
    echo(f"  {printable(draft.questions[0][f'text_{draft.language}'])}")
    echo(f"{len(draft.parties)} parties: {printable(', '.join(parties), 5000)}")
    for options in draft.scales.values():
        echo(f"Options from low to high: {printable(' < '.join(options))}")
    if draft.unused:
        echo(f"Columns that were not used: {printable(', '.join(draft.unused), 1000)}")
    if draft.site_language != draft.language:
        echo(f"The article is in English. To translate it: valkompass customise --language {draft.language}")
    if not has_controls:
        echo("No built-in controls fit this language and scale. You can write some in content/controls.csv.")
