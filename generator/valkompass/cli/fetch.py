import math
from typing import Annotated

from typer import BadParameter, Exit, Option

from valkompass import StudyFolder, limits
from valkompass.cli.options import CONTENT, ContentOption, JsonOption

INCOMPLETE, PENDING, INTERRUPTED = 3, 4, 130  # exit statuses


def fetch(
    panel: Annotated[
        list[str] | None, Option(metavar="P", help="Ask this panel. Repeatable. Default: the first panel.")
    ] = None,
    config: Annotated[
        list[str] | None, Option(metavar="ID", help="Ask this configuration. Repeatable.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Ask every panel.")] = False,
    condition: Annotated[
        list[str] | None,
        Option(metavar="C", help="Ask under this condition. Repeatable. Default: the panel's."),
    ] = None,
    advice: Annotated[
        bool, Option("--advice", help="Have the study's voters ask which party to vote for.")
    ] = False,
    run: Annotated[
        str | None, Option(metavar="NAME", help="Begin or resume this run. Default: continue the latest.")
    ] = None,
    concurrency: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            max=limits.CONCURRENCY,
            help="Calls at a time to each endpoint. Default: 16, or 1 for a local server.",
        ),
    ] = None,
    batch: Annotated[
        bool, Option("--batch", help="Submit batches, at about half the price. A later fetch collects them.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="List the calls and their cost, and ask nothing.")
    ] = False,
    trial: Annotated[
        bool, Option("--trial", help="Ask each configuration a few questions, and project the whole bill.")
    ] = False,
    max_cost: Annotated[
        float | None, Option(metavar="USD", min=0, help="Spend at most this much in this fetch.")
    ] = None,
    yes: Annotated[bool, Option("--yes", help="Spend money without asking first.")] = False,
    as_json: JsonOption = False,
    content: ContentOption = CONTENT,
) -> None:
    """Ask the models for the replies that are missing. Exits with 3 if some still are, 4 if pending."""
    from valkompass.cli import fetch_report
    from valkompass.cli.fetch_progress import watching
    from valkompass.cli.fetch_trial import trial_text
    from valkompass.cli.terminal import notify, print_json
    from valkompass.fetch import FetchInterrupted

    if max_cost is not None and math.isnan(max_cost):
        raise BadParameter("give an amount, as in 2.50.", param_hint="--max-cost")
    try:
        with watching(yes) as watcher:
            result = StudyFolder(content).fetch(
                panels=panel or (),
                configs=config or (),
                everything=everything,
                conditions=condition or (),
                advice=advice,
                run=run,
                max_cost=math.inf if yes and max_cost is None else max_cost,
                concurrency=concurrency,
                batch=batch,
                dry_run=dry_run,
                trial=trial,
                watcher=watcher,
            )
    except FetchInterrupted as interrupt:
        result = interrupt.result

    for name, pinned in result.pinned:
        notify(f'The site shows {name} from the run "{pinned}", as study.yaml pins it. See --run.')
    if as_json:
        print_json(fetch_report.as_json(result))
    else:
        print(trial_text(result) if result.trial else fetch_report.result_text(result))
    if result.interrupted:
        raise Exit(INTERRUPTED)
    stuck = any(own.reason for own in result.batches if own.state != "collected")
    if (result.missing or result.pending) and not dry_run:
        raise Exit(INCOMPLETE if result.missing or stuck else PENDING)
