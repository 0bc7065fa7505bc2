import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Option, confirm, echo, prompt

from valkompass import StudyFolder
from valkompass.cli.build import say_notices
from valkompass.cli.options import CONTENT, ContentOption, UrlOption
from valkompass.errors import user_error

if TYPE_CHECKING:
    from valkompass.publish.deploy import Deployment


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
