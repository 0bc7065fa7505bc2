import signal
from typing import Annotated

from typer import Option, echo

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, SITE, CacheOption, ContentOption, OutOption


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
