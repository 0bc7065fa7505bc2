from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, ContentOption, JsonOption, pairs
from valkompass.cli.terminal import print_json


def import_(
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE...",
            help="Tables of replies (CSV, .xlsx, JSON, Parquet), or a folder of them.",
        ),
    ],
    column: Annotated[
        list[str] | None,
        Option(
            metavar="OURS=THEIRS", help="Read one of our columns from the file's column or path. Repeatable."
        ),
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
    config: Annotated[
        str | None, Option(metavar="ID", help="Whose replies these are, where the file does not say.")
    ] = None,
    add_models: Annotated[
        bool, Option("--add-models", help="Declare unknown models in models.yaml.")
    ] = False,
    keep_unread: Annotated[
        bool, Option("--keep-unread", help="Import even if many replies give no option.")
    ] = False,
    dates: Annotated[
        Literal["day-first", "month-first"] | None, Option(help="How to read a date such as 01/07/2026.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the file, and write nothing.")] = False,
    as_json: JsonOption = False,
    content: ContentOption = CONTENT,
) -> None:
    """Load replies that were recorded elsewhere. A fault in any file leaves the study untouched."""
    from valkompass.replies.importing import outcome_text

    outcome = StudyFolder(content).import_replies(
        *files,
        columns=dict(pairs("--column", column)),
        aliases=pairs("--alias", alias),
        run=run,
        source=source,
        samples_from_zero=from_zero,
        config=config,
        add_models=add_models,
        keep_unread=keep_unread,
        dates=dates,
        dry_run=dry_run,
    )
    if as_json:
        print_json(asdict(outcome))
    else:
        print(outcome_text(outcome))
