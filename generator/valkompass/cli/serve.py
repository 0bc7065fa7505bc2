import signal
from typing import Annotated

from typer import Option, echo

from valkompass.cli.options import CONTENT, SITE, CacheOption, ContentOption, OutOption


def serve(
    content: ContentOption = CONTENT,
    out: OutOption = SITE,
    cache: CacheOption = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8000,
) -> None:
    """Preview the site on this computer, rebuilding and reloading on every edit."""
    from valkompass.preview.watch import preview

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    preview(content, out, cache, port, echo)
