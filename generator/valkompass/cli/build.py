from typing import TYPE_CHECKING, Annotated

from typer import Option, echo

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, SITE, CacheOption, ContentOption, OutOption, UrlOption

if TYPE_CHECKING:
    from valkompass.publish.build import Built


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


def say_notices(built: "Built", publishing: bool = False) -> None:
    for notice in built.report.notices:
        echo(f"warning: {notice}", err=True)
    if publishing and not built.url:
        echo(
            "warning: the site's address is unknown, so the social card, the sitemap and the address in "
            "citations are left out. Pass --url ADDRESS, or set `url` in study.yaml.",
            err=True,
        )
