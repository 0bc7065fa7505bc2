import sys
from typing import Annotated

from typer import Option, confirm, echo, prompt

from valkompass.cli.build import say_notices
from valkompass.cli.options import CONTENT, ContentOption, UrlOption
from valkompass.errors import user_error


def deploy(
    content: ContentOption = CONTENT,
    remote: Annotated[str, Option(metavar="NAME", help="The git remote to publish to.")] = "origin",
    yes: Annotated[bool, Option("--yes", help="Publish without asking, even if the result changes.")] = False,
    url: UrlOption = None,
) -> None:
    """Build the site and publish it to the gh-pages branch."""
    from valkompass.publish.branch import BRANCH
    from valkompass.publish.deploy import prepare_deployment

    deployment = prepare_deployment(content, remote, url, (lambda: None) if yes else _ask_url)
    say_notices(deployment.built, publishing=True)
    if deployment.changes is None:
        echo("No findings are published yet.")
    elif not deployment.changes:
        echo("The findings are the same as the published ones.")
    else:
        echo("This changes the published result:")
        for sentence in deployment.changes:
            echo(f"  {sentence}")
        if not yes:
            _ask()
    deployment.publish()
    if deployment.commit:
        echo(f"Published to {BRANCH} on {remote}.")
    else:
        echo("The published site is already up to date.")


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


def _ask() -> None:
    if not sys.stdin.isatty():
        raise user_error(
            "the published result would change, and there is no terminal to ask in. Nothing was published. "
            "Read the changes above, and deploy again with --yes."
        )
    confirm("Publish these changes?", abort=True)
