import sys
from typing import Annotated

from typer import Option, confirm, echo

from valkompass.cli.options import CONTENT, ContentOption


def deploy(
    content: ContentOption = CONTENT,
    remote: Annotated[str, Option(metavar="NAME", help="The git remote to publish to.")] = "origin",
    yes: Annotated[bool, Option("--yes", help="Do not ask, even if published findings change.")] = False,
) -> None:
    """Build the site and publish it to the gh-pages branch."""
    from valkompass.publish.deploy import deploy_site

    def ask() -> None:
        if not yes and sys.stdin.isatty():
            confirm("Publish these changes?", abort=True)

    deploy_site(content, remote, echo, ask)
