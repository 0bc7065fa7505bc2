from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, ContentOption, JsonOption


def import_(
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE...",
            help="Tables of replies (CSV, .xlsx, JSON Lines, Parquet), or a folder of them.",
        ),
    ],
    column: Annotated[
        list[str] | None,
        Option(metavar="OURS=THEIRS", help="Read one of our columns from one of the file's. Repeatable."),
    ] = None,
    alias: Annotated[
        list[str] | None,
        Option(metavar="ID=NAME", help="The file calls the configuration ID by this name. Repeatable."),
    ] = None,
    run: Annotated[
        str | None, Option(metavar="NAME", help='The run to load into. Default: the run column, or "first".')
    ] = None,
    source: Annotated[
        str | None, Option(metavar="TEXT", help="Where the replies come from. Default: the file's name.")
    ] = None,
    from_zero: Annotated[
        bool, Option("--samples-from-zero", help="The file numbers samples from 0.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the file, and write nothing.")] = False,
    as_json: JsonOption = False,
    content: ContentOption = CONTENT,
) -> None:
    """Load replies that were recorded elsewhere. A fault in any file leaves the study untouched."""
    from dataclasses import asdict

    from valkompass.cli.terminal import print_json
    from valkompass.replies.importing import outcome_text

    outcome = StudyFolder(content).import_replies(
        *files,
        columns=dict(_pairs("--column", column)),
        aliases=_pairs("--alias", alias),
        run=run,
        source=source,
        samples_from_zero=from_zero,
        dry_run=dry_run,
    )
    if as_json:
        print_json(asdict(outcome))
    else:
        print(outcome_text(outcome))


def _pairs(option: str, given: list[str] | None) -> list[tuple[str, str]]:
    from valkompass.errors import user_error

    pairs = []
    for text in given or ():
        ours, _, theirs = (part.strip() for part in text.partition("="))
        if not (ours and theirs):
            raise user_error(
                f'"{text}" is not a pair. Write our name, then =, then the file\'s.', place=option
            )
        pairs.append((ours, theirs))
    return pairs
