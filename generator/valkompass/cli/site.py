"""The commands that build the site: into a folder, as a preview, onto the branch or as an edition."""

import signal
import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, confirm, echo, prompt

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, SITE, CacheOption, ContentOption, OutOption, UrlOption
from valkompass.errors import user_error
from valkompass.limits import MEGABYTE

if TYPE_CHECKING:
    from valkompass.publish.build import Built
    from valkompass.publish.deploy import Deployment


def build(
    content: ContentOption = CONTENT,
    out: OutOption = SITE,
    url: UrlOption = None,
    cache: CacheOption = None,
    publishing: Annotated[
        bool,
        Option("--for-publishing", help="Refuse a result that an edit has damaged, or a site over 1 GB."),
    ] = False,
) -> None:
    """Build the site from the cached replies. Offline and free."""
    built = StudyFolder(content).build(out, url=url, cache=cache, for_publishing=publishing)
    say_notices(built, publishing)
    echo(f"Built {out / 'index.html'} from {sum(built.report.records.values()):,} stored replies.")


def serve(
    content: ContentOption = CONTENT,
    out: OutOption = SITE,
    cache: CacheOption = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8000,
) -> None:
    """Preview the site on this computer, rebuilding and reloading on every edit."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        StudyFolder(content).serve(echo, out, port=port, cache=cache)
    except KeyboardInterrupt:
        echo("Stopped.")


def deploy(
    content: ContentOption = CONTENT,
    remote: Annotated[str, Option(metavar="NAME", help="The git remote to publish to.")] = "origin",
    yes: Annotated[bool, Option("--yes", help="Publish without asking, even if the result changes.")] = False,
    url: UrlOption = None,
) -> None:
    """Build the site and publish it to the gh-pages branch."""
    from valkompass.publish.branch import BRANCH

    deployment = StudyFolder(content).deploy(
        remote=remote, url=url, approve=partial(_approve, yes), ask_url=None if yes else _ask_url
    )
    if deployment.up_to_date:
        echo("The published site is already up to date.")
    else:
        echo(f"Published to {BRANCH} on {remote}.")


def edition(
    name: Annotated[str, Argument(metavar="NAME", help="Part of its address, such as 2027-01 or week-3.")],
    content: ContentOption = CONTENT,
    url: UrlOption = None,
) -> None:
    """Freeze the article, its figures and the result tables, to be served at editions/NAME/ for good."""
    frozen = StudyFolder(content).edition(name, url=url)
    say_notices(frozen.built, publishing=True)
    echo(f"Froze {len(frozen.edition.files)} files ({frozen.size / MEGABYTE:.1f} MB) into {frozen.folder}.")
    where = frozen.edition.url or f"{frozen.edition.folder}/"
    echo(f"Commit {frozen.folder.parent} and publish. The edition is then at {where}")


def say_notices(built: "Built", publishing: bool = False) -> None:
    for notice in built.report.notices:
        echo(f"warning: {notice}", err=True)
    if publishing and not built.url:
        echo(
            "warning: the site's address is unknown, so the social card, the sitemap and the address in "
            "citations are left out. Pass --url ADDRESS, or set `url` in study.yaml.",
            err=True,
        )


def _approve(yes: bool, deployment: "Deployment") -> bool:
    say_notices(deployment.built, publishing=True)
    if deployment.changes is None:
        echo("No findings are published yet.")
    elif not deployment.changes:
        echo("The findings are the same as the published ones.")
    else:
        echo("\n  ".join(["This changes the published result:", *deployment.changes]))
    if yes or not deployment.changes:
        return True
    if not sys.stdin.isatty():
        raise user_error(
            "the published result would change, and there is no terminal to ask in. Nothing was published. "
            "Read the changes above, and deploy again with --yes."
        )
    return confirm("Publish these changes?", abort=True)


def _ask_url() -> str | None:
    from valkompass.study.fields import check_address

    while sys.stdin.isatty():
        given = prompt(
            "At what address will readers find the site? (Enter: not known yet)", "", show_default=False
        )
        try:
            return check_address(given) if given.strip() else None
        except ValueError as error:
            echo(str(error), err=True)
    return None
