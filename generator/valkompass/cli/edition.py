from typing import Annotated

from typer import Argument, echo

from valkompass import StudyFolder
from valkompass.cli.build import say_notices
from valkompass.cli.options import CONTENT, ContentOption, UrlOption
from valkompass.limits import MEGABYTE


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
